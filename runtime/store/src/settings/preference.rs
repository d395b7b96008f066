//! The settings that have a few values each, in the form that a screen needs to step through them.

use super::Settings;
use super::read::{COLORS, PALETTES, PICKUPS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Palette,
    Colors,
    Pickup,
    Animation,
    Mouse,
    Hints,
}

const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];

impl Preference {
    pub const ALL: [Self; 6] =
        [Self::Palette, Self::Colors, Self::Pickup, Self::Animation, Self::Mouse, Self::Hints];

    /// Its name in the file.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Palette => "palette",
            Self::Colors => "colors",
            Self::Pickup => "pickup",
            Self::Animation => "animation",
            Self::Mouse => "mouse",
            Self::Hints => "hints",
        }
    }
}

impl Settings {
    /// The preference's value, as the file spells it.
    pub fn word(&self, preference: Preference) -> &'static str {
        match preference {
            Preference::Palette => PALETTES[place(&PALETTES, self.palette)].0,
            Preference::Colors if self.colors == self.display_colors => "auto",
            Preference::Colors => COLORS[place(&COLORS, self.colors)].0,
            Preference::Pickup => PICKUPS[place(&PICKUPS, self.pickup)].0,
            Preference::Animation => SWITCH[place(&SWITCH, self.animation)].0,
            Preference::Mouse => SWITCH[place(&SWITCH, self.mouse)].0,
            Preference::Hints => SWITCH[place(&SWITCH, self.hints)].0,
        }
    }

    /// Gives the preference its next value, or after the last, its first.
    pub fn cycle(&mut self, preference: Preference) {
        match preference {
            Preference::Palette => advance(&PALETTES, &mut self.palette),
            Preference::Colors => advance(&COLORS, &mut self.colors),
            Preference::Pickup => advance(&PICKUPS, &mut self.pickup),
            Preference::Animation => advance(&SWITCH, &mut self.animation),
            Preference::Mouse => advance(&SWITCH, &mut self.mouse),
            Preference::Hints => advance(&SWITCH, &mut self.hints),
        }
    }
}

fn place<T: PartialEq>(words: &[(&str, T)], value: T) -> usize {
    words.iter().position(|(_, listed)| *listed == value).expect("every value has a word")
}

fn advance<T: Copy + PartialEq>(words: &[(&str, T)], value: &mut T) {
    *value = words[(place(words, *value) + 1) % words.len()].1;
}
