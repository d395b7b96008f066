//! The whole of a run at one moment.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::sealed::Format;
use super::{Error, Origin};
use eldritch_engine::content::Tone;
use eldritch_engine::content::tables;
use eldritch_engine::game::{Command, Game, Log, Refusal};

const FORMAT: Format = Format { name: "eldritch-save", version: 1 };
const LIMIT: u64 = 64 << 20;

/// A game and what the player has read of it.
#[derive(Serialize, Deserialize)]
pub struct Play {
    /// How many commands have been carried out.
    pub steps: u32,
    pub log: Log,
    pub game: Game,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let mut play = Self { steps: 0, log: Log::default(), game };
        play.log.say(0, play.game.view().campaign().opening, Tone::Eerie);
        play.log.record(play.turn(), play.game.events());
        play
    }

    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.step(command)?;
        self.steps = self.steps.saturating_add(1);
        self.log.record(self.turn(), self.game.events());
        Ok(())
    }

    pub fn turn(&self) -> u32 {
        self.game.view().turn()
    }

    pub fn depth(&self) -> i32 {
        self.game.view().depth()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot<P = Play> {
    pub origin: Origin,
    pub rules: String,
    /// The first segment of the journal that can hold later commands.
    pub segment: u32,
    pub play: P,
}

pub fn encode(origin: &Origin, segment: u32, play: &Play) -> Vec<u8> {
    FORMAT.seal(&Snapshot { origin: origin.clone(), rules: tables().rules.into(), segment, play })
}

/// `notices` gets a sentence for whatever had to change to fit today's content.
pub fn read(path: &Path, notices: &mut Vec<String>) -> Result<Snapshot, Error> {
    FORMAT.open(path, LIMIT, |body| decode(body, notices))
}

fn decode(body: &str, notices: &mut Vec<String>) -> serde_json::Result<Snapshot> {
    let snapshot: Snapshot = serde_json::from_str(body).or_else(|error| {
        let mut value: serde_json::Value = serde_json::from_str(body)?;
        let whole = value.clone();
        super::retired::prune("", &mut value);
        if value == whole {
            return Err(error);
        }
        notices.push("Some things in this run are no longer in the game, and have gone.".into());
        serde_json::from_str(&value.to_string())
    })?;
    if snapshot.rules != tables().rules {
        notices.push("The game's rules have changed since this run was saved.".into());
    }
    Ok(snapshot)
}
