//! Monsters that pass for something else.

use super::Sim;
use crate::content::{Id, Likeness};
use crate::query::{self, Scope};
use crate::world::{ActorFlags, ActorId, Event, Floor, Object, Place, World};

/// Ends a monster's disguise and its lying in wait, if it has either.
pub fn unmask(sim: &mut Sim, id: ActorId) {
    let has_tactics = sim.world.stat_cache(id).has_tactics;
    let actor = sim.world.actor_mut(id);
    if has_tactics {
        actor.flags.insert(ActorFlags::SPRUNG);
    }
    let (Some(disguise), pos) = (actor.disguise(), actor.pos) else { return };
    // The hero has yet to see it as what it is.
    actor.flags.remove(ActorFlags::DISGUISED | ActorFlags::SEEN | ActorFlags::IN_VIEW);
    if sim.world.floor.cache.visible.contains(pos) {
        sim.world.floor.tiles.remember(pos);
    }
    if query::in_view(&sim.world, id) {
        let roles = query::message_roles(&sim.world, &Scope::of(id));
        sim.emit(Event::Unmasked { disguise, roles });
    }
}

/// Has the hero remember the posing monsters in view as the items and terrain that they pass for. Call it after
/// the true items in view have been remembered.
pub fn remember_posers(floor: &mut Floor) {
    let Floor { actors, tiles, remembered, cache, .. } = floor;
    for (_, actor) in actors.iter() {
        let Some(disguise) =
            actor.disguise().filter(|_| actor.is_present() && cache.visible.contains(actor.pos))
        else {
            continue;
        };
        match disguise.likeness {
            Likeness::Item(kind) => {
                _ = remembered.push(Object {
                    place: Place::Ground(actor.pos),
                    ..Object::new(kind, kind.bundle)
                })
            }
            Likeness::Terrain(terrain) => tiles[actor.pos].remembered = Some(terrain),
            Likeness::Monster(_) => {}
        }
    }
}

/// Has the hero remember the monsters in view that pose as terrain, after the true ground has been seen afresh.
pub fn remember_posing_terrain(Floor { actors, tiles, cache, .. }: &mut Floor) {
    for (_, actor) in actors.iter().filter(|(_, actor)| actor.is_present()) {
        if let Some(Likeness::Terrain(terrain)) = actor.disguise().map(|it| it.likeness)
            && cache.visible.contains(actor.pos)
        {
            tiles[actor.pos].remembered = Some(terrain);
        }
    }
}

/// A copy of the world in which a monster that passes for another really is that other, with its average health.
pub fn made_true(world: &World, id: ActorId) -> Option<World> {
    let Likeness::Monster(kind) = world.actor(id).disguise()?.likeness else { return None };
    let health = Scope::of(id).amount(world.mean(), &kind.get().hp);
    let mut copy = world.clone();
    let actor = copy.actor_mut(id);
    actor.flags.remove(ActorFlags::DISGUISED);
    actor.phase = 0;
    super::actors::change_body(&mut copy, id, kind, Some(health), None);
    Some(copy)
}
