//! A floor under construction.

use crate::base::{BitGrid, Pos, Random, Rect, fov};
use crate::content::*;
use crate::world::*;

pub struct Site<'a> {
    pub world: &'a mut World,
    pub region: &'static Region,
    /// The tiles around stairs and other fixtures, which stay plain floor.
    pub kept_clear: BitGrid,
    /// The tiles that have been given glowing terrain.
    lamps: Vec<Pos>,
}

impl<'a> Site<'a> {
    pub fn new(world: &'a mut World) -> Self {
        let region = world.floor.plan.region.get();
        Self { world, region, kept_clear: BitGrid::default(), lamps: Vec::new() }
    }

    pub fn random(&self) -> &Random {
        &self.world.streams.map
    }

    pub fn tile(&self, pos: Pos) -> &Tile {
        &self.world.floor.tiles[pos]
    }

    pub fn paint(&mut self, pos: Pos, ground: TerrainId) -> &mut Tile {
        if ground.glow.is_some() {
            self.lamps.push(pos);
        }
        let tile = &mut self.world.floor.tiles[pos];
        tile.ground = ground;
        tile
    }

    /// Lists a room, and returns the number that its tiles carry.
    pub fn add_room(&mut self, bounds: Rect, center: Pos, vault: Option<VaultId>) -> u8 {
        let rooms = &mut self.world.floor.rooms;
        rooms.push(Room { bounds, center, vault, entered: false });
        (rooms.len() - 1) as u8
    }

    /// Lights what glowing terrain shines on, now that no wall will move.
    pub fn finish(self) {
        let tiles = &mut self.world.floor.tiles;
        let mut lit = BitGrid::default();
        for lamp in self.lamps {
            let Some(radius) = tiles[lamp].ground.glow else { continue };
            let opaque = |pos| tiles.get(pos).is_none_or(Tile::is_opaque);
            fov::cast(lamp, radius, opaque, |pos| {
                if !opaque(pos) && lamp.within(pos, radius) {
                    lit.insert(pos);
                }
            });
        }
        for pos in lit.iter() {
            tiles[pos].lit = true;
        }
    }
}
