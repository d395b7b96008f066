//! Finding the sound segments of a recording.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::GzDecoder;

use crate::record::{Heading, RawRecord, SEGMENT_LIMIT, lines};
use crate::{Error, Name};

/// The most bytes that are unpacked in opening a file, those of broken members included.
const TEXT_LIMIT: u64 = 512 << 20;
const MOST_FLOORS: usize = 1000;
const MOST_SEGMENTS: usize = 100_000;

const GZIP_MAGIC: [u8; 3] = [0x1f, 0x8b, 0x08];

/// It stays compressed in memory, and a segment is unpacked when it is needed.
pub struct Recording {
    pub(super) path: PathBuf,
    bytes: Vec<u8>,
    pub(super) parts: Vec<Part>,
    pub(super) frames: usize,
    /// The first frame on each floor.
    pub(super) floors: BTreeMap<i32, usize>,
    /// Whether a segment, or a piece of one, is missing.
    pub(super) damaged: bool,
}

pub(super) struct Part {
    pub offset: usize,
    pub heading: Heading,
    pub first_frame: usize,
}

impl Recording {
    /// The most bytes that should be read from a recording's file.
    pub const FILE_LIMIT: u64 = 128 << 20;

    /// `path` is for naming the file in errors.
    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Self, Error> {
        let mut recording = Self {
            path: path.into(),
            bytes,
            parts: Vec::new(),
            frames: 0,
            floors: BTreeMap::new(),
            damaged: false,
        };
        let (mut offset, mut unpacked, mut ends_well) = (0, 0, false);
        while offset < recording.bytes.len() {
            let mut text = Vec::new();
            let length = unpack(&recording.bytes[offset..], &mut text);
            // Even a member that fails at once costs the setting up of a decoder.
            unpacked += (text.len() as u64).max(4096);
            if unpacked > TEXT_LIMIT || recording.parts.len() > MOST_SEGMENTS {
                return Err(Error::damaged(path, "it unpacks to more than any game's recording"));
            }
            ends_well = length.is_ok();
            match length {
                Ok(length) => {
                    recording.index(offset, &text)?;
                    offset += length;
                }
                Err(_) => offset = next_member(&recording.bytes, offset + 1),
            }
        }
        recording.damaged |= !ends_well;
        match recording.parts.is_empty() {
            true => Err(Error::damaged(path, "it is not a recording, or is damaged")),
            false => Ok(recording),
        }
    }

    pub fn name(&self) -> &Name {
        &self.parts[0].heading.origin.name
    }

    /// The name under which the game keeps the recording of this run.
    pub fn file_name(&self) -> String {
        super::file_name(&self.parts[0].heading.origin)
    }

    pub fn is_damaged(&self) -> bool {
        self.damaged
    }

    fn index(&mut self, offset: usize, text: &[u8]) -> Result<(), Error> {
        let mut lines = lines(text);
        let heading = match Heading::parse(&self.path, lines.next().unwrap_or_default()) {
            Err(error @ Error::Newer(..)) => return Err(error),
            // The segment after it shows whether anything is missing.
            Err(_) => return Ok(()),
            Ok(heading) => heading,
        };
        let expected = self.parts.last().map_or(0, |last| u64::from(last.heading.segment) + 1);
        if u64::from(heading.segment) < expected {
            return Ok(());
        }
        self.damaged |= u64::from(heading.segment) > expected;
        self.parts.push(Part { offset, heading, first_frame: self.frames });
        for line in lines {
            match serde_json::from_slice(line) {
                Ok(RawRecord::Frame(_, _, depth, _)) => {
                    if self.floors.len() < MOST_FLOORS {
                        self.floors.entry(depth).or_insert(self.frames);
                    }
                    self.frames += 1;
                }
                Ok(_) => {}
                Err(_) => self.damaged = true,
            }
        }
        Ok(())
    }

    pub(super) fn text(&self, part: &Part) -> Vec<u8> {
        let mut text = Vec::new();
        unpack(&self.bytes[part.offset..], &mut text).expect("it was unpacked when it was indexed");
        text
    }
}

/// The records of a segment that can be read.
pub(super) fn records(text: &[u8]) -> impl Iterator<Item = RawRecord<'_>> {
    lines(text).skip(1).filter_map(|line| serde_json::from_slice(line).ok())
}

/// Unpacks the member that the bytes begin with, and returns its length.
fn unpack(bytes: &[u8], text: &mut Vec<u8>) -> io::Result<usize> {
    let mut member = GzDecoder::new(bytes);
    if member.by_ref().take(SEGMENT_LIMIT).read_to_end(text)? as u64 == SEGMENT_LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes.len() - member.into_inner().len())
}

fn next_member(bytes: &[u8], from: usize) -> usize {
    let found = bytes[from..].windows(GZIP_MAGIC.len()).position(|window| window == GZIP_MAGIC);
    found.map_or(bytes.len(), |found| from + found)
}
