//! A value of the schema with everything that only the compiler needs taken out.
//!
//! This is what the engine gets. The emitter writes it as Rust and the loader builds it in memory, so
//! the two cannot disagree about which fields there are or in what order.

use super::{Kind, Type};

pub enum Data<'a> {
    Bool(bool),
    Integer(i128),
    Text(&'a str),
    Glyph(char),
    Interval {
        min: i32,
        max: i32,
    },
    /// The place of an entry in its table.
    Ref(&'static Kind, usize),
    Option(Option<Box<Self>>),
    Box(Box<Self>),
    List(Vec<Self>),
    Pair(Box<[Self; 2]>),
    /// One bit for each word of the type, in the order of its variants.
    Set(&'static Type, u64),
    /// A struct or an enum: the place of the variant, and the values of its emitted fields.
    Variant(&'static Type, usize, Vec<Self>),
}
