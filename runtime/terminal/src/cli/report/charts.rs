//! A census as the plots and tables of the page.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::census::{Census, Counts};
use eldritch_bot::targets::{Gauge, STRICT, Share, USUAL, percent};
use eldritch_engine::content::*;

const MOST_BARS: usize = 15;

#[derive(Serialize)]
pub struct Section {
    title: String,
    summary: String,
    /// What, the figure, the target, and whether it is missed.
    targets: Vec<(String, String, String, bool)>,
    /// What, before and after. `None` without a baseline.
    changes: Option<Vec<(String, String, String)>>,
    bars: Vec<Bars>,
    curves: Vec<Curve>,
    unmet: Vec<(&'static str, Vec<&'static str>)>,
}

#[derive(Serialize)]
struct Bars {
    title: &'static str,
    rows: Vec<Bar>,
}

/// Lengths are in percent of the plot's width.
#[derive(Serialize)]
struct Bar {
    label: String,
    length: f64,
    whisker: Option<(f64, f64)>,
    text: String,
}

/// A value for each floor.
#[derive(Serialize)]
struct Curve {
    title: String,
    top: f64,
    values: Vec<f64>,
}

fn shares(title: &'static str, shares: &BTreeMap<String, Share>) -> Bars {
    let bar = |(label, share): (&String, &Share)| {
        let (low, high) = share.interval(USUAL);
        let text = format!("{} of {}", percent(share.rate()), share.runs);
        Bar {
            label: label.clone(),
            length: share.rate() * 100.0,
            whisker: Some((low * 100.0, high * 100.0)),
            text,
        }
    };
    Bars { title, rows: shares.iter().map(bar).collect() }
}

fn amounts(title: &'static str, mut values: Vec<(&String, f64)>) -> Bars {
    values.sort_by(|one, other| other.1.total_cmp(&one.1));
    values.truncate(MOST_BARS);
    let most = values.first().map_or(1.0, |&(_, most)| most.max(1e-9));
    let bar = |(label, value): (&String, f64)| Bar {
        label: label.clone(),
        length: value * 100.0 / most,
        whisker: None,
        text: format!("{value:.1}"),
    };
    Bars { title, rows: values.into_iter().map(bar).collect() }
}

fn curve(title: String, values: Vec<f64>) -> Curve {
    let most = values.iter().copied().fold(1.0, f64::max);
    let step = 10f64.powi((most as u64).ilog10() as i32);
    Curve {
        title,
        top: (most / step).ceil() * step,
        values: values.into_iter().map(|value| (value * 10.0).round() / 10.0).collect(),
    }
}

pub fn section(
    (campaign, policy, goal): &(String, String, Option<String>),
    census: &Census,
    baseline: Option<&Census>,
) -> Section {
    let (runs, known) = (census.wins.runs as f64, CampaignId::named(campaign));
    let scaled = |title, counts: &Counts, by: f64| {
        amounts(title, counts.iter().map(|(key, &count)| (key, count as f64 * by / runs)).collect())
    };
    let regard = |title, pick: fn(&(i64, i64)) -> i64| {
        amounts(
            title,
            census.gods.iter().map(|(god, sums)| (god, pick(sums) as f64 / runs)).collect(),
        )
    };
    let mut bars = vec![
        shares("Wins by class, with 95% intervals", &census.classes),
        shares("Wins by race, with 95% intervals", &census.races),
        scaled("Endings, % of runs", &census.endings, 100.0),
        scaled("What kills, % of runs", &census.killers, 100.0),
        regard("Highest favor, mean", |sums| sums.0),
        regard("Highest anger, mean", |sums| sums.1),
        scaled("Attacks by weapon, a run", &census.weapons, 1.0),
        scaled("Spells and abilities used, a run", &census.spells, 1.0),
        scaled("Items used, a run", &census.items, 1.0),
    ];
    bars.retain(|plot| !plot.rows.is_empty());

    let by_floor = |pick: fn(&(u64, u64)) -> u64| {
        census.floors.iter().map(|floor| pick(floor) as f64 * 100.0 / runs).collect()
    };
    let mut curves = vec![
        curve("Reached each floor, % of runs".into(), by_floor(|floor| floor.0)),
        curve("Died on each floor, % of runs".into(), by_floor(|floor| floor.1)),
    ];
    curves.extend(census.meters.iter().map(|(id, sums)| {
        let meter = known.and_then(|campaign| MeterId::find(campaign, id)).map(Id::get);
        let unit = if meter.is_some_and(|meter| meter.shown == Shown::Bar) { "%" } else { "" };
        let title = format!(
            "{} on leaving each floor, mean {unit}",
            meter.map_or(id.as_str(), |meter| meter.name)
        );
        curve(title, sums.iter().map(|&(sum, count)| sum as f64 / count.max(1) as f64).collect())
    }));

    let (low, high) = census.wins.interval(USUAL);
    let targets = census
        .gauges
        .iter()
        .flat_map(Gauge::verdicts)
        .filter(|verdict| verdict.missed || !verdict.what.contains(" on floor "));
    Section {
        title: format!(
            "{campaign}, {policy}{}",
            goal.as_ref().map(|goal| format!(", playing for {goal}")).unwrap_or_default()
        ),
        summary: format!(
            "{runs} runs of {:.0} turns on average. {} won (95% interval {} to {}).",
            census.turns as f64 / runs,
            percent(census.wins.rate()),
            percent(low),
            percent(high)
        ),
        targets: targets
            .map(|verdict| {
                (
                    verdict.what,
                    percent(verdict.share.rate()),
                    format!("{} to {}", percent(verdict.wanted.0), percent(verdict.wanted.1)),
                    verdict.missed,
                )
            })
            .collect(),
        changes: baseline.map(|baseline| changes(baseline, census)),
        bars,
        curves,
        unmet: known.map(|campaign| unmet(campaign, census)).unwrap_or_default(),
    }
}

/// About a hundred shares are compared, so only a gap that chance makes once in a thousand counts.
fn changes(baseline: &Census, census: &Census) -> Vec<(String, String, String)> {
    let (before, after) = (baseline.shares(), census.shares());
    let names: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let changed = names.into_iter().filter_map(|name| {
        // An ending or a killer that is missing never happened. A hero or floor that is missing was never tried.
        let counted = name.starts_with("ends in") || name.starts_with("killed by");
        let find = |shares: &BTreeMap<String, Share>, runs| {
            shares.get(name).copied().or(counted.then_some(Share { hits: 0, runs }))
        };
        let (old, new) = (find(&before, baseline.wins.runs)?, find(&after, census.wins.runs)?);
        (old.distance(new) > STRICT)
            .then(|| (name.clone(), percent(old.rate()), percent(new.rate())))
    });
    changed.collect()
}

fn unmet(campaign: CampaignId, census: &Census) -> Vec<(&'static str, Vec<&'static str>)> {
    let index = &campaign.get().index;
    let unseen = |keys: Vec<&'static str>| {
        keys.into_iter().filter(|key| !census.met.contains(*key)).collect()
    };
    let spells = index.abilities.iter().filter(|ability| ability.is_spell).map(|spell| spell.key());
    vec![
        ("Monsters never seen", unseen(index.monsters.iter().map(|kind| kind.key()).collect())),
        (
            "Items never seen",
            unseen(
                index
                    .items
                    .iter()
                    .filter(|kind| kind.currency.is_none())
                    .map(|kind| kind.key())
                    .collect(),
            ),
        ),
        ("Spells never cast", spells.filter(|key| !census.spells.contains_key(*key)).collect()),
    ]
}
