//! Questions about the world. Nothing here changes it, beyond drawing from a stream of chance.

mod aim;
mod amount;
mod attack;
mod caps;
mod condition;
mod draw;
mod harm;
mod holdings;
mod light;
mod limits;
mod looks;
mod marks;
mod passage;
mod property;
mod scope;
mod select;
mod senses;
mod stats;

pub use aim::*;
pub use attack::*;
pub use caps::steady_cap;
pub use draw::*;
pub use harm::*;
pub use holdings::*;
pub use light::*;
pub use limits::*;
pub use looks::*;
pub use marks::*;
pub use passage::*;
pub use property::*;
pub use scope::*;
pub use select::*;
pub use senses::*;
pub use stats::*;
