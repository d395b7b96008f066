//! What the hero notices: creatures, rooms, items and hidden things.

use crate::base::Rect;
use crate::content::{CoreStat, Flag, Trigger};
use crate::ops::{Sim, TriggerEvent, sight};
use crate::query::{self, EventContext, EventFlags};
use crate::rules;
use crate::world::{Actor, ActorFlags, ActorId, Event, HERO, World};

/// How far a search reaches.
const SEARCH_RADIUS: i32 = 2;
/// A `sight` rule may bring a new creature each time, so after this many looks the rest waits for the next update.
const MOST_LOOKS: usize = 8;

/// Updates what the hero sees, and fires the rules that this triggers. It repeats, because those
/// rules may bring more into view.
pub fn update(sim: &mut Sim) {
    for _ in 0..MOST_LOOKS {
        update_controlled(&mut sim.world);
        super::review::all(sim);
        sight::update_fov(&mut sim.world);
        enter_room(sim);
        for slot in 0..sim.world.floor.actors.slots() {
            if let Some(id) = sim.world.floor.actors.handle(slot).filter(|&id| id != HERO) {
                update_creature(sim, id);
            }
        }
        if sim.queued.is_empty() {
            break;
        }
        rules::run_cascade(sim);
    }
    sight::remember_items(&mut sim.world.floor, |cache, pos| cache.visible.contains(pos));
}

fn update_controlled(world: &mut World) {
    let obeys = |&(id, _): &(ActorId, &Actor)| {
        world.stat_cache(id).possible_flags().contains(Flag::Controlled.into())
            && query::flag(world, id, Flag::Controlled)
    };
    let floor = &world.floor;
    let candidates =
        floor.cache.non_foes.iter().filter_map(|&slot| floor.actors.handle(slot.into()));
    let candidates = std::iter::once(HERO).chain(candidates).map(|id| (id, world.actor(id)));
    let controlled =
        candidates.filter(|(_, actor)| actor.is_present()).find(obeys).map_or(HERO, |(id, _)| id);
    world.player.progress.controlled = controlled;
    if controlled != HERO {
        world.actor_mut(controlled).mind.alertness = crate::world::Alertness::Alert;
    }
}

fn enter_room(sim: &mut Sim) {
    let pos = sim.world.hero().pos;
    let floor = &mut sim.world.floor;
    let Some(room) = floor.tiles[pos].room.map(|room| &mut floor.rooms[usize::from(room)]) else {
        return;
    };
    if !std::mem::replace(&mut room.entered, true) {
        if let Some(vault) = room.vault {
            sim.emit(Event::Entered(vault));
        }
        sim.queue(TriggerEvent { tile: Some(pos), ..TriggerEvent::new(Trigger::Discover, HERO) });
    }
}

fn update_creature(sim: &mut Sim, id: ActorId) {
    let in_view = query::in_view(&sim.world, id);
    let actor = sim.world.actor_mut(id);
    let before = actor.flags;
    actor.flags.set(ActorFlags::IN_VIEW, in_view);
    let Some(kind) = actor.monster().filter(|_| in_view && !before.contains(ActorFlags::IN_VIEW))
    else {
        return;
    };
    // A monster that passes for another is not met until it is found out, or the meeting would give it away.
    if before.contains(ActorFlags::DISGUISED) {
        let (who, first) =
            (query::actor_view_as_if_seen(actor), !before.contains(ActorFlags::SEEN));
        actor.flags |= ActorFlags::SEEN;
        return sim.emit(Event::Spotted { who, first });
    }
    actor.flags |= ActorFlags::SEEN;
    let (who, first) = (query::actor_view_as_if_seen(actor), !before.contains(ActorFlags::SEEN));
    sim.emit(Event::Spotted { who, first });
    if first && !before.contains(ActorFlags::ILLUSORY) {
        sim.world.player.count(kind, |count| &mut count.sighted);
        let amount = sim.world.player.headcount(kind).sighted.into();
        let monsters_seen = &mut sim.world.player.monsters_seen;
        let new_kind = !monsters_seen.contains(&kind) && monsters_seen.push(kind);
        let context = EventContext::with_flag_if(EventFlags::FIRST, new_kind);
        sim.queue_both(
            TriggerEvent {
                other: Some(id),
                context,
                amount,
                ..TriggerEvent::new(Trigger::Sight, HERO)
            },
            Trigger::Seen,
        );
    }
}

/// Gives the hero a turn's chance to find what is hidden nearby.
pub fn search(sim: &mut Sim) {
    let around = Rect::around(sim.world.hero().pos, SEARCH_RADIUS);
    for pos in around.clipped(sim.world.floor.size().bounds()).tiles() {
        let world = &sim.world;
        let tile = &world.floor.tiles[pos];
        if tile.apparent() != tile.ground
            && world.floor.cache.visible.contains(pos)
            && sim.rolling().chance(query::stat(world, HERO, CoreStat::Search))
        {
            sight::uncover(sim, pos);
        }
    }
}
