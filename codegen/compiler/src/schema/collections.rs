//! Values that hold others.

use std::any::Any;
use std::marker::PhantomData;

use super::{Data, Model, Next, Read, Reader, Shape, Words, search_leaf};
use crate::diagnostic::Code;
use crate::syntax::{Node, Value, fold_key};

impl<T: Model> Model for Option<T> {
    fn shape() -> Shape {
        Shape::Option(T::shape)
    }

    fn data(&self) -> Data<'_> {
        Data::Option(self.as_ref().map(|value| Box::new(value.data())))
    }

    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next) {
        self.iter().for_each(|value| value.search(visit));
    }

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next) {
        self.iter_mut().for_each(|value| value.search_mut(visit));
    }
}

impl<T: Read> Read for Option<T> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        T::read(node, reader).map(Some)
    }

    fn omitted() -> Option<Self> {
        Some(None)
    }
}

impl<T: Model> Model for Box<T> {
    fn shape() -> Shape {
        Shape::Box(T::shape)
    }

    fn data(&self) -> Data<'_> {
        Data::Box(Box::new(T::data(self)))
    }

    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next) {
        T::search(self, visit);
    }

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next) {
        T::search_mut(self, visit);
    }
}

impl<T: Read> Read for Box<T> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        T::read(node, reader).map(Self::new)
    }
}

impl<T: Model> Model for Vec<T> {
    fn shape() -> Shape {
        Shape::List(T::shape)
    }

    fn data(&self) -> Data<'_> {
        Data::List(self.iter().map(T::data).collect())
    }

    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next) {
        self.iter().for_each(|item| item.search(visit));
    }

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next) {
        self.iter_mut().for_each(|item| item.search_mut(visit));
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        if matches!(node.value, Value::Empty) {
            return reader.wrong_shape(node, "a list");
        }
        let named_by = T::shape().record().and_then(|record| record.named_by);
        let (mut list, mut sound) = (Vec::with_capacity(node.items().len()), true);
        let mut names = foldhash::HashSet::default();
        for (position, item) in (0_u32..).zip(node.items()) {
            // An heir's tactics go before its parent's, so only a count from the end is the same in both.
            let is_tactic = matches!(T::shape(), Shape::Named(named) if named.name == "Tactic");
            let position = if is_tactic { node.items().len() as u32 - position } else { position };
            let position = position.to_le_bytes();
            // A name that is used again falls back on its position, or the two would share their limits.
            let name =
                named_by.and_then(|key| item.get(key)?.text()).filter(|&name| names.insert(name));
            let name = name.map_or(&position[..], str::as_bytes);
            sound &=
                reader.within(name, item, |reader| T::read_into(item, reader, &mut list)).is_some();
        }
        sound.then_some(list)
    }

    fn omitted() -> Option<Self> {
        Some(Self::new())
    }
}

/// A map, in the order written.
#[derive(Clone, Debug)]
pub struct Pairs<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Pairs<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K, V> std::ops::Deref for Pairs<K, V> {
    type Target = [(K, V)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Model, V: Model> Model for Pairs<K, V> {
    fn shape() -> Shape {
        Shape::Pairs(K::shape, V::shape)
    }

    fn data(&self) -> Data<'_> {
        let pairs = self.0.iter().map(|(key, value)| Box::new([key.data(), value.data()]));
        Data::List(pairs.map(Data::Pair).collect())
    }

    fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any) -> Next) {
        for (key, value) in &self.0 {
            key.search(visit);
            value.search(visit);
        }
    }

    fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any) -> Next) {
        for (key, value) in &mut self.0 {
            key.search_mut(visit);
            value.search_mut(visit);
        }
    }
}

/// As a key of a map of stats, it stands for each of the campaign's `attributes`.
const ALL_ATTRIBUTES: &str = "all_attributes";

impl<K: Read, V: Read + Clone> Read for Pairs<K, V> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        if !node.is_map() {
            return reader.wrong_shape(node, "a map");
        }
        let (mut pairs, mut sound) = (Vec::with_capacity(node.pairs().len()), true);
        for (key, value) in node.pairs() {
            let keys = match K::shape() {
                Shape::Ref(kind) if kind.table == "stats" && key.is(ALL_ATTRIBUTES) => {
                    attributes(&key.node(), reader)
                }
                _ => K::read(&key.node(), reader).map(|key| vec![key]),
            };
            if keys.is_none() {
                // It may be a field of the enclosing map, indented too much, and then its value is no mistake.
                reader.excused.push(key.text.to_string());
                if reader.records.iter().any(|record| record.key(&key.text).is_some()) {
                    sound = false;
                    continue;
                }
            }
            match keys.zip(
                reader
                    .within(fold_key(&key.text).as_bytes(), value, |reader| V::read(value, reader)),
            ) {
                Some((keys, value)) => {
                    let values = std::iter::repeat_n(value, keys.len());
                    pairs.extend(keys.into_iter().zip(values));
                }
                None => sound = false,
            }
        }
        sound.then_some(Self(pairs))
    }

    fn omitted() -> Option<Self> {
        Some(Self(Vec::new()))
    }
}

fn attributes<K: Read>(key: &Node, reader: &mut Reader) -> Option<Vec<K>> {
    reader.check_case(key.text()?, ALL_ATTRIBUTES, key.span);
    let settings = reader.settings.clone();
    let Some(attributes) = settings.get("attributes") else {
        let help = "list them under `attributes` in campaign.yaml";
        return (settings.is_map() && !reader.ids().may_be_unread("attributes")).then(|| {
            reader.fail(Code::UnknownId, key.span, "this campaign has no attributes", help)
        })?;
    };
    // Read where they are written, so that a mistake among them is reported there alone.
    attributes.items().iter().take(64).map(|attribute| K::read(attribute, reader)).collect()
}

/// Some of the words of a list.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Set<W>(u64, PhantomData<W>);

impl<W: Words> Set<W> {
    pub fn contains(self, word: W) -> bool {
        self.0 >> word.position() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = W> {
        W::ALL.iter().copied().filter(move |&word| self.contains(word))
    }
}

impl<W> std::ops::BitOrAssign for Set<W> {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<W> Default for Set<W> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<W: Words> FromIterator<W> for Set<W> {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        Self(words.into_iter().fold(0, |bits, word| bits | 1 << word.position()), PhantomData)
    }
}

impl<W: Words> Model for Set<W> {
    fn shape() -> Shape {
        Shape::Set(W::TYPE)
    }

    fn data(&self) -> Data<'_> {
        Data::Set(W::TYPE, self.0)
    }

    search_leaf!();
}

impl<W: Words + Read> Read for Set<W> {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        Vec::<W>::read(node, reader).map(Self::from_iter)
    }

    fn omitted() -> Option<Self> {
        Some(Self::default())
    }
}
