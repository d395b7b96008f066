//! Warnings about entries held against their peers.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Findings;
use super::study::{Floors, Study};
use crate::describe::hints::merit;
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::{Entry, Link};

/// A weapon is compared with this many of the strongest of its tier, which keeps the time linear.
const RIVALS: usize = 24;
/// It takes this many of a kind, itself included, to say that one is odd.
const LEAST_PEERS: usize = 4;

pub fn check(study: &Study, found: &mut Findings) {
    weapons(study, found);
    looks(study, found);
    outliers(study, found);
}

fn mean(study: &Study, amount: &Amount) -> f64 {
    study.given(&[]).bounds(&amount.expr).mean()
}

fn weapons(study: &Study, found: &mut Findings) {
    let mut tiers = BTreeMap::<_, Vec<_>>::new();
    for (link, item) in study.all::<Item>().filter(|(_, item)| item.frequency > 0) {
        let peers = tiers.entry((item.tier.min, item.tier.max, item.range.is_some())).or_default();
        peers.extend(item.damage.as_ref().map(|damage| (link, item, mean(study, damage))));
    }
    for peers in tiers.values_mut() {
        peers.sort_by(|one, other| other.2.total_cmp(&one.2));
        for &(link, weapon, damage) in &*peers {
            let Some(&(better, ..)) = peers
                .iter()
                .take(RIVALS)
                .find(|&&(_, rival, theirs)| outdoes(study, (rival, theirs), (weapon, damage)))
            else {
                continue;
            };
            let message = format!(
                "{} is worse in every way than {}, of the same tier",
                study.name(link),
                study.name(better)
            );
            if let Some(warning) = found.unless_waived(link, Code::Outdone, link.span, message) {
                warning
                    .related(better.span, "the better weapon")
                    .help("give it something of its own, or a lower `tier`");
            }
        }
    }
}

fn outdoes(study: &Study, (strong, more): (&Item, f64), (weak, less): (&Item, f64)) -> bool {
    let numbers = |item: &Item, damage: f64| {
        let (from, times) =
            item.crit.as_ref().map_or((i32::MAX, 1), |crit| (crit.from, crit.times));
        let counts =
            [-from, times, item.reach, item.range.unwrap_or(0), item.magazine.unwrap_or(i32::MAX)];
        counts.map(f64::from).into_iter().chain([damage])
    };
    let pairs = || numbers(strong, more).zip(numbers(weak, less));
    let has_own_rules = |item: &Item| {
        !(item.rule_set.mods.is_empty()
            && item.rule_set.rules.is_empty()
            && item.rule_set.grant.is_empty()
            && item.action.is_none())
    };
    let traits = |item: &Item| {
        item.rule_set.traits.iter().map(|used| (used.id.0, used.power)).collect::<Vec<_>>()
    };
    let no_drawback = || {
        let Merit { offense, defense, rider, wasting, .. } =
            merit(study.content, &strong.rule_set, 0);
        offense >= 0 && defense >= 0 && wasting == 0 && offense + defense + rider > 0
    };
    pairs().all(|(strong, weak)| strong >= weak)
        && pairs().any(|(strong, weak)| strong > weak)
        && (strong.ammo, strong.thrown, &strong.damage_type)
            == (weak.ammo, weak.thrown, &weak.damage_type)
        && strong.cost.iter().count() == 0
        && (strong.weight, strong.blocks) == (weak.weight, weak.blocks)
        && mean(study, &strong.price) <= mean(study, &weak.price)
        && !has_own_rules(weak)
        && (traits(strong) == traits(weak) && !has_own_rules(strong)
            || traits(weak).is_empty() && no_drawback())
}

fn looks(study: &Study, found: &mut Findings) {
    let by_id: HashMap<_, _> =
        study.all::<Monster>().map(|(link, monster)| (monster.id.as_str(), link)).collect();
    let resolved = found.resolved;
    let parent = |link: &Link| {
        by_id
            .get(
                resolved
                    .written(link.kind, link.index)
                    .extends
                    .as_ref()?
                    .text()?
                    .to_lowercase()
                    .as_str(),
            )
            .copied()
    };
    let family = |link: Link| std::iter::successors(Some(link), parent).last();
    let mut first = HashMap::default();
    for (link, monster) in study.all::<Monster>() {
        let floors = Floors::from(monster.depth) & study.floors;
        let met: Vec<_> = floors
            .iter()
            .map(|floor| *first.entry((monster.glyph, monster.color as u8, floor)).or_insert(link))
            .collect();
        let Some(&twin) = met.iter().find(|&&other| other != link && family(other) != family(link))
        else {
            continue;
        };
        let shared = floors & study.get::<Monster>(twin).map_or(floors, |twin| twin.depth.into());
        let message = format!(
            "{} and {} have the same glyph and color, and share {shared}",
            study.name(link),
            study.name(twin)
        );
        if !found.is_waived(twin, Code::Lookalike)
            && let Some(warning) = found.unless_waived(link, Code::Lookalike, link.span, message)
        {
            warning
                .related(twin.span, "it looks like this one")
                .help("change the `glyph` or `color` of one, or let one extend the other");
        }
    }
}

fn outliers(study: &Study, found: &mut Findings) {
    let common =
        || study.all::<Monster>().filter(|(_, monster)| monster.frequency > 0 && !monster.unique);
    let mut of_monsters = |field, value: &dyn Fn(&Entry<Monster>) -> f64| {
        let values = common().map(|(link, monster)| {
            (link, Floors::from(monster.depth) & study.floors, value(monster))
        });
        odd_ones(study, found, field, "monsters of floor", values.collect());
    };
    of_monsters("xp", &|monster| monster.xp.into());
    of_monsters("hp", &|monster| mean(study, &monster.hp));
    of_monsters("damage", &|monster| mean(study, &monster.damage));
    let weapons = || {
        study.all::<Item>().filter_map(|(link, item)| {
            Some((link, Floors::from(item.tier), item.damage.as_ref()?, &item.price))
        })
    };
    odd_ones(
        study,
        found,
        "damage",
        "weapons of tier",
        weapons().map(|(link, tiers, damage, _)| (link, tiers, mean(study, damage))).collect(),
    );
    odd_ones(
        study,
        found,
        "price",
        "weapons of tier",
        weapons().map(|(link, tiers, _, price)| (link, tiers, mean(study, price))).collect(),
    );
}

/// Each value is held against the median of those that share its first floor or tier.
fn odd_ones(
    study: &Study,
    found: &mut Findings,
    field: &str,
    peers: &str,
    mut values: Vec<(Link, Floors, f64)>,
) {
    values.retain(|&(.., value)| value > 0.0);
    values.sort_by(|one, other| one.2.total_cmp(&other.2));
    let mut medians = HashMap::default();
    for &(link, levels, value) in &values {
        let Some(level) = levels.first() else { continue };
        let median = *medians.entry(level).or_insert_with(|| {
            let sharing: Vec<_> =
                values.iter().filter(|(_, theirs, _)| theirs.contains(level)).collect();
            (sharing.len() >= LEAST_PEERS).then(|| sharing[sharing.len() / 2].2)
        });
        if let Some(median) =
            median.filter(|median| value.max(*median) >= 10.0 * value.min(*median))
        {
            let (span, message) = (
                found.field(link, field),
                format!(
                    "the `{field}` of {} is {value}, ten times or more off its peers",
                    study.name(link)
                ),
            );
            if let Some(warning) = found.unless_waived(link, Code::Outlier, span, message) {
                warning
                    .help("check for a digit too many or too few")
                    .notes
                    .insert(0, format!("the median among {peers} {level} is {median}"));
            }
        }
    }
}
