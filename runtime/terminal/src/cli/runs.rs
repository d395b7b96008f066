//! `eldritch runs`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{json_line, say, table};
use crate::disk;
use eldritch_engine::content::{Id, tables};
use eldritch_store::{Name, RunFile, Summary};

const EXAMPLES: &str = "\
Examples:
  eldritch runs --json | jq -r .file
  eldritch runs --export Ada > ada.json     for a browser, or another computer
  eldritch runs --import ada.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One JSON object a line
    #[arg(long)]
    json: bool,
    /// Write the run of this name to standard output, as one file
    #[arg(long, value_name = "NAME", value_parser = Name::new, conflicts_with = "json")]
    export: Option<Name>,
    /// Add the run in this file, which was exported or was downloaded from a browser
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "export"])]
    import: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        match (&self.export, &self.import) {
            (Some(name), _) => export(name),
            (_, Some(file)) => import(file),
            (None, None) => self.list(),
        }
    }

    fn list(&self) -> Result<(), Failure> {
        let (mut runs, mut any_unreadable) = (Vec::new(), false);
        for run in eldritch_store::runs(&disk::home()?) {
            match run {
                Ok(run) => runs.push(run),
                Err(unreadable) => {
                    say(format_args!("warning: {unreadable}"));
                    any_unreadable = true;
                }
            }
        }
        for run in &runs {
            run.notices.iter().for_each(|notice| say(format_args!("note: {}: {notice}", run.name)));
        }
        let out = &mut io::stdout().lock();
        if self.json {
            runs.iter().try_for_each(|run| json_line(out, run))?;
        } else if !runs.is_empty() {
            table(
                out,
                ["Name", "Campaign", "Floor", "Turn", "Seed", "File"],
                runs.iter().map(row),
            )?;
        } else if !any_unreadable {
            say(format_args!("No run is in progress. `{} play` starts one.", tables().game.id));
        }
        Ok(())
    }
}

fn export(name: &Name) -> Result<(), Failure> {
    let file = RunFile::export(&disk::home()?, name)?
        .ok_or_else(|| Failure::fault(format_args!("{name} has no run in progress")))?;
    Ok(io::stdout().write_all(&file.bytes)?)
}

fn import(file: &Path) -> Result<(), Failure> {
    say(RunFile::import(&disk::home()?, file, disk::read_limited(file, RunFile::LIMIT)?)?);
    Ok(())
}

fn row(run: &Summary) -> [String; 6] {
    [
        run.name.to_string(),
        run.campaign.key().into(),
        run.depth.to_string(),
        run.turn.to_string(),
        run.seed.to_string(),
        run.file.display().to_string(),
    ]
}
