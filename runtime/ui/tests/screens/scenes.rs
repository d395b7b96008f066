//! The page of a scene.

use eldritch_engine::game::Log;
use eldritch_engine::game::stage::Stage;
use eldritch_ui::input::Button;
use eldritch_ui::picture::picture;

use crate::player::{CTRL_C, ESC, Player, ada};
use crate::staging::{facing, give, id};

/// The item that opens the scene is `d` in the pack.
fn carrying(item: &str) -> Stage {
    let mut stage = facing("knight", &[]);
    give(&mut stage, item, false);
    stage
}

fn at_the_toll() -> Player {
    let mut player = Player::on(carrying("bell"));
    player.press("qd");
    player
}

fn gold(player: &Player) -> i32 {
    player.view().value(id("gold")).unwrap()
}

#[test]
fn a_page_fits_the_smallest_screen_with_costs_and_refusals() {
    let mut player = at_the_toll();
    player.resize(80, 24);
    insta::assert_snapshot!("scene", player.press("a").text());
    assert_eq!(gold(player.press("\r").does_not_see("The Toll").sees("You choose: Pay him.")), 20);
}

#[test]
fn nothing_but_an_open_answer_closes_a_page() {
    let mut player = at_the_toll();
    player.press(ESC).press("\ro.\tb\r").sees("Select an answer first.");
    player.click(Button::Right, (5, 5));
    player.press("C").sees("Ada, level").press(ESC).sees("The Toll");
    player.press("d\r").sees("Really defy him?").press("n").sees("The Toll");
    assert!(player.press("d\rY").view().scene().is_none());
}

#[test]
fn keys_that_are_typed_ahead_or_held_down_do_not_answer() {
    let mut player = Player::on(carrying("bell"));
    player.type_ahead("qda\ra\r");
    player.wait();
    for key in ['\r', 'a'] {
        player.hold(key, 50);
    }
    assert_eq!(gold(player.sees("The Toll")), 30);

    let mut player = Player::on(carrying("primer"));
    player.press("q↓").hold('\r', 100);
    player.sees("A Lesson").wait();
    player.press("\rC").sees("Wiry").sees("Hard to pin down.");
}

#[test]
fn an_answer_that_needs_an_item_lists_those_that_would_do() {
    let mut player = at_the_toll();
    player.press("c\r").sees("Hand over a drink: which item?").does_not_see("Sword");
    player.press(ESC).sees("The Toll").hold('\r', 50);
    player.sees("which item?").press("c").sees("You choose: Hand over a drink.");
}

#[test]
fn a_click_selects_and_a_second_answers() {
    let mut player = at_the_toll();
    let row = player.text().lines().position(|row| row.contains("Pay him")).unwrap() as u16;
    player.click(Button::Left, (8, row));
    assert_eq!(gold(&player), 30);
    player.click(Button::Left, (8, row));
    assert_eq!(gold(&player), 20);
}

#[test]
fn a_long_page_scrolls_and_enter_reads_on_before_it_goes_on() {
    let mut player = Player::on(carrying("diary"));
    player.press("qd").sees("First day.").does_not_see("Last day.").sees("Space more");
    player.press("\r").sees("Last day.").press("\r").does_not_see("The Diary --");
}

#[test]
fn a_run_that_is_saved_on_a_page_opens_on_it() {
    for key in ["S", CTRL_C] {
        let mut player = Player::in_new_run();
        player.change_to(carrying("bell"));
        player.type_ahead("qd");
        assert!(player.press(key).app.is_finished());
        let memory = player.memory.clone();
        drop(player);
        Player::open(memory, |context| context.resume(&ada())).sees("He names his price.");
    }
}

#[test]
fn a_recording_of_the_bot_shows_the_page() {
    let frame = picture(at_the_toll().view(), &Log::default(), 0);
    assert!(String::from_iter(frame.content.iter().map(|cell| cell.symbol())).contains("Pay him"));
}
