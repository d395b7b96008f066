//! Commands, for the hero and monsters alike.
//!
//! Every command has two halves. [`validate`] decides from a shared `&World` whether it is allowed,
//! so a refusal cannot change anything. [`perform`] then carries it out and returns the time taken.

mod combat;
mod command;
mod compulsion;
mod inventory;
mod invoke;
pub mod scene;
mod throw;
mod trade;
mod training;
mod walk;

pub use command::{At, Command, Refusal};
use invoke::item_scope;

pub use invoke::ability_scope;
pub use throw::throwing_aim;
pub use training::{point_price, talent_price};

use crate::base::{Dir, Pos};
use crate::content::{Amount, CoreMeter, CoreStat, Flag, Id, MeterId, Trigger};
use crate::ops::{Sim, TriggerEvent};
use crate::query::{self, Scope};
use crate::world::{Actor, ActorFlags, ActorId, Event, Hand, Outcome, World};

/// The time that a plain action takes, and that an ordinary creature gains in a turn.
pub const TURN: i32 = 100;
/// How many columns and rows from the hero the smallest window shows. Monsters do not attack from
/// further away, so that the player can always see an attacker.
pub const SCREEN_REACH: (i32, i32) = (39, 8);

/// Whether a creature can do something. It goes only by what the creature knows, and changes nothing.
pub fn validate(world: &World, id: ActorId, command: Command) -> Result<(), Refusal> {
    if world.player.progress.outcome.is_some() {
        return Err(Refusal::RunOver);
    }
    let progress = &world.player.progress;
    if !progress.scenes.is_empty()
        && id == progress.controlled
        && !matches!(command, Command::Choose(..) | Command::Resign)
    {
        return Err(Refusal::SceneOpen);
    }
    match command {
        Command::Wait | Command::Resign => Ok(()),
        Command::Choose(index, at) => scene::validate(world, index, at),
        Command::Use(..) if invoke::only_identified(world, id, command).is_some() => Ok(()),
        Command::Move(dir) => walk::validate(world, id, dir),
        Command::Stairs(way) => walk::destination(world, id, way).map(drop),
        Command::Close(dir) => walk::closed(world, id, dir).map(drop),
        Command::Attack(at) => combat::validate(world, id, Hand::Melee, at),
        Command::Shoot(at) => combat::validate(world, id, Hand::Ranged, at),
        Command::Reload => combat::plan_reload(world, id).map(drop),
        Command::Invoke(..) | Command::Use(..) | Command::Interact(..) => {
            invoke::prepare(world, id, command).map(drop)
        }
        Command::Equip(letter) => inventory::validate_equip(world, id, letter).map(drop),
        Command::Unequip(letter) => inventory::validate_unequip(world, id, letter).map(drop),
        Command::Drop(letter) => inventory::validate_removal(world, id, letter).map(drop),
        Command::PickUp(index) => inventory::validate_pickup(world, id, index).map(drop),
        Command::Buy(index) => trade::validate_buy(world, id, index).map(drop),
        Command::Sell(letter) => trade::validate_sell(world, id, letter).map(drop),
        Command::Throw(letter, at) => throw::validate(world, id, letter, at).map(drop),
        Command::Train(stat) => training::validate_training(world, stat),
        Command::Learn(talent) => training::validate_learning(world, talent),
        Command::Sneak => walk::sneaking(world).map(drop),
    }
}

/// Carries out a validated command, and returns the time taken. The caller must then run the
/// cascade.
pub fn perform(sim: &mut Sim, id: ActorId, command: Command) -> i32 {
    let (command, before) = (apply_impairments(sim, id, command), sim.world.actor(id).pos);
    let strikes = match command {
        Command::Move(dir) => walk::foe_at(&sim.world, id, before.step(dir)).is_some(),
        Command::Invoke(ability, _) => ability.action.is_attack(),
        other => matches!(other, Command::Attack(_) | Command::Shoot(_)),
    };
    let time = attempt(sim, id, command).unwrap_or(TURN);
    if time > 0 {
        record_last_action(sim.world.actor_mut(id), command, before, strikes);
        sim.queue(TriggerEvent::new(Trigger::Act, id));
    }
    time
}

/// Records a creature's last action, for conditions such as `self is moving`.
fn record_last_action(actor: &mut Actor, command: Command, old_pos: Pos, strikes: bool) {
    let moved = matches!(command, Command::Move(_)) && actor.pos != old_pos;
    let heading = match command {
        Command::Move(dir) => Some(dir),
        Command::Attack(at) | Command::Shoot(at) => old_pos.toward(at),
        _ => actor.heading,
    };
    let earlier = if heading == actor.heading { actor.stride } else { 0 };
    (actor.heading, actor.stride) = (heading, if moved { earlier.saturating_add(1) } else { 0 });
    actor.flags.set(ActorFlags::MOVING, moved);
    actor.flags.set(ActorFlags::WAITING, command == Command::Wait);
    actor.flags.set(ActorFlags::ATTACKING, strikes);
    actor.flags.remove(ActorFlags::ASSAILED);
}

fn attempt(sim: &mut Sim, id: ActorId, command: Command) -> Result<i32, Refusal> {
    match command {
        Command::Wait => Ok(TURN),
        Command::Resign => {
            sim.world.player.progress.outcome = Some(Outcome::Resigned);
            Ok(0)
        }
        Command::Move(dir) => walk::step(sim, id, dir),
        Command::Stairs(way) => walk::take_stairs(sim, id, way),
        Command::Close(dir) => walk::close(sim, id, dir),
        Command::Attack(at) => Ok(combat::attack(sim, id, Hand::Melee, at)),
        Command::Shoot(at) => Ok(combat::attack(sim, id, Hand::Ranged, at)),
        Command::Reload => combat::reload(sim, id),
        Command::Invoke(..) | Command::Use(..) | Command::Interact(..) => {
            invoke::perform(sim, id, command)
        }
        Command::Equip(letter) => inventory::equip(sim, id, letter),
        Command::Unequip(letter) => inventory::unequip(sim, id, letter),
        Command::Drop(letter) => inventory::drop(sim, id, letter),
        Command::PickUp(index) => inventory::take(sim, id, index),
        Command::Buy(index) => trade::buy(sim, id, index),
        Command::Sell(letter) => trade::sell(sim, id, letter),
        Command::Throw(letter, at) => throw::throw(sim, id, letter, at),
        Command::Train(stat) => Ok(training::train(sim, stat)),
        Command::Learn(talent) => Ok(training::learn(sim, talent)),
        Command::Sneak => walk::sneak(sim),
        Command::Choose(index, at) => scene::choose(sim, index, at),
    }
}

fn is_free(command: Command) -> bool {
    matches!(
        command,
        Command::Resign
            | Command::Train(_)
            | Command::Learn(_)
            | Command::Choose(..)
            | Command::Sneak
            | Command::Buy(_)
            | Command::Sell(_)
    )
}

/// Whether a rewind could take this command back. Free commands and the rewind itself do not count
/// as a turn.
pub fn is_undoable(world: &World, id: ActorId, command: Command) -> bool {
    let rewinds =
        || invoke::prepare(world, id, command).is_ok_and(|prepared| prepared.action.rewinds());
    !(is_free(command) || world.undo.snapshot.is_some() && rewinds())
}

/// Whether a command uses a `steady` action, which neither confusion nor terror can replace.
fn is_steady(world: &World, id: ActorId, command: Command) -> bool {
    invoke::prepare(world, id, command).is_ok_and(|prepared| prepared.action.steady)
}

/// The command that a creature really carries out, once helplessness, compulsion and confusion have
/// been applied.
fn apply_impairments(sim: &mut Sim, id: ActorId, command: Command) -> Command {
    let world = &sim.world;
    if is_free(command) {
        return command;
    }
    if query::flag(world, id, Flag::Helpless) {
        return Command::Wait;
    }
    if let Some(forced) = compulsion::compel(sim, id, command) {
        return forced;
    }
    let world = &sim.world;
    let confusion = query::stat(world, id, CoreStat::Confusion);
    if confusion == 0 || is_steady(world, id, command) || !sim.rolling().chance(confusion) {
        return command;
    }
    let stumble = Command::Move(Dir::ALL[sim.random().below(Dir::ALL.len())]);
    let stumble = validate(world, id, stumble).map_or(Command::Wait, |()| stumble);
    sim.world.actor_mut(id).mind.route.clear();
    sim.emit_if_seen(id, Event::Stumbled);
    stumble
}

/// Fires the `touch` rules of a creature and of the tile that it is about to open or use. Returns
/// false if they changed the tile, killed the creature or sent it away.
fn touch(sim: &mut Sim, id: ActorId, pos: Pos) -> bool {
    let ground = sim.world.floor.tiles[pos].ground;
    let event = TriggerEvent { tile: Some(pos), ..TriggerEvent::new(Trigger::Touch, id) };
    let active = query::ActiveRuleSet::new(&ground.get().rule_set, query::Origin::Terrain(ground));
    sim.queue(TriggerEvent { only: Some(active), ..event });
    sim.queue(event);
    crate::rules::dispatch_all(sim);
    sim.world.floor.tiles[pos].ground == ground
        && sim.world.actor(id).hp() > 0
        && sim.request.is_none()
}

/// Refuses costs that a creature cannot pay. A cost in health must leave at least one point.
fn afford(world: &World, scope: &Scope, costs: &[(MeterId, Amount)]) -> Result<(), Refusal> {
    let short = costs.iter().find(|(meter, cost)| {
        let floor = meter.range.min + i32::from(meter.slot == CoreMeter::Hp as usize);
        world.actor(scope.me).meters.get(*meter).saturating_sub(scope.price(world, cost)) < floor
    });
    short.map_or(Ok(()), |(meter, _)| Err(Refusal::Lacks(*meter)))
}

/// Returns the refusal unless the condition holds.
fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
