//! The numbers in rule text that depend on the hero and the floor.

use super::{Expr, Stat};
use crate::schema::{Model, Ref};

/// Some words of a rule's text that stand for a formula. In play, the game says what it comes to instead.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Figure {
    /// The words as they stand in the text.
    pub words: String,
    /// What takes their place. `{}` is the number, and `{s}` is an "s" unless that is 1.
    pub pattern: String,
    pub value: Expr,
    /// For a check, the stat that is tried. `value` is then the difficulty, and the number is the hero's percent chance.
    pub check: Option<Ref<Stat>>,
}
