//! The `simulate` command: the bot plays many games, on all cores.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::output::{json_line, say, table};
use super::progress::Progress;
use super::{Failure, ids};
use eldritch_bot::balance::{Proportion, StallGroup, StallTally, TargetTally, Z_95, percent};
use eldritch_bot::{Plan, RunResult};
use eldritch_engine::content::{CampaignId, Id, Policy};
use eldritch_engine::game::{Command, Setup};
use eldritch_store::{Name, Recorder, printable};
use eldritch_ui::picture::picture;

/// Runs for each thread between two writes. It bounds memory, and keeps the output in order.
const BATCH: u64 = 32;
/// The summary gives this many reasons for stalls. The JSON and the report give all.
const MOST_STALL_REASONS: usize = 5;
/// The summary names this many causes of death.
const MOST_KILLERS: usize = 5;
/// How long each frame of a recording is shown.
const FRAME_MILLISECONDS: u32 = 40;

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
struct Summary {
    /// For each class, each race and all heroes: the wins, and the sum of the deepest floors reached.
    wins: BTreeMap<String, (Proportion, i64)>,
    endings: BTreeMap<String, u64>,
    killers: BTreeMap<String, u64>,
    stalls: StallTally,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let setup = self.hero.setup(self.seed)?;
        let goal = ids::optional(setup.campaign, "ending", self.goal.as_deref())?;
        let threads = self.jobs.map_or(0, |jobs| jobs.get().min(self.runs.clamp(1, 1024) as usize));
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::fault)?;
        let progress = Progress::new(self.runs);
        let batch = BATCH * pool.current_num_threads() as u64;
        let (mut summary, mut targets) =
            (Summary::default(), TargetTally::all(setup.campaign, self.policy));
        let mut faults = 0;
        for first in (0..self.runs).step_by(batch as usize) {
            let play = |offset| {
                let plan = Plan {
                    setup: Setup { seed: self.seed.wrapping_add(offset), ..setup },
                    policy: self.policy,
                    goal,
                };
                let run = play_run(plan, self.record.as_deref());
                progress.count_run();
                run
            };
            let offsets = first..self.runs.min(first.saturating_add(batch));
            let results: Vec<_> = pool.install(|| {
                Vec::from_iter(offsets).into_par_iter().with_max_len(1).map(play).collect()
            });
            for run in results {
                match run {
                    Ok(run) if self.json => {
                        progress.suspend(|| json_line(&mut io::stdout().lock(), &run))?;
                        summary.add(&run, &mut targets);
                    }
                    Ok(run) => summary.add(&run, &mut targets),
                    Err(fault) => {
                        faults += 1;
                        progress.suspend(|| say(format_args!("error: {fault}")));
                    }
                }
            }
        }
        progress.finish();
        if !self.json {
            summary.write(&mut io::stdout().lock())?;
        }
        match faults {
            0 if self.check => {
                check(&targets).map(|()| name_unchecked(setup.campaign, self.policy))
            }
            0 => Ok(()),
            _ => Err(Failure::fault(format_args!("{faults} of {} runs failed", self.runs))),
        }
    }
}

/// Plays one game. Recording is slow, so the game is played a second time for that, if a recording is
/// wanted or the first time failed.
fn play_run(plan: Plan, record: Option<&Path>) -> Result<RunResult, String> {
    let seed = plan.setup.seed;
    let file = |folder: &Path| folder.join(format!("{}-{seed}.eldrec", plan.setup.campaign.key()));
    let played =
        catch_unwind(|| plan.play(|_, _| {})).unwrap_or_else(|_| Err("the game panicked".into()));
    match (played, record) {
        (Ok(run), None) => Ok(run),
        (Ok(run), Some(folder)) => write_recording(plan, &file(folder)).map(|()| run),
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
    recorder.record(FRAME_MILLISECONDS, &picture(recorder.game().view(), recorder.log(), 0));
    _ = catch_unwind(AssertUnwindSafe(|| {
        plan.play(|_, command| {
            let read = recorder.log().written();
            // A turn of waiting gets a frame only if it adds to the log.
            if recorder.step(command).is_ok()
                && (command != Command::Wait || recorder.log().written() != read)
            {
                recorder.record(
                    FRAME_MILLISECONDS,
                    &picture(recorder.game().view(), recorder.log(), read),
                );
            }
        })
    }));
    crate::disk::write_atomically(path, &recorder.into_bytes()).map_err(|error| error.to_string())
}

fn check(targets: &[TargetTally]) -> Result<(), Failure> {
    let figures: Vec<_> = targets.iter().flat_map(TargetTally::figures).collect();
    let missed = figures.iter().filter(|figure| figure.missed).map(|figure| {
        let (Proportion { hits, runs }, (least, most)) = (figure.proportion, figure.target);
        format!(
            "{} is {} ({hits} of {runs}), and the target is {} to {}",
            figure.name,
            percent(figure.proportion.rate()),
            percent(least),
            percent(most)
        )
    });
    let missed: Vec<_> = missed.collect();
    say(format_args!(
        "{} of {} balance figures are within chance of their targets.",
        figures.len() - missed.len(),
        figures.len()
    ));
    if missed.is_empty() { Ok(()) } else { Err(Failure::Fault(missed.join("\n"))) }
}

/// A check that passes must not be taken to cover the targets of other policies.
fn name_unchecked(campaign: CampaignId, played: Policy) {
    for policy in Policy::ALL.into_iter().filter(|&policy| policy != played) {
        if campaign.balance.iter().any(|target| target.policy == policy) {
            say(format_args!("note: the targets of `--policy {}` were not checked", policy.word()));
        }
    }
}

impl Summary {
    fn add(&mut self, run: &RunResult, targets: &mut [TargetTally]) {
        targets.iter_mut().for_each(|tally| tally.add(run));
        *self.endings.entry(run.ending.clone()).or_default() += 1;
        if let Some(killer) = &run.stats.killer {
            *self.killers.entry(killer.clone()).or_default() += 1;
        }
        self.stalls.add(run);
        let groups = [("class", &run.class), ("race", &run.race)];
        let groups =
            groups.into_iter().filter_map(|(kind, id)| Some(format!("{kind} {}", id.as_ref()?)));
        for group in groups.chain(["all".into()]) {
            let (wins, depths) = self.wins.entry(group).or_default();
            wins.add(run.won);
            *depths += i64::from(run.stats.deepest);
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = self.wins.iter().map(|(group, &(wins, depths))| {
            let (low, high) = wins.interval(Z_95);
            let depth = format!("{:.1}", depths as f64 / wins.runs as f64);
            [
                group.clone(),
                wins.runs.to_string(),
                percent(wins.rate()),
                format!("{} to {}", percent(low), percent(high)),
                depth,
            ]
        });
        table(out, ["Heroes", "Runs", "Won", "95% interval", "Mean floor"], rows)?;
        let endings: Vec<_> =
            self.endings.iter().map(|(ending, runs)| format!("{ending} {runs}")).collect();
        writeln!(out, "\nEndings: {}", endings.join(", "))?;
        self.write_killers(out)?;
        self.write_stalls(out)
    }

    fn write_killers(&self, out: &mut impl Write) -> io::Result<()> {
        let mut killers = Vec::from_iter(&self.killers);
        killers.sort_by_key(|&(_, runs)| Reverse(runs));
        let commonest = killers.iter().take(MOST_KILLERS);
        let commonest: Vec<_> =
            commonest.map(|(killer, runs)| format!("{} {runs}", printable(killer))).collect();
        if commonest.is_empty() {
            return Ok(());
        }
        writeln!(out, "Commonest killers: {}", commonest.join(", "))
    }

    fn write_stalls(&self, out: &mut impl Write) -> io::Result<()> {
        let stalls = self.stalls.commonest_first();
        let (shown, others) = stalls.split_at(stalls.len().min(MOST_STALL_REASONS));
        for stall in shown {
            match stall.runs {
                1 => writeln!(out, "\nSeed {} stalled:", stall.first_seed)?,
                runs => writeln!(out, "\n{runs} runs stalled, such as seed {}:", stall.first_seed)?,
            }
            writeln!(out, "  {}", printable(&stall.reason))?;
        }
        if let runs @ 1.. = others.iter().map(|stall| stall.runs).sum::<u64>() {
            writeln!(out, "\n{runs} more stalled for other reasons, which `--json` gives.")?;
        }
        let Some(StallGroup { first_seed, .. }) = shown.first() else { return Ok(()) };
        writeln!(
            out,
            "\nTo record a run for `replay`, use `--runs 1 --seed {first_seed} --record DIR`."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{RunResult, Summary};

    #[test]
    fn the_summary_names_the_commonest_killers_first() {
        let mut summary = Summary::default();
        for killer in ["A", "F", "B", "C", "F", "D", "E"] {
            let mut run = RunResult { ending: "death".into(), ..RunResult::default() };
            run.stats.killer = Some(killer.into());
            summary.add(&run, &mut []);
        }
        let mut text = Vec::new();
        summary.write(&mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(text.ends_with("death 7\nCommonest killers: F 2, A 1, B 1, C 1, D 1\n"), "{text}");
    }

    #[test]
    fn the_summary_gives_the_commonest_reasons_for_stalls_as_plain_text() {
        let mut summary = Summary::default();
        for (seed, reason) in (1..).zip(["A.", "B\x1b.", "C.", "B\x1b.", "D.", "E.", "F.", "G."]) {
            let (ending, stall) = ("stalled".into(), Some(reason.into()));
            summary.add(&RunResult { seed, ending, stall, ..RunResult::default() }, &mut []);
        }
        let mut text = Vec::new();
        summary.write(&mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(text.contains("stalled 8\n\n2 runs stalled, such as seed 2:\n  B"), "{text}");
        assert!(text.contains("\nSeed 1 stalled:\n  A.\n") && !text.contains('\x1b'), "{text}");
        assert!(
            text.contains("\n2 more stalled for other reasons, which `--json` gives.\n"),
            "{text}"
        );
        assert!(text.ends_with("`--runs 1 --seed 2 --record DIR`.\n"), "{text}");
    }
}
