//! A file as indented lines, for when it cannot be parsed.

use super::Key;
use crate::diagnostic::{FileId, Span};

/// A line that is neither blank, a comment nor a document marker.
pub(super) struct Line<'s> {
    pub(super) start: usize,
    /// Where the next such line starts. What lies between may be the rows of a drawing.
    pub(super) next: usize,
    pub(super) indent: &'s str,
    pub(super) rest: &'s str,
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let mut next = 0;
    let all = text.split('\n').map(|line| {
        let rest = line.trim_start_matches([' ', '\t', '\u{a0}']);
        let start = next;
        next += line.len() + 1;
        Line { start, next: text.len(), indent: &line[..line.len() - rest.len()], rest }
    });
    let is_marker = |line: &Line| {
        line.indent.is_empty() && ["---", "..."].iter().any(|mark| line.rest.starts_with(mark))
    };
    let mut lines: Vec<Line> = all
        .filter(|line| !line.rest.is_empty() && !line.rest.starts_with('#') && !is_marker(line))
        .collect();
    (1..lines.len()).for_each(|at| lines[at - 1].next = lines[at].start);
    lines
}

/// Cuts at each kind. A key at the margin with more than the usual indentation under it is a misplaced id.
pub(super) fn sections<'l, 's>(lines: &'l [Line<'s>]) -> impl Iterator<Item = &'l [Line<'s>]> {
    let mut rest = lines;
    std::iter::from_fn(move || {
        let usual = rest.get(1).map_or(0, |first| first.indent.len());
        let is_kind = |at: usize| {
            let deeper =
                usual > 0 && rest.get(at + 1).is_some_and(|next| next.indent.len() > usual);
            let shallower_later = || {
                rest[at + 1..].iter().map(|line| line.indent.len()).find(|&indent| indent <= usual)
                    == Some(usual)
            };
            rest[at].indent.is_empty() && rest[at].opens_map() && !(deeper && shallower_later())
        };
        let end = (1..rest.len()).find(|&at| is_kind(at)).unwrap_or(rest.len());
        rest.split_off(..end).filter(|section| !section.is_empty())
    })
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The first word of each line, and every word before a colon.
pub(super) fn keys<'s>(lines: &[Line<'s>]) -> impl Iterator<Item = &'s str> {
    lines.iter().flat_map(|line| {
        let before_colons = line.rest.split(':').rev().skip(1);
        let words = before_colons.filter_map(|part| {
            part.rsplit(|c| !is_word_character(c)).find(|word| !word.is_empty())
        });
        words.chain(line.rest.split(|c| !is_word_character(c)).next())
    })
}

impl<'s> Line<'s> {
    pub(super) fn content_start(&self) -> usize {
        self.start + self.indent.len()
    }

    pub(super) fn end(&self) -> usize {
        self.content_start() + self.rest.len()
    }

    pub(super) fn key_and_value(&self) -> Option<(&'s str, &'s str)> {
        let (key, value) = self.rest.split_once(':')?;
        key.starts_with(is_word_character).then(|| (key.trim_end(), value.trim()))
    }

    pub(super) fn has_plain_indent(&self) -> bool {
        self.indent.bytes().all(|byte| byte == b' ')
    }

    /// The column of its key, after the `-` of a list item.
    pub(super) fn key_column(&self) -> usize {
        let key = self.rest.strip_prefix("- ").map_or(self.rest, str::trim_start);
        self.indent.len() + self.rest.len() - key.len()
    }

    pub(super) fn is_key_or_item(&self) -> bool {
        self.rest.starts_with("- ") || self.rest.contains(": ") || self.opens_block()
    }

    /// Whether its value stands on the lines below.
    pub(super) fn opens_block(&self) -> bool {
        self.rest.split(" #").next().is_some_and(|line| line.trim_end().ends_with(':'))
    }

    pub(super) fn opens_map(&self) -> bool {
        self.key_and_value()
            .is_some_and(|(_, value)| value.is_empty() || value.starts_with(['#', '{', '&', '*']))
    }

    pub(super) fn key(&self, file: FileId) -> Option<Key<'s>> {
        let (text, _) = self.key_and_value()?;
        Some(Key {
            span: Span::new(file, self.content_start(), self.content_start() + text.len()),
            text: text.into(),
        })
    }
}
