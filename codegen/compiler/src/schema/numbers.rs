//! Whole numbers and intervals.

use super::{Data, Model, Read, Reader, Shape, search_leaf};
use crate::diagnostic::{Code, Span, did_you_mean, quoted};
use crate::syntax::Node;

macro_rules! integer_models {
    ($($type:ident),*) => {$(
        impl Model for $type {
            fn shape() -> Shape {
                Shape::Integer(stringify!($type))
            }

            fn data(&self) -> Data<'_> {
                Data::Integer(*self as i128)
            }

            search_leaf!();
        }
    )*};
}

integer_models!(i32, u64, usize);

impl Read for i32 {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let text = reader.scalar(node, "a number")?;
        reader.bounded(text, node.span)
    }
}

/// The whole numbers from `min` to `max`: `8..12`, or `8` for just that one.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Interval {
    pub min: i32,
    pub max: i32,
}

impl Interval {
    pub fn contains(self, number: i32) -> bool {
        (self.min..=self.max).contains(&number)
    }
}

impl Model for Interval {
    fn shape() -> Shape {
        Shape::Interval
    }

    fn data(&self) -> Data<'_> {
        Data::Interval { min: self.min, max: self.max }
    }

    search_leaf!();
}

impl Read for Interval {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let ends = match node.items() {
            [low, high] => low.text().zip(high.text()),
            _ => node.text().and_then(|text| text.split_once(" to ")),
        };
        if let Some((low, high)) = ends {
            let help = did_you_mean(&format!("{low}..{high}"));
            return reader.fail(
                Code::WrongShape,
                node.span,
                "a range is written with two dots",
                help,
            );
        }
        let text = reader.scalar(node, "a range such as `8..12`")?;
        let is_digits = |part: &str| part.trim().parse::<u64>().is_ok();
        if let Some((low, high)) =
            text.split_once(['-', '–', '—']).filter(|(low, high)| is_digits(low) && is_digits(high))
        {
            return reader.ambiguous_dash(low.trim(), high.trim(), node.span);
        }
        let Some((low, high)) = text.split_once("..") else {
            return reader.bounded(text, node.span).map(|only| Self { min: only, max: only });
        };
        if low.is_empty() || high.is_empty() || high.starts_with(['.', '=']) {
            let message = format!("{} is not a range", quoted(text));
            return reader.fail(
                Code::NotANumber,
                node.span,
                message,
                "write both ends with two dots between, as in `8..12`",
            );
        }
        let (low, high) = (low.trim_end(), high.trim_start());
        let min = reader.bounded(low, node.span_of(0..low.len()));
        let max = reader.bounded(high, node.span_of(text.len() - high.len()..text.len()));
        reader.check_order(min?, max?, node.span).map(|(min, max)| Self { min, max })
    }
}

impl Reader<'_> {
    /// A whole number, with or without a sign and `%`.
    pub fn integer(&mut self, text: &str, span: Span) -> Option<i32> {
        let signed = text.strip_suffix('%').unwrap_or(text).trim_end();
        let digits = signed.strip_prefix(['-', '+']).unwrap_or(signed);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.not_a_number(text, span);
        }
        let Ok(number) = signed.parse::<i32>() else {
            let help = self.place.range.map_or(format!("numbers go up to {}", i32::MAX), |range| {
                format!("write a number from {} to {}", range.start(), range.end())
            });
            return self.fail(
                Code::OutOfRange,
                span,
                format!("{} is too large a number", quoted(text)),
                help,
            );
        };
        if digits.len() > 1 && digits.starts_with('0') {
            let message =
                format!("{} has a leading zero, which some programs read as octal", quoted(text));
            return self.fail(Code::LeadingZero, span, message, did_you_mean(&number.to_string()));
        }
        Some(number)
    }

    pub fn not_a_number<T>(&mut self, text: &str, span: Span) -> Option<T> {
        let repaired =
            text.replace(['O', 'o'], "0").replace(['l', 'I'], "1").replace([',', '_', ' '], "");
        let help = match repaired.parse::<i32>() {
            Ok(number) => did_you_mean(&number.to_string()),
            Err(_) if text.parse::<f64>().is_ok() => "write a whole number, in digits".into(),
            Err(_) => "write a number in digits, such as `12`".into(),
        };
        self.fail(
            Code::NotANumber,
            span,
            format!("expected a whole number, found {}", quoted(text)),
            help,
        )
    }

    fn bounded(&mut self, text: &str, span: Span) -> Option<i32> {
        let number = self.integer(text, span)?;
        self.check_range(number.into(), span).map(|()| number)
    }

    /// Holds a number to the range of the field being read.
    pub fn check_range(&mut self, number: i64, span: Span) -> Option<()> {
        let Some(range) = self.place.range.filter(|range| !range.contains(&number)) else {
            return Some(());
        };
        if self.place.key == "chance" && number > 100 {
            return self.check_chance(number, span);
        }
        let help = format!("write a number from {} to {}", range.start(), range.end());
        self.fail(
            Code::OutOfRange,
            span,
            format!("{number} is out of range for `{}`", self.place.key),
            help,
        )
    }

    pub fn check_chance(&mut self, percent: i64, span: Span) -> Option<()> {
        if (0..=100).contains(&percent) {
            return Some(());
        }
        self.fail(
            Code::BadChance,
            span,
            format!("a chance cannot be {percent}%"),
            "write a chance from 0% to 100%",
        )
    }

    pub fn check_order(&mut self, min: i32, max: i32, span: Span) -> Option<(i32, i32)> {
        if min <= max {
            return Some((min, max));
        }
        self.fail(
            Code::BackwardRange,
            span,
            format!("the range from {min} to {max} runs backwards"),
            did_you_mean(&format!("{max}..{min}")),
        )
    }

    pub fn ambiguous_dash<T>(&mut self, low: &str, high: &str, span: Span) -> Option<T> {
        let message =
            format!("{} could be a range or a subtraction", quoted(&format!("{low}-{high}")));
        self.fail(
            Code::AmbiguousDash,
            span,
            message,
            format!("for a range, write {}", quoted(&format!("{low}..{high}"))),
        )
    }
}
