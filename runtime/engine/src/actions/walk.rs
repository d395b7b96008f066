//! Steps, doors and stairs.

use super::{Refusal, TURN, combat, require};
use crate::base::{Dir, Pos};
use crate::content::{CoreStat, Flag, Id, StatusId, TerrainId, Trigger, Way};
use crate::ops::{Request, Sim, TriggerEvent, machines, movement, sight, statuses, terrain};
use crate::query::{self, Passage};
use crate::world::{ActorId, AppliedStatus, Event, HERO, Hand, Place, World};

/// What a `Move` command does, given what is on the next tile.
enum MoveKind {
    Attack,
    Open,
    /// Passes through the wall ahead, if it has an open tile behind it.
    Phase,
    /// Steps onto the tile. It holds the percentage of a normal step's time, and the creature to
    /// swap places with.
    Enter(i32, Option<ActorId>),
}

pub(super) fn foe_at(world: &World, id: ActorId, pos: Pos) -> Option<ActorId> {
    query::apparent_occupant(world, id, pos).filter(|&other| query::hostile(world, id, other))
}

/// An unseen creature never causes a refusal, because a refusal is free and would give it away.
pub(super) fn validate(world: &World, id: ActorId, dir: Dir) -> Result<(), Refusal> {
    let to = world.actor(id).pos.step(dir);
    let occupant = query::apparent_occupant(world, id, to);
    let is_unseen =
        |other| id == world.player.progress.controlled && !query::sees(world, id, other);
    match plan(world, id, dir, occupant) {
        Err(_) if !query::can_point_at(world, id, to) || occupant.is_some_and(is_unseen) => {
            plan(world, id, dir, None).map(drop)
        }
        planned => planned.map(drop),
    }
}

fn plan(
    world: &World,
    id: ActorId,
    dir: Dir,
    occupant: Option<ActorId>,
) -> Result<MoveKind, Refusal> {
    let to = world.actor(id).pos.step(dir);
    let player = id == world.player.progress.controlled;
    if occupant.is_some_and(|other| query::hostile(world, id, other)) {
        return combat::validate(world, id, Hand::Melee, to).map(|()| MoveKind::Attack);
    }
    let kind = match query::passage_at(world, id, to) {
        Passage::Closed => return Ok(MoveKind::Open),
        Passage::Blocked(_) if query::flag(world, id, Flag::Phasing) => MoveKind::Phase,
        Passage::Blocked(terrain) => return Err(Refusal::Blocked(terrain)),
        Passage::Open { cost, .. } => MoveKind::Enter(cost, occupant),
    };
    require(!query::flag(world, id, Flag::Rooted), Refusal::Rooted)?;
    let makes_way = |other| {
        player
            && !query::flag(world, other, Flag::Rooted)
            && matches!(query::passage_at(world, other, world.actor(id).pos), Passage::Open { .. })
    };
    require(occupant.is_none_or(makes_way), Refusal::Occupied)?;
    Ok(kind)
}

pub(super) fn step(sim: &mut Sim, id: ActorId, dir: Dir) -> Result<i32, Refusal> {
    let from = sim.world.actor(id).pos;
    let to = from.step(dir);
    let pace = query::stat(&sim.world, id, CoreStat::MoveTime);
    if let Some(poser) = sim.world.floor.poser_at(to) {
        crate::ops::disguises::unmask(sim, poser);
        return Ok(TURN);
    }
    let occupant = query::apparent_occupant(&sim.world, id, to);
    let planned = plan(&sim.world, id, dir, occupant);
    if planned.is_err()
        && id == sim.world.player.progress.controlled
        && occupant.is_some_and(|other| !query::sees(&sim.world, id, other))
    {
        sim.emit(Event::BlockedInDark);
    }
    let cost = match planned? {
        MoveKind::Attack => return Ok(combat::attack(sim, id, Hand::Melee, to)),
        MoveKind::Phase => {
            if let Some(beyond) = query::beyond_wall(&sim.world.floor, from, dir) {
                movement::move_to(sim, id, beyond);
            }
            100
        }
        MoveKind::Open if !super::touch(sim, id, to) => 100,
        MoveKind::Open | MoveKind::Enter(..) if reveal_disguise(sim, to) => 100,
        MoveKind::Open => {
            machines::unlock(sim, id, to);
            let floor = &mut sim.world.floor;
            if let Some(open) = floor.tiles[to].ground.opens {
                terrain::set_ground(floor, to, open);
            }
            100
        }
        // A friendly illusion has no place to swap. Stepping onto it ends it.
        MoveKind::Enter(cost, Some(other)) if sim.world.actor(other).is_present() => {
            movement::swap(sim, id, other);
            cost
        }
        MoveKind::Enter(..) if !trigger_withdraw(sim, id, to) => 100,
        MoveKind::Enter(cost, _) => {
            movement::move_to(sim, id, to);
            trigger_approach(sim, id, from);
            cost
        }
    };
    Ok((pace.saturating_mul(cost) / 100).max(1))
}

/// Uncovers an obstacle that is disguised as open ground. Returns whether the tile was one.
fn reveal_disguise(sim: &mut Sim, pos: Pos) -> bool {
    let tile = &sim.world.floor.tiles[pos];
    let disguised = tile.is_obstacle() && tile.apparent() != tile.ground && !tile.apparent().solid;
    if disguised {
        sight::uncover(sim, pos);
    }
    disguised
}

/// Fires the `withdraw` rules of the foes that a step moves away from. Returns whether the step can
/// still be taken.
fn trigger_withdraw(sim: &mut Sim, id: ActorId, to: Pos) -> bool {
    let (from, waiting) = (sim.world.actor(id).pos, sim.queued.len());
    for near in from.neighbors().filter(|near| near.distance(to) > 1) {
        if let Some(other) = sim.world.floor.actor_at(near)
            && sim.has_rule_for(other, Trigger::Withdraw)
            && query::hostile(&sim.world, other, id)
        {
            sim.queue(TriggerEvent {
                other: Some(id),
                ..TriggerEvent::new(Trigger::Withdraw, other)
            });
        }
    }
    if sim.queued.len() == waiting {
        return true;
    }
    crate::rules::dispatch_all(sim);
    let actor = sim.world.actor(id);
    actor.is_present() && actor.hp() > 0 && actor.pos == from && sim.world.floor.is_open(to)
}

fn trigger_approach(sim: &mut Sim, id: ActorId, from: Pos) {
    for near in sim.world.actor(id).pos.neighbors().filter(|near| near.distance(from) > 1) {
        if let Some(other) = sim.world.floor.actor_at(near)
            && sim.has_rule_for(other, Trigger::Approach)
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

/// The status that the campaign uses for sneaking.
pub(super) fn sneaking(world: &World) -> Result<StatusId, Refusal> {
    world
        .campaign
        .stealth
        .and_then(|stealth| stealth.mode)
        .ok_or(Refusal::Custom("You go as quietly as you can already."))
}

pub(super) fn sneak(sim: &mut Sim) -> Result<i32, Refusal> {
    let status = sneaking(&sim.world)?;
    match sim.world.hero().has_status(status) {
        true => statuses::end(sim, HERO, false, |applied| applied.status == status),
        false => {
            statuses::apply(sim, HERO, AppliedStatus { status, turns: None, power: 0, cause: None })
        }
    }
    Ok(0)
}

pub(super) fn take_stairs(sim: &mut Sim, id: ActorId, way: Way) -> Result<i32, Refusal> {
    sim.request =
        Some(Request::Travel { depth: destination(&sim.world, id, way)?, by_stairs: true });
    Ok(TURN)
}

/// The terrain that the door in that direction becomes when it is closed.
pub(super) fn closed(world: &World, id: ActorId, dir: Dir) -> Result<TerrainId, Refusal> {
    let pos = world.actor(id).pos.step(dir);
    let closed = world
        .floor
        .tiles
        .get(pos)
        .and_then(|tile| tile.apparent().closes)
        .ok_or(Refusal::NoDoor)?;
    require(!query::flag(world, id, Flag::Handless), Refusal::Unknown)?;
    // A blocked doorway that cannot be seen is not refused, because a refusal is free and would
    // give it away.
    let seen_blocked = query::can_point_at(world, id, pos) && is_doorway_blocked(world, id, pos);
    require(!seen_blocked, Refusal::Occupied)?;
    Ok(closed)
}

fn is_doorway_blocked(world: &World, id: ActorId, doorway: Pos) -> bool {
    world.floor.objects_in(Place::Ground(doorway)).next().is_some()
        || query::apparent_occupant(world, id, doorway).is_some()
}

pub(super) fn close(sim: &mut Sim, id: ActorId, dir: Dir) -> Result<i32, Refusal> {
    let (pos, closed) = (sim.world.actor(id).pos.step(dir), closed(&sim.world, id, dir)?);
    match is_doorway_blocked(&sim.world, id, pos) {
        true => sim.emit(Event::BlockedInDark),
        false => terrain::set_ground(&mut sim.world.floor, pos, closed),
    }
    Ok(TURN)
}
