//! The state of a run, as plain data.

mod actor;
mod echo;
mod event;
mod floor;
mod ledger;
mod meters;
mod object;
mod optics;
mod player;
mod sheet;
mod tile;
mod tiles;

pub use actor::*;
pub use echo::*;
pub use event::*;
pub use floor::*;
pub use ledger::*;
pub use meters::*;
pub use object::*;
pub use optics::Optics;
pub use player::*;
use serde::{Deserialize, Serialize};
pub use sheet::*;
pub use tile::Tile;
pub use tiles::*;

use crate::base::Random;
use crate::content::CampaignId;

/// Everything that decides what happens next.
#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub campaign: CampaignId,
    pub seed: u64,
    pub turn: u32,
    pub streams: Streams,
    pub player: Player,
    /// The floor that the hero is on.
    pub floor: Floor,
    /// The other floors visited, where floors persist.
    #[serde(deserialize_with = "few_floors")]
    pub parked: Vec<Floor>,
    #[serde(default)]
    pub echo: UndoSnapshot,
    #[serde(skip)]
    pub optics: Box<Optics>,
    #[serde(skip)]
    pub rigging: Rigging,
}

/// Separate streams, so that a hallucination or a floor's layout never changes a roll in play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Streams {
    pub play: Random,
    pub looks: Random,
    /// Seeded afresh for each floor that is made.
    pub map: Random,
}

/// Outcomes that a scenario fixes in advance. A real run has none.
#[derive(Clone, Copy, Default)]
pub struct Rigging {
    /// The hero's natural attack roll.
    pub hero_roll: Option<i32>,
    pub monster_roll: Option<i32>,
    /// Whether attacks hit, whatever the roll.
    pub hits: Option<bool>,
    /// The least percentage that comes up.
    pub least_chance: Option<i32>,
    /// Whether every check is passed.
    pub checks: Option<bool>,
    pub dice: Option<Dice>,
    /// Which step every `one_of` takes.
    pub choice: Option<usize>,
    /// Whether monsters spend their turns doing nothing.
    pub idle_monsters: bool,
    /// Whether meters stay as they are instead of recovering.
    pub no_refill: bool,
}

/// How dice in a formula are read: rolled from a stream, or fixed so that looking changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Play,
    Looks,
    Map,
    Low,
    Mean,
    High,
}

impl World {
    pub fn actor(&self, id: ActorId) -> &Actor {
        &self.floor.actors[id]
    }

    pub fn actor_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.floor.actors[id]
    }

    pub fn hero(&self) -> &Actor {
        self.actor(HERO)
    }

    pub fn object(&self, id: ObjectId) -> &Object {
        &self.floor.objects[id]
    }

    pub fn object_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.floor.objects[id]
    }

    /// The stream behind dice that are really rolled.
    pub fn stream(&self, dice: Dice) -> Option<&Random> {
        match dice {
            Dice::Play => Some(&self.streams.play),
            Dice::Looks => Some(&self.streams.looks),
            Dice::Map => Some(&self.streams.map),
            Dice::Low | Dice::Mean | Dice::High => None,
        }
    }
}

/// Keeps defaults out of saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A floor reserves far more memory than it takes in a file, so their number is limited as they are read.
fn few_floors<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Floor>, D::Error> {
    struct Parked(Floor);

    impl<'de> Deserialize<'de> for Parked {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut floor = Floor::deserialize(deserializer)?;
            floor.park();
            Ok(Self(floor))
        }
    }

    let floors = crate::base::Bounded::<Parked, MAX_FLOORS>::deserialize(deserializer)?;
    Ok(floors.into_iter().map(|Parked(floor)| floor).collect())
}
