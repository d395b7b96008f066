//! Buying and selling, which take no time.

use super::{Refusal, handle, require};
use crate::content::VendorId;
use crate::ops::*;
use crate::query;
use crate::systems::shops;
use crate::world::*;

pub(super) struct Deal {
    vendor: VendorId,
    item: ObjectId,
    price: i32,
    /// Where the goods go.
    place: Place,
}

fn vendor(world: &World, id: ActorId) -> Result<VendorId, Refusal> {
    world.floor.stall_at(world.actor(id).pos).filter(|_| id == HERO).ok_or(Refusal::NoVendor)
}

pub(super) fn to_buy(world: &World, id: ActorId, place: u16) -> Result<Deal, Refusal> {
    let vendor = vendor(world, id)?;
    let mut stock = world.floor.objects_in(Place::Stock(world.actor(id).pos));
    let (item, object) = stock.nth(place.into()).ok_or(Refusal::NoSuchItem)?;
    let price = shops::asking(world, vendor, item);
    require(price <= shops::funds(world, vendor), Refusal::TooExpensive)?;
    Ok(Deal { vendor, item, price, place: handle::room_for(world, id, object)? })
}

pub(super) fn buy(sim: &mut Sim, id: ActorId, place: u16) -> Result<i32, Refusal> {
    let Deal { vendor, item, price, place } = to_buy(&sim.world, id, place)?;
    let lot = split_lot(&mut sim.world, item)?;
    shops::pay(sim, vendor, price);
    knowledge::learn_about(&mut sim.world, lot);
    let item_view = query::item_view(&sim.world, &Object { place, ..*sim.world.object(lot) });
    sim.tell(Event::Bought { item: item_view, price });
    items::take(sim, id, lot, place);
    Ok(0)
}

pub(super) fn to_sell(world: &World, id: ActorId, letter: Letter) -> Result<Deal, Refusal> {
    let vendor = vendor(world, id)?;
    let item = handle::to_part_with(world, id, letter)?;
    let price = shops::offer(world, vendor, item).ok_or(Refusal::Unwanted)?;
    Ok(Deal { vendor, item, price, place: Place::Stock(world.actor(id).pos) })
}

pub(super) fn sell(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let Deal { vendor, item, price, place } = to_sell(&sim.world, id, letter)?;
    let lot = split_lot(&mut sim.world, item)?;
    sim.tell(Event::Sold { item: sim.item_view(lot), price });
    items::shift(sim, lot, place);
    shops::receive(sim, vendor, price);
    Ok(0)
}

fn split_lot(world: &mut World, pile: ObjectId) -> Result<ObjectId, Refusal> {
    items::split(world, pile, shops::lot(world.object(pile))).ok_or(Refusal::FloorFull)
}
