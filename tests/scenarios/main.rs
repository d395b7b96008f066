//! Runs the scenarios of the content folder. See docs/scenarios.md.

mod claims;
mod coverage;
mod orders;
mod play;
mod report;
mod scene;

use std::collections::HashSet;
use std::sync::OnceLock;

use campaigns::{Cite, Scenario};
use eldritch_engine::content::CampaignId;

/// The scenario types, and a test for each scenario.
#[allow(clippy::large_enum_variant)]
pub mod campaigns {
    use eldritch_engine::content::*;

    include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));
}

/// A scenario, which is played once however many tests ask about it.
pub struct Trial {
    campaign: CampaignId,
    title: Cite,
    scenario: Scenario,
    verdict: OnceLock<Verdict>,
}

/// The keys of the rules and actions that took effect, or the report of a failure.
type Verdict = Result<HashSet<u64>, String>;

impl Trial {
    pub const fn new(campaign: CampaignId, title: Cite, scenario: Scenario) -> Self {
        Self { campaign, title, scenario, verdict: OnceLock::new() }
    }

    fn verdict(&'static self) -> &'static Verdict {
        eldritch_engine::content::install(&eldritch_dungeon::TABLES);
        self.verdict.get_or_init(|| play::play(self))
    }

    pub fn assert(&'static self) {
        if let Err(report) = self.verdict() {
            panic!("\n{report}");
        }
    }
}
