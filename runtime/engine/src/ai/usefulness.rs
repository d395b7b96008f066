//! Whether an ability would do anything, so that a monster does not waste its turn.
//!
//! This walks the ability's steps as running them would, but changes nothing. Where the outcome depends on dice or on
//! an earlier step, it gives the ability the benefit of the doubt.

use crate::actions;
use crate::content::{
    AbilityId, Amount, Crowd, Effect, Id, Mark, MeterId, Selector, Shape, Stacking, Step, Test,
    TypedDamage,
};
use crate::query::{self, Damage, EventContext, FixedDice, Scope, Target};
use crate::world::{ActorId, HERO, World};

pub(super) fn would_matter(world: &World, id: ActorId, ability: AbilityId, target: Target) -> bool {
    let Some(scope) = actions::ability_scope(world, id, ability) else { return false };
    let action = &ability.get().action;
    // Words beside other effects are only for show, but an ability of nothing else is a taunt.
    if action.steps.iter().all(|step| matches!(step.effect, Effect::Say { .. })) {
        return true;
    }
    let Some(aim) = action.aim.filter(|aim| aim.shape != Shape::Carried) else {
        let it = target.object().map(Target::Object);
        return any_matters(world, &Scope { it, ..scope }, action.steps, None);
    };
    let area = query::aim_at(world, id, aim, target.pos(world));
    let other = world.floor.actor_at(area.center).filter(|&other| other != id);
    let scope = Scope {
        other,
        tile: Some(area.center),
        focus: Some(area.center),
        area: Some(&area),
        ..scope
    };
    any_matters(world, &scope, action.steps, Some(aim.hits))
}

/// `hits` is who in the aim's area a step without `to` acts on, unless an enclosing step has a target.
fn any_matters(world: &World, scope: &Scope, steps: &[Step], hits: Option<Crowd>) -> bool {
    steps.iter().any(|step| {
        let on = |target| matters_to(world, scope, step, target);
        match (step.to, hits.zip(scope.area)) {
            (Some(selector), _) => any_target(world, scope, selector, on),
            (None, Some((_, area))) if matches!(step.effect, Effect::Paint { .. }) => area
                .tiles
                .iter()
                .filter(|&pos| world.floor.size().interior().contains(pos))
                .any(|pos| on(Target::Tile(pos))),
            (None, Some((crowd, area))) => world.floor.present().any(|(id, actor)| {
                area.tiles.contains(actor.pos)
                    && scope.is_among(world, crowd, id)
                    && on(Target::Actor(id))
            }),
            (None, None) => on(scope.it.unwrap_or(Target::Actor(scope.me))),
        }
    })
}

fn any_target(
    world: &World,
    scope: &Scope,
    selector: &Selector,
    matters: impl Fn(Target) -> bool,
) -> bool {
    let selector =
        Selector { filter: selector.filter.filter(|filter| !is_uncertain(filter)), ..*selector };
    let mut found = false;
    scope.each_match(world.fixed(FixedDice::High), &selector, |target| {
        found = found || matters(target)
    });
    found
}

/// Whether dice decide a test.
fn is_uncertain(test: &Test) -> bool {
    match test {
        Test::All(tests) | Test::Any(tests) => tests.iter().any(is_uncertain),
        Test::Not(test) => is_uncertain(test),
        Test::Chance(_) | Test::Passes(..) => true,
        Test::Is(..)
        | Test::On(..)
        | Test::Beside(..)
        | Test::Has(..)
        | Test::Wears(..)
        | Test::Compare(..) => false,
    }
}

fn matters_to(world: &World, outer: &Scope, step: &Step, target: Target) -> bool {
    let scope = Scope { it: Some(target), focus: Some(target.pos(world)), ..*outer };
    let can_be = |wanted| {
        step.condition.is_some_and(|condition| is_uncertain(&condition.test))
            || [FixedDice::Low, FixedDice::High]
                .into_iter()
                .any(|dice| scope.allows(world.fixed(dice), step.condition) == wanted)
    };
    can_be(true) && changes(world, &scope, &step.effect, target)
        || !step.otherwise.is_empty()
            && can_be(false)
            && any_matters(world, &scope, step.otherwise, None)
}

#[deny(clippy::wildcard_enum_match_arm)]
fn changes(world: &World, scope: &Scope, effect: &Effect, target: Target) -> bool {
    let (floor, pos) = (&world.floor, target.pos(world));
    let creature =
        if let Target::Tile(pos) = target { floor.actor_at(pos) } else { target.actor() };
    let carries = |mark: &Mark| {
        creature.is_some_and(|id| {
            floor.pack(id).any(|(held, _)| scope.is(world, Target::Object(held), mark))
        })
    };
    match effect {
        Effect::Do { steps } | Effect::OneOf { steps } => any_matters(world, scope, steps, None),
        Effect::Damage { blow, tags, .. } => {
            creature.is_some_and(|id| can_harm(world, scope, id, blow, tags))
        }
        Effect::Adjust { meters } => creature.is_some_and(|id| {
            meters.iter().any(|(meter, by)| can_move(world, scope, id, *meter, by))
        }),
        Effect::Transfer { meters } => creature.is_some_and(|id| {
            meters.iter().any(|(meter, _)| world.actor(id).meters.get(*meter) > meter.range.min)
        }),
        Effect::Apply { lasting, .. } => creature.is_some_and(|id| {
            let adds_up = matches!(lasting.status.stacks, Stacking::Sum | Stacking::Each);
            (adds_up || !world.actor(id).has_status(lasting.status))
                && !query::is_immune(world, id, |mark| query::status_is(lasting.status, mark))
        }),
        Effect::Cure { marks } => marks.iter().any(|mark| scope.is(world, target, mark)),
        Effect::Paint { terrain, .. } => {
            let tile = &floor.tiles[pos];
            let can_change =
                if terrain.lasts.is_some() { !tile.ground.solid } else { !tile.ground.fixed };
            can_change && (terrain.gas.is_some() || tile.layers().all(|there| there != *terrain))
        }
        Effect::Drop { mark, .. } => carries(mark),
        Effect::Spend { item } => carries(&Mark::Item(*item)),
        Effect::Illuminate => !floor.tiles[pos].lit,
        Effect::Darken => floor.tiles[pos].lit,
        Effect::Push { tiles, blocked } => {
            creature.is_some_and(|id| id != scope.me) && {
                let from = world.actor(scope.me).pos;
                let pulls = scope.amount(world.mean(), tiles) < 0;
                let next = pos
                    .ray(if pulls { from } else { pos.offset(pos.x - from.x, pos.y - from.y) })
                    .next();
                next.is_some_and(|next| {
                    floor.is_open(next) || !blocked.is_empty() && floor.is_obstacle(next)
                })
            }
        }
        Effect::Rouse { .. } | Effect::Morph { .. } => creature.is_some_and(|id| id != HERO),
        Effect::Teleport { destination } | Effect::Advance { destination } => {
            any_target(world, scope, destination, |_| true)
        }
        Effect::Say { .. } => false,
        Effect::Raise { .. }
        | Effect::Slay
        | Effect::Strike
        | Effect::Swap
        | Effect::Learn { .. }
        | Effect::Signal { .. }
        | Effect::Travel { .. } => creature.is_some(),
        Effect::Seize
        | Effect::Imbue { .. }
        | Effect::Improve { .. }
        | Effect::Tally { .. }
        | Effect::Temper { .. }
        | Effect::Recharge { .. } => target.object().is_some(),
        Effect::Regard { .. }
        | Effect::Tunnel { .. }
        | Effect::Spawn { .. }
        | Effect::Create { .. }
        | Effect::Launch { .. }
        | Effect::Animate { .. }
        | Effect::Remove
        | Effect::Cast { .. }
        | Effect::Gain { .. }
        | Effect::Scene { .. }
        | Effect::Reveal { .. }
        | Effect::Noise { .. }
        | Effect::Illusion { .. }
        | Effect::Mirage { .. }
        | Effect::Restock
        | Effect::Rewind
        | Effect::Finish { .. } => true,
    }
}

fn can_harm(
    world: &World,
    scope: &Scope,
    target: ActorId,
    blow: &TypedDamage,
    tags: &'static [crate::content::TagId],
) -> bool {
    let damage = Damage {
        source: None,
        target,
        item: None,
        context: EventContext { damage_type: Some(blow.kind), tags, ..scope.context },
        kind: blow.kind,
        listed: 1,
        scaled: false,
        times: 1,
        soaked: false,
    };
    damage.unprotected(world.mean()).is_some()
}

fn can_move(world: &World, scope: &Scope, id: ActorId, meter: MeterId, by: &Amount) -> bool {
    let (value, end) =
        (world.actor(id).meters.get(meter), |dice| scope.amount(world.fixed(dice), by));
    end(FixedDice::High) > 0 && value < query::cap(world, id, meter)
        || end(FixedDice::Low) < 0 && value > meter.range.min
}
