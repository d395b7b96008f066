//! Who sees whom, and who is on whose side.

use super::{Scope, Target, brightness, clear_line, flag, has_brightness, item_view, stat};
use crate::base::Pos;
use crate::content::{CoreStat, Flag, Flags, Likeness, Role};
use crate::world::{Actor, ActorFlags, ActorId, ActorView, HERO, MessageRoles, Side, World};

/// How far monsters notice each other.
pub const MONSTER_SIGHT: i32 = 10;

pub fn side(world: &World, id: ActorId) -> Side {
    let actor = world.actor(id);
    if id == HERO || !may_change_side(world, id) {
        return actor.side;
    }
    let has = |wanted| flag(world, id, wanted);
    if has(Flag::Maddened) && !has(Flag::Controlled) {
        Side::Wild
    } else if has(Flag::Controlled) || has(Flag::Charmed) {
        Side::Hero
    } else {
        actor.side
    }
}

pub fn may_change_side(world: &World, id: ActorId) -> bool {
    const CHANGES_SIDE: Flags = Flags::CONTROLLED.union(Flags::MADDENED).union(Flags::CHARMED);
    world.stat_cache(id).possible_flags().intersects(CHANGES_SIDE)
}

pub fn hostile(world: &World, one: ActorId, other: ActorId) -> bool {
    one != other && side(world, one).opposes(side(world, other))
}

pub fn allied(world: &World, one: ActorId, other: ActorId) -> bool {
    let ours = side(world, one);
    one != other && ours != Side::Wild && ours == side(world, other)
}

/// Whether one creature has summoned another to its side. Hurting or killing that one earns it nothing.
pub fn is_own_summon(world: &World, summoner: ActorId, summon: ActorId) -> bool {
    let actors = &world.floor.actors;
    actors.get(summon).zip(actors.get(summoner)).is_some_and(|(actor, owner)| {
        actor.flags.contains(ActorFlags::SUMMONED)
            && actor.bond == Some(summoner)
            && !actor.side.opposes(owner.side)
    })
}

/// Whether the player sees a creature.
pub fn in_view(world: &World, id: ActorId) -> bool {
    let controlled = world.player.progress.controlled;
    id == controlled || sees(world, controlled, id)
}

/// Whether the player knows of a creature that it does not see. One who controls another still knows where the hero is.
pub fn is_sensed(world: &World, id: ActorId) -> bool {
    id == HERO
        || flag(world, world.player.progress.controlled, Flag::Telepathic)
        || world.stat_cache(id).possible_flags().contains(Flag::Sensed.into())
            && Scope::of(HERO).for_actor(id).flag(world, Flag::Sensed)
}

pub fn sees(world: &World, viewer: ActorId, target: ActorId) -> bool {
    (viewer != world.player.progress.controlled
        || world.floor.cache.visible.contains(world.actor(target).pos))
        && sees_ignoring_fov(world, viewer, target)
}

/// The rest of `sees`, after the cheap test against the player's field of view.
fn sees_ignoring_fov(world: &World, viewer: ActorId, target: ActorId) -> bool {
    let (floor, controlled) = (&world.floor, world.player.progress.controlled);
    let (from, to) = (world.actor(viewer).pos, world.actor(target).pos);
    let distance = from.distance(to);
    let in_sight = if viewer == controlled {
        true
    } else if target == controlled {
        // A light that lets its bearer see also lets it be seen.
        let lit_to = || {
            floor.cache.viewpoint.map_or(1, |(_, _, light)| light).min(stat(
                world,
                target,
                CoreStat::Light,
            ))
        };
        let is_lit = || match has_brightness(world) {
            true => brightness(floor, to) > 0,
            false => {
                floor.tiles[to].is_lit()
                    || from.within(to, lit_to().max(stat(world, viewer, CoreStat::Light)))
            }
        };
        floor.cache.in_line.contains(from)
            && distance <= stat(world, viewer, CoreStat::Sight)
            && (flag(world, viewer, Flag::Darkvision) || is_lit())
    } else {
        distance <= MONSTER_SIGHT && clear_line(from, to, |pos| floor.is_opaque(pos)).is_some()
    };
    in_sight
        && !world.actor(target).is_posing()
        && !flag(world, target, Flag::Vanished)
        && (distance <= 1
            || !Scope::of(viewer).for_actor(target).flag(world, Flag::Invisible)
            || flag(world, viewer, Flag::SeesInvisible))
}

/// The creature on a tile. For the player, an illusion counts too.
pub fn apparent_occupant(world: &World, viewer: ActorId, pos: Pos) -> Option<ActorId> {
    let sees_illusions = viewer == world.player.progress.controlled;
    world.floor.actor_at(pos).or_else(|| sees_illusions.then(|| world.floor.illusion_at(pos))?)
}

/// Whether a creature can see a tile well enough to aim at it.
pub fn can_point_at(world: &World, id: ActorId, pos: Pos) -> bool {
    if id == world.player.progress.controlled {
        world.floor.cache.visible.contains(pos)
    } else {
        clear_line(world.actor(id).pos, pos, |between| world.floor.is_opaque(between)).is_some()
    }
}

/// A creature as the hero would name it, if it were seen.
pub fn actor_view_as_if_seen(actor: &Actor) -> ActorView {
    let apparent = match actor.disguise().map(|disguise| disguise.likeness) {
        Some(Likeness::Monster(kind)) => Some(kind),
        _ => actor.monster(),
    };
    apparent.map_or(ActorView::You, |kind| ActorView::Monster {
        kind,
        templates: actor.templates,
        title: actor.title,
    })
}

pub fn actor_view(world: &World, id: ActorId) -> ActorView {
    // One that is sensed is named only while it is in line with the hero, or the log would tell of the whole floor.
    let is_felt = || {
        let actor = world.actor(id);
        world.floor.cache.in_line.contains(actor.pos) && !actor.is_posing() && is_sensed(world, id)
    };
    if id == HERO || in_view(world, id) || is_felt() {
        actor_view_as_if_seen(world.actor(id))
    } else {
        ActorView::Unseen
    }
}

/// Who the roles of a message are, as far as the hero can tell.
pub fn message_roles(world: &World, scope: &Scope) -> MessageRoles {
    let named =
        |role| scope.actor(world, role).map_or(ActorView::Unseen, |id| actor_view(world, id));
    let item =
        [scope.it, scope.target(world, Role::Item)].into_iter().flatten().find_map(|target| {
            match target {
                Target::Object(id) => Some(item_view(world, world.object(id))),
                _ => None,
            }
        });
    let god = scope.regard(world).map(|regard| regard.god);
    MessageRoles {
        me: named(Role::Me),
        other: named(Role::Other),
        it: named(Role::It),
        item,
        god,
        amount: scope.amount,
    }
}
