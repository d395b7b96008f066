//! Declining fights, in a campaign whose monsters notice the hero by degrees.

use super::care::{escape, restore};
use super::peril::Peril;
use super::*;
use eldritch_engine::game::ActorView;

/// The percent of the hero's health that a fight may cost: one that could be left unbegun, and one that has begun.
const DAUNTING: i32 = 70;
const HOPELESS: i32 = 250;
/// After so many turns under attack from what it avoids, the hero is cornered.
const CORNERED: u32 = 3;
/// The turns for which an unseen attacker rules out rest.
const WARY_TURNS: u32 = 12;

impl Bot {
    /// Judges each foe once for each posture that it is seen in.
    pub(super) fn size_up(&mut self, view: View, events: &[Event]) {
        if view.campaign().stealth.is_none() || !self.is_careful() {
            return;
        }
        let unseen = |event: &Event| {
            matches!(
                event,
                Event::Hit { attacker: ActorView::Unseen, .. }
                    | Event::Missed { attacker: ActorView::Unseen, .. }
            )
        };
        if events.iter().any(unseen) {
            self.floor.restless_until = view.turn() + WARY_TURNS;
        }
        let is_lair =
            |vault| view.campaign().index.monsters.iter().any(|kind| kind.lair == Some(vault));
        if events.iter().any(|event| matches!(*event, Event::Entered(vault) if is_lair(vault))) {
            self.floor.dreaded.push(view.pos());
            self.floor.outstayed = true;
        }
        self.floor.outstayed |= events
            .iter()
            .any(|event| matches!(event, Event::Band { band, .. } if band.tone == Tone::Danger));
        let attacked = events.iter().any(|event| {
            matches!(
                event,
                Event::Hit { target: ActorView::You, .. }
                    | Event::Missed { target: ActorView::You, .. }
            )
        });
        for foe in view.foes() {
            let alert = is_roused(&foe);
            if !self
                .floor
                .judged
                .iter()
                .any(|&(id, was_alert, _)| (id, was_alert) == (foe.id, alert))
            {
                // A lord has tricks that the odds of a blow do not show.
                let toll = Peril::of_duel(view, &foe)
                    * if foe.kind().is_some_and(|kind| kind.unique) { 3 } else { 1 };
                let avoided = is_deathless(&foe)
                    || toll > if alert && can_chase(&foe) { HOPELESS } else { DAUNTING };
                self.floor.judged.push((foe.id, alert, avoided));
                self.floor.dreaded.extend(avoided.then_some(foe.pos));
            }
            if alert && can_chase(&foe) && self.avoids(&foe) {
                self.floor.mauled += u32::from(attacked && foe.pos.distance(view.pos()) == 1);
                if self.floor.mauled > CORNERED && !is_deathless(&foe) {
                    self.floor
                        .judged
                        .iter_mut()
                        .filter(|(id, ..)| *id == foe.id)
                        .for_each(|verdict| verdict.2 = false);
                }
                (self.floor.hunted, self.floor.restless_until) =
                    (true, view.turn() + 4 * WARY_TURNS);
            }
        }
    }

    /// Heals or escapes while running from a fight.
    pub(super) fn keep_running(&self, view: View) -> Option<Command> {
        let pressed = view.turn() < self.floor.restless_until
            && allowed(view, Command::Stairs(self.quest.heading(view))).is_none();
        let health = pressed.then(|| view.core_meter(CoreMeter::Hp))?;
        let trapped = self.floor.mauled >= CORNERED
            && health.percent() < 70
            && view.foes().any(|foe| self.avoids(&foe) && foe.pos.distance(view.pos()) == 1);
        trapped
            .then(|| escape(view))
            .flatten()
            .or_else(|| (health.percent() < 45).then(|| restore(view, health, true))?)
    }

    pub(super) fn avoids(&self, foe: &Creature) -> bool {
        !self.quest.seeks(foe) && self.floor.judged.contains(&(foe.id, is_roused(foe), true))
    }

    /// Sneaks past what it avoids, and if stealth is its way, up to the rest.
    pub(super) fn mind_feet(&self, view: View) -> Option<Command> {
        view.campaign().stealth?.mode.filter(|_| self.is_careful())?;
        let stealthy = view.class().is_some_and(|class| {
            class.favors.iter().any(|stat| stat.slot == CoreStat::Stealth as usize)
        });
        let wanted = !self.floor.hunted
            && self.quest.heading(view) == Way::Down
            && !view.foes().any(|foe| is_roused(&foe))
            && view.foes().any(|foe| stealthy || self.avoids(&foe));
        (wanted != view.is_sneaking()).then_some(Command::Sneak)
    }
}

pub(super) fn is_deathless(foe: &Creature) -> bool {
    foe.kind().is_some_and(|kind| kind.rule_set.merit.deathless)
}

fn can_chase(foe: &Creature) -> bool {
    foe.kind().is_none_or(|kind| {
        !kind
            .rule_set
            .mods
            .iter()
            .any(|change| change.condition.is_none() && change.flag.contains(Flag::Rooted.into()))
    })
}

pub(super) fn is_roused(foe: &Creature) -> bool {
    !matches!(foe.posture, Posture::Asleep | Posture::Unaware)
}
