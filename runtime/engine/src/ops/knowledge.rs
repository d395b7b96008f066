//! Finding out what items are.

use super::*;
use crate::content::*;
use crate::query::{EventContext, How};
use crate::world::*;

/// Teaches the hero all about an item, with no event or fact. If any of it was news, returns whether
/// its kind or one of its templates had never been identified before.
pub fn learn_about(world: &mut World, id: ObjectId) -> Option<bool> {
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
    world.object_mut(id).appraised = hides;
    (first || hides && !object.appraised).then_some(first)
}

pub fn identify(sim: &mut Sim, id: ObjectId) {
    if let Some(first) = learn_about(&mut sim.world, id) {
        sim.tell(Event::Identified(sim.item_view(id)));
        let about = EventContext {
            item: Some(sim.world.object(id).kind),
            ..EventContext::flagged(How::FIRST, first)
        };
        sim.queue(TriggerEvent {
            item: Some(id),
            about,
            ..TriggerEvent::new(Trigger::Identify, HERO)
        });
    }
}
