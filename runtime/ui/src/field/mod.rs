//! The play screen: the map, and under it the meters, foes, log and minimap.

mod foes;
mod map;
mod minimap;
mod news;
mod status;

pub use foes::posture;
pub use map::{Camera, draw_chart, draw_map};
pub use minimap::Minimap;
pub use news::{News, styled_entry};
use ratatui::layout::Rect;

use super::widgets::*;
use eldritch_engine::game::View;

/// The rows of the usual screen, of which the last is the first to go.
const USUAL_HEIGHT: u16 = 25;

#[derive(Clone, Copy)]
pub struct Layout {
    pub map: Rect,
    meters: Rect,
    status: Rect,
    pub foes: Rect,
    pub log: Rect,
    pub minimap: Rect,
    /// Empty on a screen too short for it.
    pub keys: Rect,
}

impl Layout {
    pub fn of(area: Rect) -> Self {
        let key_rows = u16::from(area.height >= USUAL_HEIGHT);
        let log_rows = 3 + (area.height.saturating_sub(USUAL_HEIGHT).div_ceil(4)).min(9);
        let top = area.height - key_rows - log_rows - 3;
        let left = Rect { width: area.width - minimap::WIDTH - 1, ..area };
        Self {
            map: Rect { height: top, ..area },
            meters: row(area, top),
            status: row(left, top + 1),
            foes: row(left, top + 2),
            log: Rect { y: top + 3, height: log_rows, ..left },
            minimap: Rect::new(left.right() + 1, top + 1, minimap::WIDTH, minimap::HEIGHT),
            keys: Rect { y: area.height - key_rows, height: key_rows, ..area },
        }
    }
}

/// Draws all but the log and the keys.
pub fn draw(canvas: &mut Canvas, view: View, camera: Camera, minimap: &mut Minimap) {
    let layout = Layout::of(canvas.area);
    draw_map(canvas, view, camera);
    put(canvas, layout.meters, [&status::meters(view, layout.meters.width)]);
    let (summary, left_over) = status::summary(view, layout.status.width);
    put(canvas, layout.status, [&summary]);
    // Effects are never left out, so those that do not fit take the corner of the map.
    let lines = wrap(&left_over, layout.map.width);
    for (y, line) in (layout.map.top()..layout.map.bottom()).rev().zip(&lines) {
        let width = (line.width() as u16).min(layout.map.width);
        let corner = Rect::new(layout.map.right() - width, y, width, 1);
        clear(canvas, corner);
        put(canvas, corner, [line]);
    }
    put(canvas, layout.foes, [&foes::listed(view, layout.foes.width)]);
    minimap.draw(canvas, layout.minimap, view);
}
