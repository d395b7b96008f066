//! Checks that no bare `%` is written where the number is known to count something else, as in `adjust: {hp: 25%}`.
//!
//! A `%` changes nothing by itself. That is right for a chance or a `scale`, and does no harm where a point may be a
//! percent, as on a campaign's own stat. So only the numbers to which this file gives a [`Unit`] are refused one.

use std::any::Any;

use foldhash::HashSet;

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::{Code, Span};
use crate::model::scenario::Scenario;
use crate::model::{
    Action, Amount, BarePercent, Blow, Combat, CoreStat, DamageType, Draw, Effect, Expr, Item,
    Meter, Mod, Monster, Operator, Rule, Status, Tactic, Test, Trait, TraitUse, Variable,
};
use crate::schema::{Link, Model, Pairs, Ref, Tabled, Walk};
use crate::syntax::{Node, Value};

/// The engine's stats in which a point is never a percent. The caps of meters are such stats too.
const STATS_OF_POINTS: [CoreStat; 12] = [
    CoreStat::Level,
    CoreStat::Blast,
    CoreStat::DamageDealt,
    CoreStat::DamageTaken,
    CoreStat::Sight,
    CoreStat::Light,
    CoreStat::SpellCost,
    CoreStat::DamageDice,
    CoreStat::DamageSides,
    CoreStat::ShotRange,
    CoreStat::Radiance,
    CoreStat::Charges,
];

/// What a number counts.
#[derive(Clone, Copy)]
enum Unit {
    Points,
    /// Points that a modifier adds to a stat, or takes from it.
    Bonus,
    /// Points that an entry lists, where there is nothing yet to take a share of.
    Listed,
    Turns,
    Things,
    /// What a status or trait reads as `power`, and uses only as one of the others.
    Power,
}

struct Units<'c> {
    analysis: &'c Analysis<'c>,
    /// The stats, meters and damage types that count points.
    of_points: HashSet<Link>,
}

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let units = Units::new(analysis);
    let entries = || {
        let value = |link: Link| analysis.content.entry(link.kind, link.index);
        analysis.entries.iter().filter_map(move |it| Some((it.link, value(it.link)?.value)))
    };
    let counts_power: HashSet<Link> = entries()
        .filter(|(link, _)| [Status::KIND, Trait::KIND].contains(&link.kind))
        .filter_map(|(link, entry)| units.counts_its_power(entry).then_some(link))
        .collect();
    let scenarios = analysis.content.scenarios.iter().enumerate();
    let scenarios = scenarios
        .filter(|(_, scenario)| scenario.campaign == analysis.root.index)
        .map(|(index, scenario)| (Scenario::KIND, index, &scenario.value as &dyn Model));
    let all = entries().map(|(link, entry)| (link.kind, link.index, entry));
    for (kind, index, entry) in all.chain(scenarios) {
        // Few entries have a `%`, and searching their text is far quicker than searching their values.
        if !has_percent(&reporter.resolved.written(kind, index).node) {
            continue;
        }
        let mut refuse = |percent: Option<BarePercent>, unit| {
            percent.into_iter().for_each(|it| report(it.span, unit, reporter));
        };
        entry.walk(|value| {
            units.amounts(value, &mut |amount, unit| refuse(amount.percent(), unit));
            if let Some(draw) = value.downcast_ref::<Draw>() {
                refuse(draw.percent, Unit::Things);
            } else if let Some(Test::Compare(left, _, right, percent)) = value.downcast_ref() {
                refuse(
                    percent.filter(|_| units.is_points(left) || units.is_points(right)),
                    Unit::Points,
                );
            } else if let Some(rule) = value.downcast_ref::<Rule>() {
                refuse(units.beside_amount(&rule.condition, rule), Unit::Points);
            } else if let Some(modifier) = value.downcast_ref::<Mod>() {
                refuse(units.beside_amount(&modifier.condition, modifier), Unit::Points);
            } else if let Some(used) = value.downcast_ref::<TraitUse>() {
                refuse(used.percent.filter(|_| counts_power.contains(&used.id.0)), Unit::Power);
            } else if let Some(Effect::Apply { lasting, power: Some(power) }) = value.downcast_ref()
            {
                refuse(
                    power.percent().filter(|_| counts_power.contains(&lasting.status.0)),
                    Unit::Power,
                );
            }
        });
    }
    analysis.entries.iter().for_each(|entry| check_plain_number(entry.link, reporter));
}

fn has_percent(node: &Node) -> bool {
    match &node.value {
        Value::Scalar(text) => text.contains('%'),
        Value::List(items) => items.iter().any(has_percent),
        Value::Map(pairs) => pairs.iter().any(|(_, value)| has_percent(value)),
        Value::Empty | Value::Broken => false,
    }
}

/// A plain number keeps no record of its `%`, so this looks at how it is written.
fn check_plain_number(entry: Link, reporter: &mut Reporter) {
    let node = &reporter.resolved.written(entry.kind, entry.index).node;
    let (number, unit) = if entry.kind == Meter::KIND {
        (node.get("refill").map(|refill| refill.get("turns").unwrap_or(refill)), Unit::Turns)
    } else if entry.kind == Monster::KIND {
        (node.get("xp"), Unit::Listed)
    } else {
        return;
    };
    if let Some(number) = number.filter(|it| it.text().is_some_and(|text| text.contains('%'))) {
        report(number.span, unit, reporter);
    }
}

fn report(span: Span, unit: Unit, reporter: &mut Reporter) {
    let points = "this counts points, and is no share of anything";
    let (message, help) = match unit {
        Unit::Points => {
            (points, "say what it is a share of, as in `25% of max_hp`, or leave the `%` out")
        }
        Unit::Bonus => {
            (points, "to change the stat by a percentage, use `scale`, or else leave the `%` out")
        }
        Unit::Listed => (points, "write the number itself, even in place of an inherited one"),
        Unit::Turns => {
            ("this counts turns, and is no share of anything", "write a number of turns")
        }
        Unit::Things => (
            "this is how many are drawn, and not a chance",
            "for a chance, write `{draw: potion, if: chance 25%}`",
        ),
        Unit::Power => (
            "this is read as a plain `power`, and is no share of anything",
            "read it as a share there, as in `power% of max_hp`, or leave the `%` out",
        ),
    };
    if let Some(error) = reporter.report_once(Code::BarePercent, span, message) {
        error.help(help);
    }
}

impl<'c> Units<'c> {
    fn new(analysis: &'c Analysis<'c>) -> Self {
        let mut of_points: HashSet<Link> =
            STATS_OF_POINTS.iter().map(|&stat| analysis.core_stat(stat).0).collect();
        for (link, meter) in analysis.all::<Meter>() {
            of_points.extend(meter.max.map(|cap| cap.0));
            // On a meter from 0 to 100, a point is a percent.
            of_points.extend((meter.max.is_some() || meter.range.max != 100).then_some(link));
        }
        for (link, kind) in analysis.all::<DamageType>() {
            if of_points.contains(&kind.meter.0) {
                of_points.insert(link);
            }
        }
        Self { analysis, of_points }
    }

    /// Visits the amounts that a value holds directly, if their unit is known.
    fn amounts<'v>(&self, value: &'v dyn Any, visit: &mut dyn FnMut(&'v Amount, Unit)) {
        let mut note =
            |amount: Option<&'v Amount>, unit| amount.into_iter().for_each(|it| visit(it, unit));
        let usual = self.analysis.campaign.combat.damage_type;
        let harm = |amount: Option<&'v Amount>, kind: Option<&Ref<DamageType>>| {
            amount.filter(|_| self.of_points.contains(&kind.unwrap_or(&usual).0))
        };
        if let Some(monster) = value.downcast_ref::<Monster>() {
            note(Some(&monster.hp), Unit::Listed);
            note(harm(Some(&monster.damage), monster.damage_type.as_ref()), Unit::Listed);
        } else if let Some(item) = value.downcast_ref::<Item>() {
            note(Some(&item.price), Unit::Listed);
            note(harm(item.damage.as_ref(), item.damage_type.first()), Unit::Listed);
            note(item.recharges.as_ref(), Unit::Turns);
            self.points_in(&item.cost).for_each(|it| note(it, Unit::Points));
        } else if let Some(blow) = value.downcast_ref::<Blow>() {
            note(harm(blow.damage.as_ref(), blow.damage_type.as_ref()), Unit::Points);
        } else if let Some(combat) = value.downcast_ref::<Combat>() {
            note(harm(Some(&combat.unarmed), None), Unit::Listed);
        } else if let Some(action) = value.downcast_ref::<Action>() {
            note(action.cooldown.as_ref(), Unit::Turns);
            self.points_in(&action.cost).for_each(|it| note(it, Unit::Points));
        } else if let Some(modifier) = value.downcast_ref::<Mod>() {
            note(harm(modifier.protect.as_ref(), None), Unit::Points);
            let changes = self.points_in(&modifier.add).chain(self.points_in(&modifier.sap));
            changes.for_each(|it| note(it, Unit::Bonus));
        } else if let Some(rule) = value.downcast_ref::<Rule>() {
            note(rule.every.as_ref(), Unit::Turns);
        } else if let Some(tactic) = value.downcast_ref::<Tactic>() {
            note(tactic.turns.as_ref(), Unit::Turns);
        } else if let Some(effect) = value.downcast_ref::<Effect>() {
            if let Effect::Damage { blow, .. } = effect {
                note(harm(Some(&blow.amount), Some(&blow.kind)), Unit::Points);
            } else if let Effect::Adjust { meters } | Effect::Transfer { meters } = effect {
                self.points_in(meters).for_each(|it| note(it, Unit::Points));
            } else if let Effect::Raise { stats } = effect {
                self.points_in(stats).for_each(|it| note(it, Unit::Points));
            } else if let Effect::Spawn { health, turns, .. } = effect {
                note(health.as_ref(), Unit::Points);
                note(turns.as_ref(), Unit::Turns);
            } else if let Effect::Apply { lasting, .. } = effect {
                note(lasting.turns.as_ref(), Unit::Turns);
            } else if let Effect::Paint { turns, .. } | Effect::Morph { turns, .. } = effect {
                note(turns.as_ref(), Unit::Turns);
            } else if let Effect::Illusion { turns, .. } | Effect::Animate { turns, .. } = effect {
                note(Some(turns), Unit::Turns);
            }
        }
    }

    /// Each amount, or `None` where its stat or meter may count percent.
    fn points_in<'v, T: Tabled>(
        &self,
        pairs: &'v Pairs<Ref<T>, Amount>,
    ) -> impl Iterator<Item = Option<&'v Amount>> {
        pairs.iter().map(|(key, amount)| self.of_points.contains(&key.0).then_some(amount))
    }

    /// Whether one side of a comparison counts points. `hp / max_hp` is no percentage either, as it rounds down to 0.
    fn is_points(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Meter(_, meter) => self.of_points.contains(&meter.0),
            Expr::Stat(_, stat) | Expr::Natural(_, stat) => self.of_points.contains(&stat.0),
            Expr::Binary(Operator::Divide, part, whole) => {
                self.is_points(part) && self.is_points(whole)
            }
            _ => false,
        }
    }

    /// A `%` that the `if` of a rule or modifier compares with the event's `amount`. That counts points, unless
    /// the rule is about a meter on which a point is a percent.
    fn beside_amount(&self, condition: &dyn Model, part: &dyn Model) -> Option<BarePercent> {
        let is_amount = |expr: &Expr| matches!(expr, Expr::Variable(Variable::Amount));
        let percent = condition.find_all::<Test>().into_iter().find_map(|test| {
            let Test::Compare(left, _, right, percent) = test else { return None };
            percent.filter(|_| is_amount(left) || is_amount(right))
        })?;
        let mut named = part.find_all::<Link>().into_iter();
        let is_of_percent = |link: &Link| {
            [Meter::KIND, DamageType::KIND].contains(&link.kind) && !self.of_points.contains(link)
        };
        (!named.any(is_of_percent)).then_some(percent)
    }

    /// Whether a status or trait reads `power`, and only ever as a plain term of an amount that has a unit.
    fn counts_its_power(&self, entry: &dyn Model) -> bool {
        fn terms(expr: &Expr) -> usize {
            match expr {
                Expr::Variable(Variable::Power) => 1,
                Expr::Binary(Operator::Add | Operator::Subtract, left, right) => {
                    terms(left) + terms(right)
                }
                _ => 0,
            }
        }
        let (mut reads, mut counted) = (0, 0);
        entry.walk(|value| {
            reads += usize::from(value.downcast_ref() == Some(&Variable::Power));
            self.amounts(value, &mut |amount, _| counted += terms(&amount.expr));
        });
        reads > 0 && reads == counted
    }
}
