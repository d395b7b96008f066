//! Spending limits and costs, and winding timers.

use super::*;
use crate::content::*;
use crate::query::{self, Scope, Stream};
use crate::world::*;

fn ledger(world: &mut World, account: Account, per: Period) -> &mut Ledger {
    if query::travels(account, per) { &mut world.player.ledger } else { &mut world.floor.ledger }
}

/// Uses one of a limit's times. Returns false if none is left, or there is no room to count it.
pub fn spend(world: &mut World, account: Account, limit: &Limit) -> bool {
    let turn = world.turn;
    let until = if let Period::Turns(turns) = limit.per {
        Some(turn.saturating_add_signed(turns))
    } else {
        None
    };
    let fresh = Tally { account, used: 1, until };
    let ledger = ledger(world, account, limit.per);
    match ledger.iter_mut().find(|tally| tally.account == account) {
        Some(tally) if tally.until.is_some_and(|until| turn >= until) => *tally = fresh,
        Some(tally) if tally.used < limit.times => tally.used += 1,
        Some(_) => return false,
        None => return ledger.push(fresh),
    }
    true
}

/// Whether a rule's `every` has come round. The turn on which it is first asked counts as the first.
pub fn rings(sim: &mut Sim, scope: &Scope, key: u64, every: &Amount) -> bool {
    let Sim { world, dice, .. } = sim;
    let period = |world: &World| scope.amount(dice.rolling(world, Stream::Play), every).max(1);
    let (account, turn) = (scope.account(key, Purpose::Every), world.turn);
    let place =
        ledger(world, account, Period::Run).iter().position(|tally| tally.account == account);
    let due = match place {
        Some(place) => ledger(world, account, Period::Run)[place].until.unwrap_or(turn),
        None => turn.saturating_add_signed(period(world) - 1),
    };
    let rings = turn >= due;
    if rings || place.is_none() {
        let until = if rings { turn.saturating_add_signed(period(world)) } else { due };
        let tally = Tally { account, used: 0, until: Some(until) };
        match place {
            Some(place) => ledger(world, account, Period::Run)[place] = tally,
            None => _ = ledger(world, account, Period::Run).push(tally),
        }
    }
    rings
}

pub fn reset_timer(world: &mut World, account: Account) {
    ledger(world, account, Period::Run).retain(|tally| tally.account != account);
}

pub fn pay(sim: &mut Sim, scope: &Scope, costs: &[(MeterId, Amount)]) {
    for (meter, cost) in costs {
        let price = scope.price(&sim.world, cost);
        meters::adjust(sim, scope.me, *meter, -price, scope.about);
    }
}

/// Takes an action's costs and one of its times.
pub fn charge(sim: &mut Sim, scope: &Scope, action: &Action) {
    pay(sim, scope, action.cost);
    if let Some(limit) = &action.limit {
        spend(&mut sim.world, scope.account(action.key, Purpose::Limit), limit);
    }
}
