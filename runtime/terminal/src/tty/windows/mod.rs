//! A Windows console. Its input is read on a thread of its own, so that a wait can be ended.

mod legacy_console;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event;
use crossterm_winapi::{Console, Handle};
use eldritch_ui::input::Input;

use super::Message;
use super::burst::Burst;
use super::input::inputs;

/// A long paste arrives in parts, with no more than this between them.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// Writes text and escape sequences to the console.
pub fn send(text: &str) -> io::Result<()> {
    if legacy_console::is_in_use() {
        return legacy_console::send(text);
    }
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}

/// Ends a wait for input from another thread.
#[derive(Clone)]
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        // If the channel is closed, nothing is waiting.
        let _ = self.0.send(Message::Woken);
    }
}

pub struct InputSource {
    waker: Waker,
    messages: Receiver<Message>,
}

impl InputSource {
    pub fn open() -> io::Result<Self> {
        // Asking is also what turns escape sequences on.
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("turn off \"Use legacy console\" in its properties"));
        }
        let console = Console::from(Handle::current_in_handle()?);
        let (sender, messages) = mpsc::channel();
        let waker = Waker(sender.clone());
        thread::Builder::new().spawn(move || {
            while let Ok(inputs) = read_burst(&console) {
                inputs.into_iter().try_for_each(|input| sender.send(Message::Input(input)))?;
            }
            sender.send(Message::Input(Input::Leave))
        })?;
        Ok(Self { waker, messages })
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
        messages.extend(self.messages.recv_timeout(timeout.unwrap_or(Duration::MAX)));
        Ok(())
    }
}

/// Waits for an event, and reads it with all those that came with it.
fn read_burst(console: &Console) -> io::Result<Vec<Input>> {
    let mut burst = Burst::default();
    inputs(event::read()?).for_each(|input| burst.push(input));
    // The console is asked as well, because `poll` says no when the next record is only Shift.
    while console.number_of_console_input_events()? > 0
        || burst.is_paste() && event::poll(PASTE_GAP)?
    {
        if event::poll(Duration::ZERO)? {
            inputs(event::read()?).for_each(|input| burst.push(input));
        }
    }
    Ok(burst.into_inputs())
}
