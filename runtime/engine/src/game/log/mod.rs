//! The message log: the events of each step as one entry of sentences.

mod editing;
mod machines;
mod names;
mod narrate;
mod regard;
mod story;

use std::collections::VecDeque;
use std::fmt;

pub use machines::notes_on_tile;
pub use names::{
    affliction, bearing, capitalized, distance_and_bearing, floor_name, indefinite, on_floor,
};
pub(crate) use narrate::format_message;
use serde::{Deserialize, Serialize};
use story::Story;

use crate::content::Tone;
use crate::world::{Event, Rolls};

/// An entry counts as a repeat of the last one only within this many turns, or the two would seem to be one moment.
const REPEAT_TURNS: u32 = 3;
/// How many entries are kept. Older ones are forgotten.
const HISTORY: usize = 500;
/// How many attacks' dice are kept.
const ROLLS: usize = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    entries: VecDeque<Entry>,
    /// How many entries have ever been written, counting each repeat.
    written: u64,
    story: Story,
    /// The dice of the latest attacks, each with its turn. They are not saved.
    #[serde(skip)]
    rolls: VecDeque<(u32, Rolls)>,
}

/// The sentences of one step.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// The turn of its last repeat.
    pub turn: u32,
    /// What `Log::written` was after its last repeat.
    pub serial: u64,
    pub sentences: Vec<Sentence>,
    /// How many steps in a row said just this.
    pub times: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub text: String,

    pub tone: Tone,
    /// How many times in a row it was said within its step.
    pub times: u32,
}

impl Log {
    /// Narrates the events of one step.
    pub fn record(&mut self, turn: u32, events: &[Event]) {
        self.story.note(turn, events);
        self.rolls.extend(events.iter().filter_map(|event| {
            if let Event::Rolled(rolls) = event { Some((turn, *rolls)) } else { None }
        }));
        self.rolls.drain(..self.rolls.len().saturating_sub(ROLLS));
        // Each line of a report is an entry of its own.
        let is_listed =
            |event: &Event| matches!(event, Event::Sensed { .. } | Event::SensedItem { .. });
        for paragraph in events.chunk_by(|a, b| !is_listed(a) && !is_listed(b)) {
            self.narrate(turn, paragraph);
        }
    }

    fn narrate(&mut self, turn: u32, events: &[Event]) {
        let mut sentences: Vec<Sentence> = Vec::new();
        for (text, tone) in narrate::step(events) {
            match sentences.last_mut() {
                Some(last) if last.text == text => last.times += 1,
                _ => sentences.push(Sentence { text, tone, times: 1 }),
            }
        }
        self.push(turn, sentences);
    }

    /// Adds words that come from no event, such as the campaign's opening.
    pub fn say(&mut self, turn: u32, text: impl Into<String>, tone: Tone) {
        self.push(turn, vec![Sentence { text: text.into(), tone, times: 1 }]);
    }

    /// Oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.entries.iter()
    }

    /// Oldest first.
    pub fn rolls(&self) -> impl Iterator<Item = &(u32, Rolls)> {
        self.rolls.iter()
    }

    /// Grows with every step that says something, so that a client can tell what is new.
    pub fn written(&self) -> u64 {
        self.written
    }

    /// The turning points of the whole run, each with its turn.
    pub fn milestones(&self) -> &[(u32, String)] {
        &self.story.milestones
    }

    fn push(&mut self, turn: u32, sentences: Vec<Sentence>) {
        if sentences.is_empty() {
            return;
        }
        self.written = self.written.saturating_add(1);
        let serial = self.written;
        // An entry that ends in a repeated sentence is not merged with the one before, because
        // "(x2) (x3)" is hard to read.
        let folds = sentences.last().is_some_and(|last| last.times == 1);
        match self.entries.back_mut() {
            Some(last)
                if folds
                    && last.sentences == sentences
                    && turn <= last.turn.saturating_add(REPEAT_TURNS) =>
            {
                (last.turn, last.serial) = (turn, serial);
                last.times = last.times.saturating_add(1);
            }
            _ => self.entries.push_back(Entry { turn, serial, sentences, times: 1 }),
        }
        self.entries.drain(..self.entries.len().saturating_sub(HISTORY));
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        if self.times > 1 { write!(f, " (x{})", self.times) } else { Ok(()) }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, sentence) in self.sentences.iter().enumerate() {
            write!(f, "{}{sentence}", if index == 0 { "" } else { " " })?;
        }
        if self.times > 1 { write!(f, " (x{})", self.times) } else { Ok(()) }
    }
}

/// An entry a line.
impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.entries.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}
