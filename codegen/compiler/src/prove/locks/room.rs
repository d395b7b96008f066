//! Checks that the vaults which a floor must have fit it together.
//!
//! Those are its lairs, and the needed vaults that it can draw. When the engine's random cuts leave one of
//! them out, it stacks them in columns, or else in rows. This file does the same sum for the worst draw.

use foldhash::HashSet;

use super::{chances, supply};
use crate::diagnostic::Code;
use crate::model::{DrawSource, Region, Vault};
use crate::prove::reach::Graph;
use crate::prove::vaults::{MARGIN, SPARE};
use crate::prove::{Reporter, regions};
use crate::schema::Link;

/// The engine's limit on the rooms of a floor.
const ROOMS: usize = 200;

/// Columns and rows.
type Size = (i32, i32);

pub fn check(graph: &Graph, reporter: &mut Reporter) {
    let mut reported = HashSet::default();
    for (floor, link, region) in chances::floors(graph.analysis) {
        if let Some((vaults, why, help)) = fault(graph, region, floor)
            && reported.insert(link)
        {
            let names: Vec<_> = vaults.iter().map(|&vault| graph.analysis.name(vault)).collect();
            let message = format!("floor {floor} has no room for {}", names.join(" and "));
            let span = reporter.field_span(link, "vaults");
            reporter.report(Code::NoRoomForVaults, span, message).note(why).help(help);
        }
    }
}

fn fault(graph: &Graph, region: &Region, floor: i32) -> Option<(Vec<Link>, String, &'static str)> {
    let analysis = graph.analysis;
    let vault = |link: Link| &analysis.content.vaults[link.index];
    let lairs: Vec<_> = supply::lairs(graph, floor).collect();
    let (mut needed, mut whole, mut certain, mut draws) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for lot in &region.vaults {
        let count = chances::count(analysis, lot, floor);
        let mut options = chances::yields(graph, &lot.draw, Some(floor));
        options.retain(|_| count.max > 0);
        whole.extend(options.iter().copied().filter(|&it| vault(it).whole_floor));
        options.retain(|&it| vault(it).needed);
        draws += options.len().min(count.max.max(0) as usize);
        needed.extend(options);
        if let (DrawSource::Vault(named), None, 1..) = (&lot.draw.source, &lot.condition, count.min)
        {
            certain.push(named.0);
        }
    }
    needed.sort_by_key(|link| link.index);
    needed.dedup();
    whole.extend(lairs.iter().copied().filter(|&it| vault(it).whole_floor));
    let required = [&lairs[..], &needed].concat();

    let shares_floor = |&whole: &Link| {
        // The needed vaults of a single draw are alternatives, and never meet.
        let is_alternative = draws == 1 && needed.contains(&whole);
        let mut rivals =
            lairs.iter().chain(&certain).chain(needed.iter().filter(|_| !is_alternative));
        Some(vec![whole, *rivals.find(|&&other| other != whole)?])
    };
    if let Some(pair) = whole.iter().find_map(shares_floor) {
        let why = format!("{} is a whole floor", analysis.name(pair[0]));
        return Some((pair, why, "give it a floor where no other vault must be"));
    }
    let size @ (width, height) = regions::least_size(analysis, region, floor);
    let why = format!(
        "the floor is {width} by {height}, and must leave {SPARE} tiles beside them for rooms"
    );
    let help = "draw them smaller, enlarge the region, or put them on different floors";
    let size_of = |&link: &Link| (!vault(link).whole_floor).then(|| vault(link).size());
    let mut sizes = largest(needed.iter().filter_map(size_of).collect(), draws);
    sizes.extend(lairs.iter().filter_map(size_of));
    if !fit_together(&sizes, size) {
        return Some((required, why, help));
    }
    // A vault that a region always asks for may be left out of a crowded floor, but not out of every one.
    let always: Vec<_> = lairs.iter().chain(&certain).copied().take(ROOMS).collect();
    let mut pairs =
        always.iter().enumerate().flat_map(|(at, &a)| always[..at].iter().map(move |&b| (b, a)));
    let (a, b) = pairs.find(|&(a, b)| a != b && !can_be_neighbors(vault(a), vault(b), size))?;
    Some((vec![a, b], why, help))
}

/// Sizes that are no smaller than those of any `count` of these.
fn largest(sizes: Vec<Size>, count: usize) -> Vec<Size> {
    let (mut widths, mut heights): (Vec<_>, Vec<_>) = sizes.into_iter().unzip();
    widths.sort_unstable();
    heights.sort_unstable();
    widths.into_iter().zip(heights).rev().take(count).collect()
}

/// The lengths that plots can share. A vault's plot is one tile longer than the vault.
fn spans((width, height): Size) -> Size {
    (width - MARGIN + 1, height - MARGIN + 1)
}

fn fit_together(sizes: &[Size], floor: Size) -> bool {
    let in_columns = |sizes: Vec<Size>, (across, down): Size| {
        let tallest = sizes.iter().map(|(_, height)| height + 1).max().unwrap_or(1);
        let mut widths: Vec<_> = sizes.iter().map(|(width, _)| width + 1).collect();
        widths.sort_unstable();
        let columns = widths.iter().rev().step_by((down / tallest).max(1) as usize);
        tallest <= down && columns.sum::<i32>() + SPARE <= across
    };
    let turned = |&(across, down): &Size| (down, across);
    sizes.len() < ROOMS
        && (in_columns(sizes.to_vec(), spans(floor))
            || in_columns(sizes.iter().map(turned).collect(), turned(&spans(floor))))
}

/// Whether two vaults can stand side by side or one above the other, any way round that they can face.
fn can_be_neighbors(one: &Vault, other: &Vault, floor: Size) -> bool {
    let sizes = |vault: &Vault| {
        let size @ (width, height) = vault.size();
        let turns = vault.facing == crate::model::Facing::Turned;
        [size, if turns { (height, width) } else { size }]
    };
    let (across, down) = spans(floor);
    let mut pairs = sizes(one).into_iter().flat_map(|a| sizes(other).map(|b| (a, b)));
    pairs.any(|(a, b)| a.0 + b.0 + 2 <= across || a.1 + b.1 + 2 <= down)
}
