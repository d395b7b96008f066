//! `codex`: a static site of all the content.

mod plots;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::entry_report::{Archive, EntryReport, Mention};
use super::{Folder, Outcome, chatter, readable, write_file};
use eldritch_compiler::diagnostic::printable;

const TEMPLATES: [(&str, &str); 4] = [
    ("page.html", include_str!("page.html")),
    ("home.html", include_str!("home.html")),
    ("campaign.html", include_str!("campaign.html")),
    ("entry.html", include_str!("entry.html")),
];
const ASSETS: [(&str, &str); 2] =
    [("codex.css", include_str!("codex.css")), ("codex.js", include_str!("codex.js"))];
/// A table has a column for each of the fields that most of its entries set, of those with short values.
const MOST_COLUMNS: usize = 9;
const LONGEST_CELL: usize = 28;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo content codex --out target/codex")]
pub struct Options {
    /// The folder to write into. Open its index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(Serialize)]
struct TableRow<'a> {
    entry: &'a Mention,
    cells: Vec<String>,
    about: String,
}

struct Site<'a> {
    templates: Environment<'static>,
    out: &'a Path,
}

impl Site<'_> {
    fn write(&self, path: &str, text: &str) -> io::Result<()> {
        let path = self.out.join(path);
        let folder = path.parent().expect("it is under the site's folder");
        std::fs::create_dir_all(folder).map_err(|error| {
            io::Error::other(format!("cannot write {}: {error}", folder.display()))
        })?;
        write_file(&path, text)
    }

    fn page(&self, path: &str, template: &str, data: minijinja::Value) -> io::Result<()> {
        let page = self.templates.get_template(template).and_then(|template| template.render(data));
        self.write(path, &page.expect("the templates fit their data"))
    }
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let resolved = readable(&sources)?;
    let mut site = Site { templates: Environment::new(), out: &options.out };
    TEMPLATES.iter().for_each(|&(name, text)| {
        site.templates.add_template(name, text).expect("the templates parse")
    });
    ASSETS.iter().try_for_each(|(name, text)| site.write(name, text))?;
    let mut listed: Vec<(String, &str, &str)> = Vec::new();
    for (place, campaign) in resolved.content.campaigns.iter().enumerate() {
        let plain: String = campaign
            .id
            .chars()
            .map(
                |letter| {
                    if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' }
                },
            )
            .collect();
        let slug = if listed.iter().any(|(taken, ..)| *taken == plain) {
            format!("{plain}-{place}")
        } else {
            plain
        };
        write_campaign(&site, &slug, &Archive::new(&resolved, &sources.map, place))?;
        listed.push((slug, &campaign.name, &campaign.flavor));
    }
    site.page("index.html", "home.html", context!(campaigns => Serde(listed)))?;
    chatter(&printable(format!("open {}", options.out.join("index.html").display())));
    Ok(())
}

fn write_campaign(site: &Site, slug: &str, archive: &Archive) -> io::Result<()> {
    let study = &archive.study;
    let mut sections: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry_report in study
        .outlines
        .iter()
        .filter(|outline| outline.link != study.root)
        .map(|outline| archive.entry_report(outline.link))
    {
        sections.entry(entry_report.entry.section).or_default().push(entry_report);
    }
    let common = (&study.campaign.name, sections.keys().collect::<Vec<_>>());
    let common = minijinja::Value::from(Serde(common));
    for (section, entry_reports) in &sections {
        let columns = columns(entry_reports);
        let rows: Vec<_> =
            entry_reports.iter().map(|entry_report| row(entry_report, &columns)).collect();
        site.page(&format!("{slug}/{section}.html"), "page.html", context!(common => common.clone(), title => *section, columns => Serde(columns), rows => Serde(rows)))?;
        for entry_report in entry_reports {
            let data = context!(common => common.clone(), title => entry_report.entry.name.as_str(), it => Serde(entry_report));
            site.page(
                &format!("{slug}/{section}-{}.html", entry_report.entry.id),
                "entry.html",
                data,
            )?;
        }
    }
    let rows: Vec<_> = sections
        .values()
        .flatten()
        .map(|entry_report| TableRow {
            cells: vec![entry_report.entry.section.into()],
            ..row(entry_report, &[])
        })
        .collect();
    let data = context!(common => common, title => study.campaign.name.as_str(), flavor => study.campaign.flavor.as_str(), plots => Serde(plots::all(archive)), columns => Serde(["kind"]), rows => Serde(rows));
    site.page(&format!("{slug}/index.html"), "campaign.html", data)
}

fn cell(entry_report: &EntryReport, field: &str) -> String {
    let values = entry_report.values.iter().filter(|value| value.field == field);
    values.map(|value| value.text.as_str()).collect::<Vec<_>>().join(", ")
}

fn columns(entry_reports: &[EntryReport]) -> Vec<&str> {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for entry_report in entry_reports {
        for values in entry_report
            .values
            .chunk_by(|one, next| one.field == next.field)
            .filter(|values| values[0].place.is_some())
        {
            let (set, long) = counts.entry(&values[0].field).or_default();
            (*set, *long) = (
                *set + 1,
                *long
                    + usize::from(
                        values.iter().map(|value| value.text.len()).sum::<usize>() > LONGEST_CELL,
                    ),
            );
        }
    }
    let mut fields: Vec<_> = counts
        .into_iter()
        .filter(|&(field, (set, long))| {
            long * 4 < set && !["name", "flavor", "color", "verb"].contains(&field)
        })
        .collect();
    fields.sort_by_key(|&(_, (set, _))| std::cmp::Reverse(set));
    fields
        .into_iter()
        .take(MOST_COLUMNS)
        .filter(|&(_, (set, _))| set * 5 >= entry_reports.len())
        .map(|(field, _)| field)
        .collect()
}

fn row<'a>(entry_report: &'a EntryReport, columns: &[&str]) -> TableRow<'a> {
    let about = if entry_report.rule_text.is_empty() {
        entry_report.flavor.clone()
    } else {
        entry_report.rule_text.join(" ")
    };
    TableRow {
        entry: &entry_report.entry,
        cells: columns.iter().map(|field| cell(entry_report, field)).collect(),
        about,
    }
}
