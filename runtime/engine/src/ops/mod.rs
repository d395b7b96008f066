//! The changes that can be made to the world. Each queues trigger events, and none runs a rule
//! itself.

pub mod actors;
pub mod animated_terrain;
pub mod attack;
pub mod covers;
pub mod crowding;
pub mod damage;
pub mod disguises;
pub mod enchant;
pub mod gear;
pub mod gods;
pub mod identification;
pub mod items;
pub mod levels;
pub mod limits;
pub mod machines;
pub mod meters;
pub mod missile;
pub mod movement;
pub mod scenes;
pub mod sight;
mod sim;
mod sound;
pub mod stat_cache;
pub mod statuses;
pub mod terrain;
pub mod wariness;
pub mod ways;
pub mod windups;

pub use sim::{ChainedFiring, Firing, Request, Sim, TraceEntry, TriggerEvent};
