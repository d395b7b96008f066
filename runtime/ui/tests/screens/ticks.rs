//! What goes on by itself: walks, rest and animation.

use eldritch_engine::game::stage::HERO;
use eldritch_store::{Memory, Run, Settings};

use crate::player::{CTRL_C, Player, ada};
use crate::staging::{east, facing, id};

#[test]
fn an_idle_game_asks_for_no_ticks() {
    assert_eq!(Player::at_title(Memory::default()).app.next_tick(), None);
    assert_eq!(Player::in_new_run().press("o.i").app.next_tick(), None);
}

#[test]
fn a_walk_takes_a_step_a_tick_and_a_key_stops_it_and_is_obeyed() {
    let mut player = Player::on(facing("knight", &[]));
    player.type_ahead("L");
    for tiles in 1..=3 {
        assert_eq!(player.view().pos(), east(tiles));
        assert!(player.tick());
    }
    player.type_ahead("i");
    player.wait();
    assert_eq!(player.sees("Pack:").view().pos(), east(4));
}

#[test]
fn a_walk_pauses_while_the_display_is_too_small() {
    let mut player = Player::on(facing("knight", &[]));
    player.type_ahead("L");
    player.resize(40, 10);
    assert!(!player.tick());
    player.resize(80, 25);
    player.wait();
    assert_eq!(player.view().pos(), east(19));
}

#[test]
fn rest_goes_on_until_healed_unless_a_key_stops_it() {
    let mut stage = facing("knight", &[]);
    stage.set_meter(HERO, id("hp"), 20);
    let mut player = Player::on(stage);
    player.type_ahead("R ");
    player.wait();
    assert_eq!(player.view().turn(), 1);
    player.press("R").sees("48/48");
}

#[test]
fn a_shot_flies_a_tile_a_tick_and_a_key_ends_it_and_is_obeyed() {
    let mut player = Player::on(facing("witch", &[(6, "dummy")]));
    let (x, y) = player.find("@").unwrap();
    player.type_ahead("za\r");
    for tiles in 1..=3 {
        assert_eq!(player.find("*"), Some((x + tiles, y)));
        assert!(player.tick());
    }
    player.type_ahead(".");
    assert_eq!((player.find("*"), player.view().turn(), player.app.next_tick()), (None, 2, None));
}

#[test]
fn without_animation_a_shot_is_not_drawn() {
    let run = Run::unsaved(ada(), facing("witch", &[(6, "dummy")]).into_game());
    let settings = Settings { animation: false, ..Settings::default() };
    let mut player = Player::with(Memory::default(), settings, |context| context.play(run));
    player.type_ahead("za\r");
    assert_eq!((player.find("*"), player.view().turn(), player.app.next_tick()), (None, 1, None));
}

#[test]
fn leaving_during_a_fatal_blast_still_files_the_death() {
    let (mut player, mut stage) = (Player::in_new_run(), facing("witch", &[(1, "dummy")]));
    stage.set_meter(HERO, id("hp"), 1);
    player.change_to(stage);
    player.type_ahead("zb\rY");
    assert!(player.find("*").is_some());
    assert!(player.press(CTRL_C).app.is_finished());
    let home = player.memory.home();
    assert_eq!((eldritch_store::runs(&home).len(), eldritch_store::scores(&home).len()), (0, 1));
}
