//! Loading a run, and going back in one.

use eldritch_bot::Bot;
use eldritch_engine::content::{AbilityId, CoreMeter, Id, Policy};
use eldritch_engine::game::{At, Command, Game};
use serde_json::Value;

use crate::scene::{cases, setup};

#[test]
fn health_comes_down_to_a_maximum_that_a_rebalance_has_lowered() {
    let mut game = Game::new(setup("plain", 1));
    game.step(Command::Wait).unwrap();
    let health = |game: &Game| {
        let health = game.view().core_meter(CoreMeter::Hp);
        (health.value, health.max)
    };
    assert_eq!(health(&game), (60, 60));

    let saved = serde_json::to_string(&game).unwrap().replace("\"plain", "\"weakened");
    let mut game: Game = serde_json::from_str(&saved).unwrap();
    game.fit_to_content();
    assert_eq!(health(&game), (26, 26));

    // The snapshot from before the last turn must not bring the old health back.
    let undo = AbilityId::find(game.view().campaign(), "undo").unwrap();
    game.step(Command::Invoke(undo, At::Nothing)).unwrap();
    assert_eq!(health(&game), (26, 26));
}

#[test]
fn a_rewind_restores_the_tiles_and_items_and_still_costs() {
    let setup = setup("plain", 2);
    let [undo, quake] = ["undo", "quake"].map(|key| AbilityId::find(setup.campaign, key).unwrap());
    let input = Id::find(setup.campaign, "input").unwrap();
    let floor = |game: &Game| {
        let mut floor = serde_json::to_value(game).unwrap()["floor"].take();
        Value::from([floor["tiles"].take(), floor["objects"].take()])
    };
    let mut game = Game::new(setup);
    let mut bot = Bot::new(setup, Policy::Careless, None);
    for round in 0..cases(10, 40) {
        let (before, mut twin) = (floor(&game), game.clone());
        twin.step(Command::Invoke(quake, At::Nothing)).unwrap();
        assert_ne!(floor(&twin), before, "round {round}");
        twin.step(Command::Invoke(undo, At::Nothing)).unwrap();
        assert_eq!(floor(&twin), before, "round {round}");
        assert_eq!(twin.view().value(input), game.view().value(input).map(|value| value - 1));
        for _ in 0..2 {
            game.step(bot.decide(game.view(), game.events())).unwrap();
        }
    }
}
