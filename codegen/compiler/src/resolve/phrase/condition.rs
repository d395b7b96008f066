//! Conditions: tests joined by `and`, `or` and `not`.

use super::amount::plain_bounds;
use super::mark::Subject;
use super::{Phrase, is_role, phrase};
use crate::diagnostic::Code;
use crate::model::{Comparison, Condition, Mark, Role, Test};
use crate::schema::{Read, Reader};
use crate::syntax::{Node, Value};

const WANTED: &str = "a condition, such as `other is undead`, `chance 25%` or `self.hp < 10`";
const VERBS: [&str; 5] = ["is", "has", "wears", "passes", "fails"];
const SIGNS: [&str; 7] = ["<", "<=", "=", "==", "!=", ">=", ">"];

impl Read for Condition {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        Some(Self { span: node.span, test: test(node, reader)? })
    }
}

fn test(node: &Node, reader: &mut Reader) -> Option<Test> {
    match (&node.value, node.pairs()) {
        (Value::List(_), _) => Some(joined(Test::All, tests(node, reader)?)),
        (_, [(key, value)]) => {
            let forms = ["all", "any", "not"];
            let Some(form) = forms.into_iter().find(|form| key.is(form)) else {
                return reader.unknown_word(
                    &key.text,
                    key.span,
                    "form of condition",
                    forms.into_iter(),
                );
            };
            reader.check_case(&key.text, form, key.span);
            let tests = tests(value, reader)?;
            Some(negated(
                form == "not",
                joined(if form == "any" { Test::Any } else { Test::All }, tests),
            ))
        }
        _ => phrase(node, reader, WANTED, |phrase| phrase.test()),
    }
}

fn tests(node: &Node, reader: &mut Reader) -> Option<Vec<Test>> {
    if node.items().is_empty() {
        return reader.fail(
            Code::EmptyValue,
            node.span,
            "this list of conditions is empty",
            "add one, or remove the line",
        );
    }
    let tests: Vec<Option<Test>> = node.items().iter().map(|item| test(item, reader)).collect();
    tests.into_iter().collect()
}

fn joined(join: fn(Vec<Test>) -> Test, tests: Vec<Test>) -> Test {
    <[Test; 1]>::try_from(tests).map_or_else(join, |[only]| only)
}

fn negated(negate: bool, test: Test) -> Test {
    if negate { Test::Not(test.into()) } else { test }
}

impl Phrase<'_, '_> {
    pub(super) fn test(&mut self) -> Option<Test> {
        self.series("or", Test::Any, |phrase| phrase.series("and", Test::All, Self::single))
    }

    fn series(
        &mut self,
        word: &'static str,
        join: fn(Vec<Test>) -> Test,
        part: fn(&mut Self) -> Option<Test>,
    ) -> Option<Test> {
        let mut tests = vec![part(self)?];
        while self.eat(word) {
            tests.push(part(self)?);
        }
        Some(joined(join, tests))
    }

    fn single(&mut self) -> Option<Test> {
        let (first, second) = (self.peek(), self.ahead(1));
        if self.eat("not") {
            return Some(negated(true, self.single()?));
        }
        if self.opens_condition() && self.eat("(") {
            let inner = self.test()?;
            return self.expect(&[")"]).map(|_| inner);
        }
        if self.eat("chance") {
            let percent = self.amount()?;
            if let Some((least, most)) = plain_bounds(&percent.expr) {
                self.reader.check_chance(if least < 0 { least } else { most }, percent.span)?;
            }
            return Some(Test::Chance(percent.expr));
        }
        if first.is_any(&["passes", "fails"]) {
            return self.about(Role::Me);
        }
        if second.is_any(&VERBS) || is_role(first) && second.is_word() {
            let role = self.role()?;
            return self.about(role);
        }
        let left = self.amount()?;
        let comparison = match self.expect(&SIGNS)? {
            "<" => Comparison::Less,
            "<=" => Comparison::AtMost,
            "!=" => Comparison::Unequal,
            ">=" => Comparison::AtLeast,
            ">" => Comparison::More,
            _ => Comparison::Equal,
        };
        let right = self.amount()?;
        let percent = right.percent().or(left.percent());
        Some(Test::Compare(left.expr, comparison, right.expr, percent))
    }

    /// Whether a bracket comes next that holds a condition, and not the start of an amount.
    fn opens_condition(&self) -> bool {
        let mut depth = 0;
        let close = self.tokens.iter().skip(self.at).position(|token| {
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            depth == 0
        });
        self.peek().is("(")
            && close.is_none_or(|close| self.ahead(close + 1).is_any(&["", ")", "and", "or"]))
    }

    fn about(&mut self, role: Role) -> Option<Test> {
        let verb = self.expect(&VERBS)?;
        if let "passes" | "fails" = verb {
            let stat = self.reference()?;
            self.expect(&["vs"])?;
            return Some(negated(verb == "fails", Test::Passes(role, stat, self.expr()?)));
        }
        let negate = self.eat_before_word(if verb == "is" { "not" } else { "no" });
        let (test, subjects): (fn(Role, Mark) -> Test, _) = match verb {
            "has" => (Test::Has, &[Subject::Item][..]),
            "wears" => (Test::Wears, &[Subject::Item][..]),
            _ if self.eat_before_word("on") => (Test::On, &[Subject::Tile][..]),
            _ if self.eat_before_word("beside") => (Test::Beside, &[Subject::Tile][..]),
            _ => (Test::Is, Subject::of(role)),
        };
        let word = self.word("an id, tag or state")?;
        let marks = super::mark::marks(word.text, word.span, subjects, self.reader)?;
        Some(negated(
            negate,
            joined(Test::Any, marks.into_iter().map(|mark| test(role, mark)).collect()),
        ))
    }

    fn eat_before_word(&mut self, word: &'static str) -> bool {
        self.ahead(1).is_word() && self.eat(word)
    }
}
