//! Keys, signals and hang-ups on Unix, all awaited in one call on the game's own thread.
//!
//! crossterm's reader would need a thread of its own: it blocks on half a sequence, and spins on a closed terminal.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;
use std::{io, process, thread};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use rustix::stdio::{raw_stdin, stdin};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::{Input, Message, inputs};

pub const LEAVING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long the game has to leave by itself. The journal holds every command, so being cut short,
/// as when a stalled terminal blocks a write, loses nothing.
const GRACE: Duration = Duration::from_millis(900);

const ESCAPE: u8 = 0x1b;

/// Ends a wait for input from another thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // If the socket is full, the wait ends anyway. If it is closed, nothing is waiting.
        let _ = (&*self.0).write(&[0]);
    }
}

pub struct Source {
    waker: Waker,
    /// Becomes readable when the waker is used.
    woken: UnixStream,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// The start of a sequence whose end has not come.
    partial: Vec<u8>,
}

impl Source {
    pub fn open() -> io::Result<Self> {
        let mut leaving = Signals::new(LEAVING)?;
        thread::Builder::new().spawn(move || {
            leaving.forever().next();
            thread::sleep(GRACE);
            let _ = crossterm::terminal::disable_raw_mode();
            process::exit(0)
        })?;
        let (read, write) = UnixStream::pair()?;
        let watched = LEAVING.iter().chain(&[SIGCONT, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        let (woken, waker) = UnixStream::pair()?;
        waker.set_nonblocking(true)?;
        Ok(Self { waker: Waker(Arc::new(waker)), woken, signals, partial: Vec::new() })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Waits until something comes or the time is up, and adds the messages that it makes, if any.
    pub fn wait(
        &mut self,
        timeout: Option<Duration>,
        messages: &mut VecDeque<Message>,
    ) -> io::Result<()> {
        let files = [raw_stdin(), self.signals.get_read().as_raw_fd(), self.woken.as_raw_fd()];
        let mut files = files.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // `poll` counts whole milliseconds, and rounding down would make the caller spin.
        let timeout =
            timeout.map(|wait| Duration::from_millis(wait.as_micros().div_ceil(1000) as u64));
        match poll(&mut files, timeout) {
            Err(error) if !was_interrupted(&error) => return Err(io::Error::other(error)),
            _ => {}
        }
        let [keys, signals, woken] = files.map(|file| file.revents != 0);
        if woken && self.woken.read(&mut [0; 256])? > 0 {
            messages.push_back(Message::Woken);
        }
        if signals {
            messages.extend(self.signals.pending().map(|signal| match signal {
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Input(Input::Resize),
                _ => Message::Input(Input::Leave),
            }));
        }
        // After a stop, the terminal may have gone to the shell and lost what was waiting.
        if keys && !signals { self.read(messages) } else { Ok(()) }
    }

    fn read(&mut self, messages: &mut VecDeque<Message>) -> io::Result<()> {
        let mut buffer = [0; 1024];
        let count = match rustix::io::read(stdin(), &mut buffer) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Err(Errno::INTR | Errno::AGAIN) => 0,
            count => count?,
        };
        for (at, &byte) in buffer[..count].iter().enumerate() {
            self.partial.push(byte);
            let more_follows = at + 1 < count || count == buffer.len();
            if self.partial == [ESCAPE] && more_follows {
                continue;
            }
            // What cannot be parsed is a key that the game has no use for.
            let Some(parsed) = terminput::Event::parse_from(&self.partial).transpose() else {
                continue;
            };
            let event = parsed.ok().and_then(|event| terminput_crossterm::to_crossterm(event).ok());
            messages.extend(event.into_iter().flat_map(inputs).map(Message::Input));
            self.partial.clear();
        }
        Ok(())
    }
}

fn was_interrupted(error: &filedescriptor::Error) -> bool {
    use filedescriptor::Error::{Io, Poll};
    matches!(error, Io(error) | Poll(error) if error.kind() == io::ErrorKind::Interrupted)
}

/// Stops as Ctrl-Z does outside raw mode, and returns when the shell says to go on.
pub fn stop() {
    let _ = kill_current_process_group(Signal::TSTP);
}
