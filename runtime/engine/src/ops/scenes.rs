//! The queue of scenes that wait for the player.

use arrayvec::ArrayVec;

use super::Sim;
use crate::content::{Id, SceneId, TalentId};
use crate::query::{self, Scope};
use crate::world::{HERO, OpenScene, World};

/// Queues a scene behind those that are waiting.
pub fn show(sim: &mut Sim, scope: &Scope, scene: SceneId) {
    if sim.dice.rigging.no_scenes {
        return;
    }
    let other = if scope.me == HERO { scope.other } else { Some(scope.me) };
    let open = OpenScene {
        scene,
        other,
        item: scope.item,
        other_as_seen: query::message_roles(&sim.world, &Scope { other, ..*scope }).other,
        item_as_seen: scope.item.and_then(|id| sim.world.floor.objects.get(id).copied()),
        tile: scope.tile,
        god: scope.god,
        talents: ArrayVec::new(),
    };
    let scenes = &mut sim.world.player.progress.scenes;
    scenes.push(open);
    if scenes.len() == 1 {
        open_first(sim);
    }
}

/// Draws the talents that the first scene offers. One that is left with nothing to ask is passed over.
pub fn open_first(sim: &mut Sim) {
    while let Some(open) = sim.world.player.progress.scenes.first() {
        let scene = open.scene.get();
        let Some(offer) = scene.offers.as_ref().filter(|_| open.talents.is_empty()) else { return };
        let mut talents = ArrayVec::new();
        for _ in 0..offer.count {
            let world = &sim.world;
            let open = world.campaign.get().index.talents.iter().copied().filter(|&talent| {
                talent.rule_set.has_tag(offer.talents)
                    && !talents.contains(&talent)
                    && can_gain(world, talent)
            });
            let drawn = sim.random().weighted(open.map(|talent| (talent, 1)));
            talents.extend(drawn);
        }
        let scenes = &mut sim.world.player.progress.scenes;
        if !talents.is_empty() || !scene.options.is_empty() {
            scenes[0].talents = talents;
            return;
        }
        scenes.remove(0);
    }
}

/// Whether the hero lacks a talent and meets its `if`.
pub fn can_gain(world: &World, talent: TalentId) -> bool {
    !world.player.progress.talents.contains(&talent)
        && Scope::of(HERO).allows(world.mean(), talent.condition)
}

/// The scope of a scene's text and options.
pub fn scope_of(world: &World, open: &OpenScene) -> Scope<'static> {
    Scope {
        other: open.other.filter(|&id| world.floor.actors.get(id).is_some()),
        item: open.item.filter(|&id| world.floor.objects.get(id).is_some()),
        tile: open.tile,
        god: open.god,
        ..Scope::of(HERO)
    }
}

/// Makes the waiting scenes forget the creatures, items and tiles of a floor that the hero is leaving.
pub fn leave_floor(world: &mut World) {
    for open in &mut world.player.progress.scenes {
        (open.other, open.item, open.tile) = (None, None, None);
    }
}
