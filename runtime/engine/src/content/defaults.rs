//! The settings of a campaign whose default depends on another setting.
//!
//! Each of them once came with `stealth`. A campaign that has `stealth` and does not state them keeps
//! that behaviour, so that it plays as it was written to.

use super::{Campaign, Pursuit};

impl Campaign {
    /// Where an alert monster goes when it cannot see a foe.
    pub fn pursuit(&self) -> Pursuit {
        let default = if self.stealth.is_some() { Pursuit::Hero } else { Pursuit::LastSeen };
        self.pursuit.unwrap_or(default)
    }

    /// Whether a shot or throw that misses makes its target alert.
    pub fn missed_shots_alert(&self) -> bool {
        self.combat.missed_shots_alert.unwrap_or(self.stealth.is_none())
    }

    /// Whether the bot should slip past the foes that it need not fight.
    pub fn bot_avoids_fights(&self) -> bool {
        self.bot_avoids_fights.unwrap_or(self.stealth.is_some())
    }
}
