//! What the player is told, and asked, when saving or loading goes wrong.

use std::path::PathBuf;

use eldritch_engine::game::Setup;
use eldritch_store::{Memory, Run};
use eldritch_ui::Exit;
use eldritch_ui::input::Input;
use insta::assert_snapshot;

use crate::player::{CTRL_C, ESC, Player, ada, setup};

/// Two turns into a run of which no move could be saved.
fn unsaved() -> Player {
    let mut player = Player::in_new_run();
    player.memory.fail_writes(true);
    player.press("..").sees("NOT SAVED");
    player
}

fn saved_turn(memory: &Memory) -> u32 {
    let mut runs = eldritch_store::runs(&memory.after_kill().home());
    runs.remove(0).unwrap_or_else(|run| panic!("{run}")).turn
}

#[test]
fn a_move_that_is_on_the_screen_survives_a_kill() {
    let mut player = Player::in_new_run();
    player.type_ahead("...");
    assert_eq!(saved_turn(&player.sees("Turn 3").memory), 3);
}

#[test]
fn not_saved_shows_on_every_screen_until_a_retry_succeeds() {
    let mut player = unsaved();
    for keys in ["..........", "i", ESC, "?", ESC, "M", ESC] {
        player.press(keys).sees("NOT SAVED");
    }
    player.memory.fail_writes(false);
    player.wait();
    player.does_not_see("NOT SAVED").sees("Saving works again.");
    assert_eq!(saved_turn(&player.memory), 12);
}

#[test]
fn leaving_unsaved_asks_and_only_a_capital_agrees() {
    let mut player = unsaved();
    assert_snapshot!("leave_unsaved", player.press("S").text());
    player.press("y\rS").sees("Leave without saving?");
    player.press(ESC).press(".").sees("Turn 3");
    assert!(player.press("SY").app.is_finished());
    assert!(matches!(player.app.exit(), Exit::Open(_)));
}

#[test]
fn the_question_answers_itself_when_saving_works_again() {
    let mut player = unsaved();
    player.press("S").memory.fail_writes(false);
    player.wait();
    assert!(player.app.is_finished() && saved_turn(&player.memory) == 2);
    assert!(matches!(player.app.exit(), Exit::Saved(name) if name == ada()));
}

#[test]
fn ctrl_c_asks_once_even_in_a_menu_and_a_signal_never_does() {
    let mut player = unsaved();
    player.press("i").press(CTRL_C).sees("Leave without saving?").press(ESC).sees("Pack:");
    assert!(player.press(CTRL_C).press(CTRL_C).app.is_finished());

    let mut player = unsaved();
    player.send(Input::Leave);
    assert!(player.app.is_finished() && matches!(player.app.exit(), Exit::Open(_)));
}

#[test]
fn leaving_waits_for_a_slow_write() {
    let mut player = Player::in_new_run();
    player.memory.hold_writes(true);
    assert!(!player.press(".S").app.is_finished());
    player.memory.hold_writes(false);
    player.wait();
    assert!(player.app.is_finished() && saved_turn(&player.memory) == 1);
}

#[test]
fn an_ending_that_is_not_saved_asks_before_the_title_and_is_filed_by_a_retry() {
    let mut player = Player::at_title(Memory::default());
    player.press("\r\r").memory.fail_writes(true);
    player.press("QY\r").sees("NOT SAVED").does_not_see("Score:");
    player.press("\r").sees("the end of this run and its score may be lost");
    player.press(ESC).memory.fail_writes(false);
    player.wait();
    player.sees("Score:").press("\r").sees("New game").does_not_see("Continue");
    assert_eq!(eldritch_store::scores(&player.memory.home()).len(), 1);
}

fn run_file(memory: &Memory, name: &str) -> PathBuf {
    let folder = memory.paths().into_iter().find(|path| path.ends_with("save.json")).unwrap();
    folder.with_file_name(name)
}

fn files(memory: &Memory) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    memory.paths().into_iter().map(|path| (path.clone(), memory.file(path))).collect()
}

#[test]
fn a_recovery_notice_is_a_whole_page_that_moving_does_not_close() {
    let mut player = Player::in_new_run();
    let memory = player.press("..S").memory.clone();
    memory.put(run_file(&memory, "save.json"), "{");
    let mut player = Player::at_title(memory);
    player.resize(80, 24);
    player.press("\r.hjkl").sees("Your run was recovered whole").sees("are kept in");
    assert_eq!(player.press("\r").sees("Turn 2").view().turn(), 2);
    player.press("m").sees("Your run was recovered whole");
}

/// What an older release leaves when it is killed: a journal that today's game does not replay,
/// and no delta. Here the journal belongs to a run of another seed.
fn journal_that_does_not_replay() -> Memory {
    let (mut player, other) = (Player::in_new_run(), Memory::default());
    let memory = player.press("...").memory.after_kill();
    Run::start(&other.home(), ada(), Setup { seed: 2, ..setup() }).unwrap();
    let save = run_file(&other, "save.json");
    memory.put(&save, other.file(&save).unwrap());
    memory.remove(run_file(&memory, "delta.json"));
    memory
}

#[test]
fn moves_that_would_be_lost_are_asked_about_before_anything_changes() {
    let memory = journal_that_does_not_replay();
    let before = files(&memory);
    let mut player = Player::at_title(memory);
    assert_snapshot!("moves_at_stake", player.press("\r").text());
    player.press("\ry").sees("its last 3 moves").press(ESC).sees("Continue Ada");
    assert!(files(&player.memory) == before);
    player.press("\rY").sees("The run resumes at turn 0").press("\r").sees("Turn 0");
}

#[test]
fn the_title_gives_the_cause_of_an_unreadable_run_and_sets_it_aside() {
    let mut player = Player::in_new_run();
    let memory = player.press("S").memory.clone();
    let save = run_file(&memory, "save.json");
    memory.remove(save.parent().unwrap());
    memory.put(&save, "not a save");
    let mut player = Player::at_title(memory);
    assert_snapshot!("unreadable", player.text());
    player.press("\r").sees("deletes nothing").press(ESC).sees("cannot be opened");

    player.memory.fail_writes(true);
    player.press("\rY").sees("No space left on device").sees("Set aside");
    player.memory.fail_writes(false);
    player.memory.hold_writes(true);
    player.press("\rY").memory.hold_writes(false);
    player.wait();
    player.sees("is now in set-aside").does_not_see("cannot be opened");
    assert_eq!(player.memory.file(run_file(&player.memory, "save.json")).unwrap(), b"not a save");
}

#[test]
fn a_run_that_is_open_elsewhere_is_refused_on_the_title() {
    let first = Player::in_new_run();
    Player::at_title(first.memory.clone()).press("\r").sees("already open").sees("Continue Ada");
}
