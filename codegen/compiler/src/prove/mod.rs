//! The proofs: checks of a campaign's design, which run once all of its files have been read.
//!
//! [`Analysis`] first lists the parts of each entry. The local proofs look at one entry at a time, or
//! at one table. The others need to know what can appear in a run, which [`reach`] works out on a
//! graph of what brings what. `docs/proofs.md` says what each proof does and does not establish.

mod analysis;
mod capacity;
mod cycles;
mod draws;
mod endings;
mod fight_key;
mod formulas;
mod gaps;
mod gods;
mod kits;
mod obtainable;
mod one_blow;
mod peers;
mod reach;
mod reporter;
mod roles;
mod rules;
mod skills;
mod stats;
mod trade;
mod vaults;

pub use analysis::{Analysis, EntryParts, Floors};
pub use reach::{EdgeKind, Encounter, Encounters};
use reach::{Graph, Reachability};
use reporter::Reporter;

use crate::describe::check_placeholders;
use crate::diagnostic::Diagnostics;
use crate::resolve::Resolved;
use crate::schema::Model;

/// Runs every proof on every campaign.
pub fn all(resolved: &Resolved, diagnostics: &mut Diagnostics) {
    for campaign in 0..resolved.content.campaigns.len() {
        let analysis = Analysis::new(&resolved.content, campaign);
        let first = diagnostics.len();
        placeholders(&analysis, diagnostics);
        let mut reporter = Reporter::new(resolved, &analysis);
        prove_campaign(&analysis, &mut reporter);
        diagnostics.extend(reporter.diagnostics.iter().cloned());
        resolved.provenance[campaign].claim(diagnostics, first);
    }
}

fn prove_campaign(analysis: &Analysis, reporter: &mut Reporter) {
    gaps::check_bands(analysis, reporter);
    gods::check(analysis, reporter);
    vaults::check(analysis, reporter);
    let stats_are_sound = stats::check(analysis, reporter);
    formulas::check(analysis, reporter);
    rules::check(analysis, reporter);
    roles::check(analysis, reporter);
    kits::check(analysis, reporter);
    fight_key::check(analysis, reporter);
    skills::check(analysis, reporter);
    capacity::check(analysis, reporter);
    peers::check(analysis, reporter);
    if stats_are_sound {
        one_blow::check(analysis, reporter);
    }

    let graph = Graph::new(analysis);
    let regions_are_sound = gaps::check_regions(analysis, reporter);
    let tables_are_sound = cycles::check(&graph, reporter);
    if !(regions_are_sound && tables_are_sound) {
        // A floor without a region, or a table that holds itself, would cause many follow-on errors.
        return;
    }
    let reach = Reachability::new(&graph);
    draws::check(&graph, &reach, reporter);
    kits::check_ammunition(analysis, &reach, reporter);
    trade::check(analysis, &reach, reporter);
    endings::check(analysis, &reach, reporter);
    obtainable::check(&graph, reach, reporter);

    // A waiver can be called needless only if every proof that might need it has run.
    if stats_are_sound {
        reporter.check_waivers();
    }
}

/// Checks the placeholders in every `describe`.
fn placeholders(analysis: &Analysis, diagnostics: &mut Diagnostics) {
    let mut check = |wording, part: &dyn Model| {
        check_placeholders(analysis.content, wording, part, diagnostics)
    };
    for entry in &analysis.entries {
        entry.modifiers().for_each(|modifier| check(&modifier.describe, modifier));
        entry.rules().for_each(|rule| check(&rule.describe, rule));
        entry.actions.iter().for_each(|&action| check(&action.describe, action));
    }
}
