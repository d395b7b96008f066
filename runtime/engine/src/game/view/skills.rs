//! What experience can buy.

use super::View;
use crate::actions;
use crate::content::{CoreMeter, Id, StatId, TalentId};

impl<'a> View<'a> {
    pub fn skills(self) -> &'static [StatId] {
        self.campaign().get().skills.as_ref().map_or(&[], |skills| skills.stats)
    }

    /// The experience that a skill's next point costs.
    pub fn point_price(self, skill: StatId) -> i32 {
        actions::point_price(self.world, skill).unwrap_or(0)
    }

    /// The experience that a skill's next talent costs.
    pub fn talent_price(self, skill: StatId) -> i32 {
        actions::talent_price(self.world, skill)
    }

    /// All the experience that has been earned, including what has been spent.
    pub fn experience(self) -> i32 {
        self.core_meter(CoreMeter::Xp).value.saturating_add(self.world.player.progress.spent)
    }

    pub fn talents(self) -> &'a [TalentId] {
        &self.world.player.progress.talents
    }

    pub fn is_sneaking(self) -> bool {
        let mode = self.campaign().get().stealth.as_ref().and_then(|stealth| stealth.mode);
        self.world.hero().statuses.iter().any(|applied| Some(applied.status) == mode)
    }
}
