//! Estimates of what a fight will cost the hero.

use eldritch_engine::content::CoreMeter;
use eldritch_engine::game::view::{Creature, Posture, Precision};
use eldritch_engine::game::{ActorView, Hand};

use crate::view::View;

/// A lost level, a spoilt item or the like counts as losing this percent of health.
const COST_OF_LASTING_HARM: i32 = 10;

/// The danger from the foes in view.
pub struct Threat {
    /// The most health that the next turn is likely to cost.
    pub next_turn: i32,
    /// What it would cost to kill them all in melee, in percent of the health that the hero has left.
    pub fight_cost: i32,
}

impl Threat {
    /// `foes` are in the order in which they would be killed, so each one goes on attacking for its
    /// own turns and those of all before it.
    pub fn of(view: View, foes: &[Creature]) -> Self {
        let (mut next_turn, mut fight_cost, mut turns) = (0_i32, 0, 0);
        for foe in foes.iter().take(6).filter(|foe| foe.posture != Posture::Helpless) {
            let Some(theirs) = view.odds_from(foe, Precision::Rough) else { continue };
            let distance = view.pos().distance(foe.pos);
            let can_attack_next_turn = distance <= 1
                || foe.posture == Posture::Alert
                    && (distance == 2 || view.abilities_of(foe).next().is_some());
            if can_attack_next_turn {
                // The first attacker is taken to be lucky, and the others average.
                let lucky = theirs.worst.saturating_mul(5) / 4;
                let average = theirs.mean.saturating_mul(theirs.blows);
                next_turn = if next_turn == 0 { lucky } else { next_turn.saturating_add(average) };
            }
            let ours = view.odds_against(foe, Hand::Melee);
            let turns_to_kill = ours.and_then(|ours| {
                Some(ours.hits_to_kill?.saturating_mul(100) / (ours.hit * ours.blows).max(5))
            });
            turns += turns_to_kill.unwrap_or(30).min(30);
            let per_attack = theirs.percent_of_remaining.saturating_mul(theirs.blows).min(1000)
                + lasting_harm(foe) * COST_OF_LASTING_HARM / 100;
            fight_cost += per_attack * theirs.hit * turns / 100;
        }
        Self { next_turn, fight_cost }
    }
}

/// What killing one foe in melee would cost, in percent of the hero's full health.
pub fn duel_cost(view: View, foe: &Creature) -> i32 {
    let Some(theirs) = view.odds_from(foe, Precision::Rough) else { return 0 };
    let Some(ours) = view.odds_against(foe, Hand::Melee) else { return 0 };
    let turns = f64::from(ours.hits_to_kill.unwrap_or(100)) * 100.0
        / f64::from((ours.hit * ours.blows).max(1));
    (theirs.mean_per_attack * turns * 100.0 / f64::from(view.core_meter(CoreMeter::Hp).max.max(1)))
        as i32
}

/// The percent of a foe's hits that do a harm which resting does not mend.
pub fn lasting_harm(foe: &Creature) -> i32 {
    let ActorView::Monster { kind, templates, .. } = foe.who else { return 0 };
    let of_templates = templates.into_iter().flatten().map(|laid| laid.rule_set.merit.lasting_harm);
    of_templates.fold(kind.rule_set.merit.lasting_harm, i32::max)
}
