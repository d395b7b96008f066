//! Warnings that compare an entry with its peers.
//!
//! - Weapons are grouped by tier, and by melee or ranged. One is outdone if another of its group is at least
//!   as good in every number, is better in one, costs no more and has no drawback.
//! - The first monster with each glyph and color is noted for each floor. A later one looks the same,
//!   unless the two extend the same entry.
//! - A monster's `xp`, `hp`, `damage` and `sanity`, a weapon's `damage` and `price`, and what armor adds are
//!   compared with the median of those that share its first floor or tier.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Reporter;
use super::analysis::{Analysis, Floors};
use crate::describe::hints::merit;
use crate::diagnostic::Code;
use crate::model::{Amount, Expr, Item, ItemKind, Merit, Mod, Monster};
use crate::schema::{Entry, Link};

/// A weapon is compared with only this many of the strongest of its tier, so that the time is linear.
const RIVALS: usize = 24;
/// A median of fewer values than this says too little.
const LEAST_PEERS: usize = 4;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    check_weapons(analysis, reporter);
    check_lookalikes(analysis, reporter);
    check_outliers(analysis, reporter);
}

fn mean(analysis: &Analysis, amount: &Amount) -> f64 {
    analysis.bounds(&amount.expr).mean()
}

fn check_weapons(analysis: &Analysis, reporter: &mut Reporter) {
    let mut tiers = BTreeMap::<_, Vec<_>>::new();
    for (link, item) in analysis.all::<Item>().filter(|(_, item)| item.frequency > 0) {
        let peers = tiers.entry((item.tier.min, item.tier.max, item.range.is_some())).or_default();
        peers.extend(item.damage.as_ref().map(|damage| (link, item, mean(analysis, damage))));
    }
    for peers in tiers.values_mut() {
        peers.sort_by(|one, other| other.2.total_cmp(&one.2));
        for &(link, weapon, damage) in &*peers {
            let Some(&(better, ..)) = peers
                .iter()
                .take(RIVALS)
                .find(|&&(_, rival, theirs)| outdoes(analysis, (rival, theirs), (weapon, damage)))
            else {
                continue;
            };
            let message = format!(
                "{} is worse in every way than {}, of the same tier",
                analysis.name(link),
                analysis.name(better)
            );
            if let Some(warning) = reporter.unless_waived(link, Code::Outdone, link.span, message) {
                warning
                    .related(better.span, "the better weapon")
                    .help("give it something of its own, or a lower `tier`");
            }
        }
    }
}

/// Each weapon comes with its mean damage.
fn outdoes(analysis: &Analysis, (strong, more): (&Item, f64), (weak, less): (&Item, f64)) -> bool {
    let numbers = |item: &Item, damage: f64| {
        let (from, times) =
            item.crit.as_ref().map_or((i32::MAX, 1), |crit| (crit.from, crit.times));
        let counts =
            [-from, times, item.reach, item.range.unwrap_or(0), item.magazine.unwrap_or(i32::MAX)];
        counts.map(f64::from).into_iter().chain([damage])
    };
    let pairs = || numbers(strong, more).zip(numbers(weak, less));
    // A modifier that both inherit from one place, such as their `defaults`, tells them apart in nothing.
    let is_shared = |change: &Mod| {
        [strong, weak]
            .iter()
            .all(|item| item.rule_set.mods.iter().any(|own| own.span == change.span))
    };
    let has_own_rules = |item: &Item| {
        !(item.rule_set.mods.iter().all(is_shared)
            && item.rule_set.rules.is_empty()
            && item.rule_set.grant.is_empty()
            && item.action.is_none())
    };
    let traits = |item: &Item| {
        item.rule_set.traits.iter().map(|used| (used.id.0, used.power)).collect::<Vec<_>>()
    };
    let no_drawback = || {
        let Merit { offense, defense, rider, wasting, .. } =
            merit(analysis.content, &strong.rule_set, 0);
        offense >= 0 && defense >= 0 && wasting == 0 && offense + defense + rider > 0
    };
    pairs().all(|(strong, weak)| strong >= weak)
        && pairs().any(|(strong, weak)| strong > weak)
        && (strong.ammo, strong.thrown, &strong.damage_type)
            == (weak.ammo, weak.thrown, &weak.damage_type)
        && strong.cost.iter().count() == 0
        && (strong.weight, strong.blocks) == (weak.weight, weak.blocks)
        && mean(analysis, &strong.price) <= mean(analysis, &weak.price)
        && !has_own_rules(weak)
        && (traits(strong) == traits(weak) && !has_own_rules(strong)
            || traits(weak).is_empty() && no_drawback())
}

fn check_lookalikes(analysis: &Analysis, reporter: &mut Reporter) {
    let by_id: HashMap<_, _> =
        analysis.all::<Monster>().map(|(link, monster)| (monster.id.as_str(), link)).collect();
    let resolved = reporter.resolved;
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
    // Each monster's first ancestor is noted for all on the way to it, so a long line is climbed only once.
    let mut roots = HashMap::<Link, Link>::default();
    for (link, _) in analysis.all::<Monster>() {
        let step = |link: &Link| parent(link).filter(|_| !roots.contains_key(link));
        let line: Vec<_> = std::iter::successors(Some(link), step).collect();
        let top = line[line.len() - 1];
        let root = roots.get(&top).copied().unwrap_or(top);
        roots.extend(line.into_iter().map(|heir| (heir, root)));
    }
    let mut first_with_look = HashMap::default();
    for (link, monster) in analysis.all::<Monster>() {
        let floors = Floors::from(monster.depth) & analysis.floors;
        let first_alike: Vec<_> = floors
            .iter()
            .map(|floor| {
                *first_with_look.entry((monster.glyph, monster.color as u8, floor)).or_insert(link)
            })
            .collect();
        let Some(&twin) =
            first_alike.iter().find(|&&other| other != link && roots[&other] != roots[&link])
        else {
            continue;
        };
        let shared =
            floors & analysis.get::<Monster>(twin).map_or(floors, |twin| twin.depth.into());
        let message = format!(
            "{} and {} have the same glyph and color, and share {shared}",
            analysis.name(link),
            analysis.name(twin)
        );
        if !reporter.is_waived(twin, Code::Lookalike)
            && let Some(warning) = reporter.unless_waived(link, Code::Lookalike, link.span, message)
        {
            warning
                .related(twin.span, "it looks like this one")
                .help("change the `glyph` or `color` of one, or let one extend the other");
        }
    }
}

fn check_outliers(analysis: &Analysis, reporter: &mut Reporter) {
    let common = || {
        analysis.all::<Monster>().filter(|(_, monster)| monster.frequency > 0 && !monster.unique)
    };
    let mut of_monsters = |field, value: &dyn Fn(&Entry<Monster>) -> f64| {
        let values = common().map(|(link, monster)| {
            (link, Floors::from(monster.depth) & analysis.floors, value(monster))
        });
        warn_of_outliers(analysis, reporter, field, "monsters of floor", values.collect());
    };
    of_monsters("xp", &|monster| monster.xp.into());
    of_monsters("hp", &|monster| mean(analysis, &monster.hp));
    of_monsters("damage", &|monster| mean(analysis, &monster.damage));
    of_monsters("sanity", &|monster| monster.horror.into());
    check_gear_outliers(analysis, reporter);
    let weapons = || {
        analysis.all::<Item>().filter_map(|(link, item)| {
            Some((link, Floors::from(item.tier), item.damage.as_ref()?, &item.price))
        })
    };
    warn_of_outliers(
        analysis,
        reporter,
        "damage",
        "weapons of tier",
        weapons().map(|(link, tiers, damage, _)| (link, tiers, mean(analysis, damage))).collect(),
    );
    warn_of_outliers(
        analysis,
        reporter,
        "price",
        "weapons of tier",
        weapons().map(|(link, tiers, _, price)| (link, tiers, mean(analysis, price))).collect(),
    );
}

/// Compares what each piece of gear always adds to a stat with what the others of its tier add.
fn check_gear_outliers(analysis: &Analysis, reporter: &mut Reporter) {
    let mut by_stat = BTreeMap::<usize, Vec<_>>::new();
    for (link, item) in analysis.all::<Item>().filter(|(_, item)| item.kind == ItemKind::Armor) {
        let lasting = item.rule_set.mods.iter().filter(|modifier| modifier.condition.is_none());
        for (stat, by) in lasting.flat_map(|modifier| modifier.add.iter()) {
            if let Expr::Number(by) = by.expr {
                by_stat.entry(stat.index).or_default().push((
                    link,
                    Floors::from(item.tier),
                    f64::from(by),
                ));
            }
        }
    }
    for (stat, values) in by_stat {
        warn_of_outliers(
            analysis,
            reporter,
            &analysis.content.stats[stat].id,
            "armor of tier",
            values,
        );
    }
}

/// Each value comes with its entry and that entry's floors or tiers, and is compared with the median of
/// those that include its first.
fn warn_of_outliers(
    analysis: &Analysis,
    reporter: &mut Reporter,
    field: &str,
    peers: &str,
    mut values: Vec<(Link, Floors, f64)>,
) {
    values.retain(|&(.., value)| value > 0.0);
    values.sort_by(|one, other| one.2.total_cmp(&other.2));
    let median_at = |level: i32| {
        let sharing: Vec<_> =
            values.iter().filter(|(_, theirs, _)| theirs.contains(level)).collect();
        (sharing.len() >= LEAST_PEERS).then(|| (level, sharing[sharing.len() / 2].2))
    };
    let all_levels: Floors = values.iter().map(|&(_, levels, _)| levels).collect();
    let medians: HashMap<_, _> = all_levels.iter().filter_map(median_at).collect();
    for &(link, levels, value) in &values {
        let Some(level) = levels.first() else { continue };
        // With too few peers of its own level, only a value far above all the others is suspect.
        let others =
            values.len().checked_sub(2).filter(|&at| at >= 1 && !medians.contains_key(&level));
        let runner_up = others.map(|at| values[at].2).filter(|&next| value >= 10.0 * next);
        let median = medians.get(&level).copied().or(runner_up);
        if let Some(median) =
            median.filter(|median| value.max(*median) >= 10.0 * value.min(*median))
        {
            let (span, message) = (
                reporter.field_span(link, field),
                format!(
                    "the `{field}` of {} is {value}, ten times or more off its peers",
                    analysis.name(link)
                ),
            );
            if let Some(warning) = reporter.unless_waived(link, Code::Outlier, span, message) {
                warning.help("check for a digit too many or too few").notes.insert(
                    0,
                    match runner_up {
                        Some(_) => format!("the next largest is {median}"),
                        None => format!("the median among {peers} {level} is {median}"),
                    },
                );
            }
        }
    }
}
