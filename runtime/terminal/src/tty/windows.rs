//! Input from a Windows console, read on a thread of its own so that a wait can be ended.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::{Input, Message, inputs};

/// Ends a wait for input from another thread.
#[derive(Clone)]
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        // If the channel is closed, nothing is waiting.
        let _ = self.0.send(Message::Woken);
    }
}

pub struct Source {
    waker: Waker,
    messages: Receiver<Message>,
}

impl Source {
    pub fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let waker = Waker(sender.clone());
        thread::Builder::new().spawn(move || {
            while let Ok(event) = crossterm::event::read() {
                inputs(event).try_for_each(|input| sender.send(Message::Input(input)))?;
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
