//! How much light falls on each tile that is shown, and in which colour.

use eldritch_engine::base::fov::{FieldOfView, REACH};
use eldritch_engine::base::{Pos, Rect};
use eldritch_engine::content::{Band, Color, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::view::{Light, MapView, MeterView};

use crate::palette::{BRIGHTEST, Lighting, STRONGEST};

pub const UNLIT: Lighting = Lighting { brightness: 0, hue: Color::White, strength: 0 };
/// What a lit room has before any lamp, and what a lamp adds at its flame.
const AMBIENT: u8 = 5;
const AT_THE_FLAME: f32 = 12.0;

pub struct LightMap {
    area: Rect,
    /// The area's tiles, row by row.
    lamplight: Vec<Lighting>,
    eye: Pos,
    /// The campaign's `horror_meter`, if it has sunk far enough to colour what the hero sees.
    trouble: Option<MeterView>,
}

impl LightMap {
    /// The light on the tiles in view, within an area of the hero's floor.
    pub fn of(view: View, area: Rect) -> Self {
        let trouble = view
            .meters()
            .find(|it| Some(it.meter) == view.campaign().horror_meter)
            .filter(is_troubled);
        let lamplight = vec![UNLIT; area.tiles().count()];
        let mut lights = Self { area, lamplight, eye: view.pos(), trouble };
        view.lights().for_each(|light| lights.shine(view.map(), light));
        lights
    }

    /// `is_lit` is whether the tile has light of its own.
    pub fn at(&self, pos: Pos, is_lit: bool) -> Lighting {
        let lamp = self.index_of(pos).map_or(UNLIT, |index| self.lamplight[index]);
        let brightness = (lamp.brightness + if is_lit { AMBIENT } else { 0 }).min(BRIGHTEST);
        match self.trouble.filter(|_| self.is_warped(pos)) {
            Some(reading) if reading.is_low() => {
                Lighting { brightness, hue: Color::Crimson, strength: 5 }
            }
            Some(reading) => Lighting { brightness, hue: reading.meter.color, strength: 5 },
            None => Lighting { brightness, ..lamp },
        }
    }

    /// Whether a tile is seen through madness, which closes in from the edge of sight as the meter falls.
    pub fn is_warped(&self, pos: Pos) -> bool {
        self.trouble.is_some_and(|reading| !self.eye.within(pos, reading.percent() / 12))
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        let Rect { min, max } = self.area;
        let index = (pos.y - min.y) * (max.x - min.x + 1) + pos.x - min.x;
        self.area.contains(pos).then_some(index as usize)
    }

    /// Light stops at what the hero knows to be opaque, so it tells nothing of unseen tiles.
    fn shine(&mut self, map: MapView, Light { pos: source, radius, color }: Light) {
        let (radius, is_carried) = (radius.clamp(0, REACH), source == self.eye);
        let is_opaque = |pos| {
            map.ground(pos).is_none_or(|ground| ground.opaque)
                || map.covers(pos).any(|cover| cover.opaque)
        };
        let mut light = |pos| {
            let Some(index) = self.index_of(pos).filter(|_| map.is_visible(pos)) else { return };
            // It falls evenly from the source to just past the radius.
            let share = 1.0 - (source.squared_distance(pos) as f32).sqrt() / (radius + 1) as f32;
            let tile = &mut self.lamplight[index];
            tile.brightness = (tile.brightness + (share * AT_THE_FLAME) as u8).min(BRIGHTEST);
            // The eye grows used to its own light, and so other lamps stand out from it.
            let most = f32::from(if is_carried { STRONGEST / 2 + 1 } else { STRONGEST });
            let strength = (share * most).ceil() as u8;
            if let Some(hue) = color.filter(|_| strength > tile.strength) {
                (tile.hue, tile.strength) = (hue, strength);
            }
        };
        // Nothing can stand between a flame and its neighbours, or between the eye and a tile in view.
        match radius <= 1 || is_carried {
            true => Rect::around(source, radius).tiles().for_each(&mut light),
            false => {
                FieldOfView::cast_by_tile(source, radius, is_opaque).tiles().for_each(&mut light)
            }
        }
    }
}

fn is_troubled(reading: &MeterView) -> bool {
    let troubled = |band: &Band| matches!(band.tone, Tone::Eerie | Tone::Bad | Tone::Danger);
    reading.band.is_some_and(troubled)
}
