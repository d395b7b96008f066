//! Joining the pieces of a floor by the shortest spans over what lies between them: bridges over a river,
//! or tunnels through rock.
//!
//! This is Prim's algorithm on tiles. A cheapest-first search spreads over the gaps from all the land that
//! is joined so far. When it meets other land, the span is built and that land joins the search. Vaults are
//! no part of the land, so no way has to lead through one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Generator;
use crate::base::{BitGrid, Dir, Pos, Size};
use crate::content::TerrainId;

/// What a tile of a span costs, and what a bend in it adds.
const STEP: u16 = 2;
const BEND: u16 = 5;
/// A corner of a room that is smaller than this is not worth a bridge.
const LEAST_ISLAND: usize = 8;

struct Spans {
    /// The land that is not joined yet.
    apart: BitGrid,
    tiles_apart: usize,
    /// For each tile, the cost of the cheapest span to it, which is 0 on joined land, and that span's last step.
    best: Vec<(u16, Dir)>,
    frontier: BinaryHeap<Reverse<(u16, Pos)>>,
}

/// Joins all open ground through the rock.
pub fn tunnel(generator: &mut Generator) {
    let (floor, masonry) = (&generator.world.floor, &generator.region.built_of);
    let mut rock = BitGrid::default();
    for pos in floor.size().interior().tiles() {
        if floor.tiles[pos].ground == masonry.wall && !generator.in_vaults.contains(pos) {
            rock.insert(pos);
        }
    }
    let room = floor.rooms.iter().find(|room| room.vault.is_none());
    if let Some(root) = room.map(|room| room.center) {
        join(generator, root, &mut rock, masonry.floor);
    }
}

/// Joins all land to a tile, by laying `bridge` on some of the `gaps`, which then leave that set. Returns
/// the islands that were too small to join, which have been added to it.
pub fn join(
    generator: &mut Generator,
    root: Pos,
    gaps: &mut BitGrid,
    bridge: TerrainId,
) -> Vec<Pos> {
    let mut spans = Spans::new(generator, gaps);
    let (mut fresh, mut islets) = (spans.take_piece(root), Vec::new());
    while spans.tiles_apart > 0 {
        for pos in fresh.drain(..) {
            spans.spread(gaps, pos, 0);
        }
        let Some(Reverse((cost, pos))) = spans.frontier.pop() else { break };
        if cost > spans.best(pos).0 {
            continue;
        }
        if spans.apart.contains(pos) {
            fresh = spans.take_piece(pos);
            let can_go = |&pos: &Pos| {
                let tile = generator.tile(pos);
                let is_corridor =
                    tile.room.is_none() && tile.ground == generator.region.built_of.floor;
                let is_vault_door = |near| {
                    generator.in_vaults.contains(near) && generator.tile(near).ground.is_crossable()
                };
                !is_corridor
                    && !generator.kept_clear.contains(pos)
                    && !pos.neighbors().any(is_vault_door)
            };
            if fresh.len() >= LEAST_ISLAND || !fresh.iter().all(can_go) {
                for pos in spans.span_to(pos) {
                    generator.paint(pos, bridge);
                    gaps.remove(pos);
                    fresh.push(pos);
                }
                continue;
            }
            fresh.iter().for_each(|&pos| _ = gaps.insert(pos));
            islets.append(&mut fresh);
        }
        spans.spread(gaps, pos, cost);
    }
    islets.retain(|&pos| gaps.contains(pos));
    islets
}

impl Spans {
    fn new(generator: &Generator, gaps: &BitGrid) -> Self {
        let (floor, wall) = (&generator.world.floor, generator.region.built_of.wall);
        let (mut apart, mut tiles_apart) = (BitGrid::default(), 0);
        for pos in floor.size().interior().tiles() {
            if floor.tiles[pos].ground != wall
                && !gaps.contains(pos)
                && !generator.in_vaults.contains(pos)
            {
                apart.insert(pos);
                tiles_apart += 1;
            }
        }
        let best = vec![(u16::MAX, Dir::North); Size::MAX.area()];
        Self { apart, tiles_apart, best, frontier: BinaryHeap::new() }
    }

    fn best(&self, pos: Pos) -> (u16, Dir) {
        self.best[Size::MAX.index(pos)]
    }

    /// Takes a tile out of the land that is apart, with all that can be walked to from it.
    fn take_piece(&mut self, first: Pos) -> Vec<Pos> {
        // The hero's start is not counted as land if the campaign's `exit` is the region's wall.
        let uncounted = usize::from(!self.apart.contains(first));
        self.apart.remove(first);
        let (mut piece, mut next) = (vec![first], 0);
        while let Some(&pos) = piece.get(next) {
            next += 1;
            for near in pos.neighbors() {
                if self.apart.contains(near) {
                    self.apart.remove(near);
                    piece.push(near);
                }
            }
        }
        self.tiles_apart -= piece.len() - uncounted;
        piece
    }

    /// Offers the spans that go on from a tile.
    fn spread(&mut self, gaps: &BitGrid, pos: Pos, cost: u16) {
        let (_, heading) = self.best(pos);
        self.best[Size::MAX.index(pos)].0 = cost;
        for dir in Dir::STRAIGHT {
            let (next, bend) = (pos.step(dir), if cost > 0 && dir != heading { BEND } else { 0 });
            let cost = cost.saturating_add(STEP + bend);
            if (gaps.contains(next) || self.apart.contains(next)) && cost < self.best(next).0 {
                self.best[Size::MAX.index(next)] = (cost, dir);
                self.frontier.push(Reverse((cost, next)));
            }
        }
    }

    /// The gaps that the cheapest span to a tile crosses.
    fn span_to(&self, end: Pos) -> Vec<Pos> {
        let back = |pos: &Pos| {
            let (dx, dy) = self.best(*pos).1.delta();
            Some(pos.offset(-dx, -dy)).filter(|&before| self.best(before).0 > 0)
        };
        std::iter::successors(back(&end), back).collect()
    }
}
