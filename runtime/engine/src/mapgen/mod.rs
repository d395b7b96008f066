//! Making floors. The floor is cut into plots, each plot gets a room or a vault, and corridors join
//! them. Then come stairs and other features, and last the monsters and items.
//!
//! Everything is rolled from the map stream, so a floor follows from the run's seed and its depth.

mod corridors;
mod features;
mod generator;
mod plots;
mod population;
mod rooms;
mod shapes;
mod special_features;
mod spots;
mod vaults;

use generator::Generator;

use crate::ops::Sim;
use crate::query::{Scope, Stream};
use crate::world::HERO;

/// Turns a floor of solid rock into a finished one. The hero is left at its start, but not yet on the map.
pub fn generate(sim: &mut Sim) {
    // Formulas look at the hero's tile, and the one on the last floor may lie outside this one.
    sim.world.actor_mut(HERO).pos = sim.world.floor.info.start;
    let wanted = vaults::choose(sim.rolling_on(Stream::Map));
    let mut generator = Generator::new(&mut sim.world, &sim.dice);
    let mut chambers = Vec::new();
    let mut markers = Vec::new();
    for plot in plots::cut(&generator.world.floor, generator.random(), wanted) {
        chambers.push(match plot.vault {
            Some(vault) => vaults::build(&mut generator, plot.bounds, vault, &mut markers),
            None => rooms::build(&mut generator, plot.bounds),
        });
    }
    corridors::join(&mut generator, &mut chambers);
    features::place_all(&mut generator);
    generator.finish();

    population::fill_vaults(sim, &markers);
    population::place_roaming_uniques(sim);
    population::stock_stalls(sim);
    population::scatter_items(sim);
    restock(sim);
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
