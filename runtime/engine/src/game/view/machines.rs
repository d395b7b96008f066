//! What the hero knows of the machines, locks and currents of a floor. Seeing a part is enough to tell
//! which of the known tiles it would change.

use super::MapView;
use crate::base::{Dir, Pos};
use crate::content::{AbilityId, Cue, Id, ItemId, TerrainId};
use crate::query;
use crate::world::{Part, Place};

/// A known plate, lever, prize, guardian or captive that has not been worked.
#[derive(Clone, Copy)]
pub struct Control {
    pub pos: Pos,
    pub work: Work,
    part: Part,
}

/// What works a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Stepping on its tile.
    Step,
    /// `Command::Interact` with this action, from its tile or beside it.
    Use(AbilityId),
    /// Picking up the item on its tile that is a `prize`.
    Take,
    /// Killing the creature on its tile, and any others of its sign.
    Kill,
    /// Stepping beside the captive on its tile.
    Free,
}

/// One thing that working a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The terrain that changes, if the hero has seen any of it.
    pub from: Option<TerrainId>,
    pub to: TerrainId,
}

/// What opens a known door or gate.
#[derive(Clone, Copy)]
pub enum Opener {
    Control(Control),
    /// A key. If the door has one of its `own`, no other of that kind fits.
    Key {
        item: ItemId,
        own: bool,
    },
    /// A control that the hero has not found.
    Unknown,
}

impl Control {
    /// Whether the two are the same sign of the same vault.
    pub fn is_with(self, other: Self) -> bool {
        (self.part.room, self.part.sign) == (other.part.room, other.part.sign)
    }
}

impl<'a> MapView<'a> {
    pub fn controls(self) -> impl Iterator<Item = Control> + 'a {
        self.floor.ready_parts().filter_map(move |part| self.control(part))
    }

    fn control(self, part: &Part) -> Option<Control> {
        let (meaning, pos) = (self.floor.meaning(part)?, self.floor.place_of(part));
        let ground = self.floor.tiles[pos].ground;
        let is_in_view = || {
            let is_there = |&id: &_| self.is_visible(pos) && self.floor.actors.get(id).is_some();
            part.actor.filter(is_there).is_some_and(|id| query::in_view(self.world, id))
        };
        let is_prize =
            |object: &crate::world::Object| object.prize && object.place == Place::Ground(pos);
        let (work, is_known) = match meaning.when {
            Some(Cue::Step) => (Work::Step, self.is_known_for_what_it_is(pos)),
            Some(Cue::Use) => {
                (Work::Use(*ground.get().actions.first()?), self.is_known_for_what_it_is(pos))
            }
            Some(Cue::Take) => (Work::Take, self.floor.remembered.iter().any(is_prize)),
            Some(Cue::Die) => (Work::Kill, is_in_view()),
            None => (Work::Free, is_in_view()),
        };
        is_known.then_some(Control { pos, work, part: *part })
    }

    fn is_known_for_what_it_is(self, pos: Pos) -> bool {
        self.ground(pos).is_some_and(|ground| ground == self.floor.tiles[pos].ground)
    }

    /// What working a control would do, besides changing its own tile.
    pub fn changes(self, control: Control) -> impl Iterator<Item = Change> + 'a {
        let (floor, part) = (self.floor, control.part);
        floor.changes_of(part).filter_map(move |(sign, to)| {
            let tiles = || floor.tiles_of_sign(part.room, sign).filter(|&pos| pos != part.pos);
            tiles().next()?;
            let known = tiles().find(|&pos| self.is_known_for_what_it_is(pos));
            let from = known.and_then(|pos| self.ground(pos));
            (from != Some(to)).then_some(Change { from, to })
        })
    }

    /// Whether working a control would open a gate that the hero has seen.
    pub fn opens_a_way(self, control: Control) -> bool {
        self.changes(control)
            .any(|Change { from, to }| to.is_way() && from.is_some_and(|it| !it.is_way()))
    }

    pub fn opener(self, pos: Pos) -> Option<Opener> {
        let ground = self.ground(pos).filter(|_| self.is_known_for_what_it_is(pos))?;
        let control = self.floor.openers(pos).find_map(|part| self.control(part));
        let key =
            || ground.key.map(|item| Opener::Key { item, own: self.floor.lock_at(pos).is_some() });
        // A gate that looks like any other wall gives nothing away.
        let is_evident = ground != self.region().built_of.wall;
        let unknown = || self.floor.openers(pos).next().map(|_| Opener::Unknown);
        control.map(Opener::Control).or_else(key).or_else(|| unknown().filter(|_| is_evident))
    }

    /// The way that a known current runs.
    pub fn downstream(self, pos: Pos) -> Option<Dir> {
        let mut layers = self.ground(pos).into_iter().chain(self.cover(pos));
        layers.find_map(|terrain| terrain.flows).and_then(|_| self.floor.tiles[pos].downstream())
    }
}
