//! No stat is worked out from itself, and the attributes can be rolled as the campaign asks.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Findings;
use super::study::Study;
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Walk;

const MOST_NAMED: usize = 8;

/// Returns whether a hero's stats can be worked out.
pub fn check(study: &Study, found: &mut Findings) -> bool {
    let before = found.diagnostics.iter().count();
    circles(study, "base", |stat| &stat.base, found);
    circles(study, "monsters", |stat| stat.monsters.as_ref().unwrap_or(&stat.base), found);
    roll(study, found);
    found.diagnostics.iter().count() == before
}

fn circles(study: &Study, field: &str, formula: fn(&Stat) -> &Amount, found: &mut Findings) {
    let mut reads = Vec::new();
    for (link, stat) in study.all::<Stat>() {
        for expr in formula(stat).find_all::<Expr>() {
            if let Expr::Stat(Role::Me, read) | Expr::Natural(Role::Me, read) = expr {
                reads.push((study.node(link), study.node(read.0)));
            }
        }
    }
    let reads = DiGraph::<(), (), usize>::from_edges(reads);
    for mut knot in kosaraju_scc(&reads) {
        if knot.len() == 1 && !reads.contains_edge(knot[0], knot[0]) {
            continue;
        }
        knot.sort_unstable();
        let members = knot.iter().map(|node| study.outlines[node.index()].link);
        // A circle of `base` alone is not reported again for monsters.
        let writes = |link| {
            study.get::<Stat>(link).is_some_and(|stat| field == "base" || stat.monsters.is_some())
        };
        let Some(first) = members.clone().find(|&link| writes(link)) else { continue };
        let (span, message) =
            (found.field(first, field), format!("{} is worked out from itself", study.name(first)));
        let error = found.report(Code::Endless, span, message);
        for other in members.filter(|&other| other != first).take(MOST_NAMED) {
            error.related(other.span, format!("by way of {}", study.name(other)));
        }
        error.help(
            "start from a number or another stat; gear and statuses add to a stat with `mods`",
        );
    }
}

fn roll(study: &Study, found: &mut Findings) {
    let Some(Roll { dice, sides, drop, min_total, min_each }) = study.campaign.creation.roll else {
        return;
    };
    let best = (dice - drop) * sides;
    let best_total = best * study.campaign.attributes.len() as i32;
    let (key, message, help) = if drop >= dice {
        (
            "drop",
            format!("dropping {drop} of {dice} dice leaves none"),
            "drop fewer dice, or roll more",
        )
    } else if min_each > best {
        (
            "min_each",
            format!("no attribute can roll {min_each}: the most is {best}"),
            "ask for less",
        )
    } else if min_total > best_total {
        (
            "min_total",
            format!("the attributes cannot roll {min_total}: the most is {best_total}"),
            "ask for less",
        )
    } else {
        return;
    };
    let span = found.path(study.root, &["creation", "roll", key]);
    found.report(Code::OutOfRange, span, message).help(help);
}
