//! Ids typed on the command line.

use eldritch_engine::content::{CampaignId, Id};
use eldritch_engine::game::Setup;
use eldritch_ui::launch::Launch;
use eldritch_ui::launch::ids::BadId;
pub use eldritch_ui::launch::ids::{campaign, find, optional};

use super::Failure;

impl From<BadId> for Failure {
    fn from(bad: BadId) -> Self {
        Self::Usage(bad.explain("--campaign "))
    }
}

// The options that choose a hero. This is no doc comment, because clap would show that as the
// description of each command that includes them.
#[derive(Clone, clap::Args)]
pub struct Hero {
    /// The campaign to play
    #[arg(long, value_name = "ID")]
    pub campaign: Option<String>,
    /// The hero's race
    #[arg(long, value_name = "ID")]
    race: Option<String>,
    /// The hero's class
    #[arg(long, value_name = "ID")]
    class: Option<String>,
}

impl Hero {
    pub fn setup(&self, seed: u64) -> Result<Setup, Failure> {
        Ok(self.launch().setup(seed)?)
    }

    pub(super) fn launch(&self) -> Launch {
        let Self { campaign, race, class } = self.clone();
        Launch { campaign, race, class, ..Launch::default() }
    }
}

pub fn depth(campaign: CampaignId, depth: i32) -> Result<i32, Failure> {
    match (1..=campaign.floors).contains(&depth) {
        true => Ok(depth),
        false => Err(Failure::usage(format_args!(
            "{} has floors 1 to {}, and no floor {depth}",
            campaign.key(),
            campaign.floors
        ))),
    }
}
