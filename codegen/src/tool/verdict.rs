//! What a check comes to, for those who have no use for the content itself.

use crate::diagnostic::Diagnostics;
use crate::model::KINDS;
use crate::syntax::{Sources, limits};
use crate::{Compilation, check, prove, resolve};

pub(super) struct Verdict {
    pub diagnostics: Diagnostics,
    /// How many entries there are, if no check failed.
    pub entries: Option<usize>,
}

impl Verdict {
    /// The same as [`check`] finds. Content without a slip needs only the memory of its largest campaign.
    pub fn of(sources: &Sources) -> Self {
        // The message for a slip may point into another campaign, so it takes them all at once.
        Self::campaign_by_campaign(sources).unwrap_or_else(|| check(sources).into())
    }

    fn campaign_by_campaign(sources: &Sources) -> Option<Self> {
        let (mut slips, mut design) = (sources.problems.clone(), Diagnostics::default());
        let mut rows = vec![0; KINDS.len()];
        for campaign in sources.campaigns.chunks(1) {
            let resolved = resolve::read_all(sources, campaign, &mut slips)?;
            resolved.content.entries().for_each(|entry| rows[entry.link.kind.index] += 1);
            prove::all(&resolved, &mut design);
        }
        let mut diagnostics = slips;
        diagnostics.extend(design.iter().cloned());
        diagnostics.tidy();
        let entries = (!diagnostics.has_errors()).then(|| rows.iter().sum());
        rows.iter().all(|&count| count <= limits::ENTRIES).then_some(Self { diagnostics, entries })
    }
}

impl From<Compilation<'_>> for Verdict {
    fn from(compilation: Compilation) -> Self {
        let entries = compilation.sound().map(|resolved| resolved.content.entries().count());
        Self { diagnostics: compilation.diagnostics, entries }
    }
}
