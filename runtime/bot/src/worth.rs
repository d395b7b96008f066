//! What an action is worth outside a fight, in percent of the hero's strength.

use eldritch_engine::content::{Action, CoreMeter, Mark, MeterId, Tone};

use crate::view::View;

/// What would kill the hero or lose the run counts as this much of a loss.
pub const RUIN: i32 = 1000;
/// What an item is worth, before it is known which.
const ITEM: i32 = 10;

/// What an action brings, less what it costs.
pub fn worth(view: View, action: &Action) -> i32 {
    let hints = &action.hints;
    let costs = action.cost.iter().map(|(meter, cost)| (*meter, view.mean(cost).saturating_neg()));
    let changes = hints.changes.iter().map(|(meter, by)| (*meter, view.mean(by)));
    let wound = (view.core_meter(CoreMeter::Hp).meter, -hints.self_harm);
    let meters =
        costs.chain(changes).chain([wound]).map(|(meter, by)| worth_of_change(view, meter, by));
    let lifts_curse = view.statuses().any(|held| {
        held.status.rule_set.merit.overall < 0 && hints.cures.contains(&Mark::Status(held.status))
    });
    meters.sum::<i32>()
        + hints.gain
        + ITEM * (hints.gifts.clamp(-3, 3) + i32::from(hints.teaches) + i32::from(lifts_curse))
        // These last for only one fight.
        + hints.boon / 5
        + (hints.harm / 5).min(10)
        + 5 * hints.allies.min(4)
        + (2 * hints.favor).clamp(-20, 20)
        - 30 * i32::from(hints.perilous)
        - 10 * i32::from(action.confirm.is_some())
}

fn worth_of_change(view: View, meter: MeterId, by: i32) -> i32 {
    let Some(pool) = view.meter(meter).filter(|_| by != 0) else { return 0 };
    let (by, value, most) = (i64::from(by), i64::from(pool.value), i64::from(pool.max.max(1)));
    let top = meter.bands.iter().max_by_key(|band| band.range.max);
    let is_bad_when_high = top.is_some_and(|band| matches!(band.tone, Tone::Bad | Tone::Danger));
    if by < 0 && meter.low.is_some_and(|low| (value + by) * 100 <= most * i64::from(low)) {
        return if value + by <= 0 { -RUIN } else { -RUIN / 10 };
    }
    let worth = if meter.max.is_some() || meter.low.is_some() || is_bad_when_high {
        let percent = by.clamp(-value.max(0), (most - value).max(0)) * 100 / most;
        percent / if meter.refill.is_some() { 5 } else { 2 }
    } else {
        // Money and the like go by what the hero has: all of it is worth about one item.
        by.signum() + by * i64::from(ITEM - 2) / value.max(by.abs())
    };
    (if is_bad_when_high { -worth } else { worth }) as i32
}
