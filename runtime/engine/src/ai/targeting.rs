//! Which creature a monster attacks.

use crate::content::Flag;
use crate::query::{self, Scope};
use crate::world::{Actor, ActorFlags, ActorId, Alertness, HERO, Side, World};

/// The nearest visible foe, preferring one with the `lure` flag. The player's creature counts only
/// if the monster is `alert`.
pub(super) fn choose(world: &World, id: ActorId, alert: bool) -> Option<ActorId> {
    let (pos, side, controlled) =
        (world.actor(id).pos, query::side(world, id), world.player.progress.controlled);
    let is_candidate = |&(other, actor): &(ActorId, &Actor)| {
        (if other == controlled { alert } else { pos.distance(actor.pos) <= query::MONSTER_SIGHT })
    && other != id && side.opposes(query::side(world, other)) && actor.is_present()
    // Sleepers are left alone, so that an ally does not wake what the hero is sneaking past.
            && actor.mind.alertness != Alertness::Asleep
            && query::sees(world, id, other)
            && !is_at_truce(world, id, other)
    };
    let rank = |&(other, actor): &(ActorId, &Actor)| {
        (!query::flag(world, other, Flag::Lure), pos.distance(actor.pos))
    };
    let actors = &world.floor.actors;
    let nearest = if side == Side::Foe {
        // A foe checks only those who may be on another side. Checking everyone would make a turn
        // quadratic in the number of monsters.
        let non_foes =
            world.floor.cache.non_foes.iter().filter_map(|&slot| actors.handle(slot.into()));
        std::iter::once(HERO)
            .chain(non_foes)
            .map(|other| (other, &actors[other]))
            .filter(is_candidate)
            .min_by_key(rank)
    } else {
        actors.iter().filter(is_candidate).min_by_key(rank)
    };
    nearest.map(|(other, _)| other)
}

fn is_at_truce(world: &World, id: ActorId, other: ActorId) -> bool {
    !world.actor(id).flags.intersects(ActorFlags::HARMED_BY_HERO | ActorFlags::PROVOKED)
        && Scope::of(id).for_actor(other).flag(world, Flag::Truce)
}
