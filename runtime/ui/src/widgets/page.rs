//! A page of text that scrolls, and can be searched.

use crate::input::KeyCode;

use super::Canvas;
use super::text::*;
use crate::input::{Button, Input, Key};
use crate::palette::{KEY, QUIET};
use eldritch_store::printable;

const MAX_SEARCH: usize = 40;

#[derive(Default)]
pub struct Page {
    title: String,
    lines: Vec<Line>,
    top: usize,
    height: usize,
    /// Whether `/` filters it, which also opens it at its end.
    searchable: bool,
    search: String,
    typing: bool,
}

impl Page {
    pub fn new(title: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    pub fn history(title: &str, lines: Vec<Line>) -> Self {
        Self { searchable: true, top: usize::MAX, ..Self::new(title, lines) }
    }

    /// Returns whether it stays open.
    pub fn handle(&mut self, input: &Input) -> bool {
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

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let area = canvas.area;
        let wanted = self.search.to_lowercase();
        let matches = |line: &&Line| line.to_string().to_lowercase().contains(&wanted);
        let mut lines: Vec<_> =
            self.lines.iter().filter(matches).flat_map(|line| wrap(line, area.width - 2)).collect();
        if lines.is_empty() && !wanted.is_empty() {
            lines.push(line("Nothing matches.", QUIET));
        }
        let scrolls = lines.len() + 2 > area.height.into();
        let body = frame(canvas, area, &self.title, &self.keys(scrolls, area.width - 2));
        self.height = body.height.into();
        self.top = self.top.min(lines.len().saturating_sub(self.height));
        put(canvas, body, &lines[self.top..]);
        mark_more(canvas, body, self.top > 0, self.top + self.height < lines.len());
    }

    fn keys(&self, scrolls: bool, width: u16) -> Line {
        if self.typing {
            let mut keys = key_line(&[("Enter", "keep"), ("Esc", "show all")], width);
            keys.spans.splice(..0, [span("Search: ", KEY), raw(format!("{}_  ", self.search))]);
            return keys;
        }
        let search = match self.search.as_str() {
            "" => "search".into(),
            wanted => format!("search (showing \"{wanted}\")"),
        };
        let mut keys = vec![("Esc", "close")];
        keys.extend(scrolls.then_some(("Up/Down/PgUp/PgDn", "scroll")));
        keys.extend(self.searchable.then_some(("/", search.as_str())));
        key_line(&keys, width)
    }
}
