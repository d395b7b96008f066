//! The engine's invariants, over seeded play of whatever campaigns the game has.
//!
//! No test here names an entry or depends on its tuning. Tests that need particular content are in the
//! engine's own crate, with their own campaigns.

mod allocation;
mod assist;
mod floors;
mod invariants;
mod locks;
mod saving;
mod sight;

use eldritch_bot::Bot;
use eldritch_engine::content::*;
use eldritch_engine::game::stage::{HERO, Stage};
use eldritch_engine::game::{Command, Game, Setup};

/// How many cases a seeded test tries: `quick`, or with `ELDRITCH_SOAK` set, `long`.
fn cases(quick: u64, long: u64) -> u64 {
    if std::env::var_os("ELDRITCH_SOAK").is_some() { long } else { quick }
}

/// A hardy hero who knows every spell, on a floor that the seed chooses.
fn veteran(campaign: CampaignId, seed: u64) -> Stage {
    let depth = 1 + (seed * 7 % campaign.floors as u64) as i32;
    let mut stage = Stage::on_floor(Setup::seeded(campaign, seed), depth);
    stage.set_level(depth + 4);
    for cap in campaign
        .get()
        .hud
        .iter()
        .filter(|meter| meter.refill.is_some())
        .filter_map(|meter| meter.max)
    {
        stage.set_stat(HERO, cap, 1000);
    }
    campaign
        .get()
        .index
        .abilities
        .iter()
        .filter(|ability| ability.is_spell)
        .for_each(|&spell| stage.teach(spell));
    stage.resolve();
    stage.answer_scenes();
    stage
}

/// Games of every campaign, with a random and a careful player by turns.
fn games(quick: u64, long: u64) -> impl Iterator<Item = (Game, Bot)> {
    let setups = CampaignId::all()
        .flat_map(move |campaign| (0..cases(quick, long)).map(move |seed| (campaign, seed)));
    setups.map(|(campaign, seed)| {
        println!("{} with seed {seed}", campaign.key());
        let game = veteran(campaign, seed).into_game();
        let bot = Bot::new(
            Setup::seeded(game.view().campaign(), 0),
            [Policy::Random, Policy::Careful][seed as usize % 2],
            None,
        );
        (game, bot)
    })
}

/// The bot's next command, unless the run is over.
fn next(game: &Game, bot: &mut Bot) -> Option<Command> {
    game.view().outcome().is_none().then(|| bot.decide(game.view(), game.events()))
}

/// The game after saving and loading, which works out all its caches afresh.
fn reloaded(game: &Game) -> Game {
    serde_json::from_slice(&serde_json::to_vec(game).unwrap()).unwrap()
}

/// Gives the engine the shipped content.
fn install() {
    eldritch_engine::content::install(&eldritch_dungeon::TABLES);
}
