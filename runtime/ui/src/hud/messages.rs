//! The latest messages. There is no "more" prompt: what does not fit is marked, and is in the history.

use std::borrow::Cow;

use eldritch_engine::content::Tone;
use eldritch_engine::game::Log;
use eldritch_engine::game::log::Entry;
use eldritch_store::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::palette::{self, FAINT, KEY, QUIET};
use crate::widgets::{Line, Span, draw_lines, joined, span, wrap};

const MOST_SENTENCES: usize = 24;

pub struct Messages<'a> {
    pub log: &'a Log,
    /// What `Log::written` was when the player last acted.
    pub read: u64,
    /// Words that are not part of the story, such as a refusal.
    pub notice: Option<&'a (String, Tone)>,
    /// A danger that the hero is in now. It comes last, so that it always shows.
    pub alarm: Option<String>,
    /// The key that opens the history.
    pub history_key: &'a str,
}

/// An entry in the colours of its sentences.
pub fn styled_entry(entry: &Entry) -> Vec<Span> {
    let sentences = entry
        .sentences
        .iter()
        .map(|sentence| vec![span(printable(&sentence.to_string()), palette::tone(sentence.tone))]);
    let repeats = (entry.times > 1).then(|| vec![span(format!("(x{})", entry.times), QUIET)]);
    joined(sentences.chain(repeats), " ").spans
}

/// The last sentences of an entry. The rows of the log could not show more than these.
fn abridged(entry: &Entry) -> Cow<'_, Entry> {
    match entry.sentences.len().checked_sub(MOST_SENTENCES) {
        Some(cut) => Cow::Owned(Entry { sentences: entry.sentences[cut..].to_vec(), ..*entry }),
        None => Cow::Borrowed(entry),
    }
}

impl Messages<'_> {
    /// The lines of what is new since the player last acted.
    pub fn fresh(&self, width: u16) -> Vec<Line> {
        let entries = self
            .log
            .entries()
            .skip(self.stale_entries())
            .map(|entry| styled_entry(&abridged(entry)));
        let notice = self.notice.map(|(text, tone)| vec![span(text.clone(), palette::tone(*tone))]);
        let alarm = self.alarm.clone().map(|text| vec![span(text, super::MARKED)]);
        let marked = |spans: Vec<Span>| [vec![span("> ", KEY)], spans].concat().into();
        entries.chain(notice).chain(alarm).flat_map(|spans| wrap(&marked(spans), width)).collect()
    }

    fn stale_entries(&self) -> usize {
        self.log.entries().rposition(|entry| entry.serial <= self.read).map_or(0, |last| last + 1)
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect) {
        let height = usize::from(area.height);
        let mut lines = self.fresh(area.width);
        if lines.len() > height {
            let mark = format!(" [more: {}]", self.history_key);
            let width = area.width.saturating_sub(mark.len() as u16);
            lines = self.fresh(width);
            lines.drain(..lines.len() - height);
            buffer.set_string(area.x + width, area.y, mark, KEY);
        }
        for entry in self.log.entries().take(self.stale_entries()).rev() {
            if lines.len() >= height {
                break;
            }
            let text = span(printable(&abridged(entry).to_string()), QUIET);
            lines.splice(..0, wrap(&vec![span("- ", FAINT), text].into(), area.width));
        }
        draw_lines(buffer, area, &lines[lines.len().saturating_sub(height)..]);
    }
}
