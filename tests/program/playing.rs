use std::time::Duration;

use eldritch_bot::Bot;
use eldritch_engine::assist::Assist;
use eldritch_engine::content::*;
use eldritch_engine::game::stage::{HERO, Plot, Pos, Side, Stage, draw_of};
use eldritch_engine::game::{Command, Setup};

use super::*;

#[test]
fn three_keys_lead_from_launch_to_the_dungeon_and_the_title_resumes_it() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.spawn(&[]);
    session.wait_for("New game");
    session.send("\r\r.");
    session.wait_until("a turn", |session| session.turn() == Some(1));
    session.send("S");
    assert!(session.exit_status() == 0 && session.is_restored());

    let mut session = sandbox.spawn(&[]);
    session.wait_for("floor 1, turn 1");
    session.send("\r");
    session.wait_until("the same turn", |session| session.turn() == Some(1));
}

#[test]
fn a_hero_is_made_step_by_step_and_offered_again() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.spawn(&["play", "--seed", "4"]);
    session.wait_for("who goes down?");
    session.send("mbb");
    session.wait_for("Roll your attributes");
    session.wait_for("Enter choose");
    let rolled = session.text();
    session.send("r");
    session.wait_until("another roll", |session| session.text() != rolled);
    session.send("yZoë/..\r");
    session.wait_for_map();
    session.send("QY\r");
    session.wait_for("Zoë/.., level 1");
    session.send("\r");
    assert_eq!(session.exit_status(), 0);
    let mut session = sandbox.spawn(&["play"]);
    session.wait_for("Last hero again");
    session.send("l");
    session.wait_for_map();
    assert_eq!(sandbox.the_run()["name"], "Zoë/..");
}

#[test]
fn a_death_has_a_recap_a_morgue_file_and_a_score_and_ends_the_save() {
    crate::install();
    let sandbox = Sandbox::default();
    sandbox.sit("Ada", 1, "");
    let mut stage = Stage::on_floor(Setup::seeded(tables().game.default, 1), 1);
    let goblin = MonsterId::find(tables().game.default, "goblin").unwrap();
    let beside =
        stage.world().hero().pos.neighbors().find(|&pos| stage.world().floor.is_open(pos)).unwrap();
    let draw = draw_of(Family::Monsters, Source::Monster(goblin));
    stage.summon(beside, &draw, Side::Foe, false);
    reseal(&sandbox.save_file(), |body| {
        body["play"]["game"] = serde_json::to_value(stage.into_game()).unwrap()
    });

    let mut session = sandbox.play("Ada", 1);
    session.send(".".repeat(200));
    session.wait_for("You have died");
    session.send("\r");
    session.wait_for("Morgue file");
    assert!(sandbox.json(&["runs", "--json"]).is_empty());
    let morgue = std::fs::read_to_string(&sandbox.files("morgue")[0]).unwrap();
    assert!(
        morgue.contains("Killed by a Goblin on floor 1") && morgue.contains("Seed 1."),
        "{morgue}"
    );
    let score = &sandbox.json(&["scores", "--json"])[0];
    assert_eq!((&score["ending"], &score["fate"]), (&"death".into(), &"killed by a Goblin".into()));
    assert_eq!(
        score["hero"].as_str().unwrap().to_lowercase().split(' ').next(),
        score["race"].as_str()
    );
}

#[test]
fn a_strengthened_hero_walks_all_the_floors_to_the_victory_screen() {
    crate::install();
    let campaign = tables().game.default;
    let setup = Setup { class: ClassId::find(campaign, "warrior"), ..Setup::seeded(campaign, 1) };
    let mut stage = Stage::on_floor(setup, 1);
    stage.set_level(30);
    for (stat, value) in [("max_hp", 90_000), ("max_sanity", 90_000), ("might", 450)] {
        stage.set_stat(HERO, StatId::find(campaign, stat).unwrap(), value);
    }
    let mut game = stage.into_game();
    let (mut bot, mut floors) = (Bot::new(game.view(), Policy::Careless, None), vec![1]);
    loop {
        let command = bot.decide(game.view(), game.events());
        let at_throat = |pos| {
            game.view()
                .creature_at(pos)
                .and_then(|foe| foe.kind())
                .is_some_and(|kind| kind.key() == "cthulhu")
        };
        if matches!(command, Command::Attack(pos) if at_throat(pos)) {
            break;
        }
        game.step(command).unwrap();
        floors.extend(Some(game.view().depth()).filter(|depth| !floors.contains(depth)));
        assert!(game.view().turn() < 100_000);
    }
    assert_eq!(floors, Vec::from_iter(1..=25));

    let sandbox = Sandbox::default();
    sandbox.sit("Ada", 1, "");
    reseal(&sandbox.save_file(), |body| {
        body["play"]["game"] = serde_json::to_value(&game).unwrap()
    });
    let mut session = sandbox.play("Ada", 1);
    session.send("\t".repeat(300));
    session.wait_for("Victory. Press Enter.");
    session.send("\r");
    session.wait_for("The second time, he stays down.");
    assert_eq!(sandbox.json(&["scores", "--json"])[0]["won"], true);
}

#[test]
fn explore_names_the_foe_that_stops_it_and_tab_fights() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--level 5 --foe goblin");
    session.send("o");
    session.wait_for("Not with a Goblin in view.");
    assert_eq!(session.turn(), Some(0));
    session.send("\t".repeat(15) + "m");
    session.wait_for("You kill the Goblin");
    session.send("\rS");
    assert!(
        session.exit_status() == 0
            && sandbox.files("runs").is_empty()
            && sandbox.files("scores").is_empty()
    );
}

#[test]
fn only_danger_asks_first_and_declining_costs_no_turn() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--class mage --level 9 --foe ogre");
    session.send("zbhhhhhh\r");
    session.wait_for("That would catch you");
    session.send("n?");
    session.wait_for("Move, or attack");
    session.send("\r");
    session.wait_for_map();
    assert_eq!(session.turn(), Some(0));
    session.send("za\r");
    session.wait_for("You cast Magic Bolt");
    session.send("a");
    session.wait_until("a repeat", |session| session.turn() == Some(2));
}

/// A lit corridor of a room, with the hero at its west end and some terrain to the east.
fn hall(terrain: &[(i32, &str)]) -> Plot {
    let campaign = tables().game.default;
    let mut plot = Plot::new(campaign, 1, 9, 1);
    for x in 1..=9 {
        plot.lay(Pos::new(x, 1), plot.built_of().floor);
        plot.mark(Pos::new(x, 1), true, true);
    }
    // A save must have a place to arrive at.
    for &(x, id) in terrain.iter().chain(&[(9, "stairs_up")]) {
        plot.lay(Pos::new(x, 1), TerrainId::find(campaign, id).unwrap());
    }
    plot
}

fn resume(sandbox: &Sandbox, stage: Stage) -> Session {
    sandbox.sit("Ada", 1, "");
    reseal(&sandbox.save_file(), |body| {
        body["play"]["game"] = serde_json::to_value(stage.into_game()).unwrap()
    });
    let mut session = sandbox.play("Ada", 1);
    session.wait_for_map();
    session
}

#[test]
fn a_grenade_at_arms_length_is_asked_about_and_never_thrown_for_the_player() {
    crate::install();
    let (sandbox, campaign) = (Sandbox::default(), tables().game.default);
    let mut stage = Stage::typical(Setup::seeded(campaign, 1), hall(&[]));
    let grenade = ItemId::find(campaign, "grenade").unwrap();
    stage.give(HERO, &draw_of(Family::Items, Source::Item(grenade)), true);
    let (ogre, beside) = (MonsterId::find(campaign, "ogre").unwrap(), Pos::new(2, 1));
    stage.summon(beside, &draw_of(Family::Monsters, Source::Monster(ogre)), Side::Foe, false);
    stage.settle();
    let view = stage.game().view();
    assert!(view.check(Command::Shoot(beside)).is_ok());
    assert_eq!(Assist::default().fight(view).ok(), Some(Command::Attack(beside)));
    for policy in [Policy::Careful, Policy::Careless] {
        assert_ne!(Bot::new(view, policy, None).decide(view, &[]), Command::Shoot(beside));
    }
    let mut session = resume(&sandbox, stage);
    session.send("f\r");
    session.wait_for("That would catch you");
}

#[test]
fn an_altar_names_its_god_and_travel_lists_one_feature_of_a_kind() {
    crate::install();
    let (sandbox, campaign) = (Sandbox::default(), tables().game.default);
    let mut plot = hall(&[(2, "altar"), (4, "star_tile"), (5, "star_tile")]);
    plot.patron = GodId::find(campaign, "dagon");
    let mut session = resume(&sandbox, Stage::typical(Setup::seeded(campaign, 1), plot));
    for (open, last) in [("t\x1b[B", "Esc back"), ("\r", "Esc back"), ("x\r", "listening post")] {
        session.send(open);
        session.wait_for("Sacred to Dagon, whose rival is");
        session.wait_for(last);
        session.settle(Duration::from_millis(150));
        let count = |words| session.text().matches(words).count();
        match open {
            "t\x1b[B" => {
                assert_eq!((count("altar of Dagon (1 east)"), count("star tile (")), (1, 1))
            }
            "x\r" => assert_eq!(count("Smash the altar"), 1),
            _ => {}
        }
        session.send(ESC);
        session.wait_for_map();
    }
}

#[test]
fn raising_the_dead_starts_on_a_corpse() {
    crate::install();
    let (sandbox, campaign) = (Sandbox::default(), tables().game.default);
    let mut stage = Stage::typical(Setup::seeded(campaign, 1), hall(&[]));
    stage.set_stat(HERO, StatId::find(campaign, "max_mana").unwrap(), 50);
    stage.teach(AbilityId::find(campaign, "raise_dead").unwrap());
    stage.leave(Pos::new(4, 1), &draw_of(Family::Items, Source::Item(campaign.corpse.unwrap())));
    let mut session = resume(&sandbox, stage);
    session.send("za");
    session.wait_for("next place");
    session.send("\r");
    session.wait_for("You cast Raise Dead");
}

#[test]
fn a_super_spell_is_marked_and_its_report_has_a_line_for_each_foe() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--class mage --level 20 --spell eye_in_the_sky --foe orc,rat");
    session.send("z");
    session.wait_for("Eye in the Sky [SUPER]");
    assert!(!session.text().contains("Fireball ["));
    session.send("c");
    session.wait_for("Messages, by turn");
    session.wait_until("two lines", |session| {
        session.rows().iter().filter(|row| row.trim_end().ends_with("health (7 east).")).count()
            == 2
    });
}

#[test]
fn a_click_travels_and_a_right_click_looks() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut session = sandbox.arena("--foe decoy");
    let find = |session: &Session| {
        session.rows().iter().enumerate().take(18).find_map(|(y, row)| Some((row.find('@')?, y)))
    };
    let (x, y) = find(&session).unwrap();
    session.send(format!("\x1b[<0;{};{}M", x - 4, y + 1));
    session.wait_until("the walk", |session| find(session) == Some((x - 5, y)));
    session.send(format!("\x1b[<2;{};{}M", x - 4, y + 1));
    session.wait_for("@ You");
}

#[test]
fn no_color_sends_no_colour_and_16_colours_send_no_more() {
    crate::install();
    for (variable, value, forbidden) in
        [("NO_COLOR", "1", &["38;", "[3", "[9"][..]), ("TERM", "xterm", &["38;5", "38;2"])]
    {
        let sandbox = Sandbox::default();
        let mut command = sandbox.program(BINARY, &["arena", "--foe", "goblin"]);
        command.env(variable, value);
        let mut session = Session::start(command, 80, 24);
        session.wait_for("Goblin");
        let text = String::from_utf8_lossy(&session.bytes).into_owned();
        let styles = text.split('\x1b').filter_map(|sequence| {
            sequence
                .split_once(char::is_alphabetic)
                .filter(|(head, _)| sequence[head.len()..].starts_with('m'))
        });
        for (style, _) in styles {
            assert!(forbidden.iter().all(|code| !style.contains(code)), "{variable}: {style}");
        }
    }
}
