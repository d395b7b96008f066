//! Writing recordings.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use ratatui::buffer::Buffer;
use serde::Serialize;

use crate::record::{Heading, Record};
use crate::snapshot::Play;
use crate::{Frame, Name, Origin};
use eldritch_engine::game::{Command, Game, Log, Refusal, Setup};

/// A [`Recorder`] starts a new segment after this many commands.
const SEGMENT_STEPS: u32 = 1000;

/// One segment's lines as a gzip member.
pub fn compress<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut member = GzEncoder::new(Vec::new(), Compression::new(3));
    let written = lines.flat_map(|line| [line, b"\n"]).try_for_each(|part| member.write_all(part));
    written.and_then(|()| member.finish()).expect("memory takes any bytes")
}

/// Plays a game that has no terminal and no save, and makes its recording.
pub struct Recorder {
    origin: Origin,
    play: Play,
    shown: Frame,
    segment: u32,
    lines: Vec<Vec<u8>>,
    members: Vec<u8>,
}

impl Recorder {
    pub fn new(name: Name, setup: Setup) -> Self {
        let mut recorder = Self {
            // Without the time, the same game gives the same file.
            origin: Origin { name, began: 0, setup },
            play: Play::new(Game::new(setup)),
            shown: Frame::default(),
            segment: 0,
            lines: Vec::new(),
            members: Vec::new(),
        };
        recorder.begin_segment();
        recorder.lines.push(line(&Record::state(&recorder.play)));
        recorder
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn log(&self) -> &Log {
        &self.play.log
    }

    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        self.play.step(command)?;
        self.lines.push(line(&Record::command(&self.play, command)));
        if self.play.steps.is_multiple_of(SEGMENT_STEPS) {
            self.end_segment();
            self.begin_segment();
        }
        Ok(())
    }

    /// Adds a frame, to be shown `pause` milliseconds after the last.
    pub fn record(&mut self, pause: u32, screen: &Buffer) {
        let record = Record::frame(&self.play, pause, &mut self.shown, &Frame::from(screen));
        self.lines.extend(record.as_ref().map(line));
    }

    /// The recording's file.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.end_segment();
        self.members
    }

    fn begin_segment(&mut self) {
        self.lines = vec![line(&Heading::new(&self.origin, self.segment, self.play.steps))];
        self.shown = Frame::default();
    }

    fn end_segment(&mut self) {
        self.lines.push(line(&Record::state(&self.play)));
        self.members.extend(compress(self.lines.iter().map(Vec::as_slice)));
        self.segment += 1;
    }
}

fn line(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("records are plain data")
}
