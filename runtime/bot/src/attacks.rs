//! The best blow, shot or magic against the foes in view.

use super::care::{Source, repertoire};
use super::peril::Peril;
use super::*;
use eldritch_engine::assist::{felt_aim, is_clean_shot, is_pinned};
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{At, Hand};

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    Weapon(Option<ItemId>),
    Power(AbilityId),
}

/// An attack, and the health that it can be expected to take, in hundredths.
pub(super) struct Choice {
    pub(super) worth: i32,
    pub(super) command: Command,
    pub(super) tried: Option<(MonsterId, Means)>,
}

impl Bot {
    fn is_futile(&self, foe: &Creature, means: Means) -> bool {
        foe.kind().is_some_and(|kind| self.futile.contains(&(kind, means)))
    }

    pub(super) fn best_blow(&self, view: View, foes: &Foes) -> Option<Choice> {
        let hands = [Hand::Melee, Hand::Ranged]
            .into_iter()
            .filter(|&hand| hand == Hand::Melee || view.weapon(hand).is_some());
        let choices = hands.flat_map(|hand| {
            let (aim, weapon) = (view.weapon_aim(hand), view.weapon(hand));
            let means = Means::Weapon(weapon.map(|weapon| weapon.kind));
            let in_range =
                foes.iter().take(4).filter(move |foe| view.pos().distance(foe.pos) <= aim.range);
            in_range.filter_map(move |foe| {
                let command = allowed(
                    view,
                    if hand == Hand::Melee {
                        Command::Attack(foe.pos)
                    } else {
                        Command::Shoot(foe.pos)
                    },
                )?;
                let odds = view
                    .odds_against(foe, hand, Precision::Rough)
                    .filter(|_| hand == Hand::Melee || is_clean_shot(view, &aim, foe))?;
                // Keeping to the weapon in hand saves time, and finishing a foe saves blood.
                let habit = if weapon.is_some_and(|weapon| weapon.in_hand) { 125 } else { 100 };
                let worth =
                    odds.hit * odds.mean * habit / 100 * (130 - foe.health * 30 / 100) / 100;
                if hand == Hand::Ranged
                    && (is_pinned(view)
                        || view.is_sneaking()
                        || view.campaign().combat.risky_shots && odds.swing < 1.0)
                {
                    return None;
                }
                let worth = if self.is_futile(foe, means) { 0 } else { worth };
                Some(Choice { worth, command, tried: foe.kind().map(|kind| (kind, means)) })
            })
        });
        choices.max_by_key(|choice| choice.worth)
    }

    pub(super) fn best_magic(&self, view: View, foes: &Foes, peril: &Peril) -> Option<Choice> {
        let blow = std::cell::LazyCell::new(|| {
            view.odds_against(&foes[0], Hand::Melee, Precision::Rough)
                .map_or(1, |odds| odds.hit * odds.mean)
                .max(100)
        });
        let choices = repertoire(view).filter_map(|(action, source)| {
            let hints = &action.hints;
            let means = if let Source::Power(ability) = source {
                Some(Means::Power(ability))
            } else {
                None
            };
            let scarce = means.is_none() || action.limit.is_some();
            let bleeds = means.is_some()
                && action.cost.iter().any(|(meter, _)| {
                    meter.low.is_some()
                        && view.meter(*meter).is_some_and(|pool| pool.percent() < 70)
                });
            if scarce && peril.toll < 45
                || bleeds
                || hints.changes.iter().any(|(meter, by)| meter.low.is_some() && view.mean(by) < 0)
            {
                return None;
            }
            if hints.harm == 0 && hints.hinders == 0 {
                let held = hints
                    .status
                    .is_some_and(|status| view.statuses().any(|held| held.status == status));
                let alone = || view.creatures().count() < foes.len() + 2;
                let helps = hints.boon > 5 && hints.status.is_some() && !held
                    || hints.allies > 0 && alone();
                let command = (helps && peril.toll > 60).then(|| {
                    source.on_self(view).or_else(|| allowed(view, source.at(At::Tile(foes[0].pos))))
                })??;
                return Some(Choice {
                    worth: *blow * (hints.boon.min(50) / 8 + hints.allies.min(4) * 2),
                    command,
                    tried: None,
                });
            }
            let worth_on = |foe: &Creature| {
                let hindered = foe.posture == Posture::Helpless
                    || view.statuses_of(foe).any(|held| Some(held) == hints.status);
                let delay =
                    if hindered || peril.toll < 60 { 0 } else { hints.hinders.min(4) * *blow / 2 };
                let harm = if let Source::Power(ability) = source {
                    view.harm_of(ability, foe)
                } else {
                    hints.harm
                };
                if means.is_some_and(|means| self.is_futile(foe, means)) {
                    0
                } else {
                    harm * 100 + delay
                }
            };
            let tried = |foe: &Creature| foe.kind().zip(means);
            let Some(aim) = felt_aim(action).filter(|aim| aim.range > 0) else {
                let sweep = hints.sweep.max(action.aim.map_or(0, |aim| aim.radius));
                let worth = foes
                    .iter()
                    .filter(|foe| view.pos().distance(foe.pos) <= sweep)
                    .map(worth_on)
                    .sum();
                return (worth > 0).then(|| {
                    Some(Choice { worth, command: source.on_self(view)?, tried: tried(&foes[0]) })
                })?;
            };
            let aimed = foes.iter().take(3).filter_map(|foe| {
                let command = allowed(view, source.at(At::Tile(foe.pos)))
                    .filter(|_| is_clean_shot(view, &aim, foe))?;
                let area = view.preview(&aim, foe.pos);
                let worth = foes
                    .iter()
                    .filter(|caught| area.tiles.contains(caught.pos))
                    .map(worth_on)
                    .sum();
                Some(Choice { worth, command, tried: tried(foe) })
            });
            aimed.max_by_key(|choice| choice.worth)
        });
        // Magic that is far weaker than a blow is not worth its cost, even from out of reach.
        choices.filter(|choice| choice.worth * 3 > *blow).max_by_key(|choice| choice.worth)
    }
}
