//! Searches over a floor that reuse their memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{BitGrid, Bounded, Dir, Pos, Size};

const TILES: usize = Size::MAX.area();

pub struct Pathfinder {
    reached: BitGrid,
    asked: Asked,
    /// For each reached tile, the step that entered it.
    entered: Vec<Dir>,
    queue: Bounded<u16, TILES>,
    /// Estimated total, estimated rest, and tile.
    frontier: BinaryHeap<Reverse<(u16, u16, u16)>>,
    start: Pos,
}

/// The tiles that a flood has asked about, so that it asks once.
struct Asked {
    /// The last flood to ask about each tile, with a margin all round.
    stamps: Vec<u8>,
    flood: u8,
}

impl Asked {
    const STRIDE: i32 = Size::MAX.width + 2;
    const TILES: usize = (Self::STRIDE * (Size::MAX.height + 2)) as usize;

    fn index(pos: Pos) -> usize {
        ((pos.y + 1) * Self::STRIDE + pos.x + 1) as usize
    }

    fn begin(&mut self, start: Pos) {
        self.flood = self.flood.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
        self.stamps[Self::index(start)] = self.flood;
    }

    /// Marks a tile's neighbours, and returns a bit for each of `Dir::ALL` that is new. Eight
    /// branches here would be guessed wrong at nearly every tile.
    fn claim_around(&mut self, pos: Pos) -> u8 {
        let around =
            &mut self.stamps[Self::index(pos.offset(-1, -1))..][..=Self::index(Pos::new(1, 1))];
        let mut fresh = 0;
        for (bit, dir) in Dir::ALL.into_iter().enumerate() {
            let stamp = &mut around[Self::index(Pos::new(0, 0).step(dir))];
            fresh |= u8::from(std::mem::replace(stamp, self.flood) != self.flood) << bit;
        }
        fresh
    }
}

impl Default for Pathfinder {
    fn default() -> Self {
        Self {
            reached: BitGrid::default(),
            asked: Asked { stamps: vec![0; Asked::TILES], flood: 0 },
            entered: vec![Dir::North; TILES],
            queue: Bounded::default(),
            frontier: BinaryHeap::with_capacity(TILES),
            start: Pos::default(),
        }
    }
}

impl Pathfinder {
    /// Spreads from `start` over the tiles that `passable` accepts, nearest first, and returns the first
    /// that is a `goal`.
    pub fn flood(
        &mut self,
        start: Pos,
        mut passable: impl FnMut(Pos) -> bool,
        mut goal: impl FnMut(Pos) -> bool,
    ) -> Option<Pos> {
        self.begin(start);
        self.asked.begin(start);
        self.queue.clear();
        self.queue.push(Size::MAX.index(start) as u16);
        let mut next = 0;
        while let Some(&index) = self.queue.get(next) {
            next += 1;
            let pos = Size::MAX.pos(index.into());
            if goal(pos) {
                return Some(pos);
            }
            let mut fresh = self.asked.claim_around(pos);
            while fresh != 0 {
                let dir = Dir::ALL[fresh.trailing_zeros() as usize];
                fresh &= fresh - 1;
                let ahead = pos.step(dir);
                if Size::MAX.contains(ahead) && passable(ahead) {
                    let index = self.enter(pos, dir);
                    self.queue.push(index);
                }
            }
        }
        None
    }

    /// Looks for a cheap way to `goal` through at most `budget` tiles. `cost` is that of entering a tile,
    /// and is not asked of the goal.
    pub fn seek(
        &mut self,
        start: Pos,
        goal: Pos,
        budget: usize,
        mut cost: impl FnMut(Pos) -> Option<u16>,
    ) -> bool {
        self.begin(start);
        self.frontier.clear();
        self.frontier.push(Reverse((0, 0, Size::MAX.index(start) as u16)));
        for _ in 0..budget {
            let Some(Reverse((total, rest, index))) = self.frontier.pop() else { break };
            let pos = Size::MAX.pos(index.into());
            if pos == goal {
                return true;
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if self.is_new(next)
                    && let Some(price) = if next == goal { Some(1) } else { cost(next) }
                {
                    let ahead = next.distance(goal) as u16;
                    let index = self.enter(pos, dir);
                    self.frontier.push(Reverse((
                        (total - rest).saturating_add(price).saturating_add(ahead),
                        ahead,
                        index,
                    )));
                }
            }
        }
        false
    }

    /// The tiles that the last search reached.
    pub fn reached(&self) -> &BitGrid {
        &self.reached
    }

    /// The steps of the last search's way to a tile that it reached, last step first.
    pub fn steps_back(&self, mut pos: Pos) -> impl Iterator<Item = Dir> + '_ {
        std::iter::from_fn(move || {
            (pos != self.start).then(|| {
                let dir = self.entered[Size::MAX.index(pos)];
                let (dx, dy) = dir.delta();
                pos = pos.offset(-dx, -dy);
                dir
            })
        })
    }

    fn begin(&mut self, start: Pos) {
        self.start = start;
        self.reached.clear();
        self.reached.insert(start);
    }

    fn is_new(&self, pos: Pos) -> bool {
        Size::MAX.contains(pos) && !self.reached.contains(pos)
    }

    fn enter(&mut self, from: Pos, dir: Dir) -> u16 {
        let index = Size::MAX.index(from.step(dir));
        self.reached.insert(from.step(dir));
        self.entered[index] = dir;
        index as u16
    }
}
