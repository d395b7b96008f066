//! Fire, gas and other covers: spreading, and running out.

use crate::base::Pos;
use crate::content::{Id, Spreading, TerrainId};
use crate::ops::{Sim, terrain};
use crate::query::Scope;
use crate::world::{HERO, Tile};

pub fn pass_turn(sim: &mut Sim) {
    if sim.world.floor.cache.covered.is_empty() {
        return;
    }
    // This loops over a copy, so that a tile which catches fire this turn spreads it only next
    // turn.
    for pos in sim.world.floor.cache.covered.clone().iter() {
        let Some((cover, turns)) = sim.world.floor.tiles[pos].cover else { continue };
        let left = turns.saturating_sub(1);
        if let Some(spreading) = &cover.get().spreads {
            burn_fuel(sim, pos, spreading);
            pos.neighbors().for_each(|near| spread(sim, near, cover, spreading, left));
        }
        match &mut sim.world.floor.tiles[pos].cover {
            Some((_, turns)) if left > 0 => *turns = left,
            _ => terrain::set_cover(&mut sim.world.floor, pos, None),
        }
    }
}

fn is_fuel(tile: &Tile, spreading: &Spreading) -> bool {
    spreading.fuel.is_some_and(|fuel| tile.layers().any(|terrain| terrain.rule_set.has_tag(fuel)))
}

fn burn_fuel(sim: &mut Sim, pos: Pos, spreading: &Spreading) {
    if is_fuel(&sim.world.floor.tiles[pos], spreading) {
        let remains = spreading.leaves.unwrap_or(sim.world.floor.info.region.built_of.floor);
        terrain::paint(sim, pos, remains);
    }
}

fn spread(sim: &mut Sim, pos: Pos, cover: TerrainId, spreading: &Spreading, left: u16) {
    let world = &sim.world;
    let bare = |tile: &&Tile| tile.cover.is_none_or(|(other, _)| other != cover);
    let Some(tile) = world.floor.tiles.get(pos).filter(bare) else { return };
    let takes = match spreading.fuel {
        Some(_) => is_fuel(tile, spreading) && !tile.ground.fixed,
        None => tile.cover.is_none() && !tile.is_obstacle(),
    };

    if takes && sim.rolling().chance(spreading.chance) {
        let fed = cover.get().lasts.as_ref().filter(|_| spreading.fuel.is_some());
        let turns = fed.map_or(left.into(), |lasts| Scope::of(HERO).amount(sim.rolling(), lasts));
        burn_fuel(sim, pos, spreading);
        terrain::cover(&mut sim.world.floor, pos, cover, turns);
    }
}
