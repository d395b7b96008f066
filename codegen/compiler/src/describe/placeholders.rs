//! `describe`: a designer's own words for a rule, with placeholders such as `{damage}` for its numbers.
//!
//! The numbers in the rule are listed in the order written, each under the name of the key that it is
//! written beside. `{damage 2}` is the second number named `damage`, and `{damage.1}` is the first
//! constant inside the formula that `{damage}` stands for.

use std::any::Any;

use super::Describer;
use crate::diagnostic::{Code, Diagnostics, did_you_mean, nearest, one_of, quoted};
use crate::model::{
    Action, Aim, Amount, Content, Draw, Effect, Expr, Limit, Maneuver, Mod, Operator, Period, Pick,
    Reach, Rule, Tactic, Test, Variable, Wording,
};
use crate::schema::{Model, Walk};

/// The numbers of a rule, modifier or action, each with its placeholder's name.
pub(super) type NamedNumbers<'c> = Vec<(&'c str, Expr)>;

impl Describer<'_> {
    /// The words that replace the generated text of a rule, modifier or action, if there are any.
    pub fn designers_text(&self, wording: &Option<Wording>, part: &dyn Model) -> Option<String> {
        let (wording, numbers) = (wording.as_ref()?, numbers(self.content, part));
        let filled = pieces(wording).map(|(words, placeholder)| {
            let number = placeholder.and_then(|placeholder| named(placeholder, &numbers));
            // The words around a number give its sign, but no word can give that of a difficulty.
            let keeps_sign = placeholder.is_some_and(|it| it.split(' ').next() == Some("vs"));
            let shown =
                number.map(|it| if keeps_sign { self.quantity(it) } else { self.signed(it).1 });
            words.to_owned() + &shown.map(|number| number.bare()).unwrap_or_default()
        });
        Some(filled.collect())
    }
}

/// Reports the placeholders that name no number of the rule, modifier or action.
pub fn check_placeholders(
    content: &Content,
    wording: &Wording,
    part: &dyn Model,
    found: &mut Diagnostics,
) {
    if !wording.text.contains('{') {
        return;
    }
    let numbers = numbers(content, part);
    for placeholder in pieces(wording).filter_map(|(_, placeholder)| placeholder) {
        if named(placeholder, &numbers).is_none() {
            report(wording, placeholder, &numbers, found);
        }
    }
}

/// Each run of plain words, with what stands in the braces after it.
pub(super) fn pieces(wording: &Wording) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(wording.text.trim());
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if let Some((words, tail)) = text.split_once('{')
            && let Some((placeholder, after)) = tail.split_once('}')
        {
            rest = Some(after);
            return Some((words, Some(placeholder)));
        }
        Some((text, None))
    })
}

/// The number that `damage`, `damage 2` or `damage 2.1` stands for.
fn named<'n>(placeholder: &str, numbers: &'n NamedNumbers) -> Option<&'n Expr> {
    let (number, inner) = position(placeholder, numbers)?;
    let whole = &numbers[number].1;
    inner.map_or(Some(whole), |inner| constants(whole).get(inner - 1).copied())
}

/// Which of the numbers a placeholder names, and which constant inside it, counted from 1.
pub(super) fn position(
    placeholder: &str,
    numbers: &NamedNumbers,
) -> Option<(usize, Option<usize>)> {
    fn split(text: &str, sign: char) -> (&str, Option<usize>) {
        match text.rsplit_once(sign).map(|(name, place)| (name, place.parse())) {
            Some((name, Ok(place @ 1..))) => (name, Some(place)),
            _ => (text, None),
        }
    }
    let (whole, inner) = split(placeholder.trim(), '.');
    let (name, place) = split(whole, ' ');
    let mut alike =
        numbers.iter().enumerate().filter(|(_, (key, _))| key.eq_ignore_ascii_case(name));
    Some((alike.nth(place.unwrap_or(1) - 1)?.0, inner))
}

/// The placeholder for one of the numbers, without its braces.
pub(super) fn spelling(numbers: &NamedNumbers, number: usize) -> String {
    let name = numbers[number].0;
    match numbers[..number].iter().filter(|(earlier, _)| *earlier == name).count() {
        0 => name.to_owned(),
        before => format!("{name} {}", before + 1),
    }
}

/// The numbers, dice and ranges that a designer has written in a formula.
pub(super) fn constants(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Number(_) | Expr::Dice(..) => vec![expr],
        Expr::Between(low, high)
            if matches!((&**low, &**high), (Expr::Number(_), Expr::Number(_))) =>
        {
            vec![expr]
        }
        // The parser writes `20% of x` and `-x` with a 100 and a 0 of its own.
        Expr::Binary(Operator::Divide, part, whole) if matches!(**whole, Expr::Number(100)) => {
            constants(part)
        }
        Expr::Binary(Operator::Subtract, zero, size) if matches!(**zero, Expr::Number(0)) => {
            constants(size)
        }
        Expr::Between(left, right) | Expr::Binary(_, left, right) => {
            [constants(left), constants(right)].concat()
        }
        Expr::Stat(..)
        | Expr::Natural(..)
        | Expr::Meter(..)
        | Expr::Property(..)
        | Expr::Variable(_)
        | Expr::Count(_) => Vec::new(),
    }
}

pub(super) fn numbers<'c>(content: &'c Content, part: &dyn Model) -> NamedNumbers<'c> {
    let (mut numbers, mut reads_power) = (Vec::new(), false);
    part.walk(|value| {
        note_numbers(content, value, &mut numbers);
        reads_power |= value.downcast_ref() == Some(&Variable::Power);
    });
    numbers.extend(reads_power.then_some(("power", Expr::Variable(Variable::Power))));
    numbers
}

/// Notes the numbers that a value holds directly.
fn note_numbers<'c>(content: &'c Content, value: &dyn Any, numbers: &mut NamedNumbers<'c>) {
    let mut note = |name: &'c str, number: Option<&Expr>| {
        numbers.extend(number.map(|number| (name, number.clone())))
    };
    if let Some(rule) = value.downcast_ref::<Rule>() {
        note("every", given(&rule.every));
    } else if let Some(modifier) = value.downcast_ref::<Mod>() {
        for (stat, amount) in modifier.changes() {
            note(&content[*stat].id, Some(&amount.expr));
        }
        note("protect", given(&modifier.protect));
    } else if let Some(action) = value.downcast_ref::<Action>() {
        action.cost.iter().for_each(|(_, cost)| note("cost", Some(&cost.expr)));
        note("time", Some(&action.time.expr));
        note("cooldown", given(&action.cooldown));
    } else if let Some(tactic) = value.downcast_ref::<Tactic>() {
        note("for", given(&tactic.turns));
        if let Maneuver::KeepRange(tiles) | Maneuver::Guard(tiles) | Maneuver::Lurk(tiles) =
            tactic.maneuver
        {
            note("within", Some(&Expr::Number(tiles)));
        }
    } else if let Some(aim) = value.downcast_ref::<Aim>() {
        note("range", Some(&Expr::Number(aim.range)));
        note("radius", Some(&Expr::Number(aim.radius)));
        note("jumps", Some(&Expr::Number(aim.jumps)).filter(|_| aim.jumps > 0));
    } else if let Some(limit) = value.downcast_ref::<Limit>() {
        note("limit", Some(&Expr::Number(limit.times)));
        if let Period::Turns(turns) = limit.per {
            note("per", Some(&Expr::Number(turns)));
        }
    } else if let Some(draw) = value.downcast_ref::<Draw>() {
        note("count", Some(&draw.count));
    } else if let Some(Pick::Random(count) | Pick::Nearest(count)) = value.downcast_ref() {
        note("count", Some(count));
    } else if let Some(Reach::Within(radius) | Reach::Near(radius)) = value.downcast_ref() {
        note("within", Some(radius));
    } else if let Some(test) = value.downcast_ref::<Test>() {
        match test {
            Test::Chance(percent) => note("chance", Some(percent)),
            Test::Passes(_, _, difficulty) => note("vs", Some(difficulty)),
            Test::Compare(_, _, number, _) => note("if", Some(number)),
            Test::All(_)
            | Test::Any(_)
            | Test::Not(_)
            | Test::Is(..)
            | Test::On(..)
            | Test::Beside(..)
            | Test::Has(..)
            | Test::Wears(..) => {}
        }
    } else if let Some(effect) = value.downcast_ref::<Effect>() {
        note_effect_numbers(content, effect, numbers);
    }
}

fn given(amount: &Option<Amount>) -> Option<&Expr> {
    amount.as_ref().map(|amount| &amount.expr)
}

fn note_effect_numbers<'c>(content: &'c Content, effect: &Effect, numbers: &mut NamedNumbers<'c>) {
    let mut note = |name: &'c str, number: Option<&Expr>| {
        numbers.extend(number.map(|number| (name, number.clone())))
    };
    match effect {
        Effect::Damage { blow, .. } => note("damage", Some(&blow.amount.expr)),
        Effect::Adjust { meters } | Effect::Transfer { meters } => {
            meters.iter().for_each(|(meter, amount)| note(&content[*meter].id, Some(&amount.expr)));
        }
        Effect::Raise { stats } => {
            stats.iter().for_each(|(stat, amount)| note(&content[*stat].id, Some(&amount.expr)));
        }
        Effect::Apply { lasting, power } => {
            note("for", given(&lasting.turns));
            note("power", given(power));
            // A rule that gives a status can also name the numbers of that status's modifiers.
            for modifier in &content[lasting.status].rule_set.mods {
                note_numbers(content, modifier, numbers);
            }
        }
        Effect::Paint { turns, .. } | Effect::Spawn { turns, .. } | Effect::Morph { turns, .. } => {
            note("for", given(turns))
        }
        Effect::Illusion { turns, .. } | Effect::Animate { turns, .. } => {
            note("for", Some(&turns.expr))
        }
        Effect::Push { tiles, .. } => note("push", Some(&tiles.expr)),
        Effect::Noise { radius } => note("noise", Some(&radius.expr)),
        Effect::Travel { floors } => note("travel", Some(&floors.expr)),
        Effect::Regard { favor, anger, .. } => {
            note("favor", given(favor));
            note("anger", given(anger));
        }
        Effect::Improve { plus } => note("improve", Some(&plus.expr)),
        Effect::Temper { sides } => note("temper", Some(&sides.expr)),
        Effect::Recharge { percent } => note("recharge", Some(&percent.expr)),
        Effect::Rouse { wariness } => note("rouse", Some(&wariness.expr)),
        Effect::Tally { amount } => note("tally", Some(&amount.expr)),
        // These have no placeholder of their own.
        Effect::Cure { .. }
        | Effect::Tunnel { .. }
        | Effect::Create { .. }
        | Effect::Gain { .. }
        | Effect::Scene { .. }
        | Effect::Drop { .. }
        | Effect::Spend { .. }
        | Effect::Seize
        | Effect::Imbue { .. }
        | Effect::Illuminate
        | Effect::Darken
        | Effect::Swap
        | Effect::Advance { .. }
        | Effect::Launch { .. }
        | Effect::Remove
        | Effect::Slay
        | Effect::Strike
        | Effect::Cast { .. }
        | Effect::Learn { .. }
        | Effect::Reveal { .. }
        | Effect::Teleport { .. }
        | Effect::Mirage { .. }
        | Effect::Say { .. }
        | Effect::Signal { .. }
        | Effect::Restock
        | Effect::Rewind
        | Effect::Finish { .. }
        | Effect::OneOf { .. }
        | Effect::Do { .. } => {}
    }
}

fn report(wording: &Wording, placeholder: &str, numbers: &NamedNumbers, found: &mut Diagnostics) {
    let known: Vec<_> = (0..numbers.len()).map(|number| spelling(numbers, number)).collect();
    let known = || known.iter().map(String::as_str);
    let help = match nearest(placeholder, known()) {
        Some(meant) => did_you_mean(meant),
        None if numbers.is_empty() => "there are none, so leave out the braces".into(),
        None => format!("write {}", one_of(known())),
    };
    let message = format!("{} names none of the numbers written here", quoted(placeholder));
    found.report(Code::UnknownWord, wording.span, message).help(help);
}
