//! A floor that is drawn tile by tile.

use crate::base::{BitGrid, Pathfinder, Pos, Rect, Size};
use crate::content::{CampaignId, Expr, GodId, RegionTerrain, TerrainId, Way};
use crate::ops::terrain;
use crate::systems::travel;
use crate::world::{Floor, Room, Tiles};

/// How long a cover that is drawn lasts, if its own `lasts` is no plain number.
const COVER_TURNS: u16 = 5;

/// Its tiles are counted from (1, 1), and a wall surrounds them.
pub struct FloorBuilder {
    floor: Floor,
    /// The tiles that can be part of a room.
    indoors: BitGrid,
    pub hero: Pos,
    /// The god whose temple is here.
    pub patron: Option<GodId>,
}

impl FloorBuilder {
    /// Solid rock, of the region that the depth calls for.
    pub fn new(campaign: CampaignId, depth: i32, width: i32, height: i32) -> Self {
        let mut floor = travel::solid_floor(campaign, depth);
        let size = Size { width: width + 2, height: height + 2 };
        floor.tiles = Tiles::filled(size, floor.info.region.built_of.wall);
        // Without stairs up, nobody arrives from above, and no tile need be kept clear for it.
        floor.info.start = Pos::new(0, 0);
        Self { floor, indoors: BitGrid::default(), hero: Pos::new(1, 1), patron: None }
    }

    pub fn built_of(&self) -> RegionTerrain {
        self.floor.info.region.built_of
    }

    /// Replaces the ground, or lays a cover on it.
    pub fn set_terrain(&mut self, pos: Pos, terrain: TerrainId) {
        let Floor { tiles, info, .. } = &mut self.floor;
        match terrain.lasts.map(|lasts| lasts.expr) {
            Some(Expr::Number(turns)) => {
                *tiles[pos].layer_mut(terrain.layer) =
                    Some((terrain, turns.try_into().unwrap_or(u16::MAX)))
            }
            Some(_) => *tiles[pos].layer_mut(terrain.layer) = Some((terrain, COVER_TURNS)),
            None => tiles[pos].ground = terrain,
        }
        match terrain.stairs {
            Some(Way::Up) => info.start = pos,
            Some(Way::Down) => info.down = Some(pos),
            None => {}
        }
    }

    pub fn set_lit_and_indoors(&mut self, pos: Pos, lit: bool, indoors: bool) {
        self.floor.tiles[pos].lit = lit;
        if indoors {
            self.indoors.insert(pos);
        }
    }

    /// The floor with its rooms and its light, and nobody on it.
    pub(super) fn finish(mut self) -> Floor {
        let mut paths = Pathfinder::default();
        for pos in self.floor.size().interior().tiles() {
            if self.is_roomless(pos) && !self.floor.rooms.is_full() {
                paths.flood(pos, |near| self.is_roomless(near), |_| false);
                self.add_room(pos, paths.reached());
            }
        }
        let everywhere = self.floor.size().interior().tiles();
        terrain::light_around(&mut self.floor.tiles, everywhere);
        self.floor.info.patron = self.patron;
        self.floor
    }

    fn is_roomless(&self, pos: Pos) -> bool {
        self.indoors.contains(pos)
            && self.floor.tiles.get(pos).is_some_and(|tile| {
                tile.room.is_none() && !tile.is_obstacle() && tile.ground.closes.is_none()
            })
    }

    fn add_room(&mut self, center: Pos, tiles: &BitGrid) {
        let mut bounds = Rect::around(center, 0);
        for pos in tiles.iter() {
            bounds.min = Pos::new(bounds.min.x.min(pos.x), bounds.min.y.min(pos.y));
            bounds.max = Pos::new(bounds.max.x.max(pos.x), bounds.max.y.max(pos.y));
            self.floor.tiles[pos].room = Some(self.floor.rooms.len() as u8);
        }
        self.floor.rooms.push(Room {
            bounds,
            center,
            vault: None,
            entered: tiles.contains(self.hero),
            lock: None,
        });
    }
}
