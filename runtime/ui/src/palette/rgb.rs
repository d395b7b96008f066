//! Mixing colours, and finding the nearest that a display has.

use eldritch_store::Colors;
use ratatui::style::Color;

/// Of the 256 colours, 16 to 231 are a cube with these levels of red, green and blue, and the rest are greys.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The terminal's 16 colours, in the order of their numbers.
pub const BASIC_COLORS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);

    /// One of the 256 colours. The first 16 differ between terminals, and count as black.
    pub fn of_index(index: u8) -> Self {
        Self(match index.saturating_sub(16) {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            cube => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[usize::from(level)]),
        })
    }

    pub fn of(color: Color) -> Option<Self> {
        match color {
            Color::Indexed(index) => Some(Self::of_index(index)),
            Color::Rgb(red, green, blue) => Some(Self([red, green, blue])),
            _ => None,
        }
    }

    /// A mixture that has this percent of the other in it.
    pub fn toward(self, other: Self, percent: u32) -> Self {
        let mixed = |at: usize| {
            (u32::from(self.0[at]) * (100 - percent) + u32::from(other.0[at]) * percent) / 100
        };
        Self([0, 1, 2].map(|at| mixed(at) as u8))
    }

    pub fn scaled(self, percent: u32) -> Self {
        Self(self.0.map(|level| (u32::from(level) * percent / 100).min(255) as u8))
    }

    /// The same hue, just bright enough for the cube to have it.
    pub fn deepest_in_cube(self) -> Self {
        let most = u32::from(self.0.into_iter().max().unwrap_or(0).max(1));
        self.scaled(100 * u32::from(LEVELS[1]) / most)
    }

    /// What a display with 256 colours or more shows for it.
    pub fn on(self, colors: Colors) -> Color {
        let Self([red, green, blue]) = self;
        match colors {
            Colors::Millions => Color::Rgb(red, green, blue),
            Colors::Full | Colors::Basic | Colors::None => Color::Indexed(self.nearest_index()),
        }
    }

    fn nearest_index(self) -> u8 {
        let level = |value: u8| {
            (0..6).min_by_key(|&at| LEVELS[usize::from(at)].abs_diff(value)).unwrap_or(0)
        };
        let cube = 16 + self.0.into_iter().fold(0, |index, value| index * 6 + level(value));
        let mean = self.0.into_iter().map(u32::from).sum::<u32>() / 3;
        let grey = 232 + (mean.saturating_sub(3) / 10).min(23) as u8;
        let gap = |index: u8| -> u32 {
            let pairs = Self::of_index(index).0.into_iter().zip(self.0);
            pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        if gap(cube) <= gap(grey) { cube } else { grey }
    }
}

/// For showing what was recorded on a richer display.
pub fn nearest_of_256(color: Color) -> Color {
    match color {
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]).on(Colors::Full),
        other => other,
    }
}
