//! Carrying out an action whose costs have been paid: first its aim, then its steps.

use super::steps::{Initiator, StepRunner};
use crate::base::Pos;
use crate::content::{AbilityId, Action, Aim, Color, Id, Shape, Trigger};
use crate::ops::{Sim, TraceEntry, TriggerEvent, actors};
use crate::query::{self, Area, Scope, Target};
use crate::world::{ActorId, ActorView, Event};

/// The scope for an ability that a `cast` effect uses, which no rule set grants.
pub(super) fn cast_scope(me: ActorId, ability: AbilityId) -> Scope<'static> {
    Scope { context: query::EventContext::of_ability(ability), ..Scope::of(me) }
}

fn chosen_action(scope: &Scope<'static>, action: &Action) -> StepRunner<'static> {
    StepRunner {
        scope: *scope,
        effect_context: scope.context,
        key: action.key,
        initiator: Initiator::Choice,
        hits: None,
    }
}

/// Announces a spell or ability, and carries it out.
pub fn invoke(sim: &mut Sim, scope: &Scope<'static>, ability: AbilityId, at: Option<Target>) {
    let other = at.and_then(|at| at.actor().or(sim.world.floor.actor_at(at.pos(&sim.world))));
    let roles = query::message_roles(&sim.world, &Scope { other, ..*scope });
    if roles.me != ActorView::Unseen || roles.other == ActorView::You {
        sim.emit(Event::Invoked { ability, roles });
    }
    sim.queue(TriggerEvent {
        other,
        context: scope.context,
        ..TriggerEvent::new(Trigger::Cast, scope.me)
    });
    perform_action(sim, scope, &ability.get().action, at, Some(ability.color));
}

/// Aims an action and runs its steps. If it has a `color`, its flight and blast are animated.
pub fn perform_action(
    sim: &mut Sim,
    scope: &Scope<'static>,
    action: &'static Action,
    at: Option<Target>,
    color: Option<Color>,
) {
    sim.record_trace(TraceEntry::Fired(action.key));
    let plain = chosen_action(scope, action);
    let Some(aim) = action.aim.filter(|aim| aim.shape != Shape::Carried) else {
        let it = at.filter(|at| !matches!(at, Target::Tile(_)));
        return StepRunner { scope: Scope { it, ..*scope }, ..plain }.run(sim, action.steps);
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
    StepRunner { scope, hits: Some(aim.hits), ..plain }.run(sim, action.steps);
}

/// Runs an action's steps on the creature or tile that a thrown item has shattered on.
pub fn splash(sim: &mut Sim, scope: &Scope<'static>, action: &'static Action, on: Target) {
    sim.record_trace(TraceEntry::Fired(action.key));
    chosen_action(scope, action).on(&sim.world, on).run(sim, action.steps);
}

/// Emits the animations of an aimed action that the hero can see. If the player aimed it, it also
/// dispels the illusions in its area.
pub fn show_flight(sim: &mut Sim, user: ActorId, aim: &Aim, area: &Area, color: Option<Color>) {
    let (from, to) = (sim.world.actor(user).pos, area.center);
    let seen = |pos: Pos| sim.world.floor.cache.visible.contains(pos);
    let (flight_seen, burst_seen) = (seen(from) && seen(to), seen(to));
    if let Some(color) = color {
        if flight_seen && from != to && !matches!(aim.shape, Shape::Spot | Shape::Gaze) {
            sim.emit(Event::Shot { from, to, color });
        }
        if burst_seen && aim.shape != Shape::Chain && aim.radius > 0 {
            sim.emit(Event::Blast { center: to, radius: aim.radius, color });
        }
    }
    if user == sim.world.player.progress.controlled {
        area.tiles.iter().for_each(|pos| _ = actors::dispel(sim, pos));
    }
}
