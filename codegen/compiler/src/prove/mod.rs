//! The proofs: checks of a campaign's design, which run once all of its files have been read.
//!
//! [`Analysis`] first lists the parts of each entry. The local proofs look at one entry at a time, or
//! at one table. The others need to know what can appear in a run, which [`reach`] works out on a
//! graph of what brings what. `docs/proofs.md` says what each proof does and does not establish.

mod analysis;
mod capacity;
mod costs;
mod cycles;
mod draws;
mod endings;
mod fight_key;
mod formulas;
mod gaps;
mod gods;
mod kits;
mod locks;
mod obtainable;
mod one_blow;
mod peers;
mod percents;
mod reach;
mod regions;
mod repeats;
mod reporter;
mod rules;
mod scene_loops;
mod skills;
mod stats;
mod trade;
mod types;
mod vaults;
mod wording;
mod work;

pub use analysis::{Analysis, EntryParts, Floors};
pub use reach::{EdgeKind, Encounter, Encounters};
use reach::{Graph, Reachability};
use reporter::Reporter;
pub use types::acts_on_in_words;

use crate::diagnostic::{Code, Diagnostics};
use crate::resolve::Resolved;

/// Runs every proof on every campaign.
pub fn all(resolved: &Resolved, diagnostics: &mut Diagnostics) {
    for campaign in 0..resolved.content.campaigns.len() {
        let analysis = Analysis::new(&resolved.content, campaign);
        let first = diagnostics.len();
        let mut reporter = Reporter::new(resolved, &analysis);
        prove_campaign(&analysis, &mut reporter);
        diagnostics.extend(reporter.diagnostics.iter().cloned());
        resolved.provenance[campaign].claim(diagnostics, first);
    }
}

fn prove_campaign<'c>(analysis: &'c Analysis<'c>, reporter: &mut Reporter<'c>) {
    let graph = Graph::new(analysis);
    let (census, powers) = (types::Census::new(&graph), formulas::Powers::new(analysis));
    // A stray `%` can make a condition false or a draw too large, so it is reported before those are.
    percents::check(analysis, reporter);
    let types = types::check(analysis, &census, reporter);
    wording::check(analysis, reporter);
    gaps::check_bands(analysis, reporter);
    gods::check(analysis, reporter);
    let maps_are_sound = regions::check(analysis, reporter) && vaults::check(analysis, reporter);
    let stats_are_sound = stats::check(analysis, reporter);
    formulas::check(analysis, &powers, reporter);
    rules::check(analysis, reporter);
    costs::check(analysis, &types, reporter);
    repeats::check_free_actions(analysis, &types, reporter);
    scene_loops::check(analysis, reporter);
    kits::check(&graph, reporter);
    fight_key::check(analysis, reporter);
    skills::check(analysis, reporter);
    capacity::check(&graph, &powers, reporter);
    peers::check(analysis, reporter);
    if stats_are_sound {
        one_blow::check(analysis, reporter);
    }

    let regions_are_sound = gaps::check_regions(analysis, reporter);
    let tables_are_sound = cycles::check(&graph, reporter);
    if stats_are_sound {
        work::check(analysis, &census, &types, reporter);
    }
    // It follows every cast, which is safe only if casts are known to end soon.
    if !reporter.diagnostics.iter().any(|it| matches!(it.code, Code::Endless | Code::TooMuchWork)) {
        repeats::check_travel(analysis, reporter);
    }
    if !(regions_are_sound && tables_are_sound) {
        // A floor without a region, or a table that holds itself, would cause many follow-on errors.
        return;
    }
    let reach = Reachability::new(&graph);
    draws::check(&graph, &reach, reporter);
    kits::check_ammunition(analysis, &reach, reporter);
    trade::check(analysis, &reach, reporter);
    endings::check(analysis, &reach, reporter);
    if maps_are_sound {
        locks::check(&graph, &reach, reporter);
    }
    let reach = obtainable::check(&graph, &census, reach, reporter);
    rules::check_awaited(analysis, &reach, reporter);

    // A waiver can be called needless only if every proof that might need it has run.
    if stats_are_sound && maps_are_sound {
        reporter.check_waivers();
    }
}
