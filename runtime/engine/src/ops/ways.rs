//! Keeping a way on for the hero, and what an ending needs within reach.
//!
//! The build proves that a floor can be finished on foot. Two things keep that true in play. Whatever is
//! sent across the floor goes through [`landing`], which keeps it on its own side of every lock. And after
//! a turn in which a gate has moved, a key has gone or the hero has lost a way of moving, [`keep_open`]
//! looks at the whole floor and mends it.

use super::{Sim, items, movement, terrain};
use crate::base::{BitGrid, Pos};
use crate::content::{CoreStat, Flag};
use crate::query;
use crate::world::{ActorId, Event, Floor, HERO, Object, Place, World};

/// Whether the floor has a place to arrive at. One that a scenario draws may not.
fn has_start(floor: &Floor) -> bool {
    floor.size().interior().contains(floor.info.start)
}

fn has_floor_below(world: &World) -> bool {
    world.floor.info.depth < world.campaign.floors
}

/// Where something that is sent from one tile to another arrives: there, if it could walk back, and
/// otherwise on the nearest tile that `fits` from which it could. With `can_jump`, a hole is a way back.
pub fn landing(
    sim: &mut Sim,
    from: Pos,
    to: Pos,
    can_jump: bool,
    fits: impl Fn(&World, Pos) -> bool,
) -> Pos {
    let (world, floor) = (&sim.world, &sim.world.floor);
    let mut origins = [from, floor.info.start, world.hero().pos].into_iter();
    let Some(from) = origins.find(|&pos| query::is_free(world, pos)) else { return to };
    let can_jump = can_jump && has_floor_below(world);
    // On a floor that was only drawn, plain walls between two places say nothing about a way on.
    let mut is_shut = has_start(floor);
    let passable = |pos: Pos| {
        let Some(tile) = floor.tiles.get(pos) else { return false };
        let is_free = query::is_free(world, pos) || can_jump && tile.ground.falls;
        is_shut |= !is_free && tile.ground != floor.info.region.built_of.wall;
        is_free
    };
    if sim.paths.flood(from, passable, |pos| pos == to).is_some() || !is_shut {
        return to;
    }
    let suits = |&pos: &Pos| query::is_free(world, pos) && fits(world, pos);
    let reached = sim.paths.reached().iter();
    reached.filter(suits).min_by_key(|pos| pos.squared_distance(to)).unwrap_or(from)
}

/// Whether a creature can stand on a tile and come to no harm.
pub fn is_safe(world: &World, pos: Pos) -> bool {
    world.floor.is_open(pos) && !world.floor.tiles[pos].layers().any(|terrain| terrain.hazard)
}

/// The `landing` of a creature. Only the hero and what is needed are kept from any tile.
pub fn creature_landing(sim: &mut Sim, id: ActorId, to: Pos) -> Pos {
    let from = sim.world.actor(id).pos;
    match id == HERO || query::is_needed(&sim.world, id) {
        true => landing(sim, from, to, id == HERO, |world, pos| pos == from || is_safe(world, pos)),
        false => to,
    }
}

/// The `landing` of an item. Only what is needed is kept from any tile.
pub fn item_landing(sim: &mut Sim, object: &Object, from: Pos, place: Place) -> Place {
    match place {
        Place::Ground(to) if object.is_needed() => {
            let is_clear = |world: &World, pos| !world.floor.tiles[pos].is_obstacle();
            Place::Ground(landing(sim, from, to, false, is_clear))
        }
        _ => place,
    }
}

/// Which keys a search for ways counts on.
#[derive(Clone, Copy, PartialEq)]
enum Keys {
    /// Those that the hero has, or finds on the way.
    AtHand,
    /// Those on other floors too. The build has proved that an ordinary key can be had.
    Anywhere,
}

/// The tiles that the hero could get to from one, by opening every door and gate that it can.
fn reachable(sim: &mut Sim, from: Pos, keys: Keys) -> BitGrid {
    let mut reached = BitGrid::default();
    loop {
        let world = &sim.world;
        sim.paths.flood(from, |pos| can_pass(world, &reached, pos, keys), |_| false);
        let mut has_grown = false;
        reached.union_with(sim.paths.reached(), |_| has_grown = true);
        if !has_grown {
            return reached;
        }
    }
}

fn touches(reached: &BitGrid, pos: Pos) -> bool {
    reached.contains(pos) || pos.neighbors().any(|near| reached.contains(near))
}

fn can_pass(world: &World, reached: &BitGrid, pos: Pos, keys: Keys) -> bool {
    let floor = &world.floor;
    if !floor.size().interior().contains(pos) {
        return false;
    }
    let tile = &floor.tiles[pos];
    let can_find = || {
        keys == Keys::Anywhere
            || world.campaign.inspect.is_some()
            || query::stat(world, HERO, CoreStat::Search) > 0
    };
    let has_key = || {
        let is_at_hand = |(id, object): (_, &Object)| {
            floor.unlocks(object, pos)
                && (object.owner() == Some(HERO)
                    || reached.contains(query::Target::Object(id).pos(world)))
        };
        let mut elsewhere = world.other_floors.iter().flat_map(|floor| floor.objects.iter());
        floor.objects.iter().any(is_at_hand)
            || keys == Keys::Anywhere
                && (floor.lock_at(pos).is_none() || elsewhere.any(|(_, it)| floor.unlocks(it, pos)))
    };
    let is_walkable = tile.ground.is_crossable()
        && !tile.ground.falls
        && (tile.apparent().is_crossable() || can_find())
        && (tile.ground.key.is_none() || has_key());
    is_walkable || floor.openers(pos).any(|part| touches(reached, floor.place_of(part)))
}

/// Whether the hero could walk from a tile to the floor's start.
pub fn leads_to_start(sim: &mut Sim, from: Pos) -> bool {
    let has_vaults =
        sim.world.floor.rooms.iter().any(|room| room.vault.is_some_and(|it| it.whole_floor));
    !has_vaults || reachable(sim, from, Keys::AtHand).contains(sim.world.floor.info.start)
}

/// Mends whatever the last turn has cut off.
pub fn keep_open(sim: &mut Sim) {
    if std::mem::take(&mut sim.world.floor.info.ways_changed) && has_start(&sim.world.floor) {
        free_hero(sim);
        let (start, hero) = (sim.world.floor.info.start, sim.world.hero().pos);
        let mut reached = reachable(sim, hero, Keys::Anywhere);
        if !reached.contains(start) && is_beside_hole(&sim.world, &reached) {
            reached.union_with(&reachable(sim, start, Keys::Anywhere), |_| {});
        }
        if !can_cross_anything(&sim.world) {
            fetch_needed(sim, &reached);
            open_machines(sim, &reached);
        }
        sim.world.floor.info.ways_changed = false;
    }
}

fn can_cross_anything(world: &World) -> bool {
    let flies = || {
        query::flag(world, HERO, Flag::Flying)
            && !world.floor.tiles[world.hero().pos].ground.is_firm()
    };
    [Flag::Phasing, Flag::Burrowing].into_iter().any(|flag| query::flag(world, HERO, flag))
        || flies()
}

fn is_beside_hole(world: &World, reached: &BitGrid) -> bool {
    let is_hole = |pos| world.floor.tiles.get(pos).is_some_and(|tile| tile.ground.falls);
    (has_floor_below(world) || query::flag(world, HERO, Flag::Flying))
        && reached.iter().flat_map(Pos::neighbors).any(is_hole)
}

/// Moves a hero who is shut in to the nearest tile from which the stairs can be reached.
fn free_hero(sim: &mut Sim) {
    let (hero, info) = (sim.world.hero().pos, &sim.world.floor.info);
    let (start, down) = (info.start, info.down);
    let reached = reachable(sim, hero, Keys::AtHand);
    let has_way_on = reached.contains(start)
        || down.is_some_and(|down| reached.contains(down))
        || is_beside_hole(&sim.world, &reached)
        || can_cross_anything(&sim.world)
        || is_on_last_whole_floor(&sim.world);
    if !has_way_on {
        let outside = landing(sim, start, hero, false, is_safe);
        if sim.world.floor.is_open(outside) {
            sim.emit(Event::WayFound);
            movement::move_to(sim, HERO, outside);
        }
    }
}

/// A last floor that is one vault may shut its gates behind the hero for good.
fn is_on_last_whole_floor(world: &World) -> bool {
    let floor = &world.floor;
    floor.info.down.is_none()
        && floor.rooms.iter().any(|room| room.vault.is_some_and(|vault| vault.whole_floor))
        && floor.parts.len() > floor.ready_parts().count()
}

/// Whether a tile is in a vault whose doors or gates can have shut it off.
fn is_in_machine(floor: &Floor, pos: Pos) -> bool {
    floor.vault_at(pos).is_some_and(|room| floor.is_machine(room))
}

/// Brings the needed monsters and items that are shut away to where the hero can get at them.
fn fetch_needed(sim: &mut Sim, reached: &BitGrid) {
    let hero = sim.world.hero().pos;
    for slot in 0..sim.world.floor.actors.slots() {
        let Some(id) = sim.world.floor.actors.handle(slot) else { continue };
        let pos = sim.world.actor(id).pos;
        if !reached.contains(pos)
            && is_in_machine(&sim.world.floor, pos)
            && query::is_free(&sim.world, pos)
            && query::is_needed(&sim.world, id)
        {
            let outside = landing(sim, hero, pos, false, is_safe);
            movement::teleport_freely(sim, id, outside);
        }
    }
    for slot in 0..sim.world.floor.objects.slots() {
        let Some(id) = sim.world.floor.objects.handle(slot) else { continue };
        let object = *sim.world.object(id);
        if let Place::Ground(pos) = object.place
            && !reached.contains(pos)
            && (object.kind.needed && is_in_machine(&sim.world.floor, pos)
                || object.is_needed() && object.taken)
        {
            let outside = item_landing(sim, &object, hero, object.place);
            items::put(sim, id, outside);
        }
    }
}

/// Breaks through to the stairs down, or to needed terrain, that a machine has shut off for good.
fn open_machines(sim: &mut Sim, reached: &BitGrid) {
    for room in 0..sim.world.floor.rooms.len() {
        if !sim.world.floor.is_machine(room as u8) {
            continue;
        }
        let floor = &sim.world.floor;
        let is_goal = |pos: Pos| {
            floor.tiles[pos].ground.needed && pos != floor.info.start
                || floor.info.down == Some(pos)
        };
        let is_reached = |pos: Pos| match floor.tiles[pos].ground.is_crossable() {
            true => reached.contains(pos),
            false => touches(reached, pos),
        };
        let tiles = || floor.rooms[room].bounds.tiles();
        // One tile of each terrain is enough.
        let is_lost = |pos: Pos| {
            let ground = floor.tiles[pos].ground;
            !tiles().any(|it| floor.tiles[it].ground == ground && is_reached(it))
        };
        if let Some(goal) = tiles().find(|&pos| is_goal(pos) && is_lost(pos)) {
            break_through(sim, goal, reached);
        }
    }
}

fn break_through(sim: &mut Sim, goal: Pos, reached: &BitGrid) {
    let floor = &sim.world.floor;
    let (interior, bare) = (floor.size().interior(), floor.info.region.built_of.floor);
    let can_dig = |pos| interior.contains(pos) && !floor.tiles[pos].ground.needed;
    let Some(mut pos) = sim.paths.flood(goal, can_dig, |pos| reached.contains(pos)) else { return };
    let mut way = BitGrid::default();
    for dir in sim.paths.steps_back(pos) {
        way.insert(pos);
        pos = pos.offset(-dir.delta().0, -dir.delta().1);
    }
    for pos in way.iter() {
        if !query::is_free(&sim.world, pos) {
            terrain::replace(sim, pos, bare);
        }
    }
    sim.emit(Event::WayFound);
}
