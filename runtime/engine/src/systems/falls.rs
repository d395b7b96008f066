//! Holes. What falls down one is kept with the player until the hero comes to the floor below, and then
//! lands as near as can be to where it fell. Nothing falls from the last floor, and nothing that is
//! needed falls at all.

use crate::base::Pos;
use crate::content::TerrainId;
use crate::ops::{Request, Sim, items, movement, stat_cache, ways, windups};
use crate::query;
use crate::world::{
    ActorFlags, ActorId, ActorView, Event, FallenCreature, HERO, Mind, Object, ObjectId, Place,
    Plan, World,
};

/// Drops whatever is over a hole. No cascade may be under way, since creatures leave the floor at once.
pub fn update(sim: &mut Sim) {
    if !sim.world.campaign.drifts {
        return;
    }
    for slot in 0..sim.world.floor.actors.slots() {
        let world = &sim.world;
        if let Some(id) = world.floor.actors.handle(slot).filter(|&id| world.actor(id).is_present())
            && let Some(hole) = query::hole_for(world, id, world.actor(id).pos)
        {
            drop_creature(sim, id, hole);
        }
    }
    for slot in 0..sim.world.floor.objects.slots() {
        let floor = &sim.world.floor;
        if let Some(id) = floor.objects.handle(slot)
            && let Place::Ground(pos) = floor.objects[id].place
            && let Some(hole) = floor.tiles[pos].find_terrain(|terrain| terrain.falls)
        {
            drop_item(sim, id, pos, hole);
        }
    }
}

fn floor_below(world: &World) -> Option<i32> {
    Some(world.floor.info.depth + 1).filter(|&depth| depth <= world.campaign.floors)
}

fn drop_creature(sim: &mut Sim, id: ActorId, hole: TerrainId) {
    let world = &sim.world;
    let can_wait = || !query::is_needed(world, id) && !world.player.fallen.creatures.is_full();
    match floor_below(world) {
        Some(_) if id == HERO && sim.request.is_some() => {}
        Some(depth) if id == HERO => {
            sim.emit(Event::Fell(ActorView::You, hole));
            sim.request = Some(Request::Travel { depth, by_stairs: false });
        }
        Some(depth) if can_wait() => {
            sim.emit_if_seen(id, |who| Event::Fell(who, hole));
            take_below(sim, id, depth);
        }
        Some(_) | None => {
            let pos = world.actor(id).pos;
            let edge = ways::landing(sim, pos, pos, false, ways::is_safe);
            if let Some(edge) = movement::nearest_safe(sim, edge) {
                sim.emit_if_seen(id, |who| Event::CaughtEdge(who, hole));
                sim.world.actor_mut(id).mind.route.clear();
                movement::move_to(sim, id, edge);
            }
        }
    }
}

fn take_below(sim: &mut Sim, id: ActorId, depth: i32) {
    movement::stop_posing(sim, id);
    windups::end(&mut sim.world, id);
    let World { floor, player, .. } = &mut sim.world;
    floor.objects.retain(|object| {
        let is_carried = object.owner() == Some(id);
        if is_carried {
            player.fallen.items.push((depth, *object));
        }
        !is_carried
    });
    floor.counters.retain(|counter| counter.counter_id.holder != id);
    if player.progress.controlled == id {
        (player.progress.controlled, floor.cache.viewpoint) = (HERO, None);
    }
    let Some(mut actor) = floor.actors.remove(id) else { return };
    floor.cache.occupied.remove(actor.pos);
    // Handles mean nothing on another floor.
    actor.bond = actor.bond.filter(|&bond| bond == HERO);
    for applied in actor.statuses.iter_mut() {
        applied.cause = applied.cause.filter(|&cause| cause == HERO);
    }
    (actor.mind, actor.plan) = (Mind::default(), Plan::default());
    actor.flags.remove(ActorFlags::IN_VIEW);
    player.fallen.creatures.push(FallenCreature { depth, id, actor });
}

fn drop_item(sim: &mut Sim, id: ObjectId, pos: Pos, hole: TerrainId) {
    let object = *sim.world.object(id);
    match floor_below(&sim.world).filter(|_| !object.is_needed()) {
        Some(depth) => {
            if sim.world.floor.cache.visible.contains(pos) {
                sim.emit(Event::ItemFell(sim.item_view(id), hole));
            }
            sim.world.player.fallen.items.push((depth, Object { prize: false, ..object }));
            // Its counters go below with it, and must not be cleared with what is left here.
            sim.world.object_mut(id).serial = 0;
            items::move_to(sim, id, Place::Gone);
        }
        None => {
            let edge = ways::landing(sim, pos, pos, false, is_resting_place);
            if let Some(edge) = movement::nearest(sim, edge, is_resting_place) {
                items::put(sim, id, Place::Ground(edge));
            }
        }
    }
}

fn is_resting_place(world: &World, pos: Pos) -> bool {
    let tile = &world.floor.tiles[pos];
    !tile.is_obstacle() && !tile.layers().any(|terrain| terrain.hazard)
}

/// Puts what has fallen to the hero's floor on it.
pub fn land(sim: &mut Sim) {
    let depth = sim.world.floor.info.depth;
    while let Some(FallenCreature { id: old, mut actor, .. }) =
        sim.world.player.fallen.creatures.take_first(|fallen| fallen.depth == depth)
    {
        let pos = place_below(sim, actor.pos, ways::is_safe);
        actor.pos = pos;
        let world = &mut sim.world;
        let Some(id) = world.floor.is_open(pos).then(|| world.add_actor(actor)).flatten() else {
            continue;
        };
        let floor = &mut sim.world.floor;
        floor.cache.occupied.insert(pos);
        let is_carried = |(at, object): &(i32, Object)| *at == depth && object.owner() == Some(old);
        while let Some((_, mut object)) = sim.world.player.fallen.items.take_first(is_carried) {
            if let Place::Pack { owner, .. } = &mut object.place {
                *owner = id;
            }
            floor.objects.insert(object);
        }
        stat_cache::rebuild(&mut sim.world, id);
    }
    while let Some((_, object)) = sim.world.player.fallen.items.take_first(|(at, _)| *at == depth) {
        let above = if let Place::Ground(pos) = object.place { pos } else { sim.world.hero().pos };
        let place = Place::Ground(place_below(sim, above, is_resting_place));
        items::insert(&mut sim.world.floor, Object { place, ..object });
    }
}

/// The tile that `fits` and that can be walked to from the stairs, as near as can be to one on the floor above.
fn place_below(sim: &mut Sim, above: Pos, fits: impl Fn(&World, Pos) -> bool) -> Pos {
    let (world, start) = (&sim.world, sim.world.floor.info.start);
    sim.paths.flood(start, |pos| query::is_free(world, pos), |_| false);
    let suits = |&pos: &Pos| pos != start && fits(world, pos);
    let reached = sim.paths.reached().iter();
    reached.filter(suits).min_by_key(|pos| pos.squared_distance(above)).unwrap_or(start)
}
