//! Wind-ups, fuses and gas.

use eldritch_engine::content::Policy;

use crate::arena::Arena;

const DUEL: [&str; 3] = [".......", "..@0...", "......."];
const DEAD_END: [&str; 1] = ["@0....."];
const AFAR: [&str; 5] = [".........", ".........", "..@....0.", ".........", "........."];

#[test]
fn it_steps_aside_from_a_heavy_blow_and_stays_in_reach() {
    let mut arena = Arena::new(&DUEL, &["ogre"]).once_warned();
    assert_eq!([arena.act(), arena.act()], ["move", "attack"]);
    arena.kill(1, 20);
    assert_eq!(arena.blasted(), 0);
}

#[test]
fn habit_stands_under_the_blow_whatever_it_knows() {
    let arena = Arena::played_by(Policy::Habit, &DUEL, &["ogre"]);
    let mut arena = arena.knowing(&["daze", "shove"]).carrying(&["flash"]).once_warned();
    assert_eq!((arena.act().as_str(), arena.blasted()), ("attack", 30));
}

#[test]
fn it_gets_out_of_a_wide_blast_and_does_not_step_back_in() {
    let mut arena = Arena::new(&AFAR, &["giant"]).once_warned();
    arena.kill(1, 50);
    assert_eq!(arena.blasted(), 0);
}

#[test]
fn it_prefers_a_stun_to_a_step_but_keeps_its_items_and_does_not_push() {
    let first = |arena: Arena| arena.once_warned().act();
    assert_eq!(first(Arena::new(&DUEL, &["ogre"]).knowing(&["daze"])), "cast daze");
    assert_eq!(
        first(Arena::new(&DUEL, &["ogre"]).knowing(&["shove"]).carrying(&["flash"])),
        "move"
    );
}

#[test]
fn with_no_room_to_dodge_it_breaks_the_windup_with_whatever_it_has() {
    let cornered = || Arena::new(&DEAD_END, &["ogre"]);
    for (arena, answer) in [
        (cornered().knowing(&["shove", "hush"]), "cast shove"),
        (cornered().carrying(&["flash"]), "throw flash"),
    ] {
        let mut arena = arena.once_warned();
        assert_eq!(arena.act(), answer);
        assert!(arena.has_broken_windup() && arena.blasted() == 0);
    }
}

#[test]
fn it_does_not_push_a_foe_that_has_its_back_to_a_wall() {
    assert_eq!(Arena::new(&["@0"], &["ogre"]).knowing(&["shove"]).once_warned().act(), "attack");
}

#[test]
fn it_leaps_out_of_a_mark_that_it_cannot_walk_out_of() {
    let mut arena = Arena::new(&DEAD_END, &["ogre"]).knowing(&["leap"]).once_warned();
    assert_eq!((arena.act().as_str(), arena.blasted()), ("cast leap", 0));
}

#[test]
fn it_silences_a_chanter() {
    let mut arena = Arena::new(&AFAR, &["cultist"]).knowing(&["hush"]).once_warned();
    assert_eq!(arena.act(), "cast hush");
    assert!(arena.has_broken_windup());
}

#[test]
fn it_rushes_a_chanter_past_a_nearer_foe() {
    let mut arena =
        Arena::new(&[".......", ".1@..0.", "......."], &["cultist", "rat"]).once_warned();
    arena.kill(1, 4);
    let left: Vec<_> = arena.view().foes().map(|foe| foe.kind()).collect();
    assert_eq!(left, [Some(arena.id("rat"))]);
}

#[test]
fn it_gets_out_of_sight_of_a_gaze() {
    let mut arena = Arena::new(&["..#.....", "..#.....", ".@.....0"], &["basilisk"]).once_warned();
    arena.kill(1, 40);
    assert_eq!(arena.blasted(), 0);
}

#[test]
fn it_walks_round_a_fuse_and_a_harmful_cloud_without_waiting() {
    for middle in ["@.!!!..>", "@.%%%..>"] {
        let mut arena = Arena::new(&["........", middle, "........"], &[]);
        let commands = arena.play_until(10, |view| view.depth() == 3);
        assert!(arena.blasted() == 0 && !commands.contains(&"wait".into()), "{commands:?}");
    }
}

#[test]
fn it_waits_for_a_cloud_to_clear_from_a_corridor() {
    let mut arena = Arena::new(&["@.%%%..>"], &[]);
    arena.play_until(25, |view| view.depth() == 3);
    assert_eq!(arena.blasted(), 0);
}

#[test]
fn it_goes_through_a_cloud_that_does_not_clear() {
    let mut arena = Arena::new(&["@.&&&..>"], &[]);
    arena.play_until(50, |view| view.depth() == 3);
    assert!(arena.blasted() > 0);
}

#[test]
fn it_leaves_the_gas_that_it_has_thrown() {
    let mut arena = Arena::new(&AFAR, &["troll"]).carrying(&["stinker"]);
    assert_eq!(arena.act(), "throw stinker");
    let is_in_gas = |arena: &Arena| arena.view().map().covers(arena.view().pos()).next().is_some();
    for _ in 0..6 {
        let was_in_gas = is_in_gas(&arena);
        let command = arena.act();
        assert!(!was_in_gas || command == "move", "{command}");
    }
}
