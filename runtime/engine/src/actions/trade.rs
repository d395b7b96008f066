//! Buying and selling, which take no time.

use super::{Refusal, inventory, require};
use crate::content::VendorId;
use crate::ops::{Sim, identification, items};
use crate::query;
use crate::systems::shops;
use crate::world::{ActorId, Event, HERO, Letter, Object, ObjectId, Place, World};

pub(super) struct Deal {
    vendor: VendorId,
    item: ObjectId,
    price: i32,
    /// Where the item goes.
    place: Place,
}

fn vendor(world: &World, id: ActorId) -> Result<VendorId, Refusal> {
    world.floor.stall_at(world.actor(id).pos).filter(|_| id == HERO).ok_or(Refusal::NoVendor)
}

pub(super) fn validate_buy(world: &World, id: ActorId, index: u16) -> Result<Deal, Refusal> {
    let vendor = vendor(world, id)?;
    let mut stock = world.floor.objects_in(Place::Stock(world.actor(id).pos));
    let (item, object) = stock.nth(index.into()).ok_or(Refusal::NoSuchItem)?;
    let price = shops::buy_price(world, vendor, item);
    require(price <= shops::funds(world, vendor), Refusal::TooExpensive)?;
    Ok(Deal { vendor, item, price, place: inventory::room_for(world, id, object)? })
}

pub(super) fn buy(sim: &mut Sim, id: ActorId, index: u16) -> Result<i32, Refusal> {
    let Deal { vendor, item, price, place } = validate_buy(&sim.world, id, index)?;
    let bundle = split_bundle(&mut sim.world, item)?;
    shops::pay(sim, vendor, price);
    identification::identify_silently(&mut sim.world, bundle);
    let item_view = query::item_view(&sim.world, &Object { place, ..*sim.world.object(bundle) });
    sim.emit(Event::Bought { item: item_view, price });
    items::take(sim, id, bundle, place);
    Ok(0)
}

pub(super) fn validate_sell(world: &World, id: ActorId, letter: Letter) -> Result<Deal, Refusal> {
    let vendor = vendor(world, id)?;
    let item = inventory::validate_removal(world, id, letter)?;
    let price = shops::sell_price(world, vendor, item).ok_or(Refusal::Unwanted)?;
    Ok(Deal { vendor, item, price, place: Place::Stock(world.actor(id).pos) })
}

pub(super) fn sell(sim: &mut Sim, id: ActorId, letter: Letter) -> Result<i32, Refusal> {
    let Deal { vendor, item, price, place } = validate_sell(&sim.world, id, letter)?;
    let bundle = split_bundle(&mut sim.world, item)?;
    sim.emit(Event::Sold { item: sim.item_view(bundle), price });
    items::move_to(sim, bundle, place);
    shops::receive(sim, vendor, price);
    Ok(0)
}

fn split_bundle(world: &mut World, pile: ObjectId) -> Result<ObjectId, Refusal> {
    items::split(world, pile, shops::bundle_size(world.object(pile))).ok_or(Refusal::FloorFull)
}
