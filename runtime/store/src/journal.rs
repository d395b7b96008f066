//! The append-only journal: numbered segments of lines, each line behind its checksum.

use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::folder::Folder;
use super::record::{Heading, Record, lines};
use super::snapshot::Play;
use super::{Error, Frame, Origin, Scroll};

/// Eight hexadecimal digits and a space.
const CHECKSUM: usize = 9;

/// Frames wait for the next command's write, up to this many bytes.
const PATIENCE: usize = 32 << 10;

pub struct Journal {
    folder: Folder,
    origin: Origin,
    number: u32,
    /// The segment's file, once something has been written to it.
    file: Option<Arc<File>>,
    length: u64,
    /// The last step that is in a file.
    written: u32,
    /// The last step that is in a file or waiting.
    noted: u32,
    waiting: Vec<u8>,
    /// The screen as the segment has it so far.
    shown: Frame,
    failing: bool,
}

impl Journal {
    /// It begins a new segment, so it never appends to a torn line.
    pub fn new(folder: Folder, origin: Origin, number: u32, after: u32) -> Self {
        Self {
            folder,
            origin,
            number,
            file: None,
            length: 0,
            written: after,
            noted: after,
            waiting: Vec::new(),
            shown: Frame::default(),
            failing: false,
        }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn file(&self) -> Option<Arc<File>> {
        self.file.clone()
    }

    pub fn size(&self) -> u64 {
        self.length + self.waiting.len() as u64
    }

    /// Writes the record, and all that waits before it.
    pub fn append(&mut self, record: &Record) -> Result<(), Error> {
        if let Record::Command(step, ..) = record {
            self.noted = *step;
        }
        push_line(&mut self.waiting, record);
        self.flush()
    }

    pub fn note_frame(
        &mut self,
        play: &Play,
        pause: u32,
        frame: &Frame,
        scroll: Option<Scroll>,
    ) -> Result<(), Error> {
        if self.failing {
            return Ok(());
        }
        if let Some(record) = Record::frame(play, pause, &mut self.shown, frame, scroll) {
            push_line(&mut self.waiting, &record);
        }
        if self.waiting.len() > PATIENCE { self.flush() } else { Ok(()) }
    }

    /// Ends the segment, if it has begun.
    pub fn turn_page(&mut self) {
        if self.file.take().is_some() {
            (self.number, self.length) = (self.number.saturating_add(1), 0);
        }
        self.shown = Frame::default();
    }

    /// Makes the commands after `step` void.
    pub fn retract(&mut self, step: u32) -> Result<(), Error> {
        self.turn_page();
        self.waiting.clear();
        self.written = self.written.min(step);
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Error> {
        let mut result = self.write();
        if result.is_err() {
            // Commands matter more than pictures, and a new file may take what this one would not.
            self.forget_frames();
            self.turn_page();
            result = self.write();
        }
        self.failing = result.is_err();
        result.map_err(|error| Error::Write(self.folder.segment(self.number), error))
    }

    fn write(&mut self) -> io::Result<()> {
        let mut heading = Vec::new();
        let file = match &self.file {
            Some(file) => Arc::clone(file),
            None => {
                push_line(&mut heading, &Heading::new(&self.origin, self.number, self.written));
                heading.extend(&self.waiting);
                fs::create_dir_all(&self.folder.0)?;
                Arc::new(File::create(self.folder.segment(self.number))?)
            }
        };
        let bytes = if heading.is_empty() { &self.waiting } else { &heading };
        if let Err(error) = (&*file).write_all(bytes) {
            // If this fails too, the reader drops the torn line and passes over repeated commands.
            let _ = file.set_len(self.length);
            return Err(error);
        }
        self.length += bytes.len() as u64;
        (self.file, self.written) = (Some(file), self.noted);
        self.waiting.clear();
        Ok(())
    }

    fn forget_frames(&mut self) {
        if !self.failing {
            let lines = self.waiting.split_inclusive(|&byte| byte == b'\n');
            let kept = lines.filter(|line| !line[CHECKSUM..].starts_with(br#"{"frame""#));
            self.waiting = kept.flatten().copied().collect();
        }
    }
}

fn checksum(json: &[u8]) -> [u8; CHECKSUM] {
    let mut digits = [0; CHECKSUM];
    write!(&mut digits[..], "{:08x} ", xxh3_64(json) as u32).expect("it is nine bytes long");
    digits
}

fn push_line(text: &mut Vec<u8>, value: &impl Serialize) {
    let start = text.len();
    text.extend([0; CHECKSUM]);
    serde_json::to_writer(&mut *text, value).expect("records are plain data");
    let (digits, json) = text[start..].split_at_mut(CHECKSUM);
    digits.copy_from_slice(&checksum(json));
    text.push(b'\n');
}

/// The JSON of each line of a segment, and whether it matches its checksum. A torn last line is dropped.
pub fn checked_lines(text: &[u8]) -> impl Iterator<Item = (&[u8], bool)> {
    let whole = text.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let (whole, last) = text.split_at(whole);
    lines(whole).map(check).chain(lines(last).map(check).filter(|&(_, sound)| sound))
}

fn check(line: &[u8]) -> (&[u8], bool) {
    let (digits, json) = line.split_at(CHECKSUM.min(line.len()));
    (json, digits == checksum(json))
}
