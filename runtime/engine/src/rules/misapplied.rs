//! Noticing a step whose target is of a kind that its effect cannot act on.
//!
//! The compiler's types should make that impossible. This is the engine's own account of what it does
//! with each kind of target, so that random content can show where the two disagree.

use crate::content::{Effect, Revelation, Role, Selector, Who};
use crate::ops::Sim;
use crate::query::Target;

/// Counts a step that is aimed at a role which never stands for a target.
pub(super) fn check_selector(sim: &mut Sim, effect: &'static Effect, to: Option<&Selector>) {
    if let Some(Who::One(role @ (Role::Event | Role::God))) = to.map(|to| to.who) {
        sim.misapplied.add(effect, role.word());
    }
}

/// Counts an effect that is about to be applied to the wrong kind of target.
pub(super) fn check_target(sim: &mut Sim, effect: &'static Effect, target: Target) {
    // What shatters where nobody stands has the tile as its target, and then `remove` only finds nobody.
    let finds_nobody = matches!((effect, target), (Effect::Remove, Target::Tile(pos)) if sim.world.floor.actor_at(pos).is_none());
    if !can_act_on(effect, target) && !finds_nobody {
        let kind = match target {
            Target::Actor(_) => "creature",
            Target::Object(_) => "item",
            Target::Tile(_) => "tile",
        };
        sim.misapplied.add(effect, kind);
    }
}

fn can_act_on(effect: &Effect, target: Target) -> bool {
    let is_item = target.object().is_some();
    match effect {
        // On a tile these act on whoever stands there.
        Effect::Damage { .. }
        | Effect::Adjust { .. }
        | Effect::Transfer { .. }
        | Effect::Raise { .. }
        | Effect::Apply { .. }
        | Effect::Drop { .. }
        | Effect::Spend { .. }
        | Effect::Slay
        | Effect::Strike
        | Effect::Learn { .. }
        | Effect::Push { .. }
        | Effect::Swap
        | Effect::Advance { .. }
        | Effect::Rouse { .. }
        | Effect::Morph { .. }
        | Effect::Signal { .. }
        | Effect::Travel { .. } => !is_item,
        Effect::Seize
        | Effect::Imbue { .. }
        | Effect::Improve { .. }
        | Effect::Tally { .. }
        | Effect::Temper { .. }
        | Effect::Recharge { .. }
        | Effect::Reveal { what: Revelation::Identity } => is_item,
        Effect::Remove => !matches!(target, Target::Tile(_)),
        // These take any kind of target, only its place, or no notice of it.
        Effect::Do { .. }
        | Effect::OneOf { .. }
        | Effect::Launch { .. }
        | Effect::Paint { .. }
        | Effect::Tunnel { .. }
        | Effect::Spawn { .. }
        | Effect::Create { .. }
        | Effect::Mirage { .. }
        | Effect::Illuminate
        | Effect::Darken
        | Effect::Animate { .. }
        | Effect::Noise { .. }
        | Effect::Cure { .. }
        | Effect::Cast { .. }
        | Effect::Reveal { .. }
        | Effect::Teleport { .. }
        | Effect::Say { .. }
        | Effect::Gain { .. }
        | Effect::Scene { .. }
        | Effect::Regard { .. }
        | Effect::Illusion { .. }
        | Effect::Restock
        | Effect::Rewind
        | Effect::Finish { .. } => true,
    }
}
