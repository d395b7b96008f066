//! Coloured light: which lamp shines most strongly on each tile that is shown, and how strongly.

use eldritch_engine::base::fov::{FieldOfView, REACH};
use eldritch_engine::base::{Pos, Rect};
use eldritch_engine::content::Color;
use eldritch_engine::game::View;
use eldritch_engine::game::view::{Light, MapView};

use crate::palette::TINTS;

/// The coloured light on one tile.
#[derive(Clone, Copy)]
pub struct Glow {
    pub color: Color,
    /// From 1 at the edge of a light to `TINTS` at its source.
    pub strength: u8,
}

pub struct LightMap {
    area: Rect,
    /// The area's tiles, row by row. It stays empty while there is no coloured light.
    glows: Vec<Option<Glow>>,
}

impl LightMap {
    pub fn dark(area: Rect) -> Self {
        Self { area, glows: Vec::new() }
    }

    /// The light on the tiles in view, within an area of the hero's floor.
    pub fn of(view: View, area: Rect) -> Self {
        let mut lights = Self::dark(area);
        view.lights().for_each(|light| lights.shine(view.map(), light));
        lights
    }

    pub fn at(&self, pos: Pos) -> Option<Glow> {
        *self.glows.get(self.index_of(pos)?)?
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        let Rect { min, max } = self.area;
        let index = (pos.y - min.y) * (max.x - min.x + 1) + pos.x - min.x;
        self.area.contains(pos).then_some(index as usize)
    }

    /// Light stops at what the hero knows to be opaque, so it tells nothing of unseen tiles.
    fn shine(&mut self, map: MapView, Light { pos: source, radius, color }: Light) {
        let Some(color) = color.filter(|_| radius >= 0) else { return };
        let radius = radius.min(REACH);
        let is_opaque = |pos| {
            map.ground(pos).is_none_or(|ground| ground.opaque)
                || map.covers(pos).any(|cover| cover.opaque)
        };
        let tiles = self.index_of(self.area.max).map_or(0, |last| last + 1);
        self.glows.resize(tiles, None);
        let mut light = |pos| {
            let Some(index) = self.index_of(pos).filter(|_| map.is_visible(pos)) else { return };
            let glow = Glow { color, strength: strength(source, pos, radius) };
            if self.glows[index].is_none_or(|old| old.strength < glow.strength) {
                self.glows[index] = Some(glow);
            }
        };
        // Nothing can stand between a flame and its neighbours, and a fire has a great many flames.
        match radius {
            ..=1 => Rect::around(source, radius).tiles().for_each(&mut light),
            _ => FieldOfView::cast_by_tile(source, radius, is_opaque).tiles().for_each(&mut light),
        }
    }
}

/// It falls evenly from the source to just past the radius.
fn strength(source: Pos, pos: Pos, radius: i32) -> u8 {
    let distance = f64::from(source.squared_distance(pos)).sqrt();
    let share = 1.0 - distance / f64::from(radius + 1);
    ((share * f64::from(TINTS)).ceil() as u8).clamp(1, TINTS)
}
