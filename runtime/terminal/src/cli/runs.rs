//! `eldritch runs`.

use std::io;

use super::Failure;
use super::output::{json_line, say, table};
use crate::disk;
use eldritch_engine::content::{Id, tables};
use eldritch_store::Summary;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eldritch runs --json | jq -r .file")]
pub struct Args {
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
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
