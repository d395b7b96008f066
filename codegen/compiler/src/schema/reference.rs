//! Tables, their entries, and references to them.

use std::any::Any;
use std::marker::PhantomData;

use super::{Data, Model, Next, Read, Reader, Shape, Type};
use crate::diagnostic::Span;
use crate::syntax::Node;

/// A table: one type of entry, with one space of ids in each campaign.
pub struct Kind {
    /// Its place among the tables.
    pub index: usize,
    /// The name of the table: `monsters`.
    pub table: &'static str,
    /// One entry in a sentence: "monster".
    pub noun: &'static str,
    /// The keys of a content file that its entries stand under.
    pub keys: &'static [&'static str],
    pub entry: &'static Type,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Kind {}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.table)
    }
}

/// A type that has a table.
pub trait Tabled: Any {
    const KIND: &'static Kind;
}

/// A row of a table. Rows are in the order of their campaigns, then of their ids.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub id: String,
    /// The place of its campaign in the table of campaigns.
    pub campaign: usize,
    /// Where its id is written.
    pub span: Span,
    pub value: T,
}

impl<T> std::ops::Deref for Entry<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A reference to an entry of any table. Two are equal if they lead to the same entry.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub kind: &'static Kind,
    /// The entry's place in its table.
    pub index: usize,
    /// Where the reference is written.
    pub span: Span,
}

impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.index) == (other.kind, other.index)
    }
}

impl Eq for Link {}

impl std::hash::Hash for Link {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.kind.index, self.index).hash(state);
    }
}

impl Link {
    pub fn to<T: Tabled>(self) -> Option<Ref<T>> {
        (self.kind == T::KIND).then(|| Ref::new(self.index, self.span))
    }
}

/// A reference to a `T` of the same campaign.
pub struct Ref<T>(pub Link, PhantomData<fn() -> T>);

impl<T: Tabled> Ref<T> {
    pub fn new(index: usize, span: Span) -> Self {
        Self(Link { kind: T::KIND, index, span }, PhantomData)
    }
}

impl<T> std::ops::Deref for Ref<T> {
    type Target = Link;

    fn deref(&self) -> &Link {
        &self.0
    }
}

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Ref<T> {}

impl<T> std::fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}[{}]", self.kind.table, self.index)
    }
}

impl<T: Tabled> Model for Ref<T> {
    fn shape() -> Shape {
        Shape::Ref(T::KIND)
    }

    fn data(&self) -> Data<'_> {
        Data::Ref(self.kind, self.index)
    }

    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next) {
        visit(self);
        visit(&self.0);
    }

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next) {
        visit(self);
    }
}

impl<T: Tabled> Read for Ref<T> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let id = reader.scalar(node, "an id")?;
        reader.reference(id, node.span)
    }
}
