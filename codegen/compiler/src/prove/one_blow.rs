//! Warns of a monster that can kill a typical hero of its first floor in one blow.
//!
//! The typical hero has the race and class offered to a new player, average rolls and no gear, and has
//! killed the average population of every floor above. That gives a level for each floor, and the stats'
//! formulas then give a maximum health, which is compared with the monster's greatest listed damage.

use foldhash::HashMap;

use super::Reporter;
use super::analysis::{Analysis, Input, on_floor};
use crate::diagnostic::Code;
use crate::model::{CoreStat, Expr, Monster, Region, Stat, ValueRange, Variable};
use crate::schema::Ref;

/// How deep the engine follows stats that read other stats.
const NESTING: u8 = 16;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let typical_heroes = typical_heroes(analysis);
    for (link, monster) in analysis.all::<Monster>() {
        let Some(&(level, health)) = typical_heroes.get(monster.depth.min.max(1) as usize - 1)
        else {
            continue;
        };
        let kind = monster.damage_type.unwrap_or(analysis.campaign.combat.damage_type);
        let blow =
            analysis.assuming(&[on_floor(monster.depth.min)]).bounds(&monster.damage.expr).max;
        if blow >= health && analysis.content[analysis.content[kind].meter].is_health() {
            let (span, message) = (
                reporter.field_span(link, "damage"),
                format!("{} can kill a hero at full health in one blow", analysis.name(link)),
            );
            if let Some(warning) = reporter.unless_waived(link, Code::OneBlow, span, message) {
                let why = format!(
                    "it deals up to {blow}, and on floor {} the usual hero is about level {level}, with {health} health",
                    monster.depth.min
                );
                warning.help("lower its `damage`, or let it start deeper").notes.insert(0, why);
            }
        }
    }
}

/// The level and health of the typical hero on arriving at each floor.
fn typical_heroes(analysis: &Analysis) -> Vec<(i64, i64)> {
    let levels = ValueRange::from(analysis.content[analysis.core_stat(CoreStat::Level)].range);
    let (mut experience, mut level) = (0.0, levels.min.max(1));
    let arrive_on = |floor: i32| {
        let needed = |level: i64| {
            let levels = analysis.campaign.levels.as_ref()?;
            let listed =
                levels.table.get(usize::try_from(level - 2).ok()?).map(|&xp| i64::from(xp));
            listed.or_else(|| {
                Some(
                    analysis
                        .assuming(&[(Input::AMOUNT, ValueRange::only(level))])
                        .bounds(&levels.xp.as_ref()?.expr)
                        .max,
                )
            })
        };
        while level < levels.max.min(1000)
            && needed(level + 1).is_some_and(|needed| needed as f64 <= experience)
        {
            level += 1;
        }
        experience += experience_on(analysis, floor);
        let mut hero = Hero { analysis, level, known_stats: HashMap::default() };
        (level, hero.stat(analysis.core_stat(CoreStat::MaxHp), NESTING))
    };
    analysis.floors.iter().map(arrive_on).collect()
}

/// The mean experience for killing all the monsters that a floor starts with.
fn experience_on(analysis: &Analysis, floor: i32) -> f64 {
    let lots = analysis
        .all::<Region>()
        .filter(|(_, region)| (region.depth.min..=region.depth.max).contains(&floor))
        .flat_map(|(_, region)| &region.monsters);
    let groups: f64 =
        lots.map(|lot| analysis.assuming(&[on_floor(floor)]).bounds(&lot.draw.count).mean()).sum();
    let natives = analysis
        .all::<Monster>()
        .filter(|(_, it)| !it.unique && (it.depth.min..=it.depth.max).contains(&floor));
    let (sum, weight) = natives.fold((0.0, 0.0), |(sum, weight), (_, it)| {
        (
            sum + f64::from(it.frequency) * f64::from(it.xp) * ValueRange::from(it.group).mean(),
            weight + f64::from(it.frequency),
        )
    });
    groups * sum / f64::max(weight, 1.0)
}

struct Hero<'s> {
    analysis: &'s Analysis<'s>,
    level: i64,
    /// The results so far, by stat and nesting. Without them, stats that read stats take exponential time.
    known_stats: HashMap<(usize, u8), i64>,
}

impl Hero<'_> {
    /// A stat as the engine works it out: its base and all that is added, times the summed percentages.
    /// Modifiers with a condition are left out.
    fn stat(&mut self, stat: Ref<Stat>, nesting: u8) -> i64 {
        let analysis = self.analysis;
        let Analysis { campaign, content, .. } = analysis;
        if stat == analysis.core_stat(CoreStat::Level) {
            return self.level;
        } else if let Some(&known) = self.known_stats.get(&(stat.index, nesting)) {
            return known;
        }
        let (creation, index) = (&campaign.creation, &campaign.index);
        let race = creation.race.or(index.races.first().copied()).map(|race| &content[race]);
        let class = creation.class.or(index.classes.first().copied()).map(|class| &content[class]);
        let rule_sets =
            [race.map(|it| &it.rule_set), class.map(|it| &it.rule_set), Some(&campaign.hero)];
        let (mut added, mut percent) = (0, 100);
        for (part, power) in rule_sets.into_iter().flatten().flat_map(|it| analysis.with_traits(it))
        {
            for modifier in part.mods.iter().filter(|modifier| modifier.condition.is_none()) {
                for (sum, changes) in [(&mut added, &modifier.add), (&mut percent, &modifier.scale)]
                {
                    for (_, by) in changes.iter().filter(|(changed, _)| *changed == stat) {
                        *sum += self.value(&by.expr, power, nesting);
                    }
                }
            }
        }
        let roll = creation.roll.as_ref().filter(|_| campaign.attributes.contains(&stat));
        let rolled = roll.map_or(0, |roll| (roll.dice - roll.drop) * (roll.sides + 1) / 2);
        let buys = class.into_iter().flat_map(|class| class.buys.iter());
        let bought: i32 = buys.filter(|(bought, _)| *bought == stat).map(|(_, by)| by).sum();
        let growth = content[stat].compound.as_ref().map_or(1.0, |compound| {
            (f64::from(compound.percent) / 100.0)
                .powi(self.value(&compound.per.expr, 0, nesting).clamp(-100, 100) as i32)
        });
        let base = (self.value(&content[stat].base.expr, 0, nesting) as f64 * growth) as i32;
        added += i64::from(base) + i64::from(rolled + bought);
        let range = content[stat].range;
        let value = (added.saturating_mul(percent) / 100).clamp(range.min.into(), range.max.into());
        self.known_stats.insert((stat.index, nesting), value);
        value
    }

    fn value(&mut self, expr: &Expr, power: i32, nesting: u8) -> i64 {
        match expr {
            Expr::Stat(_, stat) | Expr::Natural(_, stat) => {
                nesting.checked_sub(1).map_or(0, |nesting| self.stat(*stat, nesting))
            }
            Expr::Variable(Variable::Power) => power.into(),
            Expr::Binary(operator, left, right) => {
                let (left, right) =
                    (self.value(left, power, nesting), self.value(right, power, nesting));
                operator.apply_wide(left, right).clamp(ValueRange::ANY.min, ValueRange::ANY.max)
            }
            _ => self.analysis.bounds(expr).mean() as i64,
        }
    }
}
