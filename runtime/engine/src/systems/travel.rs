//! Going from floor to floor. This is the one part of a step that allocates.

use crate::base::{Pos, Random, Size};
use crate::content::*;
use crate::ops::*;
use crate::query::{self, EventContext, How};
use crate::world::*;
use crate::{mapgen, rules};

/// The streams of chance from here on lay out floors.
const FLOOR_STREAMS: u64 = 1 << 32;
/// How near an ally must be to come along.
const ESCORT_REACH: i32 = 3;

/// A creature between floors, with its pack and its tallies.
struct Traveler {
    actor: Actor,
    pack: Vec<Object>,
    tallies: Vec<Tally>,
}

/// Solid rock of the size and kind that a depth calls for.
pub fn bedrock(campaign: CampaignId, depth: i32) -> Floor {
    let regions = campaign.get().index.regions;
    let region = regions.iter().find(|region| region.depth.contains(depth)).or(regions.last());
    let region = *region.expect("the compiler proves that every floor has a region");
    Floor::solid(depth, region, Size { width: region.width, height: region.height })
}

/// Takes the hero and followers to another floor.
pub fn go(sim: &mut Sim, depth: i32, by_stairs: bool) {
    let deeper = depth > sim.world.floor.info.depth;
    sim.queue(TriggerEvent {
        about: EventContext::flagged(How::DEEPER, deeper),
        ..TriggerEvent::new(Trigger::Leave, HERO)
    });
    rules::settle(sim);
    statuses::end(sim, HERO, false, |held| held.status.floor_only);
    rules::settle(sim);
    if sim.is_over() {
        return;
    }
    let world = &mut sim.world;
    let followers: Vec<ActorId> =
        world.floor.present().map(|(id, _)| id).filter(|&id| follows(world, id)).collect();
    let followers: Vec<Traveler> =
        followers.into_iter().filter_map(|id| depart(&mut world.floor, id)).collect();
    let Some(hero) = depart(&mut world.floor, HERO) else { return };
    let parked = world.parked.iter().position(|floor| floor.info.depth == depth);
    let next = match parked {
        Some(place) => world.parked.remove(place),
        None => bedrock(world.campaign, depth),
    };
    let left = std::mem::replace(&mut world.floor, next);

    let new_region = left.info.region != world.floor.info.region;
    if world.campaign.persistent {
        world.parked.push(left);
    }
    world.player.progress.controlled = HERO;
    world.echo.forget();
    world.floor.actors.give_back(HERO, hero.actor);
    world.actor_mut(HERO).pos = Pos::default();
    unpack(&mut world.floor, HERO, hero.pack, hero.tallies);
    sheet::rebuild_floor(world);
    world.floor.cache.occupied.remove(Pos::default());

    let first = if world.campaign.persistent {
        parked.is_none()
    } else {
        depth > world.player.progress.deepest
    };
    if parked.is_none() {
        make_floor(sim);
    } else if sim.world.floor.info.restocks < sim.world.player.progress.restocks {
        seed_map(sim);
        let FloorInfo { start, down, .. } = sim.world.floor.info;
        sim.world.actor_mut(HERO).pos = down.unwrap_or(start);
        mapgen::restock(sim);
    }
    let info = &sim.world.floor.info;
    let landing = match (by_stairs, deeper) {
        (true, true) => info.start,
        (true, false) => info.down.unwrap_or(info.start),
        (false, _) => {
            sim.random().pick(&sim.world.floor.rooms).map_or(info.start, |room| room.center)
        }
    };
    arrive(sim, landing, How::FIRST.when(first) | How::DEEPER.when(deeper), first && new_region);
    followers.into_iter().for_each(|follower| rejoin(sim, follower));
}

/// Lays out a floor of bedrock that holds only the hero.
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

/// Puts the hero, who stands nowhere yet, on the floor.
pub fn arrive(sim: &mut Sim, near: Pos, how: How, new_region: bool) {
    let pos = movement::nearest_safe(sim, near).unwrap_or(near);
    let World { floor, player, .. } = &mut sim.world;
    floor.actors[HERO].pos = pos;
    floor.cache.occupied.insert(pos);
    floor.cache.viewpoint = None;
    let FloorInfo { depth, region, .. } = floor.info;
    player.progress.deepest = player.progress.deepest.max(depth);
    sight::look(&mut sim.world);
    sim.tell(Event::Arrived { depth, region: new_region.then_some(region) });
    sim.queue(TriggerEvent {
        about: EventContext { how, ..EventContext::default() },
        ..TriggerEvent::new(Trigger::Arrive, HERO)
    });
}

fn follows(world: &World, id: ActorId) -> bool {
    let escorts = || {
        query::allied(world, id, HERO)
            && world.actor(id).pos.distance(world.hero().pos) <= ESCORT_REACH
    };
    id != HERO && (query::flag(world, id, Flag::Following) || escorts())
}

fn depart(floor: &mut Floor, id: ActorId) -> Option<Traveler> {
    let pack = floor.pack(id).map(|(_, object)| *object).collect();
    floor.objects.retain(|object| object.owner() != Some(id));
    // The hero's tallies for a floor stay with it, or the stairs would refill them.
    let own = |tally: &Tally| id != HERO && tally.account.holder == id;
    let tallies = floor.ledger.iter().copied().filter(own).collect();
    floor.ledger.retain(|tally| !own(tally));
    let mut actor = if id == HERO { floor.actors.lend(id) } else { floor.actors.remove(id) }?;
    // Handles mean nothing on another floor.
    actor.bond = actor.bond.filter(|&bond| bond == HERO);
    actor
        .statuses
        .iter_mut()
        .for_each(|held| held.cause = held.cause.filter(|&cause| cause == HERO));
    actor.mind = Mind::default();
    Some(Traveler { actor, pack, tallies })
}

fn rejoin(sim: &mut Sim, Traveler { mut actor, pack, tallies }: Traveler) {
    let Some(pos) = movement::nearest_footing(sim, sim.world.hero().pos) else { return };
    actor.pos = pos;
    actor.flags = actor.flags.union(ActorFlags::FRESH).difference(ActorFlags::IN_VIEW);
    let floor = &mut sim.world.floor;
    let Some(id) = floor.actors.insert(actor) else { return };
    floor.cache.occupied.insert(pos);
    unpack(floor, id, pack, tallies);
    sheet::rebuild(&mut sim.world, id);
}

fn unpack(floor: &mut Floor, id: ActorId, pack: Vec<Object>, tallies: Vec<Tally>) {
    // On a floor that is full, what is carried matters more than what lies about.
    let mut lacking = pack.len().saturating_sub(floor.objects.room());
    floor.objects.retain(|object| {
        let goes = lacking > 0 && object.owner().is_none();
        lacking -= usize::from(goes);
        !goes
    });
    for mut object in pack {
        if let Place::Pack { owner, .. } = &mut object.place {
            *owner = id;
        }
        floor.objects.insert(object);
    }
    for tally in tallies {
        floor.ledger.push(Tally { account: Account { holder: id, ..tally.account }, ..tally });
    }
}
