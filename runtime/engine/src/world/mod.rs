//! The state of a run, as plain data.

mod active_rule_set;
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

pub use active_rule_set::{ActiveRuleSet, Origin};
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
pub use stat_cache::{MAX_STATS, ModifierSum, StatCache, StatCaches, VariableModifier};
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
    /// One for each creature on the hero's floor, by its slot.
    pub stat_caches: StatCaches,
}

impl World {
    #[inline]
    pub fn actor(&self, id: ActorId) -> &Actor {
        &self.floor.actors[id]
    }

    pub fn actor_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.floor.actors[id]
    }

    #[inline]
    pub fn hero(&self) -> &Actor {
        self.actor(HERO)
    }

    #[inline]
    pub fn stat_cache(&self, id: ActorId) -> &StatCache {
        &self.stat_caches[id.slot()]
    }

    /// Puts a creature on the floor, if there is room, with a cache that is yet to be built.
    pub fn add_actor(&mut self, actor: Actor) -> Option<ActorId> {
        let id = self.floor.actors.insert(actor)?;
        self.clear_stat_cache(id);
        Some(id)
    }

    pub fn clear_stat_cache(&mut self, id: ActorId) {
        let empty = || StatCache::empty(self.campaign);
        match self.stat_caches.get_mut(id.slot()) {
            Some(cache) => *cache = empty(),
            None => while self.stat_caches.len() <= id.slot() && self.stat_caches.push(empty()) {},
        }
    }

    #[inline]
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
