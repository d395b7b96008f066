//! The map: terrain in its light, then items, then creatures, and over them all the marks.

use eldritch_engine::base::{self, Pos, Size};
use eldritch_engine::content::{Color, Flag, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::view::{Creature, MapView, Stance};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::light::LightMap;
use super::marks::{self, MARKED};
use super::terrain;
use crate::palette::{self, Shade};
use crate::widgets::plot;

/// Which part of a floor an area of the screen shows.
#[derive(Clone, Copy)]
pub struct Camera {
    area: Rect,
    /// The tile in the area's top left corner.
    origin: Pos,
}

impl Camera {
    /// Centres on a tile, but stops at the floor's edges. A floor smaller than the area is centred.
    pub fn on(center: Pos, floor: Size, area: Rect) -> Self {
        let along = |center: i32, floor: i32, room: u16| match floor - i32::from(room) {
            spare @ 0.. => (center - i32::from(room) / 2).clamp(0, spare),
            spare => spare / 2,
        };
        let x = along(center.x, floor.width, area.width);
        Self { area, origin: Pos::new(x, along(center.y, floor.height, area.height)) }
    }

    /// Moves no further than it must to show the tile.
    pub fn showing(self, pos: Pos) -> Self {
        let along = |origin: i32, at: i32, room: u16| origin.clamp(at + 1 - i32::from(room), at);
        let x = along(self.origin.x, pos.x, self.area.width);
        Self { origin: Pos::new(x, along(self.origin.y, pos.y, self.area.height)), ..self }
    }

    pub fn cell(self, pos: Pos) -> Option<Position> {
        let x = u16::try_from(pos.x - self.origin.x).ok()? + self.area.x;
        let y = u16::try_from(pos.y - self.origin.y).ok()? + self.area.y;
        Some(Position { x, y }).filter(|&cell| self.area.contains(cell))
    }

    /// The nearest shown tile to one that is off the screen, and an arrow that points on from it.
    fn toward(self, pos: Pos) -> (Pos, char) {
        let along =
            |origin: i32, at: i32, room: u16| at.clamp(origin, origin + i32::from(room) - 1);
        let edge = Pos::new(
            along(self.origin.x, pos.x, self.area.width),
            along(self.origin.y, pos.y, self.area.height),
        );
        let arrow = match ((pos.y - edge.y).signum(), pos.x < edge.x) {
            (-1, _) => '^',
            (1, _) => 'v',
            (_, true) => '<',
            (_, false) => '>',
        };
        (edge, arrow)
    }

    pub fn tile(self, cell: Position) -> Option<Pos> {
        let offset = || ((cell.x - self.area.x).into(), (cell.y - self.area.y).into());
        self.area.contains(cell).then(offset).map(|(dx, dy)| self.origin.offset(dx, dy))
    }

    /// The tiles of a floor that are shown.
    fn shown(self, floor: Size) -> base::Rect {
        let corner =
            self.origin.offset(i32::from(self.area.width) - 1, i32::from(self.area.height) - 1);
        base::Rect { min: self.origin, max: corner }.clipped(floor.bounds())
    }

    /// Draws something that stands or lies on a tile, in the tile's light.
    pub fn plot(self, buffer: &mut Buffer, pos: Pos, glyph: char, style: Style) {
        if let Some(cell) = self.cell(pos) {
            let ground = buffer.cell(cell).map(|under| palette::under_figure(under.bg));
            plot(buffer, cell, glyph, Style { bg: style.bg.or(ground), ..style });
        }
    }

    pub fn restyle(self, buffer: &mut Buffer, pos: Pos, style: Style) {
        if let Some(cell) = self.cell(pos).and_then(|at| buffer.cell_mut(at)) {
            cell.set_style(style);
        }
    }
}

/// The hero's floor, with everyone on it.
pub fn draw_map(buffer: &mut Buffer, view: View, camera: Camera) {
    draw_floor(buffer, view, view.map(), camera);
    for foe in view.foes().filter(|foe| camera.cell(foe.pos).is_none()) {
        let (edge, arrow) = camera.toward(foe.pos);
        camera.plot(buffer, edge, arrow, creature_style(&foe).add_modifier(Modifier::REVERSED));
    }
    for creature in view.creatures() {
        camera.plot(buffer, creature.pos, creature.glyph, creature_style(&creature));
    }
    let in_danger = view.meters().any(|reading| reading.is_low());
    let style = match in_danger {
        true => palette::tone(Tone::Danger).add_modifier(Modifier::UNDERLINED),
        false => palette::hue(Color::White).add_modifier(Modifier::BOLD),
    };
    if !view.has(Flag::Vanished) {
        camera.plot(
            buffer,
            view.pos(),
            view.controlled_creature().map_or('@', |puppet| puppet.glyph),
            style,
        );
    }
    let map = view.map();
    for pos in camera.shown(map.size()).tiles().filter(|&pos| map.is_marked(pos)) {
        camera.restyle(buffer, pos, MARKED.bg(ratatui::style::Color::Reset));
    }
}

/// The terrain and items of any remembered floor.
pub fn draw_floor(buffer: &mut Buffer, view: View, map: MapView, camera: Camera) {
    let shown = camera.shown(map.size());
    let lights = (map.depth() == view.depth()).then(|| LightMap::of(view, shown));
    for (pos, sight) in shown.tiles().filter_map(|pos| Some((pos, map.tile(pos)?))) {
        let (glyph, style) = match lights.as_ref().filter(|_| sight.visible) {
            Some(lights) => terrain::in_view(map, pos, sight, lights),
            None => terrain::remembered(map, sight.ground),
        };
        let counts_down = lights.is_some() && sight.marked && !terrain::is_notable(sight.ground);
        let countdown = counts_down.then(|| marks::countdown(view, pos)).flatten();
        if let Some(cell) = camera.cell(pos).filter(|_| map.is_crossable(pos).is_some()) {
            plot(buffer, cell, countdown.unwrap_or(glyph), style);
        }
    }
    for (pos, item) in map.items() {
        // Stairs matter more than what lies on them.
        if map.ground(pos).is_none_or(|ground| ground.stairs.is_none()) {
            let shade = if map.is_visible(pos) { Shade::Lit } else { Shade::Dusk };
            camera.plot(buffer, pos, item.glyph, palette::shaded(item.color, shade));
        }
    }
}

/// Allies are underlined, and those that are only sensed are not bold.
pub(super) fn creature_style(creature: &Creature) -> Style {
    let mut style =
        if creature.windup.is_some() { marks::winding() } else { palette::hue(creature.color) };
    style.add_modifier.set(Modifier::BOLD, !creature.sensed);
    style.add_modifier.set(Modifier::UNDERLINED, creature.stance != Stance::Foe);
    style
}
