//! The effects that make things: `spawn`, `create` and `illusion`.

use super::steps::StepRunner;
use crate::base::Pos;
use crate::content::{Allegiance, Amount, CoreMeter, CoreStat, Draw};
use crate::ops::actors::NewMonster;
use crate::ops::{Sim, actors, crowding, items, movement, stat_cache, ways};
use crate::query::{self, Drawn, Stream};
use crate::world::{ActorFlags, ActorId, Event, Object, ROOMY_OBJECTS, Side, World};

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
        health: &Option<Amount>,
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
        let mut leader = scope.me;
        for drawn in scope.draw(sim.rolling(), draw) {
            let Some((kind, templates)) = drawn.monster() else { continue };
            let health = self.roll_optional(sim, health);
            let has_room = |sim: &mut Sim| {
                if reward {
                    crowding::make_room_for_resident(sim)
                } else {
                    crowding::make_room_for_summon(sim, side)
                }
            };
            if health.is_some_and(|health| health < 1) || !has_room(sim) {
                continue;
            }
            let new_monster =
                NewMonster { side, flags, ..NewMonster::new(kind, templates, Stream::Play) };
            let near = match kind.needed {
                true => ways::landing(sim, summoner, near, false, ways::is_safe),
                false => near,
            };
            let Some(pos) = movement::nearest_open(sim, near) else { return };
            let Some(id) = actors::spawn(sim, new_monster, pos) else {
                sim.dropped_reactions += 1;
                return;
            };
            // The hero's summons all answer to the hero, even when they come as a group.
            let bond = if drawn.is_follower() && side != Side::Hero { leader } else { scope.me };
            leader = if drawn.is_follower() { leader } else { id };
            let turn = sim.world.turn;
            let actor = sim.world.actor_mut(id);
            (actor.bond, actor.leaves, actor.mind.goal, actor.spawned) =
                (Some(bond), leaves, Some(summoner), turn);
            if let Some(health) = health {
                set_health(&mut sim.world, id, health);
            }
            sim.emit_if_seen(id, Event::Appeared);
        }
    }

    pub(super) fn create(&self, sim: &mut Sim, draw: &Draw, near: Pos) {
        for drawn in self.scope.draw(sim.rolling(), draw) {
            let Drawn::Item(object) = drawn else { continue };
            let (place, from) =
                (items::resting_place(sim, near), sim.world.actor(self.scope.me).pos);
            let object = Object { place: ways::item_landing(sim, &object, from, place), ..object };
            sim.needs_cleanup |= sim.world.floor.objects.slots() > ROOMY_OBJECTS;
            if items::insert(&mut sim.world.floor, object).is_none() {
                sim.dropped_reactions += 1;
            } else if sim.world.floor.cache.visible.contains(near) {
                sim.emit(Event::Created(query::item_view(&sim.world, &object)));
            }
        }
    }

    pub(super) fn create_illusion(&self, sim: &mut Sim, draw: &Draw, turns: &Amount) {
        let scope = &self.scope;
        for drawn in scope.draw(sim.rolling_on(Stream::Illusions), draw) {
            let Some((kind, templates)) =
                drawn.monster().filter(|_| crowding::has_room_for_illusion(&sim.world))
            else {
                continue;
            };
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

/// Gives a new monster its health, and a maximum that can hold it.
fn set_health(world: &mut World, id: ActorId, health: i32) {
    let (max_hp, hp) =
        (query::core_stat(world, CoreStat::MaxHp), query::core_meter(world, CoreMeter::Hp));
    let lacking = health.saturating_sub(world.actor(id).hp()).max(0);
    world.actor_mut(id).gain(max_hp, lacking);
    stat_cache::rebuild(world, id);
    let health = health.min(query::cap(world, id, hp));
    world.actor_mut(id).meters.set(hp, health);
}
