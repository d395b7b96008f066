//! Ids typed on the command line.

use super::Failure;
use eldritch_engine::content::{CampaignId, ClassId, Id, RaceId, tables};
use eldritch_engine::game::Setup;
use eldritch_store::nearest;

/// A longer list of choices would bury the message.
const MOST_LISTED: usize = 16;

pub fn campaign(text: Option<&str>) -> Result<CampaignId, Failure> {
    let Some(text) = text else { return Ok(tables().game.default) };
    CampaignId::named(text)
        .ok_or_else(|| unknown("campaign", text, CampaignId::all().map(Id::key).collect()))
}

/// `kind` is what the message calls it.
pub fn find<I: Id>(campaign: CampaignId, kind: &str, text: &str) -> Result<I, Failure> {
    I::find(campaign, text).ok_or_else(|| {
        let known: Vec<_> = I::all().filter(|id| id.campaign() == campaign).map(Id::key).collect();
        let elsewhere = CampaignId::all().find(|&other| I::find(other, text).is_some());
        match (elsewhere, campaign.key()) {
            (Some(other), here) => Failure::usage(format_args!(
                "{here} has no {kind} `{text}`; did you mean to add `--campaign {}`?",
                other.key()
            )),
            (None, here) if known.is_empty() => {
                Failure::usage(format_args!("{here} has no {kind} to choose; leave `{text}` out"))
            }
            (None, _) => unknown(kind, text, known),
        }
    })
}

pub fn optional<I: Id>(
    campaign: CampaignId,
    kind: &str,
    text: Option<&str>,
) -> Result<Option<I>, Failure> {
    text.map(|text| find(campaign, kind, text)).transpose()
}

fn unknown(kind: &str, text: &str, known: Vec<&'static str>) -> Failure {
    let help = match nearest(text, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.len() <= MOST_LISTED => format!("choose one of {}", known.join(", ")),
        None => format!("choose one such as {}", known[..MOST_LISTED].join(", ")),
    };
    Failure::usage(format_args!("unknown {kind} `{}`; {help}", eldritch_store::printable(text)))
}

// The options that choose a hero. This is no doc comment, because clap would show that as the
// description of each command that includes them.
#[derive(clap::Args)]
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
        let campaign = campaign(self.campaign.as_deref())?;
        let race: Option<RaceId> = optional(campaign, "race", self.race.as_deref())?;
        let class: Option<ClassId> = optional(campaign, "class", self.class.as_deref())?;
        match (class, class.and_then(|class| class.race).zip(race)) {
            (Some(class), Some((only, race))) if only != race => Err(Failure::usage(format_args!(
                "`{}` is only for the race `{}`, and not for `{}`",
                class.key(),
                only.key(),
                race.key()
            ))),
            _ => Ok(Setup { race, class, ..Setup::seeded(campaign, seed) }),
        }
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
