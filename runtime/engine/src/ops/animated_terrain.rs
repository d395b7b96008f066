//! Terrain that turns into a monster for a while.

use super::actors::NewMonster;
use super::{Sim, actors, movement, sight, terrain};
use crate::base::Pos;
use crate::content::MonsterId;
use crate::query::Stream;
use crate::world::{Actor, ActorFlags, ActorId, Event, Place, Templates, World};

/// Replaces a tile's terrain with bare floor and a monster, which leaves after so many turns.
pub fn animate(sim: &mut Sim, pos: Pos, kind: MonsterId, turns: i32) {
    let (animated_terrain, bare) =
        (sim.world.floor.tiles[pos].ground, sim.world.floor.info.region.built_of.floor);
    if !super::crowding::make_room_for_resident(sim) || terrain::paint(sim, pos, bare).is_none() {
        return;
    }
    let new_monster = NewMonster {
        flags: ActorFlags::FRESH,
        ..NewMonster::new(kind, Templates::default(), Stream::Play)
    };
    let risen = movement::nearest_open(sim, pos).and_then(|at| actors::spawn(sim, new_monster, at));
    let Some(id) = risen else {
        return terrain::set_ground(&mut sim.world.floor, pos, animated_terrain);
    };
    let turn = sim.world.turn;
    let leaves = turn.saturating_add_signed(turns);
    let actor = sim.world.actor_mut(id);
    (actor.animated_terrain, actor.leaves) = (Some(animated_terrain), Some(leaves));
    actor.spawned = turn;
    sight::update_fov(&mut sim.world);
    sim.emit_if_seen(id, Event::Appeared);
}

/// Turns an animated monster that has just left back into its terrain, on the nearest bare floor of
/// a room.
pub fn revert(sim: &mut Sim, id: ActorId) {
    let Actor { animated_terrain: Some(animated_terrain), pos, .. } = *sim.world.actor(id) else {
        return;
    };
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
        terrain::paint(sim, at, animated_terrain);
    }
}
