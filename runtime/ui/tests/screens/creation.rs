//! Making a hero.

use eldritch_engine::content::Id;
use eldritch_engine::game::Setup;
use eldritch_store::Memory;
use eldritch_ui::input::Input;
use eldritch_ui::{CreationOptions, Exit};

use crate::player::{ESC, Player, campaign, setup};

fn creating(memory: Memory, setup: Setup) -> Player {
    Player::open(memory, |context| CreationOptions { setup, name: None }.ask_the_rest(context))
}

#[test]
fn two_keys_lead_from_the_title_to_the_dungeon_and_the_title_resumes_the_run() {
    let mut player = Player::at_title(Memory::default());
    player.press("\r\r.S");
    assert!(matches!(player.app.exit(), Exit::Saved(_)));
    let mut player = Player::at_title(player.memory);
    assert_eq!(player.sees("The Crypt, floor 1, turn 1").press("\r").view().turn(), 1);
}

#[test]
fn a_hero_is_made_step_by_step_and_offered_again() {
    let mut player = creating(Memory::default(), setup());
    let rolled = player.press("mab").sees("Roll your attributes").text();
    assert_ne!(player.press("r").text(), rolled);
    player.press("yZoë/..x\x08\rQY\r").sees("Zoë/.., level 1 Dwarf Sage").press("\r");
    assert!(player.app.is_finished());

    let mut player = creating(player.memory, setup());
    player.sees("Last hero again").press("lC").sees("Zoë/.., level 1 Dwarf Sage");
}

#[test]
fn esc_goes_back_one_step_at_a_time() {
    let mut player = Player::at_title(Memory::default());
    player.press("nm\r\rry").sees("Name your hero");
    for step in ["Roll your", "Choose a class", "Choose a race", "who goes down?", "New game"] {
        player.press(ESC).sees(step);
    }
    player.press(ESC).sees("New game");
}

#[test]
fn a_name_that_is_in_use_is_refused_and_a_pasted_one_is_only_text() {
    let mut first = Player::in_new_run();
    first.press("S");
    let mut player = creating(first.memory, setup());
    player.press("m\r\r\rAda\r").sees("Ada is down there already.");
    player.send(Input::Paste("\x1b[2J\r".into()));
    player.sees("Name: Ada?[2J?_");
    player.send(Input::Paste("x".repeat(1000)));
    player.press("\r").sees("Turn 0");
}

#[test]
fn points_are_spent_no_further_than_they_go() {
    let trial = campaign("trial");
    let mut player = creating(Memory::default(), Setup::seeded(trial, 1));
    player.press("m←←↓←←").sees("Points left: 4");
    player.press("→→→").sees("Points left: 1").press("↑→→").sees("Points left: 0").press("\r\r");
    let view = player.view();
    let bought = Vec::from_iter(trial.get().attributes.iter().map(|&stat| view.natural(stat)));
    assert_eq!(bought, [1, 2]);
}
