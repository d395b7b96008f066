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

pub use sheet::*;
pub use tile::Tile;
pub use tiles::*;

use crate::content::CampaignId;

/// The state of a run, apart from its dice. `game::restore` stores the two together.
#[derive(Clone)]
pub struct World {
    pub campaign: CampaignId,
    pub seed: u64,
    pub turn: u32,
    pub player: Player,
    /// The floor that the hero is on.
    pub floor: Floor,
    /// The other floors visited, where floors persist.
    pub parked: Vec<Floor>,
    pub echo: UndoSnapshot,
    pub optics: Box<Optics>,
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
