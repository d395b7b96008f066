//! Keys, signals and hang-ups on Unix, all awaited in one call on the game's own thread.
//!
//! crossterm's reader is not used: it blocks on half a sequence, and spins on a closed terminal.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eldritch_ui::input::Input;
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::stdio::{raw_stdin, stdin};
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Message;
use super::decode::Decoder;
use super::signals::LEAVING;

/// Writes to the terminal in one call, past the line buffer of `Stdout`, which would split the text.
pub fn send(text: &str) -> io::Result<()> {
    struct Unbuffered;

    impl Write for Unbuffered {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(rustix::io::write(rustix::stdio::stdout(), bytes)?)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    Unbuffered.write_all(text.as_bytes())
}

/// Ends a wait for input from another thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // If the socket is full, the wait ends anyway. If it is closed, nothing is waiting.
        let _ = (&*self.0).write(&[0]);
    }
}

pub struct InputSource {
    waker: Waker,
    /// Becomes readable when the waker is used.
    woken: UnixStream,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    /// When the decoder stops waiting for the rest of a sequence.
    decoder_deadline: Option<Instant>,
}

impl InputSource {
    pub fn open() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let watched = LEAVING.iter().chain(&[SIGCONT, SIGTSTP, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        let (woken, waker) = UnixStream::pair()?;
        waker.set_nonblocking(true)?;
        let waker = Waker(Arc::new(waker));
        Ok(Self { waker, woken, signals, decoder: Decoder::default(), decoder_deadline: None })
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
        let decoder_wait = self.decoder_deadline.map(|at| at.duration_since(Instant::now()));
        let timeout = timeout.into_iter().chain(decoder_wait).min();
        let files = [raw_stdin(), self.signals.get_read().as_raw_fd(), self.woken.as_raw_fd()];
        let [keys, signals, woken] = readable(files, timeout)?;
        if woken && self.woken.read(&mut [0; 256])? > 0 {
            messages.push_back(Message::Woken);
        }
        if signals {
            messages.extend(self.signals.pending().map(|signal| match signal {
                SIGCONT => Message::Continued,
                SIGTSTP => Message::Stop,
                SIGWINCH => Message::Input(Input::Resize),
                _ => Message::Input(Input::Leave),
            }));
            // After a stop, the shell may have taken the keys that were waiting, and a read would block.
            return Ok(());
        }
        let inputs = if keys {
            self.read()?
        } else if self.decoder_deadline.is_some_and(|at| at <= Instant::now()) {
            self.decoder.time_out()
        } else {
            return Ok(());
        };
        self.decoder_deadline = self.decoder.timeout().map(|wait| Instant::now() + wait);
        messages.extend(inputs.into_iter().map(Message::Input));
        Ok(())
    }

    fn read(&mut self) -> io::Result<Vec<Input>> {
        let mut buffer = [0; 1024];
        let count = match rustix::io::read(stdin(), &mut buffer) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Err(Errno::INTR | Errno::AGAIN) => 0,
            count => count?,
        };
        Ok(self.decoder.feed(&buffer[..count]))
    }
}

/// Which of the files can be read. This is `filedescriptor`'s `poll`, because that of macOS does not
/// work on terminals.
fn readable<const N: usize>(files: [i32; N], timeout: Option<Duration>) -> io::Result<[bool; N]> {
    let mut files = files.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
    // `poll` counts whole milliseconds, and rounding down would make the caller spin.
    let timeout = timeout.map(|wait| Duration::from_millis(wait.as_micros().div_ceil(1000) as u64));
    match poll(&mut files, timeout) {
        Err(error) if !was_interrupted(&error) => Err(io::Error::other(error)),
        _ => Ok(files.map(|file| file.revents != 0)),
    }
}

fn was_interrupted(error: &filedescriptor::Error) -> bool {
    use filedescriptor::Error::{Io, Poll};
    matches!(error, Io(error) | Poll(error) if error.kind() == io::ErrorKind::Interrupted)
}
