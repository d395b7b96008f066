//! Stats and flags: a base, and the modifiers that hold now.
//!
//! A stat comes to
//!
//! ```text
//! (base + every add - the largest sap) * (100 + every scale) / 100 / every divisor
//! ```
//!
//! rounded down and kept within the stat's range. A [`ModifierSum`] collects the four kinds of modifier, and
//! `total` applies it. The modifiers come from three places:
//!
//! 1. Constant ones, such as a ring's `armor: 2`. The creature's `StatCache` has these summed already,
//!    together with its lasting gains.
//! 2. Variable ones, which have a condition or a formula, such as `accuracy: 4` if `other is undead`.
//!    They depend on the scope, so the cache only lists them, and they are worked out each time.
//! 3. Those of the weapon in use and the terrain underfoot. Which weapon counts depends on the event,
//!    and the terrain changes with every step, so even their constant modifiers are not cached.
//!
//! Most stats of most creatures have only the first kind, and a base that reads only other such stats.
//! Their values cannot change until the cache is rebuilt, so it keeps them. Rule sets and the cache have
//! a bit for each stat that they change, and each stat has a bit for every stat that its base reads, so
//! one comparison tells whether a kept value can be used.

use super::{
    ActiveRuleSet, Origin, Scope, body_rule_sets, each_cached_rule_set, each_uncached_rule_set,
};
use crate::content::{
    Amount, CoreMeter, CoreStat, Expr, Flag, Flags, Id, MeterId, Mod, Stat, StatId, TemplateId,
    Variable,
};
use crate::world::{Actor, ActorId, Body, ModifierSum, Templates, World};

/// How many stats may be worked out one inside another. The compiler proves that no more are needed.
const MAX_NESTING: u8 = 64;

pub fn core_stat(world: &World, stat: CoreStat) -> StatId {
    world.campaign.index.stats[stat as usize]
}

pub fn core_meter(world: &World, meter: CoreMeter) -> MeterId {
    world.campaign.index.meters[meter as usize]
}

/// One of the engine's stats, outside any event.
pub fn stat(world: &World, id: ActorId, stat: CoreStat) -> i32 {
    Scope::of(id).core(world, stat)
}

/// A flag, outside any event.
#[inline]
pub fn flag(world: &World, id: ActorId, flag: Flag) -> bool {
    let (cache, bit) = (world.stat_cache(id), Flags::from(flag));
    cache.flags.contains(bit)
        || (cache.variable_flags | cache.uncached_flags).contains(bit)
            && Scope::of(id).flag(world, flag)
}

/// The most that a creature's meter can hold.
pub fn cap(world: &World, id: ActorId, meter: MeterId) -> i32 {
    let range = &meter.range;
    meter
        .max
        .map_or(range.max, |max| Scope::of(id).stat(world, max.get()).clamp(range.min, range.max))
}

/// A stat from its base, its gains and the constant modifiers of the creature's race, class or kind.
pub fn natural(world: &World, id: ActorId, stat: StatId) -> i32 {
    let actor = world.actor(id);
    let gained = actor.gains.iter().find(|(other, _)| *other == stat);
    let mut sum =
        ModifierSum { add: gained.map_or(0, |&(_, gained)| gained), ..ModifierSum::default() };
    // The first rule set is the one that the campaign gives to every hero or every monster.
    let own =
        body_rule_sets(world, actor).skip(1).filter(|rule_set| stat.is_among(rule_set.stat_slots));
    for part in own.flat_map(|rule_set| ActiveRuleSet::new(rule_set, Origin::Nature).parts()) {
        for modifier in part.rule_set.mods.iter().filter(|modifier| modifier.is_constant()) {
            modifier.each_change(|changed, apply, amount| {
                if changed == stat {
                    apply(&mut sum, part.constant_value(amount));
                }
            });
        }
    }
    let base = if let Expr::Number(base) = base_of(actor, stat.get()).expr { base } else { 0 };
    total(stat.get(), base, sum)
}

fn base_of(actor: &Actor, stat: &'static Stat) -> &'static Amount {
    stat.monsters.as_ref().filter(|_| actor.monster().is_some()).unwrap_or(&stat.base)
}

/// Applies the modifiers to a base, by the formula at the top of this file.
fn total(stat: &Stat, base: i32, sum: ModifierSum) -> i32 {
    let added = i64::from(base) + i64::from(sum.add) - i64::from(sum.sap);
    let scaled = added.saturating_mul((100 + i64::from(sum.scale)).max(0)).div_euclid(100);
    // Dividing is a penalty, so it must not bring a negative stat nearer to 0.
    let divided =
        if sum.divide > 1 && scaled > 0 { scaled / i64::from(sum.divide) } else { scaled };
    divided.clamp(stat.range.min.into(), stat.range.max.into()) as i32
}

/// Multiplies a base by a percentage once for each point, or divides it for each point below 0.
fn compounded(base: i32, points: i32, percent: i32) -> i32 {
    let (times, over) = if points < 0 { (100, percent.into()) } else { (percent.into(), 100) };
    let steps = 0..points.unsigned_abs().min(100);
    let hundredths =
        steps.fold(i64::from(base) * 100, |value, _| value.saturating_mul(times) / over);
    (hundredths / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

impl Stat {
    /// Whether a set of slots holds this stat's.
    fn is_among(&self, slots: u64) -> bool {
        slots >> self.slot & 1 == 1
    }
}

impl Mod {
    /// Whether it is the same at every moment, and so can be summed ahead.
    pub fn is_constant(&self) -> bool {
        let fixed = |(_, amount): &(StatId, Amount)| {
            matches!(amount.expr, Expr::Number(_) | Expr::Variable(Variable::Power))
        };
        self.condition.is_none()
            && self.add.iter().chain(self.scale).chain(self.sap).chain(self.divide).all(fixed)
    }

    /// Calls `visit` with each stat that it changes, how to put an amount into that stat's sum, and the amount.
    pub fn each_change(
        &self,
        mut visit: impl FnMut(StatId, fn(&mut ModifierSum, i32), &'static Amount),
    ) {
        for (stat, amount) in self.add {
            visit(*stat, |sum, value| sum.add = sum.add.saturating_add(value), amount);
        }
        for (stat, amount) in self.scale {
            visit(*stat, |sum, value| sum.scale = sum.scale.saturating_add(value), amount);
        }
        for (stat, amount) in self.sap {
            visit(*stat, |sum, value| sum.sap = sum.sap.max(value), amount);
        }
        for (stat, amount) in self.divide {
            visit(
                *stat,
                |sum, value| sum.divide = sum.divide.max(1).saturating_mul(value.max(1)),
                amount,
            );
        }
    }
}

impl ActiveRuleSet {
    /// The value of an amount in one of its constant modifiers.
    pub fn constant_value(&self, amount: &Amount) -> i32 {
        if let Expr::Number(number) = amount.expr { number } else { self.power }
    }
}

impl Scope<'_> {
    /// The scope for reading a stat's formula or a modifier, unless too many are being read already.
    #[inline]
    pub fn nested(&self) -> Option<Self> {
        (self.nesting < MAX_NESTING).then_some(Self {
            nesting: self.nesting + 1,
            it: None,
            focus: None,
            area: None,
            by_sight: false,
            ..*self
        })
    }

    #[inline]
    pub fn core(&self, world: &World, stat: CoreStat) -> i32 {
        self.stat(world, core_stat(world, stat).get())
    }

    /// A stat of `me`.
    #[inline]
    pub fn stat(&self, world: &World, stat: &'static Stat) -> i32 {
        let cache = world.stat_cache(self.me);
        // The event's weapon need not be equipped, as when it has been thrown.
        let is_steady = !stat.situational
            && stat.inputs & (cache.variable_stats | cache.uncached_stats) == 0
            && (self.item.is_none() || cache.weapons.contains(&self.item));
        match is_steady {
            true => *cache.totals[stat.slot].get_or_init(|| self.work_out(world, stat)),
            false => self.work_out(world, stat),
        }
    }

    fn work_out(&self, world: &World, stat: &'static Stat) -> i32 {
        let cache = world.stat_cache(self.me);
        let mut sum = cache.sums[stat.slot];
        if stat.is_among(cache.variable_stats) {
            for (part, modifier) in cache.modifiers_of(stat.slot) {
                self.add_modifier(world, stat, &part, modifier, &mut sum);
            }
        }
        if stat.is_among(cache.uncached_stats) || self.item.is_some() {
            each_uncached_rule_set(world, self, |active| {
                if stat.is_among(active.rule_set.stat_slots) {
                    self.add_modifiers(world, stat, active, &mut sum);
                }
            });
        }
        total(stat, self.base(world, stat), sum)
    }

    fn add_modifiers(
        &self,
        world: &World,
        stat: &Stat,
        active: ActiveRuleSet,
        sum: &mut ModifierSum,
    ) {
        for part in active.parts() {
            for modifier in part.rule_set.mods.iter().filter(|it| stat.is_among(it.stat_slots)) {
                self.add_modifier(world, stat, &part, modifier, sum);
            }
        }
    }

    /// Adds what a modifier does to one stat, if it holds now.
    fn add_modifier(
        &self,
        world: &World,
        stat: &Stat,
        part: &ActiveRuleSet,
        modifier: &Mod,
        sum: &mut ModifierSum,
    ) {
        self.if_applying(world, part, modifier, |scope| {
            modifier.each_change(|changed, apply, amount| {
                if changed.slot == stat.slot {
                    apply(sum, scope.amount(world.mean(), amount));
                }
            });
        });
    }

    /// A stat before its modifiers.
    fn base(&self, world: &World, stat: &'static Stat) -> i32 {
        let read = |amount| self.nested().map(|inner| inner.amount(world.mean(), amount));
        let formula = base_of(world.actor(self.me), stat);
        let base =
            if let Expr::Number(base) = formula.expr { base } else { read(formula).unwrap_or(0) };
        match &stat.compound {
            Some(by) if base != 0 => {
                read(&by.per).map_or(base, |points| compounded(base, points, by.percent))
            }
            _ => base,
        }
    }

    /// A flag of `me`.
    pub fn flag(&self, world: &World, flag: Flag) -> bool {
        let (stat_cache, flag) = (world.stat_cache(self.me), Flags::from(flag));
        if stat_cache.flags.contains(flag) {
            return true;
        }
        let mut set = false;
        let mut include = |active: ActiveRuleSet| {
            if !active.rule_set.flags.contains(flag) {
                return;
            }
            for part in active.parts() {
                for modifier in part.rule_set.mods.iter().filter(|it| it.flag.contains(flag)) {
                    self.if_applying(world, &part, modifier, |_| set = true);
                }
            }
        };
        if stat_cache.variable_flags.contains(flag) {
            each_cached_rule_set(world, self.me, &mut include);
        }
        if self.item.is_some() || stat_cache.uncached_flags.contains(flag) {
            each_uncached_rule_set(world, self, include);
        }
        set
    }

    /// Calls `then` with the scope of a modifier, if it holds now.
    #[inline]
    pub(super) fn if_applying(
        &self,
        world: &World,
        active: &ActiveRuleSet,
        modifier: &Mod,
        then: impl FnOnce(&Self),
    ) {
        let Some(scope) = self.nested().map(|inner| active.scope(&inner)) else { return };
        if scope.is_affected_by(world, active) && scope.allows(world.mean(), modifier.condition) {
            then(&scope);
        }
    }
}

/// What the hero's race and class add to a skill.
pub fn aptitude(hero: &Actor, skill: StatId) -> i32 {
    let Body::Hero { race, class } = hero.body else { return 0 };
    let lists = race
        .map(|race| race.get().aptitude)
        .into_iter()
        .chain(class.map(|class| class.get().aptitude));
    lists.flatten().filter(|(stat, _)| *stat == skill).map(|(_, points)| points).sum()
}

/// Experience or a price, as templates change it.
pub fn worth(base: i32, templates: Templates) -> i32 {
    let scale = |value: i64, template: TemplateId| value * i64::from(template.worth) / 100;
    templates.into_iter().flatten().fold(base.into(), scale).try_into().unwrap_or(i32::MAX)
}
