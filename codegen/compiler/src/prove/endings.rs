//! Checks that the campaign can be won, and that each ending's `needs` can be met.
//!
//! Each need is checked by itself against the entries that can appear in a run. For example, to
//! `destroy` an item, one of them must have an effect that destroys items. The check is lenient: it
//! does not ask whether that effect can be aimed at that item. An item or monster that never appears
//! at all is reported by `obtainable`, and not again here.

use super::Reporter;
use super::analysis::{Analysis, EffectSummary, EntryParts};
use super::reach::Reachability;
use super::skills::is_skill;
use crate::diagnostic::Code;
use crate::model::{
    Amount, DamageType, Effect, Ending, God, Item, Mark, Meter, Monster, Need, Rule, Stat, Step,
    Trigger,
};
use crate::schema::{Link, Ref};

/// What scores and `simulate` write in place of an ending's id when a run reaches none.
const RESERVED_IDS: [&str; 3] = ["death", "resigned", "stalled"];

/// Why a need cannot be met, and how to fix that.
type Obstacle = (String, &'static str);

pub fn check(analysis: &Analysis, reach: &Reachability, reporter: &mut Reporter) {
    if analysis.all::<Ending>().all(|(_, ending)| !ending.wins) {
        reporter
            .report(Code::Unwinnable, analysis.root.span, "this campaign cannot be won")
            .note("none of its endings has `wins: true`")
            .help("add one under `endings`, and a rule that does `finish` with it");
    }
    let run = Run { analysis, reach };
    for (link, ending) in analysis.all::<Ending>() {
        let name = analysis.name(link);
        if RESERVED_IDS.contains(&ending.id.as_str()) {
            reporter
                .report(Code::BadId, link.span, format!("an ending cannot have the id {name}"))
                .note("scores and `simulate` give that word for a run that reaches no ending")
                .help("choose another id");
        }
        for (why, help) in ending.needs.iter().filter_map(|need| run.obstacle(need)) {
            let span = reporter.field_span(link, "needs");
            let message = format!("the needs of {name} cannot be met");
            reporter.report(Code::Unwinnable, span, message).note(why).help(help);
        }
    }
}

/// Everything that can appear in a run.
struct Run<'a> {
    analysis: &'a Analysis<'a>,
    reach: &'a Reachability<'a>,
}

impl<'a> Run<'a> {
    fn entries(&self) -> impl Iterator<Item = &'a EntryParts<'a>> {
        self.analysis.entries.iter().filter(|entry| self.reach.has(entry.link))
    }

    fn effects(&self) -> impl Iterator<Item = EffectSummary<'a>> {
        self.entries().flat_map(|entry| self.analysis.effects_of(entry))
    }

    fn obstacle(&self, need: &Need) -> Option<Obstacle> {
        match *need {
            Need::Reach(terrain) => self.never_appears(terrain.0),
            Need::Use(ability) if !self.analysis.content[ability].is_spell => {
                self.never_appears(ability.0)
            }
            Need::Take(item) => self.cannot_take(item),
            Need::Destroy(item) => self.cannot_destroy(item),
            Need::Kill(monster) => self.cannot_kill(monster),
            Need::Please(god) => self.cannot_please(god),
            Need::Drain(meter) => self.cannot_drain(meter),
            Need::Train(stat, points) => self.cannot_train(stat, points),
            Need::Use(_) | Need::Wake(_) => None,
        }
    }

    fn never_appears(&self, link: Link) -> Option<Obstacle> {
        let why = format!("{} is never in the game", self.analysis.name(link));
        (!self.reach.has(link)).then_some((why, "place it in a region or a vault, or grant it"))
    }

    fn cannot_take(&self, item: Ref<Item>) -> Option<Obstacle> {
        let why = format!("{} is `fixed`, so it cannot be taken", self.analysis.name(item.0));
        self.analysis.content[item].fixed.then_some((why, "remove `fixed`"))
    }

    fn cannot_destroy(&self, item: Ref<Item>) -> Option<Obstacle> {
        let can_destroy = self.analysis.content[item].uses.is_some()
            || self.effects().any(|effect| effect.can_destroy_items);
        let why = format!("nothing destroys {}", self.analysis.name(item.0));
        (!can_destroy).then_some((why, "give it a `use` that does `remove: item`"))
    }

    fn cannot_kill(&self, monster: Ref<Monster>) -> Option<Obstacle> {
        let Self { analysis, .. } = self;
        if analysis
            .with_traits(&analysis.content[monster].rule_set)
            .flat_map(|(part, _)| &part.rules)
            .any(|rule| always_saves(analysis, rule))
        {
            let why = format!("a `dying` rule always saves {}", analysis.name(monster.0));
            return Some((why, "give that rule a `limit` or an `if`"));
        }
        let is_immune = |kind| {
            let mut rule_sets = analysis.with_traits(&analysis.content[monster].rule_set);
            rule_sets.any(|(rule_set, _)| rule_set.immune.contains(&Mark::DamageType(kind)))
        };
        let can_be_hurt = analysis.all::<DamageType>().any(|(link, kind)| {
            analysis.content[kind.meter].is_health() && !link.to().is_some_and(is_immune)
        });
        let can_kill = can_be_hurt || self.effects().any(|effect| effect.slays);
        let why = format!("{} is immune to every type of damage", analysis.name(monster.0));
        (!can_kill).then_some((why, "take a type out of its `immune`"))
    }

    /// With no god named, any will do.
    fn cannot_please(&self, wanted: Option<Ref<God>>) -> Option<Obstacle> {
        let Self { analysis, .. } = self;
        let can_earn_favor = analysis.all::<God>().any(|(god, _)| {
            wanted.is_none_or(|wanted| wanted.0 == god)
                && analysis.effects_of(analysis.entry(god)).any(|effect| effect.can_earn_favor)
        });
        let campaign = analysis.campaign;
        let Some(pantheon) = campaign.pantheon.as_ref().filter(|_| can_earn_favor) else {
            let why = "no deed earns that god's favor".into();
            return Some((why, "give the god a deed with `favor` above 0"));
        };
        // Floors that are made afresh on each visit can give favor again, so they set no limit.
        let most = pantheon.favor_per_floor * campaign.floors;
        let why =
            format!("all the floors together give {most} favor, and {} is needed", pantheon.max);
        (campaign.persistent && most < pantheon.max)
            .then_some((why, "raise the pantheon's `favor_per_floor`"))
    }

    fn cannot_drain(&self, meter: Ref<Meter>) -> Option<Obstacle> {
        let Self { analysis, .. } = self;
        let is_lowered_by_blows = analysis
            .all::<Monster>()
            .filter_map(|(_, monster)| monster.damage_type)
            .chain([analysis.campaign.combat.damage_type])
            .any(|kind| analysis.content[kind].meter == meter);
        let is_spent = self.entries().any(|entry| {
            let attack_cost = analysis.get::<Item>(entry.link).map(|item| &item.cost);
            let costs = entry.actions.iter().map(|action| &action.cost).chain(attack_cost);
            costs.flat_map(|cost| cost.iter()).any(|(spent, _)| *spent == meter)
        });
        let can_drain = is_lowered_by_blows
            || is_spent
            || self.effects().any(|effect| effect.lowers.contains(&meter));
        let why = format!("nothing lowers {}", analysis.name(meter.0));
        (!can_drain).then_some((why, "add a rule that does"))
    }

    fn cannot_train(&self, stat: Ref<Stat>, points: i32) -> Option<Obstacle> {
        let can_train =
            is_skill(self.analysis, stat) && points <= self.analysis.content[stat].range.max;
        let why = format!("{points} points of {} cannot be bought", self.analysis.name(stat.0));
        (!can_train).then_some((why, "name one of the campaign's `skills`, within its `range`"))
    }
}

/// Whether a rule brings its holder back from every death.
fn always_saves(analysis: &Analysis, rule: &Rule) -> bool {
    let heals = |step: &Step| {
        let Effect::Adjust { meters } = &step.effect else { return false };
        let is_cure = |(meter, by): &(Ref<Meter>, Amount)| {
            analysis.content[*meter].is_health() && analysis.bounds(&by.expr).min > 0
        };
        step.condition.is_none() && step.to.is_none() && meters.iter().any(is_cure)
    };
    // Any other step may end this state of affairs, as `morph` does.
    let is_sure = rule.condition.is_none() && rule.limit.is_none() && rule.past.is_none();
    let is_idle = |step: &Step| heals(step) || matches!(step.effect, Effect::Say { .. });
    rule.when == Trigger::Dying
        && is_sure
        && rule.steps.iter().any(heals)
        && rule.steps.iter().all(is_idle)
}
