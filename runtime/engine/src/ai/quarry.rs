//! Whom a monster goes for.

use crate::content::*;
use crate::query::{self, Scope};
use crate::world::*;

/// A lure if it sees one, or else the nearest foe. Unless `alert`, it has not noticed the player.
pub(super) fn choose(world: &World, id: ActorId, alert: bool) -> Option<ActorId> {
    let (pos, side, eyes) =
        (world.actor(id).pos, query::side(world, id), world.player.progress.controlled);
    let is_prey = |&(other, actor): &(ActorId, &Actor)| {
        (if other == eyes { alert } else { pos.distance(actor.pos) <= query::MONSTER_SIGHT })
    && other != id && side.opposes(query::side(world, other)) && actor.is_present()
    // Nobody's ally should wake what the hero is creeping past.
            && actor.mind.alertness != Alertness::Asleep
            && query::sees(world, id, other)
            && !is_at_truce(world, id, other)
    };
    let rank = |&(other, actor): &(ActorId, &Actor)| {
        (!query::flag(world, other, Flag::Lure), pos.distance(actor.pos))
    };
    let actors = &world.floor.actors;
    let nearest = if side == Side::Foe {
        // A floor of foes would otherwise cost the square of their number.
        let dissenters =
            world.floor.cache.dissenters.iter().filter_map(|&slot| actors.handle(slot.into()));
        std::iter::once(HERO)
            .chain(dissenters)
            .map(|other| (other, &actors[other]))
            .filter(is_prey)
            .min_by_key(rank)
    } else {
        actors.iter().filter(is_prey).min_by_key(rank)
    };
    nearest.map(|(other, _)| other)
}

fn is_at_truce(world: &World, id: ActorId, other: ActorId) -> bool {
    !world.actor(id).flags.contains(ActorFlags::HARMED_BY_HERO)
        && Scope::of(id).for_actor(other).flag(world, Flag::Truce)
}
