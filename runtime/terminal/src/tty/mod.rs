//! The terminal: raw input in, frames out, and left as it was found.

#[cfg(any(windows, test))]
mod burst;
#[cfg(unix)]
mod decode;
mod input;
mod modes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows/mod.rs")]
mod platform;
#[cfg(unix)]
mod signals;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, panic};

use eldritch_ui::input::Input;
#[cfg(unix)]
use eldritch_ui::input::Key;
pub use input::inputs;
pub use platform::{Waker, send};
use ratatui::layout::Rect;

use eldritch_store::MAX_SIDE;

enum Message {
    Input(Input),
    /// A SIGTSTP has come.
    #[cfg(unix)]
    Stop,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
    /// Another thread has called `Waker::wake`.
    Woken,
}

/// Why a wait for input ended without any.
pub enum NoInput {
    TimeUp,
    /// A [`Waker`] was used.
    Woken,
}

pub struct Terminal {
    source: platform::InputSource,
    #[cfg(unix)]
    job_control: signals::JobControl,
    messages: VecDeque<Message>,
    /// Set by a signal, so that leaving does not wait behind a burst of keys.
    leaving: Arc<AtomicBool>,
    area: Rect,
    mouse: bool,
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
        let leaving = Arc::default();
        #[cfg(unix)]
        let job_control = {
            for signal in signals::LEAVING {
                signal_hook::flag::register(signal, Arc::clone(&leaving))?;
            }
            signals::start_watchdog()?;
            signals::JobControl::open()?
        };
        // The source is opened before the size is first read, so that no resize is missed.
        let source = platform::InputSource::open()?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            modes::give_back();
            report(panic);
        }));
        let mut terminal = Self {
            source,
            #[cfg(unix)]
            job_control,
            messages: VecDeque::new(),
            leaving,
            area: Rect::ZERO,
            mouse: true,
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// A handle with which another thread makes `next_input` return early. A call that comes while
    /// nothing is waiting is not lost: it ends the next wait.
    pub fn waker(&self) -> Waker {
        self.source.waker()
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

    fn wait(&mut self, timeout: Option<Duration>) {
        let began = timeout.map(|timeout| (Instant::now(), timeout));
        while self.messages.is_empty() && !self.is_leaving() {
            let left = began.map(|(began, timeout)| timeout.saturating_sub(began.elapsed()));
            let waited = self.source.wait(left, &mut self.messages);
            self.leave_on_error(waited);
            if left.is_some_and(|left| left.is_zero()) {
                break;
            }
        }
    }

    /// Waits for the next input. After `Leave` it is always `Leave`.
    pub fn next_input(&mut self, timeout: Option<Duration>) -> Result<Input, NoInput> {
        self.wait(timeout);
        if self.is_leaving() {
            return Ok(Input::Leave);
        }
        match self.messages.pop_front().ok_or(NoInput::TimeUp)? {
            Message::Input(Input::Leave) => {
                self.leaving.store(true, Ordering::SeqCst);
                Ok(Input::Leave)
            }
            #[cfg(unix)]
            Message::Input(Input::Key(key)) if key == Key::ctrl('z') => {
                self.job_control.stop_job();
                Ok(self.resume())
            }
            #[cfg(unix)]
            Message::Stop => {
                self.job_control.stop_process();
                Ok(self.resume())
            }
            #[cfg(unix)]
            Message::Continued => Ok(self.resume()),
            Message::Input(Input::Resize) => {
                self.measure();
                Ok(Input::Resize)
            }
            Message::Input(input) => Ok(input),
            Message::Woken => Err(NoInput::Woken),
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
