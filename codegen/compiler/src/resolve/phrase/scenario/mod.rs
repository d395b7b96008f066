//! The lines of a scenario. A name in one is swapped for a role, and the rest is the rule language.

mod claim;
mod order;
mod step;

use super::{Phrase, phrase};
use crate::diagnostic::{Code, quoted};
use crate::model::scenario::*;
use crate::model::*;
use crate::schema::{Read, Reader, Tabled};
use crate::syntax::{Node, Token};

const HERO: char = '@';

/// The letter that some text is, if it is only that.
fn letter(text: &str) -> Option<char> {
    match text.trim().as_bytes() {
        [byte] if byte.is_ascii_alphabetic() => Some((*byte).into()),
        _ => None,
    }
}

impl Phrase<'_, '_> {
    fn name(&mut self) -> Option<Letter> {
        let Token { text, span, .. } = self.peek();
        if self.eat("self") {
            return Some(Letter { span, sign: HERO });
        }
        let Some(sign) = letter(text) else {
            return self.unexpected("a letter of the map, or `self`");
        };
        self.next();
        Some(Letter { span, sign })
    }

    /// Rewrites the tokens that are left: names become `it` and `other`, `GOD.favor` becomes `favor`,
    /// `distance to` becomes `distance`, and `last` becomes `amount`.
    fn swap_names(&mut self, mentions: &mut Mentions) -> Option<()> {
        let (start, mut kept) = (self.at, self.at);
        while self.at < self.tokens.len() {
            let token = self.peek();
            let text = if self.ahead(1).is(".") && self.ahead(2).is_any(&["favor", "anger"]) {
                let god = self.reference()?;
                if *mentions.god.get_or_insert(god) != god {
                    return self.too_many(token, "one god");
                }
                self.next();
                continue;
            } else if token.is("distance") && self.ahead(1).is("to") {
                self.at += 2;
                let name = self.name()?;
                if mentions.it.get_or_insert(name).sign != name.sign {
                    return self.too_many(token, "one name with `distance to`");
                }
                token.text
            } else if let Some(sign) = letter(token.text) {
                let name = self.name()?;
                if mentions.it.get_or_insert(name).sign == sign {
                    "it"
                } else if mentions.other.get_or_insert(name).sign == sign {
                    "other"
                } else {
                    return self.too_many(token, "two names");
                }
            } else if self.next().is("last") {
                "amount"
            } else {
                token.text
            };
            self.tokens[kept] = Token { text, ..token };
            kept += 1;
        }
        self.tokens.truncate(kept);
        self.at = start;
        Some(())
    }

    fn too_many<T>(&mut self, token: Token, most: &str) -> Option<T> {
        let message = format!("a line can speak of only {most}");
        self.reader.fail(Code::BadPhrase, token.span, message, "split it in two")
    }

    fn measure(&mut self) -> Option<Measure> {
        let mut mentions = Mentions::default();
        self.swap_names(&mut mentions)?;
        Some(Measure { mentions, expr: self.expr()? })
    }

    /// A number, or else one of these words.
    fn number_or(&mut self, words: &[&'static str]) -> Option<Result<i32, &'static str>> {
        if self.peek().is_digits() { self.integer().map(Ok) } else { self.expect(words).map(Err) }
    }
}

impl Read for Letter {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a letter of the map", |phrase| phrase.name())
    }
}

impl Read for Measure {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "an amount, such as `12` or `g.max_hp / 2`", |phrase| phrase.measure())
    }
}

impl Read for Settable {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let wanted = "a stat, a meter or a god's regard, such as `hp`, `g.max_hp` or `GOD.favor`";
        let measure = phrase(node, reader, wanted, |phrase| phrase.measure())?;
        match measure.expr {
            Expr::Stat(Role::Me | Role::It, _) | Expr::Meter(Role::Me | Role::It, _) => {}
            Expr::Variable(Variable::Favor | Variable::Anger) if measure.mentions.god.is_some() => {
            }
            _ => {
                let message = format!("{} cannot be set", quoted(node.text()?));
                return reader.fail(Code::BadPhrase, node.span, message, format!("write {wanted}"));
            }
        }
        Some(Self { citation: Citation::new(node.span), measure })
    }
}

impl Read for Thing {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "a monster, terrain or item", |phrase| {
            let (first, ids) = (phrase.peek(), phrase.reader.ids());
            let is = |kind| ids.find(kind, first.text).is_some();
            if is(Monster::KIND) {
                phrase.draw(Family::Monsters).map(Box::new).map(Self::Monster)
            } else if is(Terrain::KIND) && phrase.tokens.len() == 1 {
                phrase.reference().map(Self::Terrain)
            } else if is(Item::KIND) || first.starts_with_digit() {
                phrase.draw(Family::Items).map(Box::new).map(Self::Item)
            } else {
                let kinds = [Monster::KIND, Terrain::KIND, Item::KIND];
                phrase.reader.unknown_id(
                    first.text,
                    first.span,
                    "monster, terrain or item",
                    &kinds,
                    &[],
                )
            }
        })
    }
}

impl Read for AttackLuck {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "one of those, or the number that the die shows", |phrase| {
            Some(match phrase.number_or(&["hit", "miss", "crit", "fair"])? {
                Ok(number) => Self::Shows(number),
                Err("hit") => Self::Hit,
                Err("miss") => Self::Miss,
                Err("crit") => Self::Crit,
                Err(_) => Self::Fair,
            })
        })
    }
}

impl Read for ChanceLuck {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "one of those, or the least percentage that comes up", |phrase| {
            let least = match phrase.number_or(&["never", "always", "fair"])? {
                Ok(percent) => {
                    phrase.eat("%");
                    phrase.reader.check_chance(percent.into(), node.span)?;
                    Some(percent)
                }
                Err("never") => Some(100),
                Err("always") => Some(1),
                Err(_) => None,
            };
            Some(Self { least })
        })
    }
}

impl Read for ChoiceLuck {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let wanted = "`fair`, or the number of a step, from 1";
        phrase(node, reader, wanted, |phrase| match phrase.number_or(&["fair"])? {
            Ok(0) => {
                let help = format!("write {wanted}");
                phrase.reader.fail(Code::OutOfRange, node.span, "there is no step 0", help)
            }
            number => Some(Self { place: number.ok().map(|number| number as usize - 1) }),
        })
    }
}
