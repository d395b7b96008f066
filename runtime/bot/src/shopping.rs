//! Selling what is not wanted, and buying what is.

use eldritch_engine::game::Command;

use crate::item_value::desire;
use crate::view::View;
use crate::{Bot, allowed};

/// Nothing is bought that is wanted less than this.
const LEAST_DESIRE: i32 = 35;
/// The same for more of what the pack holds already, when there is money to spare.
const LEAST_DESIRE_TO_RESTOCK: i32 = 20;

impl Bot {
    /// Sells or buys one thing at the stall underfoot.
    pub(crate) fn trade(&self, view: View) -> Option<Command> {
        let funds = view.funds(view.vendor()?);
        let mut junk = view.pack().filter(|item| desire(view, item) == 0 && !self.must_keep(item));
        junk.find_map(|item| allowed(view, Command::Sell(item.letter?))).or_else(|| {
            let room = view.pack().count() + 2 < view.campaign().pack as usize;
            let wanted =
                view.shop_items().filter(|offer| offer.price <= funds).filter_map(|offer| {
                    let is_held = |kind| view.pack().any(|held| held.kind == Some(kind));
                    let tops_up = offer.item.kind.is_some_and(|kind| kind.stacks && is_held(kind));
                    let least = if tops_up && offer.price <= funds / 2 {
                        LEAST_DESIRE_TO_RESTOCK
                    } else {
                        LEAST_DESIRE
                    };
                    let is_missing =
                        self.must_keep(&offer.item) && !offer.item.kind.is_some_and(is_held);
                    let desire = if is_missing { i32::MAX } else { desire(view, &offer.item) };
                    ((room || tops_up) && desire >= least).then_some((desire, offer.index))
                });
            let (_, place) = wanted.max()?;
            allowed(view, Command::Buy(place))
        })
    }
}
