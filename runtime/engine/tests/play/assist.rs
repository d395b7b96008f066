//! Exploring and travelling.

use eldritch_engine::assist::{Assist, Stop, Task};
use eldritch_engine::content::Way;
use eldritch_engine::game::{Command, Game};

use crate::scene::{corridor, setup, summon, tile};

/// Carries out a task, starting it again whenever it stops to point something out.
fn finish(game: &mut Game, task: Task) -> Stop {
    let mut assist = Assist::default();
    assist.start(task, game.view());
    for _ in 0..5000 {
        match assist.next(game.view(), game.events()) {
            Ok(command) => game.step(command).unwrap(),
            Err(Stop::FoundItem(_) | Stop::FoundPlace(_)) => assist.start(task, game.view()),
            Err(stop) => return stop,
        }
    }
    panic!("{task:?} does not end");
}

#[test]
fn exploring_finds_the_stairs_and_travel_crosses_floors() {
    let mut game = Game::new(setup("plain", 3));
    let home = game.view().pos();
    assert!(matches!(finish(&mut game, Task::Explore), Stop::Explored));
    finish(&mut game, Task::Stairs(Way::Down));
    if game.view().depth() == 1 {
        game.step(Command::Stairs(Way::Down)).unwrap();
    }
    assert!(matches!(finish(&mut game, Task::Explore), Stop::Explored));
    assert_eq!(game.view().depth(), 2);

    assert!(matches!(finish(&mut game, Task::Travel { depth: 1, pos: home }), Stop::Arrived));
    assert_eq!((game.view().depth(), game.view().pos()), (1, home));
}

#[test]
fn a_foe_in_the_only_way_is_named() {
    let mut stage = corridor(setup("plain", 1), "@...<");
    summon(&mut stage, "ogre", tile(2), true);
    let stop = finish(&mut stage.into_game(), Task::Stairs(Way::Up));
    assert_eq!(stop.to_string(), "The Ogre blocks the way.");
}

#[test]
fn the_fight_key_passes_over_a_foe_that_lies_helpless_and_cannot_die() {
    let mut stage = corridor(setup("plain", 1), "..@..");
    summon(&mut stage, "revenant", tile(1), false);
    summon(&mut stage, "ogre", tile(3), false);
    stage.step(Command::Wait).unwrap();
    assert_eq!(Assist::default().fight(stage.game().view()).ok(), Some(Command::Attack(tile(3))));
}
