//! Limits and costs.

use super::*;
use crate::content::*;
use crate::world::*;

impl Scope<'_> {
    pub fn account(&self, key: u64, purpose: Purpose) -> Account {
        Account { key, holder: self.me, god: self.god, purpose }
    }

    /// What one of an action's costs comes to.
    pub fn price(&self, world: &World, cost: &Amount) -> i32 {
        let listed = self.amount(world.mean(), cost).max(0);
        if self.about.how.contains(How::SPELL) {
            self.with_amount(listed).core(world, CoreStat::SpellCost)
        } else {
            listed
        }
    }
}

/// Whether a tally outlasts the floor, and so is kept in the player's ledger.
pub fn travels(account: Account, per: Period) -> bool {
    account.holder == HERO && !matches!(per, Period::Floor)
}

/// How many times are left of a limit.
pub fn remaining(world: &World, account: Account, limit: &Limit) -> i32 {
    let ledger =
        if travels(account, limit.per) { &world.player.ledger } else { &world.floor.ledger };
    let tally = ledger.iter().find(|tally| {
        tally.account == account && tally.until.is_none_or(|until| world.turn < until)
    });
    limit.times.saturating_sub(tally.map_or(0, |tally| tally.used))
}
