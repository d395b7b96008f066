//! Styled lines: making and wrapping them.

use std::borrow::Cow;

use ratatui::style::Style;

use crate::palette::{FAINT, HEADING, KEY, QUIET};

pub type Line = ratatui::text::Line<'static>;
pub type Span = ratatui::text::Span<'static>;

/// Lines that begin with this are wrapped under their text.
pub const BULLET: &str = "* ";

pub fn span(text: impl Into<Cow<'static, str>>, style: Style) -> Span {
    Span::styled(text, style)
}

pub fn raw(text: impl Into<Cow<'static, str>>) -> Span {
    Span::raw(text)
}

pub fn line(text: impl Into<Cow<'static, str>>, style: Style) -> Line {
    span(text, style).into()
}

pub fn plain(text: impl Into<Cow<'static, str>>) -> Line {
    raw(text).into()
}

pub fn heading(text: impl Into<Cow<'static, str>>) -> Line {
    line(text, HEADING)
}

pub fn bullet(text: impl Into<Cow<'static, str>>) -> Line {
    vec![span(BULLET, QUIET), raw(text)].into()
}

pub fn blank() -> Line {
    Line::default()
}

/// A label, and its value after it.
pub fn labelled(label: &str, value: impl Into<Cow<'static, str>>) -> Line {
    vec![span(format!("{label} "), QUIET), raw(value)].into()
}

/// Keys with what they do, as many as fit.
pub fn key_line<K: AsRef<str>, W: AsRef<str>>(keys: &[(K, W)], width: u16) -> Line {
    let (mut line, mut room) = (Line::default(), usize::from(width));
    for (key, what) in keys {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let pair =
            [span([gap, key.as_ref()].concat(), KEY), span([" ", what.as_ref()].concat(), QUIET)];
        if let Some(left) = room.checked_sub(pair[0].width() + pair[1].width()) {
            room = left;
            line.spans.extend(pair);
        }
    }
    line
}

/// A bar of `width` marks. Any value above 0 shows at least one, and only `max` fills the bar.
pub fn bar(value: i32, max: i32, width: usize, style: Style) -> [Span; 4] {
    let share = i64::from(value.clamp(0, max.max(0))) * width as i64 / i64::from(max.max(1));
    let filled = (share as usize).max(usize::from(value > 0)).min(width);
    let (full, empty) = ("=".repeat(filled), "-".repeat(width - filled));
    [span("[", QUIET), span(full, style), span(empty, FAINT), span("]", QUIET)]
}

/// Breaks a line at spaces, or inside a very long word. The lines after the first are indented to
/// stand under the text of a bullet, which ratatui's own wrapping cannot do.
pub fn wrap(line: &Line, width: u16) -> Vec<Line> {
    let width = usize::from(width).max(8);
    if line.width() <= width {
        return vec![line.clone()];
    }
    let first = line.spans.first().map_or("", |span| &span.content);
    let margin = first.len() - first.trim_start_matches([' ', '-', '*', '>']).len();
    let indent = " ".repeat(margin.min(width / 2));
    let mut lines = vec![Line::default()];
    let mut used = 0;
    for piece in &line.spans {
        for word in piece.content.split_inclusive(' ').flat_map(|word| parts(word, width / 2)) {
            let needed = ratatui::text::Span::raw(word.trim_end()).width();
            if needed > 0 && used + needed > width {
                lines.push(plain(indent.clone()));
                used = indent.len();
            }
            let word = span(word.to_owned(), piece.style);
            used += word.width();
            lines.last_mut().expect("there is a first line").spans.push(word);
        }
    }
    lines
}

/// Cuts a word into pieces of at most `most` characters.
fn parts(mut word: &str, most: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = word.char_indices().nth(most).map_or(word.len(), |(at, _)| at);
        let (part, rest) = word.split_at(end);
        word = rest;
        (!part.is_empty()).then_some(part)
    })
}

pub fn wrap_all(lines: &[Line], width: u16) -> Vec<Line> {
    lines.iter().flat_map(|line| wrap(line, width)).collect()
}

/// The parts on one line, with `gap` between them.
pub fn joined(parts: impl IntoIterator<Item = Vec<Span>>, gap: &'static str) -> Line {
    let mut spans = Vec::new();
    for mut part in parts {
        spans.append(&mut part);
        spans.push(raw(gap));
    }
    spans.pop();
    spans.into()
}

/// Text that is too long ends in "..", so that it is seen to be cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    let start: String = text.chars().take(most.saturating_sub(2)).collect();
    format!("{}..", start.trim_end())
}
