//! Path searches over a floor. A [`Pathfinder`] keeps its buffers between searches, so none
//! allocates.
//!
//! `flood` is a breadth-first search for the nearest tile of some kind. `find_path` is a best-first
//! search toward one tile, ordered like A* by the cost so far plus the distance left. Unlike A*, it
//! keeps the first path that reaches each tile and never improves on it, so its paths are cheap but
//! not always the cheapest. In return it asks for the cost of each tile only once.
//!
//! Both record the step by which each tile was entered, and `steps_back` follows those steps from
//! the goal to the start. Neighbours are tried in the order of `Dir::ALL`, so ties always break the
//! same way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::set_bits;
use super::{BitGrid, BoundedVec, Dir, Pos, Size};

const TILES: usize = Size::MAX.area();

pub struct Pathfinder {
    reached: BitGrid,
    visited: Visited,
    /// For each reached tile, the step that entered it.
    entered: Vec<Dir>,
    queue: BoundedVec<u16, TILES>,
    frontier: BinaryHeap<Candidate>,
    start: Pos,
}

/// A tile to try next, ordered by its estimated total cost and then by the distance left. The three
/// are packed into one number, which is quick to compare.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(Reverse<u64>);

impl Candidate {
    fn new(total: u16, rest: u16, tile: u16) -> Self {
        Self(Reverse(u64::from(total) << 32 | u64::from(rest) << 16 | u64::from(tile)))
    }

    fn parts(self) -> [u16; 3] {
        [32, 16, 0].map(|shift| (self.0.0 >> shift) as u16)
    }
}

/// The tiles that the current search has already considered.
struct Visited {
    /// The number of the last search that considered each tile, so that a new search need not clear
    /// the array. A margin of one tile all round saves bounds checks.
    stamps: Vec<u8>,
    search: u8,
}

impl Visited {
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

    /// Marks a tile's neighbours as visited, and returns the directions of those that were not. It
    /// collects them as bits, because eight unpredictable branches for each tile are slow.
    #[inline]
    fn visit_neighbors(&mut self, pos: Pos) -> impl Iterator<Item = Dir> + use<> {
        let around =
            &mut self.stamps[Self::index(pos.offset(-1, -1))..][..=Self::index(Pos::new(1, 1))];
        let mut visit = |dir: Dir| {
            let stamp = &mut around[Self::index(Pos::new(0, 0).step(dir))];
            u64::from(std::mem::replace(stamp, self.search) != self.search) << dir as u8
        };
        let straight = visit(Dir::North) | visit(Dir::East) | visit(Dir::South) | visit(Dir::West);
        let diagonal = visit(Dir::NorthEast)
            | visit(Dir::SouthEast)
            | visit(Dir::SouthWest)
            | visit(Dir::NorthWest);
        set_bits(straight | diagonal).map(|bit| Dir::ALL[bit as usize])
    }
}

impl Default for Pathfinder {
    fn default() -> Self {
        Self {
            reached: BitGrid::default(),
            visited: Visited { stamps: vec![0; Visited::TILES], search: 0 },
            entered: vec![Dir::North; TILES],
            queue: BoundedVec::default(),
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

    /// Like `flood`, with one callback. `classify` returns `None` for an impassable tile, and
    /// otherwise whether the tile is a goal. It is not called on `start`.
    pub fn flood_with(
        &mut self,
        start: Pos,
        mut classify: impl FnMut(Pos) -> Option<bool>,
    ) -> Option<Pos> {
        self.begin(start);
        self.queue.clear();
        self.queue.push(Size::MAX.index(start) as u16);
        let mut next = 0;
        while let Some(&index) = self.queue.get(next) {
            next += 1;
            let pos = Size::MAX.pos(index.into());
            for dir in self.visited.visit_neighbors(pos) {
                let ahead = pos.step(dir);
                if Size::MAX.contains(ahead)
                    && let Some(is_goal) = classify(ahead)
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

    /// Looks for a cheap path to `goal`, expanding at most `budget` tiles, and returns whether it
    /// found one. `cost` gives the cost of entering a tile, and is not called on the goal.
    pub fn find_path(
        &mut self,
        start: Pos,
        goal: Pos,
        budget: usize,
        mut cost: impl FnMut(Pos) -> Option<u16>,
    ) -> bool {
        self.begin(start);
        self.frontier.clear();
        self.frontier.push(Candidate::new(0, 0, Size::MAX.index(start) as u16));
        for _ in 0..budget {
            let Some([total, rest, index]) = self.frontier.pop().map(Candidate::parts) else {
                break;
            };
            let pos = Size::MAX.pos(index.into());
            if pos == goal {
                return true;
            }
            for dir in self.visited.visit_neighbors(pos) {
                let next = pos.step(dir);
                if Size::MAX.contains(next)
                    && let Some(price) = if next == goal { Some(1) } else { cost(next) }
                {
                    let ahead = next.distance(goal) as u16;
                    let index = self.enter(pos, dir);
                    let total = (total - rest).saturating_add(price).saturating_add(ahead);
                    self.frontier.push(Candidate::new(total, ahead, index));
                }
            }
        }
        false
    }

    /// The tiles that the last search reached.
    pub fn reached(&self) -> &BitGrid {
        &self.reached
    }

    /// The steps of the last search's path to a tile that it reached, last step first.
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
        self.visited.begin(start);
        self.reached.clear();
        self.reached.insert(start);
    }

    #[inline]
    fn enter(&mut self, from: Pos, dir: Dir) -> u16 {
        let index = Size::MAX.index(from.step(dir));
        self.reached.insert(from.step(dir));
        self.entered[index] = dir;
        index as u16
    }
}
