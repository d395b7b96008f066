//! Hallucinated monsters. They approach the hero as real ones do, but their attacks always miss.

use super::steering;
use crate::ops::{Sim, actors};
use crate::query;
use crate::rules;
use crate::world::{ActorFlags, ActorId, ActorView, Event};

pub fn move_illusion(sim: &mut Sim, id: ActorId) {
    let world = &sim.world;
    let (actor, hero) = (world.actor(id), world.hero().pos);
    let pos = actor.pos;
    if actor.leaves.is_some_and(|when| when <= world.turn) || !world.floor.is_open(pos) {
        sim.emit_if_seen(id, Event::Vanished);
        actors::remove(sim, id);
        return rules::run_cascade(sim);
    }
    if actor.flags.contains(ActorFlags::FRESH) || sim.dice.rigging.idle_monsters {
        return;
    }
    if pos.distance(hero) == 1 {
        let attacker = query::actor_view(world, id);
        return sim.emit(Event::Missed { attacker, target: ActorView::You, ranged: false });
    }
    let free = pos.neighbors().filter(|&near| {
        world.floor.is_open(near)
            && steering::is_free(world, id, near)
            && world.floor.illusion_at(near).is_none()
    });
    if let Some(next) = free.chain([pos]).min_by_key(|near| near.squared_distance(hero)) {
        sim.world.actor_mut(id).pos = next;
    }
}
