//! Spending attribute points and experience, which takes no time.

use super::{Refusal, require};
use crate::content::{CoreMeter, Id, StatId, TalentId};
use crate::ops::{Sim, meters, scenes, stat_cache};
use crate::query::{self, Scope};
use crate::world::{ActorView, Event, HERO, World};

/// The experience that the next point of a stat costs, if it is a skill.
pub fn point_price(world: &World, stat: StatId) -> Option<i32> {
    let skills =
        world.campaign.get().skills.as_ref().filter(|skills| skills.stats.contains(&stat))?;
    Some(
        Scope::of(HERO)
            .with_amount(query::natural(world, HERO, stat) + 1)
            .amount(world.mean(), &skills.point)
            .max(0),
    )
}

/// The experience that the next talent of a skill costs.
pub fn talent_price(world: &World, skill: StatId) -> i32 {
    let known =
        world.player.progress.talents.iter().filter(|talent| talent.skill == Some(skill)).count()
            as i32;
    let scope = Scope::of(HERO).with_amount(known + 1 - query::aptitude(world.hero(), skill));
    world
        .campaign
        .get()
        .skills
        .as_ref()
        .map_or(0, |skills| scope.amount(world.mean(), &skills.talent).max(0))
}

fn afford(world: &World, price: i32) -> Result<(), Refusal> {
    let xp = query::core_meter(world, CoreMeter::Xp);
    require(world.hero().meters.get(xp) >= price, Refusal::Lacks(xp))
}

fn pay(sim: &mut Sim, price: i32) {
    let spent = &mut sim.world.player.progress.spent;
    *spent = spent.saturating_add(price);
    meters::add_silently(sim, HERO, query::core_meter(&sim.world, CoreMeter::Xp), -price);
}

pub(super) fn validate_training(world: &World, stat: StatId) -> Result<(), Refusal> {
    let is_attribute =
        || world.campaign.attributes.contains(&stat) && world.player.progress.points > 0;
    let price = point_price(world, stat);
    require(
        (price.is_some() || is_attribute()) && query::natural(world, HERO, stat) < stat.range.max,
        Refusal::NoPoints,
    )?;
    price.map_or(Ok(()), |price| afford(world, price))
}

pub(super) fn train(sim: &mut Sim, stat: StatId) -> i32 {
    match point_price(&sim.world, stat) {
        Some(price) => pay(sim, price),
        None => sim.world.player.progress.points -= 1,
    }
    meters::raise(sim, HERO, stat, 1);
    sim.emit(Event::Raised { who: ActorView::You, stat, amount: 1 });
    0
}

pub(super) fn validate_learning(world: &World, talent: TalentId) -> Result<(), Refusal> {
    require(talent.campaign() == world.campaign, Refusal::Unknown)?;
    require(!world.player.progress.talents.contains(&talent), Refusal::TalentKnown)?;
    let skill = talent.skill.filter(|_| scenes::can_gain(world, talent)).ok_or(Refusal::Unknown)?;
    require(
        query::natural(world, HERO, skill) >= talent.level,
        Refusal::Unskilled(skill, talent.level),
    )?;
    afford(world, talent_price(world, skill))
}

pub(super) fn learn(sim: &mut Sim, talent: TalentId) -> i32 {
    pay(sim, talent.skill.map_or(0, |skill| talent_price(&sim.world, skill)));
    sim.emit(Event::TalentLearned(talent));
    stat_cache::add_talent(sim, talent);
    0
}
