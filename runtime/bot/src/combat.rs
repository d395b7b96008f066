//! What to do with foes in view: which to fight, when to heal or retreat, and how to get near.

use arrayvec::ArrayVec;
use eldritch_engine::assist::{Hazards, is_threat};
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::content::{CoreMeter, Policy, Way};
use eldritch_engine::game::view::{Creature, Posture};
use eldritch_engine::game::{ActorView, At, Command, Event};

use crate::avoidance::is_deathless;
use crate::danger::is_dangerous;
use crate::nearby::is_narrow;
use crate::pursuit::holds_back;
use crate::recovery::{cure_disabling_status, escape, is_large_pool, restore};
use crate::threat::{Threat, lasting_harm};
use crate::view::View;
use crate::warnings::chanter_to_rush;
use crate::{Activity, Bot, allowed, stands_in_hazard};

/// After this many commands that hurt no foe, the foes in view are ignored until they come close.
const MOST_COMMANDS_WITHOUT_DAMAGE: u32 = 30;
/// The farthest that the bot backs away to reach a doorway.
const LONGEST_RETREAT: i32 = 4;
const MOST_FOES: usize = 24;

impl Bot {
    /// The foes to deal with, nearest first.
    pub(crate) fn foes_to_fight(&self, view: View) -> ArrayVec<Creature, MOST_FOES> {
        // While something that cannot die is close behind, the bot strikes only what it walks into.
        let must_run = !self.floor.assessments.is_empty()
            && view.foes().any(|foe| {
                self.avoids(&foe) && is_deathless(&foe) && view.pos().distance(foe.pos) <= 5
            });
        let foes = view.foes().filter(|foe| !must_run && self.should_fight(view, foe));
        let mut foes: ArrayVec<Creature, MOST_FOES> = foes.take(MOST_FOES).collect();
        foes.sort_by_key(|foe| (view.pos().distance(foe.pos), foe.health));
        foes
    }

    fn should_fight(&self, view: View, foe: &Creature) -> bool {
        let adjacent = view.pos().distance(foe.pos) <= 1;
        let worth_chasing = self.quest.targets(foe)
            || self.is_careful()
                && !self.quest.lets_sleep(foe)
                && !self.quest.is_protected(foe)
                && (is_threat(foe)
                    || self.pleases_by_killing(view, foe)
                    || self.is_tactical() && (foe.windup.is_some() || lasting_harm(foe) > 0))
                && !self.passes_by(view, foe)
                // A sleeper is not worth a god's anger.
                && !(self.is_tactical() && foe.posture == Posture::Asleep && self.spares(view, foe));
        (adjacent && foe.posture != Posture::Asleep
            || worth_chasing && (adjacent || !self.floor.ignored.contains(&foe.id)))
            && !self.quest.keeps_away_from(foe)
            && !self.avoids(foe)
    }

    /// Whether killing a foe would offend a god, and would not please the one that the ending needs.
    fn spares(&self, view: View, foe: &Creature) -> bool {
        view.risk_of_killing(foe).is_some() && !self.pleases_by_killing(view, foe)
    }

    fn pleases_by_killing(&self, view: View, foe: &Creature) -> bool {
        let pleases = |god| view.kill_reactions(foe).any(|it| it.god == god && it.favor > 0);
        self.quest.courts(view).is_some_and(pleases)
    }

    /// A hero who is escaping fights only what is in the way, and none follows a foe that has run off.
    fn passes_by(&self, view: View, foe: &Creature) -> bool {
        self.quest.is_fleeing()
            || view.campaign().bot_avoids_fights()
                && (self.floor.hunted
                    || self.quest.heading(view) == Way::Up
                    || foe.posture == Posture::Fleeing && view.pos().distance(foe.pos) > 3)
    }

    pub(crate) fn note_attack_result(&mut self, events: &[Event]) {
        let last_attack = self.last_attack.take();
        let hurts_monster = |event: &Event| {
            matches!(event, Event::Died { .. })
                || matches!(*event, Event::Hit { target, damage: amount, .. } | Event::Damaged { target, amount, .. }
                    if target != ActorView::You && amount > 0)
        };
        let shows_immunity =
            |event: &Event| matches!(*event, Event::Unaffected(who) if who != ActorView::You);
        if events.iter().any(hurts_monster) {
            let floor = &mut self.floor;
            (floor.commands_without_damage, floor.tricks) = (0, 0);
            (floor.has_hidden, floor.ambush) = (false, None);
            floor.caution.note_progress();
        } else if events.iter().any(shows_immunity) {
            self.useless_attacks.extend(last_attack);
        }
    }

    /// `foes` is not empty, and the nearest comes first.
    pub(crate) fn fight(&mut self, view: View, foes: &[Creature]) -> Option<Command> {
        let nearest = &foes[0];
        self.needs_review = true;
        self.route_around_dangers(view);
        if let Some(command) = self.quest.act(view) {
            return Some(command);
        }
        self.floor.commands_without_damage += 1;
        if self.floor.commands_without_damage > MOST_COMMANDS_WITHOUT_DAMAGE {
            let optional = foes.iter().filter(|foe| !self.quest.targets(foe));
            self.floor.ignored.extend(optional.map(|foe| foe.id));
            (self.floor.commands_without_damage, self.floor.last_foe) = (0, None);
            return self.navigate(view);
        }
        self.activity = Activity::Fighting(nearest.kind());
        let distance_to = |pos: Pos| view.pos().distance(pos);
        self.floor.foe_drew_near = self
            .floor
            .last_foe
            .is_some_and(|before| distance_to(nearest.pos) < distance_to(before));
        self.floor.last_foe = Some(nearest.pos).filter(|_| !self.quest.is_protected(nearest));
        if let Some(target) = foes.iter().find(|foe| self.quest.targets(foe)) {
            self.floor.last_quest_foe = Some(target.pos);
        }
        if self.is_tactical() {
            return self.fight_with_care(view, foes);
        }
        if self.policy == Policy::Habit {
            return self.fight_by_habit(view, foes);
        }
        match self.best_weapon_attack(view, foes) {
            Some(attack) => Some(self.make(attack)),
            None => self.close_in(view, nearest),
        }
    }

    fn fight_with_care(&mut self, view: View, foes: &[Creature]) -> Option<Command> {
        let chanter = chanter_to_rush(view, foes);
        let targets = chanter.map_or(foes, std::slice::from_ref);
        let (weapon, threat) = (self.best_weapon_attack(view, targets), Threat::of(view, foes));
        let holds_ground = weapon.is_some() || chanter.is_some();
        let precaution = self
            .survive(view, &threat)
            .or_else(|| self.leave_hazard_or_take_cover(view, foes, &threat, holds_ground));
        if precaution.is_some() {
            return precaution;
        }
        // An easy fight is a safe time to find out what a wand or the like does.
        if threat.fight_cost < 25
            && chanter.is_none()
            && let Some(command) = self.try_unidentified(view, At::Tile(foes[0].pos))
        {
            return Some(command);
        }
        // Magic is wasted on foes that cannot die yet.
        let any_mortal = targets.iter().any(|foe| !self.quest.is_protected(foe));
        let magic = any_mortal.then(|| self.best_magic(view, targets, &threat)).flatten();
        let best = weapon.into_iter().chain(magic).max_by_key(|attack| attack.value);
        let damage =
            best.as_ref().filter(|attack| !attack.is_trick).map_or(0, |attack| attack.value);
        if let Some(command) = self.flee(view, foes, &threat, damage) {
            return Some(command);
        }
        match best.or_else(|| self.throw_spare_weapon(view, &targets[0])) {
            Some(attack) => Some(self.make(attack)),
            None => self.close_in(view, &targets[0]),
        }
    }

    /// Heals, escapes, cures or refills, if the fight calls for it.
    fn survive(&self, view: View, threat: &Threat) -> Option<Command> {
        let health = view.core_meter(CoreMeter::Hp);
        let near_death = health.percent() < 60 && health.value <= threat.next_turn
            || health.percent() < 25 && threat.fight_cost > 40;
        let (hard, hopeless) = (threat.fight_cost > 60, threat.fight_cost > 300);
        let stairs = || {
            allowed(view, Command::Stairs(Way::Up))
                .or_else(|| allowed(view, Command::Stairs(Way::Down)))
        };
        let rescue = || {
            hopeless
                .then(stairs)
                .flatten()
                .or_else(|| restore(view, health, true))
                .or_else(stairs)
                .or_else(|| escape(view))
        };
        // A meter that refills and is harmless when empty is there to be spent, on spells or the like.
        let refill = || {
            let spent = view.meters().find(|pool| {
                pool.meter.low.is_none()
                    && pool.meter.refill.is_some()
                    && is_large_pool(pool)
                    && pool.percent() < 15
            });
            restore(view, spent?, true)
        };
        near_death
            .then(rescue)
            .flatten()
            .or_else(|| hard.then(|| cure_disabling_status(view))?)
            .or_else(|| self.restore_vital_meter(view, 18))
            .or_else(|| hard.then(refill)?)
    }

    /// Steps out of a hazard, or back to where a crowd must come one at a time.
    fn leave_hazard_or_take_cover(
        &mut self,
        view: View,
        foes: &[Creature],
        threat: &Threat,
        holds_ground: bool,
    ) -> Option<Command> {
        let here = view.pos();
        if stands_in_hazard(view) && self.floor.retreats < 20 {
            self.floor.retreats += 2;
            let is_free = |pos| {
                view.passage(pos).is_some_and(|way| Hazards::Avoid.allows(way))
                    && view.creature_at(pos).is_none()
                    && !is_dangerous(view, pos)
            };
            let ways_out = Dir::ALL.into_iter().filter(|&dir| is_free(here.step(dir)));
            let dir = ways_out.min_by_key(|&dir| here.step(dir).distance(foes[0].pos))?;
            return allowed(view, Command::Move(dir));
        }
        let map = view.map();
        let crowd = foes.iter().filter(|foe| foe.posture == Posture::Alert).count();
        if crowd < 2
            || threat.fight_cost < 40
            || holds_ground
            || is_narrow(view, here)
            || self.floor.retreats >= 8
        {
            return None;
        }
        self.floor.destination = None;
        let reached_first =
            |pos: Pos| foes.iter().all(|foe| foe.pos.distance(pos) > here.distance(pos));
        // A tile that is too far counts as a goal only so that the search stops there.
        let too_far = |pos: Pos| here.distance(pos) > LONGEST_RETREAT;
        let cover = self.router.plan(*view, Hazards::Avoid, |pos| {
            too_far(pos)
                || map.is_crossable(pos) == Some(true) && is_narrow(view, pos) && reached_first(pos)
        })?;
        self.floor.retreats += 1;
        let dir = self.router.step(*view).filter(|_| !too_far(cover))?;
        allowed(view, Command::Move(dir))
    }

    pub(crate) fn close_in(&mut self, view: View, foe: &Creature) -> Option<Command> {
        let distance = view.pos().distance(foe.pos);
        if let Some(reload) = allowed(view, Command::Reload).filter(|_| distance > 1) {
            return Some(reload);
        }
        // Whoever takes the last step is struck first, so the bot lets a foe that is coming take it.
        let is_coming = || {
            foe.posture == Posture::Alert
                && view.abilities_of(foe).next().is_none()
                && self.floor.commands_without_damage < 8
                && (self.floor.foe_drew_near || !holds_back(view, foe))
                && foe.windup.is_none()
        };
        if self.is_tactical() && (distance == 2 || self.floor.retreats > 0) && is_coming() {
            return Some(Command::Wait);
        }
        self.floor.destination = None;
        let step = self
            .router
            .plan_toward(*view, Hazards::Avoid, foe.pos)
            .and_then(|_| self.router.step(*view));
        if self.is_tactical()
            && let Some(command) = self.pursue(view, foe, step.is_some())
        {
            return Some(command);
        }
        match step {
            Some(dir) => Some(Command::Move(dir)),
            None if self.quest.targets(foe) => self.approach(view, |pos| pos == foe.pos),
            None => {
                // A foe that cannot be reached is given up on sooner.
                self.floor.commands_without_damage += MOST_COMMANDS_WITHOUT_DAMAGE / 4;
                None
            }
        }
    }
}
