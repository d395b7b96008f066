//! Writing recordings.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use crate::record::{Heading, Record};
use crate::snapshot::Play;
use crate::{Error, Frame, Name, Origin, Scroll, write_atomically};
use eldritch_engine::game::{Command, Game, Log, Refusal, Setup};

/// A made-up recording starts a new segment after this many commands.
const SEGMENT_STEPS: u32 = 1000;

fn compress<'a>(lines: impl Iterator<Item = &'a [u8]>) -> io::Result<Vec<u8>> {
    let mut member = GzEncoder::new(Vec::new(), Compression::new(3));
    for line in lines {
        member.write_all(line)?;
        member.write_all(b"\n")?;
    }
    member.finish()
}

/// Adds a segment. After a kill it can be there twice or torn, and the reader passes over both.
pub fn append<'a>(path: &Path, lines: impl Iterator<Item = &'a [u8]>) -> Result<(), Error> {
    let append = || {
        fs::create_dir_all(path.parent().expect("a recording is in a folder"))?;
        let mut file = File::options().append(true).create(true).open(path)?;
        let length = file.metadata()?.len();
        file.write_all(&compress(lines)?).inspect_err(|_| drop(file.set_len(length)))?;
        file.sync_data()
    };
    append().map_err(Error::writing(path))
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

    /// Shows the frame `pause` milliseconds after the last.
    pub fn show(&mut self, pause: u32, frame: &Frame) {
        let scroll = Scroll::between(&self.shown, frame);
        let record = Record::frame(&self.play, pause, &mut self.shown, frame, scroll);
        self.lines.extend(record.as_ref().map(line));
    }

    pub fn write(mut self, path: &Path) -> Result<(), Error> {
        self.end_segment();
        write_atomically(path, &self.members)
    }

    fn begin_segment(&mut self) {
        self.lines = vec![line(&Heading::new(&self.origin, self.segment, self.play.steps))];
        self.shown = Frame::default();
    }

    fn end_segment(&mut self) {
        self.lines.push(line(&Record::state(&self.play)));
        let member = compress(self.lines.iter().map(Vec::as_slice));
        self.members.extend(member.expect("memory takes any bytes"));
        self.segment += 1;
    }
}

fn line(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("records are plain data")
}
