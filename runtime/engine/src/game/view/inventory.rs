//! What the hero carries, stands on and is offered.

use arrayvec::ArrayVec;

use super::View;
use crate::content::{Aim, Amount, Crowd, Id, ItemId, Shape, VendorId};
use crate::query::{self, Scope};
use crate::systems::shops;
use crate::world::{HERO, Hand, ItemView, LETTERS, Letter, Object, Place, Purpose};

/// A weapon that is equipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeaponView {
    pub item: ItemView,
    pub kind: ItemId,
    /// Whether it is the one in hand, so that using it takes no time to swap.
    pub in_hand: bool,
    /// The ammunition in the pack, or for a thrown weapon its own count. The magazine is
    /// `item.loaded`.
    pub spare: Option<i32>,
}

/// An item for sale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShopItem {
    /// The index that `Command::Buy` takes.
    pub index: u16,
    pub item: ItemView,
    pub price: i32,
}

/// What a carried item keeps count of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemState {
    /// The turns until it regains a use, going by the plus that the hero knows of.
    pub recharging: Option<u32>,
    /// The turns until its `cooldown` is over.
    pub cooldown: u32,
    /// What is left of the `limit` on its use.
    pub left: Option<i32>,
    pub tally: i32,
}

impl<'a> View<'a> {
    /// The pack, in the order of its letters.
    pub fn pack(self) -> impl Iterator<Item = ItemView> + 'a {
        let mut held: ArrayVec<&Object, { LETTERS.len() }> =
            self.world.floor.pack(self.me()).map(|(_, held)| held).take(LETTERS.len()).collect();
        held.sort_unstable_by_key(|held| held.letter().map(|key| (key.is_ascii_uppercase(), key)));
        held.into_iter().map(move |held| query::item_view(self.world, held))
    }

    pub fn carried(self, letter: Letter) -> Option<ItemView> {
        self.item_by_letter(letter).map(|held| query::item_view(self.world, held))
    }

    /// The state of a carried item, once it is identified.
    pub fn item_state(self, letter: Letter) -> Option<ItemState> {
        let id = self.world.floor.item_by_letter(self.me(), letter)?;
        let object = self.world.object(id);
        let seen = query::item_view(self.world, object);
        let (kind, power) = (seen.kind?.get(), seen.plus.into());
        let scope = Scope {
            item: Some(id),
            serial: object.serial_for_use(),
            power,
            ..Scope::of(self.me())
        };
        let recharging = kind.recharges.as_ref().filter(|_| object.used > 0).map(|turns| {
            self.estimate(&scope, &turns.expr).saturating_sub(object.charging).max(1) as u32
        });
        let action = seen.spell.filter(|_| kind.casts).map(|spell| &spell.get().action);
        let action = action.or(kind.action);
        let left = action.and_then(|action| {
            let counter_id = scope.counter_id(action.key, Purpose::Limit);
            Some(query::remaining(self.world, counter_id, action.limit.as_ref()?))
        });
        let cooldown = action.map_or(0, |action| query::cooldown_left(self.world, &scope, action));
        Some(ItemState { recharging, cooldown, left, tally: object.tally })
    }

    /// What a formula in an item's modifiers comes to, with the item's plus and tally as far as the hero knows them.
    pub fn mean_for(self, item: &ItemView, amount: &Amount) -> i32 {
        let held = item.letter.and_then(|key| self.world.floor.item_by_letter(self.me(), key));
        let scope = Scope { item: held, power: item.plus.into(), ..Scope::of(HERO) };
        self.estimate(&scope, &amount.expr)
    }

    /// The equipped item that would come off for one of this kind to go on.
    pub fn displaced_by(self, kind: ItemId) -> Option<ItemView> {
        let id = crate::ops::gear::displaced(self.world, self.me(), kind)?;
        Some(query::item_view(self.world, self.world.object(id)))
    }

    pub fn weapon(self, hand: Hand) -> Option<WeaponView> {
        let actor = self.world.actor(self.me());
        let weapon = self.world.object(self.world.stat_cache(self.me()).weapon(hand)?);
        let carried = |ammo| {
            let piles = self.world.floor.pack(self.me()).filter(|(_, held)| held.kind == ammo);
            piles.map(|(_, held)| held.count).fold(0, i32::saturating_add)
        };
        Some(WeaponView {
            item: query::item_view(self.world, weapon),
            kind: weapon.kind,
            in_hand: actor.hand == hand,
            spare: weapon.kind.ammo.map(carried).or(weapon.kind.thrown.then_some(weapon.count)),
        })
    }

    /// How an attack with that hand is aimed, for `preview`. An empty hand reaches one tile.
    pub fn weapon_aim(self, hand: Hand) -> Aim {
        query::weapon_aim(self.world, &query::attack_scope(self.world, self.me(), hand))
    }

    /// The aim to offer for an unidentified item. It gives away only the range, and whether the
    /// target is a tile or an item.
    pub fn unidentified_aim(self, letter: Letter) -> Option<Aim> {
        let aim = self.item_by_letter(letter)?.kind.get().action?.aim?;
        let shape = if aim.shape == Shape::Carried { Shape::Carried } else { Shape::Bolt };
        Some(Aim {
            range: aim.range,
            radius: 0,
            grows: None,
            shape,
            jumps: 0,
            hits: Crowd::Others,
            at: None,
        })
    }

    /// The items underfoot, each with what `Command::PickUp` takes.
    pub fn underfoot(self) -> impl Iterator<Item = (u16, ItemView)> + 'a {
        let here = self.world.floor.objects_in(Place::Ground(self.pos()));
        (0..).zip(here.map(move |(_, object)| query::item_view(self.world, object)))
    }

    /// The vendor whose stall is underfoot.
    pub fn vendor(self) -> Option<VendorId> {
        self.world.floor.stall_at(self.pos())
    }

    /// What the vendor underfoot has for sale.
    pub fn shop_items(self) -> impl Iterator<Item = ShopItem> + 'a {
        let stock = self.world.floor.objects_in(Place::Stock(self.pos()));
        (0..).zip(stock).filter_map(move |(index, (id, object))| {
            let item = query::item_view(
                self.world,
                &Object { count: shops::bundle_size(object), ..*object },
            );
            Some(ShopItem { index, item, price: shops::buy_price(self.world, self.vendor()?, id) })
        })
    }

    /// What the vendor underfoot would pay for one bundle of a carried item.
    pub fn sell_price(self, letter: Letter) -> Option<i32> {
        shops::sell_price(
            self.world,
            self.vendor()?,
            self.world.floor.item_by_letter(self.me(), letter)?,
        )
    }

    pub fn funds(self, vendor: VendorId) -> i32 {
        shops::funds(self.world, vendor)
    }

    /// Whether the pack seems to have room for an item.
    pub fn has_room_for(self, item: &ItemView) -> bool {
        let joins = |held: ItemView| {
            (held.kind, held.templates, held.spell) == (item.kind, item.templates, item.spell)
        };
        self.world.floor.pack(self.me()).count() < self.campaign().pack as usize
            || item.kind.is_some_and(|kind| {
                kind.currency.is_some() || kind.stacks && self.pack().any(joins)
            })
    }

    fn item_by_letter(self, letter: Letter) -> Option<&'a Object> {
        self.world.floor.item_by_letter(self.me(), letter).map(|id| self.world.object(id))
    }
}
