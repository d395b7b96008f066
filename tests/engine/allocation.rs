use std::hint::black_box;

use eldritch_engine::game::{At, Event};

use super::*;

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[track_caller]
fn step_without_allocating(game: &mut Game, command: Command) -> bool {
    let mut taken = false;
    let count = allocations(|| taken = game.step(command).is_ok());
    let travelled = game.events().iter().any(|event| matches!(event, Event::Arrived { .. }));
    assert!(
        count == 0 || travelled,
        "{command:?} allocated {count} times on turn {}",
        game.view().turn()
    );
    taken
}

#[test]
fn the_counter_counts() {
    crate::install();
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn no_lookup_allocates() {
    crate::install();
    fn look_up<I: Id>() {
        for id in I::all() {
            black_box(id.get());
            assert!(I::find(id.campaign(), id.key()) == Some(id));
        }
    }
    let all = [
        look_up::<MonsterId>,
        look_up::<ItemId>,
        look_up::<AbilityId>,
        look_up::<GodId>,
        look_up::<RaceId>,
        look_up::<ClassId>,
        look_up::<TerrainId>,
    ];
    assert_eq!(allocations(|| all.iter().for_each(|look_up| look_up())), 0);
}

#[test]
fn no_step_on_a_floor_allocates() {
    crate::install();
    let mut turns = 0;
    for (mut game, mut bot) in games(8, 300) {
        for _ in 0..1500 {
            let Some(command) = next(&game, &mut bot) else { break };
            step_without_allocating(&mut game, command);
        }
        turns += game.view().turn();
    }
    assert!(turns > 500 * CampaignId::all().len() as u32, "only {turns} turns were played");
}

#[test]
fn no_spell_allocates_nor_what_follows_it() {
    crate::install();
    let spells = AbilityId::all().filter(|ability| ability.is_spell);
    let mut cast = 0;
    for spell in spells.clone() {
        let mut game = veteran(spell.campaign(), 2).into_game();
        step_without_allocating(&mut game, Command::Wait);
        let mut targets = game.view().pos().neighbors().map(At::Tile);
        let mut cast_at = |at| step_without_allocating(&mut game, Command::Invoke(spell, at));
        cast += usize::from(targets.any(&mut cast_at));
        (0..25).for_each(|_| _ = step_without_allocating(&mut game, Command::Wait));
    }
    assert!(cast > 0 || spells.count() == 0, "no spell could be cast");
}
