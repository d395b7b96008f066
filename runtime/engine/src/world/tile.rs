//! One tile, and what its terrain makes of it.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::content::{Terrain, TerrainId};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub ground: TerrainId,
    /// What lies over the ground, and the turns that it has left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<(TerrainId, u16)>,
    /// The ground as the hero last saw it.
    #[serde(rename = "recalled", default, skip_serializing_if = "is_default")]
    pub remembered: Option<TerrainId>,
    /// The index of its room in the floor's `rooms`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: bool,
    /// Whether its disguise has been seen through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub found: bool,
}

impl Tile {
    pub fn new(ground: TerrainId) -> Self {
        Self { ground, cover: None, remembered: None, room: None, lit: false, found: false }
    }

    /// The ground, then its cover.
    pub fn layers(&self) -> impl Iterator<Item = TerrainId> + use<> {
        std::iter::once(self.ground).chain(self.cover.map(|(cover, _)| cover))
    }

    /// What the ground looks like.
    pub fn apparent(&self) -> TerrainId {
        self.ground.disguise.filter(|_| !self.found).unwrap_or(self.ground)
    }

    pub fn is_solid(&self) -> bool {
        self.ground.solid || self.cover.is_some_and(|(cover, _)| cover.solid)
    }

    pub fn is_opaque(&self) -> bool {
        self.ground.opaque || self.cover.is_some_and(|(cover, _)| cover.opaque)
    }

    pub fn is_lit(&self) -> bool {
        self.lit || self.cover.is_some_and(|(cover, _)| cover.glow.is_some())
    }

    /// Whether it stops a shot, or a creature until something is done about it.
    pub fn is_obstacle(&self) -> bool {
        self.is_solid() || self.ground.opens.is_some()
    }
}

impl Terrain {
    /// Whether it can be walked on, at once or after opening it.
    pub fn is_crossable(&self) -> bool {
        !self.solid || self.opens.is_some()
    }

    /// Whether it has actions, or grants abilities to whoever stands on it.
    pub fn is_usable(&self) -> bool {
        !self.actions.is_empty() || !self.rule_set.grant.is_empty()
    }

    /// Whether crossing it takes a key, or seeing through its disguise.
    pub fn is_barrier(&self) -> bool {
        self.key.is_some() || self.disguise.is_some_and(|looks| !looks.is_crossable())
    }
}
