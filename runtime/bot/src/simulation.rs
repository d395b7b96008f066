//! One whole game played by the bot.

use eldritch_engine::content::{EndingId, Id, Policy, Way};
use eldritch_engine::game::{Command, Game, Outcome, Setup};
use serde::{Deserialize, Serialize};

use crate::stall::{self, StallLog};
use crate::view::{Answers, View};
use crate::{Bot, RunStats};

/// A run has stalled after this many commands without a new deepest floor.
const STALL_LIMIT: u32 = 30_000;

const DEATH: &str = "death";
const STALLED: &str = "stalled";

/// A game for the bot to play.
#[derive(Clone, Copy)]
pub struct Plan {
    pub setup: Setup,
    pub policy: Policy,
    pub goal: Option<EndingId>,
}

/// A line of `simulate --json`. Ids are text, since a report may read runs of other content.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RunResult {
    pub seed: u64,
    pub race: Option<String>,
    pub class: Option<String>,
    pub won: bool,
    /// An ending's id, `death` or `stalled`.
    pub ending: String,
    pub depth: i32,
    pub turns: u32,
    pub state: String,
    /// Why the run stalled, if it did. Lines written by version 0.1.0 lack it.
    pub stall: Option<String>,
    #[serde(flatten)]
    pub stats: RunStats,
}

impl RunResult {
    pub fn died(&self) -> bool {
        self.ending == DEATH
    }

    pub fn stalled(&self) -> bool {
        self.ending == STALLED
    }
}

impl Plan {
    /// Plays until the run ends or stalls. `watch` is given each command before it is carried out.
    ///
    /// # Errors
    ///
    /// If the game broke one of the engine's invariants.
    pub fn play(self, watch: impl FnMut(&Game, Command)) -> Result<RunResult, String> {
        self.play_with_limit(STALL_LIMIT, watch)
    }

    /// As [`Self::play`], but the run stalls after `stall_limit` commands without a new deepest floor.
    pub fn play_with_limit(
        self,
        stall_limit: u32,
        mut watch: impl FnMut(&Game, Command),
    ) -> Result<RunResult, String> {
        let mut game = Game::new(self.setup);
        let mut bot = Bot::new(self.setup, self.policy, self.goal);
        let (mut stats, mut log) = (RunStats::new(), StallLog::new(stall_limit));
        let (mut deepest, mut commands_at_depth) = (1, 0);
        while game.view().outcome().is_none() && commands_at_depth < stall_limit {
            let command = bot.decide(game.view(), game.events());
            watch(&game, command);
            log.note(
                &bot,
                View::new(game.view(), &Answers::default()),
                game.events(),
                command,
                commands_at_depth,
            );
            if matches!(command, Command::Stairs(Way::Down))
                && game.view().depth() == deepest
                && game.view().check(command).is_ok()
            {
                stats.note_leaving_floor(game.view());
            }
            commands_at_depth += 1;
            if game.step(command).is_ok() {
                stats.note_step(game.view(), command, game.events());
            }
            if game.view().deepest() > deepest {
                (deepest, commands_at_depth) = (game.view().deepest(), 0);
            }
        }
        if let dropped @ 1.. = game.dropped_reactions() {
            return Err(format!(
                "a cascade of rules grew so large that {dropped} reactions were dropped"
            ));
        }
        stats.note_end(game.view(), self);
        let mut result = self.result(&game, stats);
        if result.stalled() {
            result.stall =
                Some(stall::explain(&bot, View::new(game.view(), &Answers::default()), &log));
        }
        Ok(result)
    }

    fn result(self, game: &Game, stats: RunStats) -> RunResult {
        let view = game.view();
        let (won, ending) = match view.outcome() {
            Some(Outcome::Finished { ending, .. }) => (ending.wins, ending.key()),
            Some(Outcome::Died(_)) => (false, DEATH),
            Some(Outcome::Resigned) | None => (false, STALLED),
        };
        RunResult {
            seed: self.setup.seed,
            race: view.race().map(|race| race.key().into()),
            class: view.class().map(|class| class.key().into()),
            won,
            ending: ending.into(),
            depth: view.depth(),
            turns: view.turn(),
            state: format!("{:016x}", game.state_hash()),
            stall: None,
            stats,
        }
    }
}
