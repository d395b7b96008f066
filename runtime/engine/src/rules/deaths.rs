//! Deaths. A creature with no health left first gets its `dying` rules, which may save it.

use super::dispatch;
use crate::content::{CoreMeter, MonsterId, Trigger};
use crate::ops::{Sim, TriggerEvent, actors, crowding, items, limits, meters};
use crate::query;
use crate::world::{
    Actor, ActorFlags, ActorView, Event, Floor, HERO, Killer, Object, Outcome, Place, Side,
};

/// Saves or kills the next creature that has no health left. Returns false if there is none.
pub(super) fn resolve_next(sim: &mut Sim) -> bool {
    let Some(&death) = sim.pending_deaths.first() else { return false };
    sim.pending_deaths.retain(|other| other.me != death.me);
    let actor = sim.world.actor_mut(death.me);
    if actor.hp() > 0 || !actor.is_present() {
        return true;
    }
    if !actor.flags.contains(ActorFlags::FALLING) {
        actor.flags |= ActorFlags::FALLING;
        (sim.needs_cleanup, sim.in_dying_rule) = (true, true);
        dispatch::dispatch_one(sim, &TriggerEvent { trigger: Trigger::Dying, ..death });
        sim.in_dying_rule = false;
    }
    if sim.world.actor(death.me).hp() <= 0 && !sim.is_over() {
        // It dies as what it truly is, so that no morph hides a kill or loses its `die` rules.
        let victim = query::actor_view(&sim.world, death.me);
        actors::revert_silently(&mut sim.world, death.me);
        // A death has no `cause`, so that a rule which killed one creature may fire again and kill
        // the next.
        let death =
            TriggerEvent { tile: Some(sim.world.actor(death.me).pos), cause: None, ..death };
        sim.queue_both(death, Trigger::Kill);
        match sim.world.actor(death.me).monster() {
            Some(kind) => kill_monster(sim, &death, kind, victim),
            None => end_run(sim, &death),
        }
    }
    true
}

fn end_run(sim: &mut Sim, death: &TriggerEvent) {
    let slayer = death.other.map(|id| sim.world.actor(id));
    let killer = Killer {
        monster: slayer.and_then(Actor::monster),
        templates: slayer.map(|slayer| slayer.templates).unwrap_or_default(),
        title: slayer.map_or(0, |slayer| slayer.title),
        ability: death.context.ability,
        status: death.context.status,
        terrain: death.context.terrain,
        damage_type: death.context.damage_type,
    };
    dispatch::dispatch_all(sim);
    if !sim.is_over() {
        sim.emit(Event::Died { victim: ActorView::You, by_you: false });
        sim.world.player.progress.outcome = Some(Outcome::Died(killer));
    }
}

fn kill_monster(sim: &mut Sim, death: &TriggerEvent, kind: MonsterId, victim: ActorView) {
    let (id, by_you) = (death.me, death.other == Some(HERO));
    let Actor { pos, side, flags, templates, .. } = *sim.world.actor(id);
    if victim != ActorView::Unseen {
        sim.emit(Event::Died { victim, by_you });
    }
    let counts = by_you && !query::is_own_summon(&sim.world, HERO, id);
    let leaves_one = !kind.bodiless && !flags.contains(ActorFlags::SUMMONED);
    let remains = sim
        .world
        .campaign
        .corpse
        .filter(|_| leaves_one)
        .map(|corpse| (corpse, items::resting_place(sim, pos)));
    if let Some((_, Place::Ground(at))) = remains.filter(|(corpse, _)| corpse.container) {
        items::empty_pack(sim, id, Place::Inside(at));
    }
    actors::remove(sim, id);
    sim.world.player.count(kind, |count| &mut count.slain);
    if counts {
        sim.world.floor.info.kills = sim.world.floor.info.kills.saturating_add(1);
        let progress = &mut sim.world.player.progress;
        progress.kills = progress.kills.saturating_add(1);
        progress.last_kill = Some(kind).filter(|kind| !kind.unique).or(progress.last_kill);
    }
    if flags.contains(ActorFlags::SUMMONED) {
        return;
    }
    if let Some((corpse, place)) = remains {
        items::insert(
            &mut sim.world.floor,
            Object { place, monster: Some(kind), ..Object::new(corpse, 1) },
        );
    }
    if matches!(side, Side::Foe | Side::Wild) {
        let xp = query::core_meter(&sim.world, CoreMeter::Xp);
        meters::adjust(sim, HERO, xp, query::worth(kind.xp, templates), death.context);
    }
}

/// Frees the slots of dead creatures and used-up items, now that no queued event refers to them.
pub(super) fn remove_dead(sim: &mut Sim) {
    sim.needs_cleanup = false;
    limits::forget_items(&mut sim.world, |floor, serial| {
        floor.objects_in(Place::Gone).any(|(_, object)| object.serial == serial)
    });
    let Floor { actors, objects, counters, cache, .. } = &mut sim.world.floor;
    actors.retain(|actor| {
        actor.flags.remove(ActorFlags::FALLING);
        !actor.flags.contains(ActorFlags::DEAD)
    });
    objects.retain(|object| object.place != Place::Gone);
    counters.retain(|counter| actors.get(counter.counter_id.holder).is_some());
    let controlled = &mut sim.world.player.progress.controlled;
    if actors.get(*controlled).is_none() {
        (*controlled, cache.viewpoint) = (HERO, None);
    }
    crowding::clear_clutter(&mut sim.world);
}
