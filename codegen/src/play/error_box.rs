//! The content's errors, shown over a game that goes on under the last good rules.

use eldritch_compiler::diagnostic::{Diagnostics, Level, SourceMap, printable};
use eldritch_engine::content::Tone;
use eldritch_store::Settings;
use eldritch_ui::palette;
use eldritch_ui::widgets::{
    Line, Page, blank, draw_lines, draw_window, key_line, line, plain, wrap_all,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

/// One mistake can cause thousands, and nobody reads that far.
const MOST_KEPT: usize = 100;
/// The rows that stay free for the meters and the log.
const ROWS_LEFT: u16 = 7;

/// Each error as `check` prints it.
#[derive(Clone)]
pub struct Errors {
    texts: Vec<String>,
    count: usize,
}

impl Errors {
    pub fn new(diagnostics: &Diagnostics, map: &SourceMap) -> Self {
        let errors = diagnostics.iter().filter(|found| found.code.level() == Level::Error);
        let texts = errors.take(MOST_KEPT).map(|found| found.human(map, false)).collect();
        Self { texts, count: diagnostics.count(Level::Error) }
    }

    pub fn page(&self) -> Page {
        let lines = self.texts.iter().flat_map(|text| lines(text).chain([blank()]));
        Page::new(self.title(), lines.collect())
    }

    fn title(&self) -> String {
        let errors = if self.count == 1 { "error" } else { "errors" };
        format!("{} {errors}: the last good rules stay", self.count)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line> {
    let mut rows = text.lines().map(|row| printable(row.into()));
    let message = rows.next().map(|first| line(first, palette::tone(Tone::Danger)));
    message.into_iter().chain(rows.map(plain))
}

/// The first error in full or, once it is folded, only how many there are.
pub struct ErrorBox {
    errors: Errors,
    is_folded: bool,
}

impl ErrorBox {
    pub fn new(errors: Errors) -> Self {
        Self { errors, is_folded: false }
    }

    pub fn errors(&self) -> &Errors {
        &self.errors
    }

    /// Returns whether it was open.
    pub fn fold(&mut self) -> bool {
        !std::mem::replace(&mut self.is_folded, true)
    }

    pub fn draw(&self, screen: &mut Buffer, settings: &Settings) {
        let mut drawn =
            if self.is_folded { self.tab(screen.area) } else { self.window(screen.area) };
        // The frame below is in real colours already, so the box is coloured apart from it.
        palette::apply(&mut drawn, settings);
        for at in drawn.area.intersection(screen.area).positions() {
            screen[at] = drawn[at].clone();
        }
    }

    fn tab(&self, screen: Rect) -> Buffer {
        let alarm = palette::tone(Tone::Danger).add_modifier(Modifier::REVERSED);
        let text = line(format!(" {} ", self.errors.title()), alarm);
        let width = screen.width.min(text.width() as u16);
        let area = Rect::new(screen.right() - width, 1, width, 1);
        let mut buffer = Buffer::empty(area);
        draw_lines(&mut buffer, area, [&text]);
        buffer
    }

    fn window(&self, screen: Rect) -> Buffer {
        let first: Vec<_> = self.errors.texts.iter().take(1).flat_map(|text| lines(text)).collect();
        let rows = wrap_all(&first, screen.width.saturating_sub(2));
        let room = usize::from(screen.height.saturating_sub(ROWS_LEFT));
        let area = Rect { height: room.min(rows.len() + 2) as u16, ..screen };
        let keys = key_line(&[("Esc", "hide"), ("Ctrl-W e", "all errors")], area.width);
        let mut buffer = Buffer::empty(area);
        let body = draw_window(&mut buffer, area, &self.errors.title(), &keys);
        draw_lines(&mut buffer, body, &rows);
        buffer
    }
}
