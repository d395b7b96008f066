//! What many runs add up to.

use std::collections::{BTreeMap, BTreeSet};

use eldritch_bot::RunResult;
use eldritch_bot::balance::{Proportion, StallTally, TargetTally};
use eldritch_engine::content::{CampaignId, Policy};

/// No campaign has more floors. A larger number in a file would only use up memory.
const DEEPEST: i32 = 255;

pub type Counts = BTreeMap<String, u64>;

#[derive(Default)]
pub struct Totals {
    /// The seed and final state of each run, so that one that is given twice counts once.
    seen: BTreeSet<(u64, String)>,
    pub wins: Proportion,
    pub turns: u64,
    pub classes: BTreeMap<String, Proportion>,
    pub races: BTreeMap<String, Proportion>,
    pub endings: Counts,
    pub stalls: StallTally,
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
    /// Whether any run is of a version that counts talents and answers.
    pub counts_choices: bool,
    pub talents: Counts,
    pub answers: Counts,
    pub met: BTreeSet<String>,
    pub targets: Vec<TargetTally>,
}

pub fn is_plausible(run: &RunResult) -> bool {
    (1..=DEEPEST).contains(&run.depth)
        && run.stats.deepest <= DEEPEST
        && run.stats.meters.values().all(|values| values.len() <= DEEPEST as usize)
}

fn merge(into: &mut Counts, counts: &BTreeMap<String, u32>) {
    counts
        .iter()
        .for_each(|(key, &count)| *into.entry(key.clone()).or_default() += u64::from(count));
}

impl Totals {
    pub fn add(&mut self, run: &RunResult) {
        let stats = &run.stats;
        if !self.seen.insert((run.seed, run.state.clone())) {
            return;
        }
        let policy = Policy::ALL.into_iter().find(|policy| policy.word() == stats.policy);
        if let (0, Some(campaign), Some(policy), None) =
            (self.wins.runs, CampaignId::named(&stats.campaign), policy, &stats.goal)
        {
            self.targets = TargetTally::all(campaign, policy);
        }
        self.targets.iter_mut().for_each(|tally| tally.add(run));
        self.wins.add(run.won);
        self.stalls.add(run);
        self.turns += u64::from(run.turns);
        run.class
            .iter()
            .for_each(|class| self.classes.entry(class.clone()).or_default().add(run.won));
        run.race.iter().for_each(|race| self.races.entry(race.clone()).or_default().add(run.won));
        *self.endings.entry(run.ending.clone()).or_default() += 1;
        stats
            .killer
            .iter()
            .for_each(|killer| *self.killers.entry(killer.clone()).or_default() += 1);

        let deepest = stats.deepest.max(run.depth) as usize;
        self.floors.resize(self.floors.len().max(deepest), (0, 0));
        self.floors[..deepest].iter_mut().for_each(|(reached, _)| *reached += 1);
        self.floors[run.depth as usize - 1].1 += u64::from(run.died());
        for (meter, values) in &stats.meters {
            let sums = self.meters.entry(meter.clone()).or_default();
            sums.resize(sums.len().max(values.len()), (0, 0));
            sums.iter_mut()
                .zip(values)
                .for_each(|(sum, &value)| *sum = (sum.0 + i64::from(value), sum.1 + 1));
        }
        for (god, &(favor, anger)) in &stats.gods {
            let sums = self.gods.entry(god.clone()).or_default();
            *sums = (sums.0 + i64::from(favor), sums.1 + i64::from(anger));
        }
        merge(&mut self.weapons, &stats.weapons);
        merge(&mut self.spells, &stats.spells);
        merge(&mut self.items, &stats.items);
        if let (Some(talents), Some(answers)) = (&stats.talents, &stats.answers) {
            self.counts_choices = true;
            merge(&mut self.talents, talents);
            merge(&mut self.answers, answers);
        }
        self.met.extend(stats.met.iter().cloned());
    }

    /// Every proportion that a baseline can be compared on.
    pub fn proportions(&self) -> BTreeMap<String, Proportion> {
        let of_runs = |hits| Proportion { hits, runs: self.wins.runs };
        let heroes = self
            .classes
            .iter()
            .chain(&self.races)
            .map(|(id, &proportion)| (format!("wins as {id}"), proportion));
        let endings =
            self.endings.iter().map(|(id, &hits)| (format!("ends in {id}"), of_runs(hits)));
        let killers =
            self.killers.iter().map(|(name, &hits)| (format!("killed by {name}"), of_runs(hits)));
        let floors = (1..).zip(&self.floors).map(|(floor, &(runs, hits))| {
            (format!("dies on reaching floor {floor}"), Proportion { hits, runs })
        });
        heroes
            .chain(endings)
            .chain(killers)
            .chain(floors)
            .chain([("wins".into(), self.wins)])
            .collect()
    }
}
