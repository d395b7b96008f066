//! What keeps an effect from taking away something that an ending needs.

use super::steps::{Initiator, StepRunner};
use crate::base::Pos;
use crate::content::{Id, Need, Role, Selector, Who};
use crate::ops::{Sim, movement};
use crate::world::{ActorId, Event, HERO, ObjectId, World};

impl StepRunner<'_> {
    /// Whether a monster is needed, and so is removed or changed only by itself. The hero is told.
    pub(super) fn must_spare(&self, sim: &mut Sim, id: ActorId) -> bool {
        let kind = sim.world.actor(id).true_kind();
        let is_own_doing =
            id == self.scope.me && matches!(self.initiator, Initiator::Choice | Initiator::Rule(_));
        let is_spared = kind.is_some_and(|kind| kind.needed) && !is_own_doing;
        if is_spared && self.scope.me == HERO {
            sim.emit_if_seen(id, Event::Unaffected);
        }
        is_spared
    }

    /// Whether an item is needed, and so is removed only by itself, or from the pack by the hero's own doing.
    pub(super) fn must_spare_item(&self, world: &World, id: ObjectId) -> bool {
        let object = world.object(id);
        let mut needs = world.campaign.index.endings.iter().flat_map(|ending| ending.get().needs);
        let is_given_up = object.owner() == Some(HERO)
            && self.scope.me == HERO
            && matches!(self.initiator, Initiator::Choice | Initiator::Rule(_));
        object.is_needed()
            && !is_given_up
            && self.scope.item != Some(id)
            && !needs.any(|need| *need == Need::Destroy(object.kind))
    }

    /// A hero who aims at a tile goes there, lock or no lock, and is let out at the end of the turn if
    /// nothing else has opened a way.
    pub(super) fn teleport_creature(&self, sim: &mut Sim, id: ActorId, by: &Selector, to: Pos) {
        let is_aimed = self.initiator == Initiator::Choice && by.who == Who::One(Role::Tile);
        if is_aimed && id == HERO && self.scope.me == HERO {
            movement::teleport_freely(sim, id, to);
            sim.world.floor.info.ways_changed = true;
        } else {
            movement::teleport(sim, id, to);
        }
    }
}
