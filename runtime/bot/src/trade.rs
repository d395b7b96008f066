//! Selling what is not wanted, and buying what is.

use super::allowed;
use super::appraisal::desire;
use eldritch_engine::game::{Command, View};

/// Nothing is bought that is wanted less than this.
const WORTH_MONEY: i32 = 35;
/// But for more of what the pack holds, with money to spare.
const WORTH_SPARE_MONEY: i32 = 20;

pub fn deal(view: View) -> Option<Command> {
    let funds = view.funds(view.vendor()?);
    let mut junk = view.pack().filter(|goods| desire(view, goods) == 0);
    junk.find_map(|goods| allowed(view, Command::Sell(goods.letter?))).or_else(|| {
        let room = view.pack().count() + 2 < view.campaign().pack as usize;
        let wanted = view.wares().filter(|ware| ware.price <= funds).filter_map(|ware| {
            let is_held = |kind| view.pack().any(|held| held.kind == Some(kind));
            let tops_up = ware.goods.kind.is_some_and(|kind| kind.stacks && is_held(kind));
            let least =
                if tops_up && ware.price <= funds / 2 { WORTH_SPARE_MONEY } else { WORTH_MONEY };
            let desire = desire(view, &ware.goods);
            ((room || tops_up) && desire >= least).then_some((desire, ware.place))
        });
        let (_, place) = wanted.max()?;
        allowed(view, Command::Buy(place))
    })
}
