//! Whom a monster goes for.

use crate::content::*;
use crate::query::{self, Scope};
use crate::world::*;

/// A lure if it sees one, or else the nearest foe. Unless `alert`, it has not noticed the player.
pub(super) fn choose(world: &World, id: ActorId, alert: bool) -> Option<ActorId> {
    let pos = world.actor(id).pos;
    let candidates = world.floor.present().filter(|&(other, actor)| {
        query::hostile(world, id, other)
            && (alert || other != world.player.progress.controlled)
            // Nobody's ally should wake what the hero is creeping past.
            && actor.mind.alertness != Alertness::Asleep
            && query::sees(world, id, other)
            && !is_at_truce(world, id, other)
    });
    let rank = |&(other, actor): &(ActorId, &Actor)| {
        (!query::flag(world, other, Flag::Lure), pos.distance(actor.pos))
    };
    candidates.min_by_key(rank).map(|(other, _)| other)
}

fn is_at_truce(world: &World, id: ActorId, other: ActorId) -> bool {
    !world.actor(id).notes.contains(Notes::HARMED_BY_HERO)
        && Scope::of(id).for_actor(other).flag(world, Flag::Truce)
}
