//! The latest state of a run, stored as its difference from the last snapshot.
//!
//! The journal's commands can be replayed only under the rules that they were played by, whereas a
//! state loads under any. A snapshot is too large to write after every move, but little of its text
//! changes, so a delta lists the ranges of that text to copy and the new text between them. It
//! compares text and knows nothing of the world's shape, so it needs no change when that does.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::folder::Folder;
use crate::format::{Format, checksum};
use crate::snapshot::SNAPSHOT_LIMIT;
use crate::{Error, Files};

const FORMAT: Format = Format { name: "eldritch-delta", version: 1 };

/// A range of the old text is found again if it holds a whole block of this many bytes.
const BLOCK: usize = 32;

#[derive(Serialize, Deserialize)]
pub struct Delta {
    /// The checksum of the snapshot that it applies to.
    base: String,
    /// How many commands had been carried out.
    pub steps: u32,
    pieces: Vec<Piece>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Piece {
    /// The offset and the length, in bytes, of a range of the old text.
    Copy(usize, usize),
    Text(String),
}

impl Delta {
    /// Indexes the blocks of `old`, then scans `new` for them. Each match is grown in both
    /// directions, so unchanged text costs one piece however long it is and wherever it has moved.
    pub fn between(old: &str, new: &str, steps: u32) -> Self {
        let (old_bytes, new_bytes) = (old.as_bytes(), new.as_bytes());
        let blocks: HashMap<_, _> =
            old_bytes.chunks_exact(BLOCK).zip((0..).step_by(BLOCK)).collect();
        let (mut pieces, mut covered, mut at) = (Vec::new(), 0, 0);
        while let Some(block) = new_bytes.get(at..at + BLOCK) {
            let Some(&found) = blocks.get(block) else {
                at += 1;
                continue;
            };
            let before =
                shared(old_bytes[..found].iter().rev(), new_bytes[covered..at].iter().rev());
            let after = shared(old_bytes[found..].iter(), new_bytes[at..].iter());
            let start = new.ceil_char_boundary(at - before);
            let end = new.floor_char_boundary(at + after);
            if start > covered {
                pieces.push(Piece::Text(new[covered..start].into()));
            }
            pieces.push(Piece::Copy(found + start - at, end - start));
            (covered, at) = (end, end);
        }
        pieces.push(Piece::Text(new[covered..].into()));
        Self { base: checksum(old), steps, pieces }
    }

    /// The new text, or `None` if the delta was not made from `old`.
    pub fn apply(&self, old: &str) -> Option<String> {
        if self.base != checksum(old) {
            return None;
        }
        self.pieces.iter().try_fold(String::new(), |mut new, piece| {
            new += match piece {
                Piece::Copy(offset, length) => old.get(*offset..)?.get(..*length)?,
                Piece::Text(text) => text,
            };
            (new.len() as u64 <= SNAPSHOT_LIMIT).then_some(new)
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    /// A damaged delta counts as none. It is not synced, so a power cut can damage it, and the
    /// journal holds the same moves.
    pub fn read(files: &dyn Files, folder: &Folder) -> Result<Option<Self>, Error> {
        match FORMAT.read_body(files, &folder.delta(), SNAPSHOT_LIMIT) {
            Ok(body) => Ok(serde_json::from_str(&body).ok()),
            Err(Error::Damaged(..)) => Ok(None),
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// How many bytes the two have in common before they first differ.
fn shared<'a>(a: impl Iterator<Item = &'a u8>, b: impl Iterator<Item = &'a u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use eldritch_engine::base::Random;

    use super::Delta;

    #[test]
    fn any_edit_of_any_text_is_rebuilt_exactly_from_a_small_delta() {
        let dice = Random::new(1, 0);
        // Several of these share their first or last bytes, so a match can end inside a character.
        let letters = ['a', 'b', '"', 'é', 'è', 'ũ', '日', '旧', '😀', '😁'];
        let text = |length| Vec::from_iter((0..length).map(|_| *dice.pick(&letters).unwrap()));
        for _ in 0..200 {
            let old = text(dice.below(2000));
            let mut new = old.clone();
            for _ in 0..dice.below(4) {
                let start = dice.below(new.len() + 1);
                new.splice(start..new.len().min(start + dice.below(5)), text(dice.below(5)));
            }
            let (old, new) = (String::from_iter(old), String::from_iter(new));
            let delta = Delta::between(&old, &new, 0);
            assert_eq!(delta.apply(&old), Some(new));
            assert_eq!(delta.apply("another text"), None);
            assert!(delta.encode().len() < 500);
        }
    }
}
