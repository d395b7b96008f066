//! A page that asks before something is done that cannot be taken back.

use ratatui::buffer::Buffer;

use crate::input::{Input, KeyCode};
use crate::palette::KEY;
use crate::widgets::{Line, blank, draw_lines, draw_window, key_line, line, wrap_all};
use crate::{Context, Controls, Flow, Screen};

const DECLINE: &str = "change nothing";

pub struct Question<F> {
    title: String,
    text: Vec<Line>,
    yes: &'static str,
    on_yes: F,
}

impl<F: FnMut(&mut Context)> Question<F> {
    /// `yes` says what agreeing does.
    pub fn new(title: impl Into<String>, text: Vec<Line>, yes: &'static str, on_yes: F) -> Self {
        Self { title: title.into(), text, yes, on_yes }
    }
}

impl<F: FnMut(&mut Context) + 'static> Screen for Question<F> {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match answer(input) {
            Some(true) => (self.on_yes)(context),
            Some(false) => {}
            None => return Flow::Stay,
        }
        Flow::Close
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        draw(buffer, &self.title, &self.text, [self.yes, DECLINE]);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(Controls::of_question(keys([self.yes, DECLINE])))
    }
}

/// Only a capital agrees, since `y` is also a direction and may have been typed ahead.
pub fn answer(input: &Input) -> Option<bool> {
    let Input::Key(key) = input else { return None };
    match (key.code, key.character()) {
        (_, Some('Y')) => Some(true),
        (KeyCode::Esc, _) | (_, Some('n' | 'N')) => Some(false),
        _ => None,
    }
}

pub fn keys([yes, no]: [&str; 2]) -> [(&str, &str); 2] {
    [("Y", yes), ("Esc", no)]
}

pub fn draw(buffer: &mut Buffer, title: &str, text: &[Line], [yes, no]: [&str; 2]) {
    let area = buffer.area;
    let body = draw_window(buffer, area, title, &key_line(&keys([yes, no]), area.width));
    let how = line(format!("Press a capital Y to {yes}, or Esc to {no}."), KEY);
    let lines = [&[blank()], text, &[blank(), how]].concat();
    draw_lines(buffer, body, &wrap_all(&lines, body.width));
}
