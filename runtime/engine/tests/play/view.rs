//! The view shows nothing that the hero does not know. A doctest of `game::view` covers the seed.

use eldritch_engine::base::Dir;
use eldritch_engine::content::{AbilityId, Effect, Id};
use eldritch_engine::game::stage::{HERO, Scope, Stage};
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{Command, Hand};

use crate::scene::{corridor, id, set_meter, setup, summon, tile};

#[test]
fn a_tile_that_was_never_seen_shows_nothing() {
    let stage = Stage::on_floor(setup("plain", 1), 1);
    let (view, floor) = (stage.game().view(), &stage.world().floor);
    let map = view.map();
    let mut unseen_open_tiles = 0;
    for pos in floor.size().bounds().tiles() {
        let answers = [
            map.ground(pos).is_some(),
            map.tile(pos).is_some(),
            map.is_crossable(pos).is_some(),
            view.passage(pos).is_some(),
        ];
        let is_seen = map.is_visible(pos);
        assert_eq!(answers, [is_seen; 4], "{pos:?}");
        assert!(is_seen || map.landmark(pos).is_none(), "{pos:?}");
        unseen_open_tiles += u32::from(!is_seen && floor.is_open(pos));
    }
    assert!(unseen_open_tiles > 0);
    assert!(map.items().all(|(pos, _)| map.is_visible(pos)));
    assert!(map.items().count() < 3, "every pebble is in view, so this shows nothing");
}

#[test]
fn a_mean_leaves_out_what_the_hero_cannot_know() {
    let mut stage = corridor(setup("plain", 1), "@#.");
    summon(&mut stage, "dummy", tile(2), false);
    set_meter(&mut stage, HERO, "input", 10);
    set_meter(&mut stage, HERO, "secret", 20);
    let steps = id::<AbilityId>(&stage, "estimate").get().action.steps;
    let Effect::Adjust { meters: [(_, amount)] } = &steps[0].effect else { panic!() };

    // The formula is 2d6 + input + secret + count(foes on floor) + explored.
    assert_eq!(Scope::of(HERO).amount(stage.world().mean(), amount), 7 + 10 + 20 + 1 + 50);
    assert_eq!(stage.game().view().mean(amount), 7 + 10);
}

#[test]
fn a_creature_that_is_no_longer_seen_gives_no_odds() {
    let mut stage = corridor(setup("plain", 1), "@,,,");
    let ogre = summon(&mut stage, "ogre", tile(2), false);
    let creature = stage.game().view().creature_at(tile(2)).unwrap();
    let answers = |stage: &Stage| {
        let view = stage.game().view();
        [
            view.creature(creature.id).is_some(),
            view.odds_against(&creature, Hand::Melee, Precision::Exact).is_some(),
            view.odds_from(&creature, Precision::Exact).is_some(),
        ]
    };
    assert_eq!(answers(&stage), [true; 3]);

    // The hero's light reaches two tiles.
    stage.order(ogre, Command::Move(Dir::East)).unwrap();
    assert_eq!(answers(&stage), [false; 3]);
    stage.order(ogre, Command::Move(Dir::West)).unwrap();
    assert_eq!(answers(&stage), [true; 3]);
}
