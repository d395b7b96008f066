//! How a gas looks, by its volume on a tile.

use eldritch_engine::content::{Color, TerrainId};
use ratatui::style::{Modifier, Style};

use crate::palette::{self, Shade};

#[derive(Clone, Copy)]
pub enum Density {
    Thick,
    Thin,
    Faint,
}

impl Density {
    pub fn of(volume: u16) -> Self {
        match volume {
            30.. => Self::Thick,
            10.. => Self::Thin,
            _ => Self::Faint,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Thick => "thick",
            Self::Thin => "thin",
            Self::Faint => "faint",
        }
    }

    /// Both the glyph and the shade fade, so that neither needs the other.
    pub fn look(self, gas: TerrainId) -> (char, Style) {
        let color = gas.color.unwrap_or(Color::Gray);
        match self {
            Self::Thick => (gas.glyph, palette::hue(color).add_modifier(Modifier::BOLD)),
            Self::Thin => (':', palette::hue(color)),
            Self::Faint => ('`', palette::shaded(color, Shade::Dusk)),
        }
    }
}
