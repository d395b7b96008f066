//! The bot plays the cookbook, which uses every word of the language, from the first floor to the end.

use eldritch_bot::Plan;
use eldritch_engine::content::{CampaignId, Id, Policy};
use eldritch_engine::game::{Command, Game, Setup};

/// The most commands that one of the cookbook's small floors may take.
const STALL_LIMIT: u32 = 4000;

fn wins(policy: Policy, seeds: u64) -> usize {
    eldritch_loader::install_fixture(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/cookbook"));
    let won = |&seed: &u64| {
        let setup = Setup::seeded(CampaignId::all().next().unwrap(), seed);
        let is_allowed = |game: &Game, command: Command| {
            assert!(game.view().check(command).is_ok(), "{command:?}, with seed {seed}");
        };
        let run =
            Plan { setup, policy, goal: None }.play_with_limit(STALL_LIMIT, is_allowed).unwrap();
        assert_eq!(run.stall, None, "seed {seed}");
        run.won
    };
    (1..=seeds).filter(won).count()
}

#[test]
fn the_careful_bot_never_stalls_and_mostly_wins() {
    assert!(wins(Policy::Careful, 4) >= 3);
}

#[test]
fn the_other_policies_with_a_goal_never_stall() {
    wins(Policy::Habit, 2);
    wins(Policy::Careless, 2);
}
