//! Throwing any item, in a campaign that allows it.

use super::{Refusal, TURN, inventory, invoke, require};
use crate::base::Pos;
use crate::content::{Aim, CampaignId, Crowd, Flag, Shape};
use crate::ops::{Sim, attack, identification, items, limits};
use crate::query::{self, EventContext, EventFlags, Scope};
use crate::rules;
use crate::world::{ActorId, Event, Hand, Letter, ObjectId, World};

pub fn throwing_aim(campaign: CampaignId) -> Option<Aim> {
    let bolt = |range| Aim {
        range,
        radius: 0,
        grows: None,
        shape: Shape::Bolt,
        jumps: 0,
        hits: Crowd::All,
        at: None,
    };
    campaign.throw_range.map(bolt)
}

pub(super) fn validate(
    world: &World,
    id: ActorId,
    letter: Letter,
    at: Pos,
) -> Result<(ObjectId, Aim), Refusal> {
    let aim = throwing_aim(world.campaign).ok_or(Refusal::NoUse)?;
    let (item, from) = (inventory::validate_removal(world, id, letter)?, world.actor(id).pos);
    require(!query::flag(world, id, Flag::Disarmed), Refusal::Disarmed)?;
    require(at != from, Refusal::NeedsTarget)?;
    require(
        world.floor.size().contains(at) && from.distance(at) <= aim.range,
        Refusal::OutOfRange,
    )?;
    if let Some(action) = world.object(item).kind.use_on_breaking()
        && !invoke::is_found_out(world, id, item)
    {
        invoke::require_ready(world, &super::item_scope(world, id, item), action)?;
    }
    Ok((item, aim))
}

pub(super) fn throw(sim: &mut Sim, id: ActorId, letter: Letter, at: Pos) -> Result<i32, Refusal> {
    let (pile, aim) = validate(&sim.world, id, letter, at)?;
    let (item_view, kind) = (sim.item_view(pile).one(), sim.world.object(pile).kind);
    if kind.use_on_breaking().is_some() && invoke::is_found_out(&sim.world, id, pile) {
        identification::identify(sim, pile);
        return Ok(TURN);
    }
    let area = query::aim_at(&sim.world, id, &aim, at);
    let victim = sim.world.floor.actor_at(area.center).filter(|&victim| victim != id);
    sim.emit_if_seen(id, |who| Event::Threw(who, item_view));
    rules::show_flight(sim, id, &aim, &area, Some(item_view.color));
    if let Some(action) = kind.use_on_breaking() {
        let scope = super::item_scope(&sim.world, id, pile);
        limits::charge(sim, &scope, action);
        sim.emit(Event::Destroyed(item_view));
        let told = sim.events.len();
        rules::splash(sim, &scope, action, area.center);
        if id == sim.world.player.progress.controlled
            && kind.is_obscure()
            && sim.events.len() > told
        {
            identification::identify(sim, pile);
        }
        items::consume(sim, pile, 1);
        return Ok(TURN);
    }
    if let Some(victim) = victim {
        let item = kind.hand().filter(|&hand| hand == Hand::Melee).map(|_| pile);
        let context = EventContext {
            flags: EventFlags::RANGED | EventFlags::WEAPON.only_if(item.is_some()),
            item: (item.is_some() || !kind.damage_type.is_empty()).then_some(kind),
            ..EventContext::default()
        };
        attack::attack(
            sim,
            &Scope { item, context, bare_handed: item.is_none().then_some(id), ..Scope::of(id) },
            victim,
        );
    }
    // If the floor has no room for another item, the pile cannot be split, so all of it is thrown.
    let flown = items::split(&mut sim.world, pile, 1).unwrap_or(pile);
    items::land(sim, id, flown, area.center, EventFlags::RANGED);
    Ok(TURN)
}
