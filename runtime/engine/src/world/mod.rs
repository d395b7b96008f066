//! The state of a run, as plain data.

mod actor;
mod counters;
mod event;
mod fallen;
mod floor;
mod intent;
mod machines;
mod meters;
mod misapplied;
mod object;
mod opacity;
mod player;
mod stat_cache;
mod status;
mod tile;
mod tiles;
mod undo;

pub use actor::{Actor, ActorFlags, ActorId, Alertness, Body, HERO, Hand, Mind, Side, Templates};
pub use counters::{Counter, CounterId, Counters, Purpose};
pub use event::{ActorView, DamageRolls, Event, ItemView, MessageRoles, Rolls};
pub use fallen::{Fallen, FallenCreature};
pub use floor::{
    Floor, FloorCache, FloorInfo, Lamp, Lamps, MAX_ACTORS, MAX_FLOORS, MAX_RESIDENTS, MAX_ROOMS,
    MAX_SUMMONS, ROOMY_OBJECTS, Room,
};
pub use intent::{OpenScene, Plan, WindUp};
pub use machines::{LockId, Part, PartState, Parts};
pub use meters::Meters;
pub use misapplied::Misapplied;
pub use object::{LETTERS, Letter, Object, ObjectId, Place};
pub use opacity::OpacityMap;
pub use player::{Gauge, Killer, MAX_GODS, Outcome, Player, Regard, Track};
pub use stat_cache::{MAX_STATS, ModifierSum, StatCache};
pub use status::AppliedStatus;
pub use tile::Tile;
pub use tiles::Tiles;
pub use undo::{UndoSlot, UndoSnapshot};

use crate::content::CampaignId;

/// The state of a run, apart from its dice. `game::serialization` stores the two together.
#[derive(Clone)]
pub struct World {
    pub campaign: CampaignId,
    pub seed: u64,
    pub turn: u32,
    pub player: Player,
    /// The floor that the hero is on.
    pub floor: Floor,
    /// The other floors that have been visited, in a campaign whose floors persist.
    pub other_floors: Vec<Floor>,
    pub undo: UndoSlot,
    pub opacity: Box<OpacityMap>,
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
}

/// Keeps defaults out of saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
