//! The keys of doors and stairs, which the bot fetches though no ending names them.

use eldritch_engine::content::{CampaignId, Id, ItemId, Mark, TerrainId, Test};
use eldritch_engine::game::ItemView;

use crate::view::View;

/// No more are carried of a key that does not stack, so that keys do not fill the pack.
const MOST_LOOSE_KEYS: usize = 4;

/// The kinds of key that are worth carrying.
pub struct Keys(Vec<ItemId>);

impl Keys {
    /// Starts with the keys of the regions' own doors and stairs. Other locks mostly guard treasure.
    pub fn new(campaign: CampaignId) -> Self {
        let mut keys = Self(Vec::new());
        for region in campaign.index.regions {
            for terrain in [region.built_of.door, region.built_of.up, region.built_of.down] {
                keys.add_keys_of(terrain);
            }
        }
        keys
    }

    /// Adds the keys of every lock that is known on this floor. Returns whether any is new.
    pub fn add_for_floor(&mut self, view: View) -> bool {
        let (map, before) = (view.map(), self.0.len());
        for terrain in map.size().interior().tiles().filter_map(|pos| map.ground(pos)) {
            self.add_keys_of(terrain);
        }
        self.0.len() > before
    }

    fn add_keys_of(&mut self, terrain: TerrainId) {
        for key in keys_of(terrain) {
            if !self.0.contains(&key) {
                self.0.push(key);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn includes(&self, item: &ItemView) -> bool {
        item.kind.is_some_and(|kind| self.0.contains(&kind))
    }

    pub fn wants_another(&self, view: View, item: &ItemView) -> bool {
        self.includes(item)
            && view.pack().filter(|held| held.kind == item.kind).count() < MOST_LOOSE_KEYS
    }
}

/// A door's `key`, and the items that the `lock` of stairs asks the hero to have.
pub fn keys_of(terrain: TerrainId) -> Vec<ItemId> {
    let mut keys = Vec::from_iter(terrain.key);
    let mut tests = Vec::from_iter(terrain.get().lock.as_ref().map(|lock| &lock.condition.test));
    while let Some(test) = tests.pop() {
        if let Test::All(parts) | Test::Any(parts) = *test {
            tests.extend(parts);
        } else if let Test::Has(_, Mark::Item(item)) = *test {
            keys.push(item);
        }
    }
    keys
}
