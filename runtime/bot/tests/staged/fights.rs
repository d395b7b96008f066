//! Foes that keep away, things to throw, hindrances and flight.

use eldritch_engine::content::Policy;
use eldritch_engine::game::Command;

use crate::arena::Arena;

const HALL: [&str; 3] = ["..............", ".@....0.......", ".............."];

#[test]
fn it_runs_down_a_kiter_without_waiting() {
    let commands = Arena::new(&HALL, &["warlock"]).kill(1, 40);
    assert!(!commands.contains(&"wait".into()), "{commands:?}");
}

#[test]
fn it_pulls_roots_or_jumps_to_a_kiter() {
    let on_foot = Arena::new(&HALL, &["warlock"]).kill(1, 40).len();
    for spell in ["hook", "leap", "pounce", "snare"] {
        let commands = Arena::new(&HALL, &["warlock"]).knowing(&[spell]).kill(1, 40);
        assert_eq!(commands[0], format!("cast {spell}"));
        assert!(commands.len() <= on_foot, "{on_foot} on foot, and {commands:?}");
    }
}

#[test]
fn it_breaks_the_line_of_a_kiter_that_it_cannot_reach() {
    let mut arena = Arena::new(&["..#.::...", "..#.::...", ".@..::.0."], &["warlock"]);
    arena.play_until(3, |view| view.foes().next().is_none());
    assert_eq!(arena.act(), "wait");
}

#[test]
fn it_goes_in_after_a_guard_or_a_pack_that_will_not_come() {
    let guarded = Arena::new(&HALL, &["sentry"]).kill(1, 13);
    let waits = guarded.iter().filter(|command| *command == "wait").count();
    assert!(waits <= 1, "{guarded:?}");
    Arena::new(&["#####..0.", "@........", "#####..0."], &["jackal"]).kill(2, 14);
}

#[test]
fn it_hunts_down_a_thief_and_takes_back_its_own() {
    let mut arena = Arena::new(&["......", ".@0...", "......"], &["nymph"]).carrying(&["staff"]);
    arena.stage.step(Command::Wait).unwrap();
    assert!(arena.pack(false).is_empty());
    arena.play_until(30, |view| view.pack().count() == 1);
}

#[test]
fn it_strikes_first_at_what_drains_levels() {
    let mut arena = Arena::new(&["0@1"], &["rat", "wraith"]);
    arena.act();
    let wounded = arena.view().foes().find(|foe| foe.health < 100).unwrap();
    assert_eq!(wounded.kind(), Some(arena.id("wraith")));
}

#[test]
fn it_throws_what_shatters_in_a_hard_fight_only() {
    for flask in ["acid", "flash", "stinker", "dynamite"] {
        assert_eq!(
            Arena::new(&HALL, &["troll"]).carrying(&[flask]).act(),
            format!("throw {flask}")
        );
        assert_eq!(Arena::new(&HALL, &["rat"]).carrying(&[flask]).act(), "move");
    }
}

#[test]
fn it_throws_nothing_that_would_help_a_foe_or_catch_the_hero() {
    let mut arena = Arena::new(&["@0..."], &["troll"]).carrying(&["tonic", "stinker", "dynamite"]);
    assert_eq!(arena.act(), "attack");
}

#[test]
fn it_throws_a_weapon_that_it_does_not_need_and_one_that_is_made_for_it() {
    let mut arena = Arena::new(&HALL, &["rat"]).wearing(&["sword"]).carrying(&["club"]);
    assert_eq!([arena.act(), arena.act()], ["throw club", "move"]);
    let mut arena = Arena::new(&["@...."], &[]).carrying(&["javelin"]);
    assert_eq!(arena.act(), "equip");
    assert_eq!(Arena::new(&HALL, &["rat"]).wearing(&["javelin"]).act(), "shoot");
}

#[test]
fn it_slows_a_strong_foe_and_roots_it_only_if_it_can_shoot() {
    let first_two = |spells| {
        let mut arena = Arena::new(&HALL, &["troll"]).knowing(spells);
        [arena.act(), arena.act()]
    };
    assert_eq!(first_two(&["mire"]), ["cast mire", "move"]);
    assert_eq!(first_two(&["snare", "dart"]), ["cast snare", "cast dart"]);
    assert_eq!(first_two(&["snare"])[0], "move");
}

#[test]
fn it_spends_a_staff_that_recharges_on_any_foe() {
    let mut arena = Arena::new(&HALL, &["rat"]).carrying(&["staff"]);
    assert_eq!(arena.act(), "use staff");
}

#[test]
fn it_runs_for_the_stairs_from_a_lost_fight_and_habit_does_not() {
    let rows = ["<.......", ".....@0.", "........"];
    Arena::new(&rows, &["troll"]).with_health(30).play_until(7, |view| view.depth() == 1);
    assert_eq!(Arena::new(&rows, &["troll"]).act(), "attack");
    assert_eq!(Arena::new(&rows, &["rat"]).with_health(30).act(), "attack");
    assert_eq!(Arena::played_by(Policy::Habit, &rows, &["troll"]).with_health(30).act(), "attack");
}

#[test]
fn it_shuts_a_door_on_a_beast() {
    let mut arena =
        Arena::new(&["..#......", "..'.@...0", "..#......"], &["hound"]).with_health(30);
    let commands = arena.play_until(5, |view| view.foes().next().is_none());
    assert_eq!(commands.last().unwrap(), "close");
}

#[test]
fn it_leaps_away_or_backs_into_a_corridor_when_there_are_no_stairs() {
    let mut arena = Arena::new(&["@0......"], &["troll"]).knowing(&["leap"]).with_health(30);
    assert_eq!(arena.act(), "cast leap");
    let mut arena = Arena::new(&["###..0.", "....@0.", "###...."], &["troll"]).with_health(30);
    arena.play_until(2, |view| view.pos().x <= 3);
}
