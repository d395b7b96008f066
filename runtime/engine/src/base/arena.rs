//! A generational arena of fixed capacity.
//!
//! A handle is a slot and that slot's generation. Removing a value raises the generation, so an old
//! handle finds nothing even after the slot is reused.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::BoundedVec;

#[derive(Serialize, Deserialize)]
#[serde(from = "(u16, u16)", into = "(u16, u16)", bound = "")]
pub struct Handle<T> {
    slot: u16,
    generation: u16,
    of: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    /// The handle of the first value put into an arena.
    pub const FIRST: Self = Self { slot: 0, generation: 0, of: PhantomData };

    pub fn slot(self) -> usize {
        self.slot.into()
    }
}

impl<T> From<(u16, u16)> for Handle<T> {
    fn from((slot, generation): (u16, u16)) -> Self {
        Self { slot, generation, of: PhantomData }
    }
}

impl<T> From<Handle<T>> for (u16, u16) {
    fn from(handle: Handle<T>) -> Self {
        (handle.slot, handle.generation)
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.slot, self.generation) == (other.slot, other.generation)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> std::fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{}.{}", self.slot, self.generation)
    }
}

/// A generation and, unless it is free, a value.
#[derive(Clone, Serialize, Deserialize)]
struct Slot<T>(u16, Option<T>);

pub struct Arena<T, const N: usize, const RESERVED: usize> {
    slots: BoundedVec<Slot<T>, N, RESERVED>,
}

impl<T, const N: usize, const R: usize> Arena<T, N, R> {
    /// Returns `None` when the arena is full.
    pub fn insert(&mut self, value: T) -> Option<Handle<T>> {
        let slot = match self.slots.iter().position(|Slot(_, held)| held.is_none()) {
            Some(free) => free,
            None => self.slots.push(Slot(0, None)).then(|| self.slots.len() - 1)?,
        };
        self.slots[slot].1 = Some(value);
        self.handle(slot)
    }

    pub fn remove(&mut self, handle: Handle<T>) -> Option<T> {
        let value = self.take(handle)?;
        self.slots[handle.slot()].0 = handle.generation.wrapping_add(1);
        Some(value)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for Slot(generation, held) in self.slots.iter_mut() {
            if held.take_if(|value| !keep(value)).is_some() {
                *generation = generation.wrapping_add(1);
            }
        }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|Slot(_, held)| held.as_mut())
    }

    /// Takes a value out without raising its generation. Its handles work again after `put_back`,
    /// provided that nothing is inserted in between.
    pub fn take(&mut self, handle: Handle<T>) -> Option<T> {
        self.get(handle)?;
        self.slots[handle.slot()].1.take()
    }

    pub fn put_back(&mut self, handle: Handle<T>, value: T) {
        while self.slots.len() <= handle.slot() && self.slots.push(Slot(0, None)) {}
        self.slots[handle.slot()] = Slot(handle.generation, Some(value));
    }

    pub fn get(&self, handle: Handle<T>) -> Option<&T> {
        self.slots.get(handle.slot()).filter(|slot| slot.0 == handle.generation)?.1.as_ref()
    }

    pub fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.slots.get_mut(handle.slot()).filter(|slot| slot.0 == handle.generation)?.1.as_mut()
    }

    /// How many slots have ever been used. Looping over them with `handle` allows the arena to
    /// change during the loop.
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    pub fn handle(&self, slot: usize) -> Option<Handle<T>> {
        let Slot(generation, value) = self.slots.get(slot)?;
        value.as_ref().map(|_| (slot as u16, *generation).into())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(slot, Slot(generation, value))| {
            Some(((slot as u16, *generation).into(), value.as_ref()?))
        })
    }
}

impl<T, const N: usize, const R: usize> Default for Arena<T, N, R> {
    fn default() -> Self {
        Self { slots: BoundedVec::default() }
    }
}

impl<T: Clone, const N: usize, const R: usize> Clone for Arena<T, N, R> {
    fn clone(&self) -> Self {
        Self { slots: self.slots.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.slots.clone_from(&source.slots);
    }
}

impl<T: Serialize, const N: usize, const R: usize> Serialize for Arena<T, N, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.slots.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize, const R: usize> Deserialize<'de> for Arena<T, N, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { slots: BoundedVec::deserialize(deserializer)? })
    }
}

impl<T, const N: usize, const R: usize> Index<Handle<T>> for Arena<T, N, R> {
    type Output = T;

    fn index(&self, handle: Handle<T>) -> &T {
        self.get(handle).expect("nothing is removed until a cascade has ended")
    }
}

impl<T, const N: usize, const R: usize> IndexMut<Handle<T>> for Arena<T, N, R> {
    fn index_mut(&mut self, handle: Handle<T>) -> &mut T {
        self.get_mut(handle).expect("nothing is removed until a cascade has ended")
    }
}

impl<T> std::hash::Hash for Handle<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.slot, self.generation).hash(state);
    }
}
