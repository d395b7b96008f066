//! `describe:`, the designer's own words with the rule's own numbers.

use std::any::Any;

use super::Voice;
use crate::diagnostic::{Code, Diagnostics, did_you_mean, nearest, one_of, quoted};
use crate::model::*;
use crate::schema::{Model, Walk};

/// The numbers of a rule, modifier or action, each under the word that it is written beside.
type Numbers<'c> = Vec<(&'c str, Expr)>;

impl Voice<'_> {
    /// The words that replace the generated text of a rule, modifier or action, if there are any.
    pub fn overridden(&self, wording: &Option<Wording>, part: &dyn Model) -> Option<String> {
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
fn named<'n>(placeholder: &str, numbers: &'n Numbers) -> Option<&'n Expr> {
    let placeholder = placeholder.trim();
    let (name, place) =
        match placeholder.rsplit_once(' ').map(|(name, place)| (name, place.parse())) {
            Some((name, Ok(place @ 1..))) => (name, place),
            _ => (placeholder, 1_usize),
        };
    let mut alike = numbers.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
    alike.nth(place - 1).map(|(_, number)| number)
}

fn numbers<'c>(content: &'c Content, part: &dyn Model) -> Numbers<'c> {
    let (mut numbers, mut reads_power) = (Vec::new(), false);
    part.walk(|value| {
        note_numbers(content, value, &mut numbers);
        reads_power |= value.downcast_ref() == Some(&Variable::Power);
    });
    numbers.extend(reads_power.then_some(("power", Expr::Variable(Variable::Power))));
    numbers
}

/// Notes the numbers that a value holds directly.
fn note_numbers<'c>(content: &'c Content, value: &dyn Any, numbers: &mut Numbers<'c>) {
    let mut note = |name: &'c str, number: Option<&Expr>| {
        numbers.extend(number.map(|number| (name, number.clone())))
    };
    fn given(amount: &Option<Amount>) -> Option<&Expr> {
        amount.as_ref().map(|amount| &amount.expr)
    }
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
    }
    match value.downcast_ref() {
        Some(Test::Chance(percent)) => note("chance", Some(percent)),
        Some(Test::Passes(_, _, difficulty)) => note("vs", Some(difficulty)),
        Some(Test::Compare(_, _, number)) => note("if", Some(number)),
        _ => {}
    }
    match value.downcast_ref() {
        Some(Effect::Damage { blow, .. }) => note("damage", Some(&blow.amount.expr)),
        Some(Effect::Adjust { meters } | Effect::Transfer { meters }) => {
            meters.iter().for_each(|(meter, amount)| note(&content[*meter].id, Some(&amount.expr)));
        }
        Some(Effect::Raise { stats }) => {
            stats.iter().for_each(|(stat, amount)| note(&content[*stat].id, Some(&amount.expr)));
        }
        Some(Effect::Apply { lasting, power }) => {
            note("for", given(&lasting.turns));
            note("power", given(power));
            // What a status does to a stat is one of the numbers of the rule that gives it.
            for modifier in &content[lasting.status].rule_set.mods {
                note_numbers(content, modifier, numbers);
            }
        }
        Some(
            Effect::Paint { turns, .. } | Effect::Spawn { turns, .. } | Effect::Morph { turns, .. },
        ) => note("for", given(turns)),
        Some(Effect::Illusion { turns, .. } | Effect::Animate { turns, .. }) => {
            note("for", Some(&turns.expr))
        }
        Some(Effect::Push { tiles, .. }) => note("push", Some(&tiles.expr)),
        Some(Effect::Noise { radius }) => note("noise", Some(&radius.expr)),
        Some(Effect::Travel { floors }) => note("travel", Some(&floors.expr)),
        _ => {}
    }
}

fn report(wording: &Wording, placeholder: &str, numbers: &Numbers, found: &mut Diagnostics) {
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
