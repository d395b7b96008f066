//! A program in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long, so it allows for a machine under any load.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that the program has written so far.
    pub bytes: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

/// The emulator needs two rows and columns to wrap in.
fn side(length: u16) -> std::num::NonZeroU16 {
    length.max(2).try_into().unwrap()
}

pub fn emulator(width: u16, height: u16) -> vt100::Parser {
    vt100::Parser::new(side(height), side(width), 0)
}

impl Session {
    pub fn start(command: CommandBuilder, width: u16, height: u16) -> Self {
        let pair = native_pty_system().openpty(size(width, height)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = emulator(width, height);
        Self { child, master: pair.master, keyboard, output, parser, bytes: Vec::new() }
    }

    /// Keys for a program that has left go nowhere, as they would in a real terminal.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        let _ = self.keyboard.write_all(keys.as_ref());
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.parser.screen_mut().set_size(side(height), side(width));
        self.master.resize(size(width, height)).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1.get()).collect()
    }

    /// The screen as text, in which a line that the terminal wrapped is one line.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Takes in the next output, and says whether any came in time.
    pub fn read(&mut self, timeout: Duration) -> Result<(), RecvTimeoutError> {
        let chunk = self.output.recv_timeout(timeout)?;
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        Ok(())
    }

    /// Reads until nothing has come for that long.
    pub fn settle(&mut self, quiet: Duration) {
        while self.read(quiet).is_ok() {}
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let ended = self.read(Duration::from_millis(20)) == Err(RecvTimeoutError::Disconnected);
            let hopeless = ended && !holds(self) || Instant::now() > deadline;
            assert!(!hopeless, "never saw {what}; the screen is:\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(&format!("{text:?}"), |session| session.text().contains(text));
    }

    #[track_caller]
    pub fn wait_for_map(&mut self) {
        self.wait_until("the map", |session| {
            let rows = session.rows();
            rows.iter().take(18).any(|row| row.contains('@')) && session.turn().is_some()
        });
    }

    /// The turn on the status row.
    pub fn turn(&self) -> Option<u64> {
        let rows = self.rows();
        let mut words = rows
            .get(19)?
            .split_whitespace()
            .skip_while(|word| *word != "Turn" && !word.starts_with("T:"));
        words.find_map(|word| word.trim_start_matches("T:").parse().ok())
    }

    /// Kills it outright, and reads what it had written.
    pub fn kill(&mut self) {
        self.signal(rustix::process::Signal::KILL);
        self.exit_status();
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Reads to the end of the output, and returns the exit status.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(Duration::from_millis(20)) != Err(RecvTimeoutError::Disconnected) {
            assert!(Instant::now() < deadline, "it never left; the screen is:\n{}", self.text());
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && self.is_cooked()
    }

    pub fn is_cooked(&self) -> bool {
        let wanted = rustix::termios::LocalModes::ECHO | rustix::termios::LocalModes::ICANON;
        self.master.get_termios().unwrap().local_flags.bits() & wanted.bits() == wanted.bits()
    }

    pub fn signal(&self, signal: rustix::process::Signal) {
        let process = rustix::process::Pid::from_raw(self.id() as i32).unwrap();
        rustix::process::kill_process(process, signal).unwrap();
    }

    pub fn wait_until_stopped(&self) {
        use rustix::process::{Pid, WaitOptions, waitpid};
        let waited = waitpid(Pid::from_raw(self.id() as i32), WaitOptions::UNTRACED);
        assert!(waited.unwrap().is_some_and(|(_, status)| status.stopped()));
    }

    /// Makes the program's next write block for ever, as it does on a dead link.
    pub fn stall_output(&self) {
        use rustix::fs::{Mode, OFlags, open};
        let device = self.master.tty_name().unwrap();
        let terminal = open(device, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.is_running() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
