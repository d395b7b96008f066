//! Checks that every draw has something to yield, and that every row of a table can be drawn.
//!
//! The search in `reach` records each draw that it makes on a floor where the pool or table is empty,
//! and the floors on which each table is drawn from. This file reports the empty draws, one for each
//! pool or table, and the rows that are open on none of their table's floors.

use foldhash::HashMap;

use super::Reporter;
use super::analysis::{Analysis, Floors};
use super::reach::{EmptyDraw, Graph, Pool, Reachability, kind_of, named_entry};
use crate::diagnostic::Code;
use crate::model::{DrawSource, Table};
use crate::schema::{Link, with_article};

pub fn check(graph: &Graph, reach: &Reachability, reporter: &mut Reporter) {
    for empty in merged_by_source(&reach.empty_draws) {
        report_empty(graph.analysis, &empty, reporter);
    }
    for (table, _) in graph.analysis.all::<Table>().filter(|&(table, _)| reach.has(table)) {
        check_rows(graph, table, reach.reached(table).floors, reporter);
        let mut draws = graph.edges(table).iter().filter_map(|row| row.draw());
        if let Some(row) = draws.find(|row| !reach.is_drawn_for(table, row.family)) {
            let noun = kind_of(row.family).table;
            reporter
                .report(Code::DeadRow, row.span, "this row can never be drawn")
                .note(format!("nothing draws {noun} from {}", graph.analysis.name(table)))
                .help("move it to a table of its own, and draw from that");
        }
    }
}

/// The first empty draw from each pool or table, with the floors of all of them.
fn merged_by_source<'c>(empty_draws: &[EmptyDraw<'c>]) -> Vec<EmptyDraw<'c>> {
    let (mut positions, mut merged) = (HashMap::default(), Vec::new());
    for &empty in empty_draws {
        let source = (Pool::of(empty.draw, empty.owner), named_entry(&empty.draw.source));
        let position = *positions.entry(source).or_insert_with(|| {
            merged.push(empty);
            merged.len() - 1
        });
        merged[position].floors |= empty.floors;
    }
    merged
}

fn report_empty(analysis: &Analysis, empty: &EmptyDraw, reporter: &mut Reporter) {
    let noun = kind_of(empty.draw.family).noun;
    let one = with_article(noun);
    let tiers = empty.tiers.map(|tiers| format!(" of tier {tiers}")).unwrap_or_default();
    let (why, help) = match empty.draw.source {
        DrawSource::Table(table) => (
            format!("no row of {} lists {one} there", analysis.name(table.0)),
            "add a row, or loosen a row's `if` or `weight`".into(),
        ),
        DrawSource::Native => (
            format!("no {noun}{tiers} has a `depth` that reaches there"),
            format!("widen the `depth` of {one}, or add one"),
        ),
        DrawSource::Tagged(tag) => (
            format!(
                "no {noun}{tiers} that can be drawn there has the tag {}",
                analysis.name(tag.0)
            ),
            format!("give {one} that tag, or draw something else"),
        ),
        DrawSource::Loved | DrawSource::Champion | DrawSource::Relic => (
            format!("the god has no such {noun}{tiers}"),
            "fill in the god's `loves` or `relic`, or draw something else".into(),
        ),
        _ => (
            format!("no {noun}{tiers} can be drawn there"),
            format!("add such {one}, or widen the draw"),
        ),
    };
    let message = format!("this draw has nothing to yield on {}", empty.floors);
    if let Some(error) = reporter.report_once(Code::EmptyDraw, empty.draw.span, message) {
        error.note(why).note("a draw passes over what is unique or has `frequency: 0`").help(help);
    }
}

fn check_rows(graph: &Graph, table: Link, drawn_on: Floors, reporter: &mut Reporter) {
    for row in graph.edges(table).iter().filter(|row| (row.guard.floors & drawn_on).is_empty()) {
        let (open, name) = (row.guard.floors, graph.analysis.name(table));
        let why = match open.is_empty() {
            true => "its weight or count is never above 0, or its `if` never holds".into(),
            false => format!("it is open on {open}, and {name} is drawn only on {drawn_on}"),
        };
        reporter
            .report(Code::DeadRow, row.span(), "this row can never be drawn")
            .note(why)
            .help("give it a chance, or remove it");
    }
}
