//! Draws: what to bring into the world, and how many.

use super::{Phrase, phrase};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::{Link, Read, Reader, Tabled, Words};
use crate::syntax::Node;

const MOST_TEMPLATES: usize = 3;
const MOST_PLUS: i32 = 1000;

impl Read for Draw {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let family = reader.draws().and_then(Family::from_word).unwrap_or(Family::Items);
        phrase(
            node,
            reader,
            "a draw, such as `goblin`, `2d4 rat` or `3 undead tier 1..3`",
            |phrase| phrase.draw(family),
        )
    }
}

impl Phrase<'_, '_> {
    pub(super) fn draw(&mut self, family: Family) -> Option<Draw> {
        let first = self.peek();
        let uncounted = first.is_word() && self.ahead(1).is_any(&["", "tier", "of", "with"]);
        let names_source = !first.starts_with_digit()
            && self.reader.ids().meanings(first.text).iter().any(|link| source(*link).is_some());
        // In `sword +1` nothing follows the number, while `depth + 1 rat` goes on to name what is drawn.
        let has_plus = first.is_word()
            && self.ahead(1).is_any(&["+", "-"])
            && (self.ahead(3).is_any(&["", "tier", "of", "with"])
                || names_source && self.ahead(3).is(".."));
        let counted = !(uncounted || has_plus || names_source && self.ahead(1).is_word());
        let count = if counted { Some(self.amount()?) } else { None };
        let source = self.source(family)?;
        let plus =
            if self.peek().is_any(&["+", "-"]) { Some(Box::new(self.plus(family)?)) } else { None };
        let tiers = match self.eat("tier") {
            true => {
                let (min, max) = self.ends()?;
                Some(Box::new(Tiers { max: max.unwrap_or_else(|| min.clone()), min }))
            }
            false => None,
        };
        let spell = if self.eat("of") { Some(self.reference()?) } else { None };
        let mut templates = Vec::new();
        while self.eat("with") {
            templates.push(self.reference::<Template>()?);
        }
        if let Some(extra) = templates.get(MOST_TEMPLATES) {
            let message = format!("a draw can lay on at most {MOST_TEMPLATES} templates");
            return self.reader.fail(
                Code::OverLimit,
                extra.span,
                message,
                "join some of them into one, with `extends`",
            );
        }
        Some(Draw {
            span: self.since(first),
            family,
            percent: count.as_ref().and_then(Amount::percent),
            count: count.map_or(Expr::Number(1), |count| count.expr),
            counted,
            source,
            plus,
            tiers,
            spell,
            templates,
        })
    }

    /// `+1`, `-2` or `+1..3`.
    fn plus(&mut self, family: Family) -> Option<Expr> {
        let first = self.peek();
        let signed = |phrase: &mut Self| {
            let sign = if phrase.eat("-") { -1 } else { 1 };
            phrase.eat("+");
            let number = sign * phrase.integer()?;
            if number.abs() <= MOST_PLUS {
                return Some(number);
            }
            let help = format!("write a plus from -{MOST_PLUS} to +{MOST_PLUS}");
            phrase.reader.fail(
                Code::OutOfRange,
                phrase.since(first),
                "this plus is too large",
                help,
            )
        };
        let low = signed(self)?;
        let high = if self.eat("..") { signed(self)? } else { low };
        let span = self.since(first);
        if family != Family::Items {
            return self.reader.fail(
                Code::WrongKind,
                span,
                "only an item has a plus",
                "for a stronger monster, use a template: `rat with champion`",
            );
        }
        self.reader.check_order(low, high, span)?;
        let [least, most] = [low, high].map(Expr::Number);
        Some(if low == high { least } else { Expr::Between(Box::new(least), Box::new(most)) })
    }

    fn source(&mut self, family: Family) -> Option<DrawSource> {
        let (kind, words): (_, &[_]) = match family {
            Family::Monsters => {
                (Monster::KIND, &["any", "native", "loved", "champion", "last_kill", "it"])
            }
            Family::Items => (Item::KIND, &["any", "weapons", "armor", "items", "relic", "it"]),
            Family::Terrain => (Terrain::KIND, &["any", "it"]),
            Family::Vaults => (Vault::KIND, &["any", "native"]),
        };
        let with_groups = [kind, Table::KIND, Group::KIND, Tag::KIND];
        let without = [kind, Table::KIND, Tag::KIND];
        let kinds: &[_] = if family == Family::Monsters { &with_groups } else { &without };
        let token = self.peek();
        // A tag may be named as one of the words is, and the word keeps its meaning.
        let is_word = words.iter().any(|word| word.eq_ignore_ascii_case(token.text));
        let named = &kinds[..kinds.len() - usize::from(is_word)];
        if let Some(link) = named.iter().find_map(|kind| self.reader.ids().find(kind, token.text)) {
            self.reader.check_case(token.text, &token.text.to_ascii_lowercase(), token.span);
            self.next();
            return source(Link { span: token.span, ..link });
        }
        Some(match words.iter().copied().find(|word| self.eat(word)) {
            Some("any") => DrawSource::Any,
            Some("native") => DrawSource::Native,
            Some("loved") => DrawSource::Loved,
            Some("champion") => DrawSource::Champion,
            Some("last_kill") => DrawSource::LastKill,
            Some("relic") => DrawSource::Relic,
            Some("it") => DrawSource::It,
            Some(kind) => DrawSource::Kind(ItemKind::from_word(kind)?),
            None => {
                self.word("what to draw")?;
                return self.reader.unknown_id(token.text, token.span, kind.noun, kinds, words);
            }
        })
    }
}

fn source(link: Link) -> Option<DrawSource> {
    let entry = link
        .to()
        .map(DrawSource::Monster)
        .or(link.to().map(DrawSource::Item))
        .or(link.to().map(DrawSource::Terrain));
    entry
        .or(link.to().map(DrawSource::Vault))
        .or(link.to().map(DrawSource::Group))
        .or(link.to().map(DrawSource::Table))
        .or(link.to().map(DrawSource::Tagged))
}
