//! Putting text and single characters on a buffer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Borders, Clear, Padding, Widget};

use super::{Line, raw, span};
use crate::palette::{FAINT, HEADING, KEY};

/// Borders are plain ASCII, which every terminal and font has.
pub(super) const ASCII_BORDER: border::Set =
    border::Set { horizontal_top: "-", vertical_left: "|", ..border::EMPTY };

/// Writes lines down the area, and leaves out what does not fit.
pub fn draw_lines<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = &'a Line>) {
    for (row, line) in area.rows().zip(lines) {
        line.render(row, buffer);
    }
}

/// Replaces a cell, with all of its style.
pub fn plot(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

/// Clears the area and draws a title over it and keys under it. Returns the room between them.
pub fn draw_window(buffer: &mut Buffer, area: Rect, title: &str, keys: &Line) -> Rect {
    let mut keys = keys.clone();
    keys.spans.insert(0, raw(" "));
    let window = Block::new()
        .borders(Borders::TOP)
        .border_set(ASCII_BORDER)
        .border_style(FAINT)
        .title(vec![span("-- ", FAINT), span(format!("{title} "), HEADING)])
        .title_bottom(keys)
        .padding(Padding::horizontal(1));
    let inside = window.inner(area);
    Clear.render(area, buffer);
    window.render(area, buffer);
    inside
}

/// Marks, in the column to the right of the area, that there is more above or below what it shows.
pub fn mark_more(buffer: &mut Buffer, area: Rect, above: bool, below: bool) {
    for (shown, y, mark) in [(above, area.top(), '^'), (below, area.bottom() - 1, 'v')] {
        if shown {
            plot(buffer, Position::new(area.right(), y), mark, KEY);
        }
    }
}
