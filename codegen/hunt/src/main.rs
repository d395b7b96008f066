//! The hunt: looks for content that passes every check and then goes wrong in play.
//!
//! `generate` makes a case from a seed. `trial` hands it to a child process, where `repair` drops what
//! has errors and `play` plays the rest. A case that goes wrong is cut down by `shrink`, and saved.

mod base;
mod generate;
mod play;
mod repair;
mod shrink;
mod tally;
mod tree;
mod trial;

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use clap::{Args, Parser};

use base::Base;
use tally::Tally;
use tree::Tree;
use trial::{Finding, Outcome};

/// One case in this many changes a campaign of the content folder. Those take much longer to check.
const MUTATED_EVERY: u64 = 10;

/// Looks for content that passes every check and then goes wrong in play.
///
/// It exits with 1 if it finds any.
#[derive(Parser)]
struct Options {
    /// How many cases to try
    #[arg(long, default_value_t = 30)]
    cases: u64,
    /// Try cases for this long instead
    #[arg(long, conflicts_with = "cases")]
    minutes: Option<u32>,
    /// The seed of the first case; the others follow
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cases to try at once [default: the number of cores]
    #[arg(long)]
    jobs: Option<usize>,
    /// Where findings are saved
    #[arg(long, default_value = "target/hunt")]
    out: PathBuf,
    /// The most time spent on making one finding smaller
    #[arg(long, default_value_t = 60)]
    shrink_seconds: u32,
    /// Try a saved finding again, and nothing else
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[arg(long, hide = true)]
    child: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

/// The options that a child process needs too.
#[derive(Args)]
struct Limits {
    /// The folder whose campaigns are mutated
    #[arg(long, default_value_os_t = eldritch_compiler::content_folder())]
    content: PathBuf,
    /// How many commands each case is played for
    #[arg(long, default_value_t = 900)]
    commands: u32,
    /// One check or one command that takes longer than this is a hang
    #[arg(long, default_value_t = 10)]
    hang_seconds: u32,
}

impl Limits {
    fn time(&self) -> Duration {
        Duration::from_secs(self.hang_seconds.into())
    }

    fn arguments(&self) -> [OsString; 4] {
        [
            "--content".into(),
            self.content.clone().into(),
            format!("--commands={}", self.commands).into(),
            format!("--hang-seconds={}", self.hang_seconds).into(),
        ]
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    let is_clean = match (&options.child, &options.replay) {
        (Some(file), _) => child(file, &options.limits),
        (None, Some(file)) => replay(file, &options.limits),
        (None, None) => Hunt::new(options).and_then(|hunt| hunt.run()),
    };
    match is_clean {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn child(file: &Path, limits: &Limits) -> Result<bool, Box<dyn Error>> {
    println!("{}", serde_json::to_string(&trial::child(file, limits)?)?);
    Ok(true)
}

fn replay(file: &Path, limits: &Limits) -> Result<bool, Box<dyn Error>> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let case = Tree::parse(&text);
    let (played, outcome) = trial::run(&case, limits)?;
    if played != case {
        println!("The check refuses part of it. This is what is left:\n{}", played.write().text);
    }
    match &outcome.finding {
        Some(Finding { fault, detail }) => {
            println!("{}: {detail}\n{}", fault.name(), outcome.message)
        }
        None => println!("Nothing went wrong in {} commands.", outcome.commands),
    }
    Ok(outcome.finding.is_none())
}

struct Hunt {
    options: Options,
    ground: Base,
    campaigns: Vec<Base>,
    started: Instant,
    cases_begun: AtomicU64,
    tally: Mutex<Tally>,
}

impl Hunt {
    fn new(options: Options) -> Result<Self, Box<dyn Error>> {
        let load = |id: &str| Base::load(&options.limits.content, id);
        let ids = Base::campaigns_in(&options.limits.content);
        let campaigns = ids.iter().map(|id| load(id)).collect::<Result<_, _>>()?;
        let (ground, cases_begun, tally) = (load(base::GROUND)?, 0.into(), Mutex::default());
        Ok(Self { options, ground, campaigns, started: Instant::now(), cases_begun, tally })
    }

    fn run(self) -> Result<bool, Box<dyn Error>> {
        let cores = || thread::available_parallelism().map_or(1, Into::into);
        thread::scope(|scope| {
            let jobs = 0..self.options.jobs.unwrap_or_else(cores).max(1);
            let workers = Vec::from_iter(jobs.map(|_| scope.spawn(|| self.work())));
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("a worker does not panic"))
        })?;
        let tally = self.tally.into_inner().expect("a worker does not panic");
        print!("{tally}");
        Ok(tally.is_clean())
    }

    fn work(&self) -> io::Result<()> {
        while let Some(seed) = self.next_seed() {
            let turn = (seed / MUTATED_EVERY) as usize % self.campaigns.len().max(1);
            let mutated = self.campaigns.get(turn).filter(|_| seed.is_multiple_of(MUTATED_EVERY));
            let case = match mutated {
                Some(campaign) => generate::mutated_case(campaign, seed),
                None => generate::random_case(&self.ground, seed),
            };
            let (case, outcome) = trial::run(&case, &self.options.limits)?;
            let is_new = self
                .tally
                .lock()
                .expect("a worker does not panic")
                .add(mutated.is_some(), &outcome);
            if is_new {
                self.save(seed, case, &outcome)?;
            }
        }
        Ok(())
    }

    fn next_seed(&self) -> Option<u64> {
        let number = self.cases_begun.fetch_add(1, Ordering::Relaxed);
        let goes_on = match self.options.minutes {
            Some(minutes) => self.started.elapsed().as_secs() < u64::from(minutes) * 60,
            None => number < self.options.cases,
        };
        goes_on.then(|| self.options.seed.wrapping_add(number))
    }

    fn save(&self, seed: u64, case: Tree, outcome: &Outcome) -> io::Result<()> {
        let Some(Finding { fault, detail }) = &outcome.finding else { return Ok(()) };
        let deadline = Instant::now() + Duration::from_secs(self.options.shrink_seconds.into());
        let least = shrink::shrink(case, deadline, |smaller| {
            base::extended(smaller)?;
            let (played, again) = trial::run(smaller, &self.options.limits).ok()?;
            (again.finding == outcome.finding).then_some(played)
        });
        let heading = format!("{}: {detail}\n{}", fault.name(), outcome.message);
        let comment = String::from_iter(heading.lines().map(|line| format!("# {line}\n")));
        let file = self.options.out.join(format!("{}-{seed}.yaml", fault.name().replace(' ', "-")));
        fs::create_dir_all(&self.options.out)?;
        fs::write(&file, comment + &least.write().text)?;
        eprintln!("{}: {detail}; see {}", fault.name(), file.display());
        Ok(())
    }
}
