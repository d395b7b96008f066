//! What a rule's steps would do that a player might not want.

use super::View;
use super::foresight::PlannedAction;
use crate::content::{
    Allegiance, Amount, CoreMeter, Crowd, Effect, GodId, ItemId, MeterId, Role, Rule, Shown,
    StatusId, Step, TerrainId, Tone, Who,
};
use crate::query::{self, ActiveRuleSet, EventContext, FixedDice, Origin, Scope};
use crate::world::Purpose;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    Wounds,
    /// Takes up to this much from a meter.
    Costs(MeterId, i32),
    /// Raises a meter that is dangerous when high.
    Raises(MeterId),
    Afflicts(StatusId),
    /// Ends a good status.
    Ends(StatusId),
    Spends(ItemId),
    /// Leaves the hero in a hazard, with only so many turns of protection from it.
    Exposes(i32),
    Angers(GodId),
    Noise,
    Breaks,
    /// Leaves the hero on a tile that is about to be struck.
    Marked,
    /// Anything else that changes the world, or whose outcome cannot be told.
    Unforeseen,
}

/// One rule, as it would fire on a planned action.
#[derive(Clone, Copy)]
pub(super) struct ForeseenRule<'a> {
    view: View<'a>,
    planned: PlannedAction,
    scope: Scope<'static>,
    rule: &'static Rule,
    /// Whether the rule is sure to fire.
    pub is_certain: bool,
}

impl<'a> View<'a> {
    /// `None` if the hero can tell that the rule will not fire.
    pub(super) fn foreseen(
        self,
        planned: PlannedAction,
        (part, rule): (ActiveRuleSet, &'static Rule),
    ) -> Option<ForeseenRule<'a>> {
        let amount = planned.item.map_or(1, |(_, item)| item.count);
        let scope = Scope { other: None, ..part.scope(&Scope::of(self.me()).with_amount(amount)) };
        let is_spared = matches!(part.origin, Origin::Terrain(terrain)
            if scope.is_spared(self.world, terrain));
        let is_spent = rule.limit.as_ref().is_some_and(|limit| {
            query::remaining(self.world, scope.counter_id(rule.key, Purpose::Limit), limit) <= 0
        });
        let holds = rule
            .condition
            .map_or(Some(true), |condition| self.foresee(&scope, &planned, &condition.test));
        let is_certain = holds == Some(true);
        (!is_spared && !is_spent && holds != Some(false)).then_some(ForeseenRule {
            view: self,
            planned,
            scope,
            rule,
            is_certain,
        })
    }
}

impl ForeseenRule<'_> {
    /// The first harm that the rule may do, to the hero or to the world.
    pub fn harm(&self) -> Option<Harm> {
        let mut first = None;
        self.each_step(self.rule.steps, true, &mut |step, on_hero| {
            let own = || on_hero.then(|| self.harm_to_hero(&step.effect)).flatten();
            first = first.or_else(own).or_else(|| self.harm_to_world(step));
        });
        first
    }

    /// The first harm that the rule may do to the hero's own person.
    pub fn personal_harm(&self) -> Option<Harm> {
        let mut first = None;
        self.each_step(self.rule.steps, true, &mut |step, on_hero| {
            first = first.or_else(|| on_hero.then(|| self.harm_to_hero(&step.effect))?);
        });
        first
    }

    /// The most health that one firing may take from the hero.
    pub fn worst_loss(&self) -> i32 {
        let mut loss = 0_i32;
        self.each_step(self.rule.steps, true, &mut |step, on_hero| {
            loss = loss.saturating_add(if on_hero { self.loss_from(&step.effect) } else { 0 });
        });
        loss
    }

    /// The turns between firings.
    pub fn period(&self) -> i32 {
        self.rule.every.as_ref().map_or(1, |every| self.bounds(every).0.max(1))
    }

    /// Visits the steps that may be taken, each with whether it may act on the hero.
    fn each_step(
        &self,
        steps: &'static [Step],
        on_hero: bool,
        visit: &mut impl FnMut(&'static Step, bool),
    ) {
        for step in steps {
            let on_hero = step.to.map_or(on_hero, |to| match to.who {
                Who::One(Role::It) => on_hero,
                Who::One(role) => matches!(role, Role::Me | Role::Player | Role::Tile | Role::Item),
                Who::Creatures(crowd) => crowd == Crowd::All,
                Who::Tiles | Who::Items => true,
            });
            let holds = step.condition.map_or(Some(true), |condition| {
                self.view.foresee(&self.scope, &self.planned, &condition.test)
            });
            if holds != Some(false) {
                visit(step, on_hero);
                self.each_step(step.effect.inner_steps(), on_hero, visit);
            }
            if holds != Some(true) {
                self.each_step(step.otherwise, on_hero, visit);
            }
        }
    }

    /// The least and the most that an amount may come to.
    fn bounds(&self, amount: &Amount) -> (i32, i32) {
        let [one, other] = [FixedDice::Low, FixedDice::High]
            .map(|dice| self.view.estimate_with(dice, &self.scope, &amount.expr));
        (one.min(other), one.max(other))
    }

    fn loss_from(&self, effect: &'static Effect) -> i32 {
        let is_health = |meter: MeterId| meter == query::core_meter(self.view.world, CoreMeter::Hp);
        if let Effect::Damage { blow, tags, ignores_armor, .. } = effect
            && is_health(blow.kind.meter)
        {
            let context = EventContext { damage_type: Some(blow.kind), tags, ..Default::default() };
            let damage = query::Damage {
                source: None,
                target: self.scope.me,
                item: None,
                context,
                kind: blow.kind,
                listed: self.bounds(&blow.amount).1,
                scaled: false,
                times: 1,
                soaked: !ignores_armor,
            };
            damage.outcome(self.view.world.fixed(FixedDice::High)).unwrap_or(0)
        } else if let Effect::Adjust { meters } = effect {
            let health = meters.iter().find(|(meter, _)| is_health(*meter));
            health.map_or(0, |(_, by)| self.bounds(by).0.saturating_neg().max(0))
        } else if matches!(effect, Effect::Slay) {
            i32::MAX
        } else {
            0
        }
    }

    fn harm_of_change(&self, meter: MeterId, by: &Amount) -> Option<Harm> {
        let (least, most) = self.bounds(by);
        let top = meter.bands.iter().max_by_key(|band| band.range.max);
        if meter.shown == Shown::Hidden {
            None
        } else if top.is_some_and(|band| matches!(band.tone, Tone::Bad | Tone::Danger)) {
            (most > 0).then_some(Harm::Raises(meter))
        } else {
            (least < 0).then_some(Harm::Costs(meter, least.saturating_neg()))
        }
    }

    fn harm_to_hero(&self, effect: &'static Effect) -> Option<Harm> {
        let lowers = |amount| (self.bounds(amount).0 < 0).then_some(Harm::Unforeseen);
        match effect {
            Effect::Damage { .. } | Effect::Slay => Some(Harm::Wounds),
            Effect::Adjust { meters } => {
                meters.iter().find_map(|(meter, by)| self.harm_of_change(*meter, by))
            }
            Effect::Raise { stats } => stats.iter().find_map(|(_, by)| lowers(by)),
            Effect::Improve { plus: by } | Effect::Temper { sides: by } => lowers(by),
            Effect::Apply { lasting, .. } => {
                is_affliction(lasting.status).then_some(Harm::Afflicts(lasting.status))
            }
            Effect::Cure { marks } => {
                let good = self.view.statuses().map(|held| held.status);
                good.filter(|status| status.tone == Tone::Good)
                    .find(|&status| marks.iter().any(|mark| query::status_is(status, mark)))
                    .map(Harm::Ends)
            }
            Effect::Spend { item } => Some(Harm::Spends(*item)),
            Effect::Drop { .. }
            | Effect::Imbue { .. }
            | Effect::Recharge { .. }
            | Effect::Remove
            | Effect::Push { .. }
            | Effect::Advance { .. }
            | Effect::Teleport { .. }
            | Effect::Travel { .. }
            | Effect::Morph { .. } => Some(Harm::Unforeseen),
            // These do nothing to the target's person, or nothing unwelcome.
            Effect::Transfer { .. }
            | Effect::Tally { .. }
            | Effect::Gain { .. }
            | Effect::Scene { .. }
            | Effect::Regard { .. }
            | Effect::Paint { .. }
            | Effect::Tunnel { .. }
            | Effect::Spawn { .. }
            | Effect::Create { .. }
            | Effect::Seize
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Swap
            | Effect::Rouse { .. }
            | Effect::Launch { .. }
            | Effect::Animate { .. }
            | Effect::Strike
            | Effect::Cast { .. }
            | Effect::Learn { .. }
            | Effect::Reveal { .. }
            | Effect::Noise { .. }
            | Effect::Illusion { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Signal { .. }
            | Effect::Restock
            | Effect::Rewind
            | Effect::Finish { .. }
            | Effect::OneOf { .. }
            | Effect::Do { .. } => None,
        }
    }

    fn harm_to_world(&self, step: &'static Step) -> Option<Harm> {
        match &step.effect {
            Effect::Noise { .. } => Some(Harm::Noise),
            Effect::Rouse { wariness } => (self.bounds(wariness).1 > 0).then_some(Harm::Noise),
            Effect::Regard { favor, anger, god, .. } => self.offense(favor, anger, *god),
            Effect::Paint { terrain, .. } => harm_of_painting(*terrain, step),
            Effect::Spawn { side, .. } => {
                matches!(side, Allegiance::Foe | Allegiance::Wild).then_some(Harm::Unforeseen)
            }
            Effect::Tunnel { .. }
            | Effect::Darken
            | Effect::Swap
            | Effect::Animate { .. }
            | Effect::Cast { .. }
            | Effect::Signal { .. }
            | Effect::Restock
            | Effect::Rewind
            | Effect::Finish { .. } => Some(Harm::Unforeseen),
            // These change nothing but their target, or nothing that can be regretted.
            Effect::Damage { .. }
            | Effect::Adjust { .. }
            | Effect::Transfer { .. }
            | Effect::Raise { .. }
            | Effect::Apply { .. }
            | Effect::Cure { .. }
            | Effect::Create { .. }
            | Effect::Drop { .. }
            | Effect::Spend { .. }
            | Effect::Seize
            | Effect::Imbue { .. }
            | Effect::Improve { .. }
            | Effect::Tally { .. }
            | Effect::Gain { .. }
            | Effect::Scene { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. }
            | Effect::Illuminate
            | Effect::Advance { .. }
            | Effect::Launch { .. }
            | Effect::Remove
            | Effect::Slay
            | Effect::Strike
            | Effect::Learn { .. }
            | Effect::Reveal { .. }
            | Effect::Push { .. }
            | Effect::Teleport { .. }
            | Effect::Morph { .. }
            | Effect::Illusion { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Travel { .. }
            | Effect::OneOf { .. }
            | Effect::Do { .. } => None,
        }
    }

    /// The hero knows what moves a god only after seeing it happen.
    fn offense(
        &self,
        favor: &Option<Amount>,
        anger: &Option<Amount>,
        named: Option<GodId>,
    ) -> Option<Harm> {
        let regard = self.view.world.player.regard(named.or(self.scope.god)?)?;
        let offends = favor.as_ref().is_some_and(|by| self.bounds(by).0 < 0)
            || anger.as_ref().is_some_and(|by| self.bounds(by).1 > 0);
        let is_known = named.is_some() || regard.deeds.contains(&self.rule.key);
        (offends && is_known).then_some(Harm::Angers(regard.god))
    }
}

/// A hidden status is mostly a marker for other rules, and keeps the default tone whatever it does.
fn is_affliction(status: StatusId) -> bool {
    let merit = status.rule_set.merit;
    let weakens = merit.disables || merit.wasting > 0 || merit.offense + merit.defense < 0;
    weakens || !status.hidden && matches!(status.tone, Tone::Bad | Tone::Danger)
}

fn harm_of_painting(terrain: TerrainId, step: &Step) -> Option<Harm> {
    if terrain.lasts.is_some() {
        return (terrain.hazard || terrain.solid).then_some(Harm::Unforeseen);
    }
    let is_here = step.to.is_none_or(|to| matches!(to.who, Who::One(_)));
    Some(if is_here { Harm::Breaks } else { Harm::Unforeseen })
}
