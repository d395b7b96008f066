//! Watching a recording.

use std::path::Path;

use eldritch_engine::game::Setup;
use eldritch_store::{Colors, Memory, Playback, Recording, Run, Settings};
use eldritch_ui::Replay;
use ratatui::style::Color;

use crate::player::{CTRL_C, Player, ada, campaign};

/// Watches a run of three waits, which was played in 256 colours.
fn watching(colors: Colors) -> Player {
    let mut player = Player::in_new_run();
    player.press("...S");
    watch(&player, colors)
}

/// Watches the run that a player has saved or ended.
fn watch(player: &Player, colors: Colors) -> Player {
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

#[test]
fn a_replay_and_a_score_measure_depth_as_their_campaign_does() {
    let (memory, setup) = (Memory::default(), Setup::seeded(campaign("trial"), 1));
    let run = Run::start(&memory.home(), ada(), setup).unwrap();
    let mut player = Player::open(memory, |context| context.play(run));
    player.wait();
    player.press(".QY\r");
    let mut watcher = watch(&player, Colors::Full);
    watcher.sees("1x 50 feet Turn 0").press("3").sees("Enter jumps to 150 feet");
    watcher.press("\r").sees("This run never reached 150 feet.");
    Player::at_title(player.memory.clone()).press("s").sees(", 50 feet, ");
}
