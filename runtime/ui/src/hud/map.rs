//! The map: terrain in its light, then items, then creatures, and over them all the marks.

use eldritch_engine::base::{self, Pos, Size};
use eldritch_engine::content::{Band, Color, CoreStat, Flag, Layer, Shown, TerrainId, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::view::{Creature, MapView, MeterView, Stance, TileView};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::gas::Density;
use super::light::{Glow, LightMap};
use super::marks::{self, MARKED};
use crate::palette::{self, FAINT, Shade};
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

    pub fn plot(self, buffer: &mut Buffer, pos: Pos, glyph: char, style: Style) {
        if let Some(cell) = self.cell(pos) {
            plot(buffer, cell, glyph, style);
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
    let (shown, is_here) = (camera.shown(map.size()), map.depth() == view.depth());
    let lighting = Lighting {
        eye: view.pos(),
        reach: view.core(CoreStat::Light),
        tint: view.meters().filter(tints).min_by_key(MeterView::percent),
        lamps: if is_here { LightMap::of(view, shown) } else { LightMap::dark(shown) },
    };
    shown.tiles().filter(|&pos| map.is_crossable(pos).is_some()).for_each(|pos| {
        if let Some(sight) = map.tile(pos) {
            let (glyph, style) = terrain_look(map, pos, sight, &lighting);
            let counts_down = is_here && sight.marked && !is_notable(sight.ground);
            let countdown = counts_down.then(|| marks::countdown(view, pos)).flatten();
            camera.plot(buffer, pos, countdown.unwrap_or(glyph), style);
        }
    });
    for (pos, item) in map.items() {
        // Stairs matter more than what lies on them.
        if map.ground(pos).is_none_or(|ground| ground.stairs.is_none()) {
            let shade = if map.is_visible(pos) { Shade::Lit } else { Shade::Dusk };
            camera.plot(buffer, pos, item.glyph, palette::shaded(item.color, shade));
        }
    }
}

struct Lighting {
    eye: Pos,
    /// How far the hero's own light goes.
    reach: i32,
    tint: Option<MeterView>,
    lamps: LightMap,
}

/// Whether a meter has sunk far enough to colour what the hero sees.
fn tints(reading: &MeterView) -> bool {
    let troubled = |band: &Band| matches!(band.tone, Tone::Eerie | Tone::Bad | Tone::Danger);
    reading.meter.shown == Shown::Bar && reading.band.is_some_and(troubled)
}

/// Whether terrain is something to make for or to keep out of.
fn is_notable(terrain: TerrainId) -> bool {
    terrain.hazard
        || terrain.stairs.is_some()
        || terrain.is_usable()
        || terrain.fixed && terrain.glow.is_some()
}

/// The glyph and style of the layer that shows. Gas and zones let through ground that matters more than they do.
fn terrain_look(map: MapView, pos: Pos, sight: TileView, lighting: &Lighting) -> (char, Style) {
    let shows_through =
        is_notable(sight.ground) || sight.ground.opens.is_some() || sight.ground.warning;
    let hides = |(cover, _): &(TerrainId, u16)| cover.layer == Layer::Surface || !shows_through;
    match sight.cover.and_then(|_| map.cover_amounts(pos).rev().find(hides)) {
        Some((gas, volume)) if gas.gas.is_some() => Density::of(volume).look(gas),
        top => {
            let terrain = top.map_or(sight.ground, |(cover, _)| cover);
            let style = terrain_style(map, pos, terrain, sight, lighting);
            (terrain.glyph, style.patch(lamplight(terrain, lighting.lamps.at(pos))))
        }
    }
}

/// Terrain with a colour of its own keeps enough of it to be known by.
fn lamplight(terrain: TerrainId, glow: Option<Glow>) -> Style {
    match glow.filter(|_| !is_notable(terrain)) {
        Some(Glow { color, .. }) if terrain.color.is_some() => palette::tint(color, 1),
        Some(Glow { color, strength }) => palette::tint(color, strength),
        None => Style::new(),
    }
}

fn terrain_style(
    map: MapView,
    pos: Pos,
    terrain: TerrainId,
    sight: TileView,
    lighting: &Lighting,
) -> Style {
    let region = map.region();
    let usual = if terrain.solid { region.wall_color } else { region.floor_color };
    let color = terrain.color.unwrap_or(usual);
    if is_notable(terrain) {
        return palette::hue(color).add_modifier(Modifier::BOLD);
    }
    if !sight.visible {
        return if terrain.color.is_some() { palette::shaded(color, Shade::Dusk) } else { FAINT };
    }
    // The tint closes in from the edge of sight as the meter falls.
    let tinted = lighting.tint.filter(|reading| {
        terrain.color.is_none() && !lighting.eye.within(pos, reading.percent() / 12)
    });
    let lit = sight.lit || lighting.eye.within(pos, lighting.reach);
    let color = match tinted {
        Some(reading) if reading.is_low() => Color::Crimson,
        Some(reading) => reading.meter.color,
        None if lit && !sight.lit && terrain.color.is_none() => Color::Tan,
        None => color,
    };
    palette::shaded(color, if lit { Shade::Lit } else { Shade::Dusk })
}

/// Allies are underlined, and those that are only sensed are not bold.
pub(super) fn creature_style(creature: &Creature) -> Style {
    let mut style =
        if creature.windup.is_some() { marks::winding() } else { palette::hue(creature.color) };
    style.add_modifier.set(Modifier::BOLD, !creature.sensed);
    style.add_modifier.set(Modifier::UNDERLINED, creature.stance != Stance::Foe);
    style
}
