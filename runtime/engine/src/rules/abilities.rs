//! Carrying out an action whose costs have been paid: first its aim, then its steps.

use super::steps::{Initiator, StepRunner};
use crate::base::Pos;
use crate::content::{AbilityId, Action, Aim, Color, Id, Shape, Trigger};
use crate::ops::{Sim, TraceEntry, TriggerEvent, actors, disguises, windups};
use crate::query::{self, Area, Scope, Target};
use crate::world::{ActorFlags, ActorId, ActorView, Event};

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

/// Carries out a spell or ability, or begins its wind-up.
pub fn invoke(sim: &mut Sim, scope: &Scope<'static>, ability: AbilityId, at: Option<Target>) {
    disguises::unmask(sim, scope.me);
    if let Some(turns) = ability.windup {
        return windups::begin(sim, scope, ability, turns, at);
    }
    announce(sim, scope, ability, at);
    perform_action(sim, scope, &ability.get().action, at, Some(ability.color));
}

/// Goes on with a creature's wind-up, and lands it when its time has come. One that follows its
/// victim is broken as soon as the victim is out of its reach.
pub fn continue_windup(sim: &mut Sim, id: ActorId) {
    let world = &sim.world;
    let Some(windup) = world.actor(id).windup else { return };
    let (ability, action) = (windup.ability, &windup.ability.get().action);
    let scope = Scope { power: windup.power, god: windup.god, ..cast_scope(id, ability) };
    let marked = action.aim.zip(query::landing_area(&world.floor, &windup));
    let victim = windup.victim.filter(|&victim| {
        world.floor.actors.get(victim).is_some_and(|actor| {
            actor.is_present()
                && action.aim.is_none_or(|aim| actor.pos.distance(windup.from) <= aim.range)
        }) && query::sees(world, id, victim)
    });
    let item = windup.target_item.filter(|&item| world.floor.objects.get(item).is_some());
    let at = victim.map(Target::Actor).or(item.map(Target::Object));
    if marked.is_none() && action.aim.is_some() && at.is_none() {
        return windups::interrupt(sim, id);
    }
    if !windup.answered || world.turn < windup.lands {
        return;
    }
    windups::end(&mut sim.world, id);
    if let Some((aim, area)) = marked {
        announce(sim, &scope, ability, Some(Target::Tile(area.center)));
        perform_in_area(sim, &scope, action, aim, &area, Some(ability.color));
    } else {
        announce(sim, &scope, ability, at);
        perform_action(sim, &scope, action, at, Some(ability.color));
    }
}

fn announce(sim: &mut Sim, scope: &Scope<'static>, ability: AbilityId, at: Option<Target>) {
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
}

/// Aims an action and runs its steps. If it has a `color`, its flight and blast are animated.
pub fn perform_action(
    sim: &mut Sim,
    scope: &Scope<'static>,
    action: &'static Action,
    at: Option<Target>,
    color: Option<Color>,
) {
    let Some(aim) = action.aim.filter(|aim| aim.shape != Shape::Carried) else {
        sim.record_trace(TraceEntry::Fired(action.key));
        let plain = chosen_action(scope, action);
        let it = at.filter(|at| !matches!(at, Target::Tile(_)));
        return StepRunner { scope: Scope { it, ..*scope }, ..plain }.run(sim, action.steps);
    };
    let from = sim.world.actor(scope.me).pos;
    let area = query::aim_at(&sim.world, scope.me, aim, at.map_or(from, |at| at.pos(&sim.world)));
    perform_in_area(sim, scope, action, aim, &area, color);
}

fn perform_in_area(
    sim: &mut Sim,
    scope: &Scope<'static>,
    action: &'static Action,
    aim: &Aim,
    area: &Area,
    color: Option<Color>,
) {
    sim.record_trace(TraceEntry::Fired(action.key));
    show_flight(sim, scope.me, aim, area, color);
    if action.is_attack() {
        for pos in area.tiles.iter() {
            let victim = sim.world.floor.actor_at(pos).filter(|&id| id != scope.me);
            if let Some(id) = victim.filter(|&id| scope.is_among(&sim.world, aim.hits, id)) {
                sim.world.actor_mut(id).flags |= ActorFlags::ASSAILED;
                actors::note_attack(sim, id, scope.me);
            }
        }
    }
    let plain = chosen_action(scope, action);
    let other = sim.world.floor.actor_at(area.center).filter(|&other| other != scope.me);
    let scope = Scope {
        other,
        tile: Some(area.center),
        focus: Some(area.center),
        area: Some(area),
        ..*scope
    };
    StepRunner { scope, hits: Some(aim.hits), ..plain }.run(sim, action.steps);
}

/// Runs the steps of a thrown item that has shattered on a tile. They act on whoever is there or, if its aim has a
/// radius, on all within that.
pub fn splash(sim: &mut Sim, scope: &Scope<'static>, action: &'static Action, tile: Pos) {
    if let Some(aim) = action.aim.filter(|aim| aim.radius > 0) {
        let burst = Aim { range: 0, shape: Shape::Spot, grows: None, ..*aim };
        let area =
            query::trace(&burst, tile, tile, |pos| sim.world.floor.is_obstacle(pos), |_| None);
        return perform_in_area(
            sim,
            scope,
            action,
            &burst,
            &area,
            scope.context.item.map(|kind| kind.color),
        );
    }
    let other = sim.world.floor.actor_at(tile).filter(|&victim| victim != scope.me);
    if let Some(victim) = other.filter(|_| action.is_attack()) {
        actors::note_attack(sim, victim, scope.me);
    }
    sim.record_trace(TraceEntry::Fired(action.key));
    let scope = Scope { other, tile: Some(tile), ..*scope };
    let on = other.map_or(Target::Tile(tile), Target::Actor);
    chosen_action(&scope, action).on(&sim.world, on).run(sim, action.steps);
}

impl Action {
    /// Whether it harms or hinders those whom it reaches.
    pub fn is_attack(&self) -> bool {
        self.hints.harm > 0 || self.hints.hinders > 0
    }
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
