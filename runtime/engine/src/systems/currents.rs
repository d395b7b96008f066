//! Currents, which carry creatures and items one tile each turn.

use crate::base::{BitGrid, Pos};
use crate::content::Flag;
use crate::ops::{Sim, items, movement};
use crate::query::{self, Scope};
use crate::world::{ActorId, Event, HERO, Place, World};

pub fn pass_turn(sim: &mut Sim) {
    if !sim.world.campaign.drifts {
        return;
    }
    // A creature may have to wait for the one downstream of it, so this repeats until none can move.
    let (mut arrived, mut moving) = (BitGrid::default(), true);
    while std::mem::take(&mut moving) {
        for slot in 0..sim.world.floor.actors.slots() {
            let Some(id) = sim.world.floor.actors.handle(slot) else { continue };
            let from = sim.world.actor(id).pos;
            if let Some(to) = carried_to(&sim.world, id).filter(|_| !arrived.contains(from)) {
                let mut currents = sim.world.floor.tiles[from].layers();
                if let Some(current) = currents.find(|it| id == HERO && it.flows.is_some()) {
                    sim.emit(Event::Swept(current));
                }
                sim.world.actor_mut(id).mind.route.clear();
                movement::move_to(sim, id, to);
                moving |= arrived.insert(to);
            }
        }
    }
    for slot in 0..sim.world.floor.objects.slots() {
        let floor = &sim.world.floor;
        let Some(id) = floor.objects.handle(slot) else { continue };
        if let Place::Ground(pos) = floor.objects[id].place
            && let Some(to) = floor.tiles[pos].downstream().map(|dir| pos.step(dir))
            && !floor.is_obstacle(to)
        {
            items::move_to(sim, id, Place::Ground(to));
        }
    }
}

fn carried_to(world: &World, id: ActorId) -> Option<Pos> {
    let actor = world.actor(id);
    let tile = &world.floor.tiles[actor.pos];
    let to = actor.pos.step(tile.downstream()?);
    let is_held = |current| Scope::of(id).is_spared(world, current);
    let is_carried = actor.is_present()
        && world.floor.is_open(to)
        && !tile.layers().filter(|terrain| terrain.flows.is_some()).all(is_held)
        && !query::flag(world, id, Flag::Rooted);
    is_carried.then_some(to)
}
