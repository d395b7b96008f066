//! Picking up, putting down, putting on and taking off.

use super::{Refusal, TURN, require};
use crate::ops::*;
use crate::world::*;

pub(super) fn held(world: &World, id: ActorId, letter: Letter) -> Result<ObjectId, Refusal> {
    world.floor.lettered(id, letter).ok_or(Refusal::NoSuchItem)
}

pub(super) fn to_equip(world: &World, id: ActorId, letter: Letter) -> Result<ObjectId, Refusal> {
    let item = held(world, id, letter)?;
    let object = world.object(item);
    require(object.kind.is_equipment(), Refusal::NotEquipment)?;
    require(!object.is_equipped(), Refusal::AlreadyEquipped)?;
    require(
        !gear::clashing(world, id, object.kind).any(|worn| gear::is_stuck(world, worn)),
        Refusal::Stuck,
    )?;
    Ok(item)
}

pub(super) fn equip(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = to_equip(&sim.world, id, letter)?;
    let kind = sim.world.object(item).kind;
    while let Some(worn) = gear::displaced(&sim.world, id, kind) {
        gear::set_equipped(sim, worn, false);
        if id == HERO && !sim.world.object(worn).kind.displaces(&kind) {
            sim.tell(Event::Unequipped(sim.item_view(worn)));
        }
    }
    gear::set_equipped(sim, item, true);
    if id == sim.world.player.progress.controlled {
        sim.tell(Event::Equipped(sim.item_view(item)));
        knowledge::identify(sim, item);
    }
    Ok(TURN)
}

pub(super) fn to_part_with(
    world: &World,
    id: ActorId,
    letter: Letter,
) -> Result<ObjectId, Refusal> {
    let item = held(world, id, letter)?;
    require(!gear::is_stuck(world, item), Refusal::Stuck)?;
    Ok(item)
}

pub(super) fn to_unequip(world: &World, id: ActorId, letter: Letter) -> Result<ObjectId, Refusal> {
    let item = to_part_with(world, id, letter)?;
    require(world.object(item).is_equipped(), Refusal::NotEquipped)?;
    Ok(item)
}

pub(super) fn unequip(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = to_unequip(&sim.world, id, letter)?;
    gear::set_equipped(sim, item, false);
    if id == sim.world.player.progress.controlled {
        sim.tell(Event::Unequipped(sim.item_view(item)));
    }
    Ok(TURN)
}

pub(super) fn drop(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = to_part_with(&sim.world, id, letter)?;
    let (item_view, place) =
        (sim.item_view(item), items::resting_place(sim, sim.world.actor(id).pos));
    items::shift(sim, item, place);
    sim.tell_of(id, |who| Event::Dropped(who, item_view));
    Ok(TURN)
}

/// The item at this place among those underfoot, and where it would go.
pub(super) fn to_take(
    world: &World,
    id: ActorId,
    place: u16,
) -> Result<(ObjectId, Place), Refusal> {
    let mut underfoot = world.floor.objects_in(Place::Ground(world.actor(id).pos));
    let (item, object) = underfoot.nth(place.into()).ok_or(Refusal::NothingHere)?;
    require(!object.kind.fixed, Refusal::Fixed)?;
    Ok((item, room_for(world, id, object)?))
}

/// Money goes into the hero's meters, and anything else into the pack.
pub(super) fn room_for(world: &World, id: ActorId, object: &Object) -> Result<Place, Refusal> {
    if object.kind.currency.is_some() && id == HERO {
        return Ok(Place::Gone);
    }
    items::place_in_pack(world, id, object).ok_or(Refusal::PackFull)
}

pub(super) fn take(sim: &mut Sim, id: ActorId, place: u16) -> Result<i32, Refusal> {
    let (item, place) = to_take(&sim.world, id, place)?;
    if id == sim.world.player.progress.controlled {
        sim.tell(Event::Took(crate::query::item_view(
            &sim.world,
            &Object { place, ..*sim.world.object(item) },
        )));
    }
    items::take(sim, id, item, place);
    Ok(if place == Place::Gone { 0 } else { TURN })
}
