//! Creatures at no health: saving them, burying them, and clearing away what is gone.

use super::dispatch;
use crate::content::*;
use crate::ops::*;
use crate::query;
use crate::world::*;

/// A floor with less room for items than this gets no more corpses.
const ROOM_FOR_CORPSES: usize = 128;

/// Decides the fate of one fallen creature. Returns false if none is waiting.
pub(super) fn resolve_next(sim: &mut Sim) -> bool {
    let Some(&fall) = sim.falls.first() else { return false };
    sim.falls.retain(|other| other.me != fall.me);
    let actor = sim.world.actor_mut(fall.me);
    if actor.hp() > 0 || !actor.is_present() {
        return true;
    }
    if !actor.flags.contains(ActorFlags::FALLING) {
        actor.flags |= ActorFlags::FALLING;
        (sim.litter, sim.pacified) = (true, true);
        dispatch::answer(sim, &TriggerEvent { trigger: Trigger::Dying, ..fall });
        sim.pacified = false;
    }
    if sim.world.actor(fall.me).hp() <= 0 && !sim.is_over() {
        // A death starts a fresh line of descent, so that one rule can claim victim after victim.
        let fall = TriggerEvent { tile: Some(sim.world.actor(fall.me).pos), cause: None, ..fall };
        sim.queue_both(fall, Trigger::Kill);
        match sim.world.actor(fall.me).monster() {
            Some(kind) => bury(sim, &fall, kind),
            None => end_run(sim, &fall),
        }
    }
    true
}

fn end_run(sim: &mut Sim, fall: &TriggerEvent) {
    let slayer = fall.other.map(|id| sim.world.actor(id));
    let killer = Killer {
        monster: slayer.and_then(Actor::monster),
        templates: slayer.map(|slayer| slayer.templates).unwrap_or_default(),
        title: slayer.map_or(0, |slayer| slayer.title),
        ability: fall.about.ability,
        status: fall.about.status,
        terrain: fall.about.terrain,
        damage_type: fall.about.damage_type,
    };
    dispatch::drain(sim);
    if !sim.is_over() {
        sim.tell(Event::Died { victim: ActorView::You, by_you: false });
        sim.world.player.progress.outcome = Some(Outcome::Died(killer));
    }
}

fn bury(sim: &mut Sim, fall: &TriggerEvent, shape: MonsterId) {
    let (id, by_you) = (fall.me, fall.other == Some(HERO));
    let Actor { pos, side, flags, templates, reverts, .. } = *sim.world.actor(id);
    let kind = reverts.map_or(shape, |(true_kind, _)| true_kind);
    sim.tell_of(id, |victim| Event::Died { victim, by_you });
    let leaves_one = !kind.bodiless
        && !flags.contains(ActorFlags::SUMMONED)
        && sim.world.floor.objects.room() >= ROOM_FOR_CORPSES;
    let remains = sim
        .world
        .campaign
        .corpse
        .filter(|_| leaves_one)
        .map(|corpse| (corpse, items::resting_place(sim, pos)));
    if let Some((_, Place::Ground(at))) = remains.filter(|(corpse, _)| corpse.container) {
        items::empty_pack(sim, id, Place::Inside(at));
    }
    actors::withdraw(sim, id);
    sim.world.player.count(kind, |count| &mut count.slain);
    if by_you {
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
        meters::adjust(sim, HERO, xp, query::worth(kind.xp, templates), fall.about);
    }
}

/// Frees the places of the dead and of used-up items, now that no fact mentions them.
pub(super) fn sweep(sim: &mut Sim) {
    sim.litter = false;
    let Floor { actors, objects, ledger, cache, .. } = &mut sim.world.floor;
    actors.retain(|actor| {
        actor.flags.remove(ActorFlags::FALLING);
        !actor.flags.contains(ActorFlags::DEAD)
    });
    objects.retain(|object| object.place != Place::Gone);
    ledger.retain(|tally| actors.get(tally.account.holder).is_some());
    let controlled = &mut sim.world.player.progress.controlled;
    if actors.get(*controlled).is_none() {
        (*controlled, cache.viewpoint) = (HERO, None);
    }
}
