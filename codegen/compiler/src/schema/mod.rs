//! What `#[derive(Model)]` gives a type of the schema, and the leaf types that such types are made of.
//!
//! | On a field | Means |
//! |---|---|
//! | `key = "if"` | Its key in YAML, if not its name. |
//! | `default = "20x2"` | Its value when omitted, as YAML. `Option`, `Vec` and `bool` need none. |
//! | `range = 0..=100` | The bounds of the numbers in it. |
//! | `draws = "items"` | What the draws in it yield. |
//! | `flatten` | Its fields stand in the same map. |
//! | `derived` | It is not read: it starts as `Default`, and a later pass fills it. |
//! | `identity` | It is a hash of the entry and path where the value was written. |
//! | `build_only` | It is not emitted. Nor is a `Span`, which is the place of the value. |
//!
//! | On a type | Means |
//! |---|---|
//! | `short = "do"` | A value that is not a map of its fields is the value of this one. |
//! | `named_by = "name"` | In a list, this field stands for its position in an `identity`. |
//! | `phrase` | `Read` is written by hand, or it is only a part of a phrase. |
//! | `verbs` | A variant is a key that holds its first field, or else the `short` key of the enclosing map. |
//! | `flags` | A `Set` of it is a bitflags type at run time. |

mod collections;
mod data;
mod fields;
mod ids;
mod numbers;
mod reader;
mod reference;
mod scalars;
mod shape;
mod walk;

use std::any::Any;

pub use collections::{Pairs, Set};
pub use data::Data;
pub use eldritch_derive::Model;
pub use fields::Fields;
pub use ids::{CampaignIds, Ids, Neighbor, with_article};
pub use numbers::Interval;
pub use reader::{Reader, stable_hash};
pub use reference::{Entry, Kind, Link, Ref, Tabled};
pub use shape::{Field, Form, Shape, Type, Variant};
use walk::search_leaf;
pub use walk::{Next, Walk};

use crate::syntax::Node;

/// A value of the schema.
pub trait Model: Any {
    fn shape() -> Shape
    where
        Self: Sized;

    /// The value as the engine gets it.
    fn data(&self) -> Data<'_>;

    /// Visits the value, then those inside it if `visit` says so. Each `Ref` is also visited as a [`Link`].
    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next);

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next);
}

/// A value that can be written in YAML.
pub trait Read: Model + Sized {
    /// Reports every error in the node. `None` means that there was one, here or at its cause.
    fn read(node: &Node, reader: &mut Reader) -> Option<Self>;

    /// Its value when its key is absent, if it may be.
    fn omitted() -> Option<Self> {
        None
    }

    /// Reads one item of a list, which may stand for several values.
    fn read_into(node: &Node, reader: &mut Reader, list: &mut Vec<Self>) -> Option<()> {
        list.push(Self::read(node, reader)?);
        Some(())
    }
}

/// A type that is read from the keys of a map.
pub trait Record: Sized {
    const TYPE: &'static Type;

    fn read_fields(fields: &mut Fields, reader: &mut Reader) -> Option<Self>;
}

/// An enum that is written as one word.
pub trait Words: Copy + 'static {
    const TYPE: &'static Type;
    const ALL: &'static [Self];

    fn position(self) -> usize;

    fn word(self) -> &'static str {
        Self::TYPE.variants[self.position()].key
    }

    fn words() -> impl Iterator<Item = &'static str> + Clone {
        Self::TYPE.variants.iter().map(|variant| variant.key)
    }

    /// The value with this word, in any letter case.
    fn from_word(word: &str) -> Option<Self> {
        Self::words().position(|known| known.eq_ignore_ascii_case(word)).map(|at| Self::ALL[at])
    }
}
