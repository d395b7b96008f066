//! A page of text that scrolls, and can be searched.

use eldritch_store::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Line, draw_lines, draw_window, key_line, line, mark_more, raw, span, wrap};
use crate::Controls;
use crate::input::{Button, Input, Key, KeyCode};
use crate::palette::{KEY, QUIET};

const MAX_SEARCH: usize = 40;
const TYPING_KEYS: [(&str, &str); 2] = [("Enter", "keep"), ("Esc", "show all")];

#[derive(Default)]
pub struct Page {
    title: String,
    lines: Vec<Line>,
    top: usize,
    height: usize,
    /// Whether it was too long to show at once, when it was last drawn.
    scrolls: bool,
    searchable: bool,
    search: String,
    typing: bool,
}

impl Page {
    pub fn new(title: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    /// A page that opens at its end, and that `/` filters.
    pub fn history(title: &str, lines: Vec<Line>) -> Self {
        Self { searchable: true, top: usize::MAX, ..Self::new(title, lines) }
    }

    /// Changes the text, and keeps the place in it.
    pub fn set_lines(&mut self, lines: Vec<Line>) {
        self.lines = lines;
    }

    /// Returns whether it stays open.
    pub fn respond(&mut self, input: &Input) -> bool {
        let page = self.height.saturating_sub(1).max(1) as isize;
        let by = match input {
            Input::Paste(text) if self.typing => return self.type_in(text),
            Input::Key(key) if self.typing => return self.edit(*key),
            Input::Key(key) => match key.code {
                KeyCode::Up | KeyCode::Char('k' | '8') => -1,
                KeyCode::Down | KeyCode::Char('j' | '2') => 1,
                KeyCode::PageUp | KeyCode::Char('9' | '-') => -page,
                KeyCode::PageDown | KeyCode::Char('3' | ' ') => page,
                KeyCode::Home => isize::MIN,
                KeyCode::End => isize::MAX,
                KeyCode::Char('/') if self.searchable => {
                    (self.typing, self.search) = (true, String::new());
                    isize::MAX
                }
                KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q' | '?') => return false,
                _ => 0,
            },
            Input::Mouse(mouse) => match mouse.button {
                Button::WheelUp => -3,
                Button::WheelDown => 3,
                Button::Left | Button::Right => return false,
            },
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(by);
        true
    }

    pub fn controls(&self) -> Controls {
        if self.typing {
            return Controls::of_keys(&TYPING_KEYS).typing(&self.search);
        }
        let mut keys = vec![("Esc", "close")];
        keys.extend(self.scrolls.then_some(("PgUp/PgDn", "read back, read on")));
        keys.extend(self.searchable.then_some(("/", "search")));
        Controls::of_keys(&keys)
    }

    fn edit(&mut self, key: Key) -> bool {
        match key.code {
            KeyCode::Esc => (self.typing, self.search) = (false, String::new()),
            KeyCode::Enter => self.typing = false,
            KeyCode::Backspace => _ = self.search.pop(),
            _ => {}
        }
        self.type_in(&key.character().map(String::from).unwrap_or_default())
    }

    fn type_in(&mut self, text: &str) -> bool {
        let room = MAX_SEARCH - self.search.chars().count();
        self.search += &printable(&text.chars().take(room).collect::<String>());
        self.top = usize::MAX;
        true
    }

    fn draw_in(&mut self, area: Rect, buffer: &mut Buffer) {
        let wanted = self.search.to_lowercase();
        let matches = |line: &&Line| line.to_string().to_lowercase().contains(&wanted);
        let mut lines: Vec<_> =
            self.lines.iter().filter(matches).flat_map(|line| wrap(line, area.width - 2)).collect();
        if lines.is_empty() && !wanted.is_empty() {
            lines.push(line("Nothing matches.", QUIET));
        }
        self.scrolls = lines.len() + 2 > area.height.into();
        let body = draw_window(buffer, area, &self.title, &self.keys(area.width - 2));
        self.height = body.height.into();
        self.top = self.top.min(lines.len().saturating_sub(self.height));
        draw_lines(buffer, body, &lines[self.top..]);
        mark_more(buffer, body, self.top > 0, self.top + self.height < lines.len());
    }

    fn keys(&self, width: u16) -> Line {
        if self.typing {
            let mut keys = key_line(&TYPING_KEYS, width);
            keys.spans.splice(..0, [span("Search: ", KEY), raw(format!("{}_  ", self.search))]);
            return keys;
        }
        let search = match self.search.as_str() {
            "" => "search".into(),
            wanted => format!("search (showing \"{wanted}\")"),
        };
        let mut keys = vec![("Esc", "close")];
        keys.extend(self.scrolls.then_some(("Up/Down/PgUp/PgDn", "scroll")));
        keys.extend(self.searchable.then_some(("/", search.as_str())));
        key_line(&keys, width)
    }
}

impl Widget for &mut Page {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.draw_in(area, buffer);
    }
}
