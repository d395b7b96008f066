//! Checks that a region's numbers stay within their ranges on each of its floors, and that its layout
//! and its bridges can do what it asks of them.

use super::Reporter;
use super::analysis::{Analysis, Floors, on_floor};
use crate::diagnostic::Code;
use crate::model::{Amount, Layout, Region, ValueRange};
use crate::schema::Link;

/// Of one kind, on one floor.
const MOST_PATCHES: i64 = 1000;

/// Returns whether every region's floors can be made.
pub fn check(analysis: &Analysis, reporter: &mut Reporter) -> bool {
    let before = reporter.diagnostics.len();
    for (link, region) in analysis.all::<Region>() {
        check_numbers(analysis, region, reporter);
        check_layout(link, region, reporter);
        check_bridges(analysis, region, reporter);
    }
    reporter.diagnostics.len() == before
}

/// The least columns and rows that a region gives a floor.
pub fn least_size(analysis: &Analysis, region: &Region, floor: i32) -> (i32, i32) {
    let least = |amount: &Amount| analysis.assuming(&[on_floor(floor)]).bounds(&amount.expr).min;
    (least(&region.width) as i32, least(&region.height) as i32)
}

fn check_numbers(analysis: &Analysis, region: &Region, reporter: &mut Reporter) {
    let own = [
        ("width", &region.width, 30, 160),
        ("height", &region.height, 18, 80),
        ("plots", &region.plots, 8, 80),
        ("loops", &region.loops, 0, 100),
        ("rock", &region.rock, 0, 90),
        ("doors", &region.doors, 0, 100),
        ("dark", &region.dark, 0, 100),
        ("asleep", &region.asleep, 0, 100),
    ];
    let crossings = (region.rivers.iter().chain(&region.lakes))
        .flat_map(|it| [("width", &it.width, 1, 60), ("count", &it.count, 0, 20)]);
    // A count below 0 makes no patches, so only a huge one is a fault.
    for count in region.patches.iter().map(|patch| &patch.count) {
        let most = analysis.bounds(&count.expr).max;
        if most > MOST_PATCHES {
            reporter
                .report(Code::OutOfRange, count.span, format!("`count` can come to {most}"))
                .help(format!("keep it at {MOST_PATCHES} or less, and make each patch larger"));
        }
    }
    for (field, amount, least, most) in own.into_iter().chain(crossings) {
        let mut floors = (Floors::from(region.depth) & analysis.floors).iter();
        let fault = floors.find_map(|floor| {
            let ValueRange { min, max } =
                analysis.assuming(&[on_floor(floor)]).bounds(&amount.expr);
            let outside = [min, max].into_iter().find(|value| !(least..=most).contains(value))?;
            Some(format!("`{field}` can come to {outside} on floor {floor}"))
        });
        if let Some(message) = fault {
            let help = format!("keep it from {least} to {most}, with `min` or `max` if need be");
            reporter.report(Code::OutOfRange, amount.span, message).help(help);
        }
    }
}

/// A field that is only inherited may be meant for other heirs, so it is let be.
fn check_layout(link: Link, region: &Region, reporter: &mut Reporter) {
    let (what, unread): (&str, &[&str]) = match region.layout {
        Layout::Rooms | Layout::Grid => return,
        Layout::Caves => ("caves have", &["rooms", "doors"]),
        Layout::Maze => ("a maze has", &["rooms", "rock"]),
    };
    let written = &reporter.resolved.written(link.kind, link.index).node;
    let author = written.get("layout").map(|layout| layout.author);
    for field in unread {
        if let Some(node) = written.get(field).filter(|node| Some(node.author) == author) {
            reporter
                .report(Code::DeadRule, node.span, format!("{what} no use for `{field}`"))
                .help("remove it, or choose another `layout`");
        }
    }
}

fn check_bridges(analysis: &Analysis, region: &Region, reporter: &mut Reporter) {
    for bridge in region.rivers.iter().chain(&region.lakes).filter_map(|it| it.bridge) {
        let terrain = &analysis.content[bridge];
        let is_safe = terrain.is_crossable() && !terrain.hazard && terrain.lasts.is_none();
        if !is_safe || terrain.key.is_some() || terrain.bars.is_some() {
            let message = format!("{} cannot be a bridge", analysis.name(bridge.0));
            reporter
                .report(Code::NoWayOn, bridge.span, message)
                .note("a bridge may be the only way to the stairs")
                .help("name lasting terrain that is not `solid` or a `hazard`, and has no `key` or `bars`");
        }
    }
    let door = region.built_of.door;
    let opened = analysis.content[door].opens;
    let closed_again = opened.and_then(|open| analysis.content[open].closes);
    if let Some(locked) = [Some(door), closed_again]
        .into_iter()
        .flatten()
        .find(|&door| analysis.content[door].key.is_some())
    {
        let message = format!("any door of this region can be {}", analysis.name(locked.0));
        reporter
            .report(Code::KeyRunsOut, door.span, message)
            .note("each uses up a key, and any of them may be the only way to the stairs")
            .help(
                "give `built_of` a door without a `key`, and list the locked one under `features`",
            );
    }
}
