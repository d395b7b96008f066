//! The proofs of a campaign's design. docs/proofs.md says what each does and does not establish.

mod capacity;
mod cycles;
mod endings;
mod findings;
mod formulas;
mod kits;
mod likeness;
mod obtainable;
mod ranges;
pub mod reach;
mod rules;
mod skills;
mod stats;
mod strength;
pub mod study;
mod trade;
mod vaults;

use findings::Findings;
pub use reach::{Atlas, How, Way};
use reach::{Graph, Reach};
pub use study::Floors;
use study::Study;

use crate::describe::check_placeholders;
use crate::diagnostic::Diagnostics;
use crate::resolve::Resolved;
use crate::schema::Model;

pub fn all(resolved: &Resolved, diagnostics: &mut Diagnostics) {
    for campaign in 0..resolved.content.campaigns.len() {
        let study = Study::new(&resolved.content, campaign);
        placeholders(&study, diagnostics);
        let found = &mut Findings::new(resolved, &study);
        ranges::bands(&study, found);
        ranges::gods(&study, found);
        vaults::check(&study, found);
        let has_hero = stats::check(&study, found);
        formulas::check(&study, found);
        rules::check(&study, found);
        kits::check(&study, found);
        skills::check(&study, found);
        capacity::check(&study, found);
        likeness::check(&study, found);
        if has_hero {
            strength::check(&study, found);
        }
        let graph = Graph::new(&study);
        // Without a whole dungeon, or with a table that holds itself, all that follows would be a follow-on.
        let traceable = ranges::regions(&study, found) & cycles::check(&graph, found);
        if traceable {
            let reach = Reach::new(&graph);
            obtainable::draws(&graph, &reach, found);
            kits::ammunition(&study, &reach, found);
            trade::check(&study, &reach, found);
            endings::check(&study, &reach, found);
            obtainable::entries(&graph, reach, found);
        }
        if traceable && has_hero {
            found.audit_waivers();
        }
        diagnostics.extend(found.diagnostics.iter().cloned());
    }
}

fn placeholders(study: &Study, found: &mut Diagnostics) {
    let mut check =
        |wording, part: &dyn Model| check_placeholders(study.content, wording, part, found);
    for outline in &study.outlines {
        outline.mods().for_each(|modifier| check(&modifier.describe, modifier));
        outline.rules().for_each(|rule| check(&rule.describe, rule));
        outline.actions.iter().for_each(|&action| check(&action.describe, action));
    }
}
