//! Checks that the hero cannot make money by buying an item and selling it again.
//!
//! For each list price in the campaign and each pair of vendors, the most that one can pay, on any
//! floor and for any hero, is compared with the least that the other can ask. A vendor pays in its last
//! currency, so the payment is first converted at the rate at which the other accepts that currency.

use std::collections::BTreeSet;

use super::Reporter;
use super::analysis::{Analysis, Input, on_floor};
use super::reach::Reachability;
use crate::diagnostic::Code;
use crate::model::{Amount, Item, ValueRange, Vendor};
use crate::schema::Link;

/// What a vendor can ask or pay on one floor.
struct Quote {
    vendor: Link,
    floor: i32,
    price: ValueRange,
}

pub fn check(analysis: &Analysis, reach: &Reachability, reporter: &mut Reporter) {
    let vendors = || analysis.all::<Vendor>().filter(|&(link, _)| reach.has(link));
    let quotes = |vendor: Link, formula: &Amount, listed: i64| -> Vec<Quote> {
        let quote = |floor| {
            let assumptions = [on_floor(floor), (Input::AMOUNT, ValueRange::only(listed))];
            Quote { vendor, floor, price: analysis.assuming(&assumptions).bounds(&formula.expr) }
        };
        reach.reached(vendor).floors.iter().map(quote).collect()
    };
    let list_prices = list_prices(analysis);
    for (buyer, buying) in vendors() {
        let Some(currency) = buying.accepts.last() else { continue };
        let profit = list_prices.iter().find_map(|&listed| {
            let paid =
                quotes(buyer, &buying.buys_at, listed).into_iter().max_by_key(|it| it.price.max)?;
            let asked = vendors().find_map(|(seller, selling)| {
                let accepted = selling.accepts.iter().find(|it| it.meter == currency.meter)?;
                let proceeds =
                    paid.price.max / i64::from(currency.worth) * i64::from(accepted.worth);
                let asked = quotes(seller, &selling.sells_at, listed)
                    .into_iter()
                    .min_by_key(|it| it.price.min)?;
                (proceeds > asked.price.min.max(0)).then_some(asked)
            })?;
            Some((listed, paid, asked))
        });
        let Some((listed, paid, asked)) = profit else { continue };
        let (buyer, seller) = (analysis.name(paid.vendor), analysis.name(asked.vendor));
        let message = format!("goods can be sold to {buyer} for more than they cost");
        reporter
            .report(Code::Profit, buying.buys_at.span, message)
            .note(format!(
                "on floor {}, {seller} can ask {} for what is listed at {listed}",
                asked.floor, asked.price.min
            ))
            .note(format!("on floor {}, {buyer} can pay {} for it", paid.floor, paid.price.max))
            .help("lower `buys_at`, or raise `sells_at`");
    }
}

/// The least and greatest list price of each item, and the greatest of a bundle of it.
fn list_prices(analysis: &Analysis) -> BTreeSet<i64> {
    let prices = analysis.all::<Item>().flat_map(|(_, item)| {
        let ValueRange { min, max } = analysis.bounds(&item.price.expr);
        [min, max, max * i64::from(item.bundle)]
    });
    prices.filter(|price| (1..=ValueRange::ANY.max).contains(price)).collect()
}
