//! What keys and clicks do during a run.

use eldritch_engine::content::{Draw, DrawSource, Family};
use eldritch_engine::game::stage::{HERO, Side, draw_of};
use eldritch_store::{Memory, Run, Settings};
use eldritch_ui::input::{Button, Input};

use crate::player::{ESC, Player, ada, setup};
use crate::staging::{START, beside_a_shop, east, facing, give, hero_in, id, leave, room};

#[test]
fn explore_names_the_foe_that_stops_it_and_tab_fights() {
    let mut player = Player::on(facing("knight", &[(5, "rat")]));
    assert_eq!(player.press("o").sees("Not with a Rat in view.").view().turn(), 0);
    player.press(&"\t".repeat(15)).press("m").sees("You kill the Rat");
}

#[test]
fn only_danger_asks_first_and_declining_costs_no_turn() {
    let mut player = Player::on(facing("witch", &[(5, "dummy")]));
    player.press("zbhhhh\r").sees("That would catch you");
    player.press("y").sees("A capital Y agrees");
    assert_eq!(player.press("n").view().turn(), 0);
    player.press("za\r").sees("You cast Spark");
    assert_eq!(player.press("a").view().turn(), 2);
    player.press("zbh\rY").sees("You cast Fireball");
}

#[test]
fn a_walk_asks_before_it_makes_noise_and_goes_on_after_a_yes() {
    let mut builder = room(&[]);
    for down in -2..=2 {
        for tiles in [3, 4] {
            builder.set_terrain(east(tiles).offset(0, down), id("gravel"));
        }
    }
    let mut player = Player::on(hero_in("knight", builder));
    let (x, y) = player.find("@").unwrap();
    player.click(Button::Left, (x + 7, y));
    player.sees("Crossing the gravel would make noise. Go ahead?");
    assert_eq!(player.press("n").view().pos(), east(2));
    player.click(Button::Left, (x + 7, y));
    assert_eq!(player.press("Y").view().pos(), east(7));
}

#[test]
fn an_altar_names_its_god_and_travel_lists_one_feature_of_a_kind() {
    let mut builder = room(&[(1, "altar"), (3, "statue"), (4, "statue")]);
    builder.patron = Some(id("tide"));
    let mut player = Player::on(hero_in("knight", builder));
    player.press("t↓").sees("Sacred to Tide, whose rival is Ember.").sees("Altar of Tide (1 east)");
    assert_eq!(player.text().matches("Statue (").count(), 1);
    player.press(ESC).press("\r").sees("Do what?").sees("Sacred to Tide");
    player.press("\r").sees("Really smash it?");
}

#[test]
fn a_spell_for_a_place_starts_on_such_a_place() {
    let mut stage = facing("sage", &[]);
    leave(&mut stage, 3, "corpse");
    Player::on(stage).press("zb").sees("next place").press("\r").sees("You cast Raise Dead");
}

#[test]
fn a_badge_marks_its_spell_and_a_report_has_a_line_for_each_foe() {
    let mut player = Player::on(facing("sage", &[(8, "rat"), (9, "dummy")]));
    player.press("z").sees("Scry [RARE]").does_not_see("Possess [");
    player.press("a").sees("Messages, by turn");
    assert_eq!(player.text().lines().filter(|row| row.ends_with(" east).")).count(), 2);
}

#[test]
fn the_status_row_tells_of_a_puppet() {
    let mut player = Player::on(facing("sage", &[(5, "dummy")]));
    player.press("zc\r").sees("Dummy 100% (7 turns)").press(".").sees("Dummy 100% (6 turns)");
}

#[test]
fn a_crowded_row_shortens_a_name_and_leaves_out_no_effect() {
    let mut stage = facing("sage", &[]);
    give(&mut stage, "long_blade", true);
    give(&mut stage, "tonic", false);
    let mut player = Player::on(stage);
    player.press("q\r").sees(" Blade ").sees("Unusually strong").sees("Unusually clever");
    player.press("C").sees("Raises Might by 2.");
}

#[test]
fn cards_tell_of_a_deathless_foe_and_compare_a_weapon() {
    let mut stage = facing("knight", &[(5, "shade")]);
    give(&mut stage, "long_blade", false);
    let mut player = Player::on(stage);
    player.press("x").sees("No number of hits will kill it.");
    player.press(ESC).press("e").sees("Against your Sword");
}

#[test]
fn a_shop_opens_when_asked_and_stays_open_to_tell_of_each_purchase() {
    let mut player = Player::on(beside_a_shop());
    player.press("l").does_not_see("Shop: buy");
    player.press("\r").sees("Shop: buy").press("\r").sees("Gold 30");
    player.press("a").sees("Shop: buy").sees("Gold 20").sees("You buy");
    player.press(ESC).does_not_see("Shop: buy");
}

#[test]
fn a_menu_that_stays_open_closes_when_a_foe_gains_a_turn_by_it() {
    Player::on(facing("knight", &[])).press("d↓↓\r").sees("Drop what?");
    Player::on(facing("knight", &[(9, "rat")])).press("d↓↓\r").does_not_see("Drop what?");
}

#[test]
fn walking_picks_up_supplies_and_tells_of_gear() {
    let mut stage = facing("sage", &[]);
    leave(&mut stage, 1, "potion");
    leave(&mut stage, 1, "sword");
    let mut player = Player::on(stage);
    assert_eq!(player.press("l").sees("You see here a Sword.").view().pack().count(), 1);
    assert_eq!(player.press("g").view().pack().count(), 2);
}

#[test]
fn a_click_travels_and_a_right_click_looks() {
    let mut player = Player::on(facing("knight", &[]));
    let (x, y) = player.find("@").unwrap();
    player.click(Button::Left, (x + 5, y));
    assert_eq!(player.view().pos(), east(5));
    player.click(Button::Right, (x + 5, y));
    player.sees("@ You");
}

#[test]
fn the_cursor_of_look_and_of_the_full_map_can_be_travelled_to() {
    let mut player = Player::on(facing("knight", &[]));
    assert_eq!(player.press("Mlll\r").view().pos(), east(3));
    assert_eq!(player.press("xjjlt").view().pos(), START);
}

#[test]
fn a_paste_is_not_commands_and_a_small_display_takes_no_keys() {
    let mut player = Player::on(facing("knight", &[]));
    player.send(Input::Paste("...QY".into()));
    player.sees("Pasted text");
    player.resize(79, 24);
    player.press("...").resize(80, 24);
    assert_eq!(player.view().turn(), 0);
}

#[test]
fn a_death_waits_for_enter_and_leaves_a_score_and_no_run() {
    let mut player = Player::at_title(Memory::default());
    player.press("\r\r").change_to(facing("knight", &[(1, "ogre")]));
    player.type_ahead(&".".repeat(100));
    player.sees("You have died. Press Enter.").press("\r");
    player.sees("Killed by an Ogre on floor 1.").sees("Score:").sees("Morgue file:");
    player.press("\r").sees("New game").does_not_see("Continue");
    player.press("s").sees("killed by an Ogre");
}

#[test]
fn a_victory_shows_its_ending() {
    let mut stage = facing("knight", &[(1, "lich")]);
    stage.set_stat(HERO, id("accuracy"), 100);
    let mut player = Player::on(stage);
    player.press("lll").sees("Victory. Press Enter.").press("\r").sees("The Lich stays down.");
}

#[test]
fn a_hint_is_given_once_to_a_player() {
    let memory = Memory::default();
    for is_first in [true, false] {
        let run = Run::unsaved(ada(), eldritch_engine::game::Game::new(setup()));
        let player = Player::with(memory.clone(), Settings::default(), |context| context.play(run));
        assert_eq!(player.shows("Hint: o explores"), is_first, "{}", player.text());
    }
}

#[test]
fn cards_show_the_flavor_of_templates() {
    let mut stage = facing("knight", &[]);
    let dusty = |draw| Draw { templates: vec![id("dusty")].leak(), ..draw };
    let giant = dusty(draw_of(Family::Monsters, DrawSource::Monster(id("giant"))));
    stage.summon(east(5), &giant, Side::Foe, false).unwrap();
    stage.give(HERO, &dusty(draw_of(Family::Items, DrawSource::Item(id("ring")))), false);
    let mut player = Player::on(stage);
    player.press("id").sees("Dusty Ring").sees("Dust lies thick on it.").press(ESC).press(ESC);
    player.press("x").sees("Dusty Giant").sees("Dust lies thick on it.");
}

#[test]
fn the_gods_page_shows_the_flavor_of_a_power() {
    Player::on(facing("knight", &[])).press("G↓").sees("10 Buoyed").sees("The water holds you up.");
}

#[test]
fn a_throw_that_sets_off_a_use_asks_as_the_use_would() {
    let mut stage = facing("knight", &[(3, "rat")]);
    give(&mut stage, "urn", false);
    Player::on(stage).press("Td\r").sees("Really break it?");
}
