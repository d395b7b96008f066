//! Amounts: numbers, dice, ranges and arithmetic.

use super::{Phrase, phrase};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{Amount, Expr, Meter, Operator, Property, Role, Stat, Variable};
use crate::schema::{Read, Reader, Tabled, Words};
use crate::syntax::{Node, Token};

const MOST_DICE: i32 = 1000;
const MOST_SIDES: i32 = 1_000_000;

impl Read for Amount {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let amount = match plain_number(node) {
            Some(amount) => amount,
            None => {
                phrase(node, reader, "an amount, such as `12`, `2d6 + 1` or `5..15`", |phrase| {
                    phrase.amount()
                })?
            }
        };
        if let Some((least, most)) = plain_bounds(&amount.expr) {
            reader.check_range(least, amount.span)?;
            reader.check_range(most, amount.span)?;
        }
        Some(amount)
    }
}

/// Most amounts are a few digits, which need no parsing as a phrase.
fn plain_number(node: &Node) -> Option<Amount> {
    let text = node.text().filter(|text| matches!(text.as_bytes(), [b'0'] | [b'1'..=b'9', ..]))?;
    let number: u16 = text.parse().ok()?;
    Some(Amount {
        span: node.span_of(0..text.len()),
        expr: Expr::Number(number.into()),
        bare_percent: false,
    })
}

/// The least and greatest value of a number, dice, or a range of numbers.
pub(super) fn plain_bounds(expr: &Expr) -> Option<(i64, i64)> {
    match *expr {
        Expr::Number(number) => Some((number.into(), number.into())),
        Expr::Dice(count, sides) => Some((count.into(), i64::from(count) * i64::from(sides))),
        Expr::Between(ref low, ref high) => Some((plain_bounds(low)?.0, plain_bounds(high)?.1)),
        _ => None,
    }
}

impl Phrase<'_, '_> {
    pub(super) fn amount(&mut self) -> Option<Amount> {
        let first = self.peek();
        let outer = std::mem::take(&mut self.bare_percent);
        let expr = self.expr()?;
        let bare_percent = std::mem::replace(&mut self.bare_percent, outer);
        Some(Amount { span: self.since(first), expr, bare_percent })
    }

    pub(super) fn expr(&mut self) -> Option<Expr> {
        Some(match self.ends()? {
            (only, None) => only,
            (low, Some(high)) => Expr::Between(low.into(), high.into()),
        })
    }

    /// One sum, or the two ends of a range.
    pub(super) fn ends(&mut self) -> Option<(Expr, Option<Expr>)> {
        let first = self.peek();
        let low = self.sum()?;
        if !self.eat("..") {
            return Some((low, None));
        }
        let high = self.sum()?;
        if let (Expr::Number(low), Expr::Number(high)) = (&low, &high) {
            self.reader.check_order(*low, *high, self.since(first))?;
        }
        Some((low, Some(high)))
    }

    fn sum(&mut self) -> Option<Expr> {
        let first = self.peek();
        let mut sum = self.product()?;
        while let Some(operator) = self.operator(&[("+", Operator::Add), ("-", Operator::Subtract)])
        {
            let term = self.product()?;
            sum = self.binary(operator, sum, term, self.since(first))?;
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expr> {
        let (first, outer) = (self.peek(), self.bare_percent);
        let (mut product, mut is_share) = (self.factor()?, false);
        while let Some(operator) = self.operator(&[
            ("*", Operator::Multiply),
            ("×", Operator::Multiply),
            ("/", Operator::Divide),
        ]) {
            let factor = self.factor()?;
            // `max_hp * 10% / 100` and `max_hp / 100 * 10%` take a share, just as `of` does.
            is_share |= operator == Operator::Divide && matches!(factor, Expr::Number(100));
            if is_share {
                self.bare_percent = outer;
            }
            product = self.binary(operator, product, factor, self.since(first))?;
        }
        Some(product)
    }

    fn operator(&mut self, signs: &[(&'static str, Operator)]) -> Option<Operator> {
        signs.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, operator)| operator)
    }

    fn factor(&mut self) -> Option<Expr> {
        let first = self.peek();
        if self.eat("-") {
            let negated = self.factor()?;
            return self.binary(Operator::Subtract, Expr::Number(0), negated, self.since(first));
        }
        self.eat("+");
        let outer = self.bare_percent;
        let value = self.atom()?;
        let is_percent = self.eat("%");
        if !(is_percent && self.eat("of")) {
            self.bare_percent |= is_percent;
            return Some(value);
        }
        // A `%` inside the share, as in `(10% + level)% of max_hp`, has its `of` here.
        self.bare_percent = outer;
        let whole = self.factor()?;
        let scaled = self.binary(Operator::Multiply, whole, value, self.since(first))?;
        self.binary(Operator::Divide, scaled, Expr::Number(100), self.since(first))
    }

    /// Works out what is constant.
    fn binary(&mut self, operator: Operator, left: Expr, right: Expr, span: Span) -> Option<Expr> {
        let (a, b) = match (&left, &right) {
            (_, Expr::Number(0)) if operator == Operator::Divide => {
                return self.reader.fail(
                    Code::OutOfRange,
                    span,
                    "this divides by zero",
                    "divide by another number",
                );
            }
            (Expr::Number(a), Expr::Number(b)) => (i64::from(*a), i64::from(*b)),
            _ => return Some(Expr::Binary(operator, left.into(), right.into())),
        };
        let value = match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide => (a * b.signum()).div_euclid(b.abs()),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
        };
        i32::try_from(value).ok().map(Expr::Number).or_else(|| {
            let message = format!("this comes to {value}, which is too large a number");
            self.reader.fail(
                Code::OutOfRange,
                span,
                message,
                format!("numbers go up to {}", i32::MAX),
            )
        })
    }

    fn atom(&mut self) -> Option<Expr> {
        let (first, second) = (self.peek(), self.ahead(1));
        if self.eat("(") {
            let inner = self.expr()?;
            return self.expect(&[")"]).map(|_| inner);
        }
        if !first.is_word() {
            return self.unexpected("a number");
        }
        if first.is_digits() {
            return self.number();
        }
        if second.is("(") {
            return self.call();
        }
        if first.is("natural") && second.is_word() && self.eat("natural") {
            let role = self.owner()?.unwrap_or(Role::Me);
            return Some(Expr::Natural(role, self.reference()?));
        }
        match self.owner()? {
            Some(role) => self.quantity(role, false),
            None => self.eat_word().map(Expr::Variable).or_else(|| self.quantity(Role::Me, true)),
        }
    }

    fn number(&mut self) -> Option<Expr> {
        let (first, sign, after) = (self.peek(), self.ahead(1), self.ahead(2));
        if sign.glued && after.glued && after.is_digits() {
            let span = first.span.to(after.span);
            // A comma between arguments is no separator of thousands.
            let in_call = self.tokens[..self.at].iter().any(|token| token.is("("));
            if sign.is_any(&["-", "–", "—"]) {
                return self.reader.ambiguous_dash(first.text, after.text, span);
            } else if sign.is(".") || sign.is(",") && !in_call {
                return self
                    .reader
                    .not_a_number(&[first.text, sign.text, after.text].concat(), span);
            }
        }
        self.integer().map(Expr::Number)
    }

    fn call(&mut self) -> Option<Expr> {
        let first = self.peek();
        let function = self.expect(&["min", "max", "count"])?;
        self.expect(&["("])?;
        let value = if function == "count" {
            // A `chance` in its filter says nothing of the amount around it.
            let outer = self.bare_percent;
            let selector = self.selector()?;
            self.bare_percent = outer;
            Expr::Count(selector.into())
        } else {
            let left = self.expr()?;
            self.expect(&[","])?;
            let right = self.expr()?;
            self.binary(
                if function == "min" { Operator::Min } else { Operator::Max },
                left,
                right,
                self.since(first),
            )?
        };
        self.expect(&[")"]).map(|_| value)
    }

    /// The `other.` of `other.hp`, if there is one.
    fn owner(&mut self) -> Option<Option<Role>> {
        if !self.ahead(1).is(".") {
            return Some(None);
        }
        let role = self.role()?;
        self.next();
        Some(Some(role))
    }

    /// A stat, meter or property. One that is `bare` of a role may be dice, or a mistake for much else.
    fn quantity(&mut self, role: Role, bare: bool) -> Option<Expr> {
        let token = self.peek();
        if let Some(stat) = self.reader.try_reference(token.text, token.span) {
            self.next();
            return Some(Expr::Stat(role, stat));
        }
        if let Some(meter) = self.reader.try_reference(token.text, token.span) {
            self.next();
            return Some(Expr::Meter(role, meter));
        }
        if let Some(property) = self.eat_word() {
            return Some(Expr::Property(role, property));
        }
        self.word("a stat or meter")?;
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        if let Some((count, sides)) =
            token.text.split_once(['d', 'D']).filter(|(a, b)| bare && is_digits(a) && is_digits(b))
        {
            return self.dice(token, count, sides);
        }
        let others = Variable::words()
            .chain(["chance", "natural", "not", "passes", "fails"])
            .filter(|_| bare);
        let (kinds, words) =
            ([Stat::KIND, Meter::KIND], Property::words().chain(others).collect::<Vec<_>>());
        let is_no_id = !self.reader.ids().may_be_unread(token.text)
            && self.reader.ids().meanings(token.text).is_empty();
        let stands_for_number = token.starts_with_digit() || self.tokens.len() == 1;
        if bare
            && is_no_id
            && stands_for_number
            && self.reader.suggestion(token.text, &kinds, &words).is_none()
        {
            return self.reader.not_a_number(token.text, token.span);
        }
        self.reader.unknown_id(token.text, token.span, "stat or meter", &kinds, &words)
    }

    fn dice(&mut self, token: Token, count: &str, sides: &str) -> Option<Expr> {
        let mut part = |digits: &str, absent: i32| {
            if digits.is_empty() { Some(absent) } else { self.reader.integer(digits, token.span) }
        };
        let (count, sides) = (part(count, 1)?, part(sides, 0)?);
        let help = match (count, sides) {
            (1..=MOST_DICE, 1..=MOST_SIDES) => return Some(Expr::Dice(count, sides)),
            (1..=MOST_DICE, _) => {
                format!("a die has from 1 to {MOST_SIDES} sides, as in `{count}d6`")
            }
            _ => format!("roll from 1 to {MOST_DICE} dice, as in `2d6`"),
        };
        self.reader.fail(
            Code::BadDice,
            token.span,
            format!("the dice {} cannot be rolled", quoted(token.text)),
            help,
        )
    }
}
