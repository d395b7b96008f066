//! Making room on a crowded floor, so that what a rule brings always arrives.

use super::{Sim, actors};
use crate::query;
use crate::world::{
    Actor, ActorFlags, ActorId, HERO, MAX_RESIDENTS, MAX_SUMMONS, Object, Place, ROOMY_OBJECTS,
    Side, World,
};

/// Makes room for one more summon of a side, by sending away its oldest if it has all that it can keep. Returns false
/// if all of those have only just come, since replacing one would then change nothing.
pub fn make_room_for_summon(sim: &mut Sim, side: Side) -> bool {
    let (floor, turn) = (&sim.world.floor, sim.world.turn);
    let summons = || floor.present().filter(|(_, actor)| is_summon(actor) && actor.side == side);
    if summons().count() < MAX_SUMMONS {
        return true;
    }
    let older = summons()
        .filter(|&(id, actor)| !is_newcomer(actor, turn) && !query::is_needed(&sim.world, id));
    let oldest = older.min_by_key(|(_, actor)| actor.spawned).map(|(id, _)| id);
    send_away(sim, oldest)
}

/// Makes room for one more monster that is no summon. On a full floor the furthest foe leaves, unless it is unique.
pub fn make_room_for_resident(sim: &mut Sim) -> bool {
    let world = &sim.world;
    let residents = || world.floor.present().filter(|(_, actor)| !is_summon(actor));
    if residents().count() < MAX_RESIDENTS {
        return true;
    }
    let can_leave = |&(id, actor): &(ActorId, &Actor)| {
        id != HERO
            && !is_newcomer(actor, world.turn)
            && actor.true_kind().is_some_and(|kind| !kind.unique)
            && !query::is_needed(world, id)
    };
    let furthest = residents().filter(can_leave).max_by_key(|&(id, actor)| {
        (actor.side != Side::Hero, !query::in_view(world, id), actor.pos.distance(world.hero().pos))
    });
    let furthest = furthest.map(|(id, _)| id);
    send_away(sim, furthest)
}

/// A floor has at most as many illusions as one side has summons.
pub fn has_room_for_illusion(world: &World) -> bool {
    let illusions =
        world.floor.actors.iter().filter(|(_, actor)| actor.flags.contains(ActorFlags::ILLUSORY));
    illusions.count() < MAX_SUMMONS
}

fn is_summon(actor: &Actor) -> bool {
    actor.flags.contains(ActorFlags::SUMMONED)
}

fn is_newcomer(actor: &Actor, turn: u32) -> bool {
    actor.flags.contains(ActorFlags::FRESH) && actor.spawned == turn
}

fn send_away(sim: &mut Sim, id: Option<ActorId>) -> bool {
    id.map(|id| actors::banish(sim, id)).is_some()
}

/// Takes loose items off a floor that has too many: corpses, then whatever is out of sight, then the rest. Nothing is
/// taken that could not be found again.
pub fn clear_clutter(world: &mut World) {
    if world.floor.objects.slots() <= ROOMY_OBJECTS {
        return;
    }
    let index = &world.campaign.index;
    let is_key =
        |object: &Object| index.terrain.iter().any(|terrain| terrain.key == Some(object.kind));
    let (objects, visible) = (&mut world.floor.objects, &world.floor.cache.visible);
    let mut excess = objects.iter().count().saturating_sub(ROOMY_OBJECTS);
    let mut filled = crate::base::BitGrid::default();
    for (_, object) in objects.iter() {
        if let Place::Inside(pos) = object.place {
            filled.insert(pos);
        }
    }
    for pass in 0..3 {
        objects.retain(|object| {
            let Place::Ground(pos) = object.place else { return true };
            let rank =
                if object.monster.is_some() { 0 } else { 1 + i32::from(visible.contains(pos)) };
            let is_kept = object.kind.unique
                || is_key(object)
                || object.is_needed()
                || object.kind.container && filled.contains(pos);
            let goes = excess > 0 && rank == pass && !is_kept;
            excess -= usize::from(goes);
            !goes
        });
    }
}
