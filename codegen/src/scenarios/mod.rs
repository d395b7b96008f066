//! Runs the scenarios of a content folder, for `test` and for `cargo scenarios`. See docs/scenarios.md.

mod claims;
pub(crate) mod command;
mod coverage;
mod orders;
mod play;
mod report;
mod scene;

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::OnceLock;

pub use coverage::Coverage;
use eldritch_compiler::diagnostic::SourceMap;
use eldritch_compiler::resolve::Resolved;
use eldritch_engine::content::{self, CampaignId, Id};
use eldritch_loader::scenario::{Citation, Scenario};

/// Every scenario of a content folder.
pub struct Suite {
    pub cases: Vec<Case>,
    /// One for each campaign.
    pub coverage: Vec<Coverage>,
}

/// A scenario, which is played once however often its outcome is asked for.
pub struct Case {
    pub campaign: CampaignId,
    /// The sentence that the designer gave it.
    pub name: String,
    /// Its name as a test: `campaign::file::the_words_of_its_name`.
    pub path: String,
    /// Where its name is written.
    pub title: Citation,
    scenario: &'static Scenario,
    outcome: OnceLock<Outcome>,
}

/// The keys of the rules and actions that took effect, or why the scenario failed.
type Outcome = Result<HashSet<u64>, Report>;

pub struct Report {
    /// The first line that did not go as written.
    pub citation: Citation,
    pub text: String,
}

impl Suite {
    /// Gives the engine the tables of this content, so a process can call this only once.
    pub fn install(resolved: &Resolved, map: &SourceMap) -> Self {
        let content = &resolved.content;
        content::install(eldritch_loader::tables(content));
        let mut taken = HashSet::new();
        let cases = content.scenarios.iter().map(|entry| {
            let (campaign, title) =
                (CampaignId::at(entry.campaign), Citation::new(entry.span, map));
            let file = Path::new(title.file).file_stem().unwrap_or_default().to_string_lossy();
            let path = [campaign.key(), &file, &entry.id].map(snake_case).join("::");
            let numbered = (2..).map(|number| format!("{path}_{number}"));
            let mut paths = std::iter::once(path.clone()).chain(numbered);
            let path =
                paths.find(|path| taken.insert(path.clone())).expect("numbers do not run out");
            let (name, scenario) = (entry.id.clone(), Scenario::new(entry, map));
            Case { campaign, name, path, title, scenario, outcome: OnceLock::new() }
        });
        let coverage = CampaignId::all().map(|campaign| Coverage::new(resolved, map, campaign));
        Self { cases: cases.collect(), coverage: coverage.collect() }
    }
}

impl Case {
    /// Plays the scenario, unless it has been played. Returns nothing if it passes.
    pub fn failure(&self) -> Option<&Report> {
        self.outcome().as_ref().err()
    }

    fn outcome(&self) -> &Outcome {
        self.outcome.get_or_init(|| {
            // A fault in the engine fails one scenario, and the rest still run.
            panic::catch_unwind(AssertUnwindSafe(|| play::play(self))).unwrap_or_else(|_| {
                let text = format!("scenario failed: {}\n  --> {}\n   = the engine crashed, which is a fault in it and not in the content\n", self.name, self.title);
                Err(Report { citation: self.title, text })
            })
        })
    }
}

/// The words of some text, in lower case and joined by underscores.
fn snake_case(text: &str) -> String {
    let text = text.replace('\'', "").to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}
