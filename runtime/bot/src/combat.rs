//! What to do with foes in view.

use super::care::{escape, remedy, restore};
use super::peril::Peril;
use super::prudence::is_deathless;
use super::*;
use eldritch_engine::assist::is_threat;
use eldritch_engine::base::Dir;
use eldritch_engine::game::{ActorView, At};

/// Foes that this many commands have not hurt are left alone until they come close.
const PATIENCE: u32 = 30;
/// The most steps taken back toward a doorway.
const RETREAT: usize = 4;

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
        let chased = !self.floor.judged.is_empty()
            && view.foes().any(|foe| {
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
                target != ActorView::You && amount > 0
            }
            _ => matches!(event, Event::Died { .. }),
        };
        if events.iter().any(hurt) {
            self.floor.fruitless = 0;
        } else if events
            .iter()
            .any(|event| matches!(event, Event::Unaffected(who) if *who != ActorView::You))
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
        let map = view.map();
        let is_narrow = |pos: Pos| {
            pos.neighbors().filter(|&next| map.outline(next) != Some(false)).count() <= 4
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
            too_far(pos) || map.outline(pos) == Some(true) && is_narrow(pos) && reached_first(pos)
        })?;
        self.floor.retreats += 1;
        self.router
            .step(view)
            .filter(|_| !too_far(cover))
            .and_then(|dir| allowed(view, Command::Move(dir)))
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
