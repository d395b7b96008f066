//! The report's HTML. `html!` escapes every text that it is given.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts::{Bars, Curve, Section};
use super::gap::Gap;

/// The edges of a curve's plot, within a picture of 360 by 170.
const LEFT: f64 = 40.0;
const RIGHT: f64 = 350.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 145.0;

pub fn page(game: &str, gaps: &[Gap], sections: &[Section]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (game) ": balance report" }
            style { (PreEscaped(include_str!("report.css"))) }
            h1 { (game) ": balance report" }
            @for each in gaps { (gap(each)) }
            @for each in sections { (section(each)) }
        }
    };
    page.into_string() + "\n"
}

fn headings(names: &[&str]) -> Markup {
    html! { tr { @for name in names { th { (name) } } } }
}

fn gap(gap: &Gap) -> Markup {
    html! {
        h2 { (gap.campaign) ": what attention is worth" }
        p {
            "The careful bot wins " (gap.points) " points more often than the one that fights by habit. "
            "A small gap means that the choices in a fight do not matter."
        }
        table {
            (headings(&["Policy", "Wins", "Mean floor", "Killed by, in % of runs"]))
            @for (policy, wins, floor, killers) in &gap.rows {
                tr { td { (policy) } td { (wins) } td { (floor) } td.prose { (killers) } }
            }
        }
    }
}

fn section(section: &Section) -> Markup {
    html! {
        h2 { (section.title) }
        p { (section.summary) }
        @if let Some(found) = &section.changes { (changes(found)) }
        @if !section.stalls.is_empty() {
            h3 { "Stalls" }
            table {
                (headings(&["Runs", "First seed", "Why"]))
                @for (runs, seed, reason) in &section.stalls {
                    tr { td { (runs) } td { (seed) } td.prose { (reason) } }
                }
            }
        }
        h3 { "Plots" }
        div.plots {
            @for plot in &section.curves { (curve(plot)) }
            @for plot in &section.bars { (bars(plot)) }
        }
        @if !section.targets.is_empty() {
            h3 { "Targets" }
            table {
                (headings(&["Measure", "Found", "Target", ""]))
                @for (what, found, target, missed) in &section.targets {
                    tr class=[missed.then_some("missed")] {
                        td { (what) } td { (found) } td { (target) }
                        td { @if *missed { "missed" } @else { "within chance" } }
                    }
                }
            }
        }
        @if !section.unseen_content.is_empty() {
            h3 { "Content that no run met, picked or used" }
            @for (kind, ids) in &section.unseen_content {
                p { b { (kind) ":" } " " @if ids.is_empty() { "none" } @else { (ids.join(", ")) } }
            }
        }
    }
}

fn changes(changes: &[(String, String, String)]) -> Markup {
    html! {
        h3 { "Against the baseline" }
        @if changes.is_empty() {
            p { "No change is more than noise." }
        } @else {
            p { "These changes are more than noise: chance would make each less than once in a thousand." }
            table {
                (headings(&["Share of runs", "Before", "After"]))
                @for (what, before, after) in changes {
                    tr { td { (what) } td { (before) } td { (after) } }
                }
            }
        }
    }
}

fn curve(curve: &Curve) -> Markup {
    let floors = curve.values.len();
    let x = |floor: usize| LEFT + (RIGHT - LEFT) * (floor - 1) as f64 / (floors.max(2) - 1) as f64;
    let y = |value: f64| BOTTOM - (BOTTOM - TOP) * value / curve.top;
    let points = || (1..).zip(curve.values.iter().copied());
    let is_labelled =
        |floor: usize| floor == 1 || floors < 12 || floor.is_multiple_of(5 * (1 + floors / 60));
    html! {
        figure {
            figcaption { (curve.title) }
            svg viewBox="0 0 360 170" role="img" aria-label=(curve.title) {
                @for level in [0.0, curve.top / 2.0, curve.top] {
                    line x1=(LEFT) x2=(RIGHT) y1=(y(level)) y2=(y(level)) stroke="var(--faint)" {}
                    text x=(LEFT - 5.0) y=(y(level) + 4.0) text-anchor="end" { (level) }
                }
                polyline fill="none" stroke="var(--ink)" stroke-width="2"
                    points={ @for (floor, value) in points() { (x(floor)) "," (y(value)) " " } } {}
                @for (floor, value) in points() {
                    circle cx=(x(floor)) cy=(y(value)) r="2.5" fill="var(--ink)" {
                        title { "Floor " (floor) ": " (value) }
                    }
                    @if is_labelled(floor) { text x=(x(floor)) y="162" text-anchor="middle" { (floor) } }
                }
            }
        }
    }
}

fn bars(plot: &Bars) -> Markup {
    html! {
        figure {
            figcaption { (plot.title) }
            table {
                @for bar in &plot.rows {
                    tr {
                        td { (bar.label) }
                        td.track {
                            svg aria-hidden="true" {
                                rect width={ (bar.length) "%" } height="14" fill="var(--ink)" {}
                                @if let Some((low, high)) = bar.whisker {
                                    line x1={ (low) "%" } x2={ (high) "%" } y1="7" y2="7" stroke="#e69f00" stroke-width="3" {}
                                }
                            }
                        }
                        td { (bar.text) }
                    }
                }
            }
        }
    }
}
