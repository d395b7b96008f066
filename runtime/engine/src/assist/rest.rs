//! Resting until healed.

use super::Stop;
use crate::content::{CoreMeter, CoreStat, Trigger};
use crate::game::view::{MeterView, Passage};
use crate::game::{Command, View};

/// The turns of rest that a meter with no `refill` gets to show some gain.
const PATIENCE: i32 = 20;

/// Tracks whether resting is still doing any good.
#[derive(Default)]
pub(super) struct RestProgress {
    /// The highest that the recovering meters have summed to.
    best: Option<i32>,
    turns_without_gain: i32,
}

impl RestProgress {
    pub fn rest(&mut self, view: View) -> Result<Command, Stop> {
        let recovers = |reading: &MeterView| {
            reading.meter.refill.is_some() || reading.meter.slot == CoreMeter::Hp as usize
        };
        let wanting = || view.meters().filter(recovers).filter(|one| one.value < one.max);
        let first = wanting().next().ok_or(Stop::Rested)?;
        if let Some(Passage::Open { hazard: Some(terrain), .. }) = view.passage(view.pos())
            && terrain.rule_set.reacts_to(Trigger::Turn)
        {
            return Err(Stop::Exposed(terrain));
        }
        if let Some(terrain) = view.unsafe_footing() {
            return Err(Stop::Exposed(terrain));
        }
        let sum = view
            .meters()
            .filter(recovers)
            .map(|reading| reading.value)
            .fold(0, i32::saturating_add);
        self.turns_without_gain =
            if self.best < Some(sum) { 0 } else { self.turns_without_gain + 1 };
        self.best = self.best.max(Some(sum));
        let turns_a_point = |one: MeterView| {
            one.meter.refill.as_ref().map_or(0, |refill| refill.turns / one.max.max(1))
        };
        let patience = PATIENCE + wanting().map(turns_a_point).max().unwrap_or(0);
        // A quick hero waits several times in a turn.
        if self.turns_without_gain
            > patience.saturating_mul(view.core(CoreStat::Speed).max(100)) / 100
        {
            return Err(Stop::NotRecovering(first.meter));
        }
        Ok(Command::Wait)
    }
}
