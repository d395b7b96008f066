//! Ids typed on the command line.

use super::Failure;
use crate::content::{CampaignId, Id};
use crate::store::nearest;

/// A longer list of choices would bury the message.
const MOST_LISTED: usize = 16;

pub fn campaign(text: Option<&str>) -> Result<CampaignId, Failure> {
    let Some(text) = text else { return Ok(CampaignId::preferred()) };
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
    Failure::usage(format_args!("unknown {kind} `{}`; {help}", crate::store::printable(text)))
}
