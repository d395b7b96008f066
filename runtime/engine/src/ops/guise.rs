//! Terrain that comes to life for a while.

use super::actors::Arrival;
use super::*;
use crate::base::Pos;
use crate::content::*;
use crate::query::Stream;
use crate::world::*;

/// Replaces a tile's terrain with bare floor and a monster, which leaves after so many turns.
pub fn animate(sim: &mut Sim, pos: Pos, kind: MonsterId, turns: i32) {
    let (guise, bare) =
        (sim.world.floor.tiles[pos].ground, sim.world.floor.info.region.built_of.floor);
    if terrain::paint(sim, pos, bare).is_none() {
        return;
    }
    let arrival = Arrival {
        flags: ActorFlags::FRESH,
        ..Arrival::new(kind, Templates::default(), Stream::Play)
    };
    let risen = movement::nearest_footing(sim, pos).and_then(|at| actors::place(sim, arrival, at));
    let Some(id) = risen else { return terrain::set_ground(&mut sim.world.floor, pos, guise) };
    let leaves = sim.world.turn.saturating_add_signed(turns);
    let actor = sim.world.actor_mut(id);
    (actor.guise, actor.leaves) = (Some(guise), Some(leaves));
    sight::look(&mut sim.world);
    sim.tell_of(id, Event::Appeared);
}

/// Puts the terrain of an animated monster that has just left back on the nearest bare floor of a room.
pub fn settle(sim: &mut Sim, id: ActorId) {
    let Actor { guise: Some(guise), pos, .. } = *sim.world.actor(id) else { return };
    let free = |world: &World, at: Pos| {
        let floor = &world.floor;
        let tile = &floor.tiles[at];
        tile.ground == floor.info.region.built_of.floor
            && (at == pos || tile.room.is_some())
            && at != floor.info.start
            && floor.is_open(at)
            && floor.objects_in(Place::Ground(at)).next().is_none()
    };
    if let Some(at) = movement::nearest(sim, pos, free) {
        terrain::paint(sim, at, guise);
    }
}
