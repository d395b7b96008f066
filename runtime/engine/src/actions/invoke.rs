//! Spells, abilities, and the uses of items and terrain.

use super::{At, Command, Refusal, SCREEN_REACH, TURN, afford, inventory, require};
use crate::base::Pos;
use crate::content::{AbilityId, Action, Casting, Effect, Flag, Id, Shape, Step, Trigger};
use crate::ops::{
    Sim, TriggerEvent, actors, disguises, identification, items, limits, machines, sight,
};
use crate::query::{self, EventContext, Scope, Target};
use crate::rules;
use crate::world::{ActorId, Event, Floor, ObjectId, Purpose, World};

/// An action that has passed validation, with its target.
pub(super) struct Prepared {
    pub action: &'static Action,
    scope: Scope<'static>,
    pub target: Option<Target>,
}

/// The scope in which a creature uses an ability, if it has it.
pub fn ability_scope(world: &World, id: ActorId, wanted: AbilityId) -> Option<Scope<'static>> {
    let mut found = None;
    query::each_ability(world, id, |ability, active| {
        if ability == wanted && found.is_none() {
            found = Some(
                active
                    .scope(&Scope { context: EventContext::of_ability(ability), ..Scope::of(id) }),
            );
        }
    });
    found
}

/// The scope in which a creature uses an item that it carries.
pub fn item_scope(world: &World, id: ActorId, item: ObjectId) -> Scope<'static> {
    let object = world.object(item);
    let context = EventContext { item: Some(object.kind), ..EventContext::default() };
    let (serial, power) = (object.serial_for_use(), object.plus.into());
    Scope { item: Some(item), context, serial, power, ..Scope::of(id) }
}

pub(super) fn prepare(world: &World, id: ActorId, command: Command) -> Result<Prepared, Refusal> {
    let (action, scope, at) = match command {
        Command::Invoke(ability, at) => {
            (&ability.get().action, ability_scope(world, id, ability).ok_or(Refusal::Unknown)?, at)
        }
        Command::Use(letter, at) => {
            let item = inventory::carried_item(world, id, letter)?;
            let scope = item_scope(world, id, item);
            let context = held_spell(world, item).map_or(scope.context, |spell| EventContext {
                item: scope.context.item,
                ..EventContext::of_ability(spell)
            });
            (usable(world, id, item)?, Scope { context, ..scope }, at)
        }
        Command::Interact(pos, ability) => {
            let near = world.floor.size().contains(pos) && pos.distance(world.actor(id).pos) <= 1;
            require(near && offers(&world.floor, pos, ability), Refusal::Unknown)?;
            let scope = Scope {
                tile: Some(pos),
                context: EventContext::of_ability(ability),
                ..Scope::of(id)
            };
            (&ability.get().action, scope, At::Tile(pos))
        }
        _ => return Err(Refusal::Unknown),
    };
    prepare_action(world, scope, action, at)
}

/// Whether an action is magic, or is sure to cast magic. An unidentified item is not refused for it, since that
/// would tell what it is.
fn is_known_magic(world: &World, scope: &Scope, action: &Action) -> bool {
    let held = scope.item.map(|item| world.object(item));
    let casts_magic = |step: &Step| match step.effect {
        Effect::Cast { spell: Casting::Spell(spell) } => spell.magic,
        Effect::Cast { spell: Casting::Held } => {
            held.and_then(|held| held.spell).is_some_and(|spell| spell.magic)
        }
        _ => false,
    };
    scope.context.ability.is_some_and(|ability| ability.magic)
        || held.is_none_or(|held| query::is_identified(world, held))
            && action.steps.iter().any(casts_magic)
}

pub(super) fn prepare_action(
    world: &World,
    scope: Scope<'static>,
    action: &'static Action,
    at: At,
) -> Result<Prepared, Refusal> {
    require_ready(world, &scope, action)?;
    let target = resolve_target(world, &apparent(world, &scope), action, at)?;
    Ok(Prepared { action, scope, target })
}

/// A refusal is free, so it must go by what the player can tell.
fn apparent<'a>(world: &World, scope: &Scope<'a>) -> Scope<'a> {
    Scope { by_sight: scope.me == world.player.progress.controlled, ..*scope }
}

/// Checks all that an action asks of its user, wherever it is aimed.
pub(super) fn require_ready(
    world: &World,
    scope: &Scope,
    action: &'static Action,
) -> Result<(), Refusal> {
    let has = |flag| scope.flag(world, flag);
    require(!is_known_magic(world, scope, action) || !has(Flag::Silenced), Refusal::Silenced)?;
    let is_aimed_attack = scope.context.ability.is_some()
        && action.is_attack()
        && action.aim.is_some_and(|aim| aim.range > 0);
    require(!is_aimed_attack || !has(Flag::Disarmed), Refusal::Disarmed)?;
    require(apparent(world, scope).allows(world.mean(), action.condition), custom_refusal(action))?;
    let cooling = query::cooldown_left(world, scope, action);
    require(cooling == 0, Refusal::Cooling(cooling))?;
    if let Some(limit) = &action.limit {
        let left = query::remaining(world, scope.counter_id(action.key, Purpose::Limit), limit);
        require(left > 0, Refusal::Exhausted(limit.per))?;
    }
    afford(world, scope, action.cost)?;
    require(
        !action.rewinds() || world.undo.snapshot.is_some(),
        Refusal::Custom("There is no turn to undo."),
    )
}

fn custom_refusal(action: &'static Action) -> Refusal {
    action.refusal.map_or(Refusal::NoUse, Refusal::Custom)
}

/// The spell that using an item casts.
fn held_spell(world: &World, item: ObjectId) -> Option<AbilityId> {
    world.object(item).spell.filter(|_| world.object(item).kind.casts)
}

/// The item being used, if the attempt only identifies it. That is so for one that casts an unknown spell, because the
/// player could not have known how to aim it, and for one that [`is_found_out`].
pub(super) fn only_identified(world: &World, id: ActorId, command: Command) -> Option<ObjectId> {
    let Command::Use(letter, _) = command else { return None };
    world.floor.item_by_letter(id, letter).filter(|&item| {
        held_spell(world, item).is_some() && !query::is_identified(world, world.object(item))
            || is_found_out(world, id, item)
    })
}

/// Whether an item is unidentified and its use would be refused. A refusal is free, and would tell what the item is,
/// so the attempt takes a turn and identifies it instead.
pub(super) fn is_found_out(world: &World, id: ActorId, item: ObjectId) -> bool {
    let object = world.object(item);
    let is_refused = |action| require_ready(world, &item_scope(world, id, item), action).is_err();
    !query::is_identified(world, object) && object.kind.get().action.is_some_and(is_refused)
}

fn usable(world: &World, id: ActorId, item: ObjectId) -> Result<&'static Action, Refusal> {
    let object = world.object(item);
    let own = object.kind.get().action;
    let action = match held_spell(world, item) {
        Some(_) if object.kind.slot.is_some() && !object.is_equipped() => {
            return Err(Refusal::NotEquipped);
        }
        Some(spell) => &spell.get().action,
        None => own.ok_or(Refusal::NoUse)?,
    };
    require(query::uses_left(world, object) != Some(0), Refusal::UsedUp)?;
    match why_nothing_to_learn(world, id, item).filter(|_| query::is_identified(world, object)) {
        Some(Event::NotLearned { known: true, .. }) => Err(Refusal::AlreadyKnown),
        Some(Event::NotLearned { spell, .. }) => Err(spell
            .get()
            .lock
            .as_ref()
            .map_or(Refusal::NoUse, |lock| Refusal::Custom(lock.refusal))),
        _ => Ok(action),
    }
}

/// The event that says why an item which teaches a spell would teach this creature nothing.
fn why_nothing_to_learn(world: &World, id: ActorId, item: ObjectId) -> Option<Event> {
    let object = world.object(item);
    let teaches = |step: &Step| matches!(step.effect, Effect::Learn { spell: Casting::Held });
    let spell = object
        .spell
        .filter(|_| object.kind.action.is_some_and(|action| Step::any(action.steps, teaches)))?;
    actors::unlearnable(world, id, spell)
}

/// Whether a tile offers an action, going by how it looks.
fn offers(floor: &Floor, pos: Pos, ability: AbilityId) -> bool {
    let tile = &floor.tiles[pos];
    let posed = floor.poser_at(pos).and(tile.remembered);
    let ground = floor.mirage_at(pos).or(posed).unwrap_or(tile.apparent());
    std::iter::once(ground).chain(tile.covers()).any(|terrain| terrain.actions.contains(&ability))
}

fn resolve_target(
    world: &World,
    scope: &Scope,
    action: &'static Action,
    at: At,
) -> Result<Option<Target>, Refusal> {
    let Some(aim) = action.aim.filter(|aim| aim.range > 0 || aim.shape == Shape::Carried) else {
        return Ok(None);
    };
    let (me, from) = (scope.me, world.actor(scope.me).pos);
    let target = match (at, aim.shape) {
        (At::Item(letter), Shape::Carried) => {
            Target::Object(inventory::carried_item(world, me, letter)?)
        }
        (At::Tile(pos), shape) if shape != Shape::Carried => {
            require(
                world.floor.size().contains(pos) && from.distance(pos) <= aim.range,
                Refusal::OutOfRange,
            )?;
            let on_screen = (pos.x - from.x).abs() <= SCREEN_REACH.0
                && (pos.y - from.y).abs() <= SCREEN_REACH.1;
            require(
                shape != Shape::Anywhere
                    || on_screen && world.floor.size().interior().contains(pos),
                Refusal::OutOfRange,
            )?;
            require(pos != from || shape == Shape::Spot, Refusal::NeedsTarget)?;
            let flies = !matches!(shape, Shape::Spot | Shape::Gaze);
            require(flies || query::can_point_at(world, me, pos), Refusal::NotInView)?;
            let seen = query::apparent_occupant(world, me, pos)
                .filter(|&other| other == me || query::sees(world, me, other));
            require(seen.is_some() || shape != Shape::Gaze, Refusal::NoCreature)?;
            seen.map_or(Target::Tile(pos), Target::Actor)
        }
        _ => return Err(Refusal::NeedsTarget),
    };
    require(scope.with_it(target).allows(world.mean(), aim.at), custom_refusal(action))?;
    Ok(Some(target))
}

pub(super) fn perform(sim: &mut Sim, id: ActorId, command: Command) -> Result<i32, Refusal> {
    if let Some(item) = only_identified(&sim.world, id, command) {
        identification::identify(sim, item);
        return Ok(TURN);
    }
    let Prepared { action, scope, target } = prepare(&sim.world, id, command)?;

    let time = scope.amount(sim.rolling(), &action.time).max(0);
    match (command, scope.item) {
        (Command::Interact(pos, _), _) if let Some(poser) = sim.world.floor.poser_at(pos) => {
            disguises::unmask(sim, poser);
            return Ok(TURN);
        }
        (Command::Interact(pos, _), _)
            if sight::fade_mirage(sim, pos) || !super::touch(sim, id, pos) =>
        {
            return Ok(TURN);
        }
        (Command::Invoke(ability, _) | Command::Interact(_, ability), _) => {
            if let Command::Interact(pos, _) = command {
                machines::note_use(&mut sim.world, pos);
            }
            limits::charge(sim, &scope, action);
            rules::invoke(sim, &scope, ability, target);
        }
        (_, Some(item)) => {
            let (item_view, wasted) =
                (sim.item_view(item), why_nothing_to_learn(&sim.world, id, item));
            sim.emit_if_seen(id, |who| Event::Used(who, item_view));
            let (mine, kind) =
                (id == sim.world.player.progress.controlled, sim.world.object(item).kind);
            let by_effect = kind.looks.is_some() || kind.looks_like.is_some();
            if mine && !by_effect {
                identification::identify(sim, item);
            }
            let told = sim.events.len();
            // Finding that there is nothing to learn takes at most one turn, and does not use up
            // the item.
            if let Some(wasted) = wasted {
                sim.emit(wasted);
                return Ok(TURN.min(time));
            }
            limits::charge(sim, &scope, action);
            sim.queue(TriggerEvent {
                item: Some(item),
                context: scope.context,
                ..TriggerEvent::new(Trigger::Use, id)
            });
            let casts = Step::any(action.steps, |step| matches!(step.effect, Effect::Cast { .. }));
            match held_spell(&sim.world, item) {
                Some(spell) => rules::invoke(sim, &scope, spell, target),
                None => rules::perform_action(
                    sim,
                    &scope,
                    action,
                    target,
                    (!casts).then_some(item_view.color),
                ),
            }
            if mine
                && by_effect
                && sim.events[told..]
                    .iter()
                    .any(|event| !matches!(event, Event::Shot { .. } | Event::Blast { .. }))
            {
                identification::identify(sim, item);
            }
            items::wear_out(sim, item);
        }
        (_, None) => {}
    }
    Ok(time)
}
