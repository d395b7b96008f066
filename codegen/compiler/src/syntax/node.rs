//! The YAML tree. Scalars stay text, and borrow from the source: only the schema knows that `No` is a name.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::rc::Rc;

use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub struct Node<'s> {
    pub span: Span,
    pub value: Value<'s>,
    /// Set where a value is inherited: the number of the entry that wrote it.
    pub author: Option<NonZeroU32>,
}

#[derive(Clone, Debug)]
pub enum Value<'s> {
    /// Nothing was written.
    Empty,
    Scalar(Cow<'s, str>),
    List(Rc<[Node<'s>]>),
    Map(Rc<[Pair<'s>]>),
    /// Its error is reported already, so whatever reads it fails in silence.
    Broken,
}

#[derive(Clone, Debug)]
pub struct Key<'s> {
    pub span: Span,
    pub text: Cow<'s, str>,
}

pub type Pair<'s> = (Key<'s>, Node<'s>);

impl Key<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }

    /// The key as a scalar, to be read like any value.
    pub fn node(&self) -> Node<'_> {
        Node::scalar(&self.text, self.span)
    }
}

/// What makes two keys the same. Letter case tells glyphs apart, but not words.
pub fn fold_key(key: &str) -> Cow<'_, str> {
    let is_word =
        || key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if key.bytes().any(|byte| byte.is_ascii_uppercase()) && is_word() {
        key.to_ascii_lowercase().into()
    } else {
        key.into()
    }
}

impl<'s> Node<'s> {
    pub fn new(value: Value<'s>, span: Span) -> Self {
        Self { span, value, author: None }
    }

    pub fn scalar(text: &'s str, span: Span) -> Self {
        Self::new(Value::Scalar(text.into()), span)
    }

    pub fn map(pairs: Vec<Pair<'s>>, span: Span) -> Self {
        Self::new(Value::Map(pairs.into()), span)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar(text) = &self.value { Some(text) } else { None }
    }

    /// The pairs of a map; none for anything else.
    pub fn pairs(&self) -> &[Pair<'s>] {
        if let Value::Map(pairs) = &self.value { pairs } else { &[] }
    }

    /// The items of a list. A single value stands for a list of one.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// The value of a key, in any letter case.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().iter().find(|(found, _)| found.is(key)).map(|(_, value)| value)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.value, Value::Broken)
    }

    /// The span of some bytes of a scalar's text, or of all of it where escapes or folding hide their place.
    pub fn span_of(&self, bytes: std::ops::Range<usize>) -> Span {
        let written = (self.span.end - self.span.start) as usize;
        match self.text().and_then(|text| written.checked_sub(text.len())) {
            Some(quotes @ (0 | 2)) => {
                let start = self.span.start as usize + quotes / 2;
                Span::new(self.span.file, start + bytes.start, start + bytes.end)
            }
            _ => self.span,
        }
    }

    /// How many values a copy of it holds. Long text counts as several.
    pub fn weight(&self) -> usize {
        1 + match &self.value {
            Value::Scalar(text) => text.len() / 32,
            Value::List(items) => items.iter().map(Self::weight).sum(),
            Value::Map(pairs) => {
                pairs.iter().map(|(key, value)| key.text.len() / 32 + value.weight()).sum()
            }
            Value::Empty | Value::Broken => 0,
        }
    }

    /// Moves the whole tree to one place, for values that stand in no file.
    pub fn placed_at(&self, span: Span) -> Self {
        let value = match &self.value {
            Value::List(items) => {
                Value::List(items.iter().map(|item| item.placed_at(span)).collect())
            }
            Value::Map(pairs) => Value::Map(
                pairs
                    .iter()
                    .map(|(key, value)| (Key { span, ..key.clone() }, value.placed_at(span)))
                    .collect(),
            ),
            other => other.clone(),
        };
        Self::new(value, span)
    }
}
