//! How a monster attacks a foe that it can see.

use smallvec::SmallVec;

use super::usefulness;
use crate::actions::{self, At, Command, SCREEN_REACH};
use crate::base::Pos;
use crate::content::{AbilityId, Aim, Crowd, Id};
use crate::ops::Sim;
use crate::query::{self, Scope, Target};
use crate::world::{ActorId, Hand, World};

/// Whether a monster leaves each ability to its `chance`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Eagerness {
    ByChance,
    Always,
}

/// The first of an ability, a melee attack, a shot and a reload that is possible and useful.
pub(super) fn choose(sim: &Sim, id: ActorId, target: ActorId) -> Option<Command> {
    let world = &sim.world;
    let blow = || {
        allowed(world, id, Command::Attack(world.actor(target).pos))
            .filter(|_| query::has_blow(world, id))
    };
    is_in_fair_range(world, id, target).then(|| {
        ability(sim, id, target, Eagerness::ByChance)
            .or_else(blow)
            .or_else(|| shot(world, id, target))
    })?
}

/// An ability, a shot or a reload, but never a blow.
pub(super) fn from_afar(
    sim: &Sim,
    id: ActorId,
    target: ActorId,
    eagerness: Eagerness,
) -> Option<Command> {
    is_in_fair_range(&sim.world, id, target)
        .then(|| ability(sim, id, target, eagerness).or_else(|| shot(&sim.world, id, target)))?
}

/// The player must be able to see an attacker on the smallest screen.
pub(super) fn is_in_fair_range(world: &World, id: ActorId, target: ActorId) -> bool {
    let (from, to) = (world.actor(id).pos, world.actor(target).pos);
    target != world.player.progress.controlled
        || (from.x - to.x).abs() <= SCREEN_REACH.0 && (from.y - to.y).abs() <= SCREEN_REACH.1
}

fn allowed(world: &World, id: ActorId, command: Command) -> Option<Command> {
    actions::validate(world, id, command).is_ok().then_some(command)
}

fn shot(world: &World, id: ActorId, target: ActorId) -> Option<Command> {
    world.stat_cache(id).weapon(Hand::Ranged)?;
    let (aim, at) = (
        query::weapon_aim(world, &query::attack_scope(world, id, Hand::Ranged)),
        world.actor(target).pos,
    );
    allowed(world, id, Command::Shoot(at))
        .filter(|_| is_clean_shot(world, id, &aim, at))
        .or_else(|| allowed(world, id, Command::Reload))
}

fn ability(sim: &Sim, id: ActorId, target: ActorId, eagerness: Eagerness) -> Option<Command> {
    let world = &sim.world;
    let mut abilities = SmallVec::<[AbilityId; 32]>::new();
    query::each_granted_ability(world, id, |ability, _| abilities.push(ability));
    sim.random().shuffle(&mut abilities);
    let scope = Scope { other: Some(target), ..Scope::of(id) };
    abilities.into_iter().find_map(|ability| {
        let chance = scope.amount(sim.rolling(), &ability.get().chance);
        let wanted = eagerness == Eagerness::Always && chance > 0 || sim.rolling().chance(chance);
        wanted.then(|| invocation(world, id, ability, Target::Actor(target)))?
    })
}

/// The command that uses an ability on a target, if it is allowed, would reach it and would do something.
pub(super) fn invocation(
    world: &World,
    id: ActorId,
    ability: AbilityId,
    target: Target,
) -> Option<Command> {
    let (action, at) = (&ability.get().action, target.pos(world));
    let letter = target.object().and_then(|item| world.object(item).letter());
    allowed(world, id, Command::Invoke(ability, letter.map_or(At::Tile(at), At::Item))).filter(
        |_| {
            (letter.is_some() || action.aim.is_none_or(|aim| is_clean_shot(world, id, aim, at)))
                && usefulness::would_matter(world, id, ability, target)
        },
    )
}

/// Whether an aim would reach the target without hitting the monster itself.
fn is_clean_shot(world: &World, id: ActorId, aim: &Aim, at: Pos) -> bool {
    let (area, own) = (query::aim_at(world, id, aim, at), world.actor(id).pos);
    let hits_self =
        aim.range > 0 && aim.hits == Crowd::All && at != own && area.tiles.contains(own);
    (area.tiles.contains(at) || aim.hits == Crowd::Allies) && !hits_self
}
