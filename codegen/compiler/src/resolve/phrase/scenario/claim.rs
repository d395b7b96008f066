//! What a scenario expects.

use super::super::mark::{Subject, marks};
use super::*;

const WANTED: &str = "a claim, such as `g is dead`, `mana fell by 12` or `log has \"burns\"`";
/// How far `about` lets a number stray.
const SLACK: i32 = 2;

/// A claim, and whether it is denied.
type Said = (Claim, bool);

impl Read for Expectation {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, WANTED, |phrase| {
            let mut mentions = Mentions::default();
            let (claim, denied) = phrase.claim(node.text()?, &mut mentions)?;
            Some(Self { citation: Citation::new(node.span), mentions, claim, denied })
        })
    }
}

impl Phrase<'_, '_> {
    fn claim(&mut self, line: &str, mentions: &mut Mentions) -> Option<Said> {
        let (second, third) = (self.ahead(1), self.ahead(2));
        if second.is_any(&["has", "lacks"]) && self.peek().is_any(&["log", "ending", "scene"]) {
            let claim = match self.expect(&["log", "ending", "scene"])? {
                "log" => Claim::Log,
                "ending" => Claim::EndingSays,
                _ => Claim::SceneSays,
            };
            self.next();
            return Some((claim(self.quotation(line)?), second.is("lacks")));
        }
        if self.eat("refused") {
            let words = if second.text.is_empty() { String::new() } else { self.quotation(line)? };
            return Some((Claim::Refused(words), false));
        }
        if second.is("shows") {
            let on_view = self.expect(&["view", "minimap"])? == "view";
            self.next();
            let (denied, word) = (self.eat("no"), self.word("a monster, item or terrain")?);
            let marks = marks(word.text, word.span, Subject::of(Role::It), self.reader)?;
            return Some((
                if on_view { Claim::ViewShows(marks) } else { Claim::MinimapShows(marks) },
                denied,
            ));
        }
        if second.is("has") && third.starts_with_digit() && !self.peek().is("stock") {
            return self.item_count(mentions).map(|claim| (claim, false));
        }
        if second.is("has") && self.eat("stock") {
            self.next();
            let denied = self.eat("no");
            return Some((Claim::Stock(self.item()?), denied));
        }
        if second.is_word() && self.eat("run") {
            return self.outcome();
        }
        if second.is("was") {
            let ability = self.reference()?;
            self.next();
            let denied = self.eat("not");
            return self.expect(&["used"]).map(|_| (Claim::Used(ability), denied));
        }
        let verb = if third.is("not") { self.ahead(3) } else { third };
        if second.is("took") || second.is("is") && verb.is_any(&["dead", "at"]) {
            return self.of_creature(mentions);
        }
        self.swap_names(mentions)?;
        if self.tokens.iter().any(|token| token.is_any(&["rose", "fell", "unchanged"])) {
            return self.change().map(|claim| (claim, false));
        }
        Some((Claim::Holds(self.test()?), false))
    }

    /// The rest of the line, which is in double quotes.
    pub(super) fn quotation(&mut self, line: &str) -> Option<String> {
        let words = line.trim().split_once('"').and_then(|(_, rest)| rest.strip_suffix('"'));
        match words.filter(|words| self.peek().is("\"") && !words.trim().is_empty()) {
            Some(words) => {
                self.at = self.tokens.len();
                Some(words.into())
            }
            None => self.unexpected("some words in double quotes (with no comma, inside `[ ]`)"),
        }
    }

    fn outcome(&mut self) -> Option<Said> {
        match self.expect(&["ended", "goes", "is"])? {
            "goes" => return self.expect(&["on"]).map(|_| (Claim::Over, true)),
            "is" => return Some((Claim::Won(self.expect(&["won", "lost"])? == "won"), false)),
            _ => {}
        }
        if !self.eat("in") {
            return Some((Claim::Over, false));
        }
        let ending = if self.eat("death") { None } else { Some(self.reference()?) };
        Some((Claim::EndedIn(ending), false))
    }

    /// `self has 3 arrow`, or `self has 5 rounds in revolver`.
    fn item_count(&mut self, mentions: &mut Mentions) -> Option<Claim> {
        mentions.it = Some(self.name()?);
        self.next();
        let bounds = self.bounds()?;
        if self.peek().is_any(&["round", "rounds"]) && self.ahead(1).is("in") {
            self.at += 2;
            return Some(Claim::Rounds(bounds, self.item()?));
        }
        Some(Claim::Count(bounds, self.item()?))
    }

    fn of_creature(&mut self, mentions: &mut Mentions) -> Option<Said> {
        mentions.it = Some(self.name()?);
        if self.next().is("is") {
            let denied = self.eat("not");
            return Some((
                if self.next().is("dead") { Claim::Dead } else { Claim::At(self.name()?) },
                denied,
            ));
        }
        if self.eat("nothing") {
            return Some((Claim::Took(some(), None), true));
        }
        let denied = self.eat("no");
        if denied || self.ahead(1).text.is_empty() && !self.peek().starts_with_digit() {
            return Some((Claim::Took(some(), Some(self.reference()?)), denied));
        }
        self.swap_names(mentions)?;
        let bounds = self.bounds()?;
        let kind = if self.peek().is_word() { Some(self.reference()?) } else { None };
        Some((Claim::Took(bounds, kind), false))
    }

    fn change(&mut self) -> Option<Claim> {
        let expr = self.expr()?;
        let verb = self.expect(&["rose", "fell", "is"])?;
        if verb == "is" {
            return self.expect(&["unchanged"]).map(|_| Claim::Unchanged(expr));
        }
        let bounds = if self.eat("by") { self.bounds()? } else { some() };
        Some(if verb == "rose" { Claim::Rose(expr, bounds) } else { Claim::Fell(expr, bounds) })
    }

    fn bounds(&mut self) -> Option<Bounds> {
        let plus = |expr: &Expr, number| {
            Expr::Binary(Operator::Add, expr.clone().into(), Expr::Number(number).into())
        };
        if self.eat("about") {
            let middle = self.expr()?;
            return Some(Bounds { low: plus(&middle, -SLACK), high: plus(&middle, SLACK) });
        }
        if self.ahead(1).is("than") {
            let less = self.expect(&["less", "more"])? == "less";
            self.next();
            let edge = self.expr()?;
            return Some(match less {
                true => Bounds { high: plus(&edge, -1), ..some() },
                false => Bounds { low: plus(&edge, 1), ..some() },
            });
        }
        let (low, high) = self.ends()?;
        Some(Bounds { high: high.unwrap_or_else(|| low.clone()), low })
    }
}

/// Any number above 0.
fn some() -> Bounds {
    Bounds { low: Expr::Number(1), high: Expr::Number(i32::MAX) }
}
