//! A snapshot of every screen, and its colours.

use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::Stage;
use eldritch_store::{Colors, Memory, Run, Settings};
use eldritch_ui::CreationOptions;
use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use crate::player::{ESC, Player, ada, campaign, setup};
use crate::staging::{beside_a_shop, facing, give};

fn fight() -> Stage {
    let mut stage = facing("witch", &[(5, "rat"), (7, "dummy")]);
    stage.set_level(2);
    give(&mut stage, "tonic", false);
    give(&mut stage, "long_blade", false);
    stage
}

#[test]
fn before_the_dungeon() {
    let mut player = Player::at_title(Memory::default());
    assert_snapshot!("title", player.text());
    assert_snapshot!("scores", player.press("s").text());

    let options = CreationOptions { setup: setup(), name: None };
    let mut player = Player::open(Memory::default(), |context| options.ask_the_rest(context));
    for (name, keys) in
        [("heroes", ""), ("race", "m"), ("class", "\r"), ("roll", "\r"), ("name", "\rAda")]
    {
        assert_snapshot!(name, player.press(keys).text());
    }
}

#[test]
fn with_points_and_skills() {
    let options = CreationOptions { setup: Setup::seeded(campaign("trial"), 1), name: None };
    let mut player = Player::open(Memory::default(), |context| options.ask_the_rest(context));
    assert_snapshot!("points", player.press("m←←→").text());
    assert_snapshot!("skills", player.press("\r\rA").text());
}

#[test]
fn in_a_fight() {
    for (name, keys) in [
        ("fight", ""),
        ("look", "x"),
        ("aim", "zb"),
        ("full_map", "M"),
        ("pack", "i"),
        ("item", "i\r"),
        ("equipment", "e"),
        ("spells", "z"),
        ("training", "C"),
        ("character", "C\rC"),
        ("gods", "G"),
        ("codex", "D"),
        ("messages", "m"),
        ("help", "?"),
        ("confirm", "Q"),
        ("recap", "QY\r"),
    ] {
        assert_snapshot!(name, Player::on(fight()).press(keys).text());
    }
}

#[test]
fn at_a_shop() {
    let mut player = Player::on(beside_a_shop());
    assert_snapshot!("buy", player.press("l\r").text());
    assert_snapshot!("sell", player.press("\t").text());
    assert_snapshot!("travel", player.press(ESC).press("t").text());
}

#[test]
fn at_other_sizes() {
    let mut player = Player::on(fight());
    for (name, width, height) in
        [("at_80x24", 80, 24), ("at_110x36", 110, 36), ("too_small", 50, 10)]
    {
        player.resize(width, height);
        assert_snapshot!(name, player.text());
    }
}

#[test]
fn each_colour_depth_gets_only_its_own_colours() {
    let shown = |colors| {
        let run = Run::unsaved(ada(), fight().into_game());
        let settings = Settings { colors, ..Settings::default() };
        Player::with(Memory::default(), settings, |context| context.play(run))
    };
    let rat = |player: &Player| player.screen[player.find("r").unwrap()].clone();
    let (full, basic, none) = (shown(Colors::Full), shown(Colors::Basic), shown(Colors::None));
    assert_eq!((rat(&full).fg, rat(&basic).fg), (Color::Indexed(130), Color::Yellow));
    assert_eq!(rat(&none).modifier, Modifier::BOLD);
    assert!(basic.screen.content.iter().all(|cell| !matches!(cell.fg, Color::Indexed(_))));
    assert!(none.screen.content.iter().all(|cell| cell.fg == Color::Reset));
    assert_eq!(none.text(), full.text());
}

#[test]
fn a_game_shows_its_own_name_and_no_other() {
    let mut player = Player::at_title(Memory::default());
    player.sees("-- Crypt Crawl --").sees("| CRYPT CRAWL |");
    for keys in ["", "?", "\rs", "\rn", "r", "?", "\rQY\r"] {
        assert!(!player.press(keys).text().to_lowercase().contains("eldritch"), "{keys:?}");
    }
}
