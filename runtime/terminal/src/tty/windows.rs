//! Input where there are no signals.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::{Message, inputs};

pub const LEAVING: [i32; 0] = [];

pub struct Source;

impl Source {
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits until something comes or the time is up, and adds the messages that it makes, if any.
    pub fn wait(
        &mut self,
        timeout: Option<Duration>,
        messages: &mut VecDeque<Message>,
    ) -> io::Result<()> {
        if timeout.map_or(Ok(true), crossterm::event::poll)? {
            messages.extend(inputs(crossterm::event::read()?).map(Message::Input));
        }
        Ok(())
    }
}
