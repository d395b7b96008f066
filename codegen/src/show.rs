//! `show`: one entry, where each of its values comes from, and how it is met.

use std::fmt::Write;

use super::entry_report::{Archive, EntryReport, Mention};
use super::{Folder, Outcome, choose, print, readable};
use eldritch_compiler::diagnostic::printable;

/// A longer value has its place on the next line.
const VALUE_WIDTH: usize = 44;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content show deep_one\n  cargo content show spells.mage_armor"
)]
pub struct Options {
    /// The entry's id, or KIND.ID if several kinds have it
    id: String,
    /// Look only in this campaign
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let resolved = readable(&sources)?;
    let campaigns = &resolved.content.campaigns;
    let only = options
        .campaign
        .as_ref()
        .map(|id| choose("campaign", id, campaigns.iter().map(|entry| entry.id.as_str())))
        .transpose()?;
    let entries: Vec<_> = resolved
        .content
        .entries()
        .filter(|entry| only.is_none_or(|only| only == entry.campaign))
        .collect();
    let spelt = |entry: &eldritch_compiler::model::AnyEntry| match options.id.contains('.') {
        true => {
            format!("{}.{}", resolved.written(entry.link.kind, entry.link.index).section, entry.id)
        }
        false => entry.id.to_owned(),
    };
    let ids: Vec<_> = entries.iter().map(spelt).collect();
    let wanted = &ids[choose("id", &options.id, ids.iter().map(String::as_str))?];
    let found = entries.iter().zip(&ids).filter(|(_, id)| *id == wanted).map(|(entry, _)| {
        let entry_report =
            Archive::new(&resolved, &sources.map, entry.campaign).entry_report(entry.link);
        render(&entry_report, &campaigns[entry.campaign].id)
            .lines()
            .map(|line| printable(line.trim_end().into()) + "\n")
            .collect::<String>()
    });
    print(found.collect::<Vec<_>>().join("\n").as_bytes())
}

fn render(entry_report: &EntryReport, campaign: &str) -> String {
    let named = |entry: &Mention| format!("{}.{}", entry.section, entry.id);
    let mut text =
        format!("{} in {campaign}, at {}\n", named(&entry_report.entry), entry_report.place);
    let mut part = |title: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            _ = write!(
                text,
                "\n{title}\n{}",
                lines.iter().map(|line| format!("  {line}\n")).collect::<String>()
            );
        }
    };
    let width = entry_report.values.iter().map(|value| value.field.len()).max().unwrap_or(0);
    let values = entry_report.values.iter().map(|value| {
        let place = value.place.as_deref().unwrap_or("(default)");
        let from = value
            .inherited_from
            .as_ref()
            .map(|parent| format!(", from {parent}"))
            .unwrap_or_default();
        let gap = if value.text.chars().count() > VALUE_WIDTH {
            format!("\n{:1$}", "", width + VALUE_WIDTH + 4)
        } else {
            String::new()
        };
        format!(
            "{:width$}  {:VALUE_WIDTH$}{gap}  {place}{from}",
            value.field,
            value.text.replace('\n', "\\n")
        )
    });
    part(
        &entry_report
            .extends
            .as_ref()
            .map_or("Values".into(), |parent| format!("Values, extending {parent}")),
        values.collect(),
    );
    part("Rule text", entry_report.rule_text.clone());
    part("Referred to by", entry_report.referred_to_by.iter().map(named).collect());
    let ways = entry_report.ways.iter().map(|way| {
        let chances: Vec<_> =
            way.chances.iter().map(|(floors, chance)| format!("{floors}: {chance}")).collect();
        format!("{} {} it, at {}\n    {}", named(&way.by), way.verb, way.place, chances.join("; "))
    });
    part("Ways to meet it, with the chance each time", ways.collect());
    text
}
