//! Small scenes to play in.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{ClassId, DrawSource, Family, Id, RaceId, TerrainId};
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::{FloorBuilder, HERO, Side, Stage, draw_of};

use crate::player::{campaign, setup};

const WIDTH: i32 = 21;
const HEIGHT: i32 = 5;
pub const START: Pos = Pos::new(2, 3);

pub fn id<I: Id>(key: &str) -> I {
    I::find(campaign("crypt"), key).unwrap()
}

pub fn east(tiles: i32) -> Pos {
    START.offset(tiles, 0)
}

/// A lit room, with some terrain at distances east of the hero.
pub fn room(terrain: &[(i32, &str)]) -> FloorBuilder {
    let mut builder = FloorBuilder::new(campaign("crypt"), 1, WIDTH, HEIGHT);
    for pos in (1..=HEIGHT).flat_map(|y| (1..=WIDTH).map(move |x| Pos::new(x, y))) {
        builder.set_terrain(pos, builder.built_of().floor);
        builder.set_lit_and_indoors(pos, true, true);
    }
    // A saved floor must have a place to arrive at.
    builder.set_terrain(Pos::new(1, 1), id::<TerrainId>("stairs_up"));
    terrain.iter().for_each(|&(tiles, key)| builder.set_terrain(east(tiles), id(key)));
    builder.hero = START;
    builder
}

pub fn hero_in(class: &str, builder: FloorBuilder) -> Stage {
    let (race, class) = (Some(id::<RaceId>("human")), Some(id::<ClassId>(class)));
    let mut stage = Stage::typical(Setup { race, class, ..setup() }, builder);
    stage.issue_kit();
    stage
}

/// A hero in an empty room, with foes at distances to the east.
pub fn facing(class: &str, foes: &[(i32, &str)]) -> Stage {
    let mut stage = hero_in(class, room(&[]));
    for &(tiles, key) in foes {
        let draw = draw_of(Family::Monsters, DrawSource::Monster(id(key)));
        stage.summon(east(tiles), &draw, Side::Foe, false).unwrap();
    }
    stage
}

pub fn give(stage: &mut Stage, item: &str, worn: bool) {
    stage.give(HERO, &draw_of(Family::Items, DrawSource::Item(id(item))), worn);
}

pub fn leave(stage: &mut Stage, tiles: i32, item: &str) {
    stage.place_items(east(tiles), &draw_of(Family::Items, DrawSource::Item(id(item))));
}

/// A knight with a shop one step to the east.
pub fn beside_a_shop() -> Stage {
    let mut stage = facing("knight", &[]);
    stage.open_stall(east(1), id("shop"));
    stage
}
