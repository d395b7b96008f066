//! Melee attacks, shots and reloading.

use super::{Refusal, afford, require};
use crate::base::Pos;
use crate::content::{Color, CoreStat, Crowd, Flag, Id, ItemId, Shape};
use crate::ops::{Sim, actors, attack, items, limits};
use crate::query::{self, Scope};
use crate::rules;
use crate::world::{ActorId, Event, Hand, Object, ObjectId, World};

pub(super) fn validate(world: &World, id: ActorId, hand: Hand, at: Pos) -> Result<(), Refusal> {
    let scope = query::attack_scope(world, id, hand);
    let weapon = scope.item.map(|weapon| world.object(weapon));
    require(hand == Hand::Melee || weapon.is_some(), Refusal::NoRangedWeapon)?;
    require(
        !scope.flag(world, Flag::Disarmed) && !scope.flag(world, Flag::Fleeing),
        Refusal::Disarmed,
    )?;
    if let Some(weapon) = weapon {
        let lacking = weapon.kind.ammo.filter(|&ammo| ammo_pile(world, id, ammo).is_none());
        match (weapon.kind.magazine, lacking) {
            (Some(_), _) if weapon.loaded > 0 => {}
            (_, Some(ammo)) if world.floor.pack(id).any(|(_, held)| held.kind == ammo) => {
                return Err(Refusal::Custom("Equip your ammunition first."));
            }
            (_, Some(ammo)) => return Err(Refusal::NoAmmo(ammo)),
            (Some(_), None) => return Err(Refusal::Unloaded),
            (None, None) => {}
        }
        afford(world, &scope, weapon.kind.cost)?;
    }
    let from = world.actor(id).pos;
    require(at != from, Refusal::NeedsTarget)?;
    let in_range = world.floor.size().contains(at)
        && from.distance(at) <= query::weapon_aim(world, &scope).range;
    require(in_range, Refusal::OutOfRange)?;
    require(
        hand == Hand::Ranged || from.distance(at) == 1 || query::can_point_at(world, id, at),
        Refusal::NotInView,
    )
}

fn ammo_pile(world: &World, id: ActorId, ammo: ItemId) -> Option<ObjectId> {
    world
        .floor
        .pack(id)
        .find(|(_, held)| held.kind == ammo && (ammo.slot.is_none() || held.is_equipped()))
        .map(|(pile, _)| pile)
}

/// Attacks a tile with one hand's weapon, and returns the time taken.
pub(super) fn attack(sim: &mut Sim, id: ActorId, hand: Hand, at: Pos) -> i32 {
    let (scope, ranged) = (query::attack_scope(&sim.world, id, hand), hand == Hand::Ranged);
    let time = switch_hand(sim, &scope, hand) + scope.core(&sim.world, CoreStat::AttackTime);
    let misfire = scope.core(&sim.world, CoreStat::Misfire);
    let lands = landing(sim, &scope, at);
    let thrown = scope.item.filter(|&weapon| sim.world.object(weapon).kind.thrown);
    if let Some(item_view) = thrown.map(|weapon| sim.item_view(weapon).one()) {
        sim.emit_if_seen(id, |who| Event::Threw(who, item_view));
    }
    if ranged && misfire > 0 && sim.rolling().chance(misfire) {
        sim.emit_if_seen(id, Event::Misfired);
    } else if !strike_area(sim, &scope, at, ranged) && thrown.is_none() {
        sim.emit_if_seen(id, |attacker| Event::HitNothing { attacker, ranged });
    }
    for blow in query::further_blows(&sim.world, &scope) {
        // The rules of each blow fire before the next, which is not struck if they have parted the two.
        rules::dispatch_all(sim);
        let world = &sim.world;
        let is_able = world.actor(id).is_present() && !query::flag(world, id, Flag::Helpless);
        if is_able && validate(world, id, hand, at).is_ok() && !sim.is_over() {
            strike_area(sim, &blow, at, ranged);
        }
    }
    if let Some(weapon) = scope.item {
        spend_ammo_and_costs(sim, &scope, weapon);
    }
    if let Some((ammo, pos)) = lands {
        let place = items::resting_place(sim, pos);
        items::insert(&mut sim.world.floor, Object { place, ..Object::new(ammo, 1) });
    }
    time
}

/// The ammunition about to be shot and the tile where it will land, unless the shot breaks it.
fn landing(sim: &Sim, scope: &Scope, at: Pos) -> Option<(ItemId, Pos)> {
    let world = &sim.world;
    let ammo = scope.context.item?.ammo.filter(|ammo| ammo.survives > 0)?;
    let whole = !sim.rolling().chance(100 - ammo.survives);
    whole.then(|| {
        (ammo, query::aim_at(world, scope.me, &query::weapon_aim(world, scope), at).center)
    })
}

/// Switches to one hand's weapon, and returns the time that the swap takes.
fn switch_hand(sim: &mut Sim, scope: &Scope, hand: Hand) -> i32 {
    let held = std::mem::replace(&mut sim.world.actor_mut(scope.me).hand, hand);
    let swaps = held != hand && sim.world.stat_cache(scope.me).weapon(held).is_some();
    if swaps { scope.core(&sim.world, CoreStat::SwapTime) } else { 0 }
}

/// Attacks everyone in the weapon's area. Returns whether anyone was there, counting illusions.
fn strike_area(sim: &mut Sim, scope: &Scope<'static>, at: Pos, ranged: bool) -> bool {
    let (world, me) = (&sim.world, scope.me);
    let aim = query::weapon_aim(world, scope);
    if aim.shape == Shape::Spot && aim.radius == 0 {
        let victim = world.floor.actor_at(at);
        victim.inspect(|&victim| attack::attack(sim, scope, victim));
        return victim.is_some()
            || me == sim.world.player.progress.controlled && actors::dispel(sim, at);
    }
    let area = query::aim_at(world, me, &aim, at);
    let color = scope
        .context
        .item
        .and_then(|kind| kind.damage_type.first())
        .map_or(Color::White, |kind| kind.color);
    let found =
        world.floor.actors.iter().any(|(id, actor)| id != me && area.tiles.contains(actor.pos));
    rules::show_flight(sim, me, &aim, &area, ranged.then_some(color));
    for pos in area.tiles.iter() {
        if let Some(victim) = sim.world.floor.actor_at(pos).filter(|&victim| victim != me) {
            attack::attack(sim, scope, victim);
        }
    }
    // The wielder is hurt last, because its attacks would stop if the blast killed it.
    let caught = aim.hits == Crowd::All && area.tiles.contains(sim.world.actor(me).pos);
    if caught {
        attack::backfire(sim, scope);
    }
    found || caught
}

fn spend_ammo_and_costs(sim: &mut Sim, scope: &Scope, weapon: ObjectId) {
    let kind = sim.world.object(weapon).kind.get();
    limits::pay(sim, scope, kind.cost);
    if kind.magazine.is_some() {
        sim.world.object_mut(weapon).loaded -= 1;
    } else if let Some(pile) = kind.ammo.and_then(|ammo| ammo_pile(&sim.world, scope.me, ammo)) {
        items::consume(sim, pile, 1);
    }
    if kind.thrown {
        items::consume(sim, weapon, 1);
    }
}

/// The weapon to reload, the pile to load it from, and how many go in.
pub(super) fn plan_reload(
    world: &World,
    id: ActorId,
) -> Result<(ObjectId, Option<ObjectId>, i32), Refusal> {
    let weapons = world.stat_cache(id).weapons.into_iter().rev().flatten();
    let room = |weapon: ObjectId| {
        world.object(weapon).kind.magazine.unwrap_or(0).saturating_sub(world.object(weapon).loaded)
    };
    require(
        weapons.clone().any(|weapon| room(weapon) > 0 || world.object(weapon).kind.range.is_some()),
        Refusal::NoRangedWeapon,
    )?;
    let weapon =
        weapons.into_iter().find(|&weapon| room(weapon) > 0).ok_or(Refusal::FullyLoaded)?;
    let ammo = world.object(weapon).kind.ammo;
    let pile =
        ammo.map(|ammo| ammo_pile(world, id, ammo).ok_or(Refusal::NoAmmo(ammo))).transpose()?;
    Ok((weapon, pile, pile.map_or(i32::MAX, |pile| world.object(pile).count).min(room(weapon))))
}

pub(super) fn reload(sim: &mut Sim, id: ActorId) -> Result<i32, Refusal> {
    let (weapon, pile, count) = plan_reload(&sim.world, id)?;
    let hand = sim.world.object(weapon).kind.hand().unwrap_or_default();
    sim.world.object_mut(weapon).loaded += count;
    sim.world.actor_mut(id).hand = hand;
    if let Some(pile) = pile {
        items::consume(sim, pile, count);
    }
    if id == sim.world.player.progress.controlled {
        sim.emit(Event::Reloaded(sim.item_view(weapon)));
    }
    Ok(query::attack_scope(&sim.world, id, hand).core(&sim.world, CoreStat::ReloadTime))
}
