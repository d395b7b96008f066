//! The whole floor in a corner. It shows the true outline and the stairs really seen, even when the hero hallucinates.

use eldritch_engine::content::Color;
use eldritch_engine::game::View;
use eldritch_engine::game::view::{MINIMAP_HEIGHT, MINIMAP_WIDTH, MinimapCell};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::palette::{self, FAINT, KEY};
use crate::widgets::plot;

pub const WIDTH: u16 = MINIMAP_WIDTH as u16;
pub const HEIGHT: u16 = MINIMAP_HEIGHT as u16;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, view: View) {
    let map = view.map();
    for (at, cell) in area.positions().zip(map.minimap().as_flattened()) {
        let (glyph, style) = match cell {
            MinimapCell { stairs_down: true, .. } => ('>', KEY),
            MinimapCell { stairs_up: true, .. } => ('<', KEY),
            MinimapCell { explored: true, .. } => ('#', palette::hue(Color::Slate)),
            MinimapCell { open: true, .. } => ('.', FAINT),
            MinimapCell { open: false, .. } => continue,
        };
        plot(buffer, at, glyph, style);
    }
    let (column, row) = map.minimap_cell_of(view.pos());
    let hero = Position::new(area.x + column as u16, area.y + row as u16);
    plot(buffer, hero, '@', palette::hue(Color::White).add_modifier(Modifier::BOLD));
}
