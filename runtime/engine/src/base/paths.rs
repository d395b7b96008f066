//! Searches over a floor that reuse their memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::ones;
use super::{BitGrid, Bounded, Dir, Pos, Size};

const TILES: usize = Size::MAX.area();

pub struct Pathfinder {
    reached: BitGrid,
    asked: Asked,
    /// For each reached tile, the step that entered it.
    entered: Vec<Dir>,
    queue: Bounded<u16, TILES>,
    frontier: BinaryHeap<Lead>,
    start: Pos,
}

/// A tile to try, by its estimated total cost and then the estimated rest. One number compares quickest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead(Reverse<u64>);

impl Lead {
    fn new(total: u16, rest: u16, tile: u16) -> Self {
        Self(Reverse(u64::from(total) << 32 | u64::from(rest) << 16 | u64::from(tile)))
    }

    fn parts(self) -> [u16; 3] {
        [32, 16, 0].map(|shift| (self.0.0 >> shift) as u16)
    }
}

/// The tiles that a search has asked about, so that it asks once.
struct Asked {
    /// The last search to ask about each tile, with a margin all round.
    stamps: Vec<u8>,
    search: u8,
}

impl Asked {
    const STRIDE: i32 = Size::MAX.width + 2;
    const TILES: usize = (Self::STRIDE * (Size::MAX.height + 2)) as usize;

    fn index(pos: Pos) -> usize {
        ((pos.y + 1) * Self::STRIDE + pos.x + 1) as usize
    }

    fn begin(&mut self, start: Pos) {
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.stamps.fill(0);
            1
        });
        self.stamps[Self::index(start)] = self.search;
    }

    /// Marks a tile's neighbours, and returns the steps to those that are new. Eight
    /// branches here would be guessed wrong at nearly every tile.
    fn claim_around(&mut self, pos: Pos) -> impl Iterator<Item = Dir> + use<> {
        let around =
            &mut self.stamps[Self::index(pos.offset(-1, -1))..][..=Self::index(Pos::new(1, 1))];
        let mut fresh = 0_u8;
        for (bit, dir) in Dir::ALL.into_iter().enumerate() {
            let stamp = &mut around[Self::index(Pos::new(0, 0).step(dir))];
            fresh |= u8::from(std::mem::replace(stamp, self.search) != self.search) << bit;
        }
        ones(fresh.into()).map(|bit| Dir::ALL[bit as usize])
    }
}

impl Default for Pathfinder {
    fn default() -> Self {
        Self {
            reached: BitGrid::default(),
            asked: Asked { stamps: vec![0; Asked::TILES], search: 0 },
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
        if goal(start) {
            self.begin(start);
            return Some(start);
        }
        self.flood_with(start, |pos| passable(pos).then(|| goal(pos)))
    }

    /// As `flood`, with one question of each tile but `start`: unless it is impassable, whether it is a goal.
    pub fn flood_with(
        &mut self,
        start: Pos,
        mut judge: impl FnMut(Pos) -> Option<bool>,
    ) -> Option<Pos> {
        self.begin(start);
        self.queue.clear();
        self.queue.push(Size::MAX.index(start) as u16);
        let mut next = 0;
        while let Some(&index) = self.queue.get(next) {
            next += 1;
            let pos = Size::MAX.pos(index.into());
            for dir in self.asked.claim_around(pos) {
                let ahead = pos.step(dir);
                if Size::MAX.contains(ahead)
                    && let Some(is_goal) = judge(ahead)
                {
                    let index = self.enter(pos, dir);
                    if is_goal {
                        return Some(ahead);
                    }
                    self.queue.push(index);
                }
            }
        }
        None
    }

    /// Looks for a cheap way to `goal` through at most `budget` tiles. `cost` is that of entering a tile,
    /// and is not asked of the goal.
    pub fn find_path(
        &mut self,
        start: Pos,
        goal: Pos,
        budget: usize,
        mut cost: impl FnMut(Pos) -> Option<u16>,
    ) -> bool {
        self.begin(start);
        self.frontier.clear();
        self.frontier.push(Lead::new(0, 0, Size::MAX.index(start) as u16));
        for _ in 0..budget {
            let Some([total, rest, index]) = self.frontier.pop().map(Lead::parts) else { break };
            let pos = Size::MAX.pos(index.into());
            if pos == goal {
                return true;
            }
            for dir in self.asked.claim_around(pos) {
                let next = pos.step(dir);
                if Size::MAX.contains(next)
                    && let Some(price) = if next == goal { Some(1) } else { cost(next) }
                {
                    let ahead = next.distance(goal) as u16;
                    let index = self.enter(pos, dir);
                    let total = (total - rest).saturating_add(price).saturating_add(ahead);
                    self.frontier.push(Lead::new(total, ahead, index));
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
        self.asked.begin(start);
        self.reached.clear();
        self.reached.insert(start);
    }

    fn enter(&mut self, from: Pos, dir: Dir) -> u16 {
        let index = Size::MAX.index(from.step(dir));
        self.reached.insert(from.step(dir));
        self.entered[index] = dir;
        index as u16
    }
}
