//! Getting at a foe that will not come: one that keeps its range, guards a place or runs off.

use eldritch_engine::base::Pos;
use eldritch_engine::content::Maneuver;
use eldritch_engine::game::view::{Creature, Posture};
use eldritch_engine::game::{At, Command};

use crate::attacks::Attack;
use crate::means::{Means, all_means};
use crate::nearby::{hiding_place, is_safe_landing, safe_spots};
use crate::view::View;
use crate::{Bot, allowed};

/// After chasing a foe that keeps its range for this many commands, the bot hides from it instead.
const LONGEST_CHASE: u32 = 12;
/// How far it goes to hide, and how many turns it then waits.
const STEPS_TO_HIDE: i32 = 6;
const AMBUSH_TURNS: u32 = 12;

/// Waiting out of a foe's sight, so that it must come near to shoot again.
#[derive(Clone, Copy)]
pub struct Ambush {
    spot: Pos,
    until: u32,
}

/// Whether a foe has a tactic that may keep it from walking up to the hero.
pub fn holds_back(view: View, foe: &Creature) -> bool {
    view.tactics_of(foe).any(|tactic| {
        !matches!(
            tactic.maneuver,
            Maneuver::Surround | Maneuver::Patrol | Maneuver::FollowLeader | Maneuver::Attack
        )
    })
}

pub fn keeps_range(view: View, foe: &Creature) -> bool {
    foe.posture == Posture::Alert
        && view.tactics_of(foe).any(|tactic| matches!(tactic.maneuver, Maneuver::KeepRange(_)))
}

impl Bot {
    /// What is better than walking after a foe that keeps away, if anything is.
    pub(crate) fn pursue(
        &mut self,
        view: View,
        foe: &Creature,
        is_reachable: bool,
    ) -> Option<Command> {
        if let Some(command) = self.lie_in_wait(view, true) {
            return Some(command);
        }
        let kites = keeps_range(view, foe);
        let has_run_off = !self.floor.foe_drew_near
            && self.floor.commands_without_damage > 3
            && view.tactics_of(foe).any(|tactic| matches!(tactic.maneuver, Maneuver::Flee));
        if let Some(attack) =
            (kites || has_run_off).then(|| self.catch(view, foe, is_reachable)).flatten()
        {
            return Some(self.make(attack));
        }
        let has_failed = !is_reachable || self.floor.commands_without_damage >= LONGEST_CHASE;
        if !kites || !has_failed || self.floor.has_hidden {
            return None;
        }
        let spot = hiding_place(view, foe.pos, STEPS_TO_HIDE)?;
        self.floor.ambush = Some(Ambush { spot: spot.pos, until: view.turn() + AMBUSH_TURNS });
        (self.floor.has_hidden, self.floor.commands_without_damage) = (true, 0);
        spot.step(view)
    }

    /// Goes to the spot of an ambush, and waits there until a foe shows itself or the time is up.
    pub(crate) fn lie_in_wait(&mut self, view: View, sees_foe: bool) -> Option<Command> {
        let ambush = self.floor.ambush.take().filter(|ambush| view.turn() < ambush.until)?;
        let command = if view.pos() == ambush.spot {
            (!sees_foe).then_some(Command::Wait)?
        } else {
            let spots = safe_spots(view, STEPS_TO_HIDE, |_| true);
            spots.iter().find(|spot| spot.pos == ambush.spot)?.step(view)?
        };
        self.floor.ambush = Some(ambush);
        Some(command)
    }

    /// Jumps to a foe, pulls it in or roots it. The hero never jumps to where it could not walk back from.
    fn catch(&self, view: View, foe: &Creature, is_reachable: bool) -> Option<Attack> {
        if view.pos().distance(foe.pos) <= 1 || !self.may_play_trick() {
            return None;
        }
        let is_fit = |means: &Means| {
            !means.runs_out && means.is_safe_to_pay(view) && !self.has_failed_on(foe, means)
        };
        let catches = all_means(view).filter(is_fit).filter_map(|means| {
            let at_foe = || {
                means.aim(view, foe, &[]).filter(|aimed| aimed.is_clear).map(|aimed| aimed.command)
            };
            let beside_foe = || {
                let mut landings = foe.pos.neighbors().filter(|&pos| is_safe_landing(view, pos));
                landings.find_map(|pos| allowed(view, means.source.command(At::Tile(pos))))
            };
            let hints = means.hints;
            let holds = hints.roots.max(hints.hinders) > 1 && !means.is_in_effect_on(view, foe);
            let (rank, command) = if hints.pushes < 0 && means.moves(view, foe) {
                (2, at_foe()?)
            } else if !is_reachable {
                return None;
            } else if hints.pounces {
                (3, at_foe()?)
            } else if hints.leaps {
                (3, beside_foe()?)
            } else {
                (1, holds.then(at_foe)??)
            };
            Some(Attack::of(&means, foe, command, rank))
        });
        catches.max_by_key(|attack| attack.value)
    }
}
