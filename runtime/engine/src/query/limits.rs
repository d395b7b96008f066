//! Limits and costs.

use super::{EventFlags, Scope};
use crate::content::{Action, Amount, CoreStat, Limit, Period};
use crate::world::{CounterId, HERO, Purpose, World};

impl Scope<'_> {
    pub fn counter_id(&self, key: u64, purpose: Purpose) -> CounterId {
        // An item's counters are filed under the hero whoever carries it, so that they outlast its carrier.
        let holder = if self.serial == 0 { self.me } else { HERO };
        CounterId { key, holder, god: self.god, purpose, item: self.serial }
    }

    /// What one of an action's costs comes to.
    pub fn price(&self, world: &World, cost: &Amount) -> i32 {
        let listed = self.amount(world.mean(), cost).max(0);
        if self.context.flags.contains(EventFlags::SPELL) {
            self.with_amount(listed).core(world, CoreStat::SpellCost)
        } else {
            listed
        }
    }
}

/// Whether a counter outlasts the floor, and so is kept with the player.
pub fn outlasts_floor(counter_id: CounterId, per: Period) -> bool {
    counter_id.holder == HERO && !matches!(per, Period::Floor)
}

/// How many times are left of a limit.
pub fn remaining(world: &World, counter_id: CounterId, limit: &Limit) -> i32 {
    let counters = if outlasts_floor(counter_id, limit.per) {
        &world.player.counters
    } else {
        &world.floor.counters
    };
    let counter = counters.iter().find(|counter| {
        counter.counter_id == counter_id && counter.until.is_none_or(|until| world.turn < until)
    });
    limit.times.saturating_sub(counter.map_or(0, |counter| counter.used))
}

/// How many turns must pass before an action's `cooldown` is over.
pub fn cooldown_left(world: &World, scope: &Scope, action: &Action) -> u32 {
    if action.cooldown.is_none() {
        return 0;
    }
    let counter_id = scope.counter_id(action.key, Purpose::Cooldown);
    let counters = if outlasts_floor(counter_id, Period::Run) {
        &world.player.counters
    } else {
        &world.floor.counters
    };
    let counter = counters.iter().find(|counter| counter.counter_id == counter_id);
    counter.and_then(|counter| counter.until).map_or(0, |until| until.saturating_sub(world.turn))
}
