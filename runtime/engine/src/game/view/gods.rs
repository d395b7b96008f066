//! What the hero has found out about the gods.

use super::foresight::PlannedAction;
use super::{Creature, View};
use crate::content::{
    Amount, Effect, GodId, Id, Mark, MonsterId, Role, Rule, RuleSet, State, Step, Test, Trigger,
};
use crate::query::{self, EventContext, EventFlags, Scope};
use crate::world::{ActorView, HERO, ItemView};

/// What one god thinks of the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GodView {
    pub god: GodId,
    pub favor: i32,
    pub anger: i32,
    /// The monster that it hates in this run, once the hero has been rewarded for one.
    pub hated: Option<MonsterId>,
}

/// An act that has been seen to move a god, and by how much it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KnownDeed {
    /// The words that follow "for".
    pub deed: &'static str,
    pub favor: i32,
    pub anger: i32,
}

/// How a god is known to take the killing of a creature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KillReaction {
    pub god: GodId,
    pub favor: i32,
    pub anger: i32,
}

impl<'a> View<'a> {
    pub fn gods(self) -> impl Iterator<Item = GodView> + 'a {
        self.world.player.progress.gods.iter().map(|regard| GodView {
            god: regard.god,
            favor: regard.favor.value,
            anger: regard.anger.value,
            hated: regard.hated.filter(|_| regard.hatred_known),
        })
    }

    /// The acts by which the hero has moved a god.
    pub fn known_deeds(self, god: GodId) -> impl Iterator<Item = KnownDeed> + 'a {
        self.known_rules(god).flat_map(move |rule| self.deeds_in(god, rule))
    }

    /// The gods known to care if the hero strikes this creature down.
    pub fn kill_reactions(
        self,
        creature: &Creature,
    ) -> impl Iterator<Item = KillReaction> + use<'a> {
        let (victim, who) = (self.actor_of(creature), creature.who);
        self.gods().filter_map(move |GodView { god, hated, .. }| {
            // Which monster a god hates in this run is a secret until the hero is rewarded for one.
            let secret = self
                .world
                .player
                .regard(god)?
                .hated
                .filter(|kind| hated.is_none() && !god.hates.always.contains(kind));
            let is_secretly_hated =
                secret.is_some() && self.world.actor(victim?).monster() == secret;
            let context = EventContext::with_flag_if(EventFlags::MELEE, true);
            let scope = Scope { other: Some(victim?), god: Some(god), context, ..Scope::of(HERO) };
            let moved = |rule: &&Rule| {
                matches!(rule.when, Trigger::Kill | Trigger::Harm)
                    && rule.condition.is_some_and(|condition| {
                        let test = &condition.test;
                        tests_other(test, &|mark| *mark != Mark::State(State::Foe))
                            && !(is_secretly_hated
                                && tests_other(test, &|mark| *mark == Mark::State(State::Hated)))
                            && scope.holds(self.world.mean(), test)
                    })
            };
            let deeds =
                self.known_rules(god).filter(moved).flat_map(|rule| self.deeds_in(god, rule));
            let ActorView::Monster { kind, templates, .. } = who else { return None };
            let own = templates.into_iter().flatten().map(|laid| &laid.get().rule_set);
            let own = own.chain([&kind.get().rule_set]);
            let deeds = deeds.chain(own.flat_map(|it| self.stakes(god, it, Trigger::Die)));
            let (favor, anger) = deeds.fold((0, 0), |(favor, anger), deed| {
                (deed.favor.saturating_add(favor), deed.anger.saturating_add(anger))
            });
            ((favor, anger) != (0, 0)).then_some(KillReaction { god, favor, anger })
        })
    }

    /// A god that might resent the hero's picking this up. An unknown item counts as anything that it could be.
    pub fn god_offended_by_taking(self, item: &ItemView) -> Option<GodId> {
        let could_hold = |test: &Test| {
            self.possible_kinds(item).any(|kind| {
                let planned = PlannedAction { item: Some((kind, *item)), ..self.here(None) };
                self.foresee(&Scope::of(HERO), &planned, test) != Some(false)
            })
        };
        self.gods().map(|standing| standing.god).find(|&god| {
            let rule_set = &god.get().rule_set;
            let own = item.kind.map(|kind| self.stakes(god, &kind.get().rule_set, Trigger::Take));
            !item.taken && own.into_iter().flatten().any(|deed| deed.favor < 0 || deed.anger > 0)
                || rule_set.rules.iter().filter(|rule| rule.when == Trigger::Take).any(|rule| {
                    rule.condition.is_none_or(|condition| could_hold(&condition.test))
                        && self.deeds_in(god, rule).any(|deed| deed.favor < 0 || deed.anger > 0)
                })
        })
    }

    /// What the rules of a monster or an item say that a god will think of an event.
    fn stakes(
        self,
        god: GodId,
        rule_set: &'static RuleSet,
        when: Trigger,
    ) -> impl Iterator<Item = KnownDeed> + 'a {
        let steps =
            rule_set.rules.iter().filter(move |rule| rule.when == when).flat_map(|rule| rule.steps);
        steps.filter_map(move |step| self.deed_of(god, step, Some(god)))
    }

    fn known_rules(self, god: GodId) -> impl Iterator<Item = &'static Rule> + 'a {
        let known = self.world.player.regard(god).map_or(&[][..], |regard| &regard.deeds);
        let active = query::ActiveRuleSet::new(&god.get().rule_set, query::Origin::God(god));
        active.parts().flat_map(|part| part.rule_set.rules).filter(|rule| known.contains(&rule.key))
    }

    fn deeds_in(self, god: GodId, rule: &'static Rule) -> impl Iterator<Item = KnownDeed> + 'a {
        // Nested steps are left out: whether they are taken depends on more than the deed.
        rule.steps.iter().filter_map(move |step| {
            self.deed_of(god, step, None).or_else(|| self.deed_of(god, step, Some(god)))
        })
    }

    /// What a step does to a god's regard, if its own `god` is `named`.
    fn deed_of(self, god: GodId, step: &'static Step, named: Option<GodId>) -> Option<KnownDeed> {
        let Effect::Regard { deed, favor, anger, god: own } = &step.effect else { return None };
        let scope = Scope { god: Some(god), ..Scope::of(HERO) };
        let mean = |amount: &Option<Amount>| {
            amount.as_ref().map_or(0, |amount| self.estimate(&scope, &amount.expr))
        };
        (*own == named).then(|| KnownDeed { deed, favor: mean(favor), anger: mean(anger) })
    }
}

/// Whether a test can hold because `other` has a mark that `picks` accepts.
fn tests_other(test: &Test, picks: &impl Fn(&Mark) -> bool) -> bool {
    match test {
        Test::All(tests) | Test::Any(tests) => tests.iter().any(|test| tests_other(test, picks)),
        Test::Is(role, mark) => *role == Role::Other && picks(mark),
        Test::Not(_)
        | Test::On(..)
        | Test::Beside(..)
        | Test::Has(..)
        | Test::Wears(..)
        | Test::Compare(..)
        | Test::Chance(_)
        | Test::Passes(..) => false,
    }
}
