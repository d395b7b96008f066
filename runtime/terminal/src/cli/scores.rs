//! `eldritch scores`.

use std::io;

use super::output::{json_line, say, table};
use super::{Failure, ids};
use crate::disk;
use eldritch_engine::content::Id;
use eldritch_store::Score;

const TITLES: [&str; 10] =
    ["#", "Points", "Name", "Hero", "Campaign", "Floor", "Turns", "Seed", "Date", "Fate"];

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eldritch scores --json | jq 'select(.won)'")]
pub struct Args {
    /// Only this campaign's
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let only = self.campaign.as_deref().map(|id| ids::campaign(Some(id))).transpose()?;
        let home = disk::home()?;
        let (mut scores, mut errors) = (Vec::new(), Vec::new());
        for score in eldritch_store::scores(&home) {
            score.map_or_else(|error| errors.push(error), |score| scores.push(score));
        }
        scores.retain(|score| only.is_none_or(|campaign| campaign.key() == score.campaign));
        let out = &mut io::stdout().lock();
        if self.json {
            scores.iter().try_for_each(|score| json_line(out, score))?;
        } else if !scores.is_empty() {
            table(out, TITLES, (1..).zip(scores).map(row))?;
            say(format_args!("Morgue files and recordings are under {}", home.data().display()));
        } else if errors.is_empty() {
            say("No run has ended yet.");
        }
        Failure::all(errors)
    }
}

fn row((rank, score): (usize, Score)) -> [String; 10] {
    [
        rank.to_string(),
        score.points.to_string(),
        score.name.to_string(),
        format!("Level {} {}", score.level, score.hero).trim_end().into(),
        score.campaign,
        score.deepest.to_string(),
        score.turns.to_string(),
        score.seed.to_string(),
        score.date,
        score.fate,
    ]
}
