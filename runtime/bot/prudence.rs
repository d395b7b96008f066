//! Declining fights, in a campaign whose monsters notice the hero by degrees.

use super::combat::Peril;
use super::*;
use crate::game::Figure;

/// The percent of the hero's health that a fight may cost: one that could be left unbegun, and one that has begun.
const DAUNTING: i32 = 70;
const HOPELESS: i32 = 400;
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
                Event::Hit { attacker: Figure::Unseen, .. }
                    | Event::Missed { attacker: Figure::Unseen, .. }
            )
        };
        if events.iter().any(unseen) {
            self.floor.restless_until = view.turn() + WARY_TURNS;
        }
        for foe in view.foes() {
            let alert = is_roused(&foe);
            if !self
                .floor
                .judged
                .iter()
                .any(|&(id, was_alert, _)| (id, was_alert) == (foe.id, alert))
            {
                let deathless = foe.kind().is_some_and(|kind| kind.carrier.merit.deathless);
                // A lord has tricks that the odds of a blow do not show.
let toll = Peril::of_duel(view, &foe) * if foe.kind().is_some_and(|kind| kind.unique) { 2 } else { 1 };
let avoided = deathless || toll > if alert && can_chase(&foe) { HOPELESS } else { DAUNTING };
self.floor.judged.push((foe.id, alert, avoided));
self.floor.dreaded.extend(avoided.then_some(foe.pos));
            }
            if alert && can_chase(&foe) && self.avoids(&foe) {
                (self.floor.hunted, self.floor.restless_until) =
                    (true, view.turn() + 4 * WARY_TURNS);
            }
        }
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

fn can_chase(foe: &Creature) -> bool {
foe.kind().is_none_or(|kind| !kind.carrier.mods.iter().any(|change| change.condition.is_none() && change.flag.contains(Flag::Rooted.into())))
}

pub(super) fn is_roused(foe: &Creature) -> bool {
    !matches!(foe.posture, Posture::Asleep | Posture::Unaware)
}
