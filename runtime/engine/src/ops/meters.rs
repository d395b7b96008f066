//! Changing meters and stats, with the bands that follow.

use arrayvec::ArrayVec;

use super::{Sim, TriggerEvent, stat_cache};
use crate::content::{CoreMeter, Id, MeterId, StatId, Trigger};
use crate::query::{self, ActiveRuleSet, EventContext, Origin};
use crate::world::{ActorId, Event, HERO, World};

/// Changes a meter within its bounds, without triggering `change` rules. Returns the actual change.
pub fn add_silently(sim: &mut Sim, id: ActorId, meter: MeterId, by: i32) -> i32 {
    let before = sim.world.actor(id).meters.get(meter);
    let top = if by > 0 { query::cap(&sim.world, id, meter).max(before) } else { before };
    let after = before.saturating_add(by).min(top).max(meter.range.min);
    sim.world.actor_mut(id).meters.set(meter, after);
    if id == HERO && after != before {
        enter_band(sim, meter);
        if meter.slot == CoreMeter::Xp as usize {
            super::levels::gain(sim);
        }
    }
    after - before
}

/// Changes a meter within its bounds, and triggers `change` rules. Returns the actual change.
pub fn adjust(sim: &mut Sim, id: ActorId, meter: MeterId, by: i32, context: EventContext) -> i32 {
    let change = add_silently(sim, id, meter, by);
    if change != 0 {
        let context = EventContext { meter: Some(meter), ..context };
        sim.queue(TriggerEvent {
            amount: change,
            context,
            ..TriggerEvent::new(Trigger::Change, id)
        });
        if meter.slot == CoreMeter::Hp as usize && sim.world.actor(id).hp() <= 0 {
            queue_death(sim, TriggerEvent { context, ..TriggerEvent::new(Trigger::Die, id) });
        }
    }
    change
}

/// Records that a creature has no health left, and why. A later record for the same creature
/// replaces it, because callers further up know more about the cause.
pub fn queue_death(sim: &mut Sim, death: TriggerEvent) {
    let death = TriggerEvent { cause: sim.cause, ..death };
    match sim.pending_deaths.iter_mut().find(|earlier| earlier.me == death.me) {
        Some(earlier) => *earlier = death,
        None => _ = sim.pending_deaths.push(death),
    }
}

/// The index of the band that the hero's meter is in.
pub fn band_of(world: &World, meter: MeterId) -> Option<u8> {
    let value = world.hero().meters.get(meter);
    let level = match meter.max {
        Some(_) => {
            let percent = i64::from(value) * 100 / i64::from(query::cap(world, HERO, meter).max(1));
            // A band of 0 is for an empty meter, so the last points do not round down into it.
            if value > 0 { percent.clamp(1, 100) as i32 } else { percent as i32 }
        }
        None => value,
    };
    meter
        .bands
        .iter()
        .position(|band| (band.range.min..=band.range.max).contains(&level))
        .map(|index| index as u8)
}

/// Moves the hero into the band that a meter now calls for, with no message and no trigger. Returns
/// the indices of the old and the new band, if they differ.
pub fn update_band(world: &mut World, meter: MeterId) -> Option<(Option<u8>, Option<u8>)> {
    if meter.bands.is_empty() {
        return None;
    }
    let now = band_of(world, meter);
    let bands = &mut world.player.progress.bands;
    let before = bands.iter().find(|(other, _)| *other == meter).map(|&(_, index)| index);
    if now == before {
        return None;
    }
    bands.retain(|(other, _)| *other != meter);
    bands.extend(now.map(|index| (meter, index)));
    // Meters are not clamped here, or a band that changes its own meter's cap could flip for ever.
    stat_cache::rebuild(world, HERO);
    Some((before, now))
}

/// As `update_band`, but the player is told and the new band's `start` rules fire.
pub fn enter_band(sim: &mut Sim, meter: MeterId) {
    if let Some((before, Some(now))) = update_band(&mut sim.world, meter) {
        let band = &meter.get().bands[usize::from(now)];
        if before.is_some() {
            sim.emit(Event::Band { meter, band });
        }
        stat_cache::start_rule_set(sim, HERO, ActiveRuleSet::new(&band.rule_set, Origin::Nature));
    }
}

/// Lowers each of a creature's meters that is over its cap.
pub fn clamp_to_caps(world: &mut World, id: ActorId) {
    for &meter in world.campaign.get().index.meters {
        let value = world.actor(id).meters.get(meter).min(query::cap(world, id, meter));
        world.actor_mut(id).meters.set(meter, value);
    }
}

/// Changes a stat permanently. If that raises a meter's cap, the meter rises by as much.
pub fn raise(sim: &mut Sim, id: ActorId, stat: StatId, by: i32) {
    let capped = sim.world.campaign.get().index.meters.iter().filter(|meter| meter.max.is_some());
    let caps: ArrayVec<(MeterId, i32), 24> =
        capped.map(|&meter| (meter, query::cap(&sim.world, id, meter))).collect();
    sim.world.actor_mut(id).gain(stat, by);
    stat_cache::refresh(sim, id);
    for (meter, before) in caps {
        let grown = query::cap(&sim.world, id, meter) - before;
        if grown > 0 && sim.world.actor(id).hp() > 0 {
            add_silently(sim, id, meter, grown);
        }
    }
}

/// Fills every capped meter of a new creature.
pub fn fill(world: &mut World, id: ActorId) {
    for &meter in world.campaign.get().index.meters {
        let value = if meter.max.is_some() {
            query::cap(world, id, meter)
        } else {
            let held = world.actor(id).meters.get(meter);
            (if id == HERO && held == 0 { meter.start } else { held })
                .clamp(meter.range.min, meter.range.max)
        };
        world.actor_mut(id).meters.set(meter, value);
    }
}
