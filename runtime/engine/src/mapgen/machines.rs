//! Connecting what has been put in a vault to its machine and its locks.

use super::vaults::Marker;
use crate::content::Cue;
use crate::ops::stat_cache;
use crate::world::{ActorId, Alertness, Object, ObjectId, Part, PartState, Side, World};

/// An item that is about to be put in a vault, as the key of its doors if it is one.
pub fn bound(world: &World, marker: &Marker, object: Object) -> Object {
    let room = &world.floor.rooms[usize::from(marker.room)];
    let is_key = room.vault.is_some_and(|vault| vault.keys.contains(&object.kind));
    Object { fits: room.lock.filter(|_| is_key), ..object }
}

/// Makes the parts of a marker, from the monsters and items that it has placed.
pub fn connect(world: &mut World, marker: &Marker, actors: &[ActorId], objects: &[ObjectId]) {
    let Some(meaning) = marker.meaning else { return };
    for &actor in actors {
        for id in Vec::from_iter(world.floor.pack(actor).map(|(id, _)| id)) {
            *world.object_mut(id) = bound(world, marker, *world.object(id));
        }
        if meaning.captive {
            let captive = world.actor_mut(actor);
            (captive.side, captive.mind.alertness) = (Side::Neutral, Alertness::Alert);
            stat_cache::rebuild(world, actor);
        }
    }
    let Marker { room, sign, pos, .. } = *marker;
    let part = Part { room, sign, pos, state: PartState::Ready, actor: None, object: None };
    let of_actors = actors.iter().map(|&actor| Part { actor: Some(actor), ..part });
    let parts: Vec<Part> = match meaning.when {
        None => of_actors.filter(|_| meaning.captive).collect(),
        // With nobody to wait for, the part is worked at once.
        Some(Cue::Die) if !actors.is_empty() => of_actors.collect(),
        Some(Cue::Step | Cue::Use | Cue::Die) => vec![part],
        Some(Cue::Take) => {
            objects.iter().for_each(|&id| world.object_mut(id).prize = true);
            objects.iter().map(|&id| Part { object: Some(id), ..part }).collect()
        }
    };
    parts.into_iter().for_each(|part| _ = world.floor.parts.push(part));
}
