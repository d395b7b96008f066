//! The effects that make things: `spawn`, `create` and `illusion`.

use super::steps::StepRunner;
use crate::base::Pos;
use crate::content::{Allegiance, Amount, Draw};
use crate::ops::actors::NewMonster;
use crate::ops::{Sim, actors, items, movement};
use crate::query::{self, Drawn, Stream};
use crate::world::{ActorFlags, Event, MAX_ACTORS, MAX_SUMMONS, Object, Side, World};

/// How near an illusion may first appear.
const ILLUSION_DISTANCE: i32 = 2;

impl StepRunner<'_> {
    pub(super) fn spawn(
        &self,
        sim: &mut Sim,
        draw: &Draw,
        allegiance: Allegiance,
        turns: &Option<Amount>,
        reward: bool,
    ) {
        let (scope, world) = (&self.scope, &sim.world);
        let side = match allegiance {
            Allegiance::Own => query::side(world, scope.me),
            Allegiance::Ally => Side::Hero,
            Allegiance::Foe => Side::Foe,
            Allegiance::Wild => Side::Wild,
            Allegiance::Neutral => Side::Neutral,
        };
        let flags =
            if reward { ActorFlags::FRESH } else { ActorFlags::FRESH | ActorFlags::SUMMONED };
        let leaves = turns
            .as_ref()
            .map(|turns| world.turn.saturating_add_signed(scope.amount(sim.rolling(), turns)));
        let (near, summoner) = (scope.center(world), world.actor(scope.me).pos);
        let summoned = world
            .floor
            .present()
            .filter(|(_, actor)| actor.flags.contains(ActorFlags::SUMMONED))
            .count();
        let room = if reward { MAX_ACTORS } else { MAX_SUMMONS.saturating_sub(summoned) };
        for drawn in scope.draw(sim.rolling(), draw).into_iter().take(room) {
            let Drawn::Monster(kind, templates) = drawn else { continue };
            let new_monster =
                NewMonster { side, flags, ..NewMonster::new(kind, templates, Stream::Play) };
            let pos = movement::nearest_open(sim, near);
            let Some(id) = pos.and_then(|pos| actors::spawn(sim, new_monster, pos)) else { return };
            let actor = sim.world.actor_mut(id);
            (actor.bond, actor.leaves, actor.mind.goal) = (Some(scope.me), leaves, Some(summoner));
            sim.emit_if_seen(id, Event::Appeared);
        }
    }

    pub(super) fn create(&self, sim: &mut Sim, draw: &Draw, near: Pos) {
        for drawn in self.scope.draw(sim.rolling(), draw) {
            let Drawn::Item(object) = drawn else { continue };
            let object = Object { place: items::resting_place(sim, near), ..object };
            if items::insert(&mut sim.world.floor, object).is_some()
                && sim.world.floor.cache.visible.contains(near)
            {
                sim.emit(Event::Created(query::item_view(&sim.world, &object)));
            }
        }
    }

    pub(super) fn create_illusion(&self, sim: &mut Sim, draw: &Draw, turns: &Amount) {
        let scope = &self.scope;
        for drawn in scope.draw(sim.rolling_on(Stream::Illusions), draw) {
            let Drawn::Monster(kind, templates) = drawn else { continue };
            let World { floor, turn, .. } = &sim.world;
            let eye = sim.world.hero().pos;
            let free = floor.cache.visible.iter().filter(|&pos| {
                pos.distance(eye) >= ILLUSION_DISTANCE
                    && floor.is_open(pos)
                    && floor.illusion_at(pos).is_none()
            });
            // Far tiles are more likely, because a real monster would first appear at the edge of
            // sight.
            let Some(pos) = sim
                .dice
                .random(Stream::Illusions)
                .weighted(free.map(|pos| (pos, pos.squared_distance(eye))))
            else {
                return;
            };
            let leaves =
                turn.saturating_add_signed(scope.amount(sim.rolling_on(Stream::Illusions), turns));
            let new_monster = NewMonster {
                flags: ActorFlags::ILLUSORY | ActorFlags::FRESH,
                ..NewMonster::new(kind, templates, Stream::Illusions)
            };
            if let Some(id) = actors::spawn(sim, new_monster, pos) {
                sim.world.actor_mut(id).leaves = Some(leaves);
            }
        }
    }
}
