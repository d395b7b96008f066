//! Watching a recording.

use std::path::Path;

use eldritch_store::{Colors, Memory, Playback, Recording, Settings};
use eldritch_ui::Replay;
use ratatui::style::Color;

use crate::player::{CTRL_C, Player};

/// Watches a run of three waits, which was played in 256 colours.
fn watching(colors: Colors) -> Player {
    let mut player = Player::in_new_run();
    player.press("...S");
    let path = player.memory.paths().into_iter().find(|path| path.starts_with("recordings"));
    let bytes = player.memory.file(path.unwrap()).unwrap();
    let recording = Box::leak(Box::new(Recording::from_bytes(Path::new("Ada"), bytes).unwrap()));
    Player::with(Memory::default(), Settings { colors, ..Settings::default() }, |context| {
        context.push(Replay::new(Playback::new(recording).unwrap(), context.now()));
    })
}

#[test]
fn it_plays_by_ticks_to_its_end_and_then_rests() {
    let mut player = watching(Colors::Full);
    player.sees("Playing 1x Floor 1 Turn 0").wait();
    assert_eq!(player.sees("End 1x Floor 1 Turn 3").app.next_tick(), None);
    assert!(player.press("q").app.is_finished());
}

#[test]
fn it_pauses_steps_and_tells_of_a_floor_that_was_never_reached() {
    let mut player = watching(Colors::Full);
    assert_eq!(player.press(" +").sees("Paused 2x Floor 1 Turn 0").app.next_tick(), None);
    player.press("→→").sees("Paused 2x Floor 1 Turn 2").press("←").sees("Floor 1 Turn 1");
    player.press("7\r").sees("This run never reached floor 7.");
    assert!(player.press(CTRL_C).app.is_finished());
}

#[test]
fn it_fits_any_display_and_its_colours() {
    let hero = |colors| {
        let player = watching(colors);
        player.screen[player.find("@").unwrap()].fg
    };
    let colors = [Colors::Full, Colors::Basic, Colors::None].map(hero);
    assert_eq!(colors, [Color::Indexed(231), Color::White, Color::Reset]);

    let mut player = watching(Colors::Full);
    for (width, height) in [(0, 0), (1, 1), (200, 60), (30, 5)] {
        player.resize(width, height);
    }
    player.sees("Playing");
}
