//! Collects the diagnostics of one campaign's proofs, and applies the waivers that its entries give.

use std::collections::BTreeSet;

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
    /// Where `report_once` has reported an error.
    faulted: BTreeSet<Span>,
    /// The entries that have an error which may keep them from bringing what they name.
    excused: HashSet<Link>,
}

fn can_be_waived(code: Code) -> bool {
    matches!(code, Code::Unreachable | Code::LeftToChance)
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
            faulted: BTreeSet::new(),
            excused: HashSet::default(),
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

    /// Reports an error, unless another has been reported this way at the same place or inside it.
    pub fn report_once(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
    ) -> Option<&mut Diagnostic> {
        let inside = Span { end: span.start, ..span }..=Span { start: span.end, ..span };
        if self.faulted.range(inside).any(|it| it.end <= span.end) {
            return None;
        }
        self.faulted.insert(span);
        Some(self.report(code, span, message))
    }

    /// Keeps what an entry names from being reported as out of reach, which would follow from its own error.
    pub fn excuse(&mut self, entry: Link) {
        self.excused.insert(entry);
    }

    pub fn is_excused(&self, entry: Link) -> bool {
        self.excused.contains(&entry)
    }

    pub fn is_from_library(&self, span: Span) -> bool {
        self.provenance().is_from_library(span)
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
