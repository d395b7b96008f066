//! Exploring and travelling.

use super::{Assist, Hazards, Stop};
use crate::base::{BitGrid, Dir, Pos};
use crate::content::{TerrainId, Way};
use crate::game::view::Passage;
use crate::game::{Command, View};

/// A task gives up after its path has been blocked this often on one floor, as a spreading fire can
/// do.
const MAX_REPLANS: u32 = 20;

impl Assist {
    pub(super) fn explore(&mut self, view: View) -> Result<Command, Stop> {
        let (map, pickup) = (view.map(), self.pickup);
        if let Some(found) = self.interrupts.discovery(view, |item| pickup.wants(view, item)) {
            return Err(found);
        }
        if let Some(take) = pickup.take(view) {
            return Ok(take);
        }
        self.visited.insert(view.pos());
        let mut loot = BitGrid::default();
        for (pos, item) in map.items().filter(|&(pos, _)| !self.visited.contains(pos)) {
            let safe = view.passage(pos).is_some_and(|way| Hazards::Avoid.allows(way));
            if safe && pickup.wants(view, &item) {
                loot.insert(pos);
            }
        }
        // Visible items are fetched before any more is explored.
        let in_sight = |pos| loot.contains(pos) && map.is_visible(pos);
        let fetching = self.router.goal().is_some_and(|goal| loot.contains(goal));
        if !fetching && loot.iter().any(in_sight) {
            self.avoid_creatures(view);
            if self.router.plan(view, Hazards::Avoid, in_sight).is_none() {
                loot.iter()
                    .filter(|&pos| in_sight(pos))
                    .for_each(|pos| _ = self.visited.insert(pos));
            }
        }
        let goal = |pos| loot.contains(pos) || map.ground(pos).is_none();
        self.walk(view, goal).map_err(|stop| match stop {
            Stop::NoWay | Stop::Blocked(_) => Stop::Explored,
            other => other,
        })
    }

    pub(super) fn travel(&mut self, view: View, depth: i32, to: Pos) -> Result<Command, Stop> {
        if depth != view.depth() {
            let way = if depth > view.depth() { Way::Down } else { Way::Up };
            if !view.floors().any(|map| map.depth() == depth) {
                return Err(Stop::NoWay);
            }
            return match self.approach_stairs(view, way) {
                Err(Stop::Arrived) => {
                    self.router.forget();
                    self.replans = 0;
                    Ok(Command::Stairs(way))
                }
                other => other,
            };
        }
        view.map().ground(to).ok_or(Stop::NoWay)?;
        self.walk(view, |pos| pos == to)
    }

    pub(super) fn approach_stairs(&mut self, view: View, way: Way) -> Result<Command, Stop> {
        let map = view.map();
        let is_stairs = |pos| map.ground(pos).is_some_and(|ground| ground.stairs == Some(way));
        self.walk(view, is_stairs).map_err(|stop| match stop {
            Stop::NoWay if !map.size().bounds().tiles().any(is_stairs) => Stop::NoStairs(way),
            other => other,
        })
    }

    /// A step toward the nearest tile that is a `goal`.
    fn walk(&mut self, view: View, goal: impl Fn(Pos) -> bool) -> Result<Command, Stop> {
        self.avoid_creatures(view);
        if self.router.goal().is_some_and(&goal) {
            if let Some(dir) = self.router.step(view) {
                return Ok(Command::Move(dir));
            }
            self.replans += 1;
        }
        if self.router.plan(view, Hazards::Avoid, &goal).is_none() {
            return Err(self.hindrance(view, &goal).unwrap_or(Stop::NoWay));
        }
        match self.router.step(view) {
            None => Err(Stop::Arrived),
            Some(_) if self.replans > MAX_REPLANS => Err(Stop::Halted),
            Some(dir) => Ok(Command::Move(dir)),
        }
    }

    /// The hazard or the creature that is the only reason why no `goal` can be reached.
    fn hindrance(&mut self, view: View, goal: &impl Fn(Pos) -> bool) -> Option<Stop> {
        if self.router.plan(view, Hazards::Cross, goal).is_some() {
            return self.router.path().find_map(|pos| hazard_at(view, pos)).map(Stop::Hazard);
        }
        let occupied = std::mem::take(&mut self.router.avoided);
        self.router.plan(view, Hazards::Cross, goal)?;
        let first = self.router.path().find(|&pos| occupied.contains(pos))?;
        view.creature_at(first).map(|other| Stop::Blocked(other.who))
    }
}

fn hazard_at(view: View, pos: Pos) -> Option<TerrainId> {
    if let Passage::Open { hazard, .. } = view.passage(pos)? { hazard } else { None }
}

pub(super) fn is_beside_hazard(view: View) -> bool {
    view.pos().neighbors().any(|pos| hazard_at(view, pos).is_some())
}

/// Why the step in a direction is not safe.
pub(super) fn obstacle(view: View, dir: Dir) -> Stop {
    match hazard_at(view, view.pos().step(dir)) {
        Some(terrain) => Stop::Hazard(terrain),
        None => view.check(Command::Move(dir)).err().map_or(Stop::Halted, Stop::Refused),
    }
}
