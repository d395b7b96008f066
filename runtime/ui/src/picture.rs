//! The play screen of a game that nobody is playing, for the bot's recordings.

use std::sync::LazyLock;

use eldritch_engine::game::{Log, View};
use eldritch_store::Settings;
use ratatui::buffer::Buffer;

use crate::hud::{self, Camera, Layout, Messages};
use crate::panels::ScenePage;
use crate::{SMALLEST_SCREEN, palette};

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| Layout::of(SMALLEST_SCREEN));

/// `read` is what `Log::written` was before the last step.
pub fn picture(view: View, log: &Log, read: u64) -> Buffer {
    let mut buffer = Buffer::empty(SMALLEST_SCREEN);
    hud::draw(&mut buffer, &LAYOUT, view, Camera::on(view.pos(), view.map().size(), LAYOUT.map));
    Messages { log, read, notice: None, alarm: hud::alarm(view), history_key: "m" }
        .draw(&mut buffer, LAYOUT.log);
    if let Some(mut page) = ScenePage::of(view) {
        page.draw(&mut buffer, LAYOUT.map);
    }
    palette::apply(&mut buffer, &Settings::default());
    buffer
}
