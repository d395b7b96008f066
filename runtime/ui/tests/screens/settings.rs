//! The settings screen, and what it does to the player's file.

use eldritch_store::{Colors, Memory, Palette, Settings};
use eldritch_ui::Context;

use crate::player::{ESC, Player};

/// On the settings screen, for a player whose file has this text.
fn with_file(text: Option<&str>) -> Player {
    let memory = Memory::default();
    text.into_iter().for_each(|text| memory.put("settings.toml", text));
    let settings = Settings::load(&memory.home(), Colors::Full).unwrap();
    let mut player = Player::with(memory, settings, Context::open_title);
    player.press("=");
    player
}

/// The file's text, which must give the settings that are in force.
#[track_caller]
fn file(player: &Player) -> String {
    let stored = Settings::load(&player.memory.home(), Colors::Full).unwrap();
    let now = player.app.context().settings();
    assert_eq!(Settings { keys: now.keys.clone(), ..stored }, *now);
    String::from_utf8(player.memory.file("settings.toml").unwrap()).unwrap()
}

#[test]
fn every_preference_can_be_changed_and_is_written_to_a_new_file() {
    let mut player = with_file(None);
    player.sees("Colours auto").press("abcdef").sees("Colours 16").sees("Hints off");
    assert_eq!(file(&player).lines().count(), 7);
    player.press("bbb");
    assert!(file(&player).contains("colors = \"auto\""));
}

#[test]
fn the_rest_of_the_players_file_stays_as_it_was_written() {
    let text = "# Mine\nPalette = 'light' # by day\n\n[keys] # few\nrest = 'p'\n";
    let mut player = with_file(Some(text));
    player.press("afg\rp").sees("That key was taken from rest.");
    let expected = "hints = false\n# Mine\nPalette = \"standard\" # by day\n\n[keys] # few\n\
                    north = [\"p\",\"k\",\"up\",\"8\"]\nrest = []\n";
    assert_eq!(file(&player), expected);
}

#[test]
fn a_new_key_works_at_once_in_a_run_and_the_usual_ones_can_be_restored() {
    let mut player = Player::in_new_run();
    player.press("=g").press(&"↓".repeat(16)).press("\r").sees("Press the new key for wait");
    player.press("\"").press(ESC).press(ESC).press("\"").sees("Turn 1");
    let stored = Settings::load(&player.memory.home(), Colors::Full).unwrap();
    assert_eq!(stored.keys.action("\""), stored.keys.action("."));

    player.press("=g").press(&"↓".repeat(60)).press("\r").sees("The usual keys are back.");
    let stored = Settings::load(&player.memory.home(), Colors::Full).unwrap();
    assert_eq!(stored.keys.action("\""), None);
}

#[test]
fn a_change_that_cannot_be_written_holds_and_says_so() {
    let mut player = with_file(None);
    player.memory.fail_writes(true);
    player.press("a").sees("is not saved: cannot write settings.toml: No space left");
    assert_eq!(player.app.context().settings().palette, Palette::Colorblind);

    let inline = "keys = { rest = 'p' }\n";
    let mut player = with_file(Some(inline));
    player.press("g\rP").sees("only an editor can make this change");
    assert_eq!(player.memory.file("settings.toml").unwrap(), inline.as_bytes());
}
