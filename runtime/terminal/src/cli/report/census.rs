//! What many runs add up to.

use std::collections::{BTreeMap, BTreeSet};

use eldritch_bot::targets::{Gauge, Share};
use eldritch_bot::trial::Trial;
use eldritch_engine::content::{CampaignId, Policy};

const DEEPEST: i32 = 255;

pub type Counts = BTreeMap<String, u64>;

#[derive(Default)]
pub struct Census {
    seen: BTreeSet<(u64, String)>,
    pub wins: Share,
    pub turns: u64,
    pub classes: BTreeMap<String, Share>,
    pub races: BTreeMap<String, Share>,
    pub endings: Counts,
    pub killers: Counts,
    /// For each floor from the first, the runs that reached it and that died on it.
    pub floors: Vec<(u64, u64)>,
    /// For each meter and floor, the sum of its values and their number.
    pub meters: BTreeMap<String, Vec<(i64, i64)>>,
    /// For each god, the sums of its highest favor and anger.
    pub gods: BTreeMap<String, (i64, i64)>,
    pub weapons: Counts,
    pub spells: Counts,
    pub items: Counts,
    pub met: BTreeSet<String>,
    pub gauges: Vec<Gauge>,
}

pub fn is_plausible(trial: &Trial) -> bool {
    (1..=DEEPEST).contains(&trial.depth)
        && trial.detail.deepest <= DEEPEST
        && trial.detail.meters.values().all(|values| values.len() <= DEEPEST as usize)
}

fn merge(into: &mut Counts, counts: &BTreeMap<String, u32>) {
    counts
        .iter()
        .for_each(|(key, &count)| *into.entry(key.clone()).or_default() += u64::from(count));
}

impl Census {
    pub fn add(&mut self, trial: &Trial) {
        let detail = &trial.detail;
        if !self.seen.insert((trial.seed, trial.state.clone())) {
            return;
        }
        let policy = Policy::ALL.into_iter().find(|policy| policy.word() == detail.policy);
        if let (0, Some(campaign), Some(policy), None) =
            (self.wins.runs, CampaignId::named(&detail.campaign), policy, &detail.goal)
        {
            self.gauges = Gauge::all(campaign, policy);
        }
        self.gauges.iter_mut().for_each(|gauge| gauge.add(trial));
        self.wins.add(trial.won);
        self.turns += u64::from(trial.turns);
        trial
            .class
            .iter()
            .for_each(|class| self.classes.entry(class.clone()).or_default().add(trial.won));
        trial
            .race
            .iter()
            .for_each(|race| self.races.entry(race.clone()).or_default().add(trial.won));
        *self.endings.entry(trial.ending.clone()).or_default() += 1;
        detail
            .killer
            .iter()
            .for_each(|killer| *self.killers.entry(killer.clone()).or_default() += 1);

        let deepest = detail.deepest.max(trial.depth) as usize;
        self.floors.resize(self.floors.len().max(deepest), (0, 0));
        self.floors[..deepest].iter_mut().for_each(|(reached, _)| *reached += 1);
        self.floors[trial.depth as usize - 1].1 += u64::from(trial.ending == "death");
        for (meter, values) in &detail.meters {
            let sums = self.meters.entry(meter.clone()).or_default();
            sums.resize(sums.len().max(values.len()), (0, 0));
            sums.iter_mut()
                .zip(values)
                .for_each(|(sum, &value)| *sum = (sum.0 + i64::from(value), sum.1 + 1));
        }
        for (god, &(favor, anger)) in &detail.gods {
            let sums = self.gods.entry(god.clone()).or_default();
            *sums = (sums.0 + i64::from(favor), sums.1 + i64::from(anger));
        }
        merge(&mut self.weapons, &detail.weapons);
        merge(&mut self.spells, &detail.spells);
        merge(&mut self.items, &detail.items);
        self.met.extend(detail.met.iter().cloned());
    }

    /// Every share that a baseline can be compared on.
    pub fn shares(&self) -> BTreeMap<String, Share> {
        let of_runs = |hits| Share { hits, runs: self.wins.runs };
        let heroes = self
            .classes
            .iter()
            .chain(&self.races)
            .map(|(id, &share)| (format!("wins as {id}"), share));
        let endings =
            self.endings.iter().map(|(id, &hits)| (format!("ends in {id}"), of_runs(hits)));
        let killers =
            self.killers.iter().map(|(name, &hits)| (format!("killed by {name}"), of_runs(hits)));
        let floors = (1..).zip(&self.floors).map(|(floor, &(runs, hits))| {
            (format!("dies on reaching floor {floor}"), Share { hits, runs })
        });
        heroes
            .chain(endings)
            .chain(killers)
            .chain(floors)
            .chain([("wins".into(), self.wins)])
            .collect()
    }
}
