//! Laying covers, such as fire and gas, and taking them away.

use super::{Sim, TriggerEvent, stat_cache};
use crate::base::Pos;
use crate::content::{Layer, TerrainId, Trigger};
use crate::query::{self, ActiveRuleSet};
use crate::world::Floor;

pub const LAYERS: [Layer; 3] = [Layer::Surface, Layer::Gas, Layer::Zone];

/// Replaces whatever lies in one layer of a tile.
pub fn set(floor: &mut Floor, pos: Pos, layer: Layer, cover: Option<(TerrainId, u16)>) {
    let tile = &mut floor.tiles[pos];
    let old = std::mem::replace(tile.layer_mut(layer), cover);
    if tile.is_covered() {
        floor.cache.covered.insert(pos);
    } else {
        floor.cache.covered.remove(pos);
    }
    if [old, cover].into_iter().flatten().any(|(cover, _)| cover.opaque || cover.glow.is_some()) {
        floor.cache.viewpoint = None;
    }
}

/// Takes away those of a tile's covers that `picks` accepts.
pub fn clear(floor: &mut Floor, pos: Pos, picks: impl Fn(TerrainId) -> bool) {
    for layer in LAYERS {
        if floor.tiles[pos].layer(layer).is_some_and(|(cover, _)| picks(cover)) {
            set(floor, pos, layer, None);
        }
    }
}

/// Whether a cover can lie on a tile, which its ground or another of its covers may be immune to.
pub fn can_lie(floor: &Floor, pos: Pos, cover: TerrainId) -> bool {
    let tile = &floor.tiles[pos];
    can_bear(tile.ground, cover)
        && tile.covers().all(|other| other == cover || !repels(other, cover))
}

pub fn can_bear(ground: TerrainId, cover: TerrainId) -> bool {
    !ground.solid && !repels(ground, cover)
}

fn repels(terrain: TerrainId, cover: TerrainId) -> bool {
    terrain.rule_set.immune.iter().any(|mark| query::terrain_is(cover, mark))
}

/// Lays a cover for so many turns, or so much of a gas, where it can lie. Gas adds to the same gas, and has to
/// outweigh any other.
pub fn lay(sim: &mut Sim, pos: Pos, cover: TerrainId, amount: i32) {
    let floor = &mut sim.world.floor;
    let crushes = cover.solid && floor.cache.occupied.contains(pos);
    if amount <= 0 || crushes || !can_lie(floor, pos, cover) {
        return;
    }
    let (amount, old) =
        (amount.try_into().unwrap_or(u16::MAX), floor.tiles[pos].layer(cover.layer));
    let amount = match old.filter(|(old, _)| old.gas.is_some() && cover.gas.is_some()) {
        Some((old, volume)) if old == cover => volume.saturating_add(amount),
        Some((_, volume)) if volume >= amount => return,
        _ => amount,
    };
    set(floor, pos, cover.layer, Some((cover, amount)));
    if old.is_none_or(|(old, _)| old != cover)
        && let Some(id) = floor.actor_at(pos)
        && !query::Scope::of(id).is_spared(&sim.world, cover)
    {
        stat_cache::start_rule_set(sim, id, ActiveRuleSet::of_cover(cover, amount));
    }
}

/// Ends a cover that has run out. Its `expire` rules fire for whoever is under it.
pub fn run_out(sim: &mut Sim, pos: Pos, cover: TerrainId) {
    set(&mut sim.world.floor, pos, cover.layer, None);
    if let Some(id) = sim
        .world
        .floor
        .actor_at(pos)
        .filter(|&id| !query::Scope::of(id).is_spared(&sim.world, cover))
    {
        let only = Some(ActiveRuleSet::of_cover(cover, 0));
        sim.queue(TriggerEvent { only, tile: Some(pos), ..TriggerEvent::new(Trigger::Expire, id) });
    }
}
