//! Abilities that land some turns after they are begun.

use super::Sim;
use crate::content::{AbilityId, Crowd, Flag};
use crate::query::{self, Scope, Target};
use crate::world::{ActorId, ActorView, Event, WindUp, World};

/// Begins a wind-up of so many turns, unless the creature is in one already.
pub fn begin(sim: &mut Sim, scope: &Scope, ability: AbilityId, turns: i32, at: Option<Target>) {
    let (world, me) = (&sim.world, scope.me);
    if world.actor(me).windup.is_some() {
        return;
    }
    let from = world.actor(me).pos;
    let victim = at.and_then(Target::actor);
    let windup = WindUp {
        ability,
        from,
        at: at.map_or(from, |at| at.pos(world)),
        victim,
        target_item: at.and_then(Target::object),
        lands: world.turn.saturating_add_signed(turns),
        answered: me == world.player.progress.controlled,
        power: scope.power,
        god: scope.god,
    };
    let roles = query::message_roles(world, &Scope { other: victim, ..*scope });
    let marks_in_view = query::marked_tiles(world, me, &windup)
        .is_some_and(|tiles| tiles.iter().any(|pos| world.floor.cache.visible.contains(pos)));
    if roles.me != ActorView::Unseen || roles.other == ActorView::You || marks_in_view {
        sim.emit(Event::WindUpBegan { ability, roles });
    }
    sim.world.actor_mut(me).windup = Some(windup);
    update_marks(&mut sim.world);
}

/// Ends a creature's wind-up, and returns it.
pub fn end(world: &mut World, id: ActorId) -> Option<WindUp> {
    let windup = world.actor_mut(id).windup.take()?;
    update_marks(world);
    Some(windup)
}

/// Ends a creature's wind-up without its landing.
pub fn interrupt(sim: &mut Sim, id: ActorId) {
    if let Some(windup) = end(&mut sim.world, id) {
        sim.emit_if_seen(id, |who| Event::WindUpBroken(who, windup.ability));
    }
}

/// Interrupts a creature's wind-up if it has been moved, or can no longer carry it out.
pub fn break_if_hindered(sim: &mut Sim, id: ActorId) {
    let world = &sim.world;
    let Some(windup) = world.actor(id).windup else { return };
    let has = |flag| query::flag(world, id, flag);
    let is_hindered = world.actor(id).pos != windup.from
        || world.actor(id).is_asleep()
        || [Flag::Helpless, Flag::Fleeing, Flag::Terrified].into_iter().any(has)
        || windup.ability.magic && has(Flag::Silenced);
    if is_hindered {
        interrupt(sim, id);
    }
}

/// Works out the marked tiles afresh. The player's own wind-up marks none, and nor does one that only helps.
pub fn update_marks(world: &mut World) {
    if std::mem::take(&mut world.floor.cache.has_marks) {
        world.floor.cache.marked.clear();
    }
    let player = world.player.progress.controlled;
    for slot in 0..world.floor.actors.slots() {
        let Some(id) = world.floor.actors.handle(slot).filter(|&id| id != player) else { continue };
        let actor = world.actor(id);
        let Some(windup) = actor.windup.as_ref().filter(|_| actor.is_present()) else { continue };
        let only_helps = windup.ability.action.aim.is_some_and(|aim| aim.hits == Crowd::Allies);
        if let Some(tiles) = query::marked_tiles(world, id, windup).filter(|_| !only_helps) {
            world.floor.cache.marked.union_with(&tiles, |_| {});
            world.floor.cache.has_marks = true;
        }
    }
}
