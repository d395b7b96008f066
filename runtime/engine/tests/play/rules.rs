//! The arithmetic and the timing of the rule language.

use eldritch_engine::content::{AbilityId, CoreStat, Effect, Id};
use eldritch_engine::game::stage::HERO;
use eldritch_engine::game::{At, Command, Event};

use crate::scene::{corridor, equip, id, invoke, meter, set_meter, setup, summon, tile};

#[test]
fn division_rounds_down_in_play_and_in_the_view() {
    for (input, half) in [(7, 3), (-7, -4), (-8, -4), (-1, -1)] {
        let mut stage = corridor(setup("plain", 1), "@");
        set_meter(&mut stage, HERO, "input", input);
        let steps = id::<AbilityId>(&stage, "halve").get().action.steps;
        let Effect::Adjust { meters: [(_, amount)] } = &steps[0].effect else { panic!() };
        assert_eq!(stage.game().view().mean(amount), half);
        invoke(&mut stage, "halve");
        assert_eq!(meter(&stage, "output"), half);
    }
}

#[test]
fn a_scaled_stat_rounds_down() {
    let mut stage = corridor(setup("plain", 1), "@");
    // It gives -7 accuracy, and halves it.
    equip(&mut stage, "blindfold");
    assert_eq!(stage.game().view().core(CoreStat::Accuracy), -4);
}

#[test]
fn the_gear_of_a_staged_monster_starts_once() {
    let mut stage = corridor(setup("plain", 1), "@.");
    summon(&mut stage, "herald", tile(1), false);
    assert_eq!(meter(&stage, "output"), 1);
}

#[test]
fn the_gear_of_a_spawned_monster_starts_once() {
    let mut stage = corridor(setup("plain", 1), "@.");
    invoke(&mut stage, "announce");
    assert_eq!(meter(&stage, "output"), 1);
}

#[test]
fn the_hero_acts_before_a_new_summon_does() {
    let mut stage = corridor(setup("plain", 1), "..@..");
    stage.rigging().idle_monsters = false;
    stage.rigging().hits = Some(true);
    let is_hit = |event: &Event| matches!(event, Event::Hit { .. });
    invoke(&mut stage, "call");
    assert_eq!(stage.game().view().foes().count(), 3);
    assert!(!stage.game().events().iter().any(is_hit));
    stage.step(Command::Wait).unwrap();
    assert!(stage.game().events().iter().any(is_hit));
}

#[test]
fn summoning_painting_and_rewinding_allocate_nothing() {
    let mut stage = corridor(setup("plain", 1), "....@....");
    stage.rigging().idle_monsters = false;
    let abilities = ["call", "quake", "undo"].map(|key| id::<AbilityId>(&stage, key));
    let mut game = stage.into_game();
    let allocations = allocation_counter::measure(|| {
        for ability in abilities {
            game.step(Command::Invoke(ability, At::Nothing)).unwrap();
            game.step(Command::Wait).unwrap();
        }
    });
    assert_eq!(allocations.count_total, 0);
}
