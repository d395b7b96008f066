//! Equipping items, and cursed items that cannot be taken off.

use super::{Sim, stat_cache};
use crate::content::{Flag, ItemId, TemplateId};
use crate::query::{self, Scope};
use crate::world::{ActorId, Event, Object, ObjectId, Place, World};

/// The equipped items that are in the way of another. Of those in a full slot that holds several, any one will do.
fn clashing(world: &World, owner: ActorId, kind: ItemId) -> impl Iterator<Item = ObjectId> {
    let worn = move || world.floor.pack(owner).filter(|(_, held)| held.is_equipped());
    let room = kind.slot.map_or(1, |slot| slot.count as usize);
    let has_room = worn().filter(|(_, held)| held.kind.displaces(&kind)).count() < room;
    let clashes = move |held: &Object| {
        held.kind.clashes_with(&kind) && !(has_room && held.kind.displaces(&kind))
    };
    worn().filter(move |(_, held)| clashes(held)).map(|(id, _)| id)
}

/// Whether something that will not come off keeps an item from being equipped.
pub fn is_barred(world: &World, owner: ActorId, kind: ItemId) -> bool {
    let in_the_way = |same_slot| {
        clashing(world, owner, kind)
            .filter(move |&id| world.object(id).kind.displaces(&kind) == same_slot)
    };
    in_the_way(false).any(|id| is_stuck(world, id))
        || in_the_way(true).next().is_some() && in_the_way(true).all(|id| is_stuck(world, id))
}

/// The first equipped item that must come off for another to go on. One in the same slot comes
/// before one that only `blocks` it.
pub fn displaced(world: &World, owner: ActorId, kind: ItemId) -> Option<ObjectId> {
    clashing(world, owner, kind)
        .min_by_key(|&id| (!world.object(id).kind.displaces(&kind), is_stuck(world, id)))
}

/// Whether an equipped item refuses to come off.
pub fn is_stuck(world: &World, id: ObjectId) -> bool {
    let object = world.object(id);
    let Some(owner) = object.owner().filter(|_| object.is_equipped()) else { return false };
    query::ActiveRuleSet::of_gear(world, id).flat_map(query::ActiveRuleSet::parts).any(|part| {
        let mut sticky =
            part.rule_set.mods.iter().filter(|change| change.flag.contains(Flag::Stuck.into()));
        sticky.any(|change| part.scope(&Scope::of(owner)).allows(world.mean(), change.condition))
    })
}

/// Removes from an item the templates that `picks` accepts.
pub fn remove_templates(sim: &mut Sim, id: ObjectId, picks: impl Fn(TemplateId) -> bool) {
    let before = sim.item_view(id);
    let object = sim.world.object_mut(id);
    object.templates = object.templates.map(|held| held.filter(|&template| !picks(template)));
    if let Some(owner) = object.owner() {
        stat_cache::refresh(sim, owner);
    }
    let removed = || before.templates.into_iter().flatten().filter(|&template| picks(template));
    if before.letter.is_some() && removed().next().is_some() {
        let was_curse =
            removed().any(|template| template.rule_set.flags.contains(Flag::Stuck.into()));
        sim.emit(if was_curse {
            Event::CurseLifted(before)
        } else {
            Event::ItemChanged(sim.item_view(id))
        });
    }
}

/// Puts an item on or takes it off. Putting it on triggers its `start` rules.
pub fn set_equipped(sim: &mut Sim, id: ObjectId, on: bool) {
    set_equipped_silently(sim, id, on);
    if let Some(owner) = sim.world.object(id).owner().filter(|_| on) {
        stat_cache::start_gear(sim, owner, id);
    }
}

/// Like `set_equipped`, but it triggers no rule.
pub fn set_equipped_silently(sim: &mut Sim, id: ObjectId, on: bool) {
    let Place::Pack { owner, equipped, .. } = &mut sim.world.object_mut(id).place else { return };
    *equipped = on;
    let owner = *owner;
    if let Some(hand) = sim.world.object(id).kind.hand().filter(|_| on) {
        sim.world.actor_mut(owner).hand = hand;
    }
    stat_cache::refresh(sim, owner);
}
