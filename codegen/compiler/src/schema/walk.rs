//! Going through the values inside a value.

use std::any::Any;

use super::Model;

/// Where a search goes from the value that it has just met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Inside,
    Past,
}

/// The usual searches.
pub trait Walk: Model {
    /// Visits the value, then every value inside it.
    fn walk<'a>(&'a self, mut visit: impl FnMut(&'a dyn Any)) {
        self.search(&mut |value| {
            visit(value);
            Next::Inside
        });
    }

    /// Every `T` in the value, outer ones first.
    fn find_all<T: Any>(&self) -> Vec<&T> {
        let mut found = Vec::new();
        self.walk(|value| found.extend(value.downcast_ref::<T>()));
        found
    }

    /// Visits every `T` that is inside no other.
    fn each<'a, T: Any>(&'a self, mut visit: impl FnMut(&'a T)) {
        self.search(&mut |value| {
            value.downcast_ref().map(&mut visit).map_or(Next::Inside, |()| Next::Past)
        });
    }

    /// Changes every `T` that is inside no other.
    fn change_each<T: Any>(&mut self, mut change: impl FnMut(&mut T)) {
        self.search_mut(&mut |value| {
            value.downcast_mut().map(&mut change).map_or(Next::Inside, |()| Next::Past)
        });
    }
}

impl<M: Model + ?Sized> Walk for M {}

/// `search` and `search_mut` for a value that holds no others.
macro_rules! search_leaf {
    () => {
        fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn std::any::Any) -> super::Next) {
            visit(self);
        }

        fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn std::any::Any) -> super::Next) {
            visit(self);
        }
    };
}
pub(super) use search_leaf;
