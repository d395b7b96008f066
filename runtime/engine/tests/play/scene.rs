//! Small scenes to play in.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{CampaignId, DrawSource, Family, Id, MeterId};
use eldritch_engine::game::stage::{ActorId, FloorBuilder, HERO, Side, Stage, draw_of};
use eldritch_engine::game::{At, Command, Game, Setup};

pub fn setup(campaign: &str, seed: u64) -> Setup {
    eldritch_loader::install_fixture(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/content"));
    Setup::seeded(CampaignId::named(campaign).unwrap(), seed)
}

/// How many cases a seeded test tries: `quick`, or with `ELDRITCH_SOAK` set, `long`.
pub fn cases(quick: u64, long: u64) -> u64 {
    if std::env::var_os("ELDRITCH_SOAK").is_some() { long } else { quick }
}

/// The tile in this column of a `corridor`, counted from 0.
pub fn tile(column: i32) -> Pos {
    Pos::new(column + 1, 1)
}

/// A hero with nothing, on a floor of one row, where monsters act only when they are ordered to.
/// `.` is lit floor, `,` dark floor, `#` a wall and `<` the stairs up.
pub fn corridor(setup: Setup, row: &str) -> Stage {
    let mut builder = FloorBuilder::new(setup.campaign, 2, row.len() as i32, 1);
    let built_of = builder.built_of();
    for (pos, sign) in (0..).map(tile).zip(row.chars()) {
        let terrain = match sign {
            '#' => built_of.wall,
            '<' => built_of.up,
            _ => built_of.floor,
        };
        builder.set_terrain(pos, terrain);
        builder.set_lit_and_indoors(pos, sign != ',', true);
        if sign == '@' {
            builder.hero = pos;
        }
    }
    let mut stage = Stage::typical(setup, builder);
    stage.rigging().idle_monsters = true;
    stage.resolve();
    stage
}

pub fn id<I: Id>(stage: &Stage, key: &str) -> I {
    I::find(stage.world().campaign, key).unwrap()
}

pub fn summon(stage: &mut Stage, monster: &str, pos: Pos, asleep: bool) -> ActorId {
    let draw = draw_of(Family::Monsters, DrawSource::Monster(id(stage, monster)));
    let monster = stage.summon(pos, &draw, Side::Foe, asleep).unwrap();
    stage.resolve();
    monster
}

pub fn equip(stage: &mut Stage, item: &str) {
    stage.give(HERO, &draw_of(Family::Items, DrawSource::Item(id(stage, item))), true);
    stage.resolve();
}

pub fn invoke(stage: &mut Stage, ability: &str) {
    stage.step(Command::Invoke(id(stage, ability), At::Nothing)).unwrap();
}

pub fn meter(stage: &Stage, meter: &str) -> i32 {
    stage.world().hero().meters.get(id::<MeterId>(stage, meter))
}

pub fn set_meter(stage: &mut Stage, actor: ActorId, meter: &str, value: i32) {
    stage.set_meter(actor, id(stage, meter), value);
}

pub fn set_stat(stage: &mut Stage, actor: ActorId, stat: &str, value: i32) {
    stage.set_stat(actor, id(stage, stat), value);
}

/// The game after it has been saved and loaded.
pub fn reloaded(game: &Game) -> Result<Game, serde_json::Error> {
    serde_json::from_slice(&serde_json::to_vec(game)?)
}
