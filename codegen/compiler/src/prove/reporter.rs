//! Collects the diagnostics of one campaign's proofs, and applies the waivers that its entries give.

use foldhash::HashSet;

use super::analysis::Analysis;
use crate::diagnostic::{Code, Diagnostic, Diagnostics, Level, Span, quoted};
use crate::resolve::{Provenance, Resolved};
use crate::schema::Link;
use crate::syntax::Key;

pub struct Reporter<'a> {
    pub resolved: &'a Resolved<'a>,
    analysis: &'a Analysis<'a>,
    pub diagnostics: Diagnostics,
    /// Where each waiver that has been needed is written. An inherited one is needed if any heir needs it.
    used_waivers: HashSet<Span>,
}

fn can_be_waived(code: Code) -> bool {
    code == Code::Unreachable
        || code.level() == Level::Warning
            && !matches!(code, Code::LetterCase | Code::NeedlessWaiver)
}

impl<'a> Reporter<'a> {
    pub fn new(resolved: &'a Resolved<'a>, analysis: &'a Analysis<'a>) -> Self {
        Self {
            resolved,
            analysis,
            diagnostics: Diagnostics::default(),
            used_waivers: HashSet::default(),
        }
    }

    /// Where a field of an entry is written, or else the entry's id.
    pub fn field_span(&self, entry: Link, field: &str) -> Span {
        let written = self.resolved.written(entry.kind, entry.index);
        written.node.get(field).map_or(written.span, |node| node.span)
    }

    /// Where the value at a path of keys is written, or else the nearest thing around it.
    pub fn path_span(&self, entry: Link, keys: &[&str]) -> Span {
        self.resolved.span_of(entry, keys)
    }

    pub fn report(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Diagnostic {
        self.diagnostics.report(code, span, message.into())
    }

    /// Reports a diagnostic about an entry, unless the entry waives its code.
    pub fn unless_waived(
        &mut self,
        entry: Link,
        code: Code,
        span: Span,
        message: String,
    ) -> Option<&mut Diagnostic> {
        if self.is_waived(entry, code) {
            return None;
        }
        let note = format!(
            "if this is on purpose, give {} `waive: {{{}: your reason}}`",
            self.analysis.name(entry),
            code.as_str()
        );
        Some(self.report(code, span, message).note(note))
    }

    /// Whether an entry waives a code. Asking counts as needing the waiver.
    pub fn is_waived(&mut self, entry: Link, code: Code) -> bool {
        let waiver = self.waivers(entry).find(|waiver| waiver.is(code.as_str()));
        self.used_waivers.extend(waiver.map(|waiver| waiver.span));
        // A library offers its entries, and no campaign has to use them all.
        let is_spare = matches!(code, Code::Unused | Code::Unreachable)
            && self
                .provenance()
                .is_from_library(self.resolved.written(entry.kind, entry.index).span);
        waiver.is_some() || is_spare
    }

    fn provenance(&self) -> &'a Provenance {
        &self.resolved.provenance[self.analysis.root.index]
    }

    fn waivers(&self, entry: Link) -> impl Iterator<Item = &'a Key<'a>> + use<'a> {
        let pairs = self
            .resolved
            .written(entry.kind, entry.index)
            .node
            .get("waive")
            .map_or(&[][..], |node| node.pairs());
        pairs.iter().map(|(code, _)| code)
    }

    /// Reports the waivers that name a code that cannot be waived, and those that no proof needed.
    pub fn check_waivers(&mut self) {
        let waivers: Vec<_> =
            self.analysis.entries.iter().flat_map(|entry| self.waivers(entry.link)).collect();
        for waiver in waivers {
            let name = quoted(&waiver.text);
            if !Code::ALL.iter().any(|&code| can_be_waived(code) && waiver.is(code.as_str())) {
                let codes: Vec<_> = Code::ALL
                    .iter()
                    .filter(|&&code| can_be_waived(code))
                    .map(|code| code.as_str())
                    .collect();
                self.report(Code::BadWaiver, waiver.span, format!("{name} cannot be waived"))
                    .help(format!("the codes that can are {}", codes.join(", ")));
            } else if !self.used_waivers.contains(&waiver.span)
                && self.provenance().is_own(waiver.span)
            {
                self.report(
                    Code::NeedlessWaiver,
                    waiver.span,
                    format!("nothing here needs {name} to be waived"),
                )
                .help("remove the waiver");
            }
        }
    }
}
