//! `describe`: a designer's own words for a rule, with placeholders such as `{damage}` for its numbers.
//!
//! The numbers in the rule are listed in the order written, each under the name of the key that it is
//! written beside. `{damage 2}` is the second number named `damage`.

use std::any::Any;

use super::Describer;
use crate::diagnostic::{Code, Diagnostics, did_you_mean, nearest, one_of, quoted};
use crate::model::{
    Aim, Amount, Content, Draw, Effect, Expr, Limit, Mod, Pick, Reach, Rule, Test, Variable,
    Wording,
};
use crate::schema::{Model, Walk};

/// The numbers of a rule, modifier or action, each with its placeholder's name.
type NamedNumbers<'c> = Vec<(&'c str, Expr)>;

impl Describer<'_> {
    /// The words that replace the generated text of a rule, modifier or action, if there are any.
    pub fn designers_text(&self, wording: &Option<Wording>, part: &dyn Model) -> Option<String> {
        let (wording, numbers) = (wording.as_ref()?, numbers(self.content, part));
        let filled = pieces(wording).map(|(words, placeholder)| {
            let number = placeholder.and_then(|placeholder| named(placeholder, &numbers));
            words.to_owned()
                + &number.map(|number| self.signed(number).1.bare()).unwrap_or_default()
        });
        Some(filled.collect())
    }
}

/// Reports the placeholders that name no number of the rule, modifier or action.
pub fn check_placeholders(
    content: &Content,
    wording: &Option<Wording>,
    part: &dyn Model,
    found: &mut Diagnostics,
) {
    let Some(wording) = wording.as_ref().filter(|wording| wording.text.contains('{')) else {
        return;
    };
    let numbers = numbers(content, part);
    for placeholder in pieces(wording).filter_map(|(_, placeholder)| placeholder) {
        if named(placeholder, &numbers).is_none() {
            report(wording, placeholder, &numbers, found);
        }
    }
}

/// Each run of plain words, with what stands in the braces after it.
fn pieces(wording: &Wording) -> impl Iterator<Item = (&str, Option<&str>)> {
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

/// The number that `damage` or `damage 2` stands for.
fn named<'n>(placeholder: &str, numbers: &'n NamedNumbers) -> Option<&'n Expr> {
    let placeholder = placeholder.trim();
    let (name, place) =
        match placeholder.rsplit_once(' ').map(|(name, place)| (name, place.parse())) {
            Some((name, Ok(place @ 1..))) => (name, place),
            _ => (placeholder, 1_usize),
        };
    let mut alike = numbers.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
    alike.nth(place - 1).map(|(_, number)| number)
}

fn numbers<'c>(content: &'c Content, part: &dyn Model) -> NamedNumbers<'c> {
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
    } else if let Some(aim) = value.downcast_ref::<Aim>() {
        note("range", Some(&Expr::Number(aim.range)));
        note("radius", Some(&Expr::Number(aim.radius)));
    } else if let Some(limit) = value.downcast_ref::<Limit>() {
        note("limit", Some(&Expr::Number(limit.times)));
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
            Test::Compare(_, _, number) => note("if", Some(number)),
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
        // These have no placeholder of their own.
        Effect::Regard { .. }
        | Effect::Cure { .. }
        | Effect::Tunnel { .. }
        | Effect::Create { .. }
        | Effect::Tally { .. }
        | Effect::Gain { .. }
        | Effect::Scene { .. }
        | Effect::Drop { .. }
        | Effect::Spend { .. }
        | Effect::Seize
        | Effect::Imbue { .. }
        | Effect::Improve { .. }
        | Effect::Temper { .. }
        | Effect::Recharge { .. }
        | Effect::Illuminate
        | Effect::Darken
        | Effect::Swap
        | Effect::Advance { .. }
        | Effect::Rouse { .. }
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
    let mut known = Vec::new();
    for (at, (name, _)) in numbers.iter().enumerate() {
        known.push(match numbers[..at].iter().filter(|(earlier, _)| earlier == name).count() {
            0 => (*name).to_owned(),
            before => format!("{name} {}", before + 1),
        });
    }
    let known = || known.iter().map(String::as_str);
    let help = match nearest(placeholder, known()) {
        Some(meant) => did_you_mean(meant),
        None if numbers.is_empty() => "there are none, so leave out the braces".into(),
        None => format!("write {}", one_of(known())),
    };
    let message = format!("{} names none of the numbers written here", quoted(placeholder));
    found.report(Code::UnknownWord, wording.span, message).help(help);
}
