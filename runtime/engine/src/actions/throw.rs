//! Throwing any item, in a campaign that allows it.

use super::{Refusal, TURN, handle, require};
use crate::base::Pos;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, EventContext, How, Scope, Target};
use crate::rules;
use crate::world::*;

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
    let (item, from) = (handle::to_part_with(world, id, letter)?, world.actor(id).pos);
    require(!query::flag(world, id, Flag::Disarmed), Refusal::Disarmed)?;
    require(at != from, Refusal::NeedsTarget)?;
    require(
        world.floor.size().contains(at) && from.distance(at) <= aim.range,
        Refusal::OutOfRange,
    )?;
    Ok((item, aim))
}

pub(super) fn throw(sim: &mut Sim, id: ActorId, letter: Letter, at: Pos) -> Result<i32, Refusal> {
    let (pile, aim) = validate(&sim.world, id, letter, at)?;
    let (item_view, kind) = (sim.item_view(pile).one(), sim.world.object(pile).kind);
    let area = query::aim_at(&sim.world, id, &aim, at);
    let victim = sim.world.floor.actor_at(area.center).filter(|&victim| victim != id);
    sim.tell_of(id, |who| Event::Threw(who, item_view));
    rules::show_flight(sim, id, &aim, &area, Some(item_view.color));
    if let Some(action) = kind.get().action.filter(|_| kind.shatters) {
        let scope = super::item_scope(&sim.world, id, pile);
        sim.tell(Event::Destroyed(item_view));
        rules::splash(sim, &scope, action, victim.map_or(Target::Tile(area.center), Target::Actor));
        items::consume(sim, pile, 1);
        return Ok(TURN);
    }
    if let Some(victim) = victim {
        let item = kind.hand().filter(|&hand| hand == Hand::Melee).map(|_| pile);
        let about = EventContext {
            how: How::RANGED | How::WEAPON.when(item.is_some()),
            item: (item.is_some() || !kind.damage_type.is_empty()).then_some(kind),
            ..EventContext::default()
        };
        attack::attack(
            sim,
            &Scope { item, about, bare_handed: item.is_none().then_some(id), ..Scope::of(id) },
            victim,
        );
    }
    // With no room on the floor for one more item, the whole pile goes.
    let flown = items::split(&mut sim.world, pile, 1).unwrap_or(pile);
    let place = items::resting_place(sim, area.center);
    items::shift(sim, flown, place);
    Ok(TURN)
}
