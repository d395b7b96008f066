//! Colour.
//!
//! Screens draw in the content's named hues, and need not know the player's palette or how many
//! colours the display has. A style from here holds a hue and a shade, packed into an indexed colour.
//! When a frame is complete, `apply` replaces each of those with a real colour.
//!
//! A background from here is a [`tint`] or the [`HIGHLIGHT`], which only a display of 256 colours shows.

use eldritch_engine::content::{Color as Hue, Tone};
use eldritch_store::{Colors, Palette, Settings};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

/// How brightly a hue is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Lit,
    /// In view, but in the dark.
    Dusk,
    /// Remembered, or unimportant.
    Faint,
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

const SHADES: [Shade; 3] = [Shade::Lit, Shade::Dusk, Shade::Faint];

/// For what is remembered or matters least.
pub const FAINT: Style = shaded(Hue::Gray, Shade::Faint);
/// For labels, flavour and old messages.
pub const QUIET: Style = hue(Hue::Gray);
pub const HEADING: Style = hue(Hue::Tan).add_modifier(Modifier::BOLD);
/// For the name of a key.
pub const KEY: Style = hue(Hue::Gold).add_modifier(Modifier::BOLD);

/// How many strengths a tint has.
pub const TINTS: u8 = 4;
/// A background that sets a cell off from those around it.
pub const HIGHLIGHT: Style = Style::new().bg(Color::Indexed(u8::MAX));

/// Shifts the colour of whatever it is laid over toward a hue. The strength is from 1 to [`TINTS`].
pub const fn tint(hue: Hue, strength: u8) -> Style {
    Style::new().bg(Color::Indexed(strength * INKS.len() as u8 + hue as u8))
}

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
    for cell in &mut buffer.content {
        if let Color::Indexed(code) = cell.fg
            && let Some(&shade) = SHADES.get(usize::from(code) / INKS.len())
        {
            cell.fg = ink(code, shade, settings);
            if settings.colors == Colors::None && shade == Shade::Faint {
                cell.modifier |= Modifier::DIM;
            }
        }
        if let Color::Indexed(code) = cell.bg {
            (cell.fg, cell.bg) = backed(cell.fg, code, settings);
        }
        if !settings.animation {
            cell.modifier.remove(Modifier::SLOW_BLINK);
        }
    }
}

/// The player's colour for the hue that a code holds.
fn ink(code: u8, shade: Shade, settings: &Settings) -> Color {
    let (standard, dusk, safe, light, basic, basic_safe) = INKS[usize::from(code) % INKS.len()];
    match (settings.colors, settings.palette, shade) {
        (Colors::None, ..) => Color::Reset,
        (Colors::Basic, _, Shade::Faint) => Color::DarkGray,
        (Colors::Basic, Palette::Colorblind, _) => basic_safe,
        (Colors::Basic, Palette::Light, _) => darker(basic),
        (Colors::Basic, ..) => basic,
        (Colors::Full, Palette::Light, Shade::Faint) => Color::Indexed(248),
        (Colors::Full, _, Shade::Faint) => Color::Indexed(240),
        (Colors::Full, Palette::Light, _) => Color::Indexed(light),
        (Colors::Full, Palette::Colorblind, _) => Color::Indexed(safe),
        (Colors::Full, Palette::Standard, Shade::Dusk) => Color::Indexed(dusk),
        (Colors::Full, Palette::Standard, Shade::Lit) => Color::Indexed(standard),
    }
}

/// The real foreground and background of a cell whose background is a tint or the highlight.
fn backed(fg: Color, code: u8, settings: &Settings) -> (Color, Color) {
    match (settings.colors, fg, ink(code, Shade::Lit, settings)) {
        (Colors::Full, ..) if Some(Color::Indexed(code)) == HIGHLIGHT.bg => {
            (fg, Color::Indexed(if settings.palette == Palette::Light { 229 } else { 94 }))
        }
        (Colors::Full, Color::Indexed(own), Color::Indexed(light)) => {
            (Color::Indexed(mixed(own, light, code / INKS.len() as u8)), Color::Reset)
        }
        _ => (fg, Color::Reset),
    }
}

/// Of the 256 colours, 16 to 231 are a cube with these levels of red, green and blue, and the rest are greys.
const LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];

/// The colour of the cube that is nearest to a mixture of two. The second has `parts` of [`TINTS`] in it.
fn mixed(one: u8, other: u8, parts: u8) -> u8 {
    let channels = |index: u8| match usize::from(index).saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey as u32 - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]),
    };
    let (parts, whole) = (u32::from(parts.min(TINTS)), u32::from(TINTS));
    let levels = channels(one).into_iter().zip(channels(other)).map(|(one, other)| {
        let value = (one * (whole - parts) + other * parts) / whole;
        (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(value)).unwrap_or(0)
    });
    16 + levels.fold(0, |index, level: u8| index * 6 + level)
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
