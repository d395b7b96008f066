//! The terminal with the player's settings, and the ways of asking on it.

use std::time::Duration;

use ratatui::layout::Rect;

use super::palette;
use super::widgets::*;
use crate::input::Input;
use eldritch_store::{Frame, Home, Profile, Scroll, Settings};

const LEAST: Rect = Rect::new(0, 0, 80, 24);

/// The player or the system wants the program to end now.
pub struct Leave;

/// What the screens need of a terminal.
pub trait Terminal {
    fn area(&self) -> Rect;
    fn set_mouse(&mut self, on: bool);
    fn show(&mut self, frame: Frame);
    fn frame(&self) -> (&Frame, Option<Scroll>);
    fn input_within(&mut self, wait: Duration) -> bool;
    fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input>;
}

pub struct Console {
    pub(super) terminal: Box<dyn Terminal>,
    pub(super) settings: Settings,
    pub(super) home: Home,
    pub(super) profile: Profile,
}

impl Console {
    pub fn open(mut terminal: Box<dyn Terminal>, home: Home, settings: Settings) -> Self {
        terminal.set_mouse(settings.mouse);
        Self { terminal, settings, profile: Profile::load(&home), home }
    }

    /// The profile holds only conveniences, and a folder that cannot be written is reported for the run.
    pub(super) fn keep_profile(&mut self) {
        self.profile.save(&self.home);
    }

    /// The room that screens are laid out in.
    pub(super) fn area(&self) -> Rect {
        self.terminal.area().union(LEAST)
    }

    fn is_cramped(&self) -> bool {
        self.area() != self.terminal.area()
    }

    fn plea(&self) -> Canvas {
        let area = self.terminal.area();
        let text = format!(
            "The terminal is too small: the game needs {}x{}, and this is {}x{}. Ctrl-C saves and exits.",
            LEAST.width, LEAST.height, area.width, area.height
        );
        let mut canvas = Canvas::empty(area);
        put(&mut canvas, area, &wrap(&plain(text), area.width));
        canvas
    }
}

pub(super) trait Screen {
    fn console(&mut self) -> &mut Console;

    /// What menus are drawn over.
    fn backdrop(&mut self) -> Canvas {
        Canvas::empty(self.console().area())
    }

    /// Called after each frame reaches the terminal.
    fn shown(&mut self) {}

    fn show(&mut self, canvas: Canvas) {
        let console = self.console();
        let mut frame = if console.is_cramped() { console.plea() } else { canvas }.frame;
        palette::develop(&mut frame, &console.settings);
        console.terminal.show(frame);
        self.shown();
    }

    /// Shows a frame and waits. What is typed at a terminal too small to show it is not acted on.
    fn ask(&mut self, canvas: Canvas) -> Result<Input, Leave> {
        self.show(canvas);
        let console = self.console();
        match console.terminal.next_input(None) {
            Some(Input::Leave) | None => Err(Leave),
            Some(_) if console.is_cramped() => Ok(Input::Resize),
            Some(input) => Ok(input),
        }
    }

    /// Draws a menu and waits. One without details takes only the rows that it needs.
    fn offer<T: Clone>(&mut self, menu: &mut Menu<T>) -> Result<Input, Leave> {
        let mut canvas = self.backdrop();
        let mut area = canvas.area;
        if !menu.has_details() {
            area.height = menu.height(area.width).min(area.height);
        }
        menu.draw(&mut canvas, area);
        self.ask(canvas)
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
            let mut canvas = Canvas::empty(self.console().area());
            page.draw(&mut canvas);
            if !page.handle(&self.ask(canvas)?) {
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
