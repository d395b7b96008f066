//! Gaining and losing levels.

use super::{Sim, TriggerEvent, meters};
use crate::content::{CoreMeter, CoreStat, Id, Trigger};
use crate::query::{self, EventContext, EventFlags, Scope};
use crate::world::{Event, HERO, World};

fn level(world: &World) -> i32 {
    query::natural(world, HERO, query::core_stat(world, CoreStat::Level))
}

/// The total experience that a level needs, if experience can bring it.
fn experience_for(world: &World, level: i32) -> Option<i32> {
    let levels = world.campaign.get().levels.as_ref()?;
    let listed = usize::try_from(level - 2).ok().and_then(|index| levels.table.get(index));
    listed.copied().or_else(|| {
        Some(Scope::of(HERO).with_amount(level).amount(world.mean(), levels.xp.as_ref()?))
    })
}

/// The total experience that the hero's next level needs, if there is one.
pub fn next_level_at(world: &World) -> Option<i32> {
    let level = level(world);
    (level < query::core_stat(world, CoreStat::Level).range.max)
        .then(|| experience_for(world, level + 1))?
}

/// Gives the hero every level that its experience has earned.
pub(super) fn gain(sim: &mut Sim) {
    let range = query::core_stat(&sim.world, CoreStat::Level).range;
    for _ in range.min..range.max {
        if next_level_at(&sim.world)
            .is_none_or(|needed| sim.world.hero().meters.core(CoreMeter::Xp) < needed)
        {
            return;
        }
        gain_one(sim);
    }
}

fn gain_one(sim: &mut Sim) {
    meters::raise(sim, HERO, query::core_stat(&sim.world, CoreStat::Level), 1);
    let level = level(&sim.world);
    let is_new = level > sim.world.player.progress.lost_level;
    let trains = sim.world.campaign.get().levels.as_ref().is_some_and(|levels| {
        levels.train_every.is_some_and(|every| (level - levels.train_offset) % every == 0)
    });
    let points = &mut sim.world.player.progress.points;
    *points = points.saturating_add((trains && is_new).into());
    sim.emit(Event::Level(level));
    let context = EventContext::with_flag_if(EventFlags::FIRST, is_new);
    sim.queue(TriggerEvent { amount: level, context, ..TriggerEvent::new(Trigger::Level, HERO) });
}

/// Gives the hero so many levels, or takes them. Experience falls to the least that the lower level needs, or the
/// next kill would bring the lost ones back.
pub fn change(sim: &mut Sim, by: i32) {
    let stat = query::core_stat(&sim.world, CoreStat::Level);
    let before = level(&sim.world);
    let after = before.saturating_add(by).clamp(stat.range.min, stat.range.max);
    (before..after).for_each(|_| gain_one(sim));
    if after >= before {
        return;
    }
    let lost = &mut sim.world.player.progress.lost_level;
    *lost = before.max(*lost);
    meters::raise(sim, HERO, stat, after - before);
    sim.emit(Event::LevelLost(after));
    let kept = if after > stat.range.min {
        experience_for(&sim.world, after)
    } else {
        sim.world.campaign.levels.map(|_| 0)
    };
    if let Some(kept) = kept {
        let xp = query::core_meter(&sim.world, CoreMeter::Xp);
        meters::add_silently(
            sim,
            HERO,
            xp,
            kept.saturating_sub(sim.world.hero().meters.get(xp)).min(0),
        );
    }
}
