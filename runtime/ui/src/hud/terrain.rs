//! How a known tile looks: in its light if it is in view, and faded if it is only remembered.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{Color, Layer, TerrainId};
use eldritch_engine::game::view::{MapView, TileView};
use ratatui::style::{Modifier, Style};

use super::gas::Density;
use super::light::{LightMap, UNLIT};
use crate::palette::{self, Ground, Shade, Surface};

/// Whether terrain is something to make for or to keep out of.
pub fn is_notable(terrain: TerrainId) -> bool {
    terrain.hazard
        || terrain.stairs.is_some()
        || terrain.is_usable()
        || terrain.fixed && terrain.glow.is_some()
}

fn hue_of(map: MapView, terrain: TerrainId) -> Color {
    let region = map.region();
    terrain.color.unwrap_or(if terrain.solid { region.wall_color } else { region.floor_color })
}

fn is_wall(terrain: TerrainId) -> bool {
    terrain.solid && terrain.opaque && terrain.opens.is_none()
}

/// Stairs and the like keep their colour, so that they can be found again.
pub fn remembered(map: MapView, ground: TerrainId) -> (char, Style) {
    let hue = hue_of(map, ground);
    let style =
        match is_notable(ground) && !ground.liquid && !ground.falls && ground.flows.is_none() {
            true => palette::shaded(hue, Shade::Dusk).add_modifier(Modifier::BOLD),
            false => palette::shaded(hue, Shade::Remembered),
        };
    let wall = Ground { surface: Surface::RememberedWall, hue, light: UNLIT, grain: 0 };
    (ground.glyph, if is_wall(ground) { style.patch(wall) } else { style })
}

/// The layer that shows. Gas, zones and stains let through ground that matters more than they do.
pub fn in_view(map: MapView, pos: Pos, sight: TileView, lights: &LightMap) -> (char, Style) {
    let ground = sight.ground;
    let shows_through = is_notable(ground) || ground.opens.is_some() || ground.warning;
    let hides = |(cover, _): &(TerrainId, u16)| {
        !shows_through || cover.layer == Layer::Surface && cover.hazard
    };
    let top = sight.cover.and_then(|_| map.cover_amounts(pos).rev().find(hides));
    let terrain = top.map_or(ground, |(cover, _)| cover);
    let (mut hue, mut glyph) = (hue_of(map, terrain), terrain.glyph);
    let mut style = match is_notable(terrain) {
        true => palette::hue(hue).add_modifier(Modifier::BOLD),
        false => palette::shaded(hue, Shade::Ground),
    };
    let surface = match top {
        Some((gas, volume)) if gas.gas.is_some() => {
            (glyph, style) = Density::of(volume).look(gas);
            if matches!(Density::of(volume), Density::Thick) {
                Surface::Pool
            } else {
                Surface::Film
            }
        }
        _ if terrain.liquid || top.is_some() && terrain.hazard => Surface::Pool,
        Some(_) => Surface::Film,
        // A hole has nothing for the light to fall on.
        None if terrain.falls => return (glyph, palette::shaded(hue, Shade::Dusk)),
        None if is_wall(terrain) => Surface::Wall,
        None => {
            hue = map.region().floor_color;
            Surface::Floor
        }
    };
    style.add_modifier.set(Modifier::ITALIC, surface == Surface::Wall && lights.is_warped(pos));
    let grain = (pos.x.wrapping_mul(7_919) ^ pos.y.wrapping_mul(104_729)).count_ones() as u8 % 4;
    (glyph, style.patch(Ground { surface, hue, light: lights.at(pos, sight.lit), grain }))
}
