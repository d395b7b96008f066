//! A snapshot of every screen. After a change of content or wording, review them with `cargo insta review`.

use std::path::Path;
use std::time::Duration;

use eldritch_engine::content::*;

use super::*;

/// The screen that some keys lead to, once it shows a text.
#[track_caller]
fn snapshot(name: &str, session: &mut Session, keys: &str, text: &str) {
    session.send(keys);
    session.wait_for(text);
    session.settle(Duration::from_millis(150));
    let rows: Vec<_> = session.rows().iter().map(|row| row.trim_end().to_owned()).collect();
    insta::assert_snapshot!(name, rows.join("\n"));
}

#[test]
fn before_the_dungeon() {
    crate::install();
    let sandbox = Sandbox::default();
    let title = &mut sandbox.spawn(&[]);
    title.wait_for("New game");
    // The title lists every campaign, and one that `new` has just made is in no snapshot.
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    if CampaignId::all().all(|campaign| content.join(campaign.key()).join("ids.lock").exists()) {
        snapshot("title", title, "", "New game");
    }
    snapshot("scores", title, "s", "No run has ended");
    let session = &mut sandbox.spawn(&["play", "--seed", "1"]);
    snapshot("heroes", session, "", "Recommended");
    snapshot("race", session, "m", "Choose a race");
    snapshot("class", session, "\r", "Choose a class");
    snapshot("roll", session, "\r", "Roll your");
    snapshot("name", session, "\rAda", "Ada_");
    snapshot("first_floor", session, "\r", "Turn 0");
    snapshot("full_map", session, "M", "next place");
    snapshot("surroundings", session, "M\r", "Do what?");
}

#[test]
fn in_a_fight() {
    crate::install();
    let sandbox = Sandbox::default();
    let fight =
        "--class mage --level 6 --gear revolver,bullet,mindcrust,chainmail --foe deep_one,ghoul:2";
    for (name, keys, text) in [
        ("fight", "", "Deep One"),
        ("look", "x", "It strikes"),
        ("aim", "zb", "next foe"),
        ("pack", "i", "Pack:"),
        ("drug", "qh", "Adds 20 addiction"),
        ("equipment", "e", "Equip or remove"),
        ("spells", "z", "Spells and abilities"),
        ("character", "C\x1b[B\rC", "Accuracy"),
        ("training", "C", "Raise an attribute"),
        ("gods", "G", "Azathoth"),
        ("codex", "D", "Codex"),
        ("messages", "m", "Messages, by turn"),
        ("help", "?", "Move, or attack"),
        ("confirm", "Q", "Give up"),
        ("recap", "QY\r", "Last moments"),
    ] {
        snapshot(name, &mut sandbox.arena(fight), keys, text);
    }
}

#[test]
fn at_other_sizes() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--foe orc");
    session.resize(80, 24);
    snapshot("at_80x24", &mut session, ".", "Turn 1");
    session.resize(110, 36);
    snapshot("at_110x36", &mut session, ".", "Turn 2");
    session.resize(50, 10);
    snapshot("too_small", &mut session, "", "too small");
}

#[test]
fn a_crowded_row_parts_its_effects_and_marks_a_name_that_is_cut() {
    crate::install();
    if !is_shipped("necromancer") {
        return;
    }
    let sandbox = Sandbox::default();
    let mut session = sandbox
        .arena("--campaign necromancer --depth 19 --gear rod_of_the_istari --foe dark_sorcerer:2");
    session.send("w..");
    session.wait_for("Hexed, Sneaking");
    session.send("....");
    session.wait_for("Rod of the..");
}

fn is_shipped(campaign: &str) -> bool {
    CampaignId::named(campaign).is_some()
}

#[test]
fn a_first_screen_has_room_for_the_goal_and_the_hint_to_spend_experience() {
    crate::install();
    if !is_shipped("necromancer") {
        return;
    }
    for seed in ["1", "2", "3"] {
        let sandbox = Sandbox::default();
        let mut session =
            sandbox.spawn(&["play", "--quick", "--campaign", "necromancer", "--seed", seed]);
        session.wait_for("Do it before you fight.");
        session.wait_for("Find Thráin on floor 20.");
    }
}

#[test]
fn cards_tell_of_a_deathless_foe_a_named_weapon_and_the_power_of_a_status() {
    crate::install();
    if !is_shipped("necromancer") {
        return;
    }
    let sandbox = Sandbox::default();
    for (arena, keys, text) in [
        ("--foe sauron --gear potion_of_true_sight", "qdx", "No number of hits will kill it."),
        ("--gear rod_of_the_istari", "i\x1b[B\x1b[B\x1b[B", "Against your Rod of the Istari"),
        ("--gear lissuin", "qdC", "Raises Dexterity by 2."),
    ] {
        let mut session = sandbox.arena(&format!("--campaign necromancer {arena}"));
        session.send(keys);
        session.wait_for(text);
    }
}

#[test]
fn the_status_row_tells_of_a_puppet() {
    crate::install();
    if !is_shipped("rogue8") {
        return;
    }
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--campaign rogue8 --spell mind_control --foe trolorc");
    session.send("za\r");
    session.wait_for("Trolorc 100% (7 turns)");
    session.send(".");
    session.wait_for("Trolorc 100% (6 turns)");
}

#[test]
fn at_a_shop() {
    crate::install();
    use eldritch_engine::game::{Setup, stage::Stage};
    let (sandbox, campaign) = (Sandbox::default(), tables().game.default);
    let mut stage = Stage::on_floor(Setup::seeded(campaign, 1), 1);
    stage.open_stall(stage.world().hero().pos, VendorId::find(campaign, "shop").unwrap());
    sandbox.sit("Ada", 1, "");
    reseal(&sandbox.save_file(), |body| {
        body["play"]["game"] = serde_json::to_value(stage.into_game()).unwrap()
    });
    let session = &mut sandbox.play("Ada", 1);
    snapshot("buy", session, "\r", "too dear");
    snapshot("sell", session, "\t", "Enter sell");
    session.send(ESC);
    session.wait_for_map();
    snapshot("travel", session, "t", "Travel where?");
}
