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
        // Getting off a mark matters more than what lies on it.
        if !map.is_marked(view.pos())
            && let Some(take) = pickup.take(view).or_else(|| self.offer_costly_item(view))
        {
            return Ok(take);
        }
        self.visited.insert(view.pos());
        self.avoid_obstacles(view);
        let loot = self.loot(view);
        // Visible items are fetched before any more is explored.
        let in_sight = |pos| loot.contains(pos) && map.is_visible(pos);
        let fetching = self.router.goal().is_some_and(|goal| loot.contains(goal));
        if !fetching
            && loot.iter().any(in_sight)
            && self.router.plan(view, Hazards::Wary, in_sight).is_none()
        {
            loot.iter().filter(|&pos| in_sight(pos)).for_each(|pos| _ = self.visited.insert(pos));
        }
        let goal = |pos| loot.contains(pos) || map.is_unexplored(pos);
        self.walk(view, goal).map_err(|stop| match stop {
            Stop::NoWay | Stop::Blocked(_) => Stop::Explored,
            other => other,
        })
    }

    /// Takes a wanted item underfoot whatever it costs, so that the player is asked. Each tile is
    /// offered once.
    fn offer_costly_item(&mut self, view: View) -> Option<Command> {
        if std::mem::replace(&mut self.offered_depth, view.depth()) != view.depth() {
            self.offered.clear();
        }
        self.pickup.take_if(view, |_| true).filter(|_| self.offered.insert(view.pos()))
    }

    /// The tiles that hold something to fetch, and are safe to stand on.
    fn loot(&self, view: View) -> BitGrid {
        let (map, mut loot) = (view.map(), BitGrid::default());
        let is_left = |pos| !self.visited.contains(pos) && !self.router.avoided.contains(pos);
        for (pos, item) in map.items_where(is_left) {
            let is_declined = self.offered.contains(pos) && view.harm_of_taking(&item).is_some();
            if self.pickup.wants(view, &item) && !is_declined && Hazards::Wary.permits(view, pos) {
                loot.insert(pos);
            }
        }
        loot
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
        self.avoid_obstacles(view);
        match self.walk(view, |pos| pos == to) {
            Err(Stop::Blocked(_) | Stop::Hazard(_)) if view.pos().distance(to) == 1 => {
                Err(Stop::Arrived)
            }
            other => other,
        }
    }

    pub(super) fn approach_stairs(&mut self, view: View, way: Way) -> Result<Command, Stop> {
        let map = view.map();
        let exit = view.campaign().exit.filter(|_| way == Way::Up);
        let is_stairs = |pos| {
            map.ground(pos).is_some_and(|ground| ground.stairs == Some(way) || Some(ground) == exit)
        };
        self.avoid_obstacles(view);
        self.walk(view, is_stairs).map_err(|stop| match stop {
            Stop::NoWay if !map.size().bounds().tiles().any(is_stairs) => Stop::NoStairs(way),
            other => other,
        })
    }

    /// A step toward the nearest tile that is a `goal`. It takes a path with a risk on it only if
    /// there is no other, and the player is asked on reaching that risk.
    fn walk(&mut self, view: View, goal: impl Fn(Pos) -> bool) -> Result<Command, Stop> {
        if self.router.goal().is_some_and(&goal) {
            if let Some(dir) = self.router.step(view) {
                return Ok(Command::Move(dir));
            }
            self.replans += 1;
        }
        let mut ways = [Hazards::Wary, Hazards::Avoid].into_iter();
        let Some(end) = ways.find_map(|hazards| self.router.plan(view, hazards, &goal)) else {
            return Err(self.hindrance(view, &goal).unwrap_or(Stop::NoWay));
        };
        match self.router.step(view) {
            None if end == view.pos() => Err(Stop::Arrived),
            None if view.map().ground(end).is_none() => Err(Stop::TooDark),
            None => Err(self.obstacle_at(view, end).unwrap_or(Stop::Arrived)),
            Some(_) if self.replans > MAX_REPLANS => Err(Stop::NoHeadway),
            Some(dir) => Ok(Command::Move(dir)),
        }
    }

    /// The hazard, or else the creature, that is the only reason why no `goal` can be reached.
    fn hindrance(&mut self, view: View, goal: &impl Fn(Pos) -> bool) -> Option<Stop> {
        [true, false].into_iter().find_map(|creatures_block| {
            self.router.avoided =
                self.obstacles.tiles(|stop| creatures_block && matches!(stop, Stop::Blocked(_)));
            self.router.plan(view, Hazards::Cross, goal)?;
            self.router.path().find_map(|pos| self.obstacle_at(view, pos))
        })
    }

    fn obstacle_at(&self, view: View, pos: Pos) -> Option<Stop> {
        self.obstacles.at(pos).or_else(|| hazard_at(view, pos).map(Stop::Hazard))
    }
}

fn hazard_at(view: View, pos: Pos) -> Option<TerrainId> {
    if let Passage::Open { hazard, .. } = view.passage(pos)? { hazard } else { None }
}

pub(super) fn is_beside_hazard(view: View) -> bool {
    Dir::ALL.into_iter().any(|dir| {
        hazard_at(view, view.pos().step(dir)).is_some()
            || view.map().is_marked(view.pos().step(dir))
            || view.risk_of(Command::Move(dir)).is_some()
    })
}

/// Why the step in a direction is not safe.
pub(super) fn obstacle(view: View, dir: Dir) -> Stop {
    match hazard_at(view, view.pos().step(dir)) {
        Some(terrain) => Stop::Hazard(terrain),
        None => view.check(Command::Move(dir)).err().map_or(Stop::Halted, Stop::Refused),
    }
}
