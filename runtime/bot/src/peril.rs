//! What a fight is likely to cost.

use super::*;
use eldritch_engine::game::Hand;
use eldritch_engine::game::view::Precision;

/// How the fight stands.
pub(super) struct Peril {
    /// The most that the next turn is likely to cost.
    pub(super) next_turn: i32,
    /// What it would cost to kill them all with weapons, in percent of the hero's health.
    pub(super) toll: i32,
}

impl Peril {
    /// What killing one foe would cost, in percent of the hero's whole health.
    pub(super) fn of_duel(view: View, foe: &Creature) -> i32 {
        let Some(its) = view.odds_from(foe, Precision::Rough) else { return 0 };
        let Some(mine) = view.odds_against(foe, Hand::Melee, Precision::Rough) else { return 0 };
        let turns = f64::from(mine.blows.unwrap_or(100) * 100) / f64::from(mine.hit.max(1));
        (its.swing * turns * 100.0 / f64::from(view.core_meter(CoreMeter::Hp).max.max(1))) as i32
    }

    pub(super) fn of(view: View, foes: &Foes) -> Self {
        let (mut next_turn, mut toll, mut turns) = (0, 0, 0);
        for foe in foes.iter().take(6).filter(|foe| foe.posture != Posture::Helpless) {
            let Some(odds) = view.odds_from(foe, Precision::Rough) else { continue };
            let distance = view.pos().distance(foe.pos);
            if distance <= 1
                || foe.posture == Posture::Alert
                    && (distance == 2 || view.abilities_of(foe).next().is_some())
            {
                next_turn += if next_turn == 0 { odds.damage.max * 5 / 4 } else { odds.mean };
            }
            let mine = view.odds_against(foe, Hand::Melee, Precision::Rough);
            turns += mine
                .and_then(|mine| Some(mine.blows? * 100 / mine.hit.max(5)))
                .unwrap_or(30)
                .min(30);
            toll += odds.share.min(1000) * odds.hit * turns / 100;
        }
        Self { next_turn, toll }
    }
}
