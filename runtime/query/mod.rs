//! Questions about the world. Nothing here changes it, beyond drawing from a stream of chance.

mod aim;
mod amount;
mod attack;
mod condition;
mod draw;
mod holdings;
mod limits;
mod marks;
mod passage;
mod scope;
mod select;
mod senses;
mod stats;

pub use aim::*;
pub use attack::*;
pub use draw::*;
pub use holdings::*;
pub use limits::*;
pub use marks::*;
pub use passage::*;
pub use scope::*;
pub use select::*;
pub use senses::*;
pub use stats::*;
