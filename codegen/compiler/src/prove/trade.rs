//! No round of buying and selling makes money.

use std::collections::BTreeSet;

use super::Findings;
use super::reach::Reach;
use super::study::{Bounds, Input, Study, on};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Link;

pub fn check(study: &Study, reach: &Reach, found: &mut Findings) {
    let vendors = || study.all::<Vendor>().filter(|&(link, _)| reach.has(link));
    let listed = study.all::<Item>().flat_map(|(_, item)| {
        let Bounds { min, max } = study.given(&[]).bounds(&item.price.expr);
        [min, max, max * i64::from(item.bundle)]
    });
    let listed: BTreeSet<_> =
        listed.filter(|price| (1..=Bounds::ANY.max).contains(price)).collect();
    let quotes = |link: Link, formula: &Amount, price: i64| {
        let quote = |floor| {
            (
                study
                    .given(&[on(floor), (Input::AMOUNT, Bounds::only(price))])
                    .bounds(&formula.expr),
                floor,
                link,
            )
        };
        reach.met(link).floors.iter().map(quote).collect::<Vec<_>>()
    };
    for (buyer, terms) in vendors() {
        // It pays in its last tender, which another vendor may value more highly.
        let Some(coin) = terms.accepts.last() else { continue };
        let profit = listed.iter().find_map(|&price| {
            let paid = quotes(buyer, &terms.buys_at, price)
                .into_iter()
                .max_by_key(|(paid, ..)| paid.max)?;
            vendors().find_map(|(seller, theirs)| {
                let worth = theirs.accepts.iter().find(|tender| tender.meter == coin.meter)?.worth;
                let asked = quotes(seller, &theirs.sells_at, price)
                    .into_iter()
                    .min_by_key(|(asked, ..)| asked.min)?;
                (paid.0.max / i64::from(coin.worth) * i64::from(worth) > asked.0.min.max(0))
                    .then_some((price, paid, asked))
            })
        });
        if let Some((price, (paid, sold_on, _), (asked, bought_on, seller))) = profit {
            found
                .report(
                    Code::Profit,
                    terms.buys_at.span,
                    format!("goods can be sold to {} for more than they cost", study.name(buyer)),
                )
                .note(format!(
                    "on floor {bought_on}, {} can ask {} for what is listed at {price}",
                    study.name(seller),
                    asked.min
                ))
                .note(format!(
                    "on floor {sold_on}, {} can pay {} for it",
                    study.name(buyer),
                    paid.max
                ))
                .help("lower `buys_at`, or raise `sells_at`");
        }
    }
}
