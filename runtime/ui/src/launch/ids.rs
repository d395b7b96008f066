//! Ids that a player has typed, on a command line or in an address.

use eldritch_engine::content::{CampaignId, Id, tables};
use eldritch_store::{nearest, printable};

/// A longer list of choices would bury the message.
const MOST_LISTED: usize = 16;

/// Why an id cannot be used.
#[derive(Debug)]
pub struct BadId {
    pub(super) complaint: String,
    /// Another campaign that has it.
    pub(super) elsewhere: Option<CampaignId>,
}

impl BadId {
    /// `campaign_option` is what a player writes before a campaign's id, such as `--campaign `.
    pub fn explain(&self, campaign_option: &str) -> String {
        let advice = |other: CampaignId| {
            format!("; did you mean to add `{campaign_option}{}`?", other.key())
        };
        printable(&format!("{}{}", self.complaint, self.elsewhere.map(advice).unwrap_or_default()))
    }
}

pub fn campaign(text: Option<&str>) -> Result<CampaignId, BadId> {
    let Some(text) = text else { return Ok(tables().game.default) };
    CampaignId::named(text).ok_or_else(|| BadId {
        complaint: unknown("campaign", text, CampaignId::all().map(Id::key).collect()),
        elsewhere: None,
    })
}

/// `kind` is what the message calls it.
pub fn find<I: Id>(campaign: CampaignId, kind: &str, text: &str) -> Result<I, BadId> {
    I::find(campaign, text).ok_or_else(|| {
        let known: Vec<_> = I::all().filter(|id| id.campaign() == campaign).map(Id::key).collect();
        let elsewhere = CampaignId::all().find(|&other| I::find(other, text).is_some());
        let complaint = match (elsewhere, campaign.key()) {
            (Some(_), here) => format!("{here} has no {kind} `{text}`"),
            (None, here) if known.is_empty() => {
                format!("{here} has no {kind} to choose; leave `{text}` out")
            }
            (None, _) => unknown(kind, text, known),
        };
        BadId { complaint, elsewhere }
    })
}

pub fn optional<I: Id>(
    campaign: CampaignId,
    kind: &str,
    text: Option<&str>,
) -> Result<Option<I>, BadId> {
    text.map(|text| find(campaign, kind, text)).transpose()
}

fn unknown(kind: &str, text: &str, known: Vec<&'static str>) -> String {
    let help = match nearest(text, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.len() <= MOST_LISTED => format!("choose one of {}", known.join(", ")),
        None => format!("choose one such as {}", known[..MOST_LISTED].join(", ")),
    };
    format!("unknown {kind} `{text}`; {help}")
}
