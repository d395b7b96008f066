//! `show`: one entry, where each of its values comes from, and how it is met.

use std::fmt::Write;

use super::entry_report::{EntryName, EntryReport, Reporter, Value};
use crate::folder::{Folder, choose_campaign, readable};
use crate::{Outcome, choose, print};
use eldritch_compiler::diagnostic::printable;

/// The place of a longer value goes on a line of its own.
const VALUE_WIDTH: usize = 44;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content show rat\n  cargo content show spells.spark --campaign sunken_keep"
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
    let only =
        options.campaign.as_ref().map(|id| choose_campaign(id, &resolved, &sources)).transpose()?;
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
        let report = Reporter::new(&resolved, &sources, entry.campaign).report(entry.link);
        render(&report, &campaigns[entry.campaign].id)
            .lines()
            .map(|line| printable(line.trim_end().into()) + "\n")
            .collect::<String>()
    });
    print(found.collect::<Vec<_>>().join("\n").as_bytes())
}

fn render(report: &EntryReport, campaign: &str) -> String {
    let named = |entry: &EntryName| format!("{}.{}", entry.section, entry.id);
    let mut text = format!("{} in {campaign}, at {}\n", named(&report.entry), report.place);
    let mut part = |title: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            _ = write!(
                text,
                "\n{title}\n{}",
                lines.iter().map(|line| format!("  {line}\n")).collect::<String>()
            );
        }
    };
    let width = report.values.iter().map(|value| value.field.len()).max().unwrap_or(0);
    let values = report.values.iter().flat_map(|value| value_lines(value, width));
    part(
        &report
            .extends
            .as_ref()
            .map_or("Values".into(), |parent| format!("Values, extending {parent}")),
        values.collect(),
    );
    part("Rule text", report.rule_text.clone());
    part("Referred to by", report.referred_to_by.iter().map(named).collect());
    let ways = report.ways.iter().map(|way| {
        let chances: Vec<_> =
            way.chances.iter().map(|(floors, chance)| format!("{floors}: {chance}")).collect();
        format!("{} {} it, at {}\n    {}", named(&way.by), way.verb, way.place, chances.join("; "))
    });
    part("Ways to meet it, with the chance each time", ways.collect());
    text
}

/// The field, the value as YAML, and where it comes from, in three columns.
fn value_lines(value: &Value, field_width: usize) -> Vec<String> {
    let mut yaml: Vec<_> = value.yaml.lines().collect();
    let fits = yaml.iter().position(|line| line.chars().count() <= VALUE_WIDTH);
    let place_line = fits.unwrap_or_else(|| {
        yaml.push("");
        yaml.len() - 1
    });
    let mut place = value.place.clone().unwrap_or("(default)".into());
    place.extend(value.inherited_from.iter().map(|source| format!(", from {source}")));
    let lines = yaml.iter().enumerate().map(|(number, line)| {
        let field = if number == 0 { value.field.as_str() } else { "" };
        let place = if number == place_line { place.as_str() } else { "" };
        format!("{field:field_width$}  {line:VALUE_WIDTH$}  {place}")
    });
    lines.collect()
}
