//! Evaluates amounts and conditions over ranges of values instead of single values.
//!
//! Each input, such as a stat or the depth, stands for its whole declared range, unless the caller
//! assumes a narrower one. The answers err on the wide side: an amount's real values lie within its
//! bounds, and a condition is called impossible only if it is.

use super::Analysis;
use crate::model::{
    Ability, Amount, Comparison, CoreStat, Expr, Item, Mark, Meter, Monster, Pick, Property, Reach,
    Role, Selector, Stat, Test, ValueRange, Variable, Who,
};
use crate::prove::capacity::{ACTORS, OBJECTS, TILES, WIDEST_FLOOR};
use crate::schema::{Interval, Model, Ref, Walk};

/// The values for which formulas are proved, of counts that have no limit: turns, kills and the like.
const ANY_COUNT: ValueRange = ValueRange::new(0, 1_000_000);
/// Every pair of an `and`'s parts is compared, so only this many are looked at.
const MOST_COMPARED_PARTS: usize = 32;

/// A number that a formula reads from the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Stat(Role, Ref<Stat>),
    Natural(Role, Ref<Stat>),
    Meter(Role, Ref<Meter>),
    Property(Role, Property),
    Variable(Variable),
}

impl Input {
    pub const AMOUNT: Self = Self::Variable(Variable::Amount);
    pub const DEPTH: Self = Self::Variable(Variable::Depth);
    pub const POWER: Self = Self::Variable(Variable::Power);
    pub const OWN_TIER: Self = Self::Property(Role::Me, Property::Tier);

    pub fn of(expr: &Expr) -> Option<Self> {
        match *expr {
            Expr::Stat(role, stat) => Some(Self::Stat(role, stat)),
            Expr::Natural(role, stat) => Some(Self::Natural(role, stat)),
            Expr::Meter(role, meter) => Some(Self::Meter(role, meter)),
            Expr::Property(role, property) => Some(Self::Property(role, property)),
            Expr::Variable(variable) => Some(Self::Variable(variable)),
            Expr::Number(_)
            | Expr::Dice(..)
            | Expr::Between(..)
            | Expr::Count(_)
            | Expr::Binary(..) => None,
        }
    }

    pub fn is_read_by(self, value: &dyn Model) -> bool {
        value.find_all().into_iter().any(|expr| Self::of(expr) == Some(self))
    }
}

/// An input, and the values that it is taken to have.
pub type Assumption = (Input, ValueRange);

pub fn on_floor(floor: i32) -> Assumption {
    (Input::DEPTH, ValueRange::only(floor))
}

/// The bounds of the properties whose values the campaign's entries list.
pub struct ListedProperties {
    tier: ValueRange,
    horror: ValueRange,
    cost: ValueRange,
    damage: ValueRange,
}

impl ListedProperties {
    pub const UNKNOWN: Self =
        Self { tier: ANY_COUNT, horror: ANY_COUNT, cost: ANY_COUNT, damage: ANY_COUNT };
}

impl Analysis<'_> {
    /// Narrows each listed property to what the entries give, or 0 for a role that is absent. Costs and
    /// damage are formulas that may read the others, so they come last.
    pub(super) fn narrow_listed_properties(&mut self) {
        fn hull(values: impl Iterator<Item = ValueRange>) -> ValueRange {
            values.fold(ValueRange::only(0), ValueRange::hull)
        }
        let monsters: Vec<_> = self.all::<Monster>().map(|(_, monster)| monster).collect();
        let items: Vec<_> = self.all::<Item>().map(|(_, item)| item).collect();

        let tiers = monsters.iter().map(|it| it.tier).chain(items.iter().map(|it| it.tier.min));
        self.listed.tier = hull(tiers.map(ValueRange::only));
        self.listed.horror = hull(monsters.iter().map(|monster| ValueRange::only(monster.horror)));

        // An item can hold only a spell with the tag that it `holds`.
        let held: Vec<_> = self.all::<Item>().filter_map(|(_, item)| item.holds).collect();
        let can_be_held =
            |spell: &Ability| spell.tags.iter().any(|tag| held.iter().any(|own| own.0 == tag.0));
        let spells = self.all::<Ability>().filter(|(_, spell)| can_be_held(spell));
        let costs = spells.filter_map(|(_, spell)| spell.action.cost.first());
        self.listed.cost = hull(costs.map(|(_, cost)| self.bounds(&cost.expr)));

        let damages = (monsters.iter().map(|monster| &monster.damage))
            .chain(items.iter().filter_map(|item| item.damage.as_ref()))
            .chain([&self.campaign.combat.unarmed]);
        self.listed.damage = hull(damages.map(|damage: &Amount| self.bounds(&damage.expr)));
    }
}

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub(super) analysis: &'a Analysis<'a>,
    /// Of two assumptions about one input, the first counts.
    pub(super) assumptions: &'a [Assumption],
}

impl Evaluator<'_> {
    pub fn bounds(self, expr: &Expr) -> ValueRange {
        match expr {
            Expr::Number(number) => ValueRange::only(*number),
            Expr::Dice(count, sides) => {
                ValueRange::new((*count).into(), i64::from(*count) * i64::from(*sides))
            }
            Expr::Between(low, high) => {
                let low = self.bounds(low);
                ValueRange::new(low.min, self.bounds(high).max.max(low.max))
            }
            Expr::Count(selector) => self.count(selector),
            Expr::Binary(operator, left, right) => {
                self.bounds(left).apply(*operator, self.bounds(right)).saturated()
            }
            Expr::Stat(..)
            | Expr::Natural(..)
            | Expr::Meter(..)
            | Expr::Property(..)
            | Expr::Variable(_) => {
                Input::of(expr).map_or(ValueRange::ANY, |input| self.input(input))
            }
        }
    }

    fn count(self, selector: &Selector) -> ValueRange {
        let all = match selector.who {
            Who::One(_) => 1,
            Who::Creatures(_) => ACTORS,
            Who::Items => OBJECTS,
            Who::Tiles => TILES,
        };
        let all = match &selector.reach {
            Reach::Within(radius) | Reach::Near(radius) if !matches!(selector.who, Who::Items) => {
                all.min((2 * self.bounds(radius).max.clamp(0, WIDEST_FLOOR) + 1).pow(2))
            }
            _ => all,
        };
        let picked = selector.pick.as_ref().map_or(all, |pick| match pick {
            Pick::Random(most) | Pick::Nearest(most) => self.bounds(most).max,
        });
        ValueRange::new(0, picked.clamp(0, all))
    }

    pub fn input(self, input: Input) -> ValueRange {
        if let Some((_, bounds)) = self.assumptions.iter().find(|(assumed, _)| *assumed == input) {
            return *bounds;
        }
        let content = self.analysis.content;
        // A creature that nobody summoned has no `bond`, and an absent role's numbers are 0.
        let declared = |role, range: Interval| match role {
            Role::Bond => ValueRange::from(range).hull(ValueRange::only(0)),
            _ => range.into(),
        };
        match input {
            Input::Stat(role, stat) | Input::Natural(role, stat)
                if self.is_stuck_at_first_level(stat) =>
            {
                declared(role, Interval { min: 1, max: 1 })
            }
            Input::Stat(role, stat) | Input::Natural(role, stat) => {
                declared(role, content[stat].range)
            }
            Input::Meter(role, meter) => declared(role, content[meter].range),
            Input::Property(_, property) => self.property(property),
            Input::Variable(variable) => self.variable(variable),
        }
    }

    /// Whether a stat is the level, in a campaign where nothing changes that.
    fn is_stuck_at_first_level(self, stat: Ref<Stat>) -> bool {
        let (analysis, declared) = (self.analysis, &self.analysis.content[stat]);
        analysis.campaign.levels.is_none()
            && declared.slot == CoreStat::Level as usize
            && matches!((&declared.base.expr, &declared.monsters), (Expr::Number(1), None))
            && !analysis.is_changed(stat)
    }

    fn property(self, property: Property) -> ValueRange {
        let listed = &self.analysis.listed;
        match property {
            Property::Damage => listed.damage,
            Property::Tier => listed.tier,
            Property::Horror => listed.horror,
            Property::Cost => listed.cost,
            Property::Plus | Property::Temper | Property::Brightness => ValueRange::new(-127, 127),
            Property::Wariness => ValueRange::new(-20, 20),
            Property::Dice | Property::Spares | Property::Earshot | Property::Stride => {
                ValueRange::new(0, 1000)
            }
            Property::Tally => ValueRange::new(-ANY_COUNT.max, ANY_COUNT.max),
            Property::Uses | Property::Weight => ValueRange::new(0, 10_000),
            Property::Sides | Property::Burden | Property::Worn | Property::Slain => ANY_COUNT,
        }
    }

    fn variable(self, variable: Variable) -> ValueRange {
        let campaign = self.analysis.campaign;
        match variable {
            Variable::Depth => ValueRange::new(1, campaign.floors.into()),
            Variable::Distance | Variable::Flight => ValueRange::new(0, WIDEST_FLOOR),
            Variable::Explored => ValueRange::new(0, 100),
            Variable::Favor | Variable::Anger => {
                ValueRange::new(0, campaign.pantheon.as_ref().map_or(0, |rules| rules.max.into()))
            }
            Variable::Amount | Variable::Difficulty | Variable::Power => ValueRange::ANY,
            Variable::Turn | Variable::Kills => ANY_COUNT,
        }
    }

    /// Whether a test can have the wanted outcome. If only play can tell, the answer is yes.
    pub fn can_be(self, test: &Test, wanted: bool) -> bool {
        let each = |test| self.can_be(test, wanted);
        match test {
            Test::All(tests) if wanted => {
                tests.iter().all(each) && !contradict(tests) && !self.leave_no_value(tests)
            }
            Test::Any(tests) if !wanted => tests.iter().all(each),
            Test::All(tests) | Test::Any(tests) => tests.iter().any(each),
            Test::Not(test) => self.can_be(test, !wanted),
            Test::Is(_, mark)
            | Test::On(_, mark)
            | Test::Beside(_, mark)
            | Test::Has(_, mark)
            | Test::Wears(_, mark) => !wanted || self.analysis.exists(*mark),
            Test::Chance(percent) if wanted => self.bounds(percent).max > 0,
            Test::Chance(percent) => self.bounds(percent).min < 100,
            Test::Compare(left, comparison, right, _) => {
                self.bounds(left).can_compare(*comparison, self.bounds(right), wanted)
            }
            Test::Passes(..) => true,
        }
    }

    /// Whether two comparisons of one input with plain numbers cannot both hold, as in `hp > 9 and hp < 5`.
    fn leave_no_value(self, tests: &[Test]) -> bool {
        let bounds = tests.iter().take(MOST_COMPARED_PARTS).filter_map(|test| {
            let Test::Compare(left, comparison, Expr::Number(number), _) = test else {
                return None;
            };
            let (number, any) = (i64::from(*number), ValueRange::ANY);
            let values = match comparison {
                Comparison::Less => ValueRange::new(any.min, number - 1),
                Comparison::AtMost => ValueRange::new(any.min, number),
                Comparison::Equal => ValueRange::only(number),
                Comparison::Unequal => any,
                Comparison::AtLeast => ValueRange::new(number, any.max),
                Comparison::More => ValueRange::new(number + 1, any.max),
            };
            let is_rolled = matches!(left, Expr::Property(_, Property::Damage | Property::Cost));
            Some((Input::of(left).filter(|_| !is_rolled)?, values))
        });
        bounds.clone().any(|(input, one)| {
            bounds.clone().any(|(same, other)| same == input && !one.overlaps(other))
        })
    }
}

/// Whether these cannot all be true, because one says `is` where another says `is not`, or because two
/// say that one thing is two of a kind of which it can be only one, such as two races.
fn contradict(tests: &[Test]) -> bool {
    let tests = &tests[..tests.len().min(MOST_COMPARED_PARTS)];
    let as_claim = |test: &Test| {
        let Test::Is(role, mark) = *test else { return None };
        Some((role, mark))
    };
    tests.iter().filter_map(as_claim).any(|(role, mark)| {
        tests.iter().any(|test| {
            let is_denial =
                matches!(test, Test::Not(denied) if as_claim(denied) == Some((role, mark)));
            let is_single = matches!(
                mark,
                Mark::Monster(_)
                    | Mark::Race(_)
                    | Mark::Class(_)
                    | Mark::Item(_)
                    | Mark::DamageType(_)
                    | Mark::Meter(_)
                    | Mark::God(_)
            );
            let is_another = as_claim(test).is_some_and(|(same, other)| {
                same == role
                    && other != mark
                    && std::mem::discriminant(&other) == std::mem::discriminant(&mark)
            });
            is_denial || is_single && is_another
        })
    })
}
