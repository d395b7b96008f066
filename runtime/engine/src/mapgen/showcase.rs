//! A floor that holds one vault as it is drawn, for a scenario to try it on.

use super::vaults::{self, Blueprint, Marker, Placement};
use super::{Generator, corridors, population};
use crate::base::{Pos, Rect, Size};
use crate::content::{Id, VaultId};
use crate::ops::{Sim, stat_cache};
use crate::world::{Alertness, HERO};

/// The width of the passage around the vault, and the wall around that.
const MARGIN: i32 = 3;

/// Replaces the floor, which must hold only the hero. Returns the sign of each tile of the vault.
pub fn showcase(sim: &mut Sim, vault: VaultId) -> Vec<(Pos, char)> {
    let (margin, (width, height)) = (if vault.whole_floor { 0 } else { MARGIN }, vault.size());
    let size = Size { width: width + 2 * margin, height: height + 2 * margin };
    let (world, rigged) = (&mut sim.world, sim.dice.rigging.choice);
    let masonry = &world.floor.info.region.get().built_of;
    world.floor.tiles.refill(size, masonry.wall);
    world.floor.rooms.clear();
    let mut generator = Generator::new(world, &sim.dice);
    for pos in size.interior().tiles() {
        generator.paint(pos, masonry.floor).lit = true;
    }
    let mut uniques = generator.world.campaign.get().index.monsters.iter().copied();
    let owner = uniques.find(|kind| kind.unique && kind.lair == Some(vault));
    let walls = size.bounds().grown(-margin);
    let blueprint = Blueprint { vault, owner, is_required: true, is_turned: false };
    let placement = Placement { walls, is_turned: false, flips: (false, false) };
    let mut signs = vaults::copy(&mut generator, blueprint, placement, rigged);
    if !vault.whole_floor {
        place_outside(&mut generator, walls, &mut signs);
    }
    let markers = generator.finish();
    stat_cache::rebuild_floor(&mut sim.world);
    population::fill_vaults(sim, &markers, true);
    sim.world.floor.actors.values_mut().for_each(|actor| actor.mind.alertness = Alertness::Alert);
    signs
}

/// Puts the hero outside the first door, and what lies elsewhere along the outer wall behind.
fn place_outside(generator: &mut Generator, walls: Rect, signs: &mut Vec<(Pos, char)>) {
    let is_door = |&&(pos, sign): &&(Pos, char)| sign == '+' && !walls.grown(-1).contains(pos);
    let Some(&(door, _)) = signs.iter().find(is_door) else { return };
    let start = door.step(corridors::Doorway::in_wall(walls, door).outward);
    (generator.world.floor.info.start, generator.world.actor_mut(HERO).pos) = (start, start);
    let mut spots: Vec<_> =
        walls.grown(2).tiles().filter(|&pos| !walls.grown(1).contains(pos)).collect();
    spots.sort_by_key(|pos| pos.squared_distance(start));
    for (stray, pos) in std::mem::take(&mut generator.strays).into_iter().zip(spots) {
        vaults::lay(generator, Marker { pos, ..stray });
        signs.push((pos, stray.sign));
    }
}
