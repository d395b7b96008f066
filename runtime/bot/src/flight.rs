//! Getting away from a fight that is lost, when there is nothing left to heal or teleport with.

use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::content::{CoreMeter, Flag, Need, Way};
use eldritch_engine::game::view::{Creature, Posture};
use eldritch_engine::game::{At, Command};

use crate::attacks::value_of_blow;
use crate::means::{Means, all_means};
use crate::nearby::{Spot, is_narrow, is_safe_landing, open_sides, safe_spots};
use crate::recovery::{escape, restore};
use crate::threat::Threat;
use crate::view::View;
use crate::{Bot, allowed};

/// A fight is lost if it would cost this percent of the health that is left.
const LOST_COST: i64 = 150;
/// How far the bot runs for the stairs, and for a door or a corridor.
const STEPS_TO_STAIRS: i32 = 20;
const STEPS_TO_SHELTER: i32 = 5;
/// The effort that it spends on flight before it has reached a new floor, so that it cannot run to and
/// fro for ever. A step takes 1.
const MOST_EFFORT: u32 = 120;
/// The effort of taking the stairs, and of a step after which a foe still got a hit in.
const GREAT_EFFORT: u32 = 35;
/// A jump to a tile that the hero cannot choose is no help unless it can go this far.
const SHORTEST_BLINK: i32 = 3;

#[derive(Default)]
pub struct Flight {
    deepest: i32,
    effort: u32,
    /// The turn of the last step of flight, and the hero's health then.
    last_step: (u32, i32),
}

impl Bot {
    /// `best` is the value of the best attack that the hero could make instead.
    pub(crate) fn flee(
        &mut self,
        view: View,
        foes: &[Creature],
        threat: &Threat,
        best: i32,
    ) -> Option<Command> {
        if self.flight.deepest != view.deepest() {
            self.flight = Flight { deepest: view.deepest(), ..Flight::default() };
        }
        if self.flight.effort >= MOST_EFFORT || !is_lost(view, foes, threat, best) {
            return None;
        }
        let is_clear = |pos| foes.iter().all(|foe| foe.pos.distance(pos) > 1);
        let spots = safe_spots(view, STEPS_TO_STAIRS, is_clear);
        let is_cornered = view.pos().distance(foes[0].pos) <= 1;
        let command = (self.run_for_stairs(view, &spots))
            .or_else(|| shut_out(view, foes, &spots))
            .or_else(|| is_cornered.then(|| jump_away(view, foes, true))?)
            .or_else(|| run_for_corridor(view, foes, &spots))?;
        let (flight, health) = (&mut self.flight, view.core_meter(CoreMeter::Hp).value);
        let was_hit = view.turn() <= flight.last_step.0 + 2 && health < flight.last_step.1;
        flight.effort +=
            if was_hit || matches!(command, Command::Stairs(_)) { GREAT_EFFORT } else { 1 };
        flight.last_step = (view.turn(), health);
        (self.floor.last_foe, self.floor.destination) = (None, None);
        Some(command)
    }

    /// The bot flees downward only if that cannot leave behind something that the ending needs.
    fn run_for_stairs(&self, view: View, spots: &[Spot]) -> Option<Command> {
        let is_deeper = |need: &Need| matches!(need, Need::Kill(kind) | Need::Wake(kind) if kind.depth.min > view.depth());
        let may_descend =
            view.depth() < view.campaign().floors && self.quest.remaining().iter().all(is_deeper);
        let way_at = |pos| {
            let stairs = view.map().ground(pos).filter(|ground| ground.lock.is_none())?.stairs;
            stairs.filter(|&way| if way == Way::Up { view.depth() > 1 } else { may_descend })
        };
        match way_at(view.pos()) {
            Some(way) => allowed(view, Command::Stairs(way)),
            None => spots.iter().find(|spot| way_at(spot.pos).is_some())?.step(view),
        }
    }
}

fn is_lost(view: View, foes: &[Creature], threat: &Threat, best: i32) -> bool {
    let health = view.core_meter(CoreMeter::Hp);
    // The threat supposes a fight in melee, which a better attack shortens.
    let cost = || {
        let blow = i64::from(value_of_blow(view, &foes[0]));
        i64::from(threat.fight_cost) * blow / blow.max(best.into())
    };
    (health.percent() < 35 || health.percent() < 60 && health.value <= threat.next_turn)
        && cost() > LOST_COST
        && restore(view, health, true).is_none()
        && escape(view).is_none()
}

/// Goes through a door and closes it on foes that cannot open it.
fn shut_out(view: View, foes: &[Creature], spots: &[Spot]) -> Option<Command> {
    let is_handless = |foe: &Creature| {
        foe.kind().is_some_and(|kind| kind.rule_set.flags.contains(Flag::Handless.into()))
    };
    // A foe at the hero's heels would be in the doorway.
    if !foes.iter().all(is_handless) || view.pos().distance(foes[0].pos) < 2 {
        return None;
    }
    let door_behind = |pos: Pos| {
        Dir::STRAIGHT.iter().copied().find(|&dir| {
            let door = pos.step(dir);
            view.map().ground(door).is_some_and(|ground| ground.closes.is_some())
                && foes
                    .iter()
                    .all(|foe| foe.pos.squared_distance(door) < foe.pos.squared_distance(pos))
        })
    };
    if let Some(dir) = door_behind(view.pos()) {
        return allowed(view, Command::Close(dir));
    }
    let is_shelter =
        |spot: &&Spot| spot.steps <= STEPS_TO_SHELTER && door_behind(spot.pos).is_some();
    spots.iter().find(is_shelter)?.step(view)
}

/// Backs into a place where a crowd must come one at a time.
fn run_for_corridor(view: View, foes: &[Creature], spots: &[Spot]) -> Option<Command> {
    let crowd = foes.iter().filter(|foe| foe.posture == Posture::Alert).count();
    // A dead end is no better than a corridor.
    let exposure = |pos| open_sides(view, pos).max(2);
    let shelters = spots.iter().filter(|spot| {
        crowd > 1
            && spot.steps <= STEPS_TO_SHELTER
            && is_narrow(view, spot.pos)
            && exposure(spot.pos) < exposure(view.pos())
    });
    shelters.min_by_key(|spot| (exposure(spot.pos), spot.steps))?.step(view)
}

/// Leaps to the safe tile that is furthest from the foes, or else blinks.
pub fn jump_away(view: View, foes: &[Creature], may_use_up: bool) -> Option<Command> {
    let is_fit = |means: &Means| {
        (means.hints.leaps || means.hints.blinks >= SHORTEST_BLINK)
            && means.hints.windup == 0
            && (may_use_up || !means.runs_out)
            && means.is_safe_to_pay(view)
    };
    let room = |pos: Pos| foes.iter().map(|foe| foe.pos.distance(pos)).min();
    let leap = |means: &Means| {
        let tiles = view.visible_tiles().filter(|&pos| is_safe_landing(view, pos));
        let leaps = tiles
            .filter_map(|pos| Some((pos, allowed(view, means.source.command(At::Tile(pos)))?)));
        leaps.max_by_key(|&(pos, _)| room(pos)).map(|(_, command)| command)
    };
    let (leaps, blinks): (Vec<_>, Vec<_>) =
        all_means(view).filter(is_fit).partition(|means| means.hints.leaps);
    leaps
        .iter()
        .find_map(leap)
        .or_else(|| blinks.iter().find_map(|means| means.source.on_self(view)))
}
