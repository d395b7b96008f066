//! The `caves` layout.
//!
//! Smoothed noise hollows out the whole floor, and winding tunnels join the middles of the plots, as
//! corridors join rooms. Each open tile then belongs to the nearest middle, which makes the floor's rooms.
//! The hollows that no middle reaches are filled in again.

use super::Generator;
use super::corridors::{self, Chamber};
use super::shapes::Outline;
use crate::base::{BitGrid, Dir, Pos, Random, Rect, Size};

/// The percent of a tunnel's steps that go any way at all.
const WAYWARD: i32 = 35;

/// Opens a small space somewhere in a plot, to be the middle of a cave.
pub fn chamber(generator: &mut Generator, plot: Rect) -> Chamber {
    let (Rect { min, max }, random) = (plot.grown(-3), generator.random());
    let near_middle = |low, high| (random.between(low, high) + random.between(low, high)) / 2;
    let center = Pos::new(near_middle(min.x, max.x), near_middle(min.y, max.y));
    let middle = Rect::around(center, 1);
    for pos in Rect::around(center, 2).tiles().filter(|&pos| pos.within(center, 2)) {
        generator.paint(pos, generator.region.built_of.floor);
    }
    generator.add_room(middle, center, None);
    Chamber::cave(plot, middle)
}

/// A winding way between two tiles of a plot, in straight steps.
pub fn wind(random: &Random, plot: Rect, mut pos: Pos, to: Pos) -> Vec<Pos> {
    let mut route = vec![pos];
    while pos != to {
        let (dx, dy) = (to.x - pos.x, to.y - pos.y);
        let next = match random.percent(WAYWARD) {
            true => pos.step(Dir::STRAIGHT[random.below(4)]),
            false if random.between(1, dx.abs() + dy.abs()) <= dx.abs() => {
                pos.offset(dx.signum(), 0)
            }
            false => pos.offset(0, dy.signum()),
        };
        if plot.contains(next) {
            pos = next;
            route.push(pos);
        }
    }
    route
}

pub fn dig(generator: &mut Generator, chambers: &mut [Chamber]) {
    corridors::join(generator, chambers);
    let mut open = hollows(generator, chambers);
    let mut frontier = Vec::with_capacity(generator.world.floor.size().area());
    for room in 0..generator.world.floor.rooms.len() {
        let (center, lit) =
            (generator.world.floor.rooms[room].center, !generator.random().percent(generator.dark));
        if generator.world.floor.rooms[room].vault.is_none() {
            open.remove(center);
            frontier.push((center, room as u8, lit));
        }
    }
    let mut next = 0;
    while let Some(&(pos, room, lit)) = frontier.get(next) {
        next += 1;
        let tile = generator.paint(pos, generator.region.built_of.floor);
        (tile.room, tile.lit) = (Some(room), lit);
        let Rect { min, max } = &mut generator.world.floor.rooms[usize::from(room)].bounds;
        (*min, *max) = (
            Pos::new(min.x.min(pos.x), min.y.min(pos.y)),
            Pos::new(max.x.max(pos.x), max.y.max(pos.y)),
        );
        for near in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            if open.contains(near) {
                open.remove(near);
                frontier.push((near, room, lit));
            }
        }
    }
}

/// The tiles outside the vaults that have been dug, or that the noise opens in a plot.
fn hollows(generator: &Generator, chambers: &[Chamber]) -> BitGrid {
    let (size, dug) = (generator.world.floor.size(), generator.region.built_of.floor);
    // Tiles are taller than they are wide, so each cell of the noise is two tiles across. Shifting
    // every other row keeps the pairs from showing.
    let noise = Outline::caves(Size { width: size.width / 2 + 1, ..size }, generator.random());
    let mut open = BitGrid::default();
    for pos in chambers.iter().flat_map(|chamber| chamber.plot.tiles()) {
        let is_hollow = noise.contains(Pos::new((pos.x + pos.y % 2) / 2, pos.y));
        if (is_hollow || generator.tile(pos).ground == dug) && !generator.in_vaults.contains(pos) {
            open.insert(pos);
        }
    }
    open
}
