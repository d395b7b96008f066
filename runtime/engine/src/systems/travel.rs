//! Going from floor to floor. This is the one part of a step that allocates.

use super::falls;
use crate::base::{Pos, Random, Size};
use crate::content::{CampaignId, Flag, Id, Trigger};
use crate::ops::{Sim, TriggerEvent, limits, movement, scenes, sight, stat_cache, statuses, ways};
use crate::query::{self, EventContext, EventFlags};
use crate::world::{
    Actor, ActorFlags, ActorId, Counter, CounterId, Event, Floor, FloorInfo, HERO, Mind, Object,
    Place, Plan, World,
};
use crate::{mapgen, rules};

/// The random streams from this number on are used to make floors.
const FLOOR_STREAMS: u64 = 1 << 32;
/// How near an ally must be to come along.
const ESCORT_REACH: i32 = 3;

/// A creature that is changing floor, with its pack and its counters.
struct Traveler {
    actor: Actor,
    pack: Vec<Object>,
    counters: Vec<Counter>,
}

/// A little solid rock of the kind that a depth calls for. Making the floor gives it its size.
pub fn solid_floor(campaign: CampaignId, depth: i32) -> Floor {
    let regions = campaign.get().index.regions;
    let region = regions.iter().find(|region| region.depth.contains(depth)).or(regions.last());
    let region = *region.expect("the compiler proves that every floor has a region");
    Floor::solid(depth, region, Size { width: 3, height: 3 })
}

/// Takes the hero and followers to another floor.
pub fn go(sim: &mut Sim, depth: i32, by_stairs: bool) {
    let deeper = depth > sim.world.floor.info.depth;
    sim.queue(TriggerEvent {
        context: EventContext::with_flag_if(EventFlags::DEEPER, deeper),
        ..TriggerEvent::new(Trigger::Leave, HERO)
    });
    rules::run_cascade(sim);
    statuses::end(sim, HERO, false, |applied| applied.status.floor_only);
    rules::run_cascade(sim);
    if sim.is_over() {
        return;
    }
    let world = &mut sim.world;
    let followers: Vec<ActorId> =
        world.floor.present().map(|(id, _)| id).filter(|&id| follows(world, id)).collect();
    let followers: Vec<Traveler> =
        followers.into_iter().filter_map(|id| depart(&mut world.floor, id)).collect();
    let Some(hero) = depart(&mut world.floor, HERO) else { return };
    let visited = world.other_floors.iter().position(|floor| floor.info.depth == depth);
    let next = match visited {
        Some(index) => world.other_floors.remove(index),
        None => solid_floor(world.campaign, depth),
    };
    let left = std::mem::replace(&mut world.floor, next);

    let new_region = left.info.region != world.floor.info.region;
    if world.campaign.persistent {
        world.other_floors.push(left);
    }
    world.player.progress.controlled = HERO;
    world.undo.clear();
    world.floor.actors.put_back(HERO, hero.actor);
    world.actor_mut(HERO).pos = Pos::default();
    restore_belongings(&mut world.floor, HERO, hero.pack, hero.counters);
    stat_cache::rebuild_floor(world);
    world.floor.cache.occupied.remove(Pos::default());
    scenes::leave_floor(world);

    let first = if world.campaign.persistent {
        visited.is_none()
    } else {
        depth > world.player.progress.deepest
    };
    if visited.is_none() {
        make_floor(sim);
    } else if sim.world.floor.info.restocks < sim.world.player.progress.restocks {
        seed_map(sim);
        let FloorInfo { start, down, .. } = sim.world.floor.info;
        sim.world.actor_mut(HERO).pos = down.unwrap_or(start);
        mapgen::restock(sim);
    }
    let landing = landing(sim, by_stairs, deeper);
    arrive(
        sim,
        landing,
        EventFlags::FIRST.only_if(first) | EventFlags::DEEPER.only_if(deeper),
        first && new_region,
    );
    followers.into_iter().for_each(|follower| rejoin(sim, follower));
    falls::land(sim);
    if !sim.world.campaign.persistent {
        limits::forget_items(&mut sim.world, |floor, serial| {
            floor.objects.iter().all(|(_, object)| object.serial != serial)
        });
    }
    // The hero may have left by a hole or a spell, with a gate shut on something needed.
    let floor = &mut sim.world.floor;
    floor.info.ways_changed = visited.is_some() && floor.parts.len() > floor.ready_parts().count();
}

/// Where the hero arrives on the floor. It is a tile from which the stairs up can be reached.
fn landing(sim: &mut Sim, by_stairs: bool, deeper: bool) -> Pos {
    let FloorInfo { start, down, .. } = sim.world.floor.info;
    match (by_stairs, deeper) {
        (true, true) => start,
        (true, false) => down.filter(|&down| ways::leads_to_start(sim, down)).unwrap_or(start),
        (false, _) => {
            let room = sim.random().pick(&sim.world.floor.rooms).map_or(start, |room| room.center);
            ways::landing(sim, start, room, false, ways::is_safe)
        }
    }
}

/// Generates the current floor, which must be solid rock that holds only the hero.
pub fn make_floor(sim: &mut Sim) {
    seed_map(sim);
    let made = &mut sim.world.player.progress.floors_made;
    *made = made.saturating_add(1);
    mapgen::generate(sim);
}

/// A floor that persists depends on the seed and its depth alone, however it is reached.
fn seed_map(Sim { world, dice, .. }: &mut Sim) {
    let progress = &world.player.progress;
    let visit = if world.campaign.persistent { progress.restocks } else { progress.floors_made };
    let stream = FLOOR_STREAMS.wrapping_mul(1 + u64::from(visit)) + world.floor.info.depth as u64;
    dice.streams.map = Random::new(world.seed, stream);
}

/// Puts the hero on the floor at or near a tile, and triggers `arrive` rules.
pub fn arrive(sim: &mut Sim, near: Pos, flags: EventFlags, new_region: bool) {
    let pos = movement::nearest_safe(sim, near).unwrap_or(near);
    let World { floor, player, .. } = &mut sim.world;
    floor.actors[HERO].pos = pos;
    floor.cache.occupied.insert(pos);
    floor.cache.viewpoint = None;
    let FloorInfo { depth, region, .. } = floor.info;
    player.progress.deepest = player.progress.deepest.max(depth);
    sight::update_fov(&mut sim.world);
    sim.emit(Event::Arrived {
        campaign: sim.world.campaign,
        depth,
        region: new_region.then_some(region),
    });
    sim.queue(TriggerEvent {
        context: EventContext { flags, ..EventContext::default() },
        ..TriggerEvent::new(Trigger::Arrive, HERO)
    });
}

fn follows(world: &World, id: ActorId) -> bool {
    let escorts = || {
        query::allied(world, id, HERO)
            && world.actor(id).pos.distance(world.hero().pos) <= ESCORT_REACH
    };
    let is_held =
        || [Flag::Helpless, Flag::Rooted].into_iter().any(|flag| query::flag(world, id, flag));
    id != HERO && (query::flag(world, id, Flag::Following) || escorts()) && !is_held()
}

fn depart(floor: &mut Floor, id: ActorId) -> Option<Traveler> {
    let pack = floor.pack(id).map(|(_, object)| *object).collect();
    floor.objects.retain(|object| object.owner() != Some(id));
    // The hero's per-floor counters stay with the floor, so that taking the stairs and coming back
    // does not reset them.
    let own = |counter: &Counter| id != HERO && counter.counter_id.holder == id;
    let counters = floor.counters.iter().copied().filter(own).collect();
    floor.counters.retain(|counter| !own(counter));
    let mut actor = if id == HERO { floor.actors.take(id) } else { floor.actors.remove(id) }?;
    // Handles mean nothing on another floor.
    actor.bond = actor.bond.filter(|&bond| bond == HERO);
    actor
        .statuses
        .iter_mut()
        .for_each(|applied| applied.cause = applied.cause.filter(|&cause| cause == HERO));
    (actor.mind, actor.plan, actor.windup) = (Mind::default(), Plan::default(), None);
    Some(Traveler { actor, pack, counters })
}

fn rejoin(sim: &mut Sim, Traveler { mut actor, pack, counters }: Traveler) {
    let Some(pos) = movement::nearest_open(sim, sim.world.hero().pos) else { return };
    actor.pos = pos;
    actor.flags = actor.flags.union(ActorFlags::FRESH).difference(ActorFlags::IN_VIEW);
    let Some(id) = sim.world.add_actor(actor) else { return };
    let floor = &mut sim.world.floor;
    floor.cache.occupied.insert(pos);
    restore_belongings(floor, id, pack, counters);
    stat_cache::rebuild(&mut sim.world, id);
}

fn restore_belongings(floor: &mut Floor, id: ActorId, pack: Vec<Object>, counters: Vec<Counter>) {
    for mut object in pack {
        if let Place::Pack { owner, .. } = &mut object.place {
            *owner = id;
        }
        floor.objects.insert(object);
    }
    for counter in counters {
        floor.counters.push(Counter {
            counter_id: CounterId { holder: id, ..counter.counter_id },
            ..counter
        });
    }
}
