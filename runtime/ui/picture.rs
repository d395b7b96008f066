//! The play screen of a game that nobody is playing, for the bot's recordings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::field::{self, Camera, Layout, News};
use super::palette;
use crate::game::{Log, View};
use crate::store::{Frame, Settings};

/// `read` is what `Log::written` was before the last step.
pub fn picture(view: View, log: &Log, read: u64) -> Frame {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let layout = Layout::of(buffer.area);
    field::draw(&mut buffer, view, Camera::on(view.pos(), view.chart().size(), layout.map));
    News { log, read, notice: None, history_key: "m" }.draw(&mut buffer, layout.log);
    palette::develop(&mut buffer, &Settings::default());
    let mut frame = Frame::default();
    frame.capture(&buffer);
    frame
}
