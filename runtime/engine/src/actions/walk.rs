//! Steps, doors and stairs.

use super::{Refusal, TURN, fight, require};
use crate::base::{Dir, Pos};
use crate::content::*;
use crate::ops::*;
use crate::query::{self, Passage};
use crate::world::*;

/// What a move in some direction comes to.
enum Stride {
    Attack,
    Open,
    /// Through the wall ahead, if it has a far side.
    Phase,
    /// With the percent of a step's time that it takes, and whoever makes way.
    Enter(i32, Option<ActorId>),
}

pub(super) fn foe_at(world: &World, id: ActorId, pos: Pos) -> Option<ActorId> {
    query::seeming_occupant(world, id, pos).filter(|&other| query::hostile(world, id, other))
}

/// No step is refused for someone who is unseen in the dark: it takes a try to find them.
pub(super) fn validate(world: &World, id: ActorId, dir: Dir) -> Result<(), Refusal> {
    let to = world.actor(id).pos.step(dir);
    match plan(world, id, dir, query::seeming_occupant(world, id, to)) {
        Err(_) if !query::can_point_at(world, id, to) => plan(world, id, dir, None).map(drop),
        planned => planned.map(drop),
    }
}

fn plan(
    world: &World,
    id: ActorId,
    dir: Dir,
    occupant: Option<ActorId>,
) -> Result<Stride, Refusal> {
    let to = world.actor(id).pos.step(dir);
    let player = id == world.player.progress.controlled;
    if occupant.is_some_and(|other| query::hostile(world, id, other)) {
        return fight::validate(world, id, Hand::Melee, to).map(|()| Stride::Attack);
    }
    let stride = match query::passage_at(world, id, to) {
        Passage::Closed => return Ok(Stride::Open),
        Passage::Blocked(_) if query::flag(world, id, Flag::Phasing) => Stride::Phase,
        Passage::Blocked(terrain) => return Err(Refusal::Blocked(terrain)),
        Passage::Open { cost, .. } => Stride::Enter(cost, occupant),
    };
    require(!query::flag(world, id, Flag::Rooted), Refusal::Rooted)?;
    let makes_way = |other| {
        player
            && !query::flag(world, other, Flag::Rooted)
            && matches!(query::passage_at(world, other, world.actor(id).pos), Passage::Open { .. })
    };
    require(occupant.is_none_or(makes_way), Refusal::Occupied)?;
    Ok(stride)
}

pub(super) fn step(sim: &mut Sim, id: ActorId, dir: Dir) -> Result<i32, Refusal> {
    let from = sim.world.actor(id).pos;
    let to = from.step(dir);
    let pace = query::stat(&sim.world, id, CoreStat::MoveTime);
    let occupant = query::seeming_occupant(&sim.world, id, to);
    let planned = plan(&sim.world, id, dir, occupant);
    if planned.is_err() && occupant.is_some() && !query::can_point_at(&sim.world, id, to) {
        sim.tell(Event::BlockedInDark);
    }
    let cost = match planned? {
        Stride::Attack => return Ok(fight::attack(sim, id, Hand::Melee, to)),
        Stride::Phase => {
            if let Some(beyond) = query::beyond_wall(&sim.world.floor, from, dir) {
                movement::put(sim, id, beyond);
            }
            100
        }
        Stride::Open if !super::touch(sim, id, to) => 100,
        Stride::Open | Stride::Enter(..) if is_unmasked(sim, to) => 100,
        Stride::Open => {
            sim.world.floor.tiles[to]
                .ground
                .key
                .into_iter()
                .for_each(|key| items::spend(sim, id, key));
            let floor = &mut sim.world.floor;
            if let Some(open) = floor.tiles[to].ground.opens {
                terrain::set_ground(floor, to, open);
            }
            100
        }
        Stride::Enter(cost, Some(other)) => {
            movement::swap(sim, id, other);
            cost
        }
        Stride::Enter(_, None) if !withdraw(sim, id, to) => 100,
        Stride::Enter(cost, None) => {
            movement::put(sim, id, to);
            approach(sim, id, from);
            cost
        }
    };
    Ok((pace.saturating_mul(cost) / 100).max(1))
}

/// Walking into an obstacle that passes for something else shows it for what it is.
fn is_unmasked(sim: &mut Sim, pos: Pos) -> bool {
    let tile = &sim.world.floor.tiles[pos];
    let masked = tile.is_obstacle() && tile.apparent() != tile.ground && !tile.apparent().solid;
    if masked {
        sight::uncover(sim, pos);
    }
    masked
}

/// Lets the foes that a step leaves behind answer it. Returns whether it can still be taken.
fn withdraw(sim: &mut Sim, id: ActorId, to: Pos) -> bool {
    let (from, waiting) = (sim.world.actor(id).pos, sim.facts.len());
    for near in from.neighbors().filter(|near| near.distance(to) > 1) {
        if let Some(other) = sim.world.floor.actor_at(near)
            && sim.listens(other, Trigger::Withdraw)
            && query::hostile(&sim.world, other, id)
        {
            sim.queue(TriggerEvent {
                other: Some(id),
                ..TriggerEvent::new(Trigger::Withdraw, other)
            });
        }
    }
    if sim.facts.len() == waiting {
        return true;
    }
    crate::rules::drain(sim);
    let actor = sim.world.actor(id);
    actor.is_present() && actor.hp() > 0 && actor.pos == from && sim.world.floor.is_open(to)
}

fn approach(sim: &mut Sim, id: ActorId, from: Pos) {
    for near in sim.world.actor(id).pos.neighbors().filter(|near| near.distance(from) > 1) {
        if let Some(other) = sim.world.floor.actor_at(near)
            && sim.listens(other, Trigger::Approach)
            && query::hostile(&sim.world, other, id)
        {
            sim.queue(TriggerEvent {
                other: Some(id),
                ..TriggerEvent::new(Trigger::Approach, other)
            });
        }
    }
}

/// The depth that the stairs underfoot lead to.
pub(super) fn destination(world: &World, id: ActorId, way: Way) -> Result<i32, Refusal> {
    let depth = world.floor.info.depth + if way == Way::Down { 1 } else { -1 };
    let stairs = world.floor.tiles[world.actor(id).pos].apparent().get();
    let leads = stairs.stairs == Some(way);
    require(leads && (1..=world.campaign.floors).contains(&depth), Refusal::NoStairs(way))?;
    require(id == HERO, Refusal::Unknown)?;
    require(!query::flag(world, id, Flag::Rooted), Refusal::Rooted)?;
    let locked = stairs
        .lock
        .as_ref()
        .filter(|lock| !query::Scope::of(id).holds(world.mean(), &lock.condition.test));
    locked.map_or(Ok(depth), |lock| Err(Refusal::Custom(lock.refusal)))
}

/// The status that sneaking is.
pub(super) fn sneaking(world: &World) -> Result<StatusId, Refusal> {
    world
        .campaign
        .stealth
        .and_then(|stealth| stealth.mode)
        .ok_or(Refusal::Custom("You go as quietly as you can already."))
}

pub(super) fn sneak(sim: &mut Sim) -> Result<i32, Refusal> {
    let status = sneaking(&sim.world)?;
    match sim.world.hero().statuses.iter().any(|held| held.status == status) {
        true => statuses::end(sim, HERO, false, |held| held.status == status),
        false => {
            statuses::apply(sim, HERO, Affliction { status, turns: None, power: 0, cause: None })
        }
    }
    Ok(0)
}

pub(super) fn take_stairs(sim: &mut Sim, id: ActorId, way: Way) -> Result<i32, Refusal> {
    sim.request =
        Some(Request::Travel { depth: destination(&sim.world, id, way)?, by_stairs: true });
    Ok(TURN)
}

/// What the terrain in that direction would become.
pub(super) fn closed(world: &World, id: ActorId, dir: Dir) -> Result<TerrainId, Refusal> {
    let pos = world.actor(id).pos.step(dir);
    let closed = world
        .floor
        .tiles
        .get(pos)
        .and_then(|tile| tile.apparent().closes)
        .ok_or(Refusal::NoDoor)?;
    require(!query::flag(world, id, Flag::Handless), Refusal::Unknown)?;
    // In the dark it takes a try to find out.
    let seen_jammed = query::can_point_at(world, id, pos) && is_jammed(world, id, pos);
    require(!seen_jammed, Refusal::Occupied)?;
    Ok(closed)
}

fn is_jammed(world: &World, id: ActorId, doorway: Pos) -> bool {
    world.floor.objects_in(Place::Ground(doorway)).next().is_some()
        || query::seeming_occupant(world, id, doorway).is_some()
}

pub(super) fn close(sim: &mut Sim, id: ActorId, dir: Dir) -> Result<i32, Refusal> {
    let (pos, closed) = (sim.world.actor(id).pos.step(dir), closed(&sim.world, id, dir)?);
    match is_jammed(&sim.world, id, pos) {
        true => sim.tell(Event::BlockedInDark),
        false => terrain::set_ground(&mut sim.world.floor, pos, closed),
    }
    Ok(TURN)
}
