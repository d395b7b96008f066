//! The worst turn that the language can ask for, in CPU time: 200 creatures with all of the cookbook's tactics, in a
//! hall that is full of gas and on fire.

use std::time::Duration;

use cpu_time::ProcessTime;
use eldritch_engine::base::Pos;
use eldritch_engine::content::{CampaignId, DrawSource, Family, Id, TerrainId};
use eldritch_engine::game::stage::{FloorBuilder, HERO, Side, Stage, draw_of};
use eldritch_engine::game::{At, Command, Game, Setup};

const SEEDS: u64 = 5;
const TURNS: usize = 20;
/// Each turn counts at its quickest, since an interruption only ever adds to it.
const REPEATS: usize = 5;
const CREATURES: usize = 200;
const HARDY: i32 = 100_000;
const WIDTH: i32 = 100;
const HEIGHT: i32 = 40;

fn main() {
    eldritch_loader::install_fixture(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/cookbook"));
    let campaign = CampaignId::all().next().unwrap();
    let mut turns = Vec::new();
    for seed in 1..=SEEDS {
        let game = crowded_hall(Setup::seeded(campaign, seed));
        let quickest = |best: Vec<Duration>, next| {
            best.into_iter().zip(next).map(|(best, next)| best.min(next)).collect()
        };
        turns.extend((0..REPEATS).map(|_| wait_in(game.clone())).reduce(quickest).unwrap());
    }
    turns.sort();
    println!(
        "{} turns among {CREATURES} creatures, with gas on {} tiles and fire: {:.2?} at worst, median {:.2?}",
        turns.len(),
        WIDTH * HEIGHT,
        turns[turns.len() - 1],
        turns[turns.len() / 2]
    );
}

fn wait_in(mut game: Game) -> Vec<Duration> {
    let turn = |_| {
        while let Some(choice) = { game.view().choices().find(|choice| choice.refusal.is_none()) } {
            game.step(Command::Choose(choice.index, At::Nothing)).ok()?;
        }
        let (first, began) = (game.view().turn(), ProcessTime::now());
        game.step(Command::Wait).ok()?;
        Some(began.elapsed() / (game.view().turn() - first).max(1))
    };
    (0..TURNS).map_while(turn).collect()
}

/// A pillared hall with fire along its west wall, from which it spreads through the gas.
fn crowded_hall(setup: Setup) -> Game {
    let terrain = |key| TerrainId::find(setup.campaign, key).unwrap();
    let mut builder = FloorBuilder::new(setup.campaign, 1, WIDTH, HEIGHT);
    builder.hero = Pos::new(WIDTH / 4, HEIGHT / 2);
    let is_open = |pos: &Pos| pos.x % 6 != 3 || pos.y % 6 != 3;
    let mut tiles: Vec<Pos> = (1..=HEIGHT)
        .flat_map(|y| (1..=WIDTH).map(move |x| Pos::new(x, y)))
        .filter(is_open)
        .collect();
    for &pos in &tiles {
        builder.set_terrain(pos, builder.built_of().floor);
        builder.set_terrain(pos, terrain(if pos.x == 1 { "flames" } else { "swamp_gas" }));
        builder.set_lit_and_indoors(pos, true, true);
    }
    let hero = builder.hero;
    let mut stage = Stage::rolled(setup, builder);
    let max_hp = setup.campaign.index.meters[0].max.unwrap();
    stage.set_stat(HERO, max_hp, HARDY);
    tiles.retain(|pos| (pos.x + pos.y) % 2 == 0 && *pos != hero);
    tiles.sort_by_key(|pos| pos.squared_distance(hero));
    let kinds = setup.campaign.get().index.monsters.iter().filter(|kind| !kind.unique).cycle();
    for (&pos, &kind) in tiles.iter().zip(kinds).take(CREATURES - 1) {
        let id = stage
            .summon(pos, &draw_of(Family::Monsters, DrawSource::Monster(kind)), Side::Foe, false)
            .unwrap();
        stage.set_stat(id, max_hp, HARDY);
    }
    stage.into_game()
}
