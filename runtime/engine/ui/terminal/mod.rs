//! The terminal: raw input in, frames out, and left as it was found.

mod input;
mod modes;
mod paint;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, panic, thread};

pub use input::{Button, Input, Key, Mouse, inputs};
pub use paint::Painter;
use ratatui::layout::Rect;

use crate::store::{Frame, MAX_SIDE};

enum Message {
    Input(Input),
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
}

pub struct Terminal {
    messages: Receiver<Message>,
    peeked: Option<Message>,
    /// Set by a signal, so that leaving does not wait behind a burst of keys.
    leaving: Arc<AtomicBool>,
    area: Rect,
    mouse: bool,
    painter: Painter,
}

impl Terminal {
    /// Says why there is nothing to draw on, if so.
    pub fn check() -> io::Result<()> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            Err(io::Error::other("this needs a terminal, but its input or output is not one"))
        } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Err(io::Error::other("this needs a terminal that can move its cursor, but TERM=dumb"))
        } else {
            Ok(())
        }
    }

    /// Takes the terminal over until it is dropped or the program panics. Call it once.
    pub fn open() -> io::Result<Self> {
        Self::check()?;
        let (sender, messages) = mpsc::channel();
        let leaving = Arc::default();
        #[cfg(unix)]
        signals::watch(&sender, &leaving)?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            modes::give_back();
            report(panic);
        }));
        let mut terminal = Self {
            messages,
            peeked: None,
            leaving,
            area: Rect::ZERO,
            mouse: true,
            painter: Painter::default(),
        };
        // Starts crossterm's watch for resizes before the size is first read.
        crossterm::event::poll(Duration::ZERO)?;
        terminal.take()?;
        // crossterm's `poll` can block past its timeout, so nothing but this thread waits on it.
        thread::Builder::new().spawn(move || read_inputs(&sender))?;
        Ok(terminal)
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Without the mouse, the terminal's own selection works.
    pub fn set_mouse(&mut self, on: bool) {
        if std::mem::replace(&mut self.mouse, on) != on {
            self.leave_on_error(modes::report_mouse(on));
        }
    }

    /// Writes the cells that changed, at once.
    pub fn show(&mut self, frame: Frame) {
        let sent = modes::send(self.painter.paint(&frame));
        self.leave_on_error(sent);
    }

    /// What was last shown, unless the screen has been resized since.
    pub fn frame(&self) -> &Frame {
        self.painter.shown()
    }

    pub fn input_waiting(&mut self) -> bool {
        self.input_within(Duration::ZERO)
    }

    /// Waits for input, and leaves it to be read.
    pub fn input_within(&mut self, wait: Duration) -> bool {
        self.peeked = self.peeked.take().or_else(|| self.messages.recv_timeout(wait).ok());
        self.peeked.is_some() || self.is_leaving()
    }

    /// The next input, or `None` when the time is up. After `Leave` it is always `Leave`.
    pub fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input> {
        if self.is_leaving() {
            return Some(Input::Leave);
        }
        let message = match (self.peeked.take(), timeout) {
            (Some(message), _) => Ok(message),
            (None, Some(timeout)) => self.messages.recv_timeout(timeout),
            (None, None) => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        match message {
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) | Ok(Message::Input(Input::Leave)) => {
                self.leaving.store(true, Ordering::SeqCst);
                Some(Input::Leave)
            }
            #[cfg(unix)]
            Ok(Message::Input(Input::Key(key))) if key == Key::ctrl('z') => {
                modes::give_back();
                signals::stop();
                Some(self.resume())
            }
            #[cfg(unix)]
            Ok(Message::Continued) => Some(self.resume()),
            Ok(Message::Input(Input::Resize)) => {
                self.measure();
                Some(Input::Resize)
            }
            Ok(Message::Input(input)) => Some(input),
        }
    }

    #[cfg(unix)]
    fn resume(&mut self) -> Input {
        // A stopped job that is killed runs in the background, where the terminal is not its own.
        if !self.is_leaving() {
            let taken = self.take();
            self.leave_on_error(taken);
        }
        if self.is_leaving() { Input::Leave } else { Input::Resize }
    }

    fn take(&mut self) -> io::Result<()> {
        modes::take()?;
        self.measure();
        if self.mouse { modes::report_mouse(true) } else { Ok(()) }
    }

    fn measure(&mut self) {
        // A serial line, or a pseudo-terminal that nobody sized, reports nothing.
        let size = crossterm::terminal::size().ok().filter(|&(wide, high)| wide > 0 && high > 0);
        let (width, height) = size.unwrap_or((80, 24));
        self.area = Rect::new(0, 0, width.min(MAX_SIDE), height.min(MAX_SIDE));
        self.painter = Painter::default();
    }

    fn is_leaving(&self) -> bool {
        self.leaving.load(Ordering::SeqCst)
    }

    fn leave_on_error(&self, result: io::Result<()>) {
        self.leaving.fetch_or(result.is_err(), Ordering::SeqCst);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::give_back();
    }
}

fn read_inputs(to_game: &Sender<Message>) {
    // However reading ends, a panic in crossterm's parser included, the game must not wait on.
    while let Ok(Ok(event)) = panic::catch_unwind(crossterm::event::read) {
        if inputs(event).any(|input| to_game.send(Message::Input(input)).is_err()) {
            return;
        }
    }
    let _ = to_game.send(Message::Input(Input::Leave));
}
