//! Small scenes to play in.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{ClassId, Family, Id, RaceId, Source, TerrainId};
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::{HERO, Plot, Side, Stage, draw_of};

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
pub fn room(terrain: &[(i32, &str)]) -> Plot {
    let mut plot = Plot::new(campaign("crypt"), 1, WIDTH, HEIGHT);
    for pos in (1..=HEIGHT).flat_map(|y| (1..=WIDTH).map(move |x| Pos::new(x, y))) {
        plot.lay(pos, plot.built_of().floor);
        plot.mark(pos, true, true);
    }
    // A saved floor must have a place to arrive at.
    plot.lay(Pos::new(1, 1), id::<TerrainId>("stairs_up"));
    terrain.iter().for_each(|&(tiles, key)| plot.lay(east(tiles), id(key)));
    plot.hero = START;
    plot
}

pub fn hero_in(class: &str, plot: Plot) -> Stage {
    let (race, class) = (Some(id::<RaceId>("human")), Some(id::<ClassId>(class)));
    let mut stage = Stage::typical(Setup { race, class, ..setup() }, plot);
    stage.issue_kit();
    stage
}

/// A hero in an empty room, with foes at distances to the east.
pub fn facing(class: &str, foes: &[(i32, &str)]) -> Stage {
    let mut stage = hero_in(class, room(&[]));
    for &(tiles, key) in foes {
        let draw = draw_of(Family::Monsters, Source::Monster(id(key)));
        stage.summon(east(tiles), &draw, Side::Foe, false).unwrap();
    }
    stage
}

pub fn give(stage: &mut Stage, item: &str, worn: bool) {
    stage.give(HERO, &draw_of(Family::Items, Source::Item(id(item))), worn);
}

pub fn leave(stage: &mut Stage, tiles: i32, item: &str) {
    stage.leave(east(tiles), &draw_of(Family::Items, Source::Item(id(item))));
}

/// A knight with a shop one step to the east.
pub fn beside_a_shop() -> Stage {
    let mut stage = facing("knight", &[]);
    stage.open_stall(east(1), id("shop"));
    stage
}
