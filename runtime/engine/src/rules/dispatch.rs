//! Cascades: firing the rules that events trigger, and the rules that those trigger in turn.
//!
//! A change to the world never runs a rule directly. It queues a `TriggerEvent`, and
//! [`run_cascade`] later takes the events in order. For each one it collects the matching rules of
//! the creature's rule sets, and then fires them. Their effects queue more events. When the queue
//! is empty, deaths are resolved one at a time, and those may fill it again. Dead creatures and
//! used-up items are freed only at the very end, so the ids in a queued event stay valid.
//!
//! Every firing records the firing that caused it, which makes the cascade a tree. Two things keep
//! the tree finite, however deep it grows:
//!
//! 1. A rule does not fire if it is its own ancestor on the same creature, so two rules cannot
//!    trigger each other for ever.
//! 2. A firing is chained if one of its ancestors answered the same trigger, as when one creature's
//!    `hurt` rule hurts another. Within one chain such a firing happens once for each pair of `self` and
//!    `other`, or once for each `self` if that ancestor was the same rule. So an explosion runs
//!    through a whole crowd, but does not take every path through it.

use smallvec::SmallVec;

use super::deaths;
use super::steps::StepRunner;
use crate::content::{Rule, Trigger};
use crate::ops::{ChainedFiring, Firing, Sim, TraceEntry, TriggerEvent, limits, sight};
use crate::query::{self, ActiveRuleSet, Origin, Scope};
use crate::world::{CounterId, Purpose, World};

type MatchingRules = SmallVec<[(ActiveRuleSet, &'static Rule); 128]>;

/// Runs a cascade to its end: every queued event, every death, and the removal of what is gone.
pub fn run_cascade(sim: &mut Sim) {
    dispatch_all(sim);
    while deaths::resolve_next(sim) {
        dispatch_all(sim);
    }
    sim.firings.clear();
    sim.chained_firings.clear();
    if sim.needs_cleanup {
        deaths::remove_dead(sim);
    }
    if sim.world.floor.cache.viewpoint.is_none() {
        sight::update_fov(&mut sim.world);
    }
}

/// Dispatches events until the queue is empty. Deaths wait for the end of the cascade.
pub fn dispatch_all(sim: &mut Sim) {
    while let Some(event) = sim.queued.pop_front() {
        dispatch_one(sim, &event);
    }
}

/// Fires the rules that an event triggers, in the order of their rule sets.
pub(super) fn dispatch_one(sim: &mut Sim, event: &TriggerEvent) {
    let is_own_death = event.trigger == Trigger::Die;
    if !sim.world.floor.actors.get(event.me).is_some_and(|actor| actor.is_present() || is_own_death)
    {
        return;
    }
    let mut scope = event.scope();
    if event.item.is_none() && item_role(event.trigger) == ItemRole::Weapon {
        scope.bare_handed = Some(event.me);
    }
    let mut matching = MatchingRules::new();

    collect_rules(&sim.world, event, &scope, &mut matching);
    for (active, rule) in &matching {
        let saved = event.trigger == Trigger::Dying && sim.world.actor(event.me).hp() > 0;
        if saved || sim.is_over() {
            break;
        }
        fire(sim, event, &active.scope(&scope), active, rule);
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

#[deny(clippy::wildcard_enum_match_arm)]
fn item_role(trigger: Trigger) -> ItemRole {
    match trigger {
        Trigger::Hit | Trigger::Miss | Trigger::Harm | Trigger::Kill => ItemRole::Weapon,
        Trigger::Take | Trigger::Drop | Trigger::Use | Trigger::Destroy | Trigger::Identify => {
            ItemRole::Handled
        }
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
        | Trigger::Level
        | Trigger::Withdraw => ItemRole::Unrelated,
    }
}

fn each_rule(
    active: ActiveRuleSet,
    trigger: Trigger,
    mut visit: impl FnMut((ActiveRuleSet, &'static Rule)),
) {
    if active.rule_set.reacts_to(trigger) {
        for part in active.parts().filter(|part| part.rule_set.reacts_to(trigger)) {
            let rules = part.rule_set.rules.iter().filter(|rule| rule.when == trigger);
            rules.for_each(|rule| visit((part, rule)));
        }
    }
}

/// Collects the rules that an event triggers.
fn collect_rules(world: &World, event: &TriggerEvent, scope: &Scope, matching: &mut MatchingRules) {
    let mut offer = |active| each_rule(active, event.trigger, |rule| matching.push(rule));
    if let Some(only) = event.only {
        return offer(only);
    }
    let consider = |active: ActiveRuleSet| {
        if !active.rule_set.reacts_to(event.trigger) {
            return;
        }
        // Touched terrain gets an event of its own, so the terrain underfoot must not react to this
        // one.
        if event.trigger == Trigger::Touch && matches!(active.origin, Origin::Terrain(_)) {
            return;
        }
        // Statuses and terrain get their own `start` and `expire` events, and ignore the
        // creature's.
        let has_own_events = matches!(active.origin, Origin::Status(..) | Origin::Terrain(_));
        if !(has_own_events && matches!(event.trigger, Trigger::Start | Trigger::Expire)) {
            offer(active);
        }
    };
    // The cache shows when none of the creature's lasting rule sets has this trigger, which saves
    // walking them.
    if !world.stat_cache(event.me).triggers.contains(event.trigger.into()) {
        query::each_uncached_rule_set_in_effect(world, scope, consider);
    } else {
        query::each_rule_set(world, scope, consider);
    }
    let handled = item_role(event.trigger) != ItemRole::Unrelated;
    if let Some(id) = event.item.filter(|_| handled)
        && scope.weapon(world) != Some(id)
        && !world.stat_cache(event.me).gear.contains(&id)
        && world.floor.objects.get(id).is_some()
        && world.floor.grounded_at(world.actor(event.me).pos).all(|underfoot| underfoot != id)
    {
        ActiveRuleSet::of_gear(world, id).for_each(offer);
    }
}

fn fire(
    sim: &mut Sim,
    event: &TriggerEvent,
    scope: &Scope,
    active: &ActiveRuleSet,
    rule: &'static Rule,
) {
    let counter_id = scope.counter_id(rule.key, Purpose::Limit);
    let Some(chained) = trace_ancestry(sim, event, counter_id) else { return };
    // Each test has a side effect on a timer, the dice or a counter, so it runs only if the earlier
    // ones pass.
    let spend_allowance = |sim: &mut Sim, past| {
        limits::spend(&mut sim.world, scope.counter_id(rule.key, Purpose::Past), past)
    };
    let due = rule
        .every
        .as_ref()
        .is_none_or(|every| limits::is_timer_due(sim, scope, rule.key, every))
        && scope.allows(sim.rolling(), rule.condition)
        && !rule.past.as_ref().is_some_and(|past| spend_allowance(sim, past))
        && rule.limit.as_ref().is_none_or(|limit| limits::spend(&mut sim.world, counter_id, limit));
    if !due {
        return;
    }
    sim.chained_firings.extend(chained);
    let root =
        event.cause.map_or(sim.firings.len() as u32, |parent| sim.firings[parent as usize].root);
    if !sim.firings.push(Firing { counter_id, cause: event.cause, trigger: event.trigger, root }) {
        sim.dropped_reactions += 1;
        return;
    }
    sim.record_trace(TraceEntry::Fired(rule.key));
    let pos = sim.world.actor(event.me).pos;
    if matches!(active.origin, Origin::Terrain(_)) && sim.world.floor.cache.visible.contains(pos) {
        sight::uncover(sim, pos);
    }
    let outer = sim.cause.replace((sim.firings.len() - 1) as u32);
    StepRunner::of_rule(&sim.world, scope, active, rule).run(sim, rule.steps);
    sim.cause = outer;
}

/// Returns `None` if a rule must not fire, by the two tests at the top of this file. Otherwise it holds the chained firing that
/// firing would be, if it would be one.
fn trace_ancestry(
    sim: &Sim,
    event: &TriggerEvent,
    counter_id: CounterId,
) -> Option<Option<ChainedFiring>> {
    let firing = |index: u32| sim.firings[index as usize];
    let mut chained = None;
    let mut repeats_itself = false;
    for ancestor in std::iter::successors(event.cause.map(firing), |child| child.cause.map(firing))
    {
        if ancestor.counter_id == counter_id {
            return None;
        }
        repeats_itself |= ancestor.counter_id.key == counter_id.key;
        if ancestor.trigger == event.trigger {
            chained = Some((
                ancestor.root,
                counter_id,
                event.me,
                event.other.filter(|_| !repeats_itself),
            ));
        }
    }
    (!chained.is_some_and(|chained| sim.chained_firings.contains(&chained))).then_some(chained)
}
