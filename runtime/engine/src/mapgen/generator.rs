//! The state that the stages of map generation share.

use super::scope;
use super::vaults::Marker;
use crate::base::{BitGrid, Pos, Random, Rect};
use crate::content::{Amount, Id, Interval, Region, TerrainId, VaultId};
use crate::query::{Dice, Eval, FixedDice, Stream};
use crate::world::{Room, Tile, World};

pub struct Generator<'a> {
    pub world: &'a mut World,
    dice: &'a Dice,
    pub region: &'static Region,
    /// The region's percentages, as they come out for this floor.
    pub loops: i32,
    pub doors: i32,
    pub dark: i32,
    pub rock: i32,
    /// The tiles of the vaults, their walls included.
    pub in_vaults: BitGrid,
    /// What the vaults hold, to be placed once the floor is built.
    pub markers: Vec<Marker>,
    /// What the vaults hold elsewhere, until it has been given a tile.
    pub strays: Vec<Marker>,
    /// The tiles around stairs and other fixtures, which stay plain floor.
    pub kept_clear: BitGrid,
    /// The tiles that have been given glowing terrain.
    lamps: Vec<Pos>,
}

impl<'a> Generator<'a> {
    pub fn new(world: &'a mut World, dice: &'a Dice) -> Self {
        let region = world.floor.info.region.get();
        let roll = |amount: &Amount| scope().amount(dice.rolling(world, Stream::Map), amount);
        let [loops, doors, dark, rock] =
            [&region.loops, &region.doors, &region.dark, &region.rock].map(roll);
        let (in_vaults, markers, strays, kept_clear, lamps) = Default::default();
        Self {
            world,
            dice,
            region,
            loops,
            doors,
            dark,
            rock,
            in_vaults,
            markers,
            strays,
            kept_clear,
            lamps,
        }
    }

    /// The least and greatest width of a plot.
    pub fn plot_widths(&self) -> Interval {
        let end = |dice| scope().amount(self.world.fixed(dice), &self.region.plots).clamp(8, 80);
        let min = end(FixedDice::Low);
        Interval { min, max: end(FixedDice::High).max(min) }
    }

    pub fn roll(&self, amount: &Amount) -> i32 {
        scope().amount(self.rolling(), amount)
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
        rooms.push(Room { bounds, center, vault, entered: false, lock: None });
        (rooms.len() - 1) as u8
    }

    /// Lights what glowing terrain shines on, now that no wall will move. Returns what the vaults hold.
    pub fn finish(self) -> Vec<Marker> {
        crate::ops::terrain::light_around(&mut self.world.floor.tiles, self.lamps);
        self.markers
    }
}
