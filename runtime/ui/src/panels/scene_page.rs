//! The page of a scene: its text, and then its answers.
//!
//! A letter selects an answer and Enter gives it, so no one key, however often it is pressed, can make a choice.

use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::view::{Answer, ChoiceView};
use eldritch_engine::game::{LETTERS, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use crate::input::{Button, Input, Key, KeyCode};
use crate::palette::{self, KEY, QUIET};
use crate::widgets::{
    Line, blank, draw_lines, draw_window, key_line, line, mark_more, plain, raw, span, wrap,
    wrap_all,
};
use crate::{Control, Controls, cards};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 90;
/// What stands under an answer's name is indented past its letter.
const INDENT: &str = "      ";

pub struct ScenePage {
    title: &'static str,
    text: String,
    rows: Vec<Row>,
    selected: Option<usize>,
    /// Whether the player has pressed a key that cannot answer, and so is told which can.
    is_puzzled: bool,
    other_keys: Vec<(String, &'static str)>,
    /// The first line that is shown.
    top: usize,
    /// Whether the next frame must scroll to the selected answer.
    follows_selection: bool,
    /// Where the lines were last drawn, and for each, the answer that it belongs to.
    body: Rect,
    owners: Vec<Option<usize>>,
}

struct Row {
    choice: ChoiceView,
    /// A refused answer has none.
    key: Option<char>,
    detail: Vec<Line>,
}

impl ScenePage {
    /// `None` if no scene is waiting.
    pub fn of(view: View) -> Option<Self> {
        let scene = view.scene()?;
        // `j` and `k` are kept for moving. A refused answer uses up its letter, so that the others keep theirs.
        let mut letters = LETTERS.chars().filter(|key| !"jk".contains(*key));
        let rows = Vec::from_iter(view.choices().map(|choice| Row {
            choice,
            key: letters.next().filter(|_| choice.refusal.is_none()),
            detail: detail(view, choice),
        }));
        Some(Self {
            title: scene.scene.get().name,
            text: scene.text(),
            selected: (rows.len() == 1).then_some(0),
            rows,
            is_puzzled: false,
            other_keys: Vec::new(),
            top: 0,
            follows_selection: false,
            body: Rect::ZERO,
            owners: Vec::new(),
        })
    }

    pub fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    /// Whether a key is the letter of an answer.
    pub fn has_key(&self, key: Key) -> bool {
        self.row_of(key).is_some()
    }

    /// Lists more keys, which the page's owner handles.
    pub fn set_other_keys(&mut self, keys: impl Into<Vec<(String, &'static str)>>) {
        self.other_keys = keys.into();
    }

    /// As with a click, an answer takes one press to select and another to give.
    pub fn controls(&self) -> Controls {
        let mut keys = Vec::from_iter(self.other_keys.iter().map(|(key, what)| (&**key, *what)));
        keys.extend(
            (self.top > 0 || self.has_more()).then_some(("PgUp/PgDn", "read back, read on")),
        );
        // It is not the first button, which the player may still be tapping to explore or fight.
        keys.push(("Enter", if self.rows.len() == 1 { "go on" } else { "answer" }));
        let choices = self.rows.iter().enumerate().filter_map(|(place, row)| {
            let (letter, is_current) = (row.key?, self.selected == Some(place));
            let key = Key::plain(if is_current { KeyCode::Enter } else { KeyCode::Char(letter) });
            Some(Control {
                label: row.choice.answer.label().to_string(),
                input: Input::Key(key),
                is_current,
            })
        });
        Controls { choices: choices.collect(), ..Controls::of_keys(&keys) }
    }

    /// Returns the index of the answer, once one is given.
    pub fn respond(&mut self, input: &Input) -> Option<u8> {
        match *input {
            Input::Key(key) => match self.row_of(key) {
                Some(place) => self.select(place),
                None => return self.press(key.code),
            },
            Input::Mouse(mouse) => {
                match (mouse.button, self.row_at(Position::new(mouse.x, mouse.y))) {
                    (Button::WheelUp, _) => self.scroll(-3),
                    (Button::WheelDown, _) => self.scroll(3),
                    (Button::Left, Some(place)) if self.selected == Some(place) => {
                        return self.enter();
                    }
                    (Button::Left, Some(place)) => self.select(place),
                    (Button::Left | Button::Right, _) => {}
                }
            }
            Input::Paste(_) | Input::Resize | Input::Leave => {}
        }
        None
    }

    fn press(&mut self, key: KeyCode) -> Option<u8> {
        match key {
            KeyCode::Enter => return self.enter(),
            KeyCode::Up | KeyCode::Char('k' | '8') => self.shift(-1),
            KeyCode::Down | KeyCode::Char('j' | '2') => self.shift(1),
            KeyCode::PageUp | KeyCode::Char('9') => self.scroll(-self.leaf()),
            KeyCode::PageDown | KeyCode::Char('3' | ' ') => self.scroll(self.leaf()),
            KeyCode::Home => self.scroll(isize::MIN),
            KeyCode::End => self.scroll(isize::MAX),
            _ => self.is_puzzled = true,
        }
        None
    }

    /// An answer that is off the screen is not given. Enter reads on instead, or goes back to it.
    fn enter(&mut self) -> Option<u8> {
        match self.selected {
            Some(place) if self.is_shown(place) => return Some(self.rows[place].choice.index),
            Some(_) if self.rows.len() > 1 => self.follows_selection = true,
            _ if self.has_more() => self.scroll(self.leaf()),
            _ => self.is_puzzled = true,
        }
        None
    }

    /// Selects the next open answer in a direction if it is near, and otherwise scrolls a line.
    fn shift(&mut self, by: isize) {
        let mut open = (0..self.rows.len()).filter(|&place| self.rows[place].key.is_some());
        let next = match by > 0 {
            true => open.find(|&place| Some(place) > self.selected),
            false => open.rfind(|&place| Some(place) < self.selected),
        };
        let is_near = |&place: &usize| {
            self.is_shown(place) || self.selected.is_some_and(|now| self.is_shown(now))
        };
        match next.filter(is_near) {
            Some(place) => self.select(place),
            None => self.scroll(by),
        }
    }

    fn select(&mut self, place: usize) {
        (self.selected, self.follows_selection, self.is_puzzled) = (Some(place), true, false);
    }

    fn scroll(&mut self, by: isize) {
        self.top = self.top.saturating_add_signed(by);
    }

    /// How far a page scrolls.
    fn leaf(&self) -> isize {
        (self.body.height as isize - 1).max(1)
    }

    fn has_more(&self) -> bool {
        self.top.saturating_add(self.body.height.into()) < self.owners.len()
    }

    fn is_shown(&self, place: usize) -> bool {
        self.owners
            .iter()
            .skip(self.top)
            .take(self.body.height.into())
            .any(|&row| row == Some(place))
    }

    fn row_of(&self, key: Key) -> Option<usize> {
        self.rows.iter().position(|row| row.key.is_some() && row.key == key.character())
    }

    fn row_at(&self, cell: Position) -> Option<usize> {
        let y = self.body.contains(cell).then(|| usize::from(cell.y - self.body.y))?;
        (*self.owners.get(self.top.saturating_add(y))?)
            .filter(|&place| self.rows[place].key.is_some())
    }

    /// It covers the top of the map, so that the meters and the log still show. If it is too long for that, it takes
    /// the whole display.
    pub fn draw(&mut self, buffer: &mut Buffer, map: Rect) {
        let lines = self.lay_out((map.width - 2).min(WIDEST_TEXT));
        let area = match u16::try_from(lines.len() + 2) {
            Ok(height) if height <= map.height => Rect { height, ..map },
            _ => buffer.area,
        };
        let height = usize::from(area.height - 2);
        self.settle_top(height);
        let has_more = self.top + height < lines.len();
        self.body = draw_window(buffer, area, self.title, &self.keys(has_more, area.width - 2));
        draw_lines(buffer, self.body, &lines[self.top..]);
        mark_more(buffer, self.body, self.top > 0, has_more);
    }

    /// The wrapped lines. It also notes which answer each belongs to.
    fn lay_out(&mut self, width: u16) -> Vec<Line> {
        let mut lines = [vec![blank()], paragraphs(&self.text, width), vec![blank()]].concat();
        self.owners = vec![None; lines.len()];
        for (place, row) in self.rows.iter().enumerate() {
            lines.extend(row.lines(self.selected == Some(place), width));
            self.owners.resize(lines.len(), Some(place));
        }
        lines.push(blank());
        self.owners.push(None);
        lines
    }

    fn settle_top(&mut self, height: usize) {
        let is_selected = |&row: &Option<usize>| row.is_some() && row == self.selected;
        let span =
            self.owners.iter().position(is_selected).zip(self.owners.iter().rposition(is_selected));
        if let Some((first, last)) = span.filter(|_| std::mem::take(&mut self.follows_selection)) {
            self.top = self.top.max((last + 1).saturating_sub(height)).min(first);
        }
        self.top = self.top.min(self.owners.len().saturating_sub(height));
    }

    fn keys(&self, has_more: bool, width: u16) -> Line {
        let letters: String = self.rows.iter().filter_map(|row| row.key).collect();
        let letters = Vec::from_iter(letters.chars().map(String::from)).join("/");
        let mut keys = Vec::from_iter(has_more.then(|| ("Space".to_owned(), "more")));
        match self.rows.len() {
            1 => keys.push(("Enter".into(), "go on")),
            _ => keys.extend([(letters, "select"), ("Enter".into(), "answer")]),
        }
        keys.extend(self.other_keys.iter().cloned());
        let nudge = match (self.is_puzzled, self.selected) {
            (false, _) => "",
            (true, None) => "Select an answer first.  ",
            (true, Some(_)) => "You must answer.  ",
        };
        let mut keys = key_line(&keys, width - nudge.len() as u16);
        keys.spans.insert(0, span(nudge, palette::tone(Tone::Bad)));
        keys
    }
}

impl Row {
    fn lines(&self, is_selected: bool, width: u16) -> Vec<Line> {
        let name = self.choice.answer.label();
        let label = match self.key {
            Some(_) if is_selected => {
                span(name, Style::new().add_modifier(Modifier::BOLD | Modifier::REVERSED))
            }
            Some(_) => span(name, Modifier::BOLD.into()),
            None => span(format!("({name})"), QUIET),
        };
        let cursor = span(if is_selected { "> " } else { "  " }, KEY);
        let key = self.key.map_or(span("- ", QUIET), |key| span(format!("{key} "), KEY));
        let mut lines = wrap(&vec![cursor, key, label].into(), width);
        for mut line in wrap_all(&self.detail, width - INDENT.len() as u16) {
            line.spans.insert(0, raw(INDENT));
            lines.push(line);
        }
        lines
    }
}

/// What an answer does and costs, and why it cannot be given.
fn detail(view: View, choice: ChoiceView) -> Vec<Line> {
    let mut lines = match choice.answer {
        Answer::Talent(talent) => cards::talent(view, talent).split_off(1),
        Answer::Option(option) if choice.refusal.is_some() => {
            vec![line(cards::action_now(view, &option.action), QUIET)]
        }
        Answer::Option(option) => vec![plain(cards::action_now(view, &option.action))],
        Answer::GoOn => Vec::new(),
    };
    lines.retain(|line| line.width() > 0);
    lines.extend(choice.refusal.map(|why| line(why.to_string(), palette::tone(Tone::Bad))));
    lines
}

/// Each line of the text is wrapped by itself, so verse keeps its shape. Prose that has no blank lines of its own
/// is given one between its paragraphs.
fn paragraphs(text: &str, width: u16) -> Vec<Line> {
    let written = text.trim_end().lines();
    let wrapped = Vec::from_iter(written.map(|text| wrap(&plain(text.to_owned()), width)));
    let is_prose = !text.trim_end().contains("\n\n") && wrapped.iter().any(|lines| lines.len() > 1);
    if is_prose { wrapped.join(&blank()) } else { wrapped.concat() }
}
