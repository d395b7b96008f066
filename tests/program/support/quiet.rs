//! Runs in which nothing happens, however the shipped content is tuned.

use eldritch_engine::assist::Hazards;
use eldritch_engine::base::Dir;
use eldritch_engine::content::{CoreMeter, tables};
use eldritch_engine::game::stage::Stage;
use eldritch_engine::game::{Command, Game, Setup};

/// A seed on which each of these keys takes one turn and raises no question. They are `h`, `l` and `.`.
pub fn quiet_seed(keys: &str) -> u64 {
    crate::install();
    let is_quiet = |&seed: &u64| {
        let mut game = Stage::on_floor(Setup::seeded(tables().game.default, seed), 1).into_game();
        (1..).zip(keys.chars()).all(|(turn, key)| {
            let (view, dir) = (game.view(), if key == 'h' { Dir::West } else { Dir::East });
            let is_safe =
                view.passage(view.pos().step(dir)).is_some_and(|it| Hazards::Avoid.allows(it));
            let command = if key == '.' { Command::Wait } else { Command::Move(dir) };
            (key == '.' || is_safe) && game.step(command).is_ok() && is_at_peace(&game, turn)
        })
    };
    (1..1000).find(is_quiet).expect("some first room is quiet")
}

fn is_at_peace(game: &Game, turn: u32) -> bool {
    let view = game.view();
    view.turn() == turn
        && view.outcome().is_none()
        && view.foes().next().is_none()
        && !view.core_meter(CoreMeter::Hp).is_low()
}
