//! Answering a wind-up, a lit fuse or a cloud of gas: by breaking it, stepping out of it or hiding from it.

use eldritch_engine::assist::Hazards;
use eldritch_engine::content::{AbilityId, CoreMeter, CoreStat, Shape};
use eldritch_engine::game::view::Creature;
use eldritch_engine::game::{Command, Hand};

use crate::Bot;
use crate::attacks::Attack;
use crate::danger::is_dangerous;
use crate::flight::jump_away;
use crate::means::{Means, all_means, is_hindrance};
use crate::nearby::{Spot, hiding_place, spots};
use crate::recovery::escape;
use crate::view::View;

/// The furthest that the bot looks for a way out of a danger.
const LONGEST_DODGE: i32 = 8;
/// A wind-up that would take this percent of the hero's health is worth an item.
const GRAVE_PERCENT: i32 = 15;

impl Bot {
    pub(crate) fn heed_warnings(&mut self, view: View, foes: &[Creature]) -> Option<Command> {
        let in_danger = is_dangerous(view, view.pos());
        if !in_danger && foes.iter().all(|foe| foe.windup.is_none()) {
            return None;
        }
        let way_out = in_danger.then(|| self.way_out(view, foes)).flatten();
        if let Some(attack) =
            foes.iter().find_map(|foe| self.interruption(view, foe, foes, way_out))
        {
            return Some(self.make(attack));
        }
        let command = match way_out {
            _ if !self.floor.caution.heeds(view) => None,
            Some(spot) => spot.step(view),
            None if in_danger => jump_clear(view, foes),
            None => foes.iter().find_map(|foe| hide_from_gaze(view, foe)),
        }?;
        self.floor.caution.note_delay(view);
        Some(command)
    }

    /// The nearest safe tile that the hero can reach in time. Of several, it is the nearest to where the
    /// hero is going, so that a foe stays within reach.
    fn way_out(&self, view: View, foes: &[Creature]) -> Option<Spot> {
        let lands_in = view.warnings_at(view.pos()).map(|warning| warning.turns).min();
        let time =
            lands_in.map_or(LONGEST_DODGE, |turns| actions_in(view, turns).min(LONGEST_DODGE));
        let goal = foes.first().map(|foe| foe.pos).or(self.router.goal()).unwrap_or(view.pos());
        let reachable = spots(view, time, |_, passage| Hazards::Avoid.allows(passage));
        let safe = reachable.into_iter().filter(|spot| !is_dangerous(view, spot.pos));
        safe.min_by_key(|spot| (spot.steps, spot.pos.distance(goal)))
            .filter(|spot| spot.step(view).is_some())
    }

    /// What breaks a foe's wind-up, if that is better than dodging it or letting it land.
    fn interruption(
        &self,
        view: View,
        foe: &Creature,
        foes: &[Creature],
        way_out: Option<Spot>,
    ) -> Option<Attack> {
        let (ability, turns) = foe.windup.filter(|_| self.may_play_trick())?;
        let is_its_own = |by: Option<Creature>| by.is_some_and(|by| by.id == foe.id);
        let warnings = || view.warnings_at(view.pos());
        let dodge = way_out.filter(|_| !is_chant(ability));
        let matters = is_chant(ability) || warnings().any(|warning| is_its_own(warning.by));
        // Breaking one wind-up is no help if the hero stays under another.
        if !matters || way_out.is_some() && warnings().any(|warning| !is_its_own(warning.by)) {
            return None;
        }
        let is_worth_it = |means: &Means| match dodge {
            // A single step costs nothing, so only what also hurts or stuns is better.
            Some(spot) => {
                !means.runs_out
                    && (spot.steps > 1 || means.hints.harm > 0 || means.hints.hinders > 0)
            }
            None => !means.runs_out || is_grave(view, ability),
        };
        let breaks_it = |means: &Means| {
            let hints = means.hints;
            (hints.interrupts || hints.silences > 0 && ability.magic || means.moves(view, foe))
                && hints.windup < actions_in(view, turns)
                && !self.has_failed_on(foe, means)
        };
        let usable = all_means(view)
            .filter(|means| breaks_it(means) && is_worth_it(means) && means.is_safe_to_pay(view));
        let attacks = usable.filter_map(|means| {
            let aimed = means.aim(view, foe, foes).filter(|aimed| aimed.is_clear)?;
            let value = means.hints.harm.saturating_add(means.hints.hinders);
            Some((!means.runs_out, Attack::of(&means, foe, aimed.command, value)))
        });
        attacks.max_by_key(|(is_free, attack)| (*is_free, attack.value)).map(|(_, attack)| attack)
    }
}

/// The foe to go for before the others, because it is chanting. With another foe at hand, that is worth it
/// only if the chanter can be killed in time.
pub fn chanter_to_rush<'a>(view: View, foes: &'a [Creature]) -> Option<&'a Creature> {
    foes.iter().find(|foe| {
        let Some((_, turns)) = foe.windup.filter(|&(ability, _)| is_chant(ability)) else {
            return false;
        };
        let steps = view.pos().distance(foe.pos) - 1;
        let odds = view.odds_against(foe, Hand::Melee);
        let attacks = odds.and_then(|odds| Some((odds.hits_to_kill? - 1) / odds.blows + 1));
        steps == 0
            || view.pos().distance(foes[0].pos) > 1
            || attacks.is_some_and(|attacks| attacks <= actions_in(view, turns) - steps)
    })
}

/// How many actions the hero is sure to get within some turns.
fn actions_in(view: View, turns: u32) -> i32 {
    (turns.min(100) as i32 * view.core(CoreStat::Speed).min(100) / 100).max(1)
}

/// Whether stepping aside is no answer to a wind-up.
fn is_chant(ability: AbilityId) -> bool {
    let action = &ability.action;
    let marks_tiles = action.aim.map_or(action.hints.sweep > 0, |aim| !follows_victim(aim.shape));
    !marks_tiles || action.hints.allies > 0 || action.hints.perilous
}

fn follows_victim(shape: Shape) -> bool {
    matches!(shape, Shape::Gaze | Shape::Chain)
}

fn is_grave(view: View, ability: AbilityId) -> bool {
    let (hints, health) = (&ability.action.hints, view.core_meter(CoreMeter::Hp).value);
    hints.harm.max(hints.further_harm).saturating_mul(100) >= health.saturating_mul(GRAVE_PERCENT)
        || is_hindrance(hints)
        || hints.allies > 0
        || hints.perilous
}

/// Leaves a marked tile by magic, when it cannot be left on foot.
fn jump_clear(view: View, foes: &[Creature]) -> Option<Command> {
    let warnings = || view.warnings_at(view.pos()).map(|warning| warning.ability);
    let harm = warnings().map(|ability| ability.action.hints.harm).fold(0, i32::saturating_add);
    let is_fatal = harm >= view.core_meter(CoreMeter::Hp).value;
    let is_worth_an_item = warnings().any(|ability| is_grave(view, ability));
    warnings().next()?;
    jump_away(view, foes, is_worth_an_item).or_else(|| is_fatal.then(|| escape(view))?)
}

/// A wind-up that follows its victim is broken if the victim gets out of sight.
fn hide_from_gaze(view: View, foe: &Creature) -> Option<Command> {
    let (_, turns) = foe.windup.filter(|&(ability, _)| {
        ability.action.aim.is_some_and(|aim| follows_victim(aim.shape)) && is_grave(view, ability)
    })?;
    hiding_place(view, foe.pos, actions_in(view, turns).min(LONGEST_DODGE))?.step(view)
}
