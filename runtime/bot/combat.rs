//! What to do with foes in view.

use super::care::{Source, escape, remedy, repertoire, restore};
use super::prudence::is_deathless;
use super::*;
use crate::assist::{felt_aim, is_clean_shot, is_pinned, is_threat};
use crate::base::Dir;
use crate::game::view::{Posture, Precision};
use crate::game::{At, Figure, Hand};

/// Foes that this many commands have not hurt are left alone until they come close.
const PATIENCE: u32 = 30;
/// The most steps taken back toward a doorway.
const RETREAT: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    Weapon(Option<ItemId>),
    Power(AbilityId),
}

/// An attack, and the health that it can be expected to take, in hundredths.
struct Choice {
    worth: i32,
    command: Command,
    tried: Option<(MonsterId, Means)>,
}

/// How the fight stands.
pub(super) struct Peril {
    /// The most that the next turn is likely to cost.
    next_turn: i32,
    /// What it would cost to kill them all with weapons, in percent of the hero's health.
    toll: i32,
}

impl Bot {
    pub(super) fn foes(&self, view: View) -> Foes {
        let minded = |foe: &Creature| {
            let near = view.pos().distance(foe.pos) <= 1;
            let sought = self.quest.seeks(foe)
                || self.is_careful()
                    && !self.quest.shuns(foe)
                    && !self.quest.is_warded(foe)
                    && is_threat(foe)
                    && !self.passes_by(view, foe);
            (near && foe.posture != Posture::Asleep
                || sought && (near || !self.floor.ignored.contains(&foe.id)))
                && !self.quest.flees(foe)
                && !self.avoids(foe)
        };
        // With the deathless at its heels, it strikes only what it walks into.
        let chased = view.foes().any(|foe| {
            self.avoids(&foe) && is_deathless(&foe) && view.pos().distance(foe.pos) <= 5
        });
        let mut foes: Foes =
            view.foes().filter(|foe| !chased && minded(foe)).take(Foes::new().capacity()).collect();
        foes.sort_by_key(|foe| (view.pos().distance(foe.pos), foe.health));
        foes
    }

    /// With no time to lose, only what is in the way is fought.
    fn passes_by(&self, view: View, foe: &Creature) -> bool {
        let leaving = view.campaign().stealth.is_some()
            && (self.floor.hunted || self.quest.heading(view) == Way::Up);
        leaving
            || view.campaign().stealth.is_some()
                && foe.posture == Posture::Fleeing
                && view.pos().distance(foe.pos) > 3
    }

    pub(super) fn learn(&mut self, events: &[Event]) {
        let tried = self.tried.take();
        let hurt = |event: &Event| match *event {
            Event::Hit { target, damage: amount, .. } | Event::Damaged { target, amount, .. } => {
                target != Figure::You && amount > 0
            }
            _ => matches!(event, Event::Died { .. }),
        };
        if events.iter().any(hurt) {
            self.floor.fruitless = 0;
        } else if events
            .iter()
            .any(|event| matches!(event, Event::Unaffected(who) if *who != Figure::You))
        {
            self.futile.extend(tried);
        }
    }

    pub(super) fn fight(&mut self, view: View, foes: &Foes) -> Option<Command> {
        self.unsettled = true;
        self.router.shunned.clear();
        if let Some(deed) = self.quest.act(view) {
            return Some(deed);
        }
        self.floor.fruitless += 1;
        if self.floor.fruitless > PATIENCE {
            self.floor
                .ignored
                .extend(foes.iter().filter(|foe| !self.quest.seeks(foe)).map(|foe| foe.id));
            (self.floor.fruitless, self.floor.trail) = (0, None);
            return self.run_errands(view);
        }
        self.floor.trail = Some(foes[0].pos).filter(|_| !self.quest.is_warded(&foes[0]));
        self.floor.lair =
            foes.iter().find(|foe| self.quest.seeks(foe)).map(|foe| foe.pos).or(self.floor.lair);
        let mut best = self.best_blow(view, foes);
        if self.is_careful() {
            let peril = Peril::of(view, foes);
            if let Some(rescue) = self
                .survive(view, &peril)
                .or_else(|| self.take_cover(view, foes, &peril, best.is_some()))
            {
                return Some(rescue);
            }
            if let Some(trial) =
                (peril.toll < 25).then(|| self.sample(view, At::Tile(foes[0].pos))).flatten()
            {
                return Some(trial);
            }
            // Magic is wasted on what will only get up again.
            let mortal = foes.iter().any(|foe| !self.quest.is_warded(foe));
            let magic = mortal.then(|| self.best_magic(view, foes, &peril)).flatten();
            best = best.into_iter().chain(magic).max_by_key(|choice| choice.worth);
        }
        if let Some(choice) = best {
            self.tried = choice.tried;
            return Some(choice.command);
        }
        self.close_in(view, &foes[0])
    }

    fn survive(&mut self, view: View, peril: &Peril) -> Option<Command> {
        let health = view.core_meter(CoreMeter::Hp);
        let dire = health.percent() < 60 && health.value <= peril.next_turn
            || health.percent() < 25 && peril.toll > 40;

        let stairs = || {
            allowed(view, Command::Stairs(Way::Up))
                .or_else(|| allowed(view, Command::Stairs(Way::Down)))
        };
        let hopeless = peril.toll > 300;
        let rescue = dire.then(|| {
            hopeless
                .then(stairs)
                .flatten()
                .or_else(|| restore(view, health, true))
                .or_else(stairs)
                .or_else(|| escape(view))
        });
        rescue
            .flatten()
            .or_else(|| (peril.toll > 60).then(|| remedy(view))?)
            .or_else(|| self.steady(view, 18))
            .or_else(|| {
                let drained = view.meters().find(|pool| {
                    pool.meter.low.is_none()
                        && pool.meter.refill.is_some()
                        && pool.max > 40
                        && pool.percent() < 15
                });
                restore(view, drained.filter(|_| peril.toll > 60)?, true)
            })
    }

    /// Steps out of a hazard, or back to where a crowd must come one at a time.
    fn take_cover(
        &mut self,
        view: View,
        foes: &Foes,
        peril: &Peril,
        can_strike: bool,
    ) -> Option<Command> {
        let is_free = |pos| {
            view.passage(pos).is_some_and(|way| Hazards::Avoid.admit(way))
                && view.creature_at(pos).is_none()
        };
        if stands_in_hazard(view) && self.floor.retreats < 20 {
            self.floor.retreats += 2;
            let out = Dir::ALL.into_iter().filter(|&dir| is_free(view.pos().step(dir)));
            let out = out.min_by_key(|&dir| view.pos().step(dir).distance(foes[0].pos));
            return allowed(view, Command::Move(out?));
        }
        let chart = view.chart();
        let is_narrow = |pos: Pos| {
            pos.neighbors().filter(|&next| chart.outline(next) != Some(false)).count() <= 4
        };
        let crowd = foes.iter().filter(|foe| foe.posture == Posture::Alert).count();
        if crowd < 2
            || peril.toll < 40
            || can_strike
            || is_narrow(view.pos())
            || self.floor.retreats >= 8
        {
            return None;
        }
        self.floor.errand = None;
        let reached_first =
            |pos: Pos| foes.iter().all(|foe| foe.pos.distance(pos) > view.pos().distance(pos));
        let too_far = |pos: Pos| view.pos().distance(pos) > RETREAT as i32;
        let cover = self.router.plan(view, Hazards::Avoid, |pos| {
            too_far(pos) || chart.outline(pos) == Some(true) && is_narrow(pos) && reached_first(pos)
        })?;
        self.floor.retreats += 1;
        self.router
            .step(view)
            .filter(|_| !too_far(cover))
            .and_then(|dir| allowed(view, Command::Move(dir)))
    }

    fn is_futile(&self, foe: &Creature, means: Means) -> bool {
        foe.kind().is_some_and(|kind| self.futile.contains(&(kind, means)))
    }

    fn best_blow(&self, view: View, foes: &Foes) -> Option<Choice> {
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

    fn best_magic(&self, view: View, foes: &Foes, peril: &Peril) -> Option<Choice> {
        let blow = view
            .odds_against(&foes[0], Hand::Melee, Precision::Rough)
            .map_or(1, |odds| odds.hit * odds.mean)
            .max(100);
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
                    worth: blow * (hints.boon.min(50) / 8 + hints.allies.min(4) * 2),
                    command,
                    tried: None,
                });
            }
            let worth_on = |foe: &Creature| {
                let hindered = foe.posture == Posture::Helpless
                    || view.statuses_of(foe).any(|held| Some(held) == hints.status);
                let delay =
                    if hindered || peril.toll < 60 { 0 } else { hints.hinders.min(4) * blow / 2 };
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
        choices.filter(|choice| choice.worth * 3 > blow).max_by_key(|choice| choice.worth)
    }

    fn close_in(&mut self, view: View, foe: &Creature) -> Option<Command> {
        let distance = view.pos().distance(foe.pos);
        if let Some(reload) = allowed(view, Command::Reload).filter(|_| distance > 1) {
            return Some(reload);
        }
        // Whoever steps up is struck first.
        let comes = foe.posture == Posture::Alert
            && view.abilities_of(foe).next().is_none()
            && self.floor.fruitless < 8;
        if self.is_careful() && comes && (distance == 2 || self.floor.retreats > 0) {
            return Some(Command::Wait);
        }
        self.floor.errand = None;
        let step = self.router.plan_toward(view, foe.pos).and_then(|_| self.router.step(view));
        match step {
            Some(dir) => Some(Command::Move(dir)),
            None if self.quest.seeks(foe) => self.approach(view, |pos| pos == foe.pos),
            None => {
                self.floor.fruitless += PATIENCE / 4;
                None
            }
        }
    }
}

impl Peril {
    /// What killing one foe would cost, in percent of the hero's whole health.
    pub(super) fn of_duel(view: View, foe: &Creature) -> i32 {
        let Some(its) = view.odds_from(foe, Precision::Rough) else { return 0 };
        let Some(mine) = view.odds_against(foe, Hand::Melee, Precision::Rough) else { return 0 };
        let turns = f64::from(mine.blows.unwrap_or(100) * 100) / f64::from(mine.hit.max(1));
        (its.swing * turns * 100.0 / f64::from(view.core_meter(CoreMeter::Hp).max.max(1))) as i32
    }

    fn of(view: View, foes: &Foes) -> Self {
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
