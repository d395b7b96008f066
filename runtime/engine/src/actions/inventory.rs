//! Picking up, dropping, equipping and unequipping items.

use super::{Refusal, TURN, require};
use crate::ops::{Sim, gear, identification, items};
use crate::world::{ActorId, Event, HERO, Letter, Object, ObjectId, Place, World};

pub(super) fn carried_item(
    world: &World,
    id: ActorId,
    letter: Letter,
) -> Result<ObjectId, Refusal> {
    world.floor.item_by_letter(id, letter).ok_or(Refusal::NoSuchItem)
}

pub(super) fn validate_equip(
    world: &World,
    id: ActorId,
    letter: Letter,
) -> Result<ObjectId, Refusal> {
    let item = carried_item(world, id, letter)?;
    let object = world.object(item);
    require(object.kind.is_equipment(), Refusal::NotEquipment)?;
    require(!object.is_equipped(), Refusal::AlreadyEquipped)?;
    require(!gear::is_barred(world, id, object.kind), Refusal::Stuck)?;
    Ok(item)
}

pub(super) fn equip(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = validate_equip(&sim.world, id, letter)?;
    let kind = sim.world.object(item).kind;
    while let Some(worn) = gear::displaced(&sim.world, id, kind) {
        gear::set_equipped(sim, worn, false);
        if id == HERO && !sim.world.object(worn).kind.displaces(&kind) {
            sim.emit(Event::Unequipped(sim.item_view(worn)));
        }
    }
    gear::set_equipped(sim, item, true);
    if id == sim.world.player.progress.controlled {
        sim.emit(Event::Equipped(sim.item_view(item)));
        identification::identify(sim, item);
    }
    Ok(TURN)
}

pub(super) fn validate_removal(
    world: &World,
    id: ActorId,
    letter: Letter,
) -> Result<ObjectId, Refusal> {
    let item = carried_item(world, id, letter)?;
    require(!gear::is_stuck(world, item), Refusal::Stuck)?;
    Ok(item)
}

pub(super) fn validate_unequip(
    world: &World,
    id: ActorId,
    letter: Letter,
) -> Result<ObjectId, Refusal> {
    let item = validate_removal(world, id, letter)?;
    require(world.object(item).is_equipped(), Refusal::NotEquipped)?;
    Ok(item)
}

pub(super) fn unequip(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = validate_unequip(&sim.world, id, letter)?;
    gear::set_equipped(sim, item, false);
    if id == sim.world.player.progress.controlled {
        sim.emit(Event::Unequipped(sim.item_view(item)));
    }
    Ok(TURN)
}

pub(super) fn drop(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let item = validate_removal(&sim.world, id, letter)?;
    items::let_go(sim, id, item);
    Ok(TURN)
}

/// The item with this index among those underfoot, and where it would go if it were picked up.
pub(super) fn validate_pickup(
    world: &World,
    id: ActorId,
    index: u16,
) -> Result<(ObjectId, Place), Refusal> {
    let mut underfoot = world.floor.objects_in(Place::Ground(world.actor(id).pos));
    let (item, object) = underfoot.nth(index.into()).ok_or(Refusal::NothingHere)?;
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

pub(super) fn take(sim: &mut Sim, id: ActorId, index: u16) -> Result<i32, Refusal> {
    let (item, place) = validate_pickup(&sim.world, id, index)?;
    if id == sim.world.player.progress.controlled {
        sim.emit(Event::Took(crate::query::item_view(
            &sim.world,
            &Object { place, ..*sim.world.object(item) },
        )));
    }
    items::take(sim, id, item, place);
    Ok(if place == Place::Gone { 0 } else { TURN })
}
