//! Draining facts through the rules that answer them.

use arrayvec::ArrayVec;

use super::deaths;
use super::steps::Context;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, ActiveRuleSet, Origin, Scope};
use crate::world::*;

/// The longest chain of rules that set one another off.
const MAX_DEPTH: u8 = 8;
/// The most rules that answer one event.
const MAX_ANSWERS: usize = 256;

type Answers = ArrayVec<(ActiveRuleSet, &'static Rule), MAX_ANSWERS>;

/// Runs a cascade to its end: every fact, every death, and the clearing away of what is gone.
pub fn settle(sim: &mut Sim) {
    drain(sim);
    while deaths::resolve_next(sim) {
        drain(sim);
    }
    sim.firings.clear();
    if sim.litter {
        deaths::sweep(sim);
    }
    if sim.world.floor.cache.viewpoint.is_none() {
        sight::look(&mut sim.world);
    }
}

/// Answers the facts so far, and leaves deaths to the end of the cascade.
pub fn drain(sim: &mut Sim) {
    while let Some(fact) = sim.facts.pop_front() {
        answer(sim, &fact);
    }
}

/// Fires the rules that wait for a fact, in the order of their carriers.
pub(super) fn answer(sim: &mut Sim, fact: &TriggerEvent) {
    let posthumous = fact.trigger == Trigger::Die;
    if !sim.world.floor.actors.get(fact.me).is_some_and(|actor| actor.is_present() || posthumous) {
        return;
    }
    let mut scope = fact.scope();
    if fact.item.is_none() && item_role(fact.trigger) == ItemRole::Weapon {
        scope.bare_handed = Some(fact.me);
    }
    let mut answers = Answers::new();

    sim.dropped += gather(&sim.world, fact, &scope, &mut answers);
    for (holding, rule) in &answers {
        let saved = fact.trigger == Trigger::Dying && sim.world.actor(fact.me).hp() > 0;
        if saved || sim.is_over() {
            break;
        }
        fire(sim, fact, &holding.scope(&scope), holding, rule);
    }
}

/// What the `item` of an event is to the creature that the event happens to.
#[derive(Clone, Copy, PartialEq)]
enum ItemRole {
    /// The weapon that it attacked with. With no item, the attack was made without one.
    Weapon,
    /// Something that it has just handled, whose own rules fire though it is not equipped.
    Handled,
    /// Someone else's item, or none.
    Unrelated,
}

fn item_role(trigger: Trigger) -> ItemRole {
    match trigger {
        Trigger::Hit | Trigger::Miss | Trigger::Harm | Trigger::Kill => ItemRole::Weapon,
        Trigger::Take | Trigger::Use | Trigger::Destroy | Trigger::Identify => ItemRole::Handled,
        Trigger::Turn
        | Trigger::Start
        | Trigger::Expire
        | Trigger::Act
        | Trigger::Step
        | Trigger::Struck
        | Trigger::Hurt
        | Trigger::Dying
        | Trigger::Die
        | Trigger::Sight
        | Trigger::Seen
        | Trigger::Approach
        | Trigger::Cast
        | Trigger::Discover
        | Trigger::Arrive
        | Trigger::Leave
        | Trigger::Change
        | Trigger::Signal
        | Trigger::Touch
        | Trigger::Dodge
        | Trigger::Withdraw => ItemRole::Unrelated,
    }
}

fn each_rule(
    holding: ActiveRuleSet,
    trigger: Trigger,
    mut visit: impl FnMut((ActiveRuleSet, &'static Rule)),
) {
    if holding.rule_set.reacts_to(trigger) {
        for part in holding.parts().filter(|part| part.rule_set.reacts_to(trigger)) {
            let rules = part.rule_set.rules.iter().filter(|rule| rule.when == trigger);
            rules.for_each(|rule| visit((part, rule)));
        }
    }
}

/// Adds the rules that answer an event. Returns how many found no room.
fn gather(world: &World, fact: &TriggerEvent, scope: &Scope, answers: &mut Answers) -> u32 {
    let mut lost = 0;
    let mut offer = |holding| {
        each_rule(holding, fact.trigger, |answer| {
            lost += u32::from(answers.try_push(answer).is_err())
        });
    };
    if let Some(only) = fact.only {
        offer(only);
        return lost;
    }
    let consider = |holding: ActiveRuleSet| {
        // What is touched is told by a fact of its own, whether or not it is underfoot.
        if fact.trigger == Trigger::Touch && matches!(holding.origin, Origin::Terrain(_)) {
            return;
        }
        // These begin and end by facts of their own.
        let timed = matches!(holding.origin, Origin::Status(..) | Origin::Terrain(_));
        if !(timed && matches!(fact.trigger, Trigger::Start | Trigger::Expire)) {
            offer(holding);
        }
    };
    // Most facts are heard only by the terrain, or by an item.
    if !world.actor(fact.me).sheet.triggers.contains(fact.trigger.into()) {
        query::each_reaching_holding(world, scope, consider);
    } else {
        query::each_holding(world, scope, consider);
    }
    let handled = item_role(fact.trigger) != ItemRole::Unrelated;
    if let Some(id) = fact.item.filter(|_| handled)
        && scope.weapon(world) != Some(id)
        && !world.actor(fact.me).sheet.gear.contains(&id)
        && world.floor.objects.get(id).is_some()
    {
        ActiveRuleSet::of_gear(world, id).for_each(offer);
    }
    lost
}

fn fire(
    sim: &mut Sim,
    fact: &TriggerEvent,
    scope: &Scope,
    holding: &ActiveRuleSet,
    rule: &'static Rule,
) {
    let account = scope.account(rule.key, Purpose::Limit);
    let firing = |place: u16| sim.firings[usize::from(place)];
    let parent = fact.cause.map(firing);
    let mut ancestors = std::iter::successors(parent, |child| child.cause.map(firing));
    if ancestors.any(|ancestor| ancestor.account == account) {
        return;
    }
    // Each test spends something, so a later one is made only if the earlier ones have passed.
    let spend_allowance = |sim: &mut Sim, past| {
        limits::spend(&mut sim.world, scope.account(rule.key, Purpose::Past), past)
    };
    let due = rule.every.as_ref().is_none_or(|every| limits::rings(sim, scope, rule.key, every))
        && scope.allows(sim.rolling(), rule.condition)
        && !rule.past.as_ref().is_some_and(|past| spend_allowance(sim, past))
        && rule.limit.as_ref().is_none_or(|limit| limits::spend(&mut sim.world, account, limit));
    if !due {
        return;
    }
    let depth = parent.map_or(1, |parent| parent.depth + 1);
    if depth > MAX_DEPTH || !sim.firings.push(Firing { account, cause: fact.cause, depth }) {
        sim.dropped += 1;
        return;
    }
    sim.note(TraceEntry::Fired(rule.key));
    let pos = sim.world.actor(fact.me).pos;
    if matches!(holding.origin, Origin::Terrain(_)) && sim.world.floor.cache.visible.contains(pos) {
        sight::uncover(sim, pos);
    }
    let outer = sim.cause.replace((sim.firings.len() - 1) as u16);
    Context::of_rule(&sim.world, scope, holding, rule).run(sim, rule.steps);
    sim.cause = outer;
}
