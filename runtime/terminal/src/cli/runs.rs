//! `eldritch runs`.

use std::io;

use super::Failure;
use super::output::{json_line, say, table};
use eldritch_engine::content::Id;
use eldritch_store::{Home, Summary};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eldritch runs --json | jq -r .file")]
pub struct Args {
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut runs, mut errors) = (Vec::new(), Vec::new());
        for run in eldritch_store::runs(&Home::locate()?) {
            run.map_or_else(|error| errors.push(error), |run| runs.push(run));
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
        } else if errors.is_empty() {
            say("No run is in progress. `eldritch play` starts one.");
        }
        Failure::all(errors)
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
