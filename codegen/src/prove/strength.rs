//! A warning for a monster that kills a hero of its depth in one blow.

use super::Findings;
use super::study::{Bounds, Study, on};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Ref;

/// As deep as the game follows stats that read stats.
const NESTING: u8 = 8;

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
    let (mut experience, mut hero) = (0.0, Hero { study, level: levels.min.max(1) });
    let rise = |floor: i32| {
        let needed = |level: i64| {
            study.campaign.levels.as_ref().map(|levels| {
                study
                    .given(&[(super::study::Input::AMOUNT, Bounds::only(level))])
                    .bounds(&levels.xp.expr)
                    .max
            })
        };
        while hero.level < levels.max.min(1000)
            && needed(hero.level + 1).is_some_and(|needed| needed as f64 <= experience)
        {
            hero.level += 1;
        }
        experience += experience_on(study, floor);
        (hero.level, hero.stat(study.core_stat(CoreStat::MaxHp), NESTING))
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
}

impl Hero<'_> {
    fn stat(&self, stat: Ref<Stat>, nesting: u8) -> i64 {
        let Study { campaign, content, .. } = self.study;
        if stat == self.study.core_stat(CoreStat::Level) {
            return self.level;
        }
        let (creation, index) = (&campaign.creation, &campaign.index);
        let race =
            creation.race.or(index.races.first().copied()).map(|race| &content[race].carrier);
        let class =
            creation.class.or(index.classes.first().copied()).map(|class| &content[class].carrier);
        let parts = race
            .into_iter()
            .chain(class)
            .chain([&campaign.hero])
            .flat_map(|carrier| self.study.parts(carrier));
        let mods =
            parts.flat_map(|(part, _)| &part.mods).filter(|modifier| modifier.condition.is_none());
        let sum = |scales: bool| {
            mods.clone()
                .flat_map(|modifier| if scales { &modifier.scale.0 } else { &modifier.add.0 })
                .filter(|(changed, _)| *changed == stat)
                .map(|(_, by)| self.value(&by.expr, nesting))
                .sum::<i64>()
        };
        let roll = creation.roll.as_ref().filter(|_| campaign.attributes.contains(&stat));
        let rolled = roll.map_or(0, |roll| (roll.dice - roll.drop) * (roll.sides + 1) / 2);
        let buys = creation
            .class
            .or(index.classes.first().copied())
            .into_iter()
            .flat_map(|class| content[class].buys.iter());
        let bought: i32 = buys.filter(|(bought, _)| *bought == stat).map(|(_, by)| by).sum();
        let growth = content[stat].compound.as_ref().map_or(1.0, |compound| {
            (f64::from(compound.percent) / 100.0)
                .powi(self.value(&compound.per.expr, nesting).clamp(-100, 100) as i32)
        });
        let base = (self.value(&content[stat].base.expr, nesting) as f64 * growth) as i32;
        let added = i64::from(base) + i64::from(rolled + bought) + sum(false);
        let range = content[stat].range;
        (added.saturating_mul(100 + sum(true)) / 100).clamp(range.min.into(), range.max.into())
    }

    fn value(&self, expr: &Expr, nesting: u8) -> i64 {
        match expr {
            Expr::Stat(_, stat) | Expr::Natural(_, stat) => {
                nesting.checked_sub(1).map_or(0, |nesting| self.stat(*stat, nesting))
            }
            Expr::Binary(operator, left, right) => {
                Bounds::only(self.value(left, nesting))
                    .apply(*operator, Bounds::only(self.value(right, nesting)))
                    .saturated()
                    .max
            }
            _ => self.study.given(&[]).bounds(expr).mean() as i64,
        }
    }
}
