//! The `report` command: an HTML page of plots from the output of `simulate --json`.

mod charts;
mod gap;
mod page;
mod totals;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use totals::Totals;

use super::Failure;
use super::output::say;
use eldritch_bot::RunResult;
use eldritch_engine::content::tables;
use eldritch_store::Error;

/// A run's line is a few kilobytes.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  eldritch report part-1.jsonl part-2.jsonl --baseline main.jsonl --html report.html"
)]
pub struct Args {
    /// Runs to merge. One that is given twice counts once
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write the page, or `-` for standard output
    #[arg(long, value_name = "OUT")]
    html: PathBuf,
    /// Earlier runs to compare with
    #[arg(long, value_name = "FILE")]
    baseline: Vec<PathBuf>,
}

/// The totals for each campaign, policy and goal.
type Groups = BTreeMap<(String, String, Option<String>), Totals>;

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let out = std::fs::canonicalize(&self.html).ok();
        if out.is_some()
            && self
                .files
                .iter()
                .chain(&self.baseline)
                .any(|file| std::fs::canonicalize(file).ok() == out)
        {
            return Err(Failure::usage("--html names one of the files to read; give another"));
        }
        let (now, before) = (read_all(&self.files)?, read_all(&self.baseline)?);
        let sections: Vec<_> =
            now.iter().map(|(key, totals)| charts::section(key, totals, before.get(key))).collect();
        if !before.is_empty() && now.keys().all(|key| !before.contains_key(key)) {
            say(
                "note: the baseline is of another campaign, policy or goal, so nothing is compared",
            );
        }
        let page = page::page(tables().game.title, &gap::gaps(&now), &sections);
        if self.html == Path::new("-") {
            return Ok(std::io::stdout().write_all(page.as_bytes())?);
        }
        Ok(crate::disk::write_atomically(
            &std::path::absolute(&self.html).map_err(Error::writing(&self.html))?,
            page.as_bytes(),
        )?)
    }
}

fn read_all(files: &[PathBuf]) -> Result<Groups, Failure> {
    let (mut groups, mut rules) = (Groups::new(), BTreeSet::new());
    files.iter().try_for_each(|file| read(file, &mut groups, &mut rules))?;
    if rules.len() > 1 {
        say(format_args!(
            "note: these runs were played under {} sets of rules; `--baseline` compares two",
            rules.len()
        ));
    }
    Ok(groups)
}

fn read(path: &Path, groups: &mut Groups, rules: &mut BTreeSet<String>) -> Result<(), Failure> {
    let mut file = BufReader::new(File::open(path).map_err(Error::reading(path))?);
    let (mut line, mut runs) = (String::new(), 0);
    for number in 1.. {
        line.clear();
        if (&mut file).take(LONGEST_LINE).read_line(&mut line).map_err(Error::reading(path))? == 0 {
            break;
        }
        let text = line.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            continue;
        }
        let fault = |why: &dyn std::fmt::Display| {
            Failure::fault(format_args!(
                "{}:{number}: not a line of `simulate --json`: {why}",
                path.display()
            ))
        };
        let run: RunResult = serde_json::from_str(text).map_err(|error| fault(&error))?;
        if !totals::is_plausible(&run) {
            return Err(fault(&"a floor's number is out of range"));
        }
        let key = (run.stats.campaign.clone(), run.stats.policy.clone(), run.stats.goal.clone());
        groups.entry(key).or_default().add(&run);
        rules.insert(run.stats.rules);
        runs += 1;
    }
    if runs > 0 {
        Ok(())
    } else {
        Err(Failure::fault(format_args!("{} holds no runs", path.display())))
    }
}
