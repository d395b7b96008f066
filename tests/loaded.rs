//! Tables that are built in memory play exactly as the game's static ones do.

use std::process::Command;

use eldritch_bot::Plan;
use eldritch_engine::content::{CampaignId, Id, Policy, tables};
use eldritch_engine::game::Setup;
use rayon::prelude::{IntoParallelIterator, ParallelIterator};

#[test]
fn the_loader_and_the_build_give_the_same_state_in_every_campaign() {
    eldritch_loader::install_fixture(eldritch_compiler::content_folder());
    assert_eq!(tables().rules, eldritch_dungeon::TABLES.rules);
    let policies = [(Policy::Careful, 1), (Policy::Careless, 2), (Policy::Random, 3)];
    let games = CampaignId::all().flat_map(|campaign| policies.map(|it| (campaign, it)));
    games.collect::<Vec<_>>().into_par_iter().for_each(|(campaign, (policy, seed))| {
        let output = Command::new(env!("CARGO_BIN_EXE_eldritch"))
            .args(["simulate", "--runs", "1", "--json", "--seed", &seed.to_string()])
            .args(["--campaign", campaign.key(), "--policy", policy.word()])
            .output()
            .unwrap();
        let built: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let plan = Plan { setup: Setup::seeded(campaign, seed), policy, goal: None };
        let loaded = plan.play(|_, _| {}).unwrap();
        assert!(loaded.turns > 0);
        assert_eq!(built["state"], loaded.state, "{campaign:?}, {policy:?}");
    });
}
