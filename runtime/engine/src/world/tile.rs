//! One tile, and what its terrain makes of it.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::base::Dir;
use crate::content::{Heading, Layer, Terrain, TerrainId};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub ground: TerrainId,
    /// What lies over the ground, and the turns that it has left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<(TerrainId, u16)>,
    /// The cover in the air, and its volume or turns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gas: Option<(TerrainId, u16)>,
    /// The cover in the layer of magic zones, and its turns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<(TerrainId, u16)>,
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
    /// Its sign in the map of its vault, if a machine can change it, and otherwise 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sign: u8,
    /// The way that a current runs here, if not the way that its terrain `flows`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flow: Option<Dir>,
}

impl Tile {
    pub fn new(ground: TerrainId) -> Self {
        Self {
            ground,
            cover: None,
            gas: None,
            zone: None,
            remembered: None,
            room: None,
            lit: false,
            found: false,
            sign: 0,
            flow: None,
        }
    }

    /// The ground, then its covers.
    pub fn layers(&self) -> impl Iterator<Item = TerrainId> + use<> {
        std::iter::once(self.ground).chain(self.covers())
    }

    /// Its covers, with the one that shows on top last.
    pub fn covers(&self) -> impl DoubleEndedIterator<Item = TerrainId> + use<> {
        self.cover_amounts().map(|(cover, _)| cover)
    }

    /// Its covers, each with the turns or the volume that is left of it.
    #[inline]
    pub fn cover_amounts(&self) -> CoverAmounts {
        CoverAmounts([self.zone, self.gas, self.cover])
    }

    /// The first of its layers that `picks` chooses.
    #[inline]
    pub fn find_terrain(&self, picks: impl Fn(TerrainId) -> bool) -> Option<TerrainId> {
        if picks(self.ground) {
            Some(self.ground)
        } else {
            self.covers().find(|&cover| picks(cover))
        }
    }

    #[inline]
    pub fn has_terrain(&self, picks: impl Fn(TerrainId) -> bool) -> bool {
        self.find_terrain(picks).is_some()
    }

    #[inline]
    pub fn is_covered(&self) -> bool {
        self.cover.is_some() | self.gas.is_some() | self.zone.is_some()
    }

    pub fn layer(&self, layer: Layer) -> Option<(TerrainId, u16)> {
        match layer {
            Layer::Surface => self.cover,
            Layer::Gas => self.gas,
            Layer::Zone => self.zone,
        }
    }

    pub fn layer_mut(&mut self, layer: Layer) -> &mut Option<(TerrainId, u16)> {
        match layer {
            Layer::Surface => &mut self.cover,
            Layer::Gas => &mut self.gas,
            Layer::Zone => &mut self.zone,
        }
    }

    pub(super) fn has_cover(&self, picks: impl Fn(TerrainId) -> bool) -> bool {
        self.covers().any(picks)
    }

    /// What the ground looks like.
    #[inline]
    pub fn apparent(&self) -> TerrainId {
        self.ground.disguise.filter(|_| !self.found).unwrap_or(self.ground)
    }

    pub fn is_solid(&self) -> bool {
        self.has_terrain(|terrain| terrain.solid)
    }

    pub fn is_opaque(&self) -> bool {
        self.has_terrain(|terrain| terrain.opaque)
    }

    pub fn is_lit(&self) -> bool {
        self.lit || self.has_cover(|cover| cover.glow.is_some())
    }

    /// The way that a current on it runs.
    pub fn downstream(&self) -> Option<Dir> {
        let heading = self.find_terrain(|terrain| terrain.flows.is_some())?.flows?;
        Some(self.flow.unwrap_or(heading.into()))
    }

    /// Whether it stops a shot, or a creature until something is done about it.
    pub fn is_obstacle(&self) -> bool {
        self.is_solid() || self.ground.opens.is_some()
    }
}

/// The covers of a tile, each with the turns or the volume that is left of it.
#[derive(Clone, Copy, Default)]
pub struct CoverAmounts([Option<(TerrainId, u16)>; 3]);

impl Iterator for CoverAmounts {
    type Item = (TerrainId, u16);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let [zone, gas, surface] = &mut self.0;
        zone.take().or_else(|| gas.take()).or_else(|| surface.take())
    }
}

impl DoubleEndedIterator for CoverAmounts {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        let [zone, gas, surface] = &mut self.0;
        surface.take().or_else(|| gas.take()).or_else(|| zone.take())
    }
}

impl From<Heading> for Dir {
    fn from(heading: Heading) -> Self {
        match heading {
            Heading::North => Self::North,
            Heading::NorthEast => Self::NorthEast,
            Heading::East => Self::East,
            Heading::SouthEast => Self::SouthEast,
            Heading::South => Self::South,
            Heading::SouthWest => Self::SouthWest,
            Heading::West => Self::West,
            Heading::NorthWest => Self::NorthWest,
        }
    }
}

impl Terrain {
    /// Whether it has actions, or grants abilities to whoever stands on it.
    pub fn is_usable(&self) -> bool {
        !self.actions.is_empty() || !self.rule_set.grant.is_empty()
    }

    /// Whether crossing it takes a key, or seeing through its disguise.
    pub fn is_barrier(&self) -> bool {
        self.key.is_some() || self.disguise.is_some_and(|looks| !looks.is_crossable())
    }
}
