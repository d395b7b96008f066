//! Floors made a second, with their monsters and items.

use eldritch_engine::content::*;
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::Stage;

use crate::timed;

const SEEDS: u64 = 500;

/// Each of the largest floors is timed as the extra that it adds to starting a run.
pub fn measure() {
    let campaign = tables().game.default;
    let regions = campaign.get().index.regions;
    let largest = regions.iter().map(|region| region.width * region.height).max();
    for region in regions.iter().filter(|region| Some(region.width * region.height) == largest) {
        let depth = region.depth.max.min(campaign.floors);
        let spent = (0..SEEDS).map(|seed| {
            let setup = Setup::seeded(campaign, seed);
            let (_, start) = timed(|| Stage::on_floor(setup, 1));
            let (_, both) = timed(|| Stage::on_floor(setup, depth));
            both.as_secs_f64() - start.as_secs_f64()
        });
        let rate = SEEDS as f64 / spent.sum::<f64>();
        println!("floor {depth}, {}x{}: {rate:.0} a second", region.width, region.height);
    }
}
