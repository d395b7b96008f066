//! Phrases of a few words.

use super::{Phrase, phrase};
use crate::diagnostic::{Code, quoted};
use crate::model::*;
use crate::schema::{Read, Reader, Tabled};
use crate::syntax::Node;

impl Read for TypedDamage {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "an amount and a damage type, such as `2d6 fire`", |phrase| {
            let amount = phrase.amount()?;
            if !phrase.peek().text.is_empty() {
                return Some(Self { amount, kind: phrase.reference()? });
            }
            // If the campaign's usual type is in error, that is reported there.
            let usual = phrase.reader.settings.get("combat")?.get("damage_type")?.text()?;
            Some(Self {
                amount,
                kind: phrase.reader.ids().find(DamageType::KIND, usual.trim())?.to()?,
            })
        })
    }
}

impl Read for TimedStatus {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a status and its turns, such as `poisoned for 5`", |phrase| {
            let status = phrase.reference();
            let turns = if phrase.eat("for") { Some(phrase.amount()?) } else { None };
            Some(Self { status: status?, turns })
        })
    }
}

impl Read for Casting {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a spell's id, `held` or `known`", |phrase| {
            if phrase.eat("held") {
                return Some(Self::Held);
            } else if phrase.eat("known") {
                return Some(Self::Known);
            }
            let word = phrase.word("a spell")?;
            let spell = phrase.reader.try_reference(word.text, word.span).map(Self::Spell);
            spell.or_else(|| {
                phrase.reader.unknown_id(
                    word.text,
                    word.span,
                    Ability::KIND.noun,
                    &[Ability::KIND],
                    &["held", "known"],
                )
            })
        })
    }
}

impl Read for TraitUse {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(
            node,
            reader,
            "a trait and at most one number, such as `regeneration 10`",
            |phrase| {
                let id = phrase.reference()?;
                if phrase.peek().text.is_empty() {
                    return Some(Self { id, power: 0, has_number: false, percent: None });
                }
                let amount = phrase.amount()?;
                let Expr::Number(power) = amount.expr else {
                    return phrase.reader.fail(
                        Code::NotANumber,
                        amount.span,
                        "a trait takes a plain number",
                        "write one number here, such as `12`",
                    );
                };
                Some(Self { id, power, has_number: true, percent: amount.percent() })
            },
        )
    }
}

impl Read for Limit {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a limit, such as `once per floor` or `3 per 10 turns`", |phrase| {
            let times = match phrase.peek().starts_with_digit() {
                true => phrase.count()?,
                false => 1 + i32::from(phrase.expect(&["once", "twice"])? == "twice"),
            };
            phrase.expect(&["per"])?;
            let per = if phrase.peek().starts_with_digit() {
                let turns = phrase.count()?;
                phrase.expect(&["turns", "turn"]).map(|_| Period::Turns(turns))?
            } else {
                match phrase.expect(&["floor", "run", "turn"])? {
                    "floor" => Period::Floor,
                    "run" => Period::Run,
                    _ => Period::Turns(1),
                }
            };
            Some(Self { times, per })
        })
    }
}

impl Phrase<'_, '_> {
    /// A number that is at least 1.
    fn count(&mut self) -> Option<i32> {
        let span = self.peek().span;
        match self.integer()? {
            0 => self.reader.fail(
                Code::OutOfRange,
                span,
                "0 is out of range here",
                "write a number from 1 up",
            ),
            count => Some(count),
        }
    }
}

impl Read for Need {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a verb and an id, such as `kill dragon`", |phrase| {
            Some(
                match phrase.expect(&[
                    "reach", "take", "destroy", "kill", "wake", "use", "please", "drain", "train",
                ])? {
                    "reach" => Self::Reach(phrase.reference()?),
                    "take" => Self::Take(phrase.reference()?),
                    "destroy" => Self::Destroy(phrase.reference()?),
                    "kill" => Self::Kill(phrase.reference()?),
                    "wake" => Self::Wake(phrase.reference()?),
                    "use" => Self::Use(phrase.reference()?),
                    "please" if phrase.eat("any") => Self::Please(None),
                    "please" => Self::Please(Some(phrase.reference()?)),
                    "train" => {
                        let skill = phrase.reference()?;
                        phrase.expect(&["to"])?;
                        Self::Train(skill, phrase.count()?)
                    }
                    _ => Self::Drain(phrase.reference()?),
                },
            )
        })
    }
}

impl Read for Crit {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        const WANTED: &str = "the rolls and a multiplier, such as `20x2` or `19-20x3`";
        let text = reader.scalar(node, WANTED)?;
        let Some((rolls, times)) = text.split_once(['x', 'X', '×']) else {
            return reader.fail(
                Code::BadPhrase,
                node.span,
                format!("{} has no multiplier", quoted(text)),
                format!("write {WANTED}"),
            );
        };
        let (from, to) =
            rolls.split_once(['-', '–']).or(rolls.split_once("..")).unwrap_or((rolls, rolls));
        let [from, to, times] =
            [from, to, times].map(|part| reader.integer(part.trim(), node.span));
        let (from, to, times) = (from?, to?, times?);
        reader.check_order(from, to, node.span)?;
        if from < 1 || to > 100 || !(1..=100).contains(&times) {
            let help = "the rolls and the multiplier each go from 1 to 100";
            return reader.fail(
                Code::OutOfRange,
                node.span,
                format!("{} is out of range for `crit`", quoted(text)),
                help,
            );
        }
        Some(Self { from, times })
    }
}
