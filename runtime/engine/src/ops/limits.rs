//! Counting limits, paying costs, and running the timers behind `every`.

use super::{Sim, meters};
use crate::content::{Action, Amount, Limit, MeterId, Period};
use crate::query::{self, Scope, Stream};
use crate::world::{Counter, CounterId, Counters, Floor, Purpose, World};

fn counters_for(world: &mut World, counter_id: CounterId, per: Period) -> &mut Counters {
    if query::outlasts_floor(counter_id, per) {
        &mut world.player.counters
    } else {
        &mut world.floor.counters
    }
}

/// Uses one of a limit's times. Returns false if none is left.
pub fn spend(world: &mut World, counter_id: CounterId, limit: &Limit) -> bool {
    let turn = world.turn;
    let until = if let Period::Turns(turns) = limit.per {
        Some(turn.saturating_add_signed(turns))
    } else {
        None
    };
    let fresh = Counter { counter_id, used: 1, until };
    let counters = counters_for(world, counter_id, limit.per);
    match counters.iter_mut().find(|counter| counter.counter_id == counter_id) {
        Some(counter) if counter.until.is_some_and(|until| turn >= until) => *counter = fresh,
        Some(counter) if counter.used < limit.times => counter.used += 1,
        Some(_) => return false,
        None => return counters.push(fresh),
    }
    true
}

/// Whether a rule's `every` timer is due, in which case it restarts. A new timer counts the current
/// turn as its first.
pub fn is_timer_due(sim: &mut Sim, scope: &Scope, key: u64, every: &Amount) -> bool {
    let Sim { world, dice, .. } = sim;
    let period = |world: &World| scope.amount(dice.rolling(world, Stream::Play), every).max(1);
    let (counter_id, turn) = (scope.counter_id(key, Purpose::Every), world.turn);
    let index = counters_for(world, counter_id, Period::Run)
        .iter()
        .position(|counter| counter.counter_id == counter_id);
    // Two doses of one status share a timer, and it is due for both.
    if index.is_some_and(|index| {
        counters_for(world, counter_id, Period::Run)[index].used as u32 == turn
    }) {
        return true;
    }
    let due = match index {
        Some(index) => counters_for(world, counter_id, Period::Run)[index].until.unwrap_or(turn),
        None => turn.saturating_add_signed(period(world) - 1),
    };
    let is_due = turn >= due;
    if is_due || index.is_none() {
        let until = if is_due { turn.saturating_add_signed(period(world)) } else { due };
        let counter =
            Counter { counter_id, used: if is_due { turn as i32 } else { 0 }, until: Some(until) };
        match index {
            Some(index) => counters_for(world, counter_id, Period::Run)[index] = counter,
            None => _ = counters_for(world, counter_id, Period::Run).push(counter),
        }
    }
    is_due
}

pub fn reset_timer(world: &mut World, counter_id: CounterId) {
    counters_for(world, counter_id, Period::Run).retain(|counter| counter.counter_id != counter_id);
}

pub fn pay(sim: &mut Sim, scope: &Scope, costs: &[(MeterId, Amount)]) {
    for (meter, cost) in costs {
        let price = scope.price(&sim.world, cost);
        meters::adjust(sim, scope.me, *meter, -price, scope.context);
    }
}

/// Pays an action's costs, counts one use against its limit and starts its cooldown.
pub fn charge(sim: &mut Sim, scope: &Scope, action: &Action) {
    pay(sim, scope, action.cost);
    if let Some(limit) = &action.limit {
        spend(&mut sim.world, scope.counter_id(action.key, Purpose::Limit), limit);
    }
    if let Some(cooldown) = &action.cooldown {
        let windup = scope.context.ability.and_then(|ability| ability.windup).unwrap_or(0);
        let turns = scope.amount(sim.rolling(), cooldown).max(0).saturating_add(windup + 1);
        let counter_id = scope.counter_id(action.key, Purpose::Cooldown);
        let until = Some(sim.world.turn.saturating_add_signed(turns));
        reset_timer(&mut sim.world, counter_id);
        counters_for(&mut sim.world, counter_id, Period::Run).push(Counter {
            counter_id,
            used: 0,
            until,
        });
    }
}

/// Forgets the counters of the items with these serial numbers.
pub fn forget_items(world: &mut World, is_gone: impl Fn(&Floor, u32) -> bool) {
    let World { player, floor, .. } = world;
    player
        .counters
        .retain(|counter| counter.counter_id.item == 0 || !is_gone(floor, counter.counter_id.item));
}
