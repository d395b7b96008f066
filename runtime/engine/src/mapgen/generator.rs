//! The state that the stages of map generation share.

use crate::base::{BitGrid, Pos, Random, Rect};
use crate::content::{Id, Region, TerrainId, VaultId};
use crate::query::{Dice, Eval, Stream};
use crate::world::{Room, Tile, World};

pub struct Generator<'a> {
    pub world: &'a mut World,
    dice: &'a Dice,
    pub region: &'static Region,
    /// The tiles around stairs and other fixtures, which stay plain floor.
    pub kept_clear: BitGrid,
    /// The tiles that have been given glowing terrain.
    lamps: Vec<Pos>,
}

impl<'a> Generator<'a> {
    pub fn new(world: &'a mut World, dice: &'a Dice) -> Self {
        let region = world.floor.info.region.get();
        Self { world, dice, region, kept_clear: BitGrid::default(), lamps: Vec::new() }
    }

    pub fn random(&self) -> &'a Random {
        self.dice.random(Stream::Map)
    }

    pub fn rolling(&self) -> Eval<'_> {
        self.dice.rolling(self.world, Stream::Map)
    }

    /// A random tile of an ordinary room that suits, if there is any.
    pub fn find_spot(&self, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        super::spots::anywhere(&self.world.floor, self.random(), suits)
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
        crate::ops::terrain::light_around(&mut self.world.floor.tiles, self.lamps);
    }
}
