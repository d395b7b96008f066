//! The whole floor in a corner. It shows the true outline and the stairs really seen, even when the hero hallucinates.
//!
//! `?` is a part that the hero has not been to, `:` one that is partly explored, and `.` one that is done.

use eldritch_engine::base::Pos;
use eldritch_engine::content::Color;
use eldritch_engine::game::View;
use eldritch_engine::game::view::{MINIMAP_HEIGHT, MINIMAP_WIDTH, MinimapCell};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::light::UNLIT;
use crate::palette::{self, FAINT, Ground, KEY, Lighting, Shade, Surface};
use crate::widgets::plot;

pub const WIDTH: u16 = MINIMAP_WIDTH as u16;
pub const HEIGHT: u16 = MINIMAP_HEIGHT as u16;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, view: View) {
    let map = view.map();
    for (at, cell) in area.positions().zip(map.minimap().as_flattened()) {
        let (glyph, style) = match cell {
            MinimapCell { stairs_down: true, .. } => ('>', KEY),
            MinimapCell { stairs_up: true, .. } => ('<', KEY),
            MinimapCell { mostly_explored: true, .. } => ('.', palette::hue(Color::Tan)),
            MinimapCell { explored: true, .. } => (':', palette::hue(Color::Sky)),
            MinimapCell { open: true, .. } => ('?', FAINT),
            MinimapCell { open: false, .. } => continue,
        };
        plot(buffer, at, glyph, style);
    }
    let (column, row) = map.minimap_cell_of(view.pos());
    let hero = Position::new(area.x + column as u16, area.y + row as u16);
    plot(buffer, hero, '@', palette::hue(Color::White).add_modifier(Modifier::BOLD));
}

/// The sidebar's map. It is finer than the floor's outline, and so it shows only what the hero has seen.
pub(super) fn draw_large(buffer: &mut Buffer, area: Rect, view: View) {
    let (map, size) = (view.map(), view.map().size());
    let cell_of = |pos: Pos| {
        let along = |at: i32, tiles: i32, cells: u16| (at * i32::from(cells) / tiles) as u16;
        Position::new(
            area.x + along(pos.x, size.width, area.width),
            area.y + along(pos.y, size.height, area.height),
        )
    };
    let mut landmarks = Vec::new();
    for pos in size.bounds().tiles().filter(|&pos| map.is_crossable(pos) == Some(true)) {
        let Some(ground) = map.true_ground(pos) else { continue };
        let surface = if ground.liquid { Surface::Pool } else { Surface::Wall };
        let hue = ground.color.filter(|_| ground.liquid).unwrap_or(map.region().floor_color);
        let light = Lighting { brightness: 7, ..UNLIT };
        let glyph = if ground.liquid || ground.falls { ground.glyph } else { '.' };
        let style =
            palette::shaded(hue, Shade::Ground).patch(Ground { surface, hue, light, grain: 1 });
        plot(buffer, cell_of(pos), glyph, style);
        landmarks.extend(
            (ground.stairs.is_some() || ground.dedicated || ground.fixed && ground.glow.is_some())
                .then_some((pos, ground)),
        );
    }
    for (pos, ground) in landmarks {
        plot(buffer, cell_of(pos), ground.glyph, KEY);
    }
    plot(
        buffer,
        cell_of(view.pos()),
        '@',
        palette::hue(Color::White).add_modifier(Modifier::BOLD | Modifier::REVERSED),
    );
}
