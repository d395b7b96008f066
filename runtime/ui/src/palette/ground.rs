//! A tile's background: what it is made of, in the light that falls on it.
//!
//! Until the frame is complete, all of that is packed into the three bytes of the cell's background colour.

use eldritch_engine::content::Color as Hue;
use eldritch_store::{Colors, Palette, Settings};
use ratatui::style::{Color, Style};

use super::{Rgb, Shade, ink};

/// The most that a tile's brightness and its light's strength can be.
pub const BRIGHTEST: u8 = 15;
pub const STRONGEST: u8 = 7;

/// A hue takes the low bits of a byte.
const HUE_BITS: u8 = 5;
const HUE_MASK: u8 = (1 << HUE_BITS) - 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Floor,
    Wall,
    /// Thin gas, or anything that is strewn on the floor.
    Film,
    /// Liquid, flames or thick gas.
    Pool,
    RememberedWall,
}

const SURFACES: [Surface; 5] =
    [Surface::Floor, Surface::Wall, Surface::Film, Surface::Pool, Surface::RememberedWall];

/// The light on one tile.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub brightness: u8,
    pub hue: Hue,
    /// How much of that hue it has. At 0 the light is white.
    pub strength: u8,
}

#[derive(Clone, Copy)]
pub struct Ground {
    pub surface: Surface,
    pub hue: Hue,
    pub light: Lighting,
    /// From 0 to 3. It varies from tile to tile, so that stone and water are not flat.
    pub grain: u8,
}

impl From<Ground> for Style {
    fn from(Ground { surface, hue, light, grain }: Ground) -> Self {
        Self::new().bg(Color::Rgb(
            (surface as u8) << HUE_BITS | hue as u8,
            light.strength.min(STRONGEST) << HUE_BITS | light.hue as u8,
            grain << 4 | light.brightness.min(BRIGHTEST),
        ))
    }
}

/// The background for a creature or an item on some ground. It is as dark as a floor, so that any colour reads on it.
pub fn under_figure(ground: Color) -> Color {
    match ground {
        Color::Rgb(made_of, light, level) => Color::Rgb(made_of & HUE_MASK, light, level),
        _ => Color::Reset,
    }
}

/// The real foreground and background of a cell with packed ground.
pub(super) fn colors(
    [made_of, light, level]: [u8; 3],
    fg: Color,
    shade: Shade,
    settings: &Settings,
) -> (Color, Color) {
    let pure = |code: u8| Rgb::of(ink(code & HUE_MASK, Shade::Lit, settings)).unwrap_or(Rgb::WHITE);
    let surface = SURFACES[usize::from(made_of >> HUE_BITS) % SURFACES.len()];
    let (mut brightness, strength) = (u32::from(level & BRIGHTEST), u32::from(light >> HUE_BITS));
    let is_rich = settings.colors == Colors::Millions;
    if !is_rich {
        // Each change of colour costs bytes, and 256 colours could not show finer steps anyway.
        brightness = brightness / 4 * 5;
    }
    let is_stuff = matches!(surface, Surface::Film | Surface::Pool);
    let in_light = |own: Rgb| own.toward(pure(light), strength * if is_stuff { 3 } else { 10 });
    let hue = in_light(pure(made_of));
    let depth = match surface {
        Surface::Floor => 17 + strength,
        Surface::Wall => 44,
        Surface::Film => 28,
        Surface::Pool => 50,
        Surface::RememberedWall => 0,
    };
    if settings.palette == Palette::Light {
        let wash = Rgb::WHITE.toward(hue, depth * 2 / 3).on(settings.colors);
        return (fg, if depth == 0 { Color::Reset } else { wash });
    }
    let grain = if is_rich { 94 + 4 * u32::from(level >> 4 & 3) } else { 100 };
    let lit = (22 + 78 * brightness / u32::from(BRIGHTEST)) * grain / 100;
    let is_ablaze = surface == Surface::Floor && strength >= u32::from(STRONGEST) - 1;
    let bg = match surface {
        Surface::RememberedWall => Rgb([22, 24, 38]),
        _ if !is_rich && (surface == Surface::Pool || is_ablaze) => hue.deepest_in_cube(),
        // The darkest colours of the cube are too loud for stone, whose hue its sign gives instead.
        _ if !is_rich => {
            Rgb([hue.scaled(depth * lit / 100).0.into_iter().max().unwrap_or(0) / 4 * 3; 3])
        }
        Surface::Pool => hue.scaled(depth * lit.max(55) / 100),
        Surface::Floor | Surface::Wall | Surface::Film => hue.scaled(depth * lit / 100),
    };
    let fg = match Rgb::of(fg).filter(|_| shade == Shade::Ground) {
        Some(own) => {
            in_light(own).scaled(if is_stuff { 65 } else { 45 } + lit / 2).on(settings.colors)
        }
        None => fg,
    };
    (fg, bg.on(settings.colors))
}
