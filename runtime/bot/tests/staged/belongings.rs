//! Items that have a state of their own, or share a slot.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{CoreMeter, CoreStat};

use crate::arena::Arena;

fn leaves(arena: &mut Arena) {
    arena.play_until(15, |view| view.depth() == 3);
}

#[test]
fn it_replaces_the_worse_of_two_rings() {
    for worn in [["gold_ring", "tin_ring"], ["tin_ring", "gold_ring"]] {
        let mut arena = Arena::new(&["@>"], &[]).wearing(&worn).carrying(&["iron_ring"]);
        leaves(&mut arena);
        assert_eq!(arena.pack(true), ["gold_ring", "iron_ring"]);
    }
}

#[test]
fn it_tries_on_a_weapon_whose_unknown_plus_may_make_it_the_best() {
    let mut arena = Arena::new(&["@..>"], &[]).wearing(&["sword"]);
    arena.stage.place_items(Pos::new(2, 1), &arena.item("keen_sword"));
    arena.stage.reveal_floor();
    leaves(&mut arena);
    assert_eq!(arena.pack(true), ["keen_sword"]);
}

#[test]
fn it_gathers_what_shatters_and_drinks_what_makes_it_stronger() {
    let mut arena = Arena::new(&["@...>"], &[]);
    for (x, item) in (2..).zip(["acid", "elixir", "dynamite"]) {
        arena.stage.place_items(Pos::new(x, 1), &arena.item(item));
    }
    arena.stage.reveal_floor();
    let before = arena.view().core(CoreStat::MaxHp);
    leaves(&mut arena);
    assert_eq!(arena.pack(false), ["acid", "dynamite"]);
    assert_eq!(arena.view().core_meter(CoreMeter::Hp).max, before + 10);
}
