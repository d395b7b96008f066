//! The tool in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::folder::Folder;

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// Runs the tool with these words as its arguments, and with its saves in `home`.
    pub fn start(content: &Folder, home: &Folder, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_eldritch-content"));
        command.args(arguments.split(' ').chain(["--content", "."]));
        command.cwd(content.path());
        command.env("ELDRITCH_HOME", home.path());
        command.env("TERM", "xterm-256color");
        let size = PtySize { rows: 25, cols: 80, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let (mut screen, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            output,
            emulator: vt100::Parser::new(25.try_into().unwrap(), 80.try_into().unwrap(), 0),
            _master: pair.master,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            match self.output.recv_timeout(Duration::from_secs(60)) {
                Ok(chunk) => self.emulator.process(&chunk),
                Err(_) => panic!("never saw {text:?}; the screen is:\n{}", self.text()),
            }
        }
        self
    }

    pub fn exit_status(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
