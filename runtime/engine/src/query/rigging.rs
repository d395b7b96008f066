//! Outcomes that a scenario fixes in advance. A real run has none.

use super::{Attack, AttackResult, FixedDice};
use crate::content::Combat;
use crate::world::{ActorId, HERO, World};

/// How far to look for a margin that makes a rigged hit critical. It is past any that dice and stats can give.
const WIDEST_MARGIN: i32 = 1000;

#[derive(Clone, Copy, Default)]
pub struct Rigging {
    /// The hero's natural attack roll.
    pub hero_roll: Option<i32>,
    pub monster_roll: Option<i32>,
    /// Whether attacks hit, whatever the roll.
    pub hits: Option<bool>,
    /// The least percentage that comes up.
    pub least_chance: Option<i32>,
    /// Whether every check is passed.
    pub checks: Option<bool>,
    pub dice: Option<FixedDice>,
    /// Which step every `one_of` takes.
    pub choice: Option<usize>,
    /// Whether monsters spend their turns doing nothing.
    pub idle_monsters: bool,
    /// Whether meters stay as they are instead of recovering.
    pub no_refill: bool,
    /// Whether the `scene` effect does nothing.
    pub no_scenes: bool,
}

impl Rigging {
    /// The face that an attacker's die shows, if it is rigged.
    pub(crate) fn attack_roll(&self, attacker: ActorId) -> Option<i32> {
        if attacker == HERO { self.hero_roll } else { self.monster_roll }
    }

    /// The result and margin of an attack, if `hits` decides them in place of the dice.
    ///
    /// A rigged hit wins by as little as it can. With the die on its highest face, it wins by the
    /// least that earns critical dice. Either way the campaign's `critical_dice` formula then says
    /// how many dice that is, as it does in play.
    pub(crate) fn attack_result(
        &self,
        world: &World,
        attack: &Attack,
        natural: i32,
        margin: i32,
    ) -> Option<(AttackResult, i32)> {
        if !self.hits? {
            return Some((AttackResult::Miss, margin));
        }
        let Combat { attack_die, ties_miss, .. } = world.campaign.combat;
        let narrowest = i32::from(ties_miss);
        let critical =
            || (narrowest..WIDEST_MARGIN).find(|&margin| attack.critical_dice(world, margin) > 0);
        let margin = (natural == attack_die).then(critical).flatten().unwrap_or(narrowest);
        Some((attack.result(true, natural), margin))
    }
}
