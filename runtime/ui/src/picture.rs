//! The play screen of a game that nobody is playing, for the bot's recordings.

use ratatui::layout::Rect;

use super::field::{self, Camera, Layout, Minimap, News};
use super::palette;
use super::widgets::Canvas;
use eldritch_engine::game::{Log, View};
use eldritch_store::{Frame, Settings};

/// `read` is what `Log::written` was before the last step.
pub fn picture(view: View, log: &Log, read: u64) -> Frame {
    let mut canvas = Canvas::empty(Rect::new(0, 0, 80, 24));
    let layout = Layout::of(canvas.area);
    field::draw(
        &mut canvas,
        view,
        Camera::on(view.pos(), view.map().size(), layout.map),
        &mut Minimap::default(),
    );
    News { log, read, notice: None, history_key: "m" }.draw(&mut canvas, layout.log);
    palette::develop(&mut canvas.frame, &Settings::default());
    canvas.frame
}
