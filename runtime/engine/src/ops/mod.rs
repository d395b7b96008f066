//! The changes that can be made to the world. Each queues facts for the rules, and never calls them.

pub mod actors;
pub mod attack;
pub mod craft;
pub mod damage;
pub mod gear;
pub mod gods;
pub mod guise;
pub mod items;
pub mod knowledge;
pub mod limits;
pub mod meters;
pub mod missile;
pub mod movement;
pub mod sheet;
pub mod sight;
mod sim;
mod sound;
pub mod statuses;
pub mod terrain;
pub mod wariness;

pub use sim::*;
