//! How fast the careful bot plays whole games of each campaign, as `eldritch simulate` does.

use std::time::Instant;

use eldritch_bot::Plan;
use eldritch_engine::content::*;
use eldritch_engine::game::Setup;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::timed;

const GAMES: usize = 40;

pub fn measure() {
    for (campaign, threads) in CampaignId::all().flat_map(|id| [(id, 1), (id, 2)]) {
        let play = |seed| {
            let setup = Setup::seeded(campaign, seed as u64);
            let plan = Plan { setup, policy: Policy::Careful, goal: None };
            f64::from(plan.play(|_, _| {}).unwrap().turns)
        };
        let games = (1..GAMES + 1).into_par_iter().with_max_len(1).map(play);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let began = Instant::now();
        let (turns, spent) = timed(|| pool.install(|| games.sum::<f64>()));
        println!(
            "{} on {threads} of the cores: {:.0} turns a CPU second, {:.0} a second by the clock",
            campaign.key(),
            turns / spent.as_secs_f64(),
            turns / began.elapsed().as_secs_f64()
        );
    }
}
