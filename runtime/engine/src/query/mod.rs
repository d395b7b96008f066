//! Questions about the world. Nothing here changes it.

mod aim;
mod amount;
mod attack;

mod condition;
mod dice;
mod draw;
mod harm;
mod holdings;
mod light;
mod limits;
mod looks;
mod marks;
mod passage;
mod property;
mod rigging;
mod scope;
mod select;
mod senses;
mod stats;

pub use aim::*;
pub use attack::*;

pub use dice::{Dice, Eval, FixedDice, Stream, Streams};
pub use draw::*;
pub use harm::*;
pub use holdings::*;
pub use light::*;
pub use limits::*;
pub use looks::*;
pub use marks::*;
pub use passage::*;
pub use property::*;
pub use rigging::Rigging;
pub use scope::*;
pub use select::*;
pub use senses::*;
pub use stats::*;
