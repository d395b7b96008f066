//! Who acts when. Each turn gives every creature its speed in energy, and it acts while it has any.

use crate::actions::{self, Command, TURN};
use crate::content::*;
use crate::ops::*;
use crate::systems::{covers, perception, rewind, travel, upkeep};
use crate::world::*;
use crate::{ai, query, rules};

/// The most turns that one command lets pass, so that a hero who is helpless for good can still resign.
const MAX_TURNS: u32 = 1000;
/// The most floors that one cascade can send the hero through.
const MAX_REQUESTS: u32 = 32;
/// The least time that a monster's action takes, so that its turn always ends.
const LEAST_TIME: i32 = 10;

/// Performs the player's vetted command, and all that follows until the next.
pub(super) fn play(sim: &mut Sim, command: Command) {
    let me = sim.world.player.progress.controlled;
    if actions::is_undoable(&sim.world, me, command) {
        rewind::remember(&mut sim.world);
        // The player has had the chance to act, so what had just appeared may now.
        sim.world.floor.actors.values_mut().for_each(|actor| actor.flags.remove(ActorFlags::FRESH));
    }
    let time = actions::perform(sim, me, command);
    sim.world.actor_mut(me).spend_energy(time);
    conclude(sim);
    for _ in 0..MAX_TURNS {
        if sim.is_over() || is_ready(&mut sim.world) {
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

/// Ends a cascade, does what it asked for, and lets the hero look around.
pub(super) fn conclude(sim: &mut Sim) {
    for _ in 0..MAX_REQUESTS {
        rules::settle(sim);
        perception::notice(sim);
        match sim.request.take().filter(|_| !sim.is_over()) {
            Some(Request::Travel { depth, by_stairs }) => travel::go(sim, depth, by_stairs),
            Some(Request::Rewind(paid_for)) => rewind::go_back(sim, paid_for),
            None => return,
        }
    }
    rules::settle(sim);
    perception::notice(sim);
    sim.request = None;
}

/// Whether the player can act. A helpless one loses the action instead.
fn is_ready(world: &mut World) -> bool {
    let me = world.player.progress.controlled;
    if world.actor(me).energy > 0 && query::flag(world, me, Flag::Helpless) {
        world.actor_mut(me).energy = 0;
    }
    world.actor(me).energy > 0
}

fn pass_turn(sim: &mut Sim) {
    sim.world.turn = sim.world.turn.saturating_add(1);
    sim.searched = 0;
    upkeep::recover(sim);
    upkeep::pass_turn(sim, HERO);
    rules::settle(sim);
    let mut slot = 0;
    while slot < sim.world.floor.actors.slots() && !sim.is_over() && sim.request.is_none() {
        if let Some(id) = sim.world.floor.actors.handle(slot).filter(|&id| id != HERO) {
            take_turn(sim, id);
        }
        slot += 1;
    }
    if !sim.is_over() {
        covers::pass_turn(sim);
        perception::search(sim);
        upkeep::expire(sim, HERO);
    }
    conclude(sim);
    let me = sim.world.player.progress.controlled;
    gain_energy(&mut sim.world, me);
}

/// Nobody saves up: what was not spent last turn is gone.
fn gain_energy(world: &mut World, id: ActorId) {
    let speed = query::stat(world, id, CoreStat::Speed);
    let energy = &mut world.actor_mut(id).energy;
    *energy = (*energy).min(0).saturating_add(speed);
}

fn take_turn(sim: &mut Sim, id: ActorId) {
    let flags = sim.world.actor(id).flags;
    if flags.contains(ActorFlags::ILLUSORY) {
        return ai::haunt(sim, id);
    }
    let free = id != sim.world.player.progress.controlled && !sim.dice.rigging.idle_monsters;
    if free && !flags.contains(ActorFlags::FRESH) && ai::stirs(sim, id) {
        gain_energy(&mut sim.world, id);
        while sim.world.floor.actors.get(id).is_some_and(|actor| actor.energy > 0) && !sim.is_over()
        {
            let command = ai::decide(sim, id);
            let time = actions::perform(sim, id, command);
            sim.world.actor_mut(id).spend_energy(if time > 0 {
                time.max(LEAST_TIME)
            } else {
                TURN
            });
            rules::settle(sim);
        }
    }
    if sim.world.floor.actors.get(id).is_some() {
        upkeep::pass_turn(sim, id);
        upkeep::expire(sim, id);
    }
}
