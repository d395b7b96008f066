//! What follows from a creature's state and not from an event: broken wind-ups and new phases.

use crate::ops::{Sim, stat_cache, windups};
use crate::query::{ActiveRuleSet, Origin, Scope};
use crate::world::{ActorId, HERO};

/// Reviews every creature, and brings the marked tiles up to date with the terrain.
pub fn all(sim: &mut Sim) {
    for slot in 0..sim.world.floor.actors.slots() {
        if let Some(id) = sim.world.floor.actors.handle(slot) {
            one(sim, id);
        }
    }
    if sim.world.floor.cache.has_marks {
        windups::update_marks(&mut sim.world);
    }
}

pub fn one(sim: &mut Sim, id: ActorId) {
    windups::break_if_hindered(sim, id);
    while enter_next_phase(sim, id) {}
}

fn enter_next_phase(sim: &mut Sim, id: ActorId) -> bool {
    let (world, actor) = (&sim.world, sim.world.actor(id));
    let Some(next) = actor.phases().get(usize::from(actor.phase) + 1) else { return false };
    let scope = Scope { other: Some(HERO), ..Scope::of(id) };
    if !actor.is_present() || actor.hp() <= 0 || !scope.allows(world.mean(), next.condition) {
        return false;
    }
    let actor = sim.world.actor_mut(id);
    (actor.phase, actor.plan.committed) = (actor.phase + 1, None);
    stat_cache::refresh(sim, id);
    stat_cache::start_rule_set(sim, id, ActiveRuleSet::new(&next.rule_set, Origin::Nature));
    true
}
