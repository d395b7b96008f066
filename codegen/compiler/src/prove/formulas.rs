//! No formula overflows, divides by zero or turns a range round, for any legal input.

use foldhash::HashMap;

use super::Findings;
use super::study::{Bounds, Given, Input, Phrase, Pin, Study};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::{Link, Walk};

/// The largest damage, change or price that formulas of an `amount` are proved for, unless the content lists a larger.
const LARGEST_AMOUNT: i64 = 10_000;
/// An input is tried value by value if it has no more than this many.
const FEW: i64 = 256;

enum Part<'c> {
    Operation(Operator, &'c Expr, &'c Expr),
    Range(&'c Expr, &'c Expr),
}

pub fn check(study: &Study, found: &mut Findings) {
    let powers = powers(study);
    let plain = study.given(&[]);
    let prices = study
        .all::<Item>()
        .map(|(_, item)| plain.bounds(&item.price.expr).max * i64::from(item.bundle));
    let largest = prices
        .chain([LARGEST_AMOUNT, plain.input(Input::Property(Role::Me, Property::Damage)).max])
        .max()
        .unwrap_or(0)
        .min(Bounds::ANY.max);
    let level = Bounds::from(study.content[study.core_stat(CoreStat::Level)].range);
    for outline in &study.outlines {
        let power = match powers.get(&outline.link) {
            Some(&given) => given,
            None if outline.is::<Item>() || outline.is::<Template>() => {
                plain.input(Input::Property(Role::Item, Property::Plus))
            }
            None => Bounds::only(1),
        };
        for phrase in &outline.phrases {
            let is_level =
                study.campaign.levels.as_ref().is_some_and(|levels| levels.xp.span == phrase.span);
            let pins = [
                (
                    Input::AMOUNT,
                    if is_level {
                        Bounds::new(level.min, level.max + 1)
                    } else {
                        Bounds::new(-largest, largest)
                    },
                ),
                (
                    Input::Variable(Variable::Difficulty),
                    Bounds::new(-LARGEST_AMOUNT, LARGEST_AMOUNT),
                ),
                (Input::Variable(Variable::Power), power),
            ];
            examine(study, phrase, &pins, found);
        }
    }
}

/// The numbers that each trait and status is given.
fn powers(study: &Study) -> HashMap<Link, Bounds> {
    let pins = [
        (Input::AMOUNT, Bounds::new(-LARGEST_AMOUNT, LARGEST_AMOUNT)),
        (Input::Variable(Variable::Power), Bounds::new(0, LARGEST_AMOUNT)),
    ];
    let mut powers = HashMap::default();
    for outline in &study.outlines {
        let traits = outline
            .carriers
            .iter()
            .flat_map(|rule_set| &rule_set.traits)
            .map(|used| (used.id.0, Bounds::only(used.power)));
        let statuses = outline.effects().filter_map(|effect| match effect {
            Effect::Apply { lasting, power } => Some((
                lasting.status.0,
                power
                    .as_ref()
                    .map_or(Bounds::only(0), |power| study.given(&pins).bounds(&power.expr)),
            )),
            _ => None,
        });
        for (link, power) in traits.chain(statuses) {
            powers
                .entry(link)
                .and_modify(|all: &mut Bounds| *all = all.hull(power))
                .or_insert(power);
        }
    }
    powers
}

fn examine(study: &Study, phrase: &Phrase, pins: &[Pin], found: &mut Findings) {
    let mut parts = Vec::new();
    phrase.value.walk(|any| match (any.downcast_ref(), any.downcast_ref::<Tiers>()) {
        (Some(Expr::Binary(operator, left, right)), _) => {
            parts.push(Part::Operation(*operator, left, right))
        }
        (Some(Expr::Between(low, high)), _) => parts.push(Part::Range(low, high)),
        (_, Some(tiers)) => parts.push(Part::Range(&tiers.min, &tiers.max)),
        _ => {}
    });
    // Inner parts first, since what is wrong in one spreads outward.
    if let Some((message, why, help)) =
        parts.iter().rev().find_map(|part| confirmed(study, part, pins, 2))
    {
        found.report(Code::BadFormula, phrase.span, message).note(why).help(help);
    }
}

type Fault = (&'static str, String, &'static str);

/// Bounds forget that an input is the same wherever it is read, so a fault counts only if it shows value by value too.
fn confirmed(study: &Study, part: &Part, pins: &[Pin], splits: u8) -> Option<Fault> {
    let given = study.given(pins);
    let fault = fault(given, part)?;
    let (Part::Operation(_, left, right) | Part::Range(left, right)) = *part;
    let inputs: Vec<_> = [left, right]
        .into_iter()
        .flat_map(|side| side.find_all::<Expr>())
        .filter_map(Input::of)
        .collect();
    let splittable = |&&input: &&Input| {
        let Bounds { min, max } = given.input(input);
        let is_rolled_anew = matches!(input, Input::Property(_, Property::Damage | Property::Cost));
        splits > 0
            && !is_rolled_anew
            && (1..FEW).contains(&(max - min))
            && inputs.iter().filter(|&&read| read == input).count() > 1
    };
    let Some(&input) = inputs.iter().find(splittable) else { return Some(fault) };
    let Bounds { min, max } = given.input(input);
    (min..=max).find_map(|value| {
        confirmed(study, part, &[&[(input, Bounds::only(value))], pins].concat(), splits - 1)
    })
}

fn fault(given: Given, part: &Part) -> Option<Fault> {
    match *part {
        Part::Range(low, high) => {
            let (low, high) = (given.bounds(low), given.bounds(high));
            let why = || format!("its start can be {} when its end is {}", low.max, high.min);
            (low.max > high.min).then(|| {
                (
                    "this range can run backwards",
                    why(),
                    "keep the end above the start, with `max` or `min`",
                )
            })
        }
        Part::Operation(operator, left, right) => {
            let (left, right) = (given.bounds(left), given.bounds(right));
            let result = left.apply(operator, right);
            if operator == Operator::Divide && right.overlaps(Bounds::only(0)) {
                return Some((
                    "this can divide by zero",
                    format!("what it divides by can be {right}"),
                    "divide by `max(1, ...)`, or narrow the `range` of what it reads",
                ));
            }
            let why = || {
                format!("a part of it can come to {result}, and numbers end at {}", Bounds::ANY.max)
            };
            (result != result.saturated()).then(|| ("this can overflow", why(), "divide before multiplying, cap it with `min`, or narrow the `range` of what it reads"))
        }
    }
}
