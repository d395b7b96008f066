//! The engine's invariants over the cookbook, which uses every word of the language that the campaigns may not.

use eldritch_bot::Bot;
use eldritch_engine::content::{CampaignId, DrawSource, Family, Id, Policy};
use eldritch_engine::game::stage::{HERO, Side, Stage, draw_of};
use eldritch_engine::game::{Event, Game, Setup};

const SEEDS: u64 = 12;
const STEPS: usize = 120;
/// One kind of monster or item in this many is in each game, so that every kind is in some.
const SHARE: usize = 4;

fn crowded_game(seed: u64) -> (Game, Bot) {
    eldritch_loader::install_fixture(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/cookbook"));
    let campaign = CampaignId::all().next().unwrap();
    let (setup, index) = (Setup::seeded(campaign, seed), &campaign.get().index);
    let mut stage = Stage::on_floor(setup, 1 + seed as i32 % campaign.floors);
    stage.set_stat(HERO, index.meters[0].max.unwrap(), 5000);
    for &item in index.items.iter().skip(seed as usize % 2).step_by(2) {
        stage.give(HERO, &draw_of(Family::Items, DrawSource::Item(item)), false);
    }
    for &monster in index.monsters.iter().skip(seed as usize % SHARE).step_by(SHARE) {
        let pos = stage.room_near_hero().unwrap();
        stage.summon(
            pos,
            &draw_of(Family::Monsters, DrawSource::Monster(monster)),
            Side::Foe,
            false,
        );
    }
    (stage.into_game(), Bot::new(setup, Policy::Random, None))
}

#[test]
fn a_step_allocates_nothing_and_a_saved_game_plays_on_alike() {
    let (mut windups, mut scenes) = (0, 0);
    for seed in 0..SEEDS {
        let (mut game, mut bot) = crowded_game(seed);
        for step in 0..STEPS {
            if game.view().outcome().is_some() {
                break;
            }
            let is_winding = game.view().creatures().any(|creature| creature.windup.is_some());
            windups += usize::from(is_winding);
            scenes += usize::from(game.view().scene().is_some());
            let is_worth_saving = is_winding || game.view().scene().is_some() || step % 10 == 0;
            let twin = is_worth_saving.then(|| {
                serde_json::from_slice::<Game>(&serde_json::to_vec(&game).unwrap()).unwrap()
            });

            let command = bot.decide(game.view(), game.events());
            let allocations = allocation_counter::measure(|| _ = game.step(command)).count_total;
            let arrived = game.events().iter().any(|event| matches!(event, Event::Arrived { .. }));
            assert!(
                allocations == 0 || arrived,
                "{command:?} allocated, with seed {seed} at step {step}"
            );
            assert_eq!(game.dropped_reactions(), 0);
            if let Some(mut twin) = twin {
                _ = twin.step(command);
                assert_eq!(
                    twin.state_hash(),
                    game.state_hash(),
                    "{command:?}, with seed {seed} at step {step}"
                );
            }
        }
    }
    assert!(windups > 0 && scenes > 0, "{windups} wind-ups and {scenes} scenes were saved");
}
