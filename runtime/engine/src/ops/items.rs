//! Items being made, carried and used up.

use super::{Sim, TriggerEvent, gear, meters, movement, stat_cache, ways};
use crate::base::Pos;
use crate::content::{Id, ItemId, Mark, State, Trigger};
use crate::query::{self, EventContext, EventFlags, Scope};
use crate::world::{
    ActorId, ActorView, Event, Floor, HERO, ItemView, LETTERS, Object, ObjectId, Place, World,
};

/// Puts a new item in a place, on the pile that it stacks with if there is one.
pub fn insert(floor: &mut Floor, object: Object) -> Option<ObjectId> {
    floor.cache.note_item(&object);
    let pile = floor
        .objects_in(object.place)
        .find(|(_, pile)| pile.stacks_with(&object))
        .map(|(id, _)| id);
    match pile {
        Some(id) => floor.objects[id].count = floor.objects[id].count.saturating_add(object.count),
        None => return floor.objects.insert(object),
    }
    pile
}

/// The place where an item lands when it is dropped on a tile: the nearest tile that is no
/// obstacle.
pub fn resting_place(sim: &mut Sim, near: Pos) -> Place {
    Place::Ground(
        movement::nearest(sim, near, |world, pos| !world.floor.tiles[pos].is_obstacle())
            .unwrap_or(near),
    )
}

/// The place in a creature's pack that an item would take: its pile's, or a free letter's.
pub fn place_in_pack(world: &World, owner: ActorId, object: &Object) -> Option<Place> {
    let pack = || world.floor.pack(owner).map(|(_, held)| held);
    let pile = pack().find(|held| held.stacks_with(object)).map(|held| held.place);
    pile.or_else(|| {
        let mut letters = LETTERS.chars().take(world.campaign.pack as usize);
        let room = pack().count() < world.campaign.pack as usize;
        let letter =
            letters.find(|&letter| room && pack().all(|held| held.letter() != Some(letter)))?;
        Some(Place::Pack { owner, letter, equipped: false })
    })
}

/// Puts a new item in a creature's pack, or at its feet if the pack is full. No rule is triggered.
pub fn give(sim: &mut Sim, owner: ActorId, object: Object) -> Option<ObjectId> {
    if let Some(meter) = object.kind.currency.filter(|_| owner == HERO) {
        meters::add_silently(sim, owner, meter, object.count);
        return None;
    }
    let place = place_in_pack(&sim.world, owner, &object)
        .unwrap_or(Place::Ground(sim.world.actor(owner).pos));
    let id = insert(&mut sim.world.floor, Object { place, ..object })?;
    number(&mut sim.world, id);
    if object.kind.carried {
        stat_cache::refresh(sim, owner);
    }
    Some(id)
}

/// Gives an item that does not stack a serial number, if it has none, so that it can keep counters of its own.
fn number(world: &mut World, id: ObjectId) {
    let (object, last) = (&mut world.floor.objects[id], &mut world.player.progress.serials);
    if object.serial == 0 && !object.kind.stacks && object.kind.currency.is_none() {
        *last = last.saturating_add(1);
        object.serial = *last;
    }
}

/// Numbers the `grounded` items on a tile, whose rules can fire though nobody has ever carried them.
pub fn number_grounded(world: &mut World, pos: Pos) {
    let mut done = 0;
    while let Some(id) = { world.floor.grounded_at(pos).nth(done) } {
        number(world, id);
        done += 1;
    }
}

/// Moves an item, which may merge into a pile. Returns the item or that pile. One that is needed comes to
/// rest where it can be fetched from.
pub fn move_to(sim: &mut Sim, id: ObjectId, place: Place) -> ObjectId {
    let (object, from) = (*sim.world.object(id), query::Target::Object(id).pos(&sim.world));
    let place = ways::item_landing(sim, &object, from, place);
    put(sim, id, place)
}

/// As `move_to`, to exactly that place.
pub fn put(sim: &mut Sim, id: ObjectId, place: Place) -> ObjectId {
    let object = *sim.world.object(id);
    sim.world.floor.info.ways_changed |= object.fits.is_some() && place == Place::Gone;
    let pile =
        sim.world.floor.objects_in(place).find(|&(other, pile)| {
            other != id && place != Place::Gone && pile.stacks_with(&object)
        });
    let pile = pile.map(|(pile, _)| pile);
    sim.world.object_mut(id).place = if pile.is_some() { Place::Gone } else { place };
    if let Some(pile) = pile.map(|pile| sim.world.object_mut(pile)) {
        pile.count = pile.count.saturating_add(object.count);
        pile.used = pile.used.max(object.used);
    }
    sim.world.floor.cache.note_item(&Object { place, ..object });
    sim.needs_cleanup |= sim.world.object(id).place == Place::Gone;
    if let Place::Ground(pos) = object.place
        && object.kind.container
    {
        empty_containers(sim, pos);
    }
    let now = pile.unwrap_or(id);
    for owner in [object.owner(), sim.world.object(now).owner()].into_iter().flatten() {
        if object.is_equipped() || object.kind.carried {
            stat_cache::refresh(sim, owner);
        }
    }
    now
}

/// Picks an item up into a place from `place_in_pack`, or as currency.
pub fn take(sim: &mut Sim, taker: ActorId, id: ObjectId, place: Place) -> ObjectId {
    let object = *sim.world.object(id);
    sim.world.object_mut(id).taken |= taker == HERO;
    let claimed = &mut sim.world.player.claimed;
    if taker == HERO && object.kind.unique && !claimed.contains(&object.kind) {
        claimed.push(object.kind);
    }
    number(&mut sim.world, id);
    let held = move_to(sim, id, place);
    let context = EventContext {
        item: Some(object.kind),
        ..EventContext::with_flag_if(EventFlags::FIRST, !object.taken)
    };
    if let Some(meter) = object.kind.currency {
        meters::adjust(sim, taker, meter, object.count, context);
    } else if object.kind.carried {
        stat_cache::start_gear(sim, taker, held);
    }
    sim.queue(TriggerEvent {
        item: Some(held),
        amount: object.count,
        context,
        ..TriggerEvent::new(Trigger::Take, taker)
    });
    held
}

/// Makes a creature drop the items that `picks` accepts.
pub fn drop_matching(
    sim: &mut Sim,
    owner: ActorId,
    picks: impl Fn(&World, ObjectId) -> bool,
    announce: bool,
) {
    for slot in 0..sim.world.floor.objects.slots() {
        let Some(id) = sim.world.floor.objects.handle(slot) else { continue };
        if sim.world.object(id).owner() == Some(owner) && picks(&sim.world, id) {
            if announce {
                let_go(sim, owner, id);
            } else {
                let place = resting_place(sim, sim.world.actor(owner).pos);
                move_to(sim, id, place);
            }
        }
    }
}

/// Makes a creature drop one of the items that `picks` accepts, at random. Of a stack it drops one.
pub fn drop_one(sim: &mut Sim, owner: ActorId, picks: impl Fn(&World, ObjectId) -> bool) {
    let world = &sim.world;
    let loose =
        world.floor.pack(owner).filter(|&(id, _)| picks(world, id) && !gear::is_stuck(world, id));
    let pile = sim.random().weighted(loose.map(|(id, _)| (id, 1)));
    if let Some(one) = pile.and_then(|pile| split(&mut sim.world, pile, 1)) {
        let_go(sim, owner, one);
    }
}

/// Drops an item at its owner's feet.
pub fn let_go(sim: &mut Sim, owner: ActorId, id: ObjectId) {
    let item_view = sim.item_view(id);
    sim.emit_if_seen(owner, |who| Event::Dropped(who, item_view));
    land(sim, owner, id, sim.world.actor(owner).pos, EventFlags::empty());
}

/// Puts an item that a creature has dropped or thrown on the ground, and triggers `drop` rules.
pub fn land(sim: &mut Sim, by: ActorId, id: ObjectId, near: Pos, flags: EventFlags) {
    let Object { kind, count, .. } = *sim.world.object(id);
    let place = resting_place(sim, near);
    let landed = move_to(sim, id, place);
    sim.queue(TriggerEvent {
        item: Some(landed),
        tile: Some(if let Place::Ground(pos) = place { pos } else { near }),
        amount: count,
        context: EventContext { flags, item: Some(kind), ..EventContext::default() },
        ..TriggerEvent::new(Trigger::Drop, by)
    });
}

pub fn empty_pack(sim: &mut Sim, owner: ActorId, into: Place) {
    while let Some((id, _)) = { sim.world.floor.pack(owner).next() } {
        move_to(sim, id, into);
    }
}

/// Moves the contents of the containers on a tile to the ground.
pub fn empty_containers(sim: &mut Sim, pos: Pos) {
    let held = |floor: &Floor| floor.objects_in(Place::Inside(pos)).next().map(|(id, _)| id);
    while let Some(id) = held(&sim.world.floor) {
        if sim.world.floor.cache.visible.contains(pos) {
            sim.emit(Event::Created(sim.item_view(id)));
        }
        move_to(sim, id, Place::Ground(pos));
    }
}

/// Moves an item into a creature's pack, from the ground or from another's, if there is room.
pub fn seize(sim: &mut Sim, taker: ActorId, id: ObjectId) {
    let object = *sim.world.object(id);
    let movable = object.place != Place::Gone
        && object.owner() != Some(taker)
        && !matches!(object.place, Place::Ground(pos) if sim.world.floor.tiles[pos].is_solid())
        && !object.kind.fixed
        && object.kind.currency.is_none()
        && !gear::is_stuck(&sim.world, id);
    let Some(place) = place_in_pack(&sim.world, taker, &object).filter(|_| movable) else { return };
    let Some(id) = object.owner().map_or(Some(id), |_| split(&mut sim.world, id, 1)) else {
        return;
    };
    let (item_view, thief) = (sim.item_view(id), query::actor_view(&sim.world, taker));
    let held = take(sim, taker, id, place);
    match object.owner().map(|owner| query::actor_view(&sim.world, owner)) {
        Some(victim) if (thief, victim) != (ActorView::Unseen, ActorView::Unseen) => {
            sim.emit(Event::Stole { thief, victim, item: item_view });
        }
        None if taker == HERO => sim.emit(Event::Took(sim.item_view(held))),
        _ => {}
    }
}

/// Uses up one of a kind of item that a creature carries, a spare before one that is equipped.
pub fn spend(sim: &mut Sim, owner: ActorId, kind: ItemId) {
    let carried = sim.world.floor.pack(owner).filter(|(_, held)| held.kind == kind);
    let Some((id, _)) = carried.min_by_key(|(_, held)| (held.fits.is_some(), held.is_equipped()))
    else {
        return;
    };
    if owner == HERO {
        sim.emit(Event::Spent(ItemView { count: 1, ..sim.item_view(id) }));
    }
    consume(sim, id, 1);
}

/// Splits `count` items off a pile. The caller must move them at once, because they share its
/// place. Returns `None` if the floor is full.
pub fn split(world: &mut World, pile: ObjectId, count: i32) -> Option<ObjectId> {
    let whole = *world.object(pile);
    if count == whole.count {
        return Some(pile);
    }
    let part = world.floor.objects.insert(Object { count, ..whole })?;
    world.object_mut(pile).count -= count;
    Some(part)
}

/// Uses up `count` items of a pile.
pub fn consume(sim: &mut Sim, id: ObjectId, count: i32) {
    let object = sim.world.object_mut(id);
    if object.count > count {
        object.count -= count;
    } else {
        move_to(sim, id, Place::Gone);
    }
}

/// Spends one of an item's uses.
pub fn wear_out(sim: &mut Sim, id: ObjectId) {
    let Some(left) = query::uses_left(&sim.world, sim.world.object(id)) else { return };
    let object = sim.world.object_mut(id);
    object.used = object.used.saturating_add(1);
    if left <= 1 && object.kind.is_used_up() {
        object.used = 0;
        consume(sim, id, 1);
    }
}

/// Lets a turn pass for each item on the floor that regains its uses with time.
pub fn regain_uses(sim: &mut Sim) {
    for slot in 0..sim.world.floor.objects.slots() {
        let Some(id) = sim.world.floor.objects.handle(slot) else { continue };
        let object = sim.world.object(id);
        let Some(turns) = (object.used > 0).then(|| object.kind.get().recharges.as_ref()).flatten()
        else {
            continue;
        };
        let owner = object.owner();
        let scope =
            Scope { item: Some(id), power: object.plus.into(), ..Scope::of(owner.unwrap_or(HERO)) };
        let turns = scope.amount(sim.world.mean(), turns);
        let object = sim.world.object_mut(id);
        object.charging = object.charging.saturating_add(1);
        if object.charging >= turns {
            (object.charging, object.used) = (0, object.used - 1);
            if object.used == 0 && owner == Some(HERO) {
                sim.emit(Event::Recharged(sim.item_view(id)));
            }
        }
    }
}

/// Burns a turn's fuel of each thing that the hero has equipped.
pub fn burn_fuel(sim: &mut Sim) {
    for id in sim.world.stat_cache(HERO).gear.clone() {
        let object = sim.world.object_mut(id);
        let Some(fuel) = object.kind.fuel.filter(|_| object.is_equipped()) else { continue };
        object.used = object.used.saturating_add(1);
        if object.used >= fuel {
            object.used = 0;
            sim.emit(Event::Spent(ItemView { count: 1, ..sim.item_view(id) }));
            consume(sim, id, 1);
        }
    }
}

pub fn destroy(sim: &mut Sim, id: ObjectId, by: &Scope) {
    let object = *sim.world.object(id);
    if object.place == Place::Gone {
        return;
    }
    if !object.kind.fixed
        && by.item != Some(id)
        && by.is(&sim.world, query::Target::Object(id), &Mark::State(State::Visible))
    {
        sim.emit(Event::Destroyed(sim.item_view(id)));
    }
    move_to(sim, id, Place::Gone);
    sim.queue(TriggerEvent {
        item: Some(id),
        context: EventContext { item: Some(object.kind), ..by.context },
        ..TriggerEvent::new(Trigger::Destroy, by.me)
    });
}
