//! `codex`: a static site of all the content.

mod looks;
mod plots;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::entry_report::{EntryName, EntryReport, Reporter};
use super::{Folder, Outcome, chatter, readable, write_file};
use eldritch_compiler::diagnostic::printable;
use eldritch_compiler::model::Content;
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::syntax::Sources;

const TEMPLATES: [(&str, &str); 4] = [
    ("page.html", include_str!("page.html")),
    ("home.html", include_str!("home.html")),
    ("campaign.html", include_str!("campaign.html")),
    ("entry.html", include_str!("entry.html")),
];
const ASSETS: [(&str, &str); 2] =
    [("codex.css", include_str!("codex.css")), ("codex.js", include_str!("codex.js"))];
/// Every page of a codex has this in its head, which tells it from a page of the designer's own.
const MARK: &str = r#"<meta name="generator" content="eldritch-content">"#;
const MOST_COLUMNS: usize = 9;
const LONGEST_CELL: usize = 28;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo content codex --out dist/codex")]
pub struct Options {
    /// The folder to write into. Open its index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(Serialize)]
struct TableRow<'a> {
    entry: &'a EntryName,
    sign: Option<looks::Sign>,
    cells: Vec<String>,
    about: String,
}

struct Codex<'a> {
    templates: Environment<'static>,
    out: &'a Path,
}

impl Codex<'_> {
    fn write(&self, path: &str, text: &str) -> io::Result<()> {
        write_file(&self.out.join(path), text)
    }

    fn page(&self, path: &str, template: &str, data: minijinja::Value) -> io::Result<()> {
        let page = self.templates.get_template(template).and_then(|template| template.render(data));
        self.write(path, &page.expect("the templates fit their data"))
    }
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    write(&readable(&sources)?, &sources, &options.out)?;
    chatter(&printable(format!("open {}", options.out.join("index.html").display())));
    Ok(())
}

pub(super) fn write(resolved: &Resolved, sources: &Sources, out: &Path) -> io::Result<()> {
    let mut site = Codex { templates: Environment::new(), out };
    TEMPLATES.iter().for_each(|&(name, text)| {
        site.templates.add_template(name, text).expect("the templates parse")
    });
    let game = &resolved.content.game;
    site.templates.add_global("game_title", game.title.clone());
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
        remove_pages(&out.join(&slug))?;
        write_campaign(&site, &slug, &Reporter::new(resolved, sources, place))?;
        listed.push((slug, &campaign.name, &campaign.flavor));
    }
    site.page(
        "index.html",
        "home.html",
        context!(tagline => game.tagline.as_str(), campaigns => Serde(listed)),
    )
}

/// Removes the pages that an earlier run wrote in a folder, so that an entry which is gone leaves none behind.
fn remove_pages(folder: &Path) -> io::Result<()> {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let is_ours = path.extension().is_some_and(|extension| extension == "html")
            && fs::read_to_string(&path).is_ok_and(|page| page.contains(MARK));
        if is_ours {
            fs::remove_file(&path).map_err(crate::cannot_write(&path))?;
        }
    }
    Ok(())
}

fn write_campaign(site: &Codex, slug: &str, reporter: &Reporter) -> io::Result<()> {
    let study = &reporter.analysis;
    let mut sections: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for report in study
        .entries
        .iter()
        .filter(|entry| entry.link != study.root)
        .map(|entry| reporter.report(entry.link))
    {
        sections.entry(report.entry.section).or_default().push(report);
    }
    let common = (&study.campaign.name, sections.keys().collect::<Vec<_>>());
    let common = minijinja::Value::from(Serde(common));
    for (section, reports) in &sections {
        let columns = columns(reports);
        let rows: Vec<_> =
            reports.iter().map(|report| row(study.content, report, &columns)).collect();
        let data = context! {
            common => common.clone(),
            title => *section,
            columns => Serde(columns),
            rows => Serde(rows),
        };
        site.page(&format!("{slug}/{section}.html"), "page.html", data)?;
        for report in reports {
            let data = context! {
                common => common.clone(),
                title => report.entry.name.as_str(),
                it => Serde(report),
                look => Serde(looks::sign_of(study.content, report.link)),
                drawing => Serde(looks::drawing_of(study.content, report.link)),
                numbers => Serde(numbers(report)),
                ways => Serde(ways(report)),
            };
            site.page(&format!("{slug}/{section}-{}.html", report.entry.id), "entry.html", data)?;
        }
    }
    let rows: Vec<_> = sections
        .values()
        .flatten()
        .map(|report| TableRow {
            cells: vec![report.entry.section.into()],
            ..row(study.content, report, &[])
        })
        .collect();
    let data = context! {
        common => common,
        title => study.campaign.name.as_str(),
        flavor => study.campaign.flavor.as_str(),
        plots => Serde(plots::all(reporter)),
        columns => Serde(["kind"]),
        rows => Serde(rows),
    };
    site.page(&format!("{slug}/index.html"), "campaign.html", data)
}

/// The fields that a player would ask about first.
fn numbers(report: &EntryReport) -> Vec<(&str, &str)> {
    let is_number = |text: &str| {
        text.len() <= LONGEST_CELL && text.starts_with(|first: char| first.is_ascii_digit())
    };
    let written =
        report.values.iter().filter(|value| value.place.is_some() && is_number(&value.text));
    let shown =
        written.filter(|value| !["glyph", "frequency", "name"].contains(&value.field.as_str()));
    shown.map(|value| (value.field.as_str(), value.text.as_str())).collect()
}

/// One row for each entry that brings this one, however many of its draws can.
fn ways(report: &EntryReport) -> Vec<(&EntryName, &str, String)> {
    let mut rows: Vec<(&EntryName, &str, Vec<String>)> = Vec::new();
    for way in &report.ways {
        let chances = way.chances.iter().map(|(floors, chance)| format!("{floors}: {chance}"));
        let chances = Vec::from_iter(chances).join("; ");
        let is_same = |(by, verb, _): &&mut (&EntryName, &str, _)| {
            (by.section, &by.id, *verb) == (way.by.section, &way.by.id, way.verb)
        };
        match rows.iter_mut().find(is_same) {
            Some((.., listed)) if listed.contains(&chances) => {}
            Some((.., listed)) => listed.push(chances),
            None => rows.push((&way.by, way.verb, vec![chances])),
        }
    }
    rows.into_iter().map(|(by, verb, listed)| (by, verb, listed.join(", or "))).collect()
}

fn cell(report: &EntryReport, field: &str) -> String {
    let values = report.values.iter().filter(|value| value.field == field);
    values.map(|value| value.text.as_str()).collect::<Vec<_>>().join(", ")
}

/// The fields that get a column: those that at least a fifth of the entries set, mostly to short values.
fn columns(reports: &[EntryReport]) -> Vec<&str> {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for report in reports {
        for values in report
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
        .filter(|&(_, (set, _))| set * 5 >= reports.len())
        .map(|(field, _)| field)
        .collect()
}

fn row<'a>(content: &Content, report: &'a EntryReport, columns: &[&str]) -> TableRow<'a> {
    let about = if report.rule_text.is_empty() {
        report.flavor.clone()
    } else {
        report.rule_text.join(" ")
    };
    TableRow {
        entry: &report.entry,
        sign: looks::sign_of(content, report.link),
        cells: columns.iter().map(|field| cell(report, field)).collect(),
        about,
    }
}
