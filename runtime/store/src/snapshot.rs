//! The whole of a run at one moment.

use std::path::Path;

use eldritch_engine::content::{MissingId, Tone, tables};
use eldritch_engine::game::{Command, Game, Log, Refusal};
use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::{Error, Files, Origin, retired};

const FORMAT: Format = Format { name: "eldritch-save", version: 1 };

/// The most bytes that a reader takes for a snapshot.
pub const SNAPSHOT_LIMIT: u64 = 64 << 20;

/// A game and what the player has read of it.
#[derive(Clone, Serialize, Deserialize)]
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
pub struct Snapshot {
    pub origin: Origin,
    pub rules: String,
    /// The first segment of the journal that can hold later commands.
    pub segment: u32,
    pub play: Play,
}

impl Snapshot {
    pub fn new(origin: Origin, segment: u32, play: Play) -> Self {
        Self { origin, rules: tables().rules.into(), segment, play }
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    pub fn read_body(files: &dyn Files, path: &Path) -> Result<String, Error> {
        FORMAT.read_body(files, path, SNAPSHOT_LIMIT)
    }

    /// `notices` gets a sentence if anything had to go because the content has retired it.
    pub fn decode(path: &Path, body: &str, notices: &mut Vec<String>) -> Result<Self, Error> {
        let (snapshot, was_cut) = retired::decode_without(body).map_err(|error| {
            match MissingId::in_message(&error.to_string()) {
                Some(missing) => Error::UnknownId(path.into(), missing),
                None => Error::damaged(path, error),
            }
        })?;
        if was_cut {
            notices
                .push("Some things in this run are no longer in the game, and have gone.".into());
        }
        Ok(snapshot)
    }
}
