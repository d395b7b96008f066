//! Checks that no stat is worked out from itself, and that the attributes can be rolled as asked.
//!
//! A graph gets an edge from each stat to every stat of the same creature that its base reads. A strongly
//! connected component with an edge inside it is a cycle. This is done once for the hero, and once for
//! monsters, whose `monsters` formula replaces `base`. The roll's minimums are compared with the best roll.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::Code;
use crate::model::{Amount, Expr, Role, Roll, Stat};
use crate::schema::Walk;

/// How many of the other stats in a cycle an error points to.
const MOST_NAMED: usize = 8;

/// The game rolls 100,000 sets and then takes any. At this chance, that happens less than once in 100 million runs.
const LEAST_CHANCE: f64 = 0.0002;

/// Returns whether a hero's stats can be worked out.
pub fn check(analysis: &Analysis, reporter: &mut Reporter) -> bool {
    let before = reporter.diagnostics.iter().count();
    check_cycles(analysis, "base", |stat| &stat.base, reporter);
    check_cycles(
        analysis,
        "monsters",
        |stat| stat.monsters.as_ref().unwrap_or(&stat.base),
        reporter,
    );
    check_roll(analysis, reporter);
    reporter.diagnostics.iter().count() == before
}

fn check_cycles(
    analysis: &Analysis,
    field: &str,
    formula: fn(&Stat) -> &Amount,
    reporter: &mut Reporter,
) {
    let mut reads = Vec::new();
    for (link, stat) in analysis.all::<Stat>() {
        for expr in formula(stat).find_all::<Expr>() {
            if let Expr::Stat(Role::Me, read) | Expr::Natural(Role::Me, read) = expr {
                reads.push((analysis.node(link), analysis.node(read.0)));
            }
        }
    }
    let reads = DiGraph::<(), (), usize>::from_edges(reads);
    for mut component in kosaraju_scc(&reads) {
        if component.len() == 1 && !reads.contains_edge(component[0], component[0]) {
            continue;
        }
        component.sort_unstable();
        let members = component.iter().map(|node| analysis.entries[node.index()].link);
        // A cycle that uses no `monsters` formula has already been reported for `base`.
        let has_field = |link| {
            analysis
                .get::<Stat>(link)
                .is_some_and(|stat| field == "base" || stat.monsters.is_some())
        };
        let Some(first) = members.clone().find(|&link| has_field(link)) else { continue };
        let (span, message) = (
            reporter.field_span(first, field),
            format!("{} is worked out from itself", analysis.name(first)),
        );
        let error = reporter.report(Code::Endless, span, message);
        for other in members.filter(|&other| other != first).take(MOST_NAMED) {
            error.related(other.span, format!("by way of {}", analysis.name(other)));
        }
        error.help(
            "start from a number or another stat; gear and statuses add to a stat with `mods`",
        );
    }
}

fn check_roll(analysis: &Analysis, reporter: &mut Reporter) {
    let Some(roll @ &Roll { dice, sides, drop, min_total, min_each }) =
        analysis.campaign.creation.roll.as_ref()
    else {
        return;
    };
    let best = (dice - drop) * sides;
    let best_total = best * analysis.campaign.attributes.len() as i32;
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
    } else if chance_of_roll(roll, analysis.campaign.attributes.len()) < LEAST_CHANCE {
        (
            if min_total > 0 { "min_total" } else { "min_each" },
            format!("fewer than 1 roll in {} meets these minimums", (1.0 / LEAST_CHANCE).round()),
            "ask for less",
        )
    } else {
        return;
    };
    let span = reporter.path_span(analysis.root, &["creation", "roll", key]);
    reporter.report(Code::OutOfRange, span, message).help(help);
}

/// The chance that one set of attributes meets both minimums.
fn chance_of_roll(roll: &Roll, attributes: usize) -> f64 {
    let (scores, enough) = (chances_of_score(roll), roll.min_total as usize);
    // The chance of each total so far, where all that are enough count as one.
    let mut totals = vec![0.0; enough + 1];
    totals[0] = 1.0;
    for _ in 0..attributes {
        let mut next = vec![0.0; enough + 1];
        for (total, chance) in totals.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for (score, own) in scores.iter().enumerate().skip(roll.min_each as usize) {
                next[(total + score).min(enough)] += chance * own;
            }
        }
        totals = next;
    }
    totals[enough]
}

/// The chance of each score. The faces are dealt out from the highest down, so the first dice dealt are those kept.
fn chances_of_score(&Roll { dice, sides, drop, .. }: &Roll) -> Vec<f64> {
    let (dice, sides, kept) = (dice as usize, sides as usize, (dice - drop) as usize);
    // By the number of dice dealt, and then by score.
    let mut chances = vec![vec![0.0; kept * sides + 1]; dice + 1];
    chances[0][0] = 1.0;
    for face in (1..=sides).rev() {
        for dealt in (0..dice).rev() {
            let mut ways = 1.0;
            for more in 1..=dice - dealt {
                ways *= (dice - dealt - more + 1) as f64 / (more * sides) as f64;
                let gain = face * more.min(kept.saturating_sub(dealt));
                for score in 0..=kept * sides - gain {
                    chances[dealt + more][score + gain] += chances[dealt][score] * ways;
                }
            }
        }
    }
    chances.swap_remove(dice)
}
