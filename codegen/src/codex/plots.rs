//! Damage by tier and threat by depth.

use serde::Serialize;

use crate::entry_report::{EntryName, Reporter};
use eldritch_compiler::model::{Amount, Item, Monster, ValueRange};

#[derive(Serialize)]
pub struct Chart {
    title: &'static str,
    across: &'static str,
    right: i32,
    /// The axis is logarithmic, from 1 to ten to this power.
    decades: i32,
    marks: Vec<Mark>,
}

/// A line from one tier or floor to another. `height` is in decades.
#[derive(Serialize)]
struct Mark {
    entry: EntryName,
    from: i32,
    to: i32,
    value: f64,
    height: f64,
}

fn plot(title: &'static str, across: &'static str, marks: Vec<Mark>) -> Option<Chart> {
    let right = marks.iter().map(|mark| mark.to).max()?;
    let decades = marks.iter().map(|mark| mark.height.ceil() as i32).max()?.max(1);
    Some(Chart { title, across, right, decades, marks })
}

pub fn all(reporter: &Reporter) -> Vec<Chart> {
    let analysis = &reporter.analysis;
    let mean = |amount: &Amount| ValueRange::mean(analysis.bounds(&amount.expr));
    let mark = |link, from, to, value: f64| {
        (value >= 1.0).then(|| Mark {
            entry: reporter.name_of(link),
            from,
            to,
            value,
            height: value.log10(),
        })
    };
    let weapons = analysis.all::<Item>().filter_map(|(link, item)| {
        mark(link, item.tier.min, item.tier.max, mean(item.damage.as_ref()?))
    });
    let monsters = analysis.all::<Monster>().filter_map(|(link, it)| {
        mark(
            link,
            it.depth.min,
            it.depth.max.min(analysis.campaign.floors),
            mean(&it.hp) * mean(&it.damage),
        )
    });
    let plots = [
        plot("Weapon damage by tier", "tier", weapons.collect()),
        plot("Threat (health times damage) by depth", "floor", monsters.collect()),
    ];
    plots.into_iter().flatten().collect()
}
