//! Taking the terminal over, and giving it back.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform::send;

/// The alternate screen, no cursor, bracketed paste, and a numpad that sends digits.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?2004h\x1b>";
const LEAVE: &str = "\x1b[m\x1b[?2004l\x1b[?25h\x1b[?1049l";

static TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> io::Result<()> {
    // crossterm would do nothing if it believed the terminal raw, as after a stop from outside.
    disable_raw_mode()?;
    enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    send(ENTER)
}

/// Does nothing the second time. A terminal that has gone needs no restoring, so errors are dropped.
pub fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = report_mouse(false);
        let _ = send(LEAVE);
        let _ = disable_raw_mode();
    }
}

/// Only buttons are asked for: crossterm's own command would wake the game at every movement.
#[cfg(unix)]
pub fn report_mouse(on: bool) -> io::Result<()> {
    send(if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" })
}

#[cfg(not(unix))]
pub fn report_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    match on {
        true => crossterm::execute!(io::stdout(), EnableMouseCapture),
        false => crossterm::execute!(io::stdout(), DisableMouseCapture),
    }
}
