//! Spells, abilities, and the uses of items and terrain.

use super::{At, Command, Refusal, SCREEN_REACH, TURN, afford, handle, require};
use crate::base::Pos;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, EventContext, Scope, Target};
use crate::rules;
use crate::world::*;

/// An action that can be taken, and what it is pointed at.
pub(super) struct Prepared {
    pub action: &'static Action,
    scope: Scope<'static>,
    target: Option<Target>,
}

/// The scope in which a creature uses an ability, if it has it.
fn ability_scope(world: &World, id: ActorId, wanted: AbilityId) -> Option<Scope<'static>> {
    let mut found = None;
    query::each_ability(world, id, |ability, holding| {
        if ability == wanted && found.is_none() {
            found = Some(
                holding.scope(&Scope { about: EventContext::of_ability(ability), ..Scope::of(id) }),
            );
        }
    });
    found
}

/// The scope in which a creature uses an item that it carries.
pub fn item_scope(world: &World, id: ActorId, item: ObjectId) -> Scope<'static> {
    let about = EventContext { item: Some(world.object(item).kind), ..EventContext::default() };
    Scope { item: Some(item), about, ..Scope::of(id) }
}

pub(super) fn prepare(world: &World, id: ActorId, command: Command) -> Result<Prepared, Refusal> {
    let (action, scope, at) = match command {
        Command::Invoke(ability, at) => {
            (&ability.get().action, ability_scope(world, id, ability).ok_or(Refusal::Unknown)?, at)
        }
        Command::Use(letter, at) => {
            let item = handle::held(world, id, letter)?;
            let scope = item_scope(world, id, item);
            let about = held_spell(world, item).map_or(scope.about, |spell| EventContext {
                item: scope.about.item,
                ..EventContext::of_ability(spell)
            });
            (usable(world, id, item)?, Scope { about, ..scope }, at)
        }
        Command::Interact(pos, ability) => {
            let near = world.floor.size().contains(pos) && pos.distance(world.actor(id).pos) <= 1;
            require(near && offers(&world.floor, pos, ability), Refusal::Unknown)?;
            let scope = Scope {
                tile: Some(pos),
                about: EventContext::of_ability(ability),
                ..Scope::of(id)
            };
            (&ability.get().action, scope, At::Tile(pos))
        }
        _ => return Err(Refusal::Unknown),
    };
    let magic = scope.about.ability.is_some_and(|ability| ability.magic);
    require(!magic || !scope.flag(world, Flag::Silenced), Refusal::Silenced)?;
    require(scope.allows(world.mean(), action.condition), own_words(action))?;
    if let Some(limit) = &action.limit {
        let left = query::remaining(world, scope.account(action.key, Purpose::Limit), limit);
        require(left > 0, Refusal::Exhausted(limit.per))?;
    }
    afford(world, &scope, action.cost)?;
    require(
        !action.rewinds() || world.echo.held.is_some(),
        Refusal::Custom("There is no turn to undo."),
    )?;
    Ok(Prepared { action, scope, target: point(world, &scope, action, at)? })
}

fn own_words(action: &'static Action) -> Refusal {
    action.refusal.map_or(Refusal::NoUse, Refusal::Custom)
}

/// The spell that using an item casts.
fn held_spell(world: &World, item: ObjectId) -> Option<AbilityId> {
    world.object(item).spell.filter(|_| world.object(item).kind.casts)
}

/// An item whose spell is not known yet. Using it only tells what it is, since it could not be aimed.
pub(super) fn unread(world: &World, id: ActorId, command: Command) -> Option<ObjectId> {
    let Command::Use(letter, _) = command else { return None };
    world.floor.lettered(id, letter).filter(|&item| {
        held_spell(world, item).is_some() && !query::is_identified(world, world.object(item))
    })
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
    match wasted_lesson(world, id, item).filter(|_| query::is_identified(world, object)) {
        Some(Event::NotLearned { known: true, .. }) => Err(Refusal::AlreadyKnown),
        Some(Event::NotLearned { spell, .. }) => Err(spell
            .get()
            .lock
            .as_ref()
            .map_or(Refusal::NoUse, |lock| Refusal::Custom(lock.refusal))),
        _ => Ok(action),
    }
}

/// Why an item that teaches a spell would teach this creature nothing.
fn wasted_lesson(world: &World, id: ActorId, item: ObjectId) -> Option<Event> {
    let object = world.object(item);
    let teaches = |step: &Step| matches!(step.effect, Effect::Learn { spell: Casting::Held });
    let spell = object
        .spell
        .filter(|_| object.kind.action.is_some_and(|action| Step::any(action.steps, teaches)))?;
    actors::unlearnable(world, id, spell)
}

/// Whether a tile seems to offer an action.
fn offers(floor: &Floor, pos: Pos, ability: AbilityId) -> bool {
    let tile = &floor.tiles[pos];
    let ground = floor.mirage_at(pos).unwrap_or(tile.apparent());
    std::iter::once(ground)
        .chain(tile.cover.map(|(cover, _)| cover))
        .any(|terrain| terrain.actions.contains(&ability))
}

fn point(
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
        (At::Item(letter), Shape::Carried) => Target::Object(handle::held(world, me, letter)?),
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
            let seen = query::seeming_occupant(world, me, pos)
                .filter(|&other| other == me || query::sees(world, me, other));
            require(seen.is_some() || shape != Shape::Gaze, Refusal::NoCreature)?;
            seen.map_or(Target::Tile(pos), Target::Actor)
        }
        _ => return Err(Refusal::NeedsTarget),
    };
    require(scope.with_it(target).allows(world.mean(), aim.at), own_words(action))?;
    Ok(Some(target))
}

pub(super) fn perform(sim: &mut Sim, id: ActorId, command: Command) -> Result<i32, Refusal> {
    if let Some(item) = unread(&sim.world, id, command) {
        knowledge::identify(sim, item);
        return Ok(TURN);
    }
    let Prepared { action, scope, target } = prepare(&sim.world, id, command)?;

    let time = scope.amount(sim.rolling(), &action.time).max(0);
    match (command, scope.item) {
        (Command::Interact(pos, _), _)
            if sight::fade_mirage(sim, pos) || !super::touch(sim, id, pos) =>
        {
            return Ok(TURN);
        }
        (Command::Invoke(ability, _) | Command::Interact(_, ability), _) => {
            limits::charge(sim, &scope, action);
            rules::invoke(sim, &scope, ability, target);
        }
        (_, Some(item)) => {
            let (item_view, wasted) = (sim.item_view(item), wasted_lesson(&sim.world, id, item));
            sim.tell_of(id, |who| Event::Used(who, item_view));
            let (mine, kind) =
                (id == sim.world.player.progress.controlled, sim.world.object(item).kind);
            let by_effect = kind.looks.is_some() || kind.looks_like.is_some();
            if mine && !by_effect {
                knowledge::identify(sim, item);
            }
            let told = sim.events.len();
            // A glance is enough to see that there is nothing to learn, and the item is kept.
            if let Some(wasted) = wasted {
                sim.tell(wasted);
                return Ok(TURN.min(time));
            }
            limits::charge(sim, &scope, action);
            sim.queue(TriggerEvent {
                item: Some(item),
                about: scope.about,
                ..TriggerEvent::new(Trigger::Use, id)
            });
            let casts = Step::any(action.steps, |step| matches!(step.effect, Effect::Cast { .. }));
            match held_spell(&sim.world, item) {
                Some(spell) => rules::invoke(sim, &scope, spell, target),
                None => {
                    rules::enact(sim, &scope, action, target, (!casts).then_some(item_view.color))
                }
            }
            if mine
                && by_effect
                && sim.events[told..]
                    .iter()
                    .any(|event| !matches!(event, Event::Shot { .. } | Event::Blast { .. }))
            {
                knowledge::identify(sim, item);
            }
            items::wear_out(sim, item);
        }
        (_, None) => {}
    }
    Ok(time)
}
