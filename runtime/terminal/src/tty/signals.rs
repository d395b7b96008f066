//! Stopping and ending the process on Unix, with the terminal given back first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, process, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::modes;

/// The signals that ask the game to save and leave.
pub const LEAVING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long the game has to leave by itself, so that it is gone within a second. Being cut short
/// loses no move, since the journal holds every command.
const GRACE: Duration = Duration::from_millis(800);
/// How long a terminal that may have stalled is given to take the sequences that restore it.
const RESTORE_WAIT: Duration = Duration::from_millis(100);

/// Starts a thread that ends the process even if the game's own thread is stuck: at a second signal
/// to leave, or when the grace after the first is over.
pub fn start_watchdog() -> io::Result<()> {
    let mut signals = Signals::new(LEAVING)?;
    thread::Builder::new().spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        thread::spawn(|| {
            thread::sleep(GRACE);
            force_exit(0)
        });
        // Closing a window sends SIGHUP twice, from the shell and from the kernel.
        if let Some(second) = signals.find(|&signal| signal != SIGHUP) {
            force_exit(128 + second)
        }
    })?;
    Ok(())
}

fn force_exit(status: i32) -> ! {
    // A write to a stalled terminal never returns, so another thread makes it.
    thread::spawn(modes::give_back);
    thread::sleep(RESTORE_WAIT);
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(status)
}

/// Suspends the game for the shell. Since SIGTSTP is caught, the stop itself is a SIGSTOP.
pub struct JobControl {
    /// The later of SIGTSTP and SIGCONT. The queue of signals does not keep their order.
    latest: Arc<AtomicUsize>,
}

impl JobControl {
    pub fn open() -> io::Result<Self> {
        let latest = Arc::default();
        for signal in [SIGTSTP, SIGCONT] {
            signal_hook::flag::register_usize(signal, Arc::clone(&latest), signal as usize)?;
        }
        Ok(Self { latest })
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it is continued.
    pub fn stop_job(&self) {
        if is_a_job() {
            modes::give_back();
            let _ = kill_current_process_group(Signal::STOP);
        }
    }

    /// Obeys a SIGTSTP, unless a SIGCONT has followed it, and returns when the process is continued.
    pub fn stop_process(&self) {
        modes::give_back();
        if self.latest.load(Ordering::SeqCst) == SIGTSTP as usize {
            let _ = signal_hook::low_level::raise(SIGSTOP);
        }
    }
}

/// A game that leads its session, as under `xterm -e`, has no shell that could continue it.
fn is_a_job() -> bool {
    getsid(None).is_ok_and(|leader| leader != getpgrp())
}
