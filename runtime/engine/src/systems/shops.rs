//! Prices, and paying them. Items are traded one bundle at a time.

use crate::content::{Amount, Currency, Id, VendorId};
use crate::ops::{Sim, meters};
use crate::query::{self, EventContext, Scope};
use crate::world::{HERO, Object, ObjectId, World};

/// How many of a pile are traded at once.
pub fn bundle_size(object: &Object) -> i32 {
    object.count.min(object.kind.bundle)
}

/// The price of one bundle by a vendor's formula. Templates that the hero does not know of are left
/// out, so that a price gives nothing away.
fn price_by(world: &World, id: ObjectId, formula: &Amount) -> i32 {
    let (object, scope) = (world.object(id), Scope { item: Some(id), ..Scope::of(HERO) });
    let each = scope.amount(world.mean(), &object.kind.get().price);
    let listed = query::worth(
        each.saturating_mul(bundle_size(object)),
        query::item_view(world, object).templates,
    );
    scope.with_amount(listed).amount(world.mean(), formula).max(0)
}

/// What the hero pays for one bundle of a vendor's stock.
pub fn buy_price(world: &World, vendor: VendorId, id: ObjectId) -> i32 {
    price_by(world, id, &vendor.get().sells_at)
}

/// What the hero is paid for one bundle, if the vendor wants it. Unidentified items are not wanted,
/// because an offer would give away what they are.
pub fn sell_price(world: &World, vendor: VendorId, id: ObjectId) -> Option<i32> {
    let known = query::is_identified(world, world.object(id));
    Some(price_by(world, id, &vendor.get().buys_at)).filter(|&price| known && price > 0)
}

/// What all of the hero's money is worth to a vendor.
pub fn funds(world: &World, vendor: VendorId) -> i32 {
    let worth = |tender: &Currency| {
        world.hero().meters.get(tender.meter).max(0).saturating_mul(tender.worth)
    };
    vendor.accepts.iter().map(worth).fold(0, i32::saturating_add)
}

/// Pays a price. Vendors give no change, so a coin worth more than what is still owed is used only
/// as a last resort.
pub fn pay(sim: &mut Sim, vendor: VendorId, mut owed: i32) {
    for overpay in [false, true] {
        for &Currency { meter, worth } in vendor.get().accepts {
            let wanted = if overpay { owed.saturating_add(worth - 1) } else { owed } / worth;
            let coins = wanted.min(sim.world.hero().meters.get(meter)).max(0);
            meters::adjust(sim, HERO, meter, -coins, EventContext::default());
            owed = owed.saturating_sub(coins.saturating_mul(worth)).max(0);
        }
    }
}

pub fn receive(sim: &mut Sim, vendor: VendorId, price: i32) {
    if let Some(tender) = vendor.get().accepts.last() {
        meters::adjust(sim, HERO, tender.meter, price / tender.worth, EventContext::default());
    }
}
