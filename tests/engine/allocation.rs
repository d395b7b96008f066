use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::hint::black_box;

use eldritch_dungeon::game::{At, Event};

use super::*;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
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
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn no_lookup_allocates() {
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
    let mut turns = 0;
    for (mut game, mut bot) in games(8, 300) {
        for _ in 0..1500 {
            let Some(command) = next(&game, &mut bot) else { break };
            step_without_allocating(&mut game, command);
        }
        turns += game.view().turn();
    }
    assert!(turns > 4000, "only {turns} turns were played");
}

#[test]
fn no_spell_allocates_nor_what_follows_it() {
    let (campaign, mut cast) = (CampaignId::preferred(), BTreeSet::new());
    for &spell in campaign.get().index.abilities.iter().filter(|ability| ability.is_spell) {
        let mut game = veteran(campaign, 2).into_game();
        step_without_allocating(&mut game, Command::Wait);
        let mut targets = game.view().pos().neighbors().map(At::Tile);
        if targets.any(|at| step_without_allocating(&mut game, Command::Invoke(spell, at))) {
            cast.insert(spell.key());
        }
        (0..25).for_each(|_| _ = step_without_allocating(&mut game, Command::Wait));
    }
    assert!(
        cast.contains("armageddon_rain")
            && cast.contains("summon_horde")
            && cast.contains("time_echo"),
        "{cast:?}"
    );
}
