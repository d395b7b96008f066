//! The tiles that are a few steps from the hero, for dodging, hiding and running.

use eldritch_engine::assist::Hazards;
use eldritch_engine::base::fov::{self, FieldOfView};
use eldritch_engine::base::{BitGrid, Dir, Pos};
use eldritch_engine::game::Command;
use eldritch_engine::game::view::Passage;

use crate::allowed;
use crate::danger::is_dangerous;
use crate::view::View;

/// A tile that the hero can walk to.
#[derive(Clone, Copy)]
pub struct Spot {
    pub pos: Pos,
    /// The actions that it takes to get there.
    pub steps: i32,
    first: Dir,
}

impl Spot {
    /// The first step of the way there, if the hero can take it.
    pub fn step(&self, view: View) -> Option<Command> {
        allowed(view, Command::Move(self.first))
    }
}

/// The tiles within some steps, by ways that pass no creature and only what `accepts` does.
pub fn spots(view: View, most_steps: i32, accepts: impl Fn(Pos, Passage) -> bool) -> Vec<Spot> {
    let (mut seen, mut found, mut done) = (BitGrid::default(), Vec::<Spot>::new(), 0);
    for pos in view.creatures().map(|other| other.pos).chain([view.pos()]) {
        seen.insert(pos);
    }
    let mut from: Option<Spot> = None;
    loop {
        for dir in Dir::ALL {
            let pos = from.map_or(view.pos(), |from| from.pos).step(dir);
            let Some(passage) = view.passage(pos).filter(|_| !seen.contains(pos)) else { continue };
            let steps =
                from.map_or(0, |from| from.steps) + 1 + i32::from(passage == Passage::Closed);
            if steps <= most_steps && seen.insert(pos) && accepts(pos, passage) {
                found.push(Spot { pos, steps, first: from.map_or(dir, |from| from.first) });
            }
        }
        let Some(&next) = found.get(done) else { return found };
        (from, done) = (Some(next), done + 1);
    }
}

/// As `spots`, by ways that hold no hazard or danger.
pub fn safe_spots(view: View, most_steps: i32, accepts: impl Fn(Pos) -> bool) -> Vec<Spot> {
    spots(view, most_steps, |pos, passage| {
        Hazards::Avoid.allows(passage) && !is_dangerous(view, pos) && accepts(pos)
    })
}

/// The nearest tile within some steps that cannot be seen from another.
pub fn hiding_place(view: View, watcher: Pos, most_steps: i32) -> Option<Spot> {
    let (map, mut watched) = (view.map(), BitGrid::default());
    let is_opaque = |pos| {
        !map.size().contains(pos)
            || map.ground(pos).into_iter().chain(map.covers(pos)).any(|terrain| terrain.opaque)
    };
    let sight = FieldOfView::cast_by_tile(watcher, fov::REACH, is_opaque);
    for pos in sight.tiles().filter(|&pos| map.size().contains(pos)) {
        watched.insert(pos);
    }
    let hidden = safe_spots(view, most_steps, |_| true).into_iter();
    hidden.filter(|spot| !watched.contains(spot.pos)).min_by_key(|spot| spot.steps)
}

/// Whether foes can come at a tile from few sides, as in a corridor or a doorway.
pub fn is_narrow(view: View, pos: Pos) -> bool {
    open_sides(view, pos) <= 4
}

pub fn open_sides(view: View, pos: Pos) -> usize {
    pos.neighbors().filter(|&next| view.map().is_crossable(next) != Some(false)).count()
}

/// Whether the hero could be put down on a tile in view and come to no harm.
pub fn is_safe_landing(view: View, pos: Pos) -> bool {
    matches!(view.passage(pos), Some(Passage::Open { hazard: None, .. }))
        && view.map().is_visible(pos)
        && pos != view.pos()
        && !is_dangerous(view, pos)
        && view.creature_at(pos).is_none()
}
