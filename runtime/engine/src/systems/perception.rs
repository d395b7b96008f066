//! What the hero notices: creatures, rooms, items and hidden things.

use crate::base::Rect;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, EventContext, How};
use crate::rules;
use crate::world::*;

/// How far a search reaches.
const SEARCH_RADIUS: i32 = 2;

/// Takes in the surroundings, and lets rules answer. What they do may bring more into view.
pub fn notice(sim: &mut Sim) {
    loop {
        choose_eyes(&mut sim.world);
        sight::look(&mut sim.world);
        enter_room(sim);
        for slot in 0..sim.world.floor.actors.slots() {
            if let Some(id) = sim.world.floor.actors.handle(slot).filter(|&id| id != HERO) {
                watch(sim, id);
            }
        }
        if sim.facts.is_empty() {
            break;
        }
        rules::settle(sim);
    }
    sight::recall_items(&mut sim.world.floor, |cache, pos| cache.visible.contains(pos));
}

fn choose_eyes(world: &mut World) {
    let obeys = |&(id, actor): &(ActorId, &Actor)| {
        actor.sheet.possible_flags().contains(Flag::Controlled.into())
            && query::flag(world, id, Flag::Controlled)
    };
    let floor = &world.floor;
    let swayed = floor.cache.dissenters.iter().filter_map(|&slot| floor.actors.handle(slot.into()));
    let swayed = std::iter::once(HERO).chain(swayed).map(|id| (id, world.actor(id)));
    let controlled =
        swayed.filter(|(_, actor)| actor.is_present()).find(obeys).map_or(HERO, |(id, _)| id);
    world.player.progress.controlled = controlled;
}

fn enter_room(sim: &mut Sim) {
    let pos = sim.world.hero().pos;
    let floor = &mut sim.world.floor;
    let Some(room) = floor.tiles[pos].room.map(|room| &mut floor.rooms[usize::from(room)]) else {
        return;
    };
    if !std::mem::replace(&mut room.entered, true) {
        if let Some(vault) = room.vault {
            sim.tell(Event::Entered(vault));
        }
        sim.queue(TriggerEvent { tile: Some(pos), ..TriggerEvent::new(Trigger::Discover, HERO) });
    }
}

fn watch(sim: &mut Sim, id: ActorId) {
    let in_view = query::in_view(&sim.world, id);
    let actor = sim.world.actor_mut(id);
    let before = actor.flags;
    actor.flags.set(ActorFlags::IN_VIEW, in_view);
    let Some(kind) = actor.monster().filter(|_| in_view && !before.contains(ActorFlags::IN_VIEW))
    else {
        return;
    };
    actor.flags |= ActorFlags::SEEN;
    let (who, first) = (query::actor_view_as_if_seen(actor), !before.contains(ActorFlags::SEEN));
    sim.tell(Event::Spotted { who, first });
    if first && !before.contains(ActorFlags::ILLUSORY) {
        sim.world.player.count(kind, |count| &mut count.sighted);
        let amount = sim.world.player.headcount(kind).sighted.into();
        let met = &mut sim.world.player.met;
        let new_kind = !met.contains(&kind) && met.push(kind);
        let about = EventContext::flagged(How::FIRST, new_kind);
        sim.queue_both(
            TriggerEvent {
                other: Some(id),
                about,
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
