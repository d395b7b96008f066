//! Counting runs, and holding the counts to a campaign's balance targets.

use std::collections::BTreeMap;

use super::trial::Trial;
use eldritch_engine::content::*;

/// The standard errors in a 95% interval, and in one so wide that a sound build misses it once in a thousand.
pub const USUAL: f64 = 1.96;
pub const STRICT: f64 = 3.29;

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", rate * 100.0)
}

/// So many out of so many.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub hits: u64,
    pub runs: u64,
}

impl Share {
    pub fn add(&mut self, hit: bool) {
        (self.hits, self.runs) = (self.hits + u64::from(hit), self.runs + 1);
    }

    pub fn rate(self) -> f64 {
        self.hits as f64 / self.runs.max(1) as f64
    }

    /// Wilson's score interval, which behaves near none and all.
    pub fn interval(self, z: f64) -> (f64, f64) {
        let (n, p) = (self.runs.max(1) as f64, self.rate());
        let center = p + z * z / (2.0 * n);
        let spread = z * (p * (1.0 - p) / n + z * z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + z * z / n;
        let low = if self.hits == 0 { 0.0 } else { (center - spread) / scale };
        (low, if self.hits == self.runs { 1.0 } else { (center + spread) / scale })
    }

    /// How many standard errors apart two shares are.
    pub fn distance(self, other: Self) -> f64 {
        let pooled = Self { hits: self.hits + other.hits, runs: self.runs + other.runs }.rate();
        let variance = pooled
            * (1.0 - pooled)
            * (1.0 / self.runs.max(1) as f64 + 1.0 / other.runs.max(1) as f64);
        if variance > 0.0 { (self.rate() - other.rate()).abs() / variance.sqrt() } else { 0.0 }
    }
}

/// One target, with a share for each class, race or floor that it is about.
pub struct Gauge {
    target: &'static BalanceTarget,
    last_floor: i32,
    shares: BTreeMap<String, Share>,
}

pub struct Verdict {
    pub what: String,
    pub share: Share,
    pub wanted: (f64, f64),
    pub missed: bool,
}

impl Gauge {
    pub fn all(campaign: CampaignId, policy: Policy) -> Vec<Self> {
        let targets = campaign.get().balance.iter().filter(|target| target.policy == policy);
        targets
            .map(|target| Self { target, last_floor: campaign.floors, shares: BTreeMap::new() })
            .collect()
    }

    pub fn add(&mut self, trial: &Trial) {
        if trial.detail.deepest <= self.target.past {
            return;
        }
        let mut add = |what: String, hit| self.shares.entry(what).or_default().add(hit);
        match self.target.measure {
            Metric::Wins => add("wins".into(), trial.won),
            Metric::WinsByClass => {
                trial.class.iter().for_each(|class| add(format!("wins as {class}"), trial.won))
            }
            Metric::WinsByRace => {
                trial.race.iter().for_each(|race| add(format!("wins as {race}"), trial.won))
            }
            Metric::Stalls => add("stalls".into(), trial.ending == "stalled"),
            Metric::DeathsByFloor if trial.ending == "death" => {
                (1..self.last_floor).for_each(|floor| {
                    add(format!("deaths on floor {floor}"), trial.depth == floor)
                });
            }
            Metric::DeathsByFloor => {}
            Metric::Hallucinated => add("hallucinated".into(), trial.detail.hallucinated),
            Metric::Favored => add("gained a god's power".into(), trial.detail.favored),
            Metric::Punished => add("suffered a god's wrath".into(), trial.detail.punished),
        }
    }

    /// A target is missed only if chance cannot explain it.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let BalanceTarget { within, per, past, policy, .. } = *self.target;
        let wanted =
            (f64::from(within.min) / f64::from(per), f64::from(within.max) / f64::from(per));
        self.shares.iter().map(move |(what, &share)| {
            let (low, high) = share.interval(STRICT);
            let among = if past > 0 { format!(", past floor {past}") } else { String::new() };
            let what = format!("{}: {what}{among}", policy.word());
            Verdict { what, share, wanted, missed: high < wanted.0 || low > wanted.1 }
        })
    }
}
