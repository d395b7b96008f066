//! The terminal with the player's settings, and the ways of asking on it.

use std::io;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::palette;
use super::terminal::{Input, Terminal};
use super::widgets::*;
use crate::store::{Home, Profile, Settings};

const LEAST: Rect = Rect::new(0, 0, 80, 24);

/// The player or the system wants the program to end now.
pub struct Leave;

pub struct Console {
    pub(super) terminal: Terminal,
    pub(super) settings: Settings,
    pub(super) home: Home,
    pub(super) profile: Profile,
}

impl Console {
    pub fn open(home: Home, settings: Settings) -> io::Result<Self> {
        let mut terminal = Terminal::open()?;
        terminal.set_mouse(settings.mouse);
        Ok(Self { terminal, settings, profile: Profile::load(&home), home })
    }

    /// The profile holds only conveniences, and a folder that cannot be written is reported for the run.
    pub(super) fn keep_profile(&mut self) {
        _ = self.profile.save(&self.home);
    }

    /// The room that screens are laid out in.
    pub(super) fn area(&self) -> Rect {
        self.terminal.area().union(LEAST)
    }

    fn is_cramped(&self) -> bool {
        self.area() != self.terminal.area()
    }

    fn plea(&self) -> Buffer {
        let area = self.terminal.area();
        let text = format!(
            "The terminal is too small: the game needs {}x{}, and this is {}x{}. Ctrl-C saves and exits.",
            LEAST.width, LEAST.height, area.width, area.height
        );
        let mut buffer = Buffer::empty(area);
        put(&mut buffer, area, &wrap(&plain(text), area.width));
        buffer
    }
}

pub(super) trait Screen {
    fn console(&mut self) -> &mut Console;

    /// What menus are drawn over.
    fn backdrop(&mut self) -> Buffer {
        Buffer::empty(self.console().area())
    }

    /// Called after each frame reaches the terminal.
    fn shown(&mut self) {}

    fn show(&mut self, buffer: Buffer) {
        let console = self.console();
        let mut buffer = if console.is_cramped() { console.plea() } else { buffer };
        palette::develop(&mut buffer, &console.settings);
        console.terminal.draw(&buffer);
        self.shown();
    }

    /// Shows a frame and waits. What is typed at a terminal too small to show it is not acted on.
    fn ask(&mut self, buffer: Buffer) -> Result<Input, Leave> {
        self.show(buffer);
        let console = self.console();
        match console.terminal.next_input(None) {
            Some(Input::Leave) | None => Err(Leave),
            Some(_) if console.is_cramped() => Ok(Input::Resize),
            Some(input) => Ok(input),
        }
    }

    /// Draws a menu and waits. One without details takes only the rows that it needs.
    fn offer<T: Clone>(&mut self, menu: &mut Menu<T>) -> Result<Input, Leave> {
        let mut buffer = self.backdrop();
        let mut area = buffer.area;
        if !menu.has_details() {
            area.height = menu.height(area.width).min(area.height);
        }
        menu.draw(&mut buffer, area);
        self.ask(buffer)
    }

    fn choose<T: Clone>(&mut self, mut menu: Menu<T>) -> Result<Option<T>, Leave> {
        loop {
            let input = self.offer(&mut menu)?;
            match menu.handle(&input) {
                Reply::Stay => {}
                Reply::Closed => return Ok(None),
                Reply::Chosen(value) => return Ok(Some(value)),
            }
        }
    }

    fn read(&mut self, mut page: Page) -> Result<(), Leave> {
        loop {
            let mut buffer = Buffer::empty(self.console().area());
            page.draw(&mut buffer);
            if !page.handle(&self.ask(buffer)?) {
                return Ok(());
            }
        }
    }
}

impl Screen for Console {
    fn console(&mut self) -> &mut Console {
        self
    }
}
