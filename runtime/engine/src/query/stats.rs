//! Stats and flags: a base, and the modifiers that hold now.

use super::*;
use crate::content::*;
use crate::world::*;

const MAX_NESTING: u8 = 16;

pub fn core_stat(world: &World, stat: CoreStat) -> StatId {
    world.campaign.index.stats[stat as usize]
}

pub fn core_meter(world: &World, meter: CoreMeter) -> MeterId {
    world.campaign.index.meters[meter as usize]
}

/// One of the engine's stats, outside any event.
pub fn stat(world: &World, id: ActorId, stat: CoreStat) -> i32 {
    let stat = core_stat(world, stat).get();
    settled(world, id, stat, 0).unwrap_or_else(|| Scope::of(id).worked_out(world, stat))
}

/// A flag, outside any event.
#[inline]
pub fn flag(world: &World, id: ActorId, flag: Flag) -> bool {
    let actor = world.actor(id);
    let StatCache { flags, shifting_flags, armed, .. } = actor.sheet;
    flags.contains(flag.into())
        || (shifting_flags | armed.1 | underfoot(world, actor).1).contains(flag.into())
            && Scope::of(id).flag(world, flag)
}

/// The stat slots and flags that the terrain under a creature bears on.
#[inline]
pub(super) fn underfoot(world: &World, actor: &Actor) -> (u64, Flags) {
    let Tile { ground, cover, .. } = world.floor.tiles[actor.pos];
    let (below, above) =
        (&ground.get().rule_set, &cover.map_or(ground, |(cover, _)| cover).get().rule_set);
    (below.stat_slots | above.stat_slots, below.flags | above.flags)
}

/// A stat that the sheet alone decides, as most are. `handled` are the slots that an event's item bears on.
#[inline]
fn settled(world: &World, id: ActorId, stat: &'static Stat, handled: u64) -> Option<i32> {
    let actor = world.actor(id);
    let sheet = &actor.sheet;
    let Expr::Number(base) = base_of(actor, stat).expr else { return None };
    let varying = sheet.shifting
        | sheet.innately_shifting
        | sheet.armed.0
        | handled
        | underfoot(world, actor).0;
    (varying >> stat.slot & 1 == 0 && stat.compound.is_none())
        .then(|| total(stat, base, sheet.sums[stat.slot]))
}

/// The most that a creature's meter can hold.
pub fn cap(world: &World, id: ActorId, meter: MeterId) -> i32 {
    let range = &meter.range;
    meter
        .max
        .map_or(range.max, |max| Scope::of(id).stat(world, max.get()).clamp(range.min, range.max))
}

/// A stat from its base, its gains and the creature's body alone.
pub fn natural(world: &World, id: ActorId, stat: StatId) -> i32 {
    let actor = world.actor(id);
    let mut sum = Sum::default();
    for &(_, gained) in actor.gains.iter().filter(|(held, _)| *held == stat) {
        sum.add = gained;
    }
    for part in body_carriers(world, actor)
        .skip(1)
        .filter(|rule_set| rule_set.stat_slots >> stat.slot & 1 == 1)
        .flat_map(|rule_set| ActiveRuleSet::new(rule_set, Origin::Nature).parts())
    {
        for modifier in
            part.rule_set.mods.iter().filter(|modifier| {
                modifier.stat_slots >> stat.slot & 1 == 1 && modifier.is_steady()
            })
        {
            modifier.each_change(|changed, apply, amount| {
                if changed == stat {
                    apply(&mut sum, part.steady_value(amount));
                }
            });
        }
    }
    let base = if let Expr::Number(base) = base_of(actor, stat.get()).expr { base } else { 0 };
    total(stat.get(), base, sum)
}

pub(super) fn base_of(actor: &Actor, stat: &'static Stat) -> &'static Amount {
    stat.monsters.as_ref().filter(|_| actor.monster().is_some()).unwrap_or(&stat.base)
}

fn total(stat: &Stat, base: i32, sum: Sum) -> i32 {
    let added = i64::from(base) + i64::from(sum.add) - i64::from(sum.sap);
    let scaled = if sum.scale == 0 {
        added
    } else {
        added.saturating_mul((100 + i64::from(sum.scale)).max(0)).div_euclid(100)
    };
    let divided =
        if sum.divide > 1 && scaled > 0 { scaled / i64::from(sum.divide) } else { scaled };
    divided.clamp(stat.range.min.into(), stat.range.max.into()) as i32
}

fn compounded(base: i32, points: i32, percent: i32) -> i32 {
    let (times, over) = if points < 0 { (100, percent.into()) } else { (percent.into(), 100) };
    let steps = 0..points.unsigned_abs().min(100);
    let hundredths =
        steps.fold(i64::from(base) * 100, |value, _| value.saturating_mul(times) / over);
    (hundredths / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

impl Mod {
    /// Whether it is the same at every moment, and so can be summed ahead.
    pub fn is_steady(&self) -> bool {
        let fixed = |(_, amount): &(StatId, Amount)| {
            matches!(amount.expr, Expr::Number(_) | Expr::Variable(Variable::Power))
        };
        self.condition.is_none()
            && self.add.iter().chain(self.scale).chain(self.sap).chain(self.divide).all(fixed)
    }

    /// Calls `visit` with each stat that it changes, how to put an amount into that stat's sum, and the amount.
    pub fn each_change(&self, mut visit: impl FnMut(StatId, fn(&mut Sum, i32), &'static Amount)) {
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
    /// The value of an amount in one of its steady modifiers.
    pub fn steady_value(&self, amount: &Amount) -> i32 {
        if let Expr::Number(number) = amount.expr { number } else { self.power }
    }
}

impl Scope<'_> {
    /// The scope for reading a stat's formula or a modifier, which never roll.
    pub fn nested(&self) -> Option<Self> {
        (self.nesting < MAX_NESTING).then_some(Self {
            nesting: self.nesting + 1,
            dice: Dice::Mean,
            it: None,
            focus: None,
            area: None,
            ..*self
        })
    }

    pub fn core(&self, world: &World, stat: CoreStat) -> i32 {
        self.stat(world, core_stat(world, stat).get())
    }

    /// A stat of `me`.
    pub fn stat(&self, world: &World, stat: &'static Stat) -> i32 {
        settled(world, self.me, stat, self.handled(world))
            .unwrap_or_else(|| self.worked_out(world, stat))
    }

    /// The stat slots that the event's item bears on.
    #[inline]
    fn handled(&self, world: &World) -> u64 {
        let item = self.item.and_then(|id| world.floor.objects.get(id));
        item.map_or(0, |item| {
            item.carriers().fold(0, |slots, rule_set| slots | rule_set.stat_slots)
        })
    }

    #[inline(never)]
    fn worked_out(&self, world: &World, stat: &'static Stat) -> i32 {
        let actor = world.actor(self.me);
        if let Some(cap) = actor.sheet.caps.iter().find(|cap| usize::from(cap.slot) == stat.slot)
            && cap.reads & (self.handled(world) | underfoot(world, actor).0) == 0
        {
            return cap.value;
        }
        let mut sum = actor.sheet.sums[stat.slot];
        let changes = |holding: &ActiveRuleSet| holding.rule_set.stat_slots >> stat.slot & 1 == 1;
        let mut include = |holding: ActiveRuleSet, all: bool| {
            for part in holding.parts().filter(changes) {
                for modifier in part
                    .rule_set
                    .mods
                    .iter()
                    .filter(|modifier| modifier.stat_slots >> stat.slot & 1 == 1)
                {
                    modifier.each_change(|changed, apply, amount| {
                        if changed.slot == stat.slot
                            && (all || !modifier.is_steady())
                            && let Some(scope) = self.applying(world, &part, modifier)
                        {
                            apply(&mut sum, scope.amount(world, amount));
                        }
                    });
                }
            }
        };
        if actor.sheet.shifting >> stat.slot & 1 == 1 {
            each_lasting_holding(world, self.me, |holding| {
                if changes(&holding) {
                    include(holding, false)
                }
            });
        } else if actor.sheet.innately_shifting >> stat.slot & 1 == 1 {
            let innate = body_carriers(world, actor)
                .map(|rule_set| ActiveRuleSet::new(rule_set, Origin::Nature));
            innate.filter(changes).for_each(|holding| include(holding, false));
        }
        let passing = |holding| {
            if changes(&holding) {
                include(holding, true)
            }
        };
        match self.item.is_some() || actor.sheet.armed.0 >> stat.slot & 1 == 1 {
            true => each_passing_holding(world, self, passing),
            false => each_holding_underfoot(world, self, passing),
        }
        let base = match &base_of(actor, stat).expr {
            Expr::Number(base) => *base,
            formula => self.nested().map_or(0, |inner| inner.value(world, formula)),
        };
        let base = match stat
            .compound
            .as_ref()
            .filter(|_| base != 0)
            .and_then(|by| Some((by, self.nested()?)))
        {
            Some((by, inner)) => compounded(base, inner.amount(world, &by.per), by.percent),
            None => base,
        };
        total(stat, base, sum)
    }

    /// A flag of `me`.
    pub fn flag(&self, world: &World, flag: Flag) -> bool {
        let (sheet, flag) = (&world.actor(self.me).sheet, Flags::from(flag));
        if sheet.flags.contains(flag) {
            return true;
        }
        let mut set = false;
        let mut include = |holding: ActiveRuleSet| {
            if !holding.rule_set.flags.contains(flag) {
                return;
            }
            for part in holding.parts() {
                let mut setters =
                    part.rule_set.mods.iter().filter(|modifier| modifier.flag.contains(flag));
                set =
                    set || setters.any(|modifier| self.applying(world, &part, modifier).is_some());
            }
        };
        if sheet.shifting_flags.contains(flag) {
            each_lasting_holding(world, self.me, &mut include);
        }
        match self.item.is_some() || sheet.armed.1.contains(flag) {
            true => each_passing_holding(world, self, include),
            false => each_holding_underfoot(world, self, include),
        }
        set
    }

    /// The scope of a modifier, if it holds now.
    pub(super) fn applying(
        &self,
        world: &World,
        holding: &ActiveRuleSet,
        modifier: &Mod,
    ) -> Option<Self> {
        let scope = holding.scope(&self.nested()?);
        (scope.is_reached_by(world, holding) && scope.allows(world, modifier.condition))
            .then_some(scope)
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
