//! A warning for a monster that kills a hero of its depth in one blow.

use foldhash::HashMap;

use super::Findings;
use super::study::{Bounds, Input, Study, on};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Ref;

/// As deep as the game follows stats that read stats.
const NESTING: u8 = 16;

pub fn check(study: &Study, found: &mut Findings) {
    let heroes = heroes(study);
    for (link, monster) in study.all::<Monster>() {
        let Some(&(level, health)) = heroes.get(monster.depth.min.max(1) as usize - 1) else {
            continue;
        };
        let kind = monster.damage_type.unwrap_or(study.campaign.combat.damage_type);
        let blow = study.given(&[on(monster.depth.min)]).bounds(&monster.damage.expr).max;
        if blow >= health && study.content[study.content[kind].meter].is_health() {
            let (span, message) = (
                found.field(link, "damage"),
                format!("{} can kill a hero at full health in one blow", study.name(link)),
            );
            if let Some(warning) = found.unless_waived(link, Code::OneBlow, span, message) {
                let why = format!(
                    "it deals up to {blow}, and on floor {} the usual hero is about level {level}, with {health} health",
                    monster.depth.min
                );
                warning.help("lower its `damage`, or let it start deeper").notes.insert(0, why);
            }
        }
    }
}

/// For each floor, the level and health of the recommended hero who has cleared those above.
fn heroes(study: &Study) -> Vec<(i64, i64)> {
    let levels = Bounds::from(study.content[study.core_stat(CoreStat::Level)].range);
    let (mut experience, mut level) = (0.0, levels.min.max(1));
    let rise = |floor: i32| {
        let needed = |level: i64| {
            study.campaign.levels.as_ref().map(|levels| {
                study.given(&[(Input::AMOUNT, Bounds::only(level))]).bounds(&levels.xp.expr).max
            })
        };
        while level < levels.max.min(1000)
            && needed(level + 1).is_some_and(|needed| needed as f64 <= experience)
        {
            level += 1;
        }
        experience += experience_on(study, floor);
        let mut hero = Hero { study, level, known: HashMap::default() };
        (level, hero.stat(study.core_stat(CoreStat::MaxHp), NESTING))
    };
    study.floors.iter().map(rise).collect()
}

fn experience_on(study: &Study, floor: i32) -> f64 {
    let lots = study
        .all::<Region>()
        .filter(|(_, region)| (region.depth.min..=region.depth.max).contains(&floor))
        .flat_map(|(_, region)| &region.monsters);
    let groups: f64 =
        lots.map(|lot| study.given(&[on(floor)]).bounds(&lot.draw.count).mean()).sum();
    let natives = study
        .all::<Monster>()
        .filter(|(_, it)| !it.unique && (it.depth.min..=it.depth.max).contains(&floor));
    let (sum, weight) = natives.fold((0.0, 0.0), |(sum, weight), (_, it)| {
        (
            sum + f64::from(it.frequency) * f64::from(it.xp) * Bounds::from(it.group).mean(),
            weight + f64::from(it.frequency),
        )
    });
    groups * sum / f64::max(weight, 1.0)
}

struct Hero<'s> {
    study: &'s Study<'s>,
    level: i64,
    /// By stat and nesting. Without it, stats that read stats take exponential time.
    known: HashMap<(usize, u8), i64>,
}

impl Hero<'_> {
    fn stat(&mut self, stat: Ref<Stat>, nesting: u8) -> i64 {
        let study = self.study;
        let Study { campaign, content, .. } = study;
        if stat == study.core_stat(CoreStat::Level) {
            return self.level;
        } else if let Some(&known) = self.known.get(&(stat.index, nesting)) {
            return known;
        }
        let (creation, index) = (&campaign.creation, &campaign.index);
        let race = creation.race.or(index.races.first().copied()).map(|race| &content[race]);
        let class = creation.class.or(index.classes.first().copied()).map(|class| &content[class]);
        let carriers =
            [race.map(|it| &it.rule_set), class.map(|it| &it.rule_set), Some(&campaign.hero)];
        let (mut added, mut percent) = (0, 100);
        for (part, power) in carriers.into_iter().flatten().flat_map(|it| study.parts(it)) {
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
        self.known.insert((stat.index, nesting), value);
        value
    }

    fn value(&mut self, expr: &Expr, power: i32, nesting: u8) -> i64 {
        match expr {
            Expr::Stat(_, stat) | Expr::Natural(_, stat) => {
                nesting.checked_sub(1).map_or(0, |nesting| self.stat(*stat, nesting))
            }
            Expr::Variable(Variable::Power) => power.into(),
            Expr::Binary(operator, left, right) => {
                let [left, right] =
                    [left, right].map(|it| Bounds::only(self.value(it, power, nesting)));
                left.apply(*operator, right).saturated().max
            }
            _ => self.study.given(&[]).bounds(expr).mean() as i64,
        }
    }
}
