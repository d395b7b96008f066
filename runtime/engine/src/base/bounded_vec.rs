//! A vector whose capacity is reserved when it is made, so that play does not allocate.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// It holds at most `N` items, and allocates again only if it outgrows the `RESERVED` ones.
///
/// Unlike an `ArrayVec` it lives on the heap, so capacity that is never used is neither touched nor
/// copied.
pub struct BoundedVec<T, const N: usize, const RESERVED: usize = N>(Vec<T>);

impl<T, const N: usize, const R: usize> BoundedVec<T, N, R> {
    /// Returns whether there was room.
    pub fn push(&mut self, item: T) -> bool {
        let room = !self.is_full();
        if room {
            self.0.push(item);
        }
        room
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= N
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.0.retain(keep);
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Replaces its items with copies of one.
    pub fn refill(&mut self, item: T, len: usize)
    where
        T: Clone,
    {
        self.0.clear();
        self.0.resize(len.min(N), item);
    }

    /// Takes out the first item that is `wanted`.
    pub fn take_first(&mut self, wanted: impl FnMut(&T) -> bool) -> Option<T> {
        self.0.iter().position(wanted).map(|index| self.0.remove(index))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T, const N: usize, const R: usize> Default for BoundedVec<T, N, R> {
    fn default() -> Self {
        Self(Vec::with_capacity(R))
    }
}

impl<T: Clone, const N: usize, const R: usize> Clone for BoundedVec<T, N, R> {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<T, const N: usize, const R: usize> FromIterator<T> for BoundedVec<T, N, R> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        list.0.extend(items.into_iter().take(N));
        list
    }
}

impl<T, const N: usize, const R: usize> IntoIterator for BoundedVec<T, N, R> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T, const N: usize, const R: usize> Deref for BoundedVec<T, N, R> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const N: usize, const R: usize> DerefMut for BoundedVec<T, N, R> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T: Serialize, const N: usize, const R: usize> Serialize for BoundedVec<T, N, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize, const R: usize> Deserialize<'de>
    for BoundedVec<T, N, R>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T, const N: usize, const R: usize>(BoundedVec<T, N, R>);

        impl<'de, T: Deserialize<'de>, const N: usize, const R: usize> de::Visitor<'de> for Items<T, N, R> {
            type Value = BoundedVec<T, N, R>;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "a list of at most {N}")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(
                mut self,
                mut items: A,
            ) -> Result<Self::Value, A::Error> {
                while let Some(item) = items.next_element()? {
                    if !self.0.push(item) {
                        return Err(de::Error::invalid_length(N + 1, &self));
                    }
                }
                Ok(self.0)
            }
        }

        deserializer.deserialize_seq(Items(Self::default()))
    }
}

/// A list that drops nothing, with room for more than ordinary content needs.
pub type ReservedVec<T, const RESERVED: usize> = BoundedVec<T, { u32::MAX as usize - 1 }, RESERVED>;
