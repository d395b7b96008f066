//! How a monster attacks a foe that it can see.

use arrayvec::ArrayVec;

use crate::actions::{self, At, Command, SCREEN_REACH};
use crate::base::Pos;
use crate::content::{AbilityId, Action, Aim, CoreMeter, CoreStat, Crowd, Expr, Id};
use crate::ops::Sim;
use crate::query::{self, Scope};
use crate::world::{ActorId, Hand, World};

/// The first of an ability, a melee attack, a shot and a reload that is possible and useful.
pub(super) fn choose(sim: &Sim, id: ActorId, target: ActorId) -> Option<Command> {
    let world = &sim.world;
    let (actor, at) = (world.actor(id), world.actor(target).pos);
    let off_screen =
        (actor.pos.x - at.x).abs() > SCREEN_REACH.0 || (actor.pos.y - at.y).abs() > SCREEN_REACH.1;
    if off_screen && target == world.player.progress.controlled {
        return None;
    }
    let allowed = |command| actions::validate(world, id, command).is_ok().then_some(command);
    let harmless = actor.stat_cache.weapon(Hand::Melee).is_none()
        && actor.monster().is_some_and(|kind| matches!(kind.damage.expr, Expr::Number(0)));
    let shoots = || {
        actor.stat_cache.weapon(Hand::Ranged)?;
        let aim = query::weapon_aim(world, &query::attack_scope(world, id, Hand::Ranged));
        allowed(Command::Shoot(at))
            .filter(|_| is_clean_shot(world, id, &aim, at))
            .or_else(|| allowed(Command::Reload))
    };
    ability(sim, id, target)
        .or_else(|| allowed(Command::Attack(at)).filter(|_| !harmless))
        .or_else(shoots)
}

fn ability(sim: &Sim, id: ActorId, target: ActorId) -> Option<Command> {
    let world = &sim.world;
    let mut abilities = ArrayVec::<AbilityId, 32>::new();
    query::each_ability(world, id, |ability, _| _ = abilities.try_push(ability));
    sim.random().shuffle(&mut abilities);
    let (scope, at) = (Scope { other: Some(target), ..Scope::of(id) }, world.actor(target).pos);
    abilities.into_iter().find_map(|ability| {
        let command = Command::Invoke(ability, At::Tile(at));
        let sensible = sim.rolling().chance(scope.amount(sim.rolling(), &ability.get().chance))
            && !is_wasted(world, id, &ability.get().action)
            && actions::validate(world, id, command).is_ok()
            && ability.action.aim.is_none_or(|aim| is_clean_shot(world, id, aim, at));
        sensible.then_some(command)
    })
}

/// Whether an action on oneself would only heal a monster that is unhurt, or apply a status that it
/// has already.
fn is_wasted(world: &World, id: ActorId, action: &Action) -> bool {
    let (hints, actor) = (&action.hints, world.actor(id));
    let heals = hints.changes.iter().any(|(meter, _)| meter.slot == CoreMeter::Hp as usize);
    let held =
        hints.boon > 0 && actor.statuses.iter().any(|applied| Some(applied.status) == hints.status);
    let only_for_itself = action.aim.is_none() && hints.harm + hints.hinders + hints.allies == 0;
    only_for_itself && (held || heals && actor.hp() >= query::stat(world, id, CoreStat::MaxHp))
}

/// Whether an aim would reach the target without hitting the monster itself.
fn is_clean_shot(world: &World, id: ActorId, aim: &Aim, at: Pos) -> bool {
    let area = query::aim_at(world, id, aim, at);
    let hits_self =
        aim.range > 0 && aim.hits == Crowd::All && area.tiles.contains(world.actor(id).pos);
    (area.tiles.contains(at) || aim.hits == Crowd::Allies) && !hits_self
}
