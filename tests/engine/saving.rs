use eldritch_engine::base::Random;
use eldritch_engine::game::Log;
use eldritch_ui::picture::picture;
use serde_json::Value;

use super::*;

#[test]
fn the_same_commands_give_the_same_state_however_often_it_is_saved() {
    crate::install();
    for ((mut game, mut bot), (mut twin, _)) in games(6, 200).zip(games(6, 200)) {
        for step in 0..600 {
            let Some(command) = next(&game, &mut bot) else { break };
            assert_eq!(game.step(command).is_ok(), twin.step(command).is_ok());
            assert_eq!(game.step_checksum(), twin.step_checksum(), "at step {step}");
            if step % 37 == 0 {
                twin = serde_json::from_slice(&serde_json::to_vec(&twin).unwrap()).unwrap();
            }
        }
        assert_eq!(game.state_hash(), twin.state_hash());
    }
}

#[test]
fn another_seed_gives_another_game() {
    crate::install();
    let hash = |seed| Game::new(Setup::seeded(tables().game.default, seed)).state_hash();
    assert_ne!(hash(1), hash(2));
}

/// Goes down by random turns, so that a small part is as likely to be hit as a large one.
fn spoil(value: &mut Value, dice: &Random) {
    let inner = match value {
        Value::Array(items) if !items.is_empty() && dice.percent(93) => {
            let place = if dice.percent(40) {
                dice.below(items.len().min(2))
            } else {
                dice.below(items.len())
            };
            Some(&mut items[place])
        }
        Value::Object(fields) if !fields.is_empty() && dice.percent(97) => {
            let place = dice.below(fields.len());
            fields.values_mut().nth(place)
        }
        _ => None,
    };
    if let Some(inner) = inner {
        return spoil(inner, dice);
    }
    let numbers = [
        0,
        1,
        -1,
        2,
        200,
        255,
        30_000,
        -30_000,
        65_535,
        200_000_000,
        i32::MAX.into(),
        i32::MIN.into(),
        i64::from(u32::MAX),
    ];
    *value = match value {
        Value::Number(_) => (*dice.pick(&numbers).unwrap()).into(),
        Value::Bool(held) => (!*held).into(),
        Value::Array(items) if dice.percent(50) => items.iter().chain(&*items).cloned().collect(),
        Value::Array(_) => Value::Array(Vec::new()),
        Value::String(text) if text.contains('/') => CampaignId::all()
            .last()
            .map(|other| format!("{}/{}", other.key(), text.split('/').next_back().unwrap()))
            .into(),
        _ => Value::Null,
    };
}

#[test]
fn a_save_that_was_edited_is_refused_or_plays_without_a_panic() {
    crate::install();
    let (mut refused, mut played) = (0, 0);
    for (mut game, mut bot) in games(2, 20) {
        for _ in 0..200 {
            next(&game, &mut bot).into_iter().for_each(|command| _ = game.step(command));
        }
        let (saved, dice) = (serde_json::to_value(&game).unwrap(), Random::new(game.seed(), 0));
        for _ in 0..cases(80, 500) {
            let mut edited = saved.clone();
            let part =
                *dice.pick(&["", "/floor", "/floor/actors", "/floor/objects", "/player"]).unwrap();
            spoil(edited.pointer_mut(part).unwrap(), &dice);
            let Ok(mut game) = serde_json::from_value::<Game>(edited) else {
                refused += 1;
                continue;
            };
            let mut bot = Bot::new(Setup::seeded(game.view().campaign(), 0), Policy::Random, None);
            for _ in 0..25 {
                next(&game, &mut bot).into_iter().for_each(|command| _ = game.step(command));
            }
            picture(game.view(), &Log::default(), 0);
            played += 1;
        }
    }
    assert!(refused > 0 && played > 0, "{refused} were refused, and {played} played");
}
