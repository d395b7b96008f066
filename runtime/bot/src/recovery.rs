//! Resting, healing, curing and escaping.

use eldritch_engine::content::{Id, Mark};
use eldritch_engine::game::Command;
use eldritch_engine::game::view::MeterView;

use crate::Bot;
use crate::actions::safe_actions;
use crate::item_value::meter_change;
use crate::view::View;

/// Resting begins when a meter that refills is under this percent.
pub const TIRED_PERCENT: i32 = 80;
/// It ends when all such meters have reached this percent.
const RESTED_PERCENT: i32 = 98;
/// Resting is given up after this many turns without gain, and then not tried for ten times as many.
const MOST_TURNS_WITHOUT_GAIN: u32 = 45;

#[derive(Default)]
pub struct Rest {
    resting: bool,
    /// The highest sum of the refilling meters during this rest, and the turn on which it was reached.
    best_total: i32,
    last_gain: u32,
    /// The turn before which resting is not tried again.
    retry_at: u32,
}

impl Rest {
    /// Unless `something_happened`, the meters are read only every fourth turn.
    pub fn is_due(&mut self, view: View, something_happened: bool) -> bool {
        if !something_happened && !view.turn().is_multiple_of(4) {
            return self.resting;
        }
        let (mut lowest, mut total) = (100, 0);
        let refilling = view.campaign().get().hud.iter().filter(|meter| meter.refill.is_some());
        for pool in refilling.filter_map(|&meter| view.meter(meter)).filter(|pool| pool.max > 0) {
            (lowest, total) = (lowest.min(pool.percent()), pool.value.saturating_add(total));
        }
        if !self.resting || total > self.best_total {
            (self.best_total, self.last_gain) = (total, view.turn());
        }
        if view.turn() > self.last_gain + MOST_TURNS_WITHOUT_GAIN {
            self.retry_at = view.turn() + MOST_TURNS_WITHOUT_GAIN * 10;
        }
        let enough = if self.resting { RESTED_PERCENT } else { TIRED_PERCENT };
        self.resting = view.turn() >= self.retry_at && lowest < enough;
        self.resting
    }
}

impl Bot {
    /// Restores a meter that is under some percent, is dangerous when low, and does not refill by itself.
    pub(crate) fn restore_vital_meter(&self, view: View, under: i32) -> Option<Command> {
        let is_vital = |pool: &MeterView| {
            pool.meter.low.is_some()
                && pool.meter.refill.is_none()
                && !self.quest.drains(pool.meter)
        };
        let pools = view.campaign().get().hud.iter().filter_map(|&meter| view.meter(meter));
        pools.filter(|pool| is_vital(pool) && pool.percent() < under).find_map(|pool| {
            let desperate = pool.percent() <= pool.meter.low.unwrap_or(0) + 6;
            restore(view, pool, desperate)
        })
    }
}

/// Whether a meter that is only there to be spent holds enough to be worth an item that refills it.
pub fn is_large_pool(pool: &MeterView) -> bool {
    pool.max > 40
}

/// The best way to raise a meter. Unless `desperate`, it must waste little and have mild side effects.
pub fn restore(view: View, pool: MeterView, desperate: bool) -> Option<Command> {
    let missing = pool.max - pool.value;
    let ways = safe_actions(view).filter_map(|(action, source)| {
        let amount = meter_change(view, action, pool.meter);
        let is_thrifty = amount <= missing.saturating_mul(3) / 2 && action.hints.boon > -20;
        if amount <= 0 || !(desperate || is_thrifty) {
            return None;
        }
        let side_effects = action.hints.changes.len() as i32 * 10 - action.hints.boon.min(0);
        let percent = i64::from(amount.min(missing)) * 100 / i64::from(pool.max.max(1));
        Some((percent - i64::from(side_effects), source.on_self(view)?))
    });
    ways.max_by_key(|&(value, _)| value).map(|(_, command)| command)
}

/// Teleports the hero far away.
pub fn escape(view: View) -> Option<Command> {
    safe_actions(view)
        .filter(|(action, _)| action.hints.escapes)
        .find_map(|(_, source)| source.on_self(view))
}

/// Ends a status that keeps the hero from fighting.
pub fn cure_disabling_status(view: View) -> Option<Command> {
    let held = view.statuses().find(|held| held.status.rule_set.merit.disables)?;
    safe_actions(view)
        .filter(|(action, _)| action.hints.cures.contains(&Mark::Status(held.status)))
        .find_map(|(_, source)| source.on_self(view))
}
