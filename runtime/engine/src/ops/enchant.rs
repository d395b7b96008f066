//! Effects that change an item: `imbue`, `improve`, `temper` and `recharge`.

use super::{Sim, items, stat_cache};
use crate::content::TemplateId;
use crate::query::{self, Scope};
use crate::world::{Event, HERO, Object, ObjectId};

fn moved(from: i16, by: i32) -> i16 {
    Object::bounded_plus(by.saturating_add(from.into()))
}

fn rework(sim: &mut Sim, id: ObjectId, change: impl FnOnce(&mut Object)) {
    change(sim.world.object_mut(id));
    let Some(owner) = sim.world.object(id).owner() else { return };
    stat_cache::refresh(sim, owner);
    if owner == HERO {
        sim.emit(Event::ItemChanged(sim.item_view(id)));
    }
}

/// Lays a template on an item, with the `plus` that it has rolled.
pub fn imbue(sim: &mut Sim, id: ObjectId, template: TemplateId, plus: i32) {
    let object = sim.world.object(id);
    if object.templates.contains(&Some(template)) {
        return;
    }
    let Some(free) = object.templates.iter().position(Option::is_none) else {
        if object.owner() == Some(HERO) {
            sim.emit(Event::ItemFull(sim.item_view(id)));
        }
        return;
    };
    // The hero watches the template being added, so it is not hidden.
    let seen = object.owner() == Some(HERO) && query::is_identified(&sim.world, object);
    rework(sim, id, |object| {
        object.templates[free] = Some(template);
        object.plus = moved(object.plus, plus);
        object.appraised |= seen;
        if template.hidden && !object.appraised {
            object.hidden_plus = moved(object.hidden_plus, plus);
        }
    });
}

pub fn tally(sim: &mut Sim, id: ObjectId, by: i32) {
    let object = sim.world.object_mut(id);
    object.tally = object.tally.saturating_add(by);
}

pub fn improve(sim: &mut Sim, id: ObjectId, plus: i32) {
    rework(sim, id, |object| object.plus = moved(object.plus, plus));
}

pub fn temper(sim: &mut Sim, id: ObjectId, sides: i32, by: &Scope) {
    let object = sim.world.object(id);
    let temper = moved(object.temper, sides);
    match object.kind.dice() {
        Some((_, listed)) if listed + i32::from(temper) > 0 => {
            rework(sim, id, |object| object.temper = temper)
        }
        Some(_) => items::destroy(sim, id, by),
        None => {}
    }
}

/// Recharges an item by using up another of its kind from the same pack. It takes the one with the
/// fewest uses left.
pub fn recharge(sim: &mut Sim, id: ObjectId, percent: i32) {
    let world = &sim.world;
    let spares = query::spares(world, id)
        .filter_map(|spare| Some((query::uses_left(world, world.object(spare))?, spare)));
    let Some((left, donor)) = spares.min_by_key(|&(left, _)| left) else { return };
    items::consume(sim, donor, 1);
    let given = i64::from(left) * i64::from(percent.clamp(0, 100)) / 100;
    rework(sim, id, |object| object.used = object.used.saturating_sub(given as i32));
}
