//! A frame that is being drawn. It takes ratatui's text and styles, in a third of the memory of its buffer.

use ratatui::buffer::CellWidth;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Line;
use eldritch_store::{Frame, Pen};

#[derive(Clone)]
pub struct Canvas {
    pub area: Rect,
    pub frame: Frame,
}

impl Canvas {
    pub fn empty(area: Rect) -> Self {
        Self { area, frame: Frame::blank(area.width, area.height) }
    }

    pub fn plot(&mut self, at: Position, glyph: char, style: Style) {
        self.frame.draw(at.x, at.y, glyph.encode_utf8(&mut [0; 4]), Pen::PLAIN.patched(style));
    }

    /// Adds to the style of a cell.
    pub fn restyle(&mut self, at: Position, style: Style) {
        self.frame.repaint(at.x, at.y, |pen| pen.patched(style));
    }

    /// Writes as much of a line as fits in a width.
    pub fn write(&mut self, mut x: u16, y: u16, line: &Line, width: u16) {
        let end = x.saturating_add(width);
        for span in &line.spans {
            let pen = Pen::PLAIN.patched(line.style.patch(span.style));
            let mut draw = |symbol: &str, columns: u16| {
                if columns > 0 && x.saturating_add(columns) <= end {
                    self.frame.draw(x, y, symbol, pen);
                }
                x = x.saturating_add(columns);
            };
            // Plain text needs no splitting into graphemes, which is slow.
            if span.content.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                (0..span.content.len()).for_each(|at| draw(&span.content[at..=at], 1));
            } else {
                let graphemes = span.styled_graphemes(Style::new());
                graphemes.for_each(|grapheme| draw(grapheme.symbol, grapheme.symbol.cell_width()));
            }
        }
    }
}
