//! Cutting a floor into plots by binary space partition.
//!
//! Neighbouring plots share their border line. Nothing is built on a border, so a corridor can always
//! run along one, and needs no search.

use super::vaults::Blueprint;
use super::{Generator, packing};
use crate::base::{Pos, Random, Rect};
use crate::content::{Interval, Layout};
use crate::world::MAX_ROOMS;

/// The smallest plot, from border to border. It holds two walls and a room three tiles across.
pub const LEAST_SPAN: i32 = 6;
/// How often the land is cut at random, with the required vaults first, before they are packed instead.
const RETRIES: usize = 4;

pub struct Plot {
    /// Includes the border.
    pub bounds: Rect,
    pub vault: Option<Blueprint>,
}

/// The stretch of border between two plots, if they touch. Its ends are left out: they are corners, and belong to
/// other plots too.
pub fn shared_border(one: Rect, other: Rect) -> Option<Rect> {
    let shared = one.clipped(other);
    let (dx, dy) = (i32::from(shared.width() > 1), i32::from(shared.height() > 1));
    (shared.width() * shared.height() >= 3)
        .then(|| Rect { min: shared.min.offset(dx, dy), max: shared.max.offset(-dx, -dy) })
}

#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn of(self, pos: Pos) -> i32 {
        match self {
            Self::X => pos.x,
            Self::Y => pos.y,
        }
    }

    pub fn span(self, rect: Rect) -> i32 {
        self.of(rect.max) - self.of(rect.min)
    }

    /// The first part has this span.
    pub fn split(self, rect: Rect, span: i32) -> [Rect; 2] {
        let (mut first, mut second) = (rect, rect);
        match self {
            Self::X => (first.max.x, second.min.x) = (rect.min.x + span, rect.min.x + span),
            Self::Y => (first.max.y, second.min.y) = (rect.min.y + span, rect.min.y + span),
        }
        [first, second]
    }
}

struct Partitioner<'a> {
    random: &'a Random,
    widths: Interval,
    /// The rectangles that have not been assigned yet.
    free: Vec<Rect>,
}

/// Gives each vault a plot, in order and while there is land, and cuts the rest into plots for rooms.
/// There is always at least one of those, and a required vault always has its plot.
pub fn cut(generator: &Generator, mut vaults: Vec<Blueprint>) -> Vec<Plot> {
    let (land, is_grid) =
        (generator.world.floor.size().interior(), generator.region.layout == Layout::Grid);
    let mut partitioner = Partitioner {
        random: generator.random(),
        widths: generator.plot_widths(),
        free: Vec::new(),
    };
    let cell = Pos::new(partitioner.spans(Axis::X).min, partitioner.spans(Axis::Y).min);
    if let Some(plots) =
        is_grid.then(|| packing::grid(generator.random(), land, cell, &vaults)).flatten()
    {
        return plots;
    }
    let at_random = (0..=RETRIES).find_map(|_| {
        let plots = partitioner.claim_all(Vec::new(), land, &vaults);
        vaults.sort_by_key(|vault| !vault.is_required);
        plots
    });
    let mut plots = at_random.unwrap_or_else(|| {
        let required = vaults.iter().take_while(|vault| vault.is_required).count();
        let (packed, rest) = packing::stack(partitioner.random, land, &vaults[..required]);
        partitioner.claim_all(packed, rest, &vaults[required..]).unwrap_or_default()
    });
    while let Some(land) = partitioner.free.pop() {
        let spare = MAX_ROOMS - plots.len() - partitioner.free.len();
        if is_grid {
            plots.extend(
                packing::cells(land, cell, spare)
                    .into_iter()
                    .map(|bounds| Plot { bounds, vault: None }),
            );
            continue;
        }
        match partitioner.halve(land).filter(|_| spare >= 2) {
            Some(parts) => partitioner.free.extend(parts),
            None => plots.push(Plot { bounds: land, vault: None }),
        }
    }
    plots
}

impl Partitioner<'_> {
    /// Starts afresh on some land, and adds the vaults that find room to the plots, unless a required one does not.
    fn claim_all(
        &mut self,
        mut plots: Vec<Plot>,
        land: Rect,
        vaults: &[Blueprint],
    ) -> Option<Vec<Plot>> {
        self.free = vec![land];
        for &vault in vaults {
            let spare = MAX_ROOMS.saturating_sub(plots.len() + self.free.len());
            match self.claim(vault.size().offset(1, 1), spare) {
                Some(bounds) => plots.push(Plot { bounds, vault: Some(vault) }),
                None if vault.is_required => return None,
                None => {}
            }
        }
        Some(plots)
    }

    /// Tiles are taller than they are wide, so plots have fewer rows than columns.
    fn spans(&self, axis: Axis) -> Interval {
        let scale = |width: i32| match axis {
            Axis::X => width,
            Axis::Y => (width * 3 / 5).max(LEAST_SPAN),
        };
        Interval { min: scale(self.widths.min), max: scale(self.widths.max) }
    }

    /// Splits a rectangle that is too large, along the axis on which it is furthest over the limit.
    fn halve(&self, land: Rect) -> Option<[Rect; 2]> {
        let axis = [Axis::X, Axis::Y]
            .into_iter()
            .filter(|&axis| {
                let Interval { min, max } = self.spans(axis);
                axis.span(land) > max && axis.span(land) >= 2 * min
            })
            .max_by_key(|&axis| 100 * axis.span(land) / self.spans(axis).max)?;
        let least = self.spans(axis).min;
        Some(axis.split(land, self.random.between(least, axis.span(land) - least)))
    }

    /// Cuts a plot of at least these spans from the free land, making at most `spare` more pieces.
    fn claim(&mut self, need: Pos, mut spare: usize) -> Option<Rect> {
        let axes = [Axis::X, Axis::Y];
        let slack = |land: Rect, axis: Axis| axis.span(land) - axis.of(need);
        let is_last = self.free.len() == 1;
        let suits = |land: Rect| {
            axes.iter().all(|&axis| slack(land, axis) >= 0)
                && (!is_last
                    || spare > 0 && axes.iter().any(|&axis| slack(land, axis) >= LEAST_SPAN))
        };
        let choices = self.free.iter().enumerate().filter(|(_, land)| suits(**land));
        let chosen =
            self.random.weighted(choices.map(|(at, land)| (at, land.width() * land.height())))?;
        let mut land = self.free.swap_remove(chosen);
        while spare > 0 {
            // On a cramped floor, a small room is better than none.
            let least = |axis| if self.free.is_empty() { LEAST_SPAN } else { self.spans(axis).min };
            let roomy = axes.into_iter().filter(|&axis| slack(land, axis) >= least(axis));
            let Some(axis) = self.random.weighted(roomy.map(|axis| (axis, slack(land, axis))))
            else {
                break;
            };
            let least = self.spans(axis).min.min(slack(land, axis));
            let given = self.random.between(least, slack(land, axis));
            let [kept, rest] = if self.random.percent(50) {
                axis.split(land, axis.span(land) - given)
            } else {
                let [rest, kept] = axis.split(land, given);
                [kept, rest]
            };
            self.free.push(rest);
            (land, spare) = (kept, spare - 1);
        }
        Some(land)
    }
}
