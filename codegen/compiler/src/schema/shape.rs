//! The description of the schema's types, from which the game's types and the designers' references come.

use std::ops::RangeInclusive;

use super::Kind;
use crate::syntax::Node;

#[derive(Clone, Copy)]
pub enum Shape {
    Bool,
    /// The name of its Rust type.
    Integer(&'static str),
    Text,
    Glyph,
    Interval,
    Ref(&'static Kind),
    Option(fn() -> Shape),
    Box(fn() -> Shape),
    List(fn() -> Shape),
    Set(&'static Type),
    Pairs(fn() -> Shape, fn() -> Shape),
    Named(&'static Type),
}

/// How a type is written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    /// A map of fields.
    Record,
    /// One word of a list.
    Words,
    /// A map in which one key names the variant.
    Verbs,
    /// A line in a small language of its own.
    Phrase,
}

pub struct Type {
    pub name: &'static str,
    pub doc: &'static str,
    pub form: Form,
    pub short: Option<&'static str>,
    pub named_by: Option<&'static str>,
    pub flags: bool,
    pub is_enum: bool,
    /// A struct is its own one variant.
    pub variants: &'static [Variant],
}

pub struct Variant {
    pub name: &'static str,
    pub key: &'static str,
    pub doc: &'static str,
    pub fields: &'static [Field],
}

pub struct Field {
    /// Empty in a tuple variant.
    pub name: &'static str,
    pub key: &'static str,
    pub doc: &'static str,
    pub shape: fn() -> Shape,
    pub default: Option<&'static str>,
    pub range: Option<RangeInclusive<i64>>,
    pub draws: Option<&'static str>,
    pub flatten: bool,
    /// Whether the compiler fills it, so that it cannot be written.
    pub derived: bool,
    pub emitted: bool,
}

impl Shape {
    /// The shape as it is written: without `Option` and `Box`.
    pub fn written(self) -> Self {
        match self {
            Self::Option(inner) | Self::Box(inner) => inner().written(),
            other => other,
        }
    }

    /// The type of the map that it is, or that each of its items is.
    pub fn record(self) -> Option<&'static Type> {
        match self.written() {
            Self::List(item) => item().record(),
            Self::Named(named) if matches!(named.form, Form::Record | Form::Verbs) => Some(named),
            _ => None,
        }
    }
}

impl Type {
    /// Every key that its map can hold, with the shape of the value. A verb without fields holds a phrase.
    pub fn keys(&'static self) -> Vec<(&'static str, Shape)> {
        let mut keys = Vec::new();
        for variant in self.variants {
            let mut fields = variant.fields.iter().filter(|field| !field.derived);
            if self.form == Form::Verbs {
                keys.push((
                    variant.key,
                    fields.next().map_or(Shape::Text, |object| (object.shape)()),
                ));
            }
            for field in fields {
                match (field.shape)() {
                    Shape::Named(inner) if field.flatten => keys.extend(inner.keys()),
                    shape => keys.push((field.key, shape)),
                }
            }
        }
        keys
    }

    /// The usual spelling of a key of its map, and the shape of the value.
    pub fn key(&'static self, key: &str) -> Option<(&'static str, Shape)> {
        self.variants.iter().find_map(|variant| {
            let mut fields = variant.fields.iter().filter(|field| !field.derived);
            if self.form == Form::Verbs {
                let object = fields.next();
                if variant.key.eq_ignore_ascii_case(key) {
                    return Some((
                        variant.key,
                        object.map_or(Shape::Text, |object| (object.shape)()),
                    ));
                }
            }
            fields.find_map(|field| match field.flatten {
                true => (field.shape)().record()?.key(key),
                false => field.key.eq_ignore_ascii_case(key).then(|| (field.key, (field.shape)())),
            })
        })
    }

    /// The type of the map that its short form holds.
    pub fn short_record(&'static self) -> Option<&'static Type> {
        self.key(self.short?)?.1.record()
    }

    /// The key that the whole node stands for, if it is written in the short form.
    pub fn short_key(&'static self, node: &Node) -> Option<&'static str> {
        let only = |has: &'static Type, lacks: &'static Type| {
            node.pairs()
                .iter()
                .any(|(key, _)| lacks.key(&key.text).is_none() && has.key(&key.text).is_some())
        };
        self.short.filter(|_| {
            !node.is_map()
                || self.short_record().is_some_and(|inner| only(inner, self) && !only(self, inner))
        })
    }

    /// Its name in a sentence: "damage type".
    pub fn noun(&self) -> String {
        let words = self
            .name
            .chars()
            .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase()));
        words.skip(1).collect()
    }
}

impl Variant {
    pub fn emitted_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().filter(|field| field.emitted)
    }
}

impl Field {
    pub fn is_required(&self) -> bool {
        let omissible = matches!(
            (self.shape)(),
            Shape::Bool | Shape::Option(_) | Shape::List(_) | Shape::Set(_) | Shape::Pairs(..)
        );
        !(omissible || self.default.is_some() || self.derived || self.flatten)
    }
}
