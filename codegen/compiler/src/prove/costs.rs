//! Checks that whoever has a spell, an ability or an item can come to pay for it.
//!
//! The least that a cost can be is compared with the most that its payer's meter can hold. For a meter with a
//! cap, that is worked out from the payer's own rule sets, as if every modifier that helps applied at once. A stat
//! that anything else can raise counts as the top of its range. A meter with no cap must start high enough, or
//! something must fill it.

use foldhash::{HashMap, HashSet};

use super::Reporter;
use super::analysis::{Analysis, Input};
use super::skills::is_skill;
use super::types::{Has, Kinds, Types};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Ability, Amount, Class, CoreMeter, CoreStat, DrawSource, Effect, Expr, Item, Maneuver, Meter,
    Monster, Race, Role, RuleSet, Stat, Status, Template, Trait, ValueRange, Vendor,
};
use crate::schema::{Entry, Link, Pairs, Ref, Walk};

type Cost = Pairs<Ref<Meter>, Amount>;

struct Economy<'c> {
    analysis: &'c Analysis<'c>,
    /// Whose meters something fills.
    gains: HashMap<Link, Kinds>,
    /// The stats of the hero that can rise by more than race and class.
    growing: HashSet<Link>,
}

/// One kind of hero or monster.
struct Payer<'c> {
    economy: &'c Economy<'c>,
    monster: Option<&'c Monster>,
    /// Each with what it reads as `power`.
    rule_sets: Vec<(&'c RuleSet, ValueRange)>,
    /// The most that each stat can be, as far as it has been worked out.
    ceilings: HashMap<Link, i64>,
}

pub fn check<'c>(analysis: &'c Analysis<'c>, types: &Types, reporter: &mut Reporter) {
    let economy = Economy::new(analysis, types);
    let mut heroes: Vec<_> =
        analysis.all::<Class>().map(|(_, it)| economy.hero(Some(it))).collect();
    if heroes.is_empty() {
        heroes.push(economy.hero(None));
    }
    let mut best = HashMap::default();
    let mut unpayable = HashSet::default();
    for (link, cost) in costs_for_heroes(analysis, types) {
        let is_discounted = is_magic(analysis, link)
            && economy.growing.contains(&spell_cost(analysis))
            || heroes.iter().any(|hero| hero.has_discount(link));
        let mut most = |meter: Ref<Meter>| {
            let all = || heroes.iter_mut().map(|hero| hero.most(meter)).max().unwrap_or(0);
            *best.entry(meter.0).or_insert_with(all)
        };
        if !is_discounted && let Some(short) = shortfall(analysis, cost, &mut most) {
            unpayable.insert(link);
            report(analysis, "no hero can ever pay", link, short.0.span, short, reporter);
        }
    }
    for ((link, class), hero) in analysis.all::<Class>().zip(&mut heroes) {
        let own = class.spells.iter().chain(&class.rule_set.grant);
        for ability in own.filter(|ability| !unpayable.contains(&ability.0)) {
            hero.check(link, ability.0, &analysis.content[*ability].action.cost, reporter);
        }
    }
    for (link, monster) in analysis.all::<Monster>() {
        check_monster(&economy, link, monster, reporter);
    }
    check_lent_abilities(&economy, types, reporter);
    check_signs(analysis, reporter);
}

/// The engine counts a cost below 0 as none, so it gives nothing back.
fn check_signs(analysis: &Analysis, reporter: &mut Reporter) {
    for entry in &analysis.entries {
        let of_attacks = analysis.get::<Item>(entry.link).map(|item| &item.cost);
        let costs = entry.actions.iter().map(|action| &action.cost).chain(of_attacks);
        for (meter, amount) in costs.flat_map(|cost| cost.iter()) {
            let message = "a cost below 0 takes nothing, and gives nothing";
            if analysis.bounds(&amount.expr).max < 0
                && let Some(error) = reporter.report_once(Code::DeadRule, amount.span, message)
            {
                let id = &analysis.content[*meter].id;
                error.help(format!(
                    "write what it takes without the `-`, or give some with a step such as `{{adjust: {{{id}: 3}}, to: self}}`"
                ));
            }
        }
    }
}

fn spell_cost(analysis: &Analysis) -> Link {
    analysis.core_stat(CoreStat::SpellCost).0
}

fn is_magic(analysis: &Analysis, link: Link) -> bool {
    analysis.get::<Ability>(link).is_some_and(|ability| ability.magic)
}

fn costs_for_heroes<'c>(analysis: &Analysis<'c>, types: &Types) -> Vec<(Link, &'c Cost)> {
    let mut costs = Vec::new();
    for (entry, scope) in analysis.entries.iter().zip(&types.scopes) {
        if entry.is::<Item>() || scope.has.contains(Has::CHOSEN_BY_HERO) {
            let of_attacks = analysis.get::<Item>(entry.link).map(|item| &item.cost);
            let all = entry.actions.iter().map(|action| &action.cost).chain(of_attacks);
            costs.extend(all.filter(|cost| !cost.is_empty()).map(|cost| (entry.link, cost)));
        }
    }
    costs
}

/// The abilities that a rule set gives its holder.
pub fn granted(rule_set: &RuleSet) -> impl Iterator<Item = Ref<Ability>> {
    let used = rule_set.tactics.iter().filter_map(|tactic| match tactic.maneuver {
        Maneuver::Use(ability, _) => Some(ability),
        _ => None,
    });
    rule_set.grant.iter().copied().chain(used)
}

fn check_monster<'c>(
    economy: &'c Economy<'c>,
    link: Link,
    monster: &'c Monster,
    reporter: &mut Reporter,
) {
    let (analysis, content) = (economy.analysis, economy.analysis.content);
    let mut payer = economy.monster(link, monster);
    let own = analysis.entry(link).rule_sets.iter().copied();
    for rule_set in own.chain(monster.templates.iter().map(|&it| &content[it].rule_set)) {
        for ability in granted(rule_set) {
            payer.check(link, ability.0, &content[ability].action.cost, reporter);
        }
        for used in &rule_set.traits {
            for ability in granted(&content[used.id].rule_set) {
                let at_use = Link { span: used.id.span, ..ability.0 };
                payer.check(link, at_use, &content[ability].action.cost, reporter);
            }
        }
    }
    for draw in &monster.wields {
        if let DrawSource::Item(item) = draw.source {
            payer.check(link, item.0, &content[item].cost, reporter);
        }
    }
}

/// A status or a template that only monsters get may come to any of them, so one that can pay is enough.
fn check_lent_abilities<'c>(economy: &'c Economy<'c>, types: &Types, reporter: &mut Reporter) {
    let (analysis, mut best) = (economy.analysis, HashMap::default());
    for (entry, scope) in analysis.entries.iter().zip(&types.scopes) {
        let is_lent = entry.is::<Status>() || entry.is::<Template>();
        let is_for_monsters = is_lent && scope.me & Kinds::CREATURE == Kinds::MONSTER;
        let own = entry.rule_sets.iter().filter(|it| is_for_monsters && it.stat_slots == 0);
        for ability in own.flat_map(|rule_set| granted(rule_set)) {
            let mut most = |meter: Ref<Meter>| {
                let all = analysis
                    .all::<Monster>()
                    .map(|(link, it)| economy.monster(link, it).most(meter));
                *best.entry(meter.0).or_insert_with(|| all.max().unwrap_or(0))
            };
            if let Some(short) =
                shortfall(analysis, &analysis.content[ability].action.cost, &mut most)
            {
                report(
                    analysis,
                    "no monster can ever pay",
                    ability.0,
                    ability.span,
                    short,
                    reporter,
                );
            }
        }
    }
}

/// A cost that is too high: where it is written, its meter, what it takes and what there is at most.
type Shortfall<'c> = (&'c Amount, Ref<Meter>, i64, i64);

fn shortfall<'c>(
    analysis: &Analysis,
    cost: &'c Cost,
    most: &mut dyn FnMut(Ref<Meter>) -> i64,
) -> Option<Shortfall<'c>> {
    cost.iter().find_map(|(meter, amount)| {
        let (least, declared) = (analysis.bounds(&amount.expr).min, &analysis.content[*meter]);
        // A cost in health must leave a point.
        let kept = i64::from(declared.range.min) + i64::from(declared.is_health());
        let spare = most(*meter) - kept;
        (least > spare.max(0)).then_some((amount, *meter, least, spare.max(0)))
    })
}

fn report(
    analysis: &Analysis,
    who: &str,
    what: Link,
    span: Span,
    short: Shortfall,
    reporter: &mut Reporter,
) {
    let (amount, meter, least, most) = short;
    let name = analysis.name(meter.0);
    let help = match analysis.content[meter].max {
        Some(max) => format!("give its user more {}, or lower the `cost`", analysis.name(max.0)),
        None => format!("let a rule `adjust` its user's {name}, or lower the `cost`"),
    };
    let message = format!("{who} for {}", analysis.name(what));
    if let Some(error) = reporter.report_once(Code::Unaffordable, span, message) {
        error
            .note(format!("it costs {least} {name}, and there is at most {most} to spend"))
            .help(help);
        error.related.extend((amount.span != span).then(|| (amount.span, "the cost".into())));
    }
}

impl<'c> Economy<'c> {
    fn new(analysis: &'c Analysis<'c>, types: &Types) -> Self {
        let (campaign, mut gains) = (analysis.campaign, types.gains.clone());
        let coins = analysis.all::<Item>().filter_map(|(_, item)| item.currency);
        let takings = analysis.all::<Vendor>().filter_map(|(_, it)| Some(it.accepts.last()?.meter));
        let refilled =
            campaign.index.meters.iter().filter(|&&it| analysis.content[it].refill.is_some());
        let xp = campaign.index.meters[CoreMeter::Xp as usize];
        for meter in coins.chain(takings).chain(refilled.copied()).chain([xp]) {
            *gains.entry(meter.0).or_default() |= Kinds::HERO;
        }

        let mut growing = HashSet::default();
        for (entry, scope) in analysis.entries.iter().zip(&types.scopes) {
            let is_body = entry.is::<Race>() || entry.is::<Class>() || entry.link == analysis.root;
            if !is_body && !entry.is::<Trait>() && scope.me.contains(Kinds::HERO) {
                let parts =
                    entry.rule_sets.iter().flat_map(|rule_set| analysis.with_traits(rule_set));
                let changes = parts.flat_map(|(part, _)| &part.mods).flat_map(|it| it.changes());
                growing.extend(changes.map(|(stat, _)| stat.0));
            }
            growing.extend(raised(entry.steps.iter().map(|step| &step.effect)));
        }
        let (creation, levels) = (&campaign.creation, campaign.levels.as_ref());
        let is_trained = levels.is_some_and(|levels| levels.train_every.is_some());
        let varies = is_trained || creation.roll.is_some() || creation.buy.is_some();
        growing.extend(campaign.attributes.iter().filter(|_| varies).map(|stat| stat.0));
        growing.extend(
            campaign.index.stats.iter().filter(|&&it| is_skill(analysis, it)).map(|it| it.0),
        );
        growing.extend(levels.map(|_| analysis.core_stat(CoreStat::Level).0));
        Self { analysis, gains, growing }
    }

    fn payer(&'c self, monster: Option<&'c Monster>, own: Vec<&'c RuleSet>) -> Payer<'c> {
        let with_powers = |rule_set| {
            let traits = self.analysis.with_traits(rule_set).skip(1);
            traits
                .map(|(part, power)| (part, ValueRange::only(power)))
                .chain([(rule_set, ValueRange::ANY)])
        };
        let rule_sets = own.into_iter().flat_map(with_powers).collect();
        Payer { economy: self, monster, rule_sets, ceilings: HashMap::default() }
    }

    /// A hero of this class, with what is best in every race that can have it.
    fn hero(&'c self, class: Option<&'c Entry<Class>>) -> Payer<'c> {
        let only = class.and_then(|class| class.race);
        let races =
            self.analysis.all::<Race>().filter(|(race, _)| only.is_none_or(|it| it.0 == *race));
        let own = races.map(|(_, race)| &race.rule_set).chain(class.map(|class| &class.rule_set));
        self.payer(None, own.chain([&self.analysis.campaign.hero]).collect())
    }

    /// A monster with every template, item and status that it names.
    fn monster(&'c self, link: Link, monster: &'c Monster) -> Payer<'c> {
        let (analysis, entry) = (self.analysis, self.analysis.entry(link));
        let abilities = entry.links.iter().filter(|it| it.to::<Ability>().is_some());
        let named = entry.links.iter().chain(abilities.flat_map(|&it| &analysis.entry(it).links));
        let lends = |it: &&Link| it.to::<Monster>().is_none() && it.to::<Trait>().is_none();
        let lent = named.filter(lends).flat_map(|&it| &analysis.entry(it).rule_sets);
        let own = entry.rule_sets.iter().chain(lent).copied().chain([&analysis.campaign.monster]);
        let mut payer = self.payer(Some(monster), own.collect());
        let raised = raised(entry.steps.iter().map(|step| &step.effect));
        payer.ceilings.extend(raised.map(|stat| (stat, ValueRange::ANY.max)));
        payer
    }
}

fn raised<'c>(effects: impl Iterator<Item = &'c Effect>) -> impl Iterator<Item = Link> {
    let lists =
        effects.filter_map(|it| if let Effect::Raise { stats } = it { Some(stats) } else { None });
    lists.flat_map(|stats| stats.iter().map(|(stat, _)| stat.0))
}

impl Payer<'_> {
    fn check(&mut self, payer: Link, what: Link, cost: &Cost, reporter: &mut Reporter) {
        let analysis = self.economy.analysis;
        if !self.has_discount(what)
            && let Some(short) = shortfall(analysis, cost, &mut |it| self.most(it))
        {
            let who = format!("{} can never pay", analysis.name(payer));
            report(analysis, &who, what, what.span, short, reporter);
        }
    }

    fn has_discount(&self, what: Link) -> bool {
        let Economy { analysis, growing, .. } = self.economy;
        let slot = 1 << CoreStat::SpellCost as usize;
        is_magic(analysis, what)
            && (self.monster.is_none() && growing.contains(&spell_cost(analysis))
                || self.rule_sets.iter().any(|(rule_set, _)| rule_set.stat_slots & slot != 0))
    }

    fn most(&mut self, meter: Ref<Meter>) -> i64 {
        let declared = &self.economy.analysis.content[meter];
        let (whose, start) = match self.monster {
            Some(_) => (Kinds::MONSTER, 0),
            None => (Kinds::HERO, declared.start),
        };
        let is_filled = self.economy.gains.get(&meter.0).is_some_and(|it| it.contains(whose));
        let most = match declared.max {
            Some(max) => self.ceiling(max),
            None if is_filled => i64::MAX,
            None => start.into(),
        };
        most.clamp(declared.range.min.into(), declared.range.max.into())
    }

    fn ceiling(&mut self, stat: Ref<Stat>) -> i64 {
        let analysis = self.economy.analysis;
        let declared = &analysis.content[stat].value;
        let range = ValueRange::from(declared.range);
        if let Some(&known) = self.ceilings.get(&stat.0) {
            return known.min(range.max);
        }
        // Noting the top of its range first also ends the search at a stat that reads itself.
        self.ceilings.insert(stat.0, range.max);
        if declared.compound.is_some()
            || self.monster.is_none() && self.economy.growing.contains(&stat.0)
        {
            return range.max;
        }
        let base = self.monster.and(declared.monsters.as_ref()).unwrap_or(&declared.base);
        let own_health = self.monster.filter(|_| stat == analysis.core_stat(CoreStat::MaxHp));
        let mut added = self.at_most(base, ValueRange::ANY);
        added += own_health.map_or(0, |monster| analysis.bounds(&monster.hp.expr).max);
        let mut percent = 100;
        for (rule_set, power) in self.rule_sets.clone() {
            for modifier in &rule_set.mods {
                for (sum, changes) in [(&mut added, &modifier.add), (&mut percent, &modifier.scale)]
                {
                    for (_, by) in changes.iter().filter(|(changed, _)| *changed == stat) {
                        *sum += self.at_most(by, power).max(0);
                    }
                }
            }
        }
        let most = (added.max(0).saturating_mul(percent) / 100).clamp(range.min, range.max);
        self.ceilings.insert(stat.0, most);
        most
    }

    fn at_most(&mut self, amount: &Amount, power: ValueRange) -> i64 {
        let analysis = self.economy.analysis;
        let mut assumptions = vec![(Input::POWER, power)];
        for expr in amount.find_all::<Expr>() {
            if let Expr::Stat(Role::Me, stat) | Expr::Natural(Role::Me, stat) = *expr {
                let values =
                    ValueRange::new(analysis.content[stat].range.min.into(), self.ceiling(stat));
                assumptions.extend(Input::of(expr).map(|input| (input, values)));
            }
        }
        analysis.assuming(&assumptions).bounds(&amount.expr).max
    }
}
