//! Monsters that notice the hero by degrees, in a campaign with `stealth`.

use super::Sim;
use super::sound::FARTHEST;
use crate::base::Pos;
use crate::content::{Amount, CoreStat, Flag, Stealth};
use crate::query::{self, Scope};
use crate::world::{ActorId, Alertness, Event, HERO, Mind, Side};

/// Visits each monster, with the length of a sound's path to it.
fn each_hearer(
    sim: &mut Sim,
    stealth: &Stealth,
    from: Pos,
    visit: impl Fn(&mut Sim, (ActorId, u8)),
) {
    sim.sound_map.spread(&mut sim.world.floor, from, stealth.door as usize);
    for slot in 0..sim.world.floor.actors.slots() {
        let is_monster = |&id: &ActorId| id != HERO && sim.world.actor(id).is_present();
        if let Some(id) = sim.world.floor.actors.handle(slot).filter(is_monster) {
            visit(sim, (id, sim.sound_map.path_to(sim.world.actor(id).pos)));
        }
    }
}

/// Changes a monster's wariness, and tells of its waking or noticing.
pub fn adjust(sim: &mut Sim, id: ActorId, by: i32) {
    let mind = &mut sim.world.actor_mut(id).mind;
    let before = mind.alertness;
    mind.set_wariness(mind.wariness().saturating_add(by));
    match (before, mind.alertness) {
        (Alertness::Asleep | Alertness::Unaware, Alertness::Alert) => {
            sim.emit_if_seen(id, Event::Noticed)
        }
        (Alertness::Asleep, Alertness::Unaware) => sim.emit_if_seen(id, Event::Woke),
        _ => {}
    }
}

fn roll(sim: &Sim, stealth: &Stealth) -> i32 {
    sim.rolling().sum(1, 1, stealth.die)
}

/// By how much a monster's roll with a formula beats a score.
fn margin(
    sim: &Sim,
    stealth: &Stealth,
    (id, path): (ActorId, u8),
    formula: &Amount,
    score: i32,
) -> i32 {
    let scope = Scope { other: Some(HERO), amount: path.into(), ..Scope::of(id) };
    roll(sim, stealth).saturating_add(scope.amount(sim.rolling(), formula)).saturating_sub(score)
}

fn listen(sim: &mut Sim, stealth: &Stealth, hearer: (ActorId, u8), score: i32) {
    let (world, id) = (&sim.world, hearer.0);
    let deaf = world.actor(id).mind.alertness == Alertness::Asleep
        && query::flag(world, id, Flag::Dormant);
    let gain = if deaf || hearer.1 == FARTHEST {
        0
    } else {
        margin(sim, stealth, hearer, &stealth.hearing, score)
    };
    if gain > 0 {
        adjust(sim, id, gain);
    }
}

/// After each of the hero's turns, every foe rolls its hearing against one roll of the hero's
/// stealth.
pub fn pass_turn(sim: &mut Sim, stealth: &Stealth) {
    let score = roll(sim, stealth) + query::stat(&sim.world, HERO, CoreStat::Stealth);
    each_hearer(sim, stealth, sim.world.hero().pos, |sim, hearer @ (id, path)| {
        sim.world.actor_mut(id).mind.earshot = path;
        let (world, actor) = (&sim.world, sim.world.actor(id));
        if actor.side != Side::Foe {
            return;
        }
        let trails = actor.mind.alertness == Alertness::Alert
            && !world.floor.cache.in_line.contains(actor.pos)
            && !query::flag(world, id, Flag::Hunting);
        if trails {
            let shortfall = margin(sim, stealth, hearer, &stealth.tracking, score).min(0);
            adjust(sim, id, shortfall.max(Mind::DROWSY - actor.mind.wariness()));
        }
        listen(sim, stealth, hearer, score);
    });
}

pub fn noise(sim: &mut Sim, stealth: &Stealth, at: Pos, loudness: i32) {
    let score = roll(sim, stealth).saturating_sub(loudness);
    each_hearer(sim, stealth, at, |sim, hearer| listen(sim, stealth, hearer, score));
}
