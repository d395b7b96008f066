//! How the `habit` policy fights: as a player who presses the fight key without looking.

use eldritch_engine::assist::{Stop, pick_foe};
use eldritch_engine::content::CoreMeter;
use eldritch_engine::game::Command;
use eldritch_engine::game::view::Creature;

use crate::Bot;
use crate::recovery::restore;
use crate::view::View;

impl Bot {
    /// Does what the fight key does, unless a damaging spell does more. Where the key refuses or
    /// asks, it heals if it can, and otherwise attacks.
    pub(crate) fn fight_by_habit(&mut self, view: View, foes: &[Creature]) -> Option<Command> {
        let foe = pick_foe(*view, foes.iter().copied())?;
        let pressed = self.assist.fight_foe(*view, &foe);
        if let Some(remedy) = pressed.err().and_then(|stop| self.heal(view, stop)) {
            return Some(remedy);
        }
        let weapon = self.best_weapon_attack(view, foes);
        let spell = self.best_damaging_spell(view, foes).filter(|spell| {
            // When the key itself casts, there is no weapon to prefer.
            matches!(pressed, Ok(Command::Invoke(..)))
                || weapon.as_ref().is_none_or(|weapon| spell.value > weapon.value)
        });
        if let Some(attack) = spell.or(weapon.filter(|_| pressed.is_err())) {
            return Some(self.make(attack));
        }
        self.floor.destination = None;
        if matches!(pressed, Err(Stop::Unreachable(_))) && !self.quest.targets(&foe) {
            // What is in the way may be a creature that cannot die, so waiting or pushing on never ends.
            self.floor.ignored.push(foe.id);
            self.floor.last_foe = None;
            return self.navigate(view);
        }
        pressed.ok().or_else(|| self.close_in(view, &foe))
    }

    /// Restores the meter that made the fight key refuse, or else health.
    fn heal(&self, view: View, stop: Stop) -> Option<Command> {
        let health = view.core_meter(CoreMeter::Hp);
        let mut low = view.meters().filter(|pool| pool.is_low() && !self.quest.drains(pool.meter));
        let is_urgent = matches!(stop, Stop::Dying(_));
        low.find_map(|pool| restore(view, pool, true))
            .or_else(|| (health.value < health.max).then(|| restore(view, health, is_urgent))?)
    }
}
