//! Meters that the hero's own `turn` rules move one way, such as food that runs out or hunger that grows.
//!
//! One that falls, is on the `hud` and has a `low` is vital, and `recovery` mostly restores it in good time.
//! But that waits for something to happen, so such a meter is still watched here, for the last resort.

use eldritch_engine::content::{Action, Effect, Id, Step, Tone, Trigger};
use eldritch_engine::game::Command;
use eldritch_engine::game::view::MeterView;

use crate::actions::safe_actions;
use crate::item_value::meter_change;
use crate::quest::Quest;
use crate::view::View;

/// The bot eats when less than this percent of the meter's range is left.
const HUNGRY_PERCENT: i64 = 35;
/// The same for a vital meter.
const STARVING_PERCENT: i64 = 5;

struct Hunger {
    pool: MeterView,
    /// 1 if time raises the meter, and -1 if time lowers it.
    drift: i32,
    is_vital: bool,
}

impl Hunger {
    /// How far the meter can still drift.
    fn left(&self) -> i64 {
        let end = if self.drift > 0 { self.pool.max } else { self.pool.meter.range.min };
        (i64::from(end) - i64::from(self.pool.value)).abs()
    }

    fn is_pressing(&self) -> bool {
        let range = i64::from(self.pool.max) - i64::from(self.pool.meter.range.min);
        self.left() * 100 < range * if self.is_vital { STARVING_PERCENT } else { HUNGRY_PERCENT }
    }

    fn is_eased_by(&self, view: View, action: &Action) -> bool {
        meter_change(view, action, self.pool.meter).signum() == -self.drift
    }
}

fn hungers(view: View<'_>) -> impl Iterator<Item = Hunger> + '_ {
    let campaign = view.campaign().get();
    let rules = campaign.hero.rules.iter().filter(|rule| rule.when == Trigger::Turn);
    let changes = rules.flat_map(|rule| rule.steps).flat_map(|step| {
        if let (Effect::Adjust { meters }, None) = (&step.effect, step.to) { *meters } else { &[] }
    });
    changes.filter_map(move |(meter, by)| {
        let drift = view.mean(by).signum();
        let is_vital = drift < 0 && meter.low.is_some() && campaign.hud.contains(meter);
        // A rule that raises a meter with a cap, such as health, is there to restore it.
        let is_restored = meter.refill.is_some() || drift > 0 && meter.max.is_some();
        let pool = view.meter(*meter).filter(|_| drift != 0 && !is_restored)?;
        Some(Hunger { pool, drift, is_vital })
    })
}

pub fn is_food(view: View, action: &Action) -> bool {
    hungers(view).any(|hunger| !hunger.is_vital && hunger.is_eased_by(view, action))
}

/// Eats if it is time to, unless the ending needs the meter to run out.
pub fn eat(view: View, quest: &Quest) -> Option<Command> {
    let mut pressing =
        hungers(view).filter(|hunger| hunger.is_pressing() && !quest.drains(hunger.pool.meter));
    pressing.find_map(|hunger| {
        let mut food = safe_actions(view).filter(|(action, _)| hunger.is_eased_by(view, action));
        food.find_map(|(_, source)| source.on_self(view))
    })
}

/// The tone of the band that lingering has brought a meter into, if going on to a new floor would ease that meter.
pub fn pressure(view: View) -> Option<Tone> {
    let on_arrival =
        view.campaign().get().hero.rules.iter().filter(|rule| rule.when == Trigger::Arrive);
    let eases = |hunger: &Hunger| {
        let changes_it = |step: &Step| matches!(step.effect, Effect::Adjust { meters } if meters.iter().any(|(meter, _)| *meter == hunger.pool.meter));
        on_arrival.clone().any(|rule| rule.steps.iter().any(changes_it))
    };
    hungers(view).filter(eases).find_map(|hunger| Some(hunger.pool.band?.tone))
}
