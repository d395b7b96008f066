//! Fire, gas and other covers: spreading, thinning and running out.

use arrayvec::ArrayVec;

use crate::base::Pos;
use crate::content::{Id, Layer, Spreading, TerrainId};
use crate::ops::{Sim, covers, terrain};
use crate::query::Scope;
use crate::world::{Floor, HERO, Tile};

pub fn pass_turn(sim: &mut Sim) {
    if sim.world.floor.cache.covered.is_empty() {
        return;
    }
    // Each pass loops over a copy, so that a tile which catches fire this turn spreads it only next turn.
    let covered = sim.world.floor.cache.covered.clone();
    for pos in covered.iter() {
        for (cover, turns) in
            sim.world.floor.tiles[pos].cover_amounts().filter(|(cover, _)| cover.gas.is_none())
        {
            count_down(sim, pos, cover, turns.saturating_sub(1));
        }
    }
    covered.iter().for_each(|pos| share_gas(sim, pos));
    if !sim.gas_flows.is_empty() {
        deliver_gas(sim);
    }
}

fn count_down(sim: &mut Sim, pos: Pos, cover: TerrainId, left: u16) {
    if let Some(spreading) = &cover.get().spreads {
        burn_fuel(sim, pos, cover, spreading);
        pos.neighbors().for_each(|near| spread(sim, near, cover, spreading, left));
    }
    leave(sim, pos, cover, left);
}

/// Leaves so much of a cover on its tile. With none left it runs out.
fn leave(sim: &mut Sim, pos: Pos, cover: TerrainId, left: u16) {
    match sim.world.floor.tiles[pos].layer_mut(cover.layer) {
        Some((there, amount)) if *there == cover && left > 0 => *amount = left,
        Some((there, _)) if *there == cover => {
            covers::run_out(sim, pos, cover);
            match cover.becomes.map(|next| (next, next.get().lasts.as_ref())) {
                Some((next, Some(lasts))) => {
                    covers::lay(sim, pos, next, Scope::of(HERO).amount(sim.rolling(), lasts))
                }
                Some((next, None)) => _ = terrain::paint(sim, pos, next),
                None => {}
            }
        }
        _ => {}
    }
}

fn is_fuel(terrain: TerrainId, spreading: &Spreading) -> bool {
    spreading.fuel.is_some_and(|fuel| terrain.rule_set.has_tag(fuel))
}

fn has_fuel(tile: &Tile, spreading: &Spreading) -> bool {
    is_fuel(tile.ground, spreading) && !tile.ground.fixed
        || tile.covers().any(|cover| is_fuel(cover, spreading))
}

fn burn_fuel(sim: &mut Sim, pos: Pos, fire: TerrainId, spreading: &Spreading) {
    covers::clear(&mut sim.world.floor, pos, |cover| cover != fire && is_fuel(cover, spreading));
    if is_fuel(sim.world.floor.tiles[pos].ground, spreading) {
        let remains = spreading.leaves.unwrap_or(sim.world.floor.info.region.built_of.floor);
        terrain::paint(sim, pos, remains);
    }
}

fn spread(sim: &mut Sim, pos: Pos, cover: TerrainId, spreading: &Spreading, left: u16) {
    let bare = |tile: &&Tile| tile.layer(cover.layer).is_none_or(|(other, _)| other != cover);
    let Some(tile) = sim.world.floor.tiles.get(pos).filter(bare) else { return };
    let takes = match spreading.fuel {
        Some(_) => has_fuel(tile, spreading),
        None => tile.layer(cover.layer).is_none() && !tile.is_obstacle(),
    };
    if takes && sim.rolling().chance(spreading.chance) {
        let fed = cover.get().lasts.as_ref().filter(|_| spreading.fuel.is_some());
        let turns = fed.map_or(left.into(), |lasts| Scope::of(HERO).amount(sim.rolling(), lasts));
        burn_fuel(sim, pos, cover, spreading);
        covers::lay(sim, pos, cover, turns);
    }
}

/// The tiles around that a gas can flow into.
fn outlets(floor: &Floor, pos: Pos, gas: TerrainId) -> ArrayVec<Pos, 8> {
    let takes = |&near: &Pos| {
        floor.tiles.get(near).is_some_and(|tile| {
            tile.gas.is_some_and(|(there, _)| there == gas)
                || !tile.is_obstacle() && covers::can_lie(floor, near, gas)
        })
    };
    pos.neighbors().filter(takes).collect()
}

/// Thins a tile's gas, and sets aside an equal share for each outlet. No share arrives until every tile has given
/// its own, or gas would drift the way that the tiles are visited.
fn share_gas(sim: &mut Sim, pos: Pos) {
    let Some((gas, volume)) = sim.world.floor.tiles[pos].layer(Layer::Gas) else { return };
    let Some(thins) = gas.gas.map(|gas| gas.thins) else { return };
    let volume = volume.saturating_sub((i32::from(volume) * thins / 100).max(1) as u16);
    let outlets = outlets(&sim.world.floor, pos, gas).len() as u16;
    let share = volume / (outlets + 1);
    if share > 0 {
        sim.gas_flows.push((pos, gas, share));
    }
    leave(sim, pos, gas, volume - share * outlets);
}

fn deliver_gas(sim: &mut Sim) {
    for index in 0..sim.gas_flows.len() {
        let (from, gas, share) = sim.gas_flows[index];
        for pos in outlets(&sim.world.floor, from, gas) {
            match &mut sim.world.floor.tiles[pos].gas {
                Some((there, volume)) if *there == gas => *volume = volume.saturating_add(share),
                _ => covers::lay(sim, pos, gas, share.into()),
            }
        }
    }
    sim.gas_flows.clear();
}
