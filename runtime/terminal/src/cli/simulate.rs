//! `eldritch simulate`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::output::{json_line, say, table};
use super::{Failure, ids};
use eldritch_bot::targets::{Gauge, Share, USUAL, percent};
use eldritch_bot::trial::{Plan, Trial};
use eldritch_engine::content::*;
use eldritch_engine::game::Setup;
use eldritch_store::{Name, Recorder};
use eldritch_ui::picture::picture;

/// Runs for each thread between two writes. It bounds memory, and keeps the output in order.
const BATCH: u64 = 32;
/// Milliseconds for each frame of a recording.
const PACE: u32 = 40;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  eldritch simulate --runs 200\n  eldritch simulate --runs 1000 --seed 5000 --json > runs.jsonl"
)]
pub struct Args {
    #[command(flatten)]
    hero: ids::Hero,
    /// How many games
    #[arg(long, value_name = "K")]
    runs: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How the bot plays
    #[arg(long, default_value = "careful", ignore_case = true, value_parser = policies())]
    policy: Policy,
    /// The ending to play for, if not the winning one
    #[arg(long, value_name = "ENDING")]
    goal: Option<String>,
    /// How many threads; by default one for each core
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    /// Write a recording of each run into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Exit 1 if the campaign's balance targets are missed by more than chance allows
    #[arg(long, conflicts_with_all = ["goal", "race", "class"])]
    check: bool,
    /// One JSON object for each run
    #[arg(long)]
    json: bool,
}

fn policies() -> impl TypedValueParser<Value = Policy> {
    let named = |name: String| {
        Policy::ALL.into_iter().find(|policy| policy.word().eq_ignore_ascii_case(&name))
    };
    PossibleValuesParser::new(Policy::ALL.map(Policy::word))
        .map(move |name| named(name).expect("clap has checked it"))
}

#[derive(Default)]
struct Totals {
    wins: BTreeMap<String, (Share, i64)>,
    endings: BTreeMap<String, u64>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let setup = self.hero.setup(self.seed)?;
        let goal = ids::optional(setup.campaign, "ending", self.goal.as_deref())?;
        let threads = self.jobs.map_or(0, |jobs| jobs.get().min(self.runs.clamp(1, 1024) as usize));
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::fault)?;
        let (bar, batch) = (ProgressBar::new(self.runs), BATCH * pool.current_num_threads() as u64);
        let (mut totals, mut gauges) = (Totals::default(), Gauge::all(setup.campaign, self.policy));
        let mut faults = 0;
        for first in (0..self.runs).step_by(batch as usize) {
            let play = |offset| {
                let plan = Plan {
                    setup: Setup { seed: self.seed.wrapping_add(offset), ..setup },
                    policy: self.policy,
                    goal,
                };
                let trial = attempt(plan, self.record.as_deref());
                bar.inc(1);
                trial
            };
            let offsets = first..self.runs.min(first.saturating_add(batch));
            let trials: Vec<_> = pool.install(|| {
                Vec::from_iter(offsets).into_par_iter().with_max_len(1).map(play).collect()
            });
            for trial in trials {
                match trial {
                    Ok(trial) if self.json => {
                        bar.suspend(|| json_line(&mut io::stdout().lock(), &trial))?;
                        totals.add(&trial, &mut gauges);
                    }
                    Ok(trial) => totals.add(&trial, &mut gauges),
                    Err(fault) => {
                        faults += 1;
                        bar.suspend(|| say(format_args!("error: {fault}")));
                    }
                }
            }
        }
        bar.finish_and_clear();
        if !self.json {
            totals.write(&mut io::stdout().lock())?;
        }
        match faults {
            0 if self.check => check(&gauges),
            0 => Ok(()),
            _ => Err(Failure::fault(format_args!("{faults} of {} runs failed", self.runs))),
        }
    }
}

/// A run that fails is played again with a recorder, as far as it gets.
fn attempt(plan: Plan, record: Option<&Path>) -> Result<Trial, String> {
    let seed = plan.setup.seed;
    let file = |folder: &Path| folder.join(format!("{}-{seed}.eldrec", plan.setup.campaign.key()));
    let played =
        catch_unwind(|| plan.play(|_, _| {})).unwrap_or_else(|_| Err("the game panicked".into()));
    match (played, record) {
        (Ok(trial), None) => Ok(trial),
        (Ok(trial), Some(folder)) => write_recording(plan, &file(folder)).map(|()| trial),
        (Err(why), _) => {
            let path = file(record.unwrap_or(&std::env::temp_dir()));
            let kept = write_recording(plan, &path)
                .map(|()| format!("its recording is {}", path.display()));
            Err(format!("seed {seed}: {why}; {}", kept.unwrap_or_else(|error| error)))
        }
    }
}

fn write_recording(plan: Plan, path: &Path) -> Result<(), String> {
    let mut recorder = Recorder::new(Name::new("Bot")?, plan.setup);
    recorder.record(PACE, &picture(recorder.game().view(), recorder.log(), 0));
    _ = catch_unwind(AssertUnwindSafe(|| {
        plan.play(|_, command| {
            let read = recorder.log().written();
            // Rest is shown only when it has something to tell.
            if recorder.step(command).is_ok()
                && (command != eldritch_engine::game::Command::Wait
                    || recorder.log().written() != read)
            {
                recorder.record(PACE, &picture(recorder.game().view(), recorder.log(), read));
            }
        })
    }));
    crate::disk::write_atomically(path, &recorder.into_bytes()).map_err(|error| error.to_string())
}

fn check(gauges: &[Gauge]) -> Result<(), Failure> {
    let verdicts: Vec<_> = gauges.iter().flat_map(Gauge::verdicts).collect();
    let missed = verdicts.iter().filter(|verdict| verdict.missed).map(|verdict| {
        let (Share { hits, runs }, (least, most)) = (verdict.share, verdict.wanted);
        format!(
            "{} is {} ({hits} of {runs}), and the target is {} to {}",
            verdict.what,
            percent(verdict.share.rate()),
            percent(least),
            percent(most)
        )
    });
    let missed: Vec<_> = missed.collect();
    say(format_args!(
        "{} of {} balance figures are within chance of their targets.",
        verdicts.len() - missed.len(),
        verdicts.len()
    ));
    if missed.is_empty() { Ok(()) } else { Err(Failure::Fault(missed.join("\n"))) }
}

impl Totals {
    fn add(&mut self, trial: &Trial, gauges: &mut [Gauge]) {
        gauges.iter_mut().for_each(|gauge| gauge.add(trial));
        *self.endings.entry(trial.ending.clone()).or_default() += 1;
        let groups = [("class", &trial.class), ("race", &trial.race)];
        let groups =
            groups.into_iter().filter_map(|(kind, id)| Some(format!("{kind} {}", id.as_ref()?)));
        for group in groups.chain(["all".into()]) {
            let (share, depths) = self.wins.entry(group).or_default();
            share.add(trial.won);
            *depths += i64::from(trial.detail.deepest);
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = self.wins.iter().map(|(group, &(share, depths))| {
            let (low, high) = share.interval(USUAL);
            let depth = format!("{:.1}", depths as f64 / share.runs as f64);
            [
                group.clone(),
                share.runs.to_string(),
                percent(share.rate()),
                format!("{} to {}", percent(low), percent(high)),
                depth,
            ]
        });
        table(out, ["Heroes", "Runs", "Won", "95% interval", "Mean floor"], rows)?;
        let endings: Vec<_> =
            self.endings.iter().map(|(ending, runs)| format!("{ending} {runs}")).collect();
        writeln!(out, "\nEndings: {}", endings.join(", "))
    }
}
