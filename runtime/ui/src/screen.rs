//! What every screen is: something that takes one input and draws one frame, and never waits.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use crate::input::Input;
use crate::widgets::{Menu, Page, Reply};
use crate::{Context, Controls};

/// One entry of the [`App`](crate::App)'s stack. Only the top one gets input and ticks.
///
/// A screen opens another with [`Context::push`]. If it also returns [`Flow::Close`], the new
/// screen takes its place.
pub trait Screen: Any {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow;

    /// Draws in the styles of [`palette`](crate::palette), on a buffer of at least 80×24.
    fn draw(&mut self, buffer: &mut Buffer, context: &Context);

    fn layer(&self) -> Layer {
        Layer::Opaque
    }

    /// What it offers on a touch screen, as of its last frame. `None` means whatever the screen below
    /// offers, which suits a screen that any input interrupts.
    fn controls(&self, _context: &Context) -> Option<Controls> {
        None
    }

    /// Called on the top screen after every input, tick and change of the stack. This is where a
    /// screen catches up with what happened while another was over it.
    fn update(&mut self, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// When `tick` is due, on the clock of [`Context::now`]. `None` means that it waits for input.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _context: &mut Context) -> Flow {
        Flow::Stay
    }
}

/// What becomes of the top screen.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Close,
    /// It closes, and the input that closed it goes on to the screen below.
    Interrupted,
}

/// How a screen is put on the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It hides the screens below.
    Opaque,
    /// It is drawn over the screen below.
    Overlay,
    /// It hides the screens below, fits a display of any size, and picks its own colours.
    Raw,
}

impl Screen for Page {
    fn handle(&mut self, input: &Input, _: &mut Context) -> Flow {
        if self.respond(input) { Flow::Stay } else { Flow::Close }
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.render(buffer.area, buffer);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(Self::controls(self))
    }
}

/// A menu, and what to do with the row that is chosen. Esc closes it.
pub struct MenuScreen<T, F> {
    menu: Menu<T>,
    on_choice: F,
}

impl<T, F: FnMut(T, &mut Context) -> Flow> MenuScreen<T, F> {
    pub fn new(menu: Menu<T>, on_choice: F) -> Self {
        Self { menu, on_choice }
    }
}

impl<T: Clone + 'static, F: FnMut(T, &mut Context) -> Flow + 'static> Screen for MenuScreen<T, F> {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match self.menu.respond(input) {
            Reply::Stay => Flow::Stay,
            Reply::Closed => Flow::Close,
            Reply::Chosen(choice) => (self.on_choice)(choice, context),
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(self.menu.controls())
    }
}
