//! Colour.
//!
//! Screens draw in the content's named hues, and need not know the player's palette or how many
//! colours the display has. A style from here holds a hue and a shade, packed into an indexed colour.
//! When a frame is complete, `apply` replaces each of those with a real colour.
//!
//! A background from here is the [`HIGHLIGHT`], or a tile's [`Ground`] in its light. Only a display of 256 colours or
//! more shows either, so neither may be all that tells the player something.

mod ground;
mod rgb;

use eldritch_engine::content::{Color as Hue, Tone};
use eldritch_store::{Colors, Palette, Settings};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub use ground::{BRIGHTEST, Ground, Lighting, STRONGEST, Surface, under_figure};
pub use rgb::{BASIC_COLORS, Rgb, nearest_of_256};

/// How brightly a hue is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Lit,
    /// A little dimmer.
    Dusk,
    /// Unimportant.
    Faint,
    /// As bright as the light on its [`Ground`] makes it.
    Ground,
    Remembered,
}

/// For each hue: standard, standard at dusk, colour-blind, on a light background, of 16 colours, and
/// of 16 for the colour-blind. The colour-blind columns turn greens blue, and reds orange or magenta.
const INKS: [(u8, u8, u8, u8, Color, Color); 23] = {
    use Color::{Cyan, Gray, Green, Magenta, Red, White, Yellow};
    use Color::{LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
    [
        (231, 250, 231, 16, White, White),              // white
        (252, 246, 252, 238, Gray, Gray),               // silver
        (247, 243, 247, 241, Gray, Gray),               // gray
        (103, 60, 103, 60, Gray, Gray),                 // slate
        (203, 131, 202, 160, LightRed, LightMagenta),   // red
        (161, 125, 166, 124, Red, Magenta),             // crimson
        (208, 130, 214, 166, LightRed, Yellow),         // orange
        (130, 94, 137, 94, Yellow, Yellow),             // brown
        (180, 137, 187, 95, Yellow, Yellow),            // tan
        (220, 136, 220, 130, LightYellow, LightYellow), // gold
        (227, 143, 227, 136, LightYellow, LightYellow), // yellow
        (118, 70, 123, 64, LightGreen, LightCyan),      // lime
        (77, 65, 39, 28, Green, Cyan),                  // green
        (106, 64, 109, 58, Green, Cyan),                // olive
        (37, 30, 73, 30, Cyan, Cyan),                   // teal
        (51, 37, 159, 31, LightCyan, LightCyan),        // cyan
        (117, 67, 117, 25, LightCyan, LightCyan),       // sky
        (69, 61, 69, 20, LightBlue, LightBlue),         // blue
        (27, 25, 27, 18, LightBlue, LightBlue),         // navy
        (141, 97, 147, 92, LightMagenta, LightBlue),    // violet
        (129, 91, 99, 54, Magenta, LightBlue),          // purple
        (201, 127, 175, 127, LightMagenta, Magenta),    // magenta
        (218, 175, 225, 162, LightMagenta, White),      // pink
    ]
};

const SHADES: [Shade; 5] =
    [Shade::Lit, Shade::Dusk, Shade::Faint, Shade::Ground, Shade::Remembered];

/// For what matters least.
pub const FAINT: Style = shaded(Hue::Gray, Shade::Faint);
/// For labels, flavour and old messages.
pub const QUIET: Style = hue(Hue::Gray);
pub const HEADING: Style = hue(Hue::Tan).add_modifier(Modifier::BOLD);
/// For the name of a key.
pub const KEY: Style = hue(Hue::Gold).add_modifier(Modifier::BOLD);

/// A background that sets a cell off from those around it.
pub const HIGHLIGHT: Style = Style::new().bg(Color::Indexed(u8::MAX));

pub const fn shaded(hue: Hue, shade: Shade) -> Style {
    Style::new().fg(Color::Indexed(shade as u8 * INKS.len() as u8 + hue as u8))
}

pub const fn hue(hue: Hue) -> Style {
    shaded(hue, Shade::Lit)
}

pub const fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new().fg(Color::Reset),
        Tone::Good => hue(Hue::Green),
        Tone::Bad => hue(Hue::Orange),
        Tone::Danger => hue(Hue::Red).add_modifier(Modifier::BOLD),
        Tone::Eerie => hue(Hue::Violet),
    }
}

/// Replaces each hue in the frame with the player's colour for it.
pub fn apply(buffer: &mut Buffer, settings: &Settings) {
    let is_rich = matches!(settings.colors, Colors::Full | Colors::Millions);
    for cell in &mut buffer.content {
        let mut shade = Shade::Lit;
        if let Color::Indexed(code) = cell.fg
            && let Some(&coded) = SHADES.get(usize::from(code) / INKS.len())
        {
            (cell.fg, shade) = (ink(code, coded, settings), coded);
            if settings.colors == Colors::None && matches!(shade, Shade::Faint | Shade::Remembered)
            {
                cell.modifier |= Modifier::DIM;
            }
        }
        (cell.fg, cell.bg) = match cell.bg {
            _ if !is_rich => (cell.fg, Color::Reset),
            Color::Rgb(a, b, c) => ground::colors([a, b, c], cell.fg, shade, settings),
            Color::Indexed(_) if settings.palette == Palette::Light => {
                (cell.fg, Color::Indexed(229))
            }
            Color::Indexed(_) => (cell.fg, Color::Indexed(94)),
            _ => (cell.fg, Color::Reset),
        };
        if !settings.animation {
            cell.modifier.remove(Modifier::SLOW_BLINK);
        }
    }
}

/// The standard colour of the hue with this number, for pages outside the game.
pub fn standard(hue: usize) -> Rgb {
    Rgb::of_index(INKS[hue].0)
}

/// The cold blue-grey that everything fades toward once it is out of sight.
const MEMORY: Rgb = Rgb([72, 80, 124]);

/// The player's colour for the hue that a code holds.
fn ink(code: u8, shade: Shade, settings: &Settings) -> Color {
    let (standard, dusk, safe, light, basic, basic_safe) = INKS[usize::from(code) % INKS.len()];
    let index = match (settings.colors, settings.palette, shade) {
        (Colors::None, ..) => return Color::Reset,
        (Colors::Basic, _, Shade::Faint | Shade::Remembered) => return Color::DarkGray,
        (Colors::Basic, Palette::Colorblind, _) => return basic_safe,
        (Colors::Basic, Palette::Light, _) => return darker(basic),
        (Colors::Basic, ..) => return basic,
        (_, Palette::Light, Shade::Faint | Shade::Remembered) => 248,
        (_, _, Shade::Faint) => 240,
        (_, _, Shade::Remembered) => {
            let own =
                Rgb::of_index(if settings.palette == Palette::Standard { standard } else { safe });
            return MEMORY.toward(own, 18).on(settings.colors);
        }
        (_, Palette::Light, _) => light,
        (_, Palette::Colorblind, _) => safe,
        (_, Palette::Standard, Shade::Dusk) => dusk,
        (_, Palette::Standard, Shade::Lit | Shade::Ground) => standard,
    };
    Color::Indexed(index)
}

fn darker(color: Color) -> Color {
    match color {
        Color::White | Color::Gray => Color::Reset,
        Color::LightRed => Color::Red,
        Color::LightGreen => Color::Green,
        Color::LightYellow => Color::Yellow,
        Color::LightBlue => Color::Blue,
        Color::LightMagenta => Color::Magenta,
        Color::LightCyan => Color::Cyan,
        dark => dark,
    }
}
