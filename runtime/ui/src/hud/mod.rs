//! The parts of the play screen: the map, and under it the meters, foes, log and minimap. A wide screen
//! has a sidebar instead of some of those rows.

mod foes;
mod gas;
mod light;
mod map;
mod marks;
mod messages;
mod minimap;
mod sidebar;
mod status;
mod terrain;

pub use foes::{names_underfoot, posture};
pub use gas::Density;
pub use map::{Camera, draw_floor, draw_map};
pub use marks::{MARKED, alarm};
pub use messages::{Messages, styled_entry};

use eldritch_engine::game::View;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Rect};
use ratatui::widgets::{Clear, Widget};

use crate::widgets::{draw_lines, wrap};

/// A screen with fewer rows than this has no row of keys.
const USUAL_HEIGHT: u16 = 25;

/// A screen with this many columns has a sidebar.
const WIDE: u16 = 110;

/// Where each part goes. Solving the constraints is slow, so it is done only when the size changes.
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
    /// Empty on a screen too narrow for it.
    sidebar: Rect,
}

impl Layout {
    pub fn of(area: Rect) -> Self {
        let key_rows = u16::from(area.height >= USUAL_HEIGHT);
        let log_rows = 3 + (area.height.saturating_sub(USUAL_HEIGHT).div_ceil(4)).min(9);
        if area.width >= WIDE {
            return Self::with_sidebar(area, log_rows, key_rows);
        }
        let [map, meters, below, keys] = area.layout(&layout::Layout::vertical([
            Fill(1),
            Length(1),
            Length(2 + log_rows),
            Length(key_rows),
        ]));
        let [text, corner] =
            below.layout(&layout::Layout::horizontal([Fill(1), Length(minimap::WIDTH)]).spacing(1));
        let [status, foes, log] =
            text.layout(&layout::Layout::vertical([Length(1), Length(1), Fill(1)]));
        let minimap = Rect { height: minimap::HEIGHT, ..corner };
        Self { map, meters, status, foes, log, minimap, keys, sidebar: Rect::ZERO }
    }

    fn with_sidebar(area: Rect, log_rows: u16, key_rows: u16) -> Self {
        let [above, keys] = area.layout(&layout::Layout::vertical([Fill(1), Length(key_rows)]));
        let [left, sidebar] =
            above.layout(&layout::Layout::horizontal([Fill(1), Length(sidebar::WIDTH)]));
        let [map, status, foes, log] = left.layout(&layout::Layout::vertical([
            Fill(1),
            Length(1),
            Length(1),
            Length(log_rows),
        ]));
        let height = (sidebar.height / 3 - 1).min(14);
        let minimap =
            Rect::new(sidebar.x + 2, sidebar.bottom() - height, sidebar.width - 2, height);
        Self { map, meters: Rect::ZERO, status, foes, log, minimap, keys, sidebar }
    }
}

/// Draws all but the log and the keys.
pub fn draw(buffer: &mut Buffer, layout: &Layout, view: View, camera: Camera) {
    draw_map(buffer, view, camera);
    draw_lines(buffer, layout.meters, [&status::meters(view, layout.meters.width)]);
    let (summary, left_over) = status::summary(view, layout.status.width);
    draw_lines(buffer, layout.status, [&summary]);
    // Effects are never left out, so those that do not fit take the corner of the map.
    let lines = wrap(&left_over, layout.map.width);
    for (y, line) in (layout.map.top()..layout.map.bottom()).rev().zip(&lines) {
        let width = (line.width() as u16).min(layout.map.width);
        let corner = Rect::new(layout.map.right() - width, y, width, 1);
        Clear.render(corner, buffer);
        draw_lines(buffer, corner, [line]);
    }
    draw_lines(buffer, layout.foes, [&foes::listed(view, layout.foes.width)]);
    match layout.sidebar.is_empty() {
        true => minimap::draw(buffer, layout.minimap, view),
        false => sidebar::draw(buffer, layout.sidebar, layout.minimap, view),
    }
}
