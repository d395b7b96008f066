//! Generated floors, and what play can do to them.

use eldritch_bot::Bot;
use eldritch_engine::base::{BitGrid, Pathfinder};
use eldritch_engine::content::{Policy, TerrainId};
use eldritch_engine::game::stage::{Floor, Place, Stage};

use crate::scene::{cases, invoke, setup};

/// The tiles that can be walked to from the floor's start, over ground that `allows` it.
fn reachable(floor: &Floor, allows: impl Fn(TerrainId) -> bool) -> BitGrid {
    let mut paths = Pathfinder::default();
    let is_allowed = |pos| floor.tiles.get(pos).is_some_and(|tile| allows(tile.ground));
    paths.flood(floor.info.start, is_allowed, |_| false);
    paths.reached().clone()
}

#[test]
fn a_regions_dark_says_how_many_of_its_rooms_are_unlit() {
    for (depth, lit) in [(1, true), (3, false)] {
        let stage = Stage::on_floor(setup("plain", 1), depth);
        let floor = &stage.world().floor;
        assert!(floor.rooms.len() > 1);
        assert!(floor.rooms.iter().all(|room| floor.tiles[room.center].lit == lit));
    }
}

#[test]
fn a_locked_or_secret_door_is_placed_only_where_there_is_a_way_round() {
    let mut barriers = 0;
    for seed in 0..cases(60, 5000) {
        let stage = Stage::on_floor(setup("plain", seed), 3);
        let floor = &stage.world().floor;
        let open = reachable(floor, |ground| ground.is_crossable() && !ground.is_barrier());
        assert!(floor.rooms.iter().all(|room| open.contains(room.center)), "seed {seed}");
        barriers += floor.tiles.cells().iter().filter(|tile| tile.ground.is_barrier()).count();
    }
    assert!(barriers > 20, "only {barriers} were placed");
}

#[test]
fn no_raised_wall_cuts_off_the_stairs_the_hero_or_an_item() {
    let walls = |floor: &Floor| floor.tiles.cells().iter().filter(|tile| tile.is_solid()).count();
    for seed in 0..cases(10, 500) {
        let setup = setup("plain", seed);
        let mut stage = Stage::on_floor(setup, 1);
        stage.rigging().idle_monsters = true;
        let (mut bot, before) =
            (Bot::new(setup, Policy::Random, None), walls(&stage.world().floor));
        invoke(&mut stage, "quake");
        assert!(walls(&stage.world().floor) > before);
        for step in 0..200 {
            // The random bot drops and throws things, and quakes now and then by itself.
            _ = stage.step(bot.decide(stage.game().view(), &[]));
            if step % 20 == 0 {
                invoke(&mut stage, "quake");
            }
            let floor = &stage.world().floor;
            let open = reachable(floor, |ground| ground.is_crossable());
            let items = floor.objects.iter().filter_map(|(_, object)| match object.place {
                Place::Ground(pos) => Some(pos),
                _ => None,
            });
            let mut needed = items.chain(floor.info.down).chain([stage.world().hero().pos]);
            assert!(needed.all(|pos| open.contains(pos)), "seed {seed}, step {step}");
        }
    }
}
