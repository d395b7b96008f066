//! The `maze` layout.
//!
//! The maze's cells are the tiles whose column and row are both odd. Each plot has a small room on the
//! same lattice, and a depth-first walk fills all the space around the rooms and vaults.

use arrayvec::ArrayVec;

use super::corridors::{Chamber, Doorway};
use super::{Generator, bridges};
use crate::base::{BitGrid, Dir, Pos, Rect};

/// The percent chance that a passage keeps straight on where it can.
const STRAIGHT_ON: i32 = 45;

pub fn room(generator: &mut Generator, plot: Rect) -> Chamber {
    let (space, random) = (plot.grown(-1), generator.random());
    // The two ends of a side that has some cells, between two tiles.
    let side = |low: i32, high: i32, most_cells: i32| {
        let (first, last) = (low / 2, (high - 1) / 2);
        let length = random.between(1 + most_cells / 4, most_cells - 1).min(last - first);
        let start = random.between(first, last - length);
        (2 * start + 1, 2 * (start + length) + 1)
    };
    let ((left, right), (top, bottom)) =
        (side(space.min.x, space.max.x, 5), side(space.min.y, space.max.y, 3));
    let bounds = Rect { min: Pos::new(left, top), max: Pos::new(right, bottom) };
    let (room, lit) =
        (generator.add_room(bounds, bounds.center(), None), !random.percent(generator.dark));
    for pos in bounds.tiles() {
        let tile = generator.paint(pos, generator.region.built_of.floor);
        (tile.room, tile.lit) = (Some(room), lit);
    }
    Chamber::room(plot, bounds)
}

pub fn dig(generator: &mut Generator, chambers: &[Chamber]) {
    let interior = generator.world.floor.size().interior();
    let columns = move |y| (1..=interior.max.x).step_by(2).map(move |x| Pos::new(x, y));
    let lattice = || (1..=interior.max.y).step_by(2).flat_map(columns);
    let mut cells = BitGrid::default();
    lattice().for_each(|cell| _ = cells.insert(cell));
    for chamber in chambers {
        chamber.inside.grown(chamber.is_vault.into()).tiles().for_each(|pos| cells.remove(pos));
    }
    let mut unvisited = cells.clone();
    for cell in lattice() {
        if unvisited.contains(cell) {
            walk(generator, cell, &cells, &mut unvisited);
        }
    }
    for chamber in chambers {
        match chamber.is_vault {
            true => chamber.waiting.iter().for_each(|&door| dig_doorstep(generator, door)),
            false => open_room(generator, chamber.inside, &cells),
        }
    }
    bridges::tunnel(generator);
}

/// Digs passages from a cell to all the unvisited ones that it can reach.
fn walk(generator: &mut Generator, first: Pos, cells: &BitGrid, unvisited: &mut BitGrid) {
    let (random, floor) = (generator.random(), generator.region.built_of.floor);
    unvisited.remove(first);
    generator.paint(first, floor);
    let (mut trail, mut heading) = (vec![first], None);
    while let Some(&pos) = trail.last() {
        let ways = |among: &BitGrid| -> ArrayVec<Dir, 4> {
            Dir::STRAIGHT
                .into_iter()
                .filter(|&dir| among.contains(pos.step(dir).step(dir)))
                .collect()
        };
        let onward = ways(unvisited);
        let straight = heading.filter(|dir| onward.contains(dir) && random.percent(STRAIGHT_ON));
        let next = straight.or_else(|| random.pick(&onward).copied());
        if let Some(dir) = next {
            let cell = pos.step(dir).step(dir);
            unvisited.remove(cell);
            generator.paint(pos.step(dir), floor);
            generator.paint(cell, floor);
            trail.push(cell);
        } else {
            // The walk has only just come here, so this is a dead end.
            if heading.is_some() && random.percent(generator.loops) {
                let mut walls = ways(cells);
                walls.retain(|dir| generator.tile(pos.step(*dir)).ground != floor);
                random
                    .pick(&walls)
                    .into_iter()
                    .for_each(|&dir| _ = generator.paint(pos.step(dir), floor));
            }
            trail.pop();
        }
        heading = next;
    }
}

/// Gives a room two doorways into the maze, on different sides.
fn open_room(generator: &mut Generator, room: Rect, cells: &BitGrid) {
    let (random, masonry) = (generator.random(), &generator.region.built_of);
    let mut sides = Dir::STRAIGHT;
    random.shuffle(&mut sides);
    let doorway = |side: Dir| {
        let edge = room.tiles().filter(|pos| cells.contains(pos.step(side).step(side)));
        random.weighted(edge.map(|pos| (pos.step(side), 1)))
    };
    for pos in sides.into_iter().filter_map(doorway).take(2) {
        let lit = generator.tile(room.center()).lit;
        let ground = if random.percent(generator.doors) { masonry.door } else { masonry.floor };
        generator.paint(pos, ground).lit = lit;
    }
}

/// Digs from a vault's door to the next line of cells.
fn dig_doorstep(generator: &mut Generator, Doorway { pos, outward }: Doorway) {
    let interior = generator.world.floor.size().interior();
    let step = pos.step(outward);
    let is_on_line = (if outward.delta().0 == 0 { step.y } else { step.x }) % 2 == 1;
    for pos in [step, step.step(outward)].into_iter().take(if is_on_line { 1 } else { 2 }) {
        if interior.contains(pos) && !generator.in_vaults.contains(pos) {
            generator.paint(pos, generator.region.built_of.floor);
        }
    }
}
