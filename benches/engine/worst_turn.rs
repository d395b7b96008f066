//! The last floor, on fire from end to end, with as many monsters as it holds crowding round the hero.

use std::time::Duration;

use eldritch_engine::base::{Pathfinder, Pos};
use eldritch_engine::content::*;
use eldritch_engine::game::stage::{FloorBuilder, HERO, MAX_RESIDENTS, Side, Stage};
use eldritch_engine::game::{Command, Game, Setup};
use eldritch_store::{Name, Run};
use eldritch_ui::picture::picture;

use crate::timed;

const SEEDS: u64 = 10;
const TURNS: usize = 20;
/// Each turn counts at its quickest, since an interruption only ever adds to it.
const REPEATS: usize = 5;
/// One tile of fuel in this many is alight at first.
const KINDLED: i32 = 7;
const HARDY: i32 = 100_000;

pub fn measure() {
    let mut turns = Vec::new();
    let (mut creatures, mut fires) = (0, 0);
    for seed in 1..=SEEDS {
        let stage = inferno(Setup::seeded(tables().game.default, seed));
        creatures = creatures.max(stage.world().floor.present().count());
        fires = fires.max(stage.world().floor.cache.covered.iter().count());
        let game = stage.into_game();
        let repeats = (0..REPEATS).map(|_| wait_in(game.clone()));
        let quickest = |best: Vec<Duration>, next| {
            best.into_iter().zip(next).map(|(best, next)| best.min(next)).collect()
        };
        turns.extend(repeats.reduce(quickest).unwrap());
    }
    turns.sort();
    println!(
        "{} turns among up to {creatures} creatures and {fires} first fires: {:.2?} at worst, median {:.2?}",
        turns.len(),
        turns[turns.len() - 1],
        turns[turns.len() / 2]
    );
}

/// The cost of each turn, with its messages and its picture.
fn wait_in(game: Game) -> Vec<Duration> {
    let mut run = Run::unsaved(Name::new("Bench").unwrap(), game);
    let turn = |_| {
        while let Some(answer) = run.game().view().first_answer() {
            run.step(answer).ok()?;
        }
        let (began, read) = (run.game().view().turn(), run.log().written());
        let (drawn, spent) =
            timed(|| run.step(Command::Wait).map(|()| picture(run.game().view(), run.log(), read)));
        // One command lasts many turns for a hero who is stunned.
        drawn.ok().map(|_| spent / run.game().view().turn().saturating_sub(began).max(1))
    };
    (0..TURNS).map_while(turn).collect()
}

fn inferno(setup: Setup) -> Stage {
    let campaign = setup.campaign.get();
    let mut stage = Stage::rolled(setup, kindled(setup));
    stage.issue_kit();
    stage.set_level(campaign.floors);
    for cap in campaign.hud.iter().filter_map(|meter| meter.max) {
        stage.set_stat(HERO, cap, HARDY);
    }
    let (floor, mut nearest) = (&stage.world().floor, Vec::new());
    let walkable = |pos| floor.tiles.get(pos).is_some_and(|tile| tile.ground.is_crossable());
    Pathfinder::default().flood(stage.world().hero().pos, walkable, |pos| {
        nearest.extend(floor.is_open(pos).then_some(pos));
        false
    });
    let natives = floor.info.region.get().monsters.iter().cycle();
    for (pos, lot) in nearest.into_iter().zip(natives).take(MAX_RESIDENTS - 1) {
        stage.summon(pos, &lot.draw, Side::Foe, false);
    }
    stage
}

/// The seed's last floor, lit, with fuel in place of all its bare ground.
fn kindled(setup: Setup) -> FloorBuilder {
    let depth = setup.campaign.floors;
    let terrains = || TerrainId::all().filter(|terrain| terrain.campaign() == setup.campaign);
    let (fire, burns) =
        terrains().find_map(|fire| Some((fire, fire.spreads.as_ref()?.fuel?))).unwrap();
    let is_fuel =
        |fuel: &TerrainId| fuel.rule_set.has_tag(burns) && !fuel.solid && fuel.cost <= 100;
    let fuel = terrains().find(is_fuel).unwrap();

    let real = Stage::on_floor(setup, depth);
    let (floor, inside) = (&real.world().floor, real.world().floor.size().interior());
    let mut builder = FloorBuilder::new(setup.campaign, depth, inside.width(), inside.height());
    builder.hero = floor.info.start;
    for pos @ Pos { x, y } in inside.tiles() {
        let tile = floor.tiles[pos];
        let bare = tile.ground == builder.built_of().floor;
        builder.set_terrain(pos, if bare { fuel } else { tile.ground });
        builder.set_lit_and_indoors(pos, true, tile.room.is_some());
        if bare && (x + 3 * y) % KINDLED == 0 {
            builder.set_terrain(pos, fire);
        }
    }
    builder
}
