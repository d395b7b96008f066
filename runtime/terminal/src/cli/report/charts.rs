//! Turns the totals of some runs into the plots and tables of the page.

use std::collections::{BTreeMap, BTreeSet};

use super::totals::{Counts, Totals};
use eldritch_bot::balance::{Proportion, TargetTally, Z_95, Z_999, percent};
use eldritch_engine::content::{CampaignId, Id, MeterId, SceneId, Shown};

const MOST_BARS: usize = 15;

pub struct Section {
    pub title: String,
    pub summary: String,
    /// What, the figure, the target, and whether it is missed.
    pub targets: Vec<(String, String, String, bool)>,
    /// What, before and after. `None` without a baseline.
    pub changes: Option<Vec<(String, String, String)>>,
    /// The number of runs, the first seed, and the reason.
    pub stalls: Vec<(u64, u64, String)>,
    pub bars: Vec<Bars>,
    pub curves: Vec<Curve>,
    pub unseen_content: Vec<(&'static str, Vec<String>)>,
}

pub struct Bars {
    pub title: &'static str,
    pub rows: Vec<Bar>,
}

/// Lengths are in percent of the plot's width.
pub struct Bar {
    pub label: String,
    pub length: f64,
    pub whisker: Option<(f64, f64)>,
    pub text: String,
}

/// A value for each floor.
pub struct Curve {
    pub title: String,
    pub top: f64,
    pub values: Vec<f64>,
}

fn proportion_bars(title: &'static str, proportions: &BTreeMap<String, Proportion>) -> Bars {
    let bar = |(label, proportion): (&String, &Proportion)| {
        let (low, high) = proportion.interval(Z_95);
        let text = format!("{} of {}", percent(proportion.rate()), proportion.runs);
        Bar {
            label: label.clone(),
            length: proportion.rate() * 100.0,
            whisker: Some((low * 100.0, high * 100.0)),
            text,
        }
    };
    Bars { title, rows: proportions.iter().map(bar).collect() }
}

fn amount_bars(title: &'static str, mut values: Vec<(&String, f64)>) -> Bars {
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
    totals: &Totals,
    baseline: Option<&Totals>,
) -> Section {
    let (runs, known) = (totals.wins.runs as f64, CampaignId::named(campaign));
    let scaled = |title, counts: &Counts, by: f64| {
        amount_bars(
            title,
            counts.iter().map(|(key, &count)| (key, count as f64 * by / runs)).collect(),
        )
    };
    let god_means = |title, pick: fn(&(i64, i64)) -> i64| {
        amount_bars(
            title,
            totals.gods.iter().map(|(god, sums)| (god, pick(sums) as f64 / runs)).collect(),
        )
    };
    let mut bars = vec![
        proportion_bars("Wins by class, with 95% intervals", &totals.classes),
        proportion_bars("Wins by race, with 95% intervals", &totals.races),
        scaled("Endings, % of runs", &totals.endings, 100.0),
        scaled("What kills, % of runs", &totals.killers, 100.0),
        god_means("Highest favor, mean", |sums| sums.0),
        god_means("Highest anger, mean", |sums| sums.1),
        scaled("Attacks by weapon, a run", &totals.weapons, 1.0),
        scaled("Spells and abilities used, a run", &totals.spells, 1.0),
        scaled("Items used, a run", &totals.items, 1.0),
        scaled("Talents picked, % of runs", &totals.talents, 100.0),
    ];
    bars.retain(|plot| !plot.rows.is_empty());

    let by_floor = |pick: fn(&(u64, u64)) -> u64| {
        totals.floors.iter().map(|floor| pick(floor) as f64 * 100.0 / runs).collect()
    };
    let mut curves = vec![
        curve("Reached each floor, % of runs".into(), by_floor(|floor| floor.0)),
        curve("Died on each floor, % of runs".into(), by_floor(|floor| floor.1)),
    ];
    curves.extend(totals.meters.iter().map(|(id, sums)| {
        let meter = known.and_then(|campaign| MeterId::find(campaign, id)).map(Id::get);
        let unit = if meter.is_some_and(|meter| meter.shown == Shown::Bar) { "%" } else { "" };
        let title = format!(
            "{} on leaving each floor, mean {unit}",
            meter.map_or(id.as_str(), |meter| meter.name)
        );
        curve(title, sums.iter().map(|&(sum, count)| sum as f64 / count.max(1) as f64).collect())
    }));

    let (low, high) = totals.wins.interval(Z_95);
    let targets = totals
        .targets
        .iter()
        .flat_map(TargetTally::figures)
        .filter(|figure| figure.missed || !figure.name.contains(" on floor "));
    Section {
        title: format!(
            "{campaign}, {policy}{}",
            goal.as_ref().map(|goal| format!(", playing for {goal}")).unwrap_or_default()
        ),
        summary: format!(
            "{runs} {} of {:.0} turns on average. {} won (95% interval {} to {}).",
            if totals.wins.runs == 1 { "run" } else { "runs" },
            totals.turns as f64 / runs,
            percent(totals.wins.rate()),
            percent(low),
            percent(high)
        ),
        targets: targets
            .map(|figure| {
                (
                    figure.name,
                    percent(figure.proportion.rate()),
                    format!("{} to {}", percent(figure.target.0), percent(figure.target.1)),
                    figure.missed,
                )
            })
            .collect(),
        changes: baseline.map(|baseline| changes(baseline, totals)),
        stalls: totals
            .stalls
            .commonest_first()
            .into_iter()
            .map(|stall| (stall.runs, stall.first_seed, stall.reason.clone()))
            .collect(),
        bars,
        curves,
        unseen_content: known.map(|campaign| unseen_content(campaign, totals)).unwrap_or_default(),
    }
}

/// About a hundred proportions are compared, so only a gap that chance makes once in a thousand counts.
fn changes(baseline: &Totals, totals: &Totals) -> Vec<(String, String, String)> {
    let (before, after) = (baseline.proportions(), totals.proportions());
    let names: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let changed = names.into_iter().filter_map(|name| {
        // An ending or a killer that is missing never happened. A hero or floor that is missing was never tried.
        let counted = name.starts_with("ends in") || name.starts_with("killed by");
        let find = |proportions: &BTreeMap<String, Proportion>, runs| {
            proportions.get(name).copied().or(counted.then_some(Proportion { hits: 0, runs }))
        };
        let (old, new) = (find(&before, baseline.wins.runs)?, find(&after, totals.wins.runs)?);
        (old.distance(new) > Z_999)
            .then(|| (name.clone(), percent(old.rate()), percent(new.rate())))
    });
    changed.collect()
}

fn unseen_content(campaign: CampaignId, totals: &Totals) -> Vec<(&'static str, Vec<String>)> {
    let index = &campaign.get().index;
    let unseen = |keys: Vec<&'static str>| {
        keys.into_iter().filter(|key| !totals.met.contains(*key)).map(String::from).collect()
    };
    let spells = index.abilities.iter().filter(|ability| ability.is_spell).map(|spell| spell.key());
    let lacking = |counts: &Counts, keys: Vec<&'static str>| {
        keys.into_iter().filter(|key| !counts.contains_key(*key)).map(String::from).collect()
    };
    let usable =
        index.items.iter().filter(|kind| kind.action.is_some() && totals.met.contains(kind.key()));
    let scenes = SceneId::all().filter(|scene| scene.campaign() == campaign);
    let answers = scenes.flat_map(|scene| {
        scene.get().options.iter().map(move |option| eldritch_bot::answer_key(scene, option.name))
    });
    let mut rows = Vec::new();
    if totals.counts_choices {
        let talents = index.talents.iter().map(|talent| talent.key()).collect();
        rows.push(("Talents never picked", lacking(&totals.talents, talents)));
        let never_given = answers.filter(|key| !totals.answers.contains_key(key));
        rows.push(("Answers never given", never_given.collect()));
    }
    rows.extend([
        (
            "Items seen and never used",
            lacking(&totals.items, usable.map(|kind| kind.key()).collect()),
        ),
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
        ("Spells never cast", lacking(&totals.spells, spells.collect())),
    ]);
    rows
}
