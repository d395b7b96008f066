//! The schema of all content, written once.
//!
//! The reader, the game's types, the JSON Schema and the field reference all come from these
//! definitions, so the doc comments here are written for designers.

mod action;
mod balance;
mod campaign;
mod content;
mod creature;
mod draw;
mod dungeon;
mod effect;
mod ending;
mod figure;
mod fingerprint;
mod formula;
mod game;
mod god;
pub mod grammar;
mod hints;
mod item;
mod look;
mod rule_set;
pub mod scenario;
mod scene;
mod shared;
mod skill;
mod stat;
mod stealth;
mod tactic;
mod value_range;
mod vault_signs;

pub use action::*;
pub use balance::*;
pub use campaign::*;
pub use content::*;
pub use creature::*;
pub use draw::*;
pub use dungeon::*;
pub use effect::*;
pub use ending::*;
pub use figure::*;
pub use formula::*;
pub use game::*;
pub use god::*;
pub use hints::*;
pub use item::*;
pub use look::*;
pub use rule_set::*;
pub use scene::*;
pub use skill::*;
pub use stat::*;
pub use stealth::*;
pub use tactic::*;
pub use value_range::ValueRange;

use crate::diagnostic::Span;
use crate::schema::{Interval, Model, Pairs, Ref, Set};

/// Diagnostic codes, each with the reason why an entry is excused from it.
pub type Waivers = Pairs<String, String>;

/// The stats and meters that every campaign has, as YAML.
pub const ENGINE_ENTRIES: &str = include_str!("engine.yaml");
