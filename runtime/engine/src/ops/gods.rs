//! Moving a god's favor and anger.

use super::{Sim, stat_cache};
use crate::content::{GodId, Id};
use crate::query::{ActiveRuleSet, Origin};
use crate::world::{Event, Gauge, HERO, Track};

/// The hero has done something that a god cares about. `key` is that of the rule which says so.
pub fn regard(sim: &mut Sim, god: GodId, favor: i32, anger: i32, deed: &'static str, key: u64) {
    let Some(pantheon) = &sim.world.campaign.get().pantheon else { return };
    let given = &mut sim.world.floor.info.favor_given;
    let index = given
        .iter()
        .position(|(giver, _)| *giver == god)
        .or_else(|| given.try_push((god, 0)).ok().map(|()| given.len() - 1));
    let favor = index.map_or(0, |index| {
        let granted = favor.min(pantheon.favor_per_floor.saturating_sub(given[index].1).max(0));
        given[index].1 += granted.max(0);
        granted
    });
    let Some(regard) = sim.world.player.progress.gods.iter_mut().find(|regard| regard.god == god)
    else {
        return;
    };
    let room =
        |gauge: Gauge, by: i32| gauge.value.saturating_add(by).clamp(0, pantheon.max) - gauge.value;
    let (favor, anger) = (room(regard.favor, favor), room(regard.anger, anger));
    if (favor, anger) == (0, 0) {
        return;
    }
    let known = regard.deeds.contains(&key);
    if !known {
        regard.deeds.push(key);
    }
    sim.emit(Event::Regard { god, favor, anger, deed, known });
    adjust_track(sim, god, Track::Favor, favor);
    adjust_track(sim, god, Track::Anger, anger);
}

/// Changes a god's favor or anger, and fires the thresholds that it reaches.
pub fn adjust_track(sim: &mut Sim, god: GodId, track: Track, by: i32) {
    let Some(pantheon) = &sim.world.campaign.get().pantheon else { return };
    let Some(regard) = sim.world.player.progress.gods.iter_mut().find(|regard| regard.god == god)
    else {
        return;
    };
    let (gauge, thresholds) = match track {
        Track::Favor => (&mut regard.favor, god.get().favor),
        Track::Anger => (&mut regard.anger, god.get().anger),
    };
    let before = *gauge;
    let value = before.value.saturating_add(by).clamp(0, pantheon.max);
    *gauge = Gauge { value, spent: before.spent.clamp(value, value + pantheon.rearm - 1) };
    if thresholds.iter().any(|&(at, _)| (at <= value) != (at <= before.value)) {
        stat_cache::refresh(sim, HERO);
    }
    for (_, threshold) in thresholds.iter().filter(|&&(at, _)| before.spent < at && at <= value) {
        sim.emit(Event::Threshold { god, track, threshold });
        stat_cache::start_rule_set(
            sim,
            HERO,
            ActiveRuleSet::new(&threshold.rule_set, Origin::God(god)),
        );
    }
}
