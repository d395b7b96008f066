//! Selling what is not wanted, and buying what is.

use super::allowed;
use super::appraisal::desire;
use crate::game::{Command, View};

/// Nothing is bought that is wanted less than this.
const WORTH_MONEY: i32 = 35;

pub fn deal(view: View) -> Option<Command> {
    let funds = view.funds(view.vendor()?);
    let mut junk = view.pack().filter(|goods| desire(view, goods) == 0);
    junk.find_map(|goods| allowed(view, Command::Sell(goods.letter?))).or_else(|| {
        let room = view.pack().count() + 2 < view.campaign().pack as usize;
        let wares = view.wares().filter(|ware| {
            ware.price <= funds
                && (room
                    || ware.goods.kind.is_some_and(|kind| {
                        kind.stacks && view.pack().any(|held| held.kind == Some(kind))
                    }))
        });
        let wanted = wares.map(|ware| (desire(view, &ware.goods), ware.place));
        let (_, place) = wanted.filter(|&(desire, _)| desire >= WORTH_MONEY).max()?;
        allowed(view, Command::Buy(place))
    })
}
