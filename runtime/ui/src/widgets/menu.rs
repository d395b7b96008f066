//! A list to choose from, with the details of the row under the cursor beside it.

use eldritch_engine::game::LETTERS;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, Borders, Widget};

use super::draw::ASCII_BORDER;
use super::{Line, blank, draw_lines, draw_window, key_line, mark_more, span, wrap_all};
use crate::input::{Button, Input, Key, KeyCode, Mouse};
use crate::palette::{FAINT, KEY};
use crate::{Control, Controls};

pub struct MenuRow<T> {
    key: Option<char>,
    label: Line,
    detail: Vec<Line>,
    /// Without one the cursor passes over the row, unless it has details.
    value: Option<T>,
    /// What tells it from the others when the menu is made again.
    identity: Option<String>,
}

impl<T> MenuRow<T> {
    pub fn new(label: impl Into<Line>, value: T) -> Self {
        Self { value: Some(value), ..Self::note(label) }
    }

    /// A row that cannot be chosen.
    pub fn note(label: impl Into<Line>) -> Self {
        Self { key: None, label: label.into(), detail: Vec::new(), value: None, identity: None }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn detail(self, detail: Vec<Line>) -> Self {
        Self { detail, ..self }
    }

    /// It then keeps its key for as long as the menu is open, and no other row takes that key.
    pub fn identity(self, identity: String) -> Self {
        Self { identity: Some(identity), ..self }
    }

    fn takes_cursor(&self) -> bool {
        self.value.is_some() || !self.detail.is_empty()
    }
}

pub enum Reply<T> {
    Stay,
    Closed,
    Chosen(T),
}

pub struct Menu<T> {
    title: String,
    rows: Vec<MenuRow<T>>,
    /// Text across the top.
    intro: Vec<Line>,
    /// What Enter does, what Esc does, and any more keys that the owner handles.
    keys: Vec<(String, String)>,
    cursor: usize,
    top: usize,
    detail_top: usize,
    /// Whether the details were too long to show at once, when they were last drawn.
    details_scroll: bool,
    /// Where the list and the details were last drawn.
    list: Rect,
    details: Rect,
}

impl<T: Clone> Menu<T> {
    /// `verb` is what choosing a row does.
    pub fn new(title: impl Into<String>, verb: &str, rows: Vec<MenuRow<T>>) -> Self {
        let chooses = rows.iter().any(|row| row.value.is_some());
        let mut keys = vec![("Esc".to_owned(), "back".to_owned())];
        keys.extend(chooses.then(|| ("Enter".into(), verb.into())));
        Self {
            title: title.into(),
            cursor: rows.iter().position(MenuRow::takes_cursor).unwrap_or(0),
            rows,
            intro: Vec::new(),
            keys,
            top: 0,
            detail_top: 0,
            details_scroll: false,
            list: Rect::ZERO,
            details: Rect::ZERO,
        }
    }

    /// Gives a free letter to each choice that has no key.
    pub fn lettered(mut self) -> Self {
        let taken: Vec<_> = self.rows.iter().filter_map(|row| row.key).collect();
        // `j` and `k` are kept for moving.
        let free = LETTERS.chars().filter(|key| !taken.contains(key) && !"jk".contains(*key));
        let keyless = self.rows.iter_mut().filter(|row| row.value.is_some() && row.key.is_none());
        keyless.zip(free).for_each(|(row, key)| row.key = Some(key));
        self
    }

    pub fn intro(self, intro: Vec<Line>) -> Self {
        Self { intro, ..self }
    }

    /// Puts a line in place of the blank that ends the intro.
    pub fn with_note(mut self, note: Line) -> Self {
        self.intro.pop();
        self.intro.push(note);
        self
    }

    /// Leaves a key out of the row of keys.
    pub fn without(mut self, key: &str) -> Self {
        self.keys.retain(|(listed, _)| listed != key);
        self
    }

    /// Lists one more key, which the menu's owner handles.
    pub fn also(mut self, key: &str, what: &str) -> Self {
        self.keys.push((key.into(), what.into()));
        self
    }

    pub fn starting_at(mut self, is_wanted: impl Fn(&T) -> bool) -> Self {
        let wanted = self.rows.iter().position(|row| row.value.as_ref().is_some_and(&is_wanted));
        self.cursor = wanted.unwrap_or(self.cursor);
        self
    }

    /// Puts the cursor where it is in an older copy of this menu.
    pub fn continuing(mut self, old: &Self) -> Self {
        let near = self.stops().min_by_key(|place| place.abs_diff(old.cursor));
        (self.cursor, self.top) = (near.unwrap_or(0), old.top);
        if old.rows.iter().any(|row| row.identity.is_some()) {
            let mut unclaimed = Vec::from_iter(old.rows.iter().enumerate());
            // Of two that are alike, the one under the cursor is the one that has gone.
            unclaimed.sort_by_key(|&(place, _)| place == old.cursor);
            self.cursor = 0;
            for (place, row) in
                self.rows.iter_mut().enumerate().filter(|(_, row)| row.identity.is_some())
            {
                let same = unclaimed.iter().position(|(_, before)| before.identity == row.identity);
                let before = same.map(|at| unclaimed.remove(at));
                row.key = before.and_then(|(_, before)| before.key);
                if before.is_some_and(|(was_at, _)| was_at == old.cursor) {
                    self.cursor = place;
                }
            }
        }
        self
    }

    pub fn respond(&mut self, input: &Input) -> Reply<T> {
        match *input {
            Input::Key(key) => self.press(key),
            Input::Mouse(mouse) => self.click(mouse),
            _ => Reply::Stay,
        }
    }

    fn press(&mut self, key: Key) -> Reply<T> {
        let typed = key.character();
        if let Some(place) = self.rows.iter().position(|row| typed.is_some() && row.key == typed) {
            self.point_at(place);
            return self.choice();
        }
        let page = self.list.height.max(1) as isize;
        match key.code {
            KeyCode::Esc => return Reply::Closed,
            KeyCode::Enter => return self.choice(),
            KeyCode::Up | KeyCode::Char('k' | '8') => self.shift(-1),
            KeyCode::Down | KeyCode::Char('j' | '2') => self.shift(1),
            KeyCode::PageUp => self.shift(-page),
            KeyCode::PageDown => self.shift(page),
            KeyCode::Home => self.shift(isize::MIN),
            KeyCode::End => self.shift(isize::MAX),
            KeyCode::Right | KeyCode::Char('6' | ' ') => self.scroll_details(page / 2),
            KeyCode::Left | KeyCode::Char('4') => self.scroll_details(-page / 2),
            _ => {}
        }
        Reply::Stay
    }

    fn click(&mut self, mouse: Mouse) -> Reply<T> {
        let at = Position::new(mouse.x, mouse.y);
        let place = self.top + usize::from(mouse.y.saturating_sub(self.list.y));
        let on_row =
            self.list.contains(at) && self.rows.get(place).is_some_and(MenuRow::takes_cursor);
        match mouse.button {
            Button::WheelUp if self.details.contains(at) => self.scroll_details(-3),
            Button::WheelDown if self.details.contains(at) => self.scroll_details(3),
            Button::WheelUp => self.shift(-1),
            Button::WheelDown => self.shift(1),
            // A row with details takes one click to read, and another to choose.
            Button::Left if on_row => {
                let read = self.cursor == place || self.rows[place].detail.is_empty();
                self.point_at(place);
                return if read { self.choice() } else { Reply::Stay };
            }
            Button::Left => {}
            Button::Right => return Reply::Closed,
        }
        Reply::Stay
    }

    /// What choosing the row under the cursor would give.
    pub fn choice(&self) -> Reply<T> {
        let value = self.rows.get(self.cursor).and_then(|row| row.value.clone());
        value.map_or(Reply::Stay, Reply::Chosen)
    }

    /// Its keys, and a click for each row that was last drawn.
    pub fn controls(&self) -> Controls {
        let mut keys = Vec::from_iter(self.keys.iter().map(|(key, what)| (&**key, &**what)));
        // Clicks do the moving, and `*` explains a mark.
        keys.retain(|&(key, _)| !matches!(key, "Up/Down" | "*"));
        let overflows = self.rows.len() > self.list.height.into();
        keys.extend(overflows.then_some(("PgUp/PgDn", "rows above, rows below")));
        keys.extend(self.details_scroll.then_some(("Left/Right", "read back, read on")));
        let shown = self.list.rows().zip(self.rows.iter().enumerate().skip(self.top));
        let choices =
            shown.filter(|(_, (_, row))| row.takes_cursor()).map(|(at, (place, row))| Control {
                label: row.label.to_string(),
                input: Input::Mouse(Mouse { button: Button::Left, x: at.x, y: at.y }),
                is_current: place == self.cursor,
            });
        Controls { choices: choices.collect(), ..Controls::of_keys(&keys) }
    }

    /// The places of the rows that the cursor can be on.
    fn stops(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&place| self.rows[place].takes_cursor())
    }

    fn shift(&mut self, by: isize) {
        let stops: Vec<_> = self.stops().collect();
        let now = stops.iter().position(|&place| place == self.cursor).unwrap_or(0);
        if let Some(&place) = stops.get(now.saturating_add_signed(by)).or(stops.last()) {
            self.point_at(place);
        }
    }

    fn point_at(&mut self, place: usize) {
        (self.cursor, self.detail_top) = (place, 0);
    }

    fn scroll_details(&mut self, by: isize) {
        self.detail_top = self.detail_top.saturating_add_signed(by);
    }

    /// The rows that it needs, title and keys included, if it has no details.
    fn height(&self, width: u16) -> u16 {
        (wrap_all(&self.intro, width - 2).len() + self.rows.len() + 2).min(u16::MAX.into()) as u16
    }

    fn has_details(&self) -> bool {
        self.rows.iter().any(|row| !row.detail.is_empty())
    }

    /// A menu without details takes only the rows that it needs.
    fn draw_in(&mut self, mut area: Rect, buffer: &mut Buffer) {
        if !self.has_details() {
            area.height = self.height(area.width).min(area.height);
        }
        let body = draw_window(buffer, area, &self.title, &blank());
        let mut intro = wrap_all(&self.intro, body.width);
        intro.truncate(usize::from(body.height).saturating_sub(self.rows.len().min(5)));
        draw_lines(buffer, body, &intro);
        let used = intro.len() as u16;
        self.list = Rect { y: body.y + used, height: body.height - used, ..body };
        let mut keys = self.keys.clone();
        if self.has_details() {
            keys.extend((self.stops().count() > 1).then(|| ("Up/Down".into(), "browse".into())));
            let widest = self.rows.iter().map(|row| row.label.width()).max().unwrap_or(0) + 5;
            self.list.width = (widest as u16).clamp(18, body.width / 2);
            let x = self.list.right() + 3;
            self.details = Rect { x, width: (body.right() - x).min(80), ..self.list };
            self.details_scroll = self.draw_details(buffer);
            keys.extend(self.details_scroll.then(|| ("Left/Right".into(), "scroll".into())));
        }
        self.draw_list(buffer);
        key_line(&keys, body.width).render(Rect { y: body.bottom(), height: 1, ..body }, buffer);
    }

    fn draw_list(&mut self, buffer: &mut Buffer) {
        let height = usize::from(self.list.height).max(1);
        // A row above the cursor stays in sight, since it may be a heading.
        let (least, most) =
            ((self.cursor + 1).saturating_sub(height), self.cursor.saturating_sub(1));
        self.top = self.top.min(most).min(self.rows.len().saturating_sub(height)).max(least);
        let shown = self.rows.iter().enumerate().skip(self.top);
        let lines: Vec<Line> =
            shown.take(height).map(|(place, row)| self.line(place, row)).collect();
        draw_lines(buffer, self.list, &lines);
        for (row, _) in
            self.list.rows().zip(&lines).filter(|(row, line)| line.width() > row.width.into())
        {
            buffer.set_string(row.right().saturating_sub(2), row.y, "..", Style::new());
        }
        mark_more(buffer, self.list, self.top > 0, self.top + height < self.rows.len());
    }

    fn line(&self, place: usize, row: &MenuRow<T>) -> Line {
        if !row.takes_cursor() {
            return row.label.clone();
        }
        let current = place == self.cursor;
        let key = row.key.map_or(String::new(), |key| format!("{key} "));
        let mut spans = vec![span(if current { "> " } else { "  " }, KEY), span(key, KEY)];
        let emphasis =
            if current { Style::new().add_modifier(Modifier::BOLD) } else { Style::new() };
        spans.extend(row.label.spans.iter().map(|span| span.clone().patch_style(emphasis)));
        spans.into()
    }

    /// Returns whether they are too long to show at once.
    fn draw_details(&mut self, buffer: &mut Buffer) -> bool {
        let area = self.details;
        let divider = Block::new().borders(Borders::LEFT).border_set(ASCII_BORDER);
        divider.border_style(FAINT).render(Rect { x: area.x - 2, width: 1, ..area }, buffer);
        let lines = wrap_all(&self.rows[self.cursor].detail, area.width);
        let hidden = lines.len().saturating_sub(area.height.into());
        self.detail_top = self.detail_top.min(hidden);
        draw_lines(buffer, area, &lines[self.detail_top..]);
        mark_more(buffer, area, self.detail_top > 0, self.detail_top < hidden);
        hidden > 0
    }
}

impl<T: Clone> Widget for &mut Menu<T> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.draw_in(area, buffer);
    }
}
