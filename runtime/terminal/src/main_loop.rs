//! Runs the screens in a terminal: draw a frame, wait for input or the next tick, and repeat.

use std::io::{self, Write};
use std::time::Instant;

use eldritch_store::{Colors, Settings};
use eldritch_ui::App;
use eldritch_ui::input::Input;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use crate::tty::{self, NoInput, Terminal};

/// What a program adds to the game, such as a designer's tools. `()` adds nothing.
pub trait Extension {
    /// Called before each frame, and so also after another thread has used a [`tty::Waker`].
    fn update(&mut self, _app: &mut App) {}

    /// Sees each input first. Returns whether it took the input, which the screens then do not get.
    fn intercept(&mut self, _input: &Input, _app: &mut App) -> bool {
        false
    }

    /// Draws over the finished frame, in real colours and at whatever size the terminal has.
    fn draw(&mut self, _buffer: &mut Buffer) {}
}

impl Extension for () {}

/// Returns when the last screen has closed. A terminal that cannot be written counts as closed.
pub fn run(terminal: &mut Terminal, app: &mut App, extension: &mut dyn Extension) {
    if take_turns(terminal, app, extension).is_err() {
        app.with_context(|context| context.quit());
    }
}

fn take_turns(
    terminal: &mut Terminal,
    app: &mut App,
    extension: &mut dyn Extension,
) -> io::Result<()> {
    let clock = Instant::now();
    let mut display = blank_display(terminal.area())?;
    loop {
        extension.update(app);
        if app.is_finished() {
            return Ok(());
        }
        follow_settings(terminal, app.context().settings());
        app.draw(display.current_buffer_mut());
        extension.draw(display.current_buffer_mut());
        // `Terminal::draw` would also take charge of the cursor, which `tty` hides and restores.
        display.flush()?;
        Backend::flush(display.backend_mut())?;
        app.shown(display.current_buffer_mut(), clock.elapsed());
        display.swap_buffers();

        let Some(input) = wait(terminal, app, clock) else { continue };
        if input == Input::Resize {
            display = blank_display(terminal.area())?;
        }
        if !extension.intercept(&input, app) {
            app.handle(&input, clock.elapsed());
        }
    }
}

/// Gives the app its ticks until there is input, or `None` once there is something new to draw.
fn wait(terminal: &mut Terminal, app: &mut App, clock: Instant) -> Option<Input> {
    loop {
        let timeout = app.next_tick().map(|due| due.saturating_sub(clock.elapsed()));
        match terminal.next_input(timeout) {
            Ok(input) => return Some(input),
            Err(NoInput::TimeUp) if !app.tick(clock.elapsed()) => {}
            Err(NoInput::TimeUp | NoInput::Woken) => return None,
        }
    }
}

/// The settings screen can change these between any two frames.
fn follow_settings(terminal: &mut Terminal, settings: &Settings) {
    terminal.set_mouse(settings.mouse);
    // crossterm would look at NO_COLOR itself, but the settings may overrule that.
    crossterm::style::force_color_output(settings.colors != Colors::None);
}

/// Clears the screen, so that the next frame is drawn whole. The size is fixed because `tty`
/// measures it, and knows what to do when a terminal reports none.
fn blank_display(area: Rect) -> io::Result<ratatui::Terminal<CrosstermBackend<FrameWriter>>> {
    let mut backend = CrosstermBackend::new(FrameWriter::default());
    backend.clear()?;
    ratatui::Terminal::with_options(backend, TerminalOptions { viewport: Viewport::Fixed(area) })
}

/// Gathers a frame and sends it in one write, so that the terminal never shows half of it.
#[derive(Default)]
struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.0);
        tty::send(&with_basic_colors(&String::from_utf8_lossy(&bytes)))
    }
}

/// crossterm writes even the 16 basic colours as `38;5;N`, which a terminal with only those does not
/// understand. This gives them their own codes, 30 to 37 and 90 to 97.
fn with_basic_colors(text: &str) -> String {
    const INDEXED: &str = "\x1b[38;5;";
    let mut pieces = text.split(INDEXED);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (number, rest) = piece.split_at(piece.find([';', 'm']).unwrap_or(0));
        match number.parse::<u8>() {
            Ok(dark @ 0..8) => rewritten += &format!("\x1b[{}{rest}", 30 + dark),
            Ok(bright @ 8..16) => rewritten += &format!("\x1b[{}{rest}", 90 + bright - 8),
            _ => rewritten.extend([INDEXED, piece]),
        }
    }
    rewritten
}
