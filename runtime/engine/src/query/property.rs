//! Properties in formulas, such as `item.weight` and `other.tier`.

use super::{Eval, EventContext, Scope, Target, brightness};
use crate::content::{CoreStat, Expr, Id, Item, ItemKind, MonsterId, Property};
use crate::world::{Object, ObjectId, World};

impl Scope<'_> {
    pub(super) fn property(&self, eval: Eval, of: Target, property: Property) -> i32 {
        let world = eval.world;
        match of {
            _ if property == Property::Brightness => brightness(&world.floor, of.pos(world)),
            Target::Actor(id) => self.for_actor(id).own_property(eval, property),
            Target::Object(id) => self.item_property(eval, id, property),
            Target::Tile(_) => 0,
        }
    }

    fn own_property(&self, eval: Eval, property: Property) -> i32 {
        let world = eval.world;
        let actor = world.actor(self.me);
        let of_kind = |number: &dyn Fn(MonsterId) -> i32| actor.monster().map_or(0, number);
        let weight = |counts: fn(&Object) -> bool| {
            let counted = world.floor.pack(self.me).filter(|(_, held)| counts(held));
            counted
                .map(|(_, held)| held.kind.weight.saturating_mul(held.count))
                .fold(0, i32::saturating_add)
        };
        let dice = || self.nested().and_then(|inner| inner.blow_dice(world)).unwrap_or_default();
        match property {
            Property::Damage => self.blow(eval, 0),
            Property::Tier => of_kind(&|kind| kind.tier),
            Property::Horror => of_kind(&|kind| kind.horror),
            Property::Slain => of_kind(&|kind| world.player.headcount(kind).slain.into()),
            Property::Dice => dice().0,
            Property::Sides => dice().1,
            Property::Weight => self.weapon(world).map_or(0, |id| world.object(id).kind.weight),
            Property::Burden => weight(|_| true),
            Property::Worn => {
                weight(|held| held.is_equipped() && held.kind.kind == ItemKind::Armor)
            }
            Property::Wariness => actor.mind.wariness(),
            Property::Earshot => actor.mind.earshot.into(),
            Property::Stride => actor.stride.into(),
            Property::Cost
            | Property::Plus
            | Property::Tally
            | Property::Uses
            | Property::Temper
            | Property::Spares
            | Property::Brightness => 0,
        }
    }

    fn item_property(&self, eval: Eval, id: ObjectId, property: Property) -> i32 {
        let world = eval.world;
        let object = world.object(id);
        match property {
            Property::Damage => {
                object.kind.damage.as_ref().map_or(0, |damage| self.amount(eval, damage))
            }
            Property::Tier => object.monster.map_or(object.kind.tier.min, |kind| kind.tier),
            Property::Cost => object
                .spell
                .and_then(|spell| spell.get().action.cost.first())
                .map_or(0, |(_, cost)| self.amount(eval, cost)),
            Property::Dice => object.kind.dice().map_or(0, |(count, _)| count),
            Property::Sides => {
                object.kind.dice().map_or(0, |(_, sides)| sides + i32::from(object.temper))
            }
            Property::Weight => object.kind.weight,
            Property::Plus if self.by_sight => (object.plus - object.hidden_plus).into(),
            Property::Plus => object.plus.into(),
            Property::Tally => object.tally,
            Property::Uses => uses_left(world, object).unwrap_or(0),
            Property::Temper => object.temper.into(),
            Property::Spares => spares(world, id).count() as i32,
            Property::Horror
            | Property::Burden
            | Property::Worn
            | Property::Brightness
            | Property::Wariness
            | Property::Earshot
            | Property::Stride
            | Property::Slain => 0,
        }
    }
}

impl Item {
    /// The count and sides of the dice that it lists for damage, or else for protection.
    pub fn dice(&self) -> Option<(i32, i32)> {
        let protections =
            self.rule_set.mods.iter().filter_map(|modifier| modifier.protect.as_ref());
        let Expr::Dice(count, sides) = self.damage.iter().chain(protections).next()?.expr else {
            return None;
        };
        Some((count, sides))
    }
}

/// The other items of the same kind in the same pack.
pub fn spares(world: &World, id: ObjectId) -> impl Iterator<Item = ObjectId> {
    let object = world.object(id);
    let pack = object.owner().into_iter().flat_map(|owner| world.floor.pack(owner));
    pack.filter(move |&(other, held)| other != id && held.kind == object.kind)
        .map(|(other, _)| other)
}

/// How many uses an item has when it is full, in the hands of its owner.
fn all_uses(world: &World, object: &Object) -> Option<i32> {
    let listed = object.kind.uses?.min + i32::from(object.extra_uses);
    let context = EventContext { item: Some(object.kind), ..EventContext::default() };
    Some(object.owner().filter(|_| listed > 1).map_or(listed, |owner| {
        Scope { context, amount: listed, ..Scope::of(owner) }.core(world, CoreStat::Charges)
    }))
}

pub fn uses_left(world: &World, object: &Object) -> Option<i32> {
    Some(all_uses(world, object)?.saturating_sub(object.used).max(0))
}
