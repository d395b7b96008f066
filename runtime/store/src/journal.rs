//! The append-only journal: numbered segments of lines, each line behind its checksum.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::folder::Folder;
use crate::record::{Heading, Record, lines};
use crate::snapshot::{Play, Snapshot};
use crate::{Error, Frame, Origin, Pending, Storage};

/// A line begins with eight hexadecimal digits and a space.
const CHECKSUM_BYTES: usize = 9;

/// Frames wait to be written with the next command, up to this many bytes.
const FRAME_BUFFER_BYTES: usize = 32 << 10;

/// At most one write is under way at a time, so a failed one never leaves a hole in a segment.
pub struct Journal {
    folder: Folder,
    origin: Origin,
    segment: u32,
    /// How many bytes of the segment have been written. With none, it still needs its heading.
    length: usize,
    /// The last step that has been written.
    written: u32,
    /// The last step that has been added.
    added: u32,
    /// Lines that the storage has not been given yet.
    waiting: Vec<u8>,
    /// Whether the next `flush` should write.
    due: bool,
    writing: Option<Append>,
    /// The screen as the segment has it so far.
    shown: Frame,
    failing: bool,
}

struct Append {
    pending: Pending,
    segment: u32,
    lines: Vec<u8>,
    /// Of the lines and any heading.
    length: usize,
    last_step: u32,
}

impl Journal {
    /// It begins a new segment, so it never appends to a torn line.
    pub fn new(folder: Folder, origin: Origin, segment: u32, after: u32) -> Self {
        Self {
            folder,
            origin,
            segment,
            length: 0,
            written: after,
            added: after,
            waiting: Vec::new(),
            due: false,
            writing: None,
            shown: Frame::default(),
            failing: false,
        }
    }

    /// The segment that new lines go to.
    pub fn segment(&self) -> u32 {
        self.segment
    }

    /// The segment's file, if it has been made.
    pub fn file(&self) -> Option<PathBuf> {
        (self.length > 0).then(|| self.folder.segment(self.segment))
    }

    pub fn segment_bytes(&self) -> usize {
        self.length
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    pub fn add(&mut self, record: &Record) {
        if let Record::Command(step, ..) = record {
            self.added = *step;
        }
        push_line(&mut self.waiting, record);
        self.due = true;
    }

    pub fn add_frame(&mut self, play: &Play, pause: u32, frame: &Frame) {
        // Frames would pile up without bound while nothing can be written.
        if self.failing || self.waiting.len() > FRAME_BUFFER_BYTES && self.due {
            return;
        }
        if let Some(record) = Record::frame(play, pause, &mut self.shown, frame) {
            push_line(&mut self.waiting, &record);
        }
        self.due |= self.waiting.len() > FRAME_BUFFER_BYTES;
    }

    /// Has the next `flush` try again whatever could not be written.
    pub fn retry(&mut self) {
        self.due |= self.failing;
    }

    /// Sends later lines to a new segment, if this one has begun.
    pub fn end_segment(&mut self) {
        if self.length > 0 {
            (self.segment, self.length) = (self.segment.saturating_add(1), 0);
            self.shown = Frame::default();
        }
    }

    /// Makes the commands after `step` void, by beginning a segment that goes on from there.
    pub fn retract(&mut self, step: u32) {
        self.end_segment();
        self.waiting.clear();
        self.written = self.written.min(step);
        (self.added, self.due) = (self.written, true);
    }

    /// Hears how the last write went, and starts the next if one is due.
    pub fn flush(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        loop {
            if let Some(append) = self.writing.take() {
                match append.pending.poll() {
                    Some(result) => self.conclude(append, result)?,
                    None => {
                        self.writing = Some(append);
                        return Ok(());
                    }
                }
            }
            if !std::mem::take(&mut self.due) {
                return Ok(());
            }
            self.writing = Some(self.start_append(storage));
        }
    }

    fn start_append(&mut self, storage: &dyn Storage) -> Append {
        let (lines, mut bytes) = (std::mem::take(&mut self.waiting), Vec::new());
        if self.length == 0 {
            push_line(&mut bytes, &Heading::new(&self.origin, self.segment, self.written));
        }
        bytes.extend(&lines);
        let pending = storage.append(&self.folder.segment(self.segment), &bytes);
        Append { pending, segment: self.segment, lines, length: bytes.len(), last_step: self.added }
    }

    fn conclude(&mut self, append: Append, result: Result<(), Error>) -> Result<(), Error> {
        self.failing = result.is_err();
        if result.is_ok() {
            self.written = append.last_step;
            self.length += if append.segment == self.segment { append.length } else { 0 };
            return Ok(());
        }
        // The commands are kept for another try, and the frames are given up to make room.
        let unwritten = [append.lines, std::mem::take(&mut self.waiting)].concat();
        let lines = unwritten.split_inclusive(|&byte| byte == b'\n');
        let kept = lines.filter(|line| !line[CHECKSUM_BYTES..].starts_with(br#"{"frame""#));
        self.waiting = kept.flatten().copied().collect();
        self.shown = Frame::default();
        // Under a limit on the size of files, a new segment takes what this one would not.
        self.due = self.length > 0;
        self.end_segment();
        if self.due { Ok(()) } else { result }
    }
}

/// A segment that goes on from a snapshot, and has no commands yet.
pub fn following(Snapshot { origin, segment, play, .. }: &Snapshot) -> Vec<u8> {
    let mut text = Vec::new();
    push_line(&mut text, &Heading::new(origin, *segment, play.steps));
    push_line(&mut text, &Record::state(play));
    text
}

fn checksum(json: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut digits = [0; CHECKSUM_BYTES];
    write!(&mut digits[..], "{:08x} ", xxh3_64(json) as u32).expect("it is nine bytes long");
    digits
}

fn push_line(text: &mut Vec<u8>, value: &impl Serialize) {
    let json = serde_json::to_vec(value).expect("records are plain data");
    text.extend(checksum(&json));
    text.extend(json);
    text.push(b'\n');
}

/// The JSON of each line of a segment, or `None` for a line that does not match its checksum. A last
/// line that a kill has torn is left out.
pub fn checked_lines(text: &[u8]) -> impl Iterator<Item = Option<&[u8]>> {
    let whole = text.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let (whole, last) = text.split_at(whole);
    lines(whole).map(check).chain(lines(last).map(check).filter(Option::is_some))
}

fn check(line: &[u8]) -> Option<&[u8]> {
    let (digits, json) = line.split_at_checked(CHECKSUM_BYTES)?;
    (digits == checksum(json)).then_some(json)
}
