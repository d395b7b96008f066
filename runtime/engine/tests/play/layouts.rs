//! Every layout, with rivers and machines in it.

use eldritch_bot::Plan;
use eldritch_engine::base::{BitGrid, Dir, Pathfinder, Pos};
use eldritch_engine::content::{DrawSource, Family, Id, Policy, VaultId};
use eldritch_engine::game::log::notes_on_tile;
use eldritch_engine::game::stage::{Floor, FloorBuilder, Place, Stage, draw_of};
use eldritch_engine::game::{Command, Event};

use crate::scene::{cases, id, invoke, reloaded, setup};

/// The tiles that can be walked to from the start with no key, no search and no risk, and through no machine.
fn open_ground(floor: &Floor) -> BitGrid {
    let is_open = |pos: Pos| {
        floor.tiles.get(pos).is_some_and(|tile| {
            let ground = tile.ground;
            ground.is_crossable() && !ground.hazard && !ground.is_barrier()
        }) && floor.vault_at(pos).is_none_or(|room| !floor.is_machine(room))
    };
    let mut paths = Pathfinder::default();
    paths.flood(floor.info.start, is_open, |_| false);
    paths.reached().clone()
}

/// Why a floor cannot be finished, or something on it be had. The build has proved the inside of each vault.
fn fault(floor: &Floor) -> Option<&'static str> {
    let open = open_ground(floor);
    let is_beside = |pos: Pos| pos.neighbors().any(|near| open.contains(near));
    let vaults = || floor.rooms.iter().filter(|room| room.vault.is_some());
    let has_entrance = |walls: eldritch_engine::base::Rect| {
        walls.tiles().any(|pos| floor.tiles[pos].ground.is_crossable() && is_beside(pos))
    };
    let keys = floor.objects.iter().filter(|(_, object)| object.fits.is_some());
    let keys =
        keys.filter(|(_, key)| matches!(key.place, Place::Ground(pos) if open.contains(pos)));
    let levers = floor.parts.iter().filter(|part| is_beside(part.pos));
    let count = |key: &str| vaults().filter(|room| room.vault.unwrap().key() == key).count();
    let faults = [
        (!floor.info.down.is_some_and(|down| open.contains(down)), "the stairs are cut off"),
        (!vaults().all(|room| has_entrance(room.bounds.grown(1))), "a vault is cut off"),
        (keys.count() != count("safe"), "a key is cut off"),
        (levers.count() != count("gatehouse"), "a lever is cut off"),
        (count("den") != if floor.info.depth > 5 { 2 } else { 0 }, "a lair is missing"),
    ];
    faults.into_iter().find_map(|(is_so, why)| is_so.then_some(why))
}

#[test]
fn no_floor_of_any_layout_is_unfinishable() {
    // The cramped floors come first, since they are the quickest to make and the likeliest to fail.
    for depth in (2..=9).rev() {
        let seeds = if depth <= 5 { cases(15, 10_000) } else { cases(150, 10_000) };
        // With these seeds, floors 6 and 9 have hardly any room left for their keys and levers.
        for seed in (0..seeds).chain([1188, 9320]) {
            let stage = Stage::on_floor(setup("layouts", seed), depth);
            assert_eq!(fault(&stage.world().floor), None, "seed {seed}, floor {depth}");
        }
    }
}

#[test]
fn the_bot_works_its_way_through_every_layout_and_machine() {
    let plan = Plan { setup: setup("layouts", 1), policy: Policy::Careless, goal: None };
    let never_rescued = |game: &eldritch_engine::game::Game, _| {
        assert!(!game.events().iter().any(|event| matches!(event, Event::WayFound)));
    };
    let run = plan.play(never_rescued).unwrap();
    assert_eq!((run.ending.as_str(), run.stall), ("victory", None));
}

#[test]
fn no_teleport_or_fall_passes_a_lock() {
    for seed in 0..cases(8, 500) {
        let mut stage = Stage::on_floor(setup("layouts", seed), 10);
        let start = stage.world().floor.info.start;
        for _ in 0..20 {
            invoke(&mut stage, "blink");
            // The gate of the hall is five tiles from its stairs.
            assert!(stage.world().hero().pos.distance(start) < 5, "seed {seed}");
        }

        let mut stage = brink(seed, 9);
        stage.step(Command::Move(Dir::East)).unwrap();
        let world = stage.world();
        assert_eq!(world.floor.info.depth, 10);
        assert!(world.hero().pos.distance(world.floor.info.start) < 5, "seed {seed}");
    }
}

/// The hero, with a chasm to the east and another tile beyond it.
fn brink(seed: u64, depth: i32) -> Stage {
    let setup = setup("layouts", seed);
    let mut builder = FloorBuilder::new(setup.campaign, depth, 3, 1);
    for (x, terrain) in (1..).zip(["stairs_up", "chasm", "floor"]) {
        builder.set_terrain(Pos::new(x, 1), Id::find(setup.campaign, terrain).unwrap());
    }
    Stage::typical(setup, builder)
}

#[test]
fn what_has_fallen_survives_a_save_and_is_found_below() {
    let (mut stage, hole) = (brink(1, 9), Pos::new(2, 1));
    stage.place_items(hole, &draw_of(Family::Items, DrawSource::Item(id(&stage, "pebble"))));
    crate::scene::summon(&mut stage, "rat", hole, false);
    let floor = &stage.world().floor;
    assert_eq!((floor.objects.iter().count(), floor.present().count()), (0, 1));

    let mut stage = Stage::from(reloaded(stage.game()).unwrap());
    stage.go_to_floor(10);
    let floor = &stage.world().floor;
    assert!(floor.objects.iter().any(|(_, object)| object.kind.key() == "pebble"));
    assert!(floor.present().any(|(_, actor)| actor.monster().is_some()));
    assert!(stage.world().player.fallen.is_empty());
}

#[test]
fn looking_at_a_machine_says_what_works_it_before_and_after_a_save() {
    let mut stage = brink(1, 1);
    let signs = stage.build_vault(id::<VaultId>(&stage, "gatehouse"));
    let at = |wanted| signs.iter().find(|(_, sign)| *sign == wanted).unwrap().0;
    stage.resolve();
    let notes = |stage: &Stage, sign| notes_on_tile(stage.game().view().map(), at(sign));
    assert_eq!(notes(&stage, 'l'), ["Using it moves something that you have not seen."]);
    stage.step(Command::Move(Dir::South)).unwrap();

    let mut stage = Stage::from(reloaded(stage.game()).unwrap());
    assert_eq!(notes(&stage, 'l'), ["Using it opens the gate."]);
    assert_eq!(notes(&stage, 'G'), ["It opens when you use the lever 4 north of it."]);
    stage.step(Command::Interact(at('l'), id(&stage, "pull"))).unwrap();
    assert!(stage.world().floor.is_open(at('G')) && notes(&stage, 'l').is_empty());
}
