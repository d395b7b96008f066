//! What creatures do, the hero and monsters alike. Each file vets its commands, then carries them out.

mod command;
mod compulsion;
mod fight;
mod growth;
mod handle;
mod invoke;
mod throw;
mod trade;
mod walk;

pub use command::{At, Command, Refusal};
pub use growth::{point_price, talent_price};
use invoke::item_scope;
pub use throw::throwing_aim;

use crate::base::{Dir, Pos};
use crate::content::*;
use crate::ops::*;
use crate::query::{self, Scope};
use crate::world::*;

/// The time that a plain action takes, and that an ordinary creature gains in a turn.
pub const TURN: i32 = 100;
/// How far across and down from the hero the smallest window shows. Nothing strikes from further off.
pub const SCREEN_REACH: (i32, i32) = (39, 8);

/// Whether a creature can do something. It goes only by what the creature knows, and changes nothing.
pub fn validate(world: &World, id: ActorId, command: Command) -> Result<(), Refusal> {
    if world.player.progress.outcome.is_some() {
        return Err(Refusal::RunOver);
    }
    match command {
        Command::Wait | Command::Resign => Ok(()),
        Command::Use(..) if invoke::unread(world, id, command).is_some() => Ok(()),
        Command::Move(dir) => walk::validate(world, id, dir),
        Command::Stairs(way) => walk::destination(world, id, way).map(drop),
        Command::Close(dir) => walk::closed(world, id, dir).map(drop),
        Command::Attack(at) => fight::validate(world, id, Hand::Melee, at),
        Command::Shoot(at) => fight::validate(world, id, Hand::Ranged, at),
        Command::Reload => fight::rounds(world, id).map(drop),
        Command::Invoke(..) | Command::Use(..) | Command::Interact(..) => {
            invoke::prepare(world, id, command).map(drop)
        }
        Command::Equip(letter) => handle::to_equip(world, id, letter).map(drop),
        Command::Unequip(letter) => handle::to_unequip(world, id, letter).map(drop),
        Command::Drop(letter) => handle::to_part_with(world, id, letter).map(drop),
        Command::PickUp(place) => handle::to_take(world, id, place).map(drop),
        Command::Buy(place) => trade::to_buy(world, id, place).map(drop),
        Command::Sell(letter) => trade::to_sell(world, id, letter).map(drop),
        Command::Throw(letter, at) => throw::validate(world, id, letter, at).map(drop),
        Command::Train(stat) => growth::vet_training(world, stat),
        Command::Learn(talent) => growth::vet_learning(world, talent),
        Command::Sneak => walk::sneaking(world).map(drop),
    }
}

/// Carries out a command that has been vetted, and returns the time taken. The caller settles the cascade.
pub fn perform(sim: &mut Sim, id: ActorId, command: Command) -> i32 {
    let (command, before) = (muddle(sim, id, command), sim.world.actor(id).pos);
    let strikes = match command {
        Command::Move(dir) => walk::foe_at(&sim.world, id, before.step(dir)).is_some(),
        other => matches!(other, Command::Attack(_) | Command::Shoot(_)),
    };
    let time = attempt(sim, id, command).unwrap_or(TURN);
    if time > 0 {
        note_deed(sim.world.actor_mut(id), command, before, strikes);
        sim.queue(TriggerEvent::new(Trigger::Act, id));
    }
    time
}

/// Keeps what rules can ask about a creature's last action.
fn note_deed(actor: &mut Actor, command: Command, stood: Pos, strikes: bool) {
    let moved = matches!(command, Command::Move(_)) && actor.pos != stood;
    let heading = match command {
        Command::Move(dir) => Some(dir),
        Command::Attack(at) | Command::Shoot(at) => stood.toward(at),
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
        Command::Attack(at) => Ok(fight::attack(sim, id, Hand::Melee, at)),
        Command::Shoot(at) => Ok(fight::attack(sim, id, Hand::Ranged, at)),
        Command::Reload => fight::reload(sim, id),
        Command::Invoke(..) | Command::Use(..) | Command::Interact(..) => {
            invoke::perform(sim, id, command)
        }
        Command::Equip(letter) => handle::equip(sim, id, letter),
        Command::Unequip(letter) => handle::unequip(sim, id, letter),
        Command::Drop(letter) => handle::drop(sim, id, letter),
        Command::PickUp(place) => handle::take(sim, id, place),
        Command::Buy(place) => trade::buy(sim, id, place),
        Command::Sell(letter) => trade::sell(sim, id, letter),
        Command::Throw(letter, at) => throw::throw(sim, id, letter, at),
        Command::Train(stat) => Ok(growth::train(sim, stat)),
        Command::Learn(talent) => Ok(growth::learn(sim, talent)),
        Command::Sneak => walk::sneak(sim),
    }
}

fn is_free(command: Command) -> bool {
    matches!(
        command,
        Command::Resign
            | Command::Train(_)
            | Command::Learn(_)
            | Command::Sneak
            | Command::Buy(_)
            | Command::Sell(_)
    )
}

/// Whether a command is a turn of play, which a rewind would take back.
pub fn is_undoable(world: &World, id: ActorId, command: Command) -> bool {
    let rewinds =
        || invoke::prepare(world, id, command).is_ok_and(|prepared| prepared.action.rewinds());
    !(is_free(command) || world.echo.held.is_some() && rewinds())
}

/// Whether a command is one that neither confusion nor terror can spoil.
fn is_steady(world: &World, id: ActorId, command: Command) -> bool {
    invoke::prepare(world, id, command).is_ok_and(|prepared| prepared.action.steady)
}

/// What a creature really does, which helplessness, compulsion and confusion have a say in.
fn muddle(sim: &mut Sim, id: ActorId, command: Command) -> Command {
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
    sim.tell_of(id, Event::Stumbled);
    stumble
}

/// Lets rules answer a creature that is about to handle a tile. Returns whether it can go on.
fn touch(sim: &mut Sim, id: ActorId, pos: Pos) -> bool {
    let ground = sim.world.floor.tiles[pos].ground;
    let fact = TriggerEvent { tile: Some(pos), ..TriggerEvent::new(Trigger::Touch, id) };
    let holding = query::ActiveRuleSet::new(&ground.get().rule_set, query::Origin::Terrain(ground));
    sim.queue(TriggerEvent { only: Some(holding), ..fact });
    sim.queue(fact);
    crate::rules::drain(sim);
    sim.world.floor.tiles[pos].ground == ground
        && sim.world.actor(id).hp() > 0
        && sim.request.is_none()
}

/// Refuses costs that a creature cannot meet. None may take its last health.
fn afford(world: &World, scope: &Scope, costs: &[(MeterId, Amount)]) -> Result<(), Refusal> {
    let short = costs.iter().find(|(meter, cost)| {
        let floor = meter.range.min + i32::from(meter.slot == CoreMeter::Hp as usize);
        world.actor(scope.me).meters.get(*meter).saturating_sub(scope.price(world, cost)) < floor
    });
    short.map_or(Ok(()), |(meter, _)| Err(Refusal::Lacks(*meter)))
}

/// Refuses for this reason unless something holds.
fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
