//! The best blow, shot or magic against the foes in view.

use std::cell::LazyCell;

use eldritch_engine::assist::{effective_aim, is_clean_shot, is_shot_risky};
use eldritch_engine::content::{AbilityId, Action, ItemId, MonsterId};
use eldritch_engine::game::view::{Creature, Posture, Precision};
use eldritch_engine::game::{At, Command, Hand, View};

use crate::actions::{ActionSource, safe_actions};
use crate::threat::Threat;
use crate::{Bot, allowed};

/// Greater damage is valued as this much, so that the values of attacks can be added without overflow.
const MOST_DAMAGE: i32 = 50_000;

#[derive(Clone, Copy, PartialEq)]
pub enum AttackMethod {
    /// A weapon, or with `None` bare hands.
    Weapon(Option<ItemId>),
    Power(AbilityId),
}

pub struct Attack {
    /// The health that it can be expected to take from foes, in hundredths.
    pub value: i32,
    pub command: Command,
    /// What to remember as useless, if the target proves immune.
    pub against: Option<(MonsterId, AttackMethod)>,
}

impl Bot {
    fn is_useless(&self, foe: &Creature, method: AttackMethod) -> bool {
        foe.kind().is_some_and(|kind| self.useless_attacks.contains(&(kind, method)))
    }

    pub(crate) fn best_weapon_attack(&self, view: View, foes: &[Creature]) -> Option<Attack> {
        let hands = [Hand::Melee, Hand::Ranged]
            .into_iter()
            .filter(|&hand| hand == Hand::Melee || view.weapon(hand).is_some());
        let attacks = hands.flat_map(|hand| {
            let (aim, weapon) = (view.weapon_aim(hand), view.weapon(hand));
            let method = AttackMethod::Weapon(weapon.map(|weapon| weapon.kind));
            let in_range =
                foes.iter().take(4).filter(move |foe| view.pos().distance(foe.pos) <= aim.range);
            in_range.filter_map(move |foe| {
                let shoots = hand == Hand::Ranged;
                let command =
                    if shoots { Command::Shoot(foe.pos) } else { Command::Attack(foe.pos) };
                let command = allowed(view, command)?;
                let odds = view.odds_against(foe, hand, Precision::Rough)?;
                if shoots
                    && (!is_clean_shot(view, &aim, foe)
                        || is_shot_risky(view)
                        || view.is_sneaking()
                        || view.campaign().combat.risky_shots && odds.mean_per_attack < 1.0)
                {
                    return None;
                }
                // Keeping to the weapon in hand saves time, and a wounded foe is sooner out of the fight.
                let in_hand = if weapon.is_some_and(|weapon| weapon.in_hand) { 125 } else { 100 };
                let wounded = 130 - foe.health * 30 / 100;
                let value = odds.hit * odds.mean.min(MOST_DAMAGE) * in_hand / 100 * wounded / 100;
                let value = if self.is_useless(foe, method) { 0 } else { value };
                Some(Attack { value, command, against: foe.kind().map(|kind| (kind, method)) })
            })
        });
        attacks.max_by_key(|attack| attack.value)
    }

    /// The spell or ability that takes the most health from the foes, among those that cost nothing
    /// which the careful bot would keep.
    pub(crate) fn best_damaging_spell(&self, view: View, foes: &[Creature]) -> Option<Attack> {
        let threat = LazyCell::new(|| Threat::of(view, foes));
        let attacks = safe_actions(view).filter_map(|(action, source)| {
            let power = source.power().filter(|_| action.hints.harm > 0)?;
            let value_on = |foe: &Creature| match self.is_useless(foe, AttackMethod::Power(power)) {
                true => 0,
                false => view.estimate_damage(power, foe).min(MOST_DAMAGE) * 100,
            };
            best_use(view, action, source, foes, value_on)
                .filter(|attack| attack.value > 0 && is_affordable(view, action, source, &threat))
        });
        attacks.max_by_key(|attack| attack.value)
    }

    /// The best spell, ability or item for this fight. Effects other than damage are valued in blows.
    pub(crate) fn best_magic(
        &self,
        view: View,
        foes: &[Creature],
        threat: &Threat,
    ) -> Option<Attack> {
        let blow = LazyCell::new(|| {
            view.odds_against(&foes[0], Hand::Melee, Precision::Rough)
                .map_or(1, |odds| odds.hit * odds.mean.min(MOST_DAMAGE))
                .max(100)
        });
        // Allies would go on to kill a monster that is only to be woken.
        let wants_no_allies = foes.iter().any(|foe| self.quest.wakes(foe));
        let affordable = safe_actions(view).filter(|&(action, source)| {
            is_affordable(view, action, source, threat)
                && !(wants_no_allies && action.hints.allies > 0)
        });
        let attacks = affordable.filter_map(|(action, source)| {
            let hints = &action.hints;
            if hints.harm == 0 && hints.hinders == 0 {
                let command = buff_or_summon(view, action, source, foes, threat)?;
                let blows = hints.boon.min(50) / 8 + hints.allies.min(4) * 2;
                return Some(Attack { value: blow.saturating_mul(blows), command, against: None });
            }
            let value_on = |foe: &Creature| {
                if source
                    .power()
                    .is_some_and(|power| self.is_useless(foe, AttackMethod::Power(power)))
                {
                    return 0;
                }
                let hindered = foe.posture == Posture::Helpless
                    || view.statuses_of(foe).any(|held| Some(held) == hints.status);
                let worth_hindering = !hindered && threat.fight_cost >= 60;
                let delay = if worth_hindering { hints.hinders.min(4) * *blow / 2 } else { 0 };
                let harm =
                    source.power().map_or(hints.harm, |power| view.estimate_damage(power, foe));
                harm.min(MOST_DAMAGE) * 100 + delay
            };
            best_use(view, action, source, foes, value_on)
        });
        // Magic that is far weaker than a blow is not worth its cost, even from out of reach.
        attacks
            .filter(|attack| attack.value.saturating_mul(3) > *blow)
            .max_by_key(|attack| attack.value)
    }
}

/// What runs out is kept for hard fights, and nothing is paid for with a vital meter that is getting low.
fn is_affordable(view: View, action: &Action, source: ActionSource, threat: &Threat) -> bool {
    let is_power = source.power().is_some();
    let runs_out = !is_power || action.limit.is_some();
    let costs_too_much = is_power
        && action.cost.iter().any(|(meter, _)| {
            meter.low.is_some() && view.meter(*meter).is_some_and(|pool| pool.percent() < 70)
        });
    let harms_user =
        || action.hints.changes.iter().any(|(meter, by)| meter.low.is_some() && view.mean(by) < 0);
    !(runs_out && threat.fight_cost < 45 || costs_too_much || harms_user())
}

/// In a hard fight, uses an action that strengthens the hero or brings allies.
fn buff_or_summon(
    view: View,
    action: &Action,
    source: ActionSource,
    foes: &[Creature],
    threat: &Threat,
) -> Option<Command> {
    let hints = &action.hints;
    let gives_new_status =
        hints.status.is_some_and(|status| view.statuses().all(|held| held.status != status));
    let has_few_allies = || view.creatures().count() < foes.len() + 2;
    let helps = hints.boon > 5 && gives_new_status || hints.allies > 0 && has_few_allies();
    if !helps || threat.fight_cost <= 60 {
        return None;
    }
    source.on_self(view).or_else(|| allowed(view, source.command(At::Tile(foes[0].pos))))
}

/// Aims a harmful action where the foes that it reaches add up to the most.
fn best_use(
    view: View,
    action: &Action,
    source: ActionSource,
    foes: &[Creature],
    value_on: impl Fn(&Creature) -> i32,
) -> Option<Attack> {
    let against = |foe: &Creature| foe.kind().zip(source.power().map(AttackMethod::Power));
    let Some(aim) = effective_aim(action).filter(|aim| aim.range > 0) else {
        // It cannot be aimed, and strikes around the hero.
        let radius = action.hints.sweep.max(action.aim.map_or(0, |aim| aim.radius));
        let reached = foes.iter().filter(|foe| view.pos().distance(foe.pos) <= radius);
        let value =
            Some(reached.map(&value_on).fold(0, i32::saturating_add)).filter(|&value| value > 0)?;
        return Some(Attack { value, command: source.on_self(view)?, against: against(&foes[0]) });
    };
    let attacks = foes.iter().take(3).filter_map(|foe| {
        let command = allowed(view, source.command(At::Tile(foe.pos)))
            .filter(|_| is_clean_shot(view, &aim, foe))?;
        let area = view.preview(&aim, foe.pos);
        let reached = foes.iter().filter(|other| area.tiles.contains(other.pos));
        Some(Attack {
            value: reached.map(&value_on).fold(0, i32::saturating_add),
            command,
            against: against(foe),
        })
    });
    attacks.max_by_key(|attack| attack.value)
}
