//! Checks that no vault shuts the hero in or seals off what is needed, in any variation and whatever is
//! worked first, and that every part of it can be worked. The hero is taken to have any key from outside.

use foldhash::HashMap;

use super::search::{DeadEnd, Hero, Search};
use crate::diagnostic::Code;
use crate::model::{Monster, Vault};
use crate::prove::Reporter;
use crate::prove::reach::Graph;
use crate::prove::vaults::{Variation, variations};
use crate::schema::Link;

/// The code, what is wrong, and how to fix it.
type MachineFault = (Code, String, &'static str);

/// Returns whether every vault is sound.
pub fn check(graph: &Graph, reporter: &mut Reporter) -> bool {
    let (analysis, before) = (graph.analysis, reporter.diagnostics.len());
    let needed = analysis.all::<Monster>().filter(|(_, monster)| monster.needed);
    let quarries: HashMap<Link, Link> =
        needed.filter_map(|(link, monster)| Some((monster.lair?.0, link))).collect();
    for (link, vault) in analysis.all::<Vault>() {
        let quarry = quarries.get(&link).copied();
        let fault = variations(vault).find_map(|map| {
            let (code, why, help) = fault(graph, vault, &map, quarry)?;
            Some((code, format!("in {}, {why}{}", analysis.name(link), map.when), help))
        });
        if let Some((code, message, help)) = fault {
            reporter.report(code, vault.map.span, message).help(help);
        }
    }
    reporter.diagnostics.len() == before
}

fn fault(
    graph: &Graph,
    vault: &Vault,
    map: &Variation,
    quarry: Option<Link>,
) -> Option<MachineFault> {
    let [walker, flier] = [false, true].map(|flies| Hero { has: &|_| true, flies, quarry });
    let too_large = || {
        let why = "there are too many ways to work the machine to try them all";
        Some((Code::BadVault, why.into(), "split it into smaller vaults, or give parts one sign"))
    };
    let Some(on_foot) = Search::run(graph, vault, map, &walker) else { return too_large() };
    if let Some(dead_end) = on_foot.dead_end() {
        return Some(explain(graph, dead_end));
    }
    // A lever beyond a chasm is fair, as long as nothing needed depends on it.
    on_foot.never_worked()?;
    let Some(in_flight) = Search::run(graph, vault, map, &flier) else { return too_large() };
    let why = format!("`{}` can never be worked or opened", in_flight.never_worked()?);
    Some((
        Code::LockedAway,
        why,
        "put each key and lever in front of the door or gate that it opens",
    ))
}

fn explain(graph: &Graph, DeadEnd { lost, after }: DeadEnd) -> MachineFault {
    let lost = lost.map(|link| graph.analysis.name(link));
    match (lost, after) {
        (lost, None) => (
            Code::LockedAway,
            format!("the hero cannot walk to {}", lost.unwrap_or("the stairs down".into())),
            "give it a firm way there, with each key and lever in front of what it opens",
        ),
        (Some(lost), Some(after)) => (
            Code::NoWayOn,
            format!("{lost} is out of reach for good once {after}"),
            "an ending depends on it, so let nothing else use up its key or shut it away",
        ),
        (None, Some(after)) => (
            Code::NoWayOn,
            format!("the hero has no way on once {after}"),
            "leave a way out, or add a sign that opens one, later in the legend than what shuts it",
        ),
    }
}
