//! Counts runs, and compares the counts with a campaign's balance targets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use eldritch_engine::content::{BalanceTarget, CampaignId, Id, Metric, Policy, Runs};

use crate::RunResult;

/// The standard errors on each side of a 95% confidence interval, and of a 99.9% one.
pub const Z_95: f64 = 1.96;
pub const Z_999: f64 = 3.29;

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", rate * 100.0)
}

/// In how many runs something happened, out of how many.
#[derive(Clone, Copy, Default)]
pub struct Proportion {
    pub hits: u64,
    pub runs: u64,
}

impl Proportion {
    pub fn add(&mut self, hit: bool) {
        (self.hits, self.runs) = (self.hits + u64::from(hit), self.runs + 1);
    }

    pub fn rate(self) -> f64 {
        self.hits as f64 / self.runs.max(1) as f64
    }

    /// Wilson's score interval, which stays sound for a rate near 0 or 1.
    pub fn interval(self, z: f64) -> (f64, f64) {
        let (n, p) = (self.runs.max(1) as f64, self.rate());
        let center = p + z * z / (2.0 * n);
        let spread = z * (p * (1.0 - p) / n + z * z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + z * z / n;
        let low = if self.hits == 0 { 0.0 } else { (center - spread) / scale };
        (low, if self.hits == self.runs { 1.0 } else { (center + spread) / scale })
    }

    /// How many standard errors apart two proportions are.
    pub fn distance(self, other: Self) -> f64 {
        let pooled = Self { hits: self.hits + other.hits, runs: self.runs + other.runs }.rate();
        let variance = pooled
            * (1.0 - pooled)
            * (1.0 / self.runs.max(1) as f64 + 1.0 / other.runs.max(1) as f64);
        if variance > 0.0 { (self.rate() - other.rate()).abs() / variance.sqrt() } else { 0.0 }
    }
}

/// One target, with a proportion for each class, race or floor that it is about.
pub struct TargetTally {
    target: &'static BalanceTarget,
    last_floor: i32,
    proportions: BTreeMap<String, Proportion>,
}

/// One measured proportion beside its target.
pub struct Figure {
    pub name: String,
    pub proportion: Proportion,
    pub target: (f64, f64),
    pub missed: bool,
}

impl TargetTally {
    pub fn all(campaign: CampaignId, policy: Policy) -> Vec<Self> {
        let targets = campaign.get().balance.iter().filter(|target| target.policy == policy);
        targets
            .map(|target| Self {
                target,
                last_floor: campaign.floors,
                proportions: BTreeMap::new(),
            })
            .collect()
    }

    pub fn add(&mut self, run: &RunResult) {
        let BalanceTarget { past, among, floors, turns, .. } = *self.target;
        let is_among = match among {
            Runs::All => true,
            Runs::Wins => run.won,
            Runs::Deaths => run.died(),
        };
        if run.stats.deepest <= past || !is_among {
            return;
        }
        let counts = floors.is_none_or(|floors| floors.contains(run.depth))
            && turns.is_none_or(|turns| run.turns <= turns.unsigned_abs());
        let mut add =
            |name: String, hit| self.proportions.entry(name).or_default().add(hit && counts);
        match self.target.measure {
            Metric::Wins => add("wins".into(), run.won),
            Metric::WinsByClass => {
                run.class.iter().for_each(|class| add(format!("wins as {class}"), run.won))
            }
            Metric::WinsByRace => {
                run.race.iter().for_each(|race| add(format!("wins as {race}"), run.won))
            }
            Metric::Stalls => add("stalls".into(), run.stalled()),
            Metric::Deaths => add("deaths".into(), run.died()),
            Metric::DeathsByFloor if run.died() => {
                (1..self.last_floor)
                    .for_each(|floor| add(format!("deaths on floor {floor}"), run.depth == floor));
            }
            Metric::DeathsByFloor => {}
            Metric::Hallucinated => add("hallucinated".into(), run.stats.hallucinated),
            Metric::Favored => add("gained a god's power".into(), run.stats.favored),
            Metric::Punished => add("suffered a god's wrath".into(), run.stats.punished),
        }
    }

    /// A target is missed only if chance cannot explain it.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let BalanceTarget { within, per, policy, .. } = *self.target;
        let target =
            (f64::from(within.min) / f64::from(per), f64::from(within.max) / f64::from(per));
        self.proportions.iter().map(move |(name, &proportion)| {
            let (low, high) = proportion.interval(Z_999);
            let name = format!("{}: {name}{}", policy.word(), bounds(self.target));
            Figure { name, proportion, target, missed: high < target.0 || low > target.1 }
        })
    }
}

/// The words that say which runs a target is about.
fn bounds(target: &BalanceTarget) -> String {
    let parts = [
        target.floors.map(|floors| format!(" in floors {} to {}", floors.min, floors.max)),
        target.turns.map(|turns| format!(" within {turns} turns")),
        (target.among == Runs::Wins).then(|| ", of all wins".into()),
        (target.among == Runs::Deaths).then(|| ", of all deaths".into()),
        (target.past > 0).then(|| format!(", past floor {}", target.past)),
    ];
    parts.into_iter().flatten().collect()
}

/// The stalled runs, grouped by their reason.
#[derive(Default)]
pub struct StallTally(BTreeMap<String, StallGroup>);

pub struct StallGroup {
    pub reason: String,
    pub runs: u64,
    pub first_seed: u64,
}

impl StallTally {
    pub fn add(&mut self, run: &RunResult) {
        if run.stalled() {
            let reason =
                run.stall.as_deref().unwrap_or("The version that played it gave no reason.");
            let new = || StallGroup { reason: reason.into(), runs: 0, first_seed: run.seed };
            self.0.entry(reason.into()).or_insert_with(new).runs += 1;
        }
    }

    pub fn commonest_first(&self) -> Vec<&StallGroup> {
        let mut groups: Vec<_> = self.0.values().collect();
        groups.sort_by_key(|group| (Reverse(group.runs), group.first_seed));
        groups
    }
}
