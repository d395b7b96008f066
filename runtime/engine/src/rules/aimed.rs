//! Carrying out an action whose costs are paid: its aim, then its steps.

use super::steps::{Agent, Context};
use crate::base::Pos;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, Area, Scope, Target};
use crate::world::*;

/// The scope in which a creature uses an ability that nothing in particular grants it.
pub(super) fn using(me: ActorId, ability: AbilityId) -> Scope<'static> {
    Scope { about: query::EventContext::of_ability(ability), ..Scope::of(me) }
}

fn chosen(scope: &Scope<'static>, action: &Action) -> Context<'static> {
    Context { scope: *scope, doing: scope.about, key: action.key, agent: Agent::Choice, hits: None }
}

/// Announces a spell or ability, and carries it out.
pub fn invoke(sim: &mut Sim, scope: &Scope<'static>, ability: AbilityId, at: Option<Target>) {
    let other = at.and_then(|at| at.actor().or(sim.world.floor.actor_at(at.pos(&sim.world))));
    let roles = query::message_roles(&sim.world, &Scope { other, ..*scope });
    if roles.me != ActorView::Unseen || roles.other == ActorView::You {
        sim.tell(Event::Invoked { ability, roles });
    }
    sim.queue(TriggerEvent {
        other,
        about: scope.about,
        ..TriggerEvent::new(Trigger::Cast, scope.me)
    });
    enact(sim, scope, &ability.get().action, at, Some(ability.color));
}

/// With a `color`, the action is seen to fly and burst.
pub fn enact(
    sim: &mut Sim,
    scope: &Scope<'static>,
    action: &'static Action,
    at: Option<Target>,
    color: Option<Color>,
) {
    sim.note(TraceEntry::Fired(action.key));
    let plain = chosen(scope, action);
    let Some(aim) = action.aim.filter(|aim| aim.shape != Shape::Carried) else {
        let it = at.filter(|at| !matches!(at, Target::Tile(_)));
        return Context { scope: Scope { it, ..*scope }, ..plain }.run(sim, action.steps);
    };
    let from = sim.world.actor(scope.me).pos;
    let area = query::aim_at(&sim.world, scope.me, aim, at.map_or(from, |at| at.pos(&sim.world)));
    show_flight(sim, scope.me, aim, &area, color);
    let other = sim.world.floor.actor_at(area.center).filter(|&other| other != scope.me);
    let scope = Scope {
        other,
        tile: Some(area.center),
        focus: Some(area.center),
        area: Some(&area),
        ..*scope
    };
    Context { scope, hits: Some(aim.hits), ..plain }.run(sim, action.steps);
}

/// Takes an action's steps on whatever a thrown item has burst over.
pub fn splash(sim: &mut Sim, scope: &Scope<'static>, action: &'static Action, on: Target) {
    sim.note(TraceEntry::Fired(action.key));
    chosen(scope, action).on(&sim.world, on).run(sim, action.steps);
}

/// Tells what the hero sees of something aimed, and ends the illusions that the player's aim touches.
pub fn show_flight(sim: &mut Sim, user: ActorId, aim: &Aim, area: &Area, color: Option<Color>) {
    let (from, to) = (sim.world.actor(user).pos, area.center);
    let seen = |pos: Pos| sim.world.floor.cache.visible.contains(pos);
    let (flight_seen, burst_seen) = (seen(from) && seen(to), seen(to));
    if let Some(color) = color {
        if flight_seen && from != to && !matches!(aim.shape, Shape::Spot | Shape::Gaze) {
            sim.tell(Event::Shot { from, to, color });
        }
        if burst_seen && aim.shape != Shape::Chain && aim.radius > 0 {
            sim.tell(Event::Blast { center: to, radius: aim.radius, color });
        }
    }
    if user == sim.world.player.progress.controlled {
        area.tiles.iter().for_each(|pos| _ = actors::dispel(sim, pos));
    }
}
