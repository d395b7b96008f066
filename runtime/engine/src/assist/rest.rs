//! Resting until healed.

use super::Stop;
use crate::content::*;
use crate::game::view::{MeterView, Passage};
use crate::game::{Command, View};

/// The turns of rest that a meter with no `refill` gets to show some gain.
const PATIENCE: i32 = 20;

/// How a rest is going.
#[derive(Default)]
pub(super) struct Progress {
    /// The highest that the recovering meters have summed to.
    best: Option<i32>,
    fruitless: i32,
}

impl Progress {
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
        let sum = view
            .meters()
            .filter(recovers)
            .map(|reading| reading.value)
            .fold(0, i32::saturating_add);
        self.fruitless = if self.best < Some(sum) { 0 } else { self.fruitless + 1 };
        self.best = self.best.max(Some(sum));
        let turns_a_point = |one: MeterView| {
            one.meter.refill.as_ref().map_or(0, |refill| refill.turns / one.max.max(1))
        };
        let patience = PATIENCE + wanting().map(turns_a_point).max().unwrap_or(0);
        // A quick hero waits several times in a turn.
        if self.fruitless > patience * view.core(CoreStat::Speed).max(100) / 100 {
            return Err(Stop::NotRecovering(first.meter));
        }
        Ok(Command::Wait)
    }
}
