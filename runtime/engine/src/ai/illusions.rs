//! Hallucinated monsters. Each has the pace of its kind, and keeps its range and its ground, but their attacks always miss.

use super::steering::Mover;
use crate::base::Pos;
use crate::content::{CoreStat, Flag, Maneuver};
use crate::ops::{Sim, actors};
use crate::query;
use crate::rules;
use crate::world::{ActorFlags, ActorId, ActorView, Event};

pub fn move_illusion(sim: &mut Sim, id: ActorId) {
    let world = &sim.world;
    let (actor, hero) = (world.actor(id), world.hero().pos);
    let pos = actor.pos;
    if actor.leaves.is_some_and(|when| when <= world.turn) || !world.floor.is_open(pos) {
        sim.emit_if_seen(id, Event::Vanished);
        actors::remove(sim, id);
        return rules::run_cascade(sim);
    }
    if actor.flags.contains(ActorFlags::FRESH) || sim.dice.rigging.idle_monsters {
        return;
    }
    let speed = u64::from(query::stat(world, id, CoreStat::Speed).unsigned_abs());
    let moves_by = |turn: u32| u64::from(turn) * speed / 100;
    if moves_by(world.turn.saturating_add(1)) == moves_by(world.turn) {
        return;
    }
    let (mut mover, mut range) = (Mover::new(id), 1);
    for (_, tactic) in query::tactics(world, id) {
        match tactic.maneuver {
            Maneuver::KeepRange(tiles) => range = tiles,
            Maneuver::Shun(_) | Maneuver::KeepTo(_) => mover.keep(world, &tactic.maneuver),
            _ => {}
        }
    }
    let free = pos.neighbors().filter(|&near| {
        world.floor.is_open(near)
            && mover.is_free(world, near)
            && world.floor.illusion_at(near).is_none()
            && !query::flag(world, id, Flag::Rooted)
    });
    let stray = |near: &Pos| {
        ((near.distance(hero) - range).abs(), *near != pos, near.squared_distance(hero))
    };
    let next = free.chain([pos]).min_by_key(stray).unwrap_or(pos);
    if next == pos && pos.distance(hero) == 1 {
        let attacker = query::actor_view(world, id);
        return sim.emit(Event::Missed { attacker, target: ActorView::You, ranged: false });
    }
    sim.world.actor_mut(id).pos = next;
}
