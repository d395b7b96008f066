//! Cutting land into even plots: the cells of a grid, and the stacks of vaults that must all find room.

use super::plots::{Axis, LEAST_SPAN, Plot};
use super::vaults::Blueprint;
use crate::base::{Pos, Random, Rect};
use crate::world::MAX_ROOMS;

/// Cuts land into so many strips of equal span.
fn strips(land: Rect, axis: Axis, count: i32) -> impl Iterator<Item = Rect> {
    let border = move |strip| axis.span(land) * strip / count;
    (0..count).map(move |strip| {
        let [_, rest] = axis.split(land, border(strip));
        axis.split(rest, border(strip + 1) - border(strip))[0]
    })
}

/// The columns and rows of at most so many cells, which are no smaller than `cell` unless the land is.
fn counts(land: Rect, cell: Pos, most: usize) -> (i32, i32) {
    let rows = (Axis::Y.span(land) / cell.y).clamp(1, most.max(1) as i32);
    ((Axis::X.span(land) / cell.x).min(most as i32 / rows).max(1), rows)
}

/// The cells of a grid, row by row.
pub fn cells(land: Rect, cell: Pos, most: usize) -> Vec<Rect> {
    let (columns, rows) = counts(land, cell, most);
    strips(land, Axis::Y, rows).flat_map(|row| strips(row, Axis::X, columns)).collect()
}

/// A grid in which each vault has a block of whole cells, unless a required one finds none.
pub fn grid(random: &Random, land: Rect, cell: Pos, vaults: &[Blueprint]) -> Option<Vec<Plot>> {
    let all = cells(land, cell, MAX_ROOMS);
    let (mut free, mut plots) = (all.clone(), Vec::<Plot>::new());
    let covers = |block: Rect, cell: &Rect| block.contains(cell.center());
    for &vault in vaults {
        let need = vault.size().offset(1, 1);
        // The least block that holds the vault and starts at a cell. Cells are in order, so it is the first.
        let block_from = |first: &Rect| {
            let is_far_enough = |last: &&Rect| {
                last.max.x - first.min.x >= need.x && last.max.y - first.min.y >= need.y
            };
            Some(Rect { min: first.min, max: all.iter().find(is_far_enough)?.max })
        };
        let is_free = |&block: &Rect| {
            plots.iter().all(|plot| block.grown(-1).clipped(plot.bounds).tiles().next().is_none())
                && free.iter().any(|cell| !covers(block, cell))
        };
        match random.weighted(free.iter().filter_map(block_from).filter(is_free).map(|it| (it, 1)))
        {
            Some(block) => {
                free.retain(|cell| !covers(block, cell));
                plots.push(Plot { bounds: block, vault: Some(vault) });
            }
            None if vault.is_required => return None,
            None => {}
        }
    }
    plots.extend(free.into_iter().map(|bounds| Plot { bounds, vault: None }));
    Some(plots)
}

/// Stacks vaults in columns at one side of the land, or else in rows, and returns the land that is left.
/// The build has proved that one of the two fits, by the same sum.
pub fn stack(random: &Random, land: Rect, vaults: &[Blueprint]) -> (Vec<Plot>, Rect) {
    let upright: Vec<_> =
        vaults.iter().map(|&vault| Blueprint { is_turned: false, ..vault }).collect();
    let is_far_side = random.percent(50);
    let stacked = |(along, within)| stack_along(land, upright.clone(), along, within, is_far_side);
    [(Axis::X, Axis::Y), (Axis::Y, Axis::X)]
        .into_iter()
        .find_map(stacked)
        .unwrap_or((Vec::new(), land))
}

fn stack_along(
    mut land: Rect,
    mut vaults: Vec<Blueprint>,
    along: Axis,
    within: Axis,
    is_far_side: bool,
) -> Option<(Vec<Plot>, Rect)> {
    let need = |vault: &Blueprint, axis: Axis| axis.of(vault.size()) + 1;
    let tallest = vaults.iter().map(|vault| need(vault, within)).max()?;
    let per_column = Some(within.span(land) / tallest).filter(|&count| count > 0)?;
    vaults.sort_by_key(|vault| -need(vault, along));
    let mut plots = Vec::new();
    for column in vaults.chunks(per_column as usize) {
        let width = need(&column[0], along);
        let left = Some(along.span(land) - width).filter(|&left| left >= LEAST_SPAN)?;
        let [first, second] = along.split(land, if is_far_side { left } else { width });
        let taken;
        (taken, land) = if is_far_side { (second, first) } else { (first, second) };
        let bounds = strips(taken, within, column.len() as i32);
        plots
            .extend(bounds.zip(column).map(|(bounds, &vault)| Plot { bounds, vault: Some(vault) }));
    }
    Some((plots, land))
}
