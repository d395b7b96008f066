//! Working the machines of a floor's vaults.
//!
//! After each action, [`update`] looks at what the parts wait for. So it does not matter how a prize
//! left its tile, or how the hero came to stand on a plate.

use super::{Sim, TriggerEvent, covers, items, movement, sight, stat_cache, terrain};
use crate::base::{BitGrid, Pos};
use crate::content::{Cue, Id, TerrainId, Trigger};
use crate::query::{self, Scope};
use crate::world::{Actor, ActorId, Event, HERO, Part, PartState, Place, Side, World};

/// Works every part whose cue has come, and frees the captives beside the hero.
pub fn update(sim: &mut Sim) {
    for index in 0..sim.world.floor.parts.len() {
        let part = sim.world.floor.parts[index];
        let Some(meaning) = sim.world.floor.meaning(&part) else { continue };
        match (part.state, meaning.when) {
            (PartState::Sprung, _) => work(sim, part),
            (PartState::Ready, Some(cue)) if has_come(&sim.world, &part, cue) => work(sim, part),
            (PartState::Ready, None) => free_captive(sim, index),
            (PartState::Ready | PartState::Worked, _) => {}
        }
    }
}

/// Notes that an action of the terrain on a tile is being used.
pub fn note_use(world: &mut World, pos: Pos) {
    for index in 0..world.floor.parts.len() {
        let part = world.floor.parts[index];
        let waits = world.floor.meaning(&part).is_some_and(|it| it.when == Some(Cue::Use));
        if waits && part.pos == pos && part.state == PartState::Ready {
            world.floor.parts[index].state = PartState::Sprung;
        }
    }
}

/// Uses up the key of the door that a creature is opening, if it takes one.
pub fn unlock(sim: &mut Sim, id: ActorId, door: Pos) {
    if let Some(key) = query::key_for(&sim.world, id, door) {
        sim.emit(Event::Spent(sim.item_view(key).one()));
        items::consume(sim, key, 1);
    }
}

fn has_come(world: &World, part: &Part, cue: Cue) -> bool {
    let floor = &world.floor;
    match cue {
        Cue::Step => {
            // Whatever shuts a way waits for the hero, since the proofs count on where the hero then is.
            let is_weighed_down = || {
                floor.changes_of(*part).all(|(_, to)| to.is_way())
                    && floor.objects_in(Place::Ground(part.pos)).any(|(_, it)| it.taken)
            };
            world.hero().pos == part.pos || is_weighed_down()
        }
        Cue::Use => false,
        Cue::Take => {
            let prize = part.object.and_then(|id| floor.objects.get(id));
            prize.is_none_or(|prize| prize.place != Place::Ground(part.pos))
        }
        Cue::Die => {
            let fellows =
                floor.parts.iter().filter(|it| (it.room, it.sign) == (part.room, part.sign));
            !fellows.filter_map(|it| floor.actors.get(it.actor?)).any(Actor::is_present)
        }
    }
}

fn work(sim: &mut Sim, part: Part) {
    let floor = &mut sim.world.floor;
    for fellow in floor.parts.iter_mut().filter(|it| (it.room, it.sign) == (part.room, part.sign)) {
        fellow.state = PartState::Worked;
        if let Some(prize) = fellow.object.and_then(|id| floor.objects.get_mut(id)) {
            prize.prize = false;
        }
    }
    floor.info.ways_changed = true;
    if floor.cache.visible.contains(part.pos) {
        sight::uncover(sim, part.pos);
    }
    let (mut index, mut told, mut unseen) = (0, false, false);
    while let Some((sign, to)) = { sim.world.floor.changes_of(part).nth(index) } {
        index += 1;
        let mut tiles = BitGrid::default();
        sim.world.floor.tiles_of_sign(part.room, sign).for_each(|pos| _ = tiles.insert(pos));
        let mut known = None;
        for pos in tiles.iter() {
            let remembered = sim.world.floor.tiles[pos].remembered;
            if lay(sim, pos, to) && pos != part.pos {
                known = known.or(remembered);
                unseen |= remembered.is_none();
            }
        }
        if let Some(from) = known {
            sim.emit(Event::MachineWorked(Some((from, to))));
            told = true;
        }
    }
    if unseen && !told {
        sim.emit(Event::MachineWorked(None));
    }
}

/// Lays terrain without the checks of `paint`, since the build has proved the machine. Nothing closes on
/// the hero. Returns whether the tile changed.
fn lay(sim: &mut Sim, pos: Pos, to: TerrainId) -> bool {
    if let Some(lasts) = &to.get().lasts {
        let turns = Scope::of(HERO).amount(sim.rolling(), lasts);
        covers::lay(sim, pos, to, turns);
        return true;
    }
    let is_obstacle = to.solid || to.opens.is_some();
    if sim.world.floor.tiles[pos].ground == to || is_obstacle && sim.world.hero().pos == pos {
        return false;
    }
    terrain::replace(sim, pos, to);
    let floor = &mut sim.world.floor;
    if floor.tiles[pos].remembered.is_some() {
        floor.tiles.remember(pos);
    }
    if let Some(id) = floor.actor_at(pos).filter(|_| is_obstacle)
        && let Some(aside) = movement::nearest_safe(sim, pos)
    {
        movement::move_to(sim, id, aside);
    }
    true
}

fn free_captive(sim: &mut Sim, index: usize) {
    let world = &mut sim.world;
    let is_beside = |&id: &ActorId| {
        let captive = world.floor.actors.get(id).filter(|actor| actor.is_present());
        captive.is_some_and(|captive| captive.pos.distance(world.hero().pos) <= 1)
    };
    let Some(id) = world.floor.parts[index].actor.filter(is_beside) else { return };
    world.floor.parts[index].state = PartState::Worked;
    world.actor_mut(id).side = Side::Hero;
    stat_cache::rebuild(world, id);
    sim.emit_if_seen(id, Event::Freed);
    sim.queue(TriggerEvent { other: Some(HERO), ..TriggerEvent::new(Trigger::Approach, id) });
}
