//! A tally of faults in content that the compiler should have refused.

use crate::content::Effect;

/// The steps that ran on a target of a kind that their effect cannot act on. A step that finds nobody,
/// or nothing to change, is not among them.
#[derive(Clone, Copy, Default, Debug)]
pub struct Misapplied {
    pub count: u32,
    /// The effect of the last one, and the kind of its target.
    pub last: Option<(&'static Effect, &'static str)>,
}

impl Misapplied {
    pub(crate) fn add(&mut self, effect: &'static Effect, kind: &'static str) {
        *self = Self { count: self.count.saturating_add(1), last: Some((effect, kind)) };
    }
}
