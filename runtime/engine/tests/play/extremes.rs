//! Every state that play can reach must load, however large content makes its numbers.
//!
//! Tests are built with overflow checks, so this also finds arithmetic that would wrap in a release.

use std::collections::BTreeSet;

use eldritch_bot::Bot;
use eldritch_engine::assist::{Assist, Task};
use eldritch_engine::content::{Id, Policy};
use eldritch_engine::game::stage::{HERO, Place, Stage, World};
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{Command, Game, Hand, Log};

use crate::scene::{cases, corridor, id, reloaded, setup, tile};

const STEPS: u32 = 120;

/// A name, and a test of whether a world has reached that extreme.
type Extreme = (&'static str, fn(&World) -> bool);

/// The runs must reach each of these between them, or they would prove little.
const EXTREMES: [Extreme; 7] = [
    ("a long status", |world| world.hero().statuses.iter().any(|it| it.turns > Some(900_000_000))),
    ("a great power", |world| world.hero().statuses.iter().any(|it| it.power > 900_000_000)),
    ("a full stack", |world| world.floor.pack(HERO).any(|(_, item)| item.count == i32::MAX)),
    ("an improved item", |world| world.floor.pack(HERO).any(|(_, item)| item.plus >= 1000)),
    ("a saturated gain", |world| world.hero().gains.iter().any(|&(_, gain)| gain == i32::MAX)),
    ("a great speed", |world| world.hero().energy > 100_000),
    ("full favor", |world| world.player.progress.gods.iter().any(|god| god.favor.value == 10_000)),
];

/// Asks what a client would ask in order to draw the game and offer its assists.
fn ask_everything(game: &Game) {
    let view = game.view();
    for creature in view.creatures() {
        view.odds_from(&creature, Precision::Rough);
        for hand in [Hand::Melee, Hand::Ranged] {
            view.odds_against(&creature, hand, Precision::Rough);
            view.preview(&view.weapon_aim(hand), creature.pos);
        }
        view.kill_reactions(&creature).for_each(drop);
    }
    view.meters().for_each(|meter| _ = meter.is_low());
    view.pack().for_each(|item| _ = item.label());
    view.protection();
    view.weapon(Hand::Ranged);
    let mut assist = Assist::default();
    assist.start(Task::Rest, view);
    _ = assist.next(view, game.events());
    _ = assist.fight(view);
}

#[track_caller]
fn assert_loads(game: &Game, what: &str) -> Game {
    let loaded = reloaded(game).unwrap_or_else(|error| panic!("{what}: {error}"));
    assert_eq!(loaded.state_hash(), game.state_hash(), "{what}");
    loaded
}

fn play_and_reload(policy: Policy) {
    let mut reached = BTreeSet::new();
    for seed in 0..cases(4, 200) {
        let setup = setup("extreme", seed);
        let (mut stage, mut bot) = (Stage::from(Game::new(setup)), Bot::new(setup, policy, None));
        let (mut loaded, mut log) = (assert_loads(stage.game(), "a new run"), Log::default());
        for step in 0..STEPS {
            let command = bot.decide(stage.game().view(), stage.game().events());
            let what = format!("seed {seed}, step {step}, {command:?}");
            let is_taken = stage.step(command).is_ok();
            assert_eq!(loaded.step(command).is_ok(), is_taken, "{what}");
            if !is_taken {
                continue;
            }
            let game = stage.game();
            assert_eq!(loaded.step_checksum(), game.step_checksum(), "{what}");
            loaded = assert_loads(game, &what);
            log.record(game.view().turn(), game.events());
            ask_everything(game);
            let world = stage.world();
            reached.extend(EXTREMES.iter().filter(|(_, is)| is(world)).map(|(name, _)| *name));
            if game.view().outcome().is_some() {
                break;
            }
        }
        serde_json::from_slice::<Log>(&serde_json::to_vec(&log).unwrap()).unwrap();
    }
    assert_eq!(reached, EXTREMES.map(|(name, _)| name).into());
}

#[test]
fn every_state_of_random_play_loads() {
    play_and_reload(Policy::Random);
}

#[test]
fn every_state_of_careful_play_loads() {
    play_and_reload(Policy::Careful);
}

#[test]
fn trading_at_extreme_prices_leaves_a_state_that_loads() {
    let mut stage = corridor(setup("extreme", 1), "@<");
    stage.issue_kit();
    stage.open_stall(tile(0), id(&stage, "shop"));
    stage.resolve();
    let (gold, mut trades) = (Id::find(stage.world().campaign, "gold").unwrap(), 0);
    let sales = stage.game().view().pack().filter_map(|item| item.letter).map(Command::Sell);
    let commands: Vec<_> = (0..3).map(Command::Buy).chain(sales).collect();
    for command in commands {
        stage.set_meter(HERO, gold, 1_000_000_000);
        trades += u32::from(stage.step(command).is_ok());
        assert_loads(stage.game(), &format!("{command:?}"));
    }
    assert!(trades > 3, "only {trades} trades were made");
    assert!(stage.world().floor.objects_in(Place::Stock(tile(0))).count() > 1);
}
