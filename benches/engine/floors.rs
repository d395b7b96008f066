//! Floors made a second, with their monsters and items.

use eldritch_engine::base::Size;
use eldritch_engine::content::{CampaignId, Id, tables};
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::Stage;

use crate::timed;

const SEEDS: u64 = 500;

/// Times the hero's arrival on each of the game's largest floors.
pub fn measure() {
    let campaign = tables().game.default;
    let regions = campaign.get().index.regions;
    let depths = || regions.iter().map(|region| region.depth.max.min(campaign.floors));
    let largest = depths().map(|depth| size(campaign, depth).area()).max();
    for depth in depths().filter(|&depth| Some(size(campaign, depth).area()) == largest) {
        report(&format!("floor {depth}"), campaign, depth);
    }
}

/// The content whose campaign `layouts` has a region of the largest size for each layout.
pub const LAYOUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/runtime/engine/tests/content");

/// The tables of `LAYOUTS` must be installed.
pub fn measure_layouts() {
    let campaign = CampaignId::named("layouts").expect("the engine's tests have this campaign");
    for region in campaign.index.regions {
        if size(campaign, region.depth.min) == Size::MAX {
            report(region.name, campaign, region.depth.min);
        }
    }
}

fn size(campaign: CampaignId, depth: i32) -> Size {
    Stage::on_floor(Setup::seeded(campaign, 0), depth).world().floor.size()
}

fn report(name: &str, campaign: CampaignId, depth: i32) {
    let spent = (0..SEEDS).map(|seed| {
        let mut stage = Stage::on_floor(Setup::seeded(campaign, seed), 1);
        timed(|| stage.go_to_floor(depth)).1.as_secs_f64()
    });
    let (rate, Size { width, height }) = (SEEDS as f64 / spent.sum::<f64>(), size(campaign, depth));
    println!("{name}, {width}x{height}: {rate:.0} a second");
}
