//! What is about to happen, and the coloured light that the hero can see.

use super::{Creature, CreatureId, View};
use crate::base::{Pos, Rect};
use crate::content::{AbilityId, Color, CoreStat};
use crate::query::{self, Scope};
use crate::world::ActorId;

/// A wind-up that is about to land on a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub ability: AbilityId,
    /// Whose it is, if the hero perceives that creature.
    pub by: Option<Creature>,
    /// The turns until it lands. With 1, the player's next action is the last before it does.
    pub turns: u32,
    /// The first turn on which it can land, which tells it from the next use of the same ability.
    pub due: u32,
}

/// Something that sheds light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub pos: Pos,
    pub radius: i32,
    /// Its `light_color`, if it has one.
    pub color: Option<Color>,
}

impl<'a> View<'a> {
    /// The wind-ups that have marked a tile in view.
    pub fn warnings_at(self, pos: Pos) -> impl Iterator<Item = Warning> + 'a {
        let floor = &self.world.floor;
        let is_marked = floor.cache.marked.contains(pos) && self.map().is_visible(pos);
        floor.present().take_while(move |_| is_marked).filter_map(move |(id, actor)| {
            let windup = actor.windup.as_ref().filter(|_| id != self.me())?;
            query::marked_tiles(self.world, id, windup)?.contains(pos).then(|| Warning {
                ability: windup.ability,
                by: self.creature(CreatureId(id)),
                turns: windup.lands.saturating_sub(self.turn()).max(1),
                due: windup.lands,
            })
        })
    }

    /// The lights that the hero knows of and that may reach a tile in view: its own, those of the creatures that it sees
    /// and that have a `light_color`, and glowing terrain.
    pub fn lights(self) -> impl Iterator<Item = Light> + 'a {
        let (map, own) = (self.map(), self.light_of(self.me()));
        let seen = self.creatures().filter(|creature| !creature.sensed);
        let carried = seen
            .map(move |creature| self.light_of(creature.id.0))
            .filter(|light| light.color.is_some());
        let near = Rect::around(self.pos(), self.core(CoreStat::Sight) + crate::content::MAX_GLOW)
            .clipped(map.size().bounds());
        let glowing = near.tiles().flat_map(move |pos| {
            let layers = map.ground(pos).into_iter().chain(map.covers(pos));
            layers.filter_map(move |terrain| {
                Some(Light { pos, radius: terrain.glow?, color: terrain.rule_set.light_color })
            })
        });
        std::iter::once(own).chain(carried).chain(glowing)
    }

    fn light_of(self, id: ActorId) -> Light {
        let mut color = None;
        query::each_rule_set(self.world, &Scope::of(id), |active| {
            if !matches!(active.origin, query::Origin::Terrain(_)) {
                color = active.parts().find_map(|part| part.rule_set.light_color).or(color);
            }
        });
        let actor = self.world.actor(id);
        Light {
            pos: actor.pos,
            radius: query::stat(self.world, id, CoreStat::Light),
            color: color.filter(|_| actor.disguise().is_none()),
        }
    }
}
