//! Identifying items.

use super::{Sim, TriggerEvent};
use crate::content::Trigger;
use crate::query::{EventContext, EventFlags};
use crate::world::{Event, HERO, ObjectId, World};

/// Identifies an item without a message or a trigger. Returns `None` if the hero knew all about it,
/// and otherwise whether its kind or one of its templates was identified for the first time.
pub fn identify_silently(world: &mut World, id: ObjectId) -> Option<bool> {
    let object = *world.object(id);
    let (kind, player) = ((object.kind, object.spell), &mut world.player);
    let mut first = object.kind.is_obscure()
        && !player.identified.contains(&kind)
        && player.identified.push(kind);
    let mut hides = false;
    for template in object.templates.into_iter().flatten().filter(|template| template.hidden) {
        hides = true;
        first |= !player.recognized.contains(&template) && player.recognized.push(template);
    }
    let known = world.object_mut(id);
    (known.appraised, known.hidden_plus) = (hides, 0);
    (first || !object.appraised && (hides || object.hidden_plus != 0)).then_some(first)
}

pub fn identify(sim: &mut Sim, id: ObjectId) {
    if let Some(first) = identify_silently(&mut sim.world, id) {
        sim.emit(Event::Identified(sim.item_view(id)));
        let context = EventContext {
            item: Some(sim.world.object(id).kind),
            ..EventContext::with_flag_if(EventFlags::FIRST, first)
        };
        sim.queue(TriggerEvent {
            item: Some(id),
            context,
            ..TriggerEvent::new(Trigger::Identify, HERO)
        });
    }
}
