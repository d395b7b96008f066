//! The lines of a journal, which a recording holds too.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::Format;
use super::snapshot::Play;
use super::{Error, Frame, Origin, Patch, StateHash};
use eldritch_engine::content::tables;
use eldritch_engine::game::Command;

const FORMAT: Format = Format { name: "eldritch-journal", version: 1 };

/// The most bytes that a reader takes for one segment.
pub const SEGMENT_LIMIT: u64 = 64 << 20;

/// The first line of a segment.
#[derive(Serialize, Deserialize)]
pub struct Heading<O = Origin<Box<RawValue>>> {
    format: String,
    version: u64,
    pub segment: u32,
    /// The step that it goes on from. Earlier segments' commands past that step are void.
    pub after: u32,
    pub rules: String,
    pub origin: O,
}

impl<'a> Heading<&'a Origin> {
    pub fn new(origin: &'a Origin, segment: u32, after: u32) -> Self {
        let Format { name, version } = FORMAT;
        Self { format: name.into(), version, segment, after, rules: tables().rules.into(), origin }
    }
}

impl Heading {
    pub fn parse(path: &Path, line: &[u8]) -> Result<Self, Error> {
        FORMAT.check(path, line)?;
        serde_json::from_slice(line).map_err(|error| Error::damaged(path, error))
    }
}

/// Readers leave as raw JSON what they do not need, or what may name content that is gone.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<C = Command, P = Patch> {
    /// The step's number, the turn and the short checksum after it, and the command.
    Command(u32, u32, u32, C),
    /// A step's number, and the turn and the hash of the whole state after it.
    State(u32, u32, StateHash),
    /// Milliseconds since the last frame, the turn, the depth, and the change to the screen.
    Frame(u32, u32, i32, P),
}

pub type RawRecord<'a> = Record<&'a RawValue, &'a RawValue>;

impl Record {
    pub fn command(play: &Play, command: Command) -> Self {
        Self::Command(play.steps, play.turn(), play.game.step_checksum(), command)
    }

    pub fn state(play: &Play) -> Self {
        Self::State(play.steps, play.turn(), StateHash(play.game.state_hash()))
    }

    /// The change from `shown`, if there is one. `shown` becomes `frame`.
    pub fn frame(play: &Play, pause: u32, shown: &mut Frame, frame: &Frame) -> Option<Self> {
        let patch = Patch::between(shown, frame)?;
        Some(Self::Frame(pause, play.turn(), play.depth(), patch))
    }
}

/// The lines that are not blank, without their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}
