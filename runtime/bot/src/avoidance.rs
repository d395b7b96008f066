//! Sneaking past and running from the foes that are too strong to fight.

use eldritch_engine::content::{CoreMeter, CoreStat, Flag, Policy, Tone, Way};
use eldritch_engine::game::view::{Creature, CreatureId, Posture};
use eldritch_engine::game::{ActorView, Command, Event};

use crate::recovery::{escape, restore};
use crate::threat::duel_cost;
use crate::view::View;
use crate::{Bot, allowed};

/// The most that a fight may cost, in percent of the hero's health, if the foe can be left behind.
const MOST_COST_BY_CHOICE: i32 = 70;
/// The same, if the foe is alert and can follow.
const MOST_COST_WHEN_CHASED: i32 = 250;
/// After this many turns under attack from a foe that it avoids, the hero counts as cornered.
const CORNERED_TURNS: u32 = 3;
/// The turns without rest after an attack by something unseen, and after being chased.
const WARY_TURNS: u32 = 12;
const CHASED_TURNS: u32 = 48;

/// Whether to fight one foe. Each is judged twice at most: before it notices the hero, and after.
#[derive(PartialEq)]
pub struct Assessment {
    foe: CreatureId,
    aware: bool,
    avoided: bool,
}

impl Bot {
    pub(crate) fn assess_foes(&mut self, view: View, events: &[Event]) {
        if !view.campaign().bot_avoids_fights() || !self.is_tactical() {
            return;
        }
        self.note_warning_signs(view, events);
        let attacked = events.iter().filter_map(attack).any(|(_, target)| target == ActorView::You);
        for foe in view.foes() {
            self.assess(view, &foe);
            if is_aware(&foe) && can_chase(&foe) && self.avoids(&foe) {
                self.floor.hunted = true;
                self.floor.no_rest_until = view.turn() + CHASED_TURNS;
                self.floor.turns_under_attack +=
                    u32::from(attacked && foe.pos.distance(view.pos()) == 1);
                if self.floor.turns_under_attack > CORNERED_TURNS && !is_deathless(&foe) {
                    // Running has failed, so the bot turns to fight.
                    for assessment in
                        self.floor.assessments.iter_mut().filter(|it| it.foe == foe.id)
                    {
                        assessment.avoided = false;
                    }
                }
            }
        }
    }

    fn note_warning_signs(&mut self, view: View, events: &[Event]) {
        if events.iter().filter_map(attack).any(|(attacker, _)| attacker == ActorView::Unseen) {
            self.floor.no_rest_until = view.turn() + WARY_TURNS;
        }
        let is_lair =
            |vault| view.campaign().index.monsters.iter().any(|kind| kind.lair == Some(vault));
        if events.iter().any(|event| matches!(*event, Event::Entered(vault) if is_lair(vault))) {
            self.floor.danger_spots.push(view.pos());
            self.floor.too_dangerous = true;
        }
        self.floor.too_dangerous |= events
            .iter()
            .any(|event| matches!(event, Event::Band { band, .. } if band.tone == Tone::Danger));
    }

    fn assess(&mut self, view: View, foe: &Creature) {
        let aware = is_aware(foe);
        if self.floor.assessments.iter().any(|known| (known.foe, known.aware) == (foe.id, aware)) {
            return;
        }
        // A unique monster usually has powers that the odds of its blows do not show.
        let caution = if foe.kind().is_some_and(|kind| kind.unique) { 3 } else { 1 };
        let most =
            if aware && can_chase(foe) { MOST_COST_WHEN_CHASED } else { MOST_COST_BY_CHOICE };
        let avoided = is_deathless(foe) || duel_cost(view, foe).saturating_mul(caution) > most;
        self.floor.assessments.push(Assessment { foe: foe.id, aware, avoided });
        self.floor.danger_spots.extend(avoided.then_some(foe.pos));
    }

    /// Heals or escapes while running from a fight, unless the stairs are underfoot.
    pub(crate) fn survive_chase(&self, view: View) -> Option<Command> {
        if self.policy == Policy::Habit
            || view.turn() >= self.floor.no_rest_until
            || allowed(view, Command::Stairs(self.quest.heading(view))).is_some()
        {
            return None;
        }
        let health = view.core_meter(CoreMeter::Hp);
        let cornered = self.floor.turns_under_attack >= CORNERED_TURNS
            && health.percent() < 70
            && view.foes().any(|foe| self.avoids(&foe) && foe.pos.distance(view.pos()) == 1);
        cornered
            .then(|| escape(view))
            .flatten()
            .or_else(|| (health.percent() < 45).then(|| restore(view, health, true))?)
    }

    /// Whether a foe has been judged too strong to fight.
    pub(crate) fn avoids(&self, foe: &Creature) -> bool {
        let avoided = Assessment { foe: foe.id, aware: is_aware(foe), avoided: true };
        !self.quest.targets(foe) && self.floor.assessments.contains(&avoided)
    }

    /// Whether the bot walks round a foe, for the hero's sake or for the ending's.
    pub(crate) fn leaves_alone(&self, foe: &Creature) -> bool {
        self.avoids(foe) || self.quest.lets_sleep(foe) || self.quest.keeps_away_from(foe)
    }

    /// Sneaks past the foes that it avoids. A class that favors stealth sneaks up on the others too.
    pub(crate) fn toggle_sneaking(&self, view: View) -> Option<Command> {
        view.campaign().stealth?.mode.filter(|_| self.is_tactical())?;
        let stealthy = view.class().is_some_and(|class| {
            class.favors.iter().any(|stat| stat.slot == CoreStat::Stealth as usize)
        });
        let wanted = !self.floor.hunted
            && self.quest.heading(view) == Way::Down
            && !view.foes().any(|foe| is_aware(&foe))
            && view.foes().any(|foe| stealthy || self.avoids(&foe));
        (wanted != view.is_sneaking()).then_some(Command::Sneak)
    }
}

/// The attacker and the target of a blow or shot, whether it landed or not.
fn attack(event: &Event) -> Option<(ActorView, ActorView)> {
    let (Event::Hit { attacker, target, .. } | Event::Missed { attacker, target, .. }) = *event
    else {
        return None;
    };
    Some((attacker, target))
}

pub fn is_deathless(foe: &Creature) -> bool {
    foe.kind().is_some_and(|kind| kind.rule_set.merit.deathless)
}

fn can_chase(foe: &Creature) -> bool {
    let mut mods = foe.kind().into_iter().flat_map(|kind| kind.rule_set.mods);
    !mods.any(|change| change.condition.is_none() && change.flag.contains(Flag::Rooted.into()))
}

fn is_aware(foe: &Creature) -> bool {
    !matches!(foe.posture, Posture::Asleep | Posture::Unaware)
}
