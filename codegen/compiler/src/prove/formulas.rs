//! Checks that no formula can overflow, divide by zero or give a range that runs backwards.
//!
//! Each operation and each range in a formula is evaluated with interval arithmetic, over the
//! declared ranges of what it reads. That is pessimistic when one input is read twice: it takes
//! `depth..(depth + 2)` to run backwards, because it lets the two depths differ. So when a fault
//! shows, a repeated input is fixed at each of its values in turn, and the fault counts only if it
//! still shows for one of them.

use foldhash::HashMap;

use super::Reporter;
use super::analysis::{Analysis, Assumption, EntryParts, Evaluator, Input, Phrase};
use crate::diagnostic::Code;
use crate::model::{
    CoreStat, Expr, Item, Operator, Property, Role, Template, Tiers, ValueRange, Variable,
};
use crate::schema::{Link, Walk};

/// The largest `amount` that formulas are proved for, unless a listed damage or price is larger.
const LARGEST_AMOUNT: i64 = 10_000;
const USUAL_AMOUNTS: ValueRange = ValueRange::new(-LARGEST_AMOUNT, LARGEST_AMOUNT);
/// An input is tried value by value only if it has at most this many.
const MOST_VALUES_TRIED: i64 = 256;
/// How many inputs can be fixed at once. Each one multiplies the work by its number of values.
const MOST_INPUTS_FIXED: u8 = 2;

/// A part of a formula that could go wrong.
enum Risk<'c> {
    Operation(Operator, &'c Expr, &'c Expr),
    Range(&'c Expr, &'c Expr),
}

struct FormulaFault {
    message: &'static str,
    note: String,
    help: &'static str,
}

pub fn check(analysis: &Analysis, powers: &Powers, reporter: &mut Reporter) {
    let amounts = amounts(analysis);
    let levels = ValueRange::from(analysis.content[analysis.core_stat(CoreStat::Level)].range);
    let xp_formula =
        analysis.campaign.levels.as_ref().and_then(|levels| Some(levels.xp.as_ref()?.span));
    for entry in &analysis.entries {
        let power = powers.of(analysis, entry);
        for phrase in &entry.phrases {
            // In the formula for experience, `amount` is the level to be reached.
            let amount = match xp_formula == Some(phrase.span) {
                true => ValueRange::new(levels.min, levels.max + 1),
                false => amounts,
            };
            let assumptions = [
                (Input::AMOUNT, amount),
                (Input::Variable(Variable::Difficulty), USUAL_AMOUNTS),
                (Input::POWER, power),
            ];
            if let Some(fault) = first_fault(analysis, phrase, &assumptions) {
                reporter
                    .report(Code::BadFormula, phrase.span, fault.message)
                    .note(fault.note)
                    .help(fault.help);
            }
        }
    }
}

/// The values of `amount`, which can be a damage, a change in a meter or a price.
fn amounts(analysis: &Analysis) -> ValueRange {
    let damage = analysis.bounds(&Expr::Property(Role::Me, Property::Damage)).max;
    let prices = analysis
        .all::<Item>()
        .map(|(_, item)| analysis.bounds(&item.price.expr).max * i64::from(item.bundle));
    let largest = prices.fold(LARGEST_AMOUNT.max(damage), i64::max).min(ValueRange::ANY.max);
    ValueRange::new(-largest, largest)
}

/// The values that each entry can read as `power`.
pub struct Powers(HashMap<Link, ValueRange>);

impl Powers {
    pub fn new(analysis: &Analysis) -> Self {
        Self(given_powers(analysis))
    }

    pub fn of(&self, analysis: &Analysis, entry: &EntryParts) -> ValueRange {
        self.0.get(&entry.link).copied().unwrap_or_else(|| own_power(analysis, entry))
    }
}

/// The values of `power` in an entry that nothing gives a number to.
fn own_power(analysis: &Analysis, entry: &EntryParts) -> ValueRange {
    match entry.is::<Item>() || entry.is::<Template>() {
        true => analysis.bounds(&Expr::Property(Role::Item, Property::Plus)),
        false => ValueRange::only(1),
    }
}

/// For each trait and status, the bounds of all the numbers that it is given as its `power`.
fn given_powers(analysis: &Analysis) -> HashMap<Link, ValueRange> {
    let assumptions =
        [(Input::AMOUNT, USUAL_AMOUNTS), (Input::POWER, ValueRange::new(0, LARGEST_AMOUNT))];
    let evaluator = analysis.assuming(&assumptions);
    let mut powers = HashMap::<Link, ValueRange>::default();
    let mut give = |link, power| {
        powers.entry(link).and_modify(|all| *all = all.hull(power)).or_insert(power);
    };
    for entry in &analysis.entries {
        for used in entry.rule_sets.iter().flat_map(|rule_set| &rule_set.traits) {
            give(used.id.0, ValueRange::only(used.power));
        }
        for (status, power) in analysis.effects_of(entry).filter_map(|effect| effect.status) {
            give(
                status.0,
                power.map_or(ValueRange::only(0), |power| evaluator.bounds(&power.expr)),
            );
        }
    }
    powers
}

fn first_fault(
    analysis: &Analysis,
    phrase: &Phrase,
    assumptions: &[Assumption],
) -> Option<FormulaFault> {
    let mut risks = Vec::new();
    phrase.value.walk(|value| {
        if let Some(Expr::Binary(operator, left, right)) = value.downcast_ref() {
            risks.push(Risk::Operation(*operator, left, right));
        } else if let Some(Expr::Between(low, high)) = value.downcast_ref() {
            risks.push(Risk::Range(low, high));
        } else if let Some(Tiers { min, max }) = value.downcast_ref() {
            risks.push(Risk::Range(min, max));
        }
    });
    // The walk finds outer parts first, but a fault in an inner part is the cause of those around it.
    risks
        .iter()
        .rev()
        .find_map(|risk| confirmed_fault(analysis, risk, assumptions, MOST_INPUTS_FIXED))
}

/// A fault that still shows when up to `fixes_left` repeated inputs are tried value by value.
fn confirmed_fault(
    analysis: &Analysis,
    risk: &Risk,
    assumptions: &[Assumption],
    fixes_left: u8,
) -> Option<FormulaFault> {
    let evaluator = analysis.assuming(assumptions);
    let fault = possible_fault(evaluator, risk)?;
    let Some(input) = input_to_fix(evaluator, risk).filter(|_| fixes_left > 0) else {
        return Some(fault);
    };
    let ValueRange { min, max } = evaluator.input(input);
    (min..=max).find_map(|value| {
        let narrower = [&[(input, ValueRange::only(value))], assumptions].concat();
        confirmed_fault(analysis, risk, &narrower, fixes_left - 1)
    })
}

/// An input that is read more than once, has the same value each time, and has few values.
fn input_to_fix(evaluator: Evaluator, risk: &Risk) -> Option<Input> {
    let (Risk::Operation(_, left, right) | Risk::Range(left, right)) = *risk;
    let exprs = [left, right].into_iter().flat_map(|side| side.find_all::<Expr>());
    let inputs: Vec<_> = exprs.filter_map(Input::of).collect();
    inputs.iter().copied().find(|&input| {
        let ValueRange { min, max } = evaluator.input(input);
        let is_rolled_on_each_read =
            matches!(input, Input::Property(_, Property::Damage | Property::Cost));
        !is_rolled_on_each_read
            && (1..MOST_VALUES_TRIED).contains(&(max - min))
            && inputs.iter().filter(|&&read| read == input).count() > 1
    })
}

fn possible_fault(evaluator: Evaluator, risk: &Risk) -> Option<FormulaFault> {
    match *risk {
        Risk::Range(low, high) => {
            let (low, high) = (evaluator.bounds(low), evaluator.bounds(high));
            (low.max > high.min).then(|| FormulaFault {
                message: "this range can run backwards",
                note: format!("its start can be {} when its end is {}", low.max, high.min),
                help: "keep the end above the start, with `max` or `min`",
            })
        }
        Risk::Operation(operator, left, right) => {
            let (left, right) = (evaluator.bounds(left), evaluator.bounds(right));
            if operator == Operator::Divide && right.overlaps(ValueRange::only(0)) {
                return Some(FormulaFault {
                    message: "this can divide by zero",
                    note: format!("what it divides by can be {right}"),
                    help: "divide by `max(1, ...)`, or narrow the `range` of what it reads",
                });
            }
            let (result, largest) = (left.apply(operator, right), ValueRange::ANY.max);
            (result != result.saturated()).then(|| FormulaFault {
                message: "this can overflow",
                note: format!("a part of it can come to {result}, and numbers end at {largest}"),
                help: "divide before multiplying, cap it with `min`, or narrow the `range` of what it reads",
            })
        }
    }
}
