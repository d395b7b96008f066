//! `describe:`, the designer's own words with the rule's own numbers.

use std::any::Any;

use super::Voice;
use crate::diagnostic::{Code, did_you_mean, nearest, one_of, quoted};
use crate::model::*;
use crate::schema::Model;

impl Voice<'_, '_> {
    /// The words that replace the generated text of a rule, modifier or action, if there are any.
    pub fn overridden(&self, wording: &Option<Wording>, part: &dyn Model) -> Option<String> {
        let wording = wording.as_ref()?;
        let mut numbers = Vec::new();
        let mut reads_power = false;
        part.walk(&mut |value| {
            self.note_numbers(value, &mut numbers);
            reads_power |= value.downcast_ref() == Some(&Variable::Power);
        });
        if reads_power {
            numbers.push(("power".into(), Expr::Variable(Variable::Power)));
        }

        let (mut text, mut rest) = (String::new(), wording.text.trim());
        while let Some((before, tail)) = rest.split_once('{')
            && let Some((placeholder, after)) = tail.split_once('}')
        {
            let (name, place) = match placeholder
                .trim()
                .rsplit_once(' ')
                .map(|(name, place)| (name, place.parse()))
            {
                Some((name, Ok(place @ 1..))) => (name, place),
                _ => (placeholder.trim(), 1_usize),
            };
            text += before;
            match numbers.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).nth(place - 1) {
                Some((_, number)) => text += &self.signed(number).1.bare(),
                None => self.report(wording, placeholder, &numbers),
            }
            rest = after;
        }
        Some(text + rest)
    }

    /// Notes the numbers that a value holds directly, each under the word that it is written beside.
    fn note_numbers(&self, value: &dyn Any, numbers: &mut Vec<(String, Expr)>) {
        let content = self.content;
        let mut note = |name: &str, number: Option<&Expr>| {
            numbers.extend(number.map(|number| (name.to_owned(), number.clone())))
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
                meters
                    .iter()
                    .for_each(|(meter, amount)| note(&content[*meter].id, Some(&amount.expr)));
            }
            Some(Effect::Raise { stats }) => {
                stats
                    .iter()
                    .for_each(|(stat, amount)| note(&content[*stat].id, Some(&amount.expr)));
            }
            Some(Effect::Apply { lasting, power }) => {
                note("for", given(&lasting.turns));
                note("power", given(power));
                // What a status does to a stat is one of the numbers of the rule that gives it.
                for modifier in &content[lasting.status].carrier.mods {
                    self.note_numbers(modifier, numbers);
                }
            }
            Some(
                Effect::Paint { turns, .. }
                | Effect::Spawn { turns, .. }
                | Effect::Morph { turns, .. },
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

    fn report(&self, wording: &Wording, placeholder: &str, numbers: &[(String, Expr)]) {
        let mut known = Vec::new();
        for (at, (name, _)) in numbers.iter().enumerate() {
            known.push(match numbers[..at].iter().filter(|(earlier, _)| earlier == name).count() {
                0 => name.clone(),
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
        self.glossary
            .found
            .borrow_mut()
            .report(Code::UnknownWord, wording.span, message)
            .help(help);
    }
}
