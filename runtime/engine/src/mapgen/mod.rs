//! Making floors. The floor is cut into plots, and each plot gets a vault or, as the layout has it, a
//! room or a cave. Corridors or a maze join them. Then come stairs, rivers and other features, and last
//! the monsters and items. No stage can part the floor, so none is ever thrown away and made again.
//!
//! Everything is rolled from the map stream, so a floor follows from the run's seed and its depth.

mod bridges;
mod caves;
mod corridors;
mod crossings;
mod features;
mod generator;
mod machines;
mod maze;
mod packing;
mod plots;
mod population;
mod rock;
mod rooms;
mod shapes;
mod showcase;
mod special_features;
mod spots;
mod variation;
mod vaults;

use generator::Generator;
pub use showcase::showcase;

use crate::base::Size;
use crate::content::{Id, Layout};
use crate::ops::Sim;
use crate::query::{Scope, Stream};
use crate::world::HERO;

/// The smallest floor that a region can ask for.
const LEAST_SIZE: Size = Size { width: 30, height: 18 };

/// Turns a floor of solid rock into a finished one. The hero is left at its start, but not yet on the map.
pub fn generate(sim: &mut Sim) {
    // Formulas look at the hero's tile, and the one on the last floor may lie outside this one.
    sim.world.actor_mut(HERO).pos = sim.world.floor.info.start;
    let region = sim.world.floor.info.region.get();
    let length = |amount| scope().amount(sim.rolling_on(Stream::Map), amount);
    let size = Size {
        width: length(&region.width).clamp(LEAST_SIZE.width, Size::MAX.width),
        height: length(&region.height).clamp(LEAST_SIZE.height, Size::MAX.height),
    };
    sim.world.floor.tiles.refill(size, region.built_of.wall);
    let wanted = vaults::choose(sim.rolling_on(Stream::Map));
    let mut generator = Generator::new(&mut sim.world, &sim.dice);
    match wanted.iter().find(|blueprint| blueprint.vault.whole_floor) {
        Some(&whole) => vaults::build_floor(&mut generator, whole),
        None => lay_out(&mut generator, wanted),
    }
    let markers = generator.finish();

    population::fill_vaults(sim, &markers, false);
    population::place_roaming_uniques(sim);
    population::stock_stalls(sim);
    population::scatter_items(sim);
    restock(sim);
}

fn lay_out(generator: &mut Generator, wanted: Vec<vaults::Blueprint>) {
    let (mut plots, layout) = (plots::cut(generator, wanted), generator.region.layout);
    if layout != Layout::Maze {
        rock::leave(generator, &mut plots);
    }
    let mut chambers = Vec::new();
    for plot in plots {
        chambers.push(match (plot.vault, layout) {
            (Some(vault), _) => vaults::build(generator, plot.bounds, vault),
            (None, Layout::Rooms | Layout::Grid) => rooms::build(generator, plot.bounds),
            (None, Layout::Caves) => caves::chamber(generator, plot.bounds),
            (None, Layout::Maze) => maze::room(generator, plot.bounds),
        });
    }
    match layout {
        Layout::Rooms | Layout::Grid => corridors::join(generator, &mut chambers),
        Layout::Caves => caves::dig(generator, &mut chambers),
        Layout::Maze => maze::dig(generator, &chambers),
    }
    features::place_all(generator);
}

/// Adds the region's monsters to the floor, away from the hero and the stairs. It allocates nothing.
pub fn restock(sim: &mut Sim) {
    sim.world.floor.info.restocks = sim.world.player.progress.restocks;
    population::scatter_monsters(sim);
}

/// The scope of every formula and draw that shapes a floor.
fn scope() -> Scope<'static> {
    Scope::of(HERO)
}
