//! Signals, job control and hang-ups, on Unix.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use filedescriptor::{POLLERR, POLLHUP, poll, pollfd};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::{Input, Message};

const LEAVING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long the game has to leave by itself. The journal holds every command, so being cut short,
/// as when a stalled terminal blocks a write, loses nothing.
const GRACE: Duration = Duration::from_millis(900);

pub fn watch(messages: &Sender<Message>, leaving: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in LEAVING {
        signal_hook::flag::register(signal, Arc::clone(leaving))?;
    }
    let mut signals = Signals::new(LEAVING.iter().chain(&[SIGCONT]))?;
    let (to_game, flag) = (messages.clone(), Arc::clone(leaving));
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGCONT => drop(to_game.send(Message::Continued)),
                _ => leave(&to_game, &flag),
            }
        }
    })?;
    // SIGHUP reaches only a terminal's own session, and crossterm spins on one that has closed.
    let (to_game, flag) = (messages.clone(), Arc::clone(leaving));
    thread::Builder::new().spawn(move || {
        let mut terminal = [pollfd { fd: rustix::stdio::raw_stdin(), events: 0, revents: 0 }];
        while poll(&mut terminal, None).is_err_and(was_interrupted) {}
        if terminal[0].revents & (POLLHUP | POLLERR) != 0 {
            leave(&to_game, &flag);
        }
    })?;
    Ok(())
}

fn was_interrupted(error: filedescriptor::Error) -> bool {
    use filedescriptor::Error::{Io, Poll};
    matches!(error, Io(error) | Poll(error) if error.kind() == io::ErrorKind::Interrupted)
}

fn leave(to_game: &Sender<Message>, leaving: &AtomicBool) -> ! {
    leaving.store(true, Ordering::SeqCst);
    let _ = to_game.send(Message::Input(Input::Leave));
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(0)
}

/// Stops as Ctrl-Z does outside raw mode, and returns when the shell says to go on.
pub fn stop() {
    let _ = kill_current_process_group(Signal::TSTP);
}
