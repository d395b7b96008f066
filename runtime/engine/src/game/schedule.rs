//! Who acts when.
//!
//! Each turn gives every creature energy equal to its speed. A creature acts while its energy is
//! above 0, and each action subtracts the time that it takes. One step of the game is the player's
//! command followed by as many turns as pass before the player has energy again.

use crate::actions::{self, Command, TURN};
use crate::content::{CoreStat, Flag, Id};
use crate::ops::{Request, Sim, machines, wariness, ways};
use crate::systems::{covers, currents, falls, perception, review, rewind, travel, upkeep};
use crate::world::{ActorFlags, ActorId, Event, HERO, World};
use crate::{ai, query, rules};

/// The most turns that one command lets pass, so that a hero who is helpless for good can still resign.
const MAX_TURNS: u32 = 1000;
/// The most changes of floor and rewinds that can follow from one action.
const MAX_REQUESTS: u32 = 32;
/// The least time that a monster's action takes, so that its turn always ends.
const LEAST_TIME: i32 = 10;

/// Performs the player's validated command, and runs the game until it needs the next one.
pub(super) fn play(sim: &mut Sim, command: Command) {
    let me = sim.world.player.progress.controlled;
    if actions::is_undoable(&sim.world, me, command) {
        rewind::take_snapshot(&mut sim.world);
        // Newly summoned creatures wait until the player has acted, which is now.
        sim.world.floor.actors.values_mut().for_each(|actor| actor.flags.remove(ActorFlags::FRESH));
        release_windups(&mut sim.world);
    }
    let time = actions::perform(sim, me, command);
    sim.world.actor_mut(me).spend_energy(time);
    finish_cascade(sim);
    for _ in 0..MAX_TURNS {
        if sim.is_over() || is_ready(sim) {
            break;
        }
        pass_turn(sim);
    }
    if let Some(stealth) =
        sim.world.campaign.get().stealth.as_ref().filter(|_| time > 0 && !sim.is_over())
    {
        wariness::pass_turn(sim, stealth);
    }
}

/// Runs the cascade, updates what the hero perceives, and carries out any change of floor or rewind
/// that a rule asked for. Those can fire more rules, so it repeats.
pub(super) fn finish_cascade(sim: &mut Sim) {
    for _ in 0..MAX_REQUESTS {
        rules::run_cascade(sim);
        update_ground(sim);
        perception::update(sim);
        match sim.request.take().filter(|_| !sim.is_over()) {
            Some(Request::Travel { depth, by_stairs }) => travel::go(sim, depth, by_stairs),
            Some(Request::Rewind(paid_for)) => rewind::restore_snapshot(sim, paid_for),
            None => return,
        }
    }
    rules::run_cascade(sim);
    perception::update(sim);
    sim.request = None;
    sim.emit(Event::CutShort);
}

/// Works the machines whose cue has come, and then drops what is over a hole.
fn update_ground(sim: &mut Sim) {
    if sim.world.floor.parts.is_empty() && !sim.world.campaign.drifts {
        return;
    }
    for update in [machines::update, falls::update] {
        if !sim.is_over() {
            update(sim);
            rules::run_cascade(sim);
        }
    }
}

/// Whether the game waits for the player: to answer a scene, or to act. A helpless player loses the action instead,
/// and one who is winding up spends it on that.
fn is_ready(sim: &mut Sim) -> bool {
    let me = sim.world.player.progress.controlled;
    let has_scene = |sim: &Sim| !sim.world.player.progress.scenes.is_empty();
    if sim.world.actor(me).energy > 0 && !has_scene(sim) {
        if query::flag(&sim.world, me, Flag::Helpless) {
            sim.world.actor_mut(me).energy = 0;
            release_windups(&mut sim.world);
        } else if sim.world.actor(me).windup.is_some() {
            release_windups(&mut sim.world);
            wind_up(sim, me);
            finish_cascade(sim);
            // A fast creature may have energy for more.
            return sim.is_over() || is_ready(sim);
        }
    }
    has_scene(sim) || sim.world.actor(me).energy > 0
}

/// Lets the wind-ups that have begun land, now that the player's turn to answer them has come.
fn release_windups(world: &mut World) {
    let windups = world.floor.actors.values_mut().filter_map(|actor| actor.windup.as_mut());
    windups.for_each(|windup| windup.answered = true);
}

/// Spends one of a creature's actions on its wind-up, which lands if its time has come.
fn wind_up(sim: &mut Sim, id: ActorId) {
    sim.world.actor_mut(id).spend_energy(TURN);
    rules::continue_windup(sim, id);
}

fn pass_turn(sim: &mut Sim) {
    sim.world.turn = sim.world.turn.saturating_add(1);
    sim.tiles_searched = 0;
    upkeep::recover(sim);
    upkeep::pass_turn(sim, HERO);
    rules::run_cascade(sim);
    let mut slot = 0;
    while slot < sim.world.floor.actors.slots() && !sim.is_over() && sim.request.is_none() {
        if let Some(id) = sim.world.floor.actors.handle(slot).filter(|&id| id != HERO) {
            take_turn(sim, id);
        }
        slot += 1;
    }
    if !sim.is_over() {
        covers::pass_turn(sim);
        currents::pass_turn(sim);
        perception::search(sim);
        upkeep::expire(sim, HERO);
        ways::keep_open(sim);
    }
    finish_cascade(sim);
    let me = sim.world.player.progress.controlled;
    gain_energy(&mut sim.world, me);
}

/// Unspent energy is lost, but a debt from a slow action is kept.
fn gain_energy(world: &mut World, id: ActorId) {
    let speed = query::stat(world, id, CoreStat::Speed);
    let energy = &mut world.actor_mut(id).energy;
    *energy = (*energy).min(0).saturating_add(speed);
}

fn take_turn(sim: &mut Sim, id: ActorId) {
    let flags = sim.world.actor(id).flags;
    if flags.contains(ActorFlags::ILLUSORY) {
        return ai::move_illusion(sim, id);
    }
    let free = id != sim.world.player.progress.controlled && !sim.dice.rigging.idle_monsters;
    let is_winding = sim.world.actor(id).windup.is_some();
    if is_winding && !free && id != sim.world.player.progress.controlled {
        // A scenario's idle monsters still land what they were ordered to begin.
        gain_energy(&mut sim.world, id);
        review::one(sim, id);
        wind_up(sim, id);
        rules::run_cascade(sim);
    } else if free && !flags.contains(ActorFlags::FRESH) && (is_winding || ai::will_act(sim, id)) {
        gain_energy(&mut sim.world, id);
        if is_winding && sim.world.actor(id).energy <= 0 {
            // A slow creature has no action this turn, but its wind-up lands when the player was told that it would.
            review::one(sim, id);
            rules::continue_windup(sim, id);
            rules::run_cascade(sim);
        }
        while sim.world.floor.actors.get(id).is_some_and(|actor| actor.energy > 0) && !sim.is_over()
        {
            act(sim, id);
            rules::run_cascade(sim);
        }
    }
    if sim.world.floor.actors.get(id).is_some() {
        upkeep::pass_turn(sim, id);
        upkeep::expire(sim, id);
    }
}

/// One action of a monster.
fn act(sim: &mut Sim, id: ActorId) {
    review::one(sim, id);
    if sim.world.actor(id).windup.is_some() {
        return wind_up(sim, id);
    }
    let command = ai::decide(sim, id);
    let time = actions::perform(sim, id, command);
    sim.world.actor_mut(id).spend_energy(if time > 0 { time.max(LEAST_TIME) } else { TURN });
}
