//! `test`: runs scenarios, and prints how they went.

use std::io::{self, BufWriter, Write};

use eldritch_compiler::diagnostic::{printable, quoted};
use eldritch_engine::content::{CampaignId, Id};
use eldritch_loader::scenario::Citation;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::{Case, Coverage, Suite};
use crate::format::{Format, annotation, print_diagnostics};
use crate::{Failure, Folder, Outcome, chatter};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content test\n  cargo content test fireball\n  cargo content test my_campaign::spells --format json"
)]
pub struct Options {
    /// Run only the scenarios whose name holds this, or whose path `campaign::file::name` does
    word: Option<String>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Human, ignore_case = true)]
    format: Format,
}

pub(crate) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let compilation = eldritch_compiler::compile(&sources);
    let Some(resolved) = compilation.sound() else {
        // The failure stands even if nobody reads the errors to their end.
        _ = print_diagnostics(&compilation.diagnostics, &sources.map, options.format);
        chatter(&format!("{}; no scenario was run", compilation.diagnostics.summary()));
        return Err(Failure::Content);
    };
    let suite = Suite::install(resolved, &sources.map);
    let word = options.word.as_deref().unwrap_or_default().to_lowercase();
    let is_wanted = |name: &str| name.to_lowercase().contains(&word);
    let cases: Vec<&Case> =
        suite.cases.iter().filter(|case| is_wanted(&case.name) || is_wanted(&case.path)).collect();
    // A word such as `age` is meant for scenarios, so it must not call up `coverage` by chance.
    let asks_coverage = word.is_empty() || word.ends_with("::") || word.ends_with("coverage");
    let coverage: Vec<&Coverage> =
        suite.coverage.iter().filter(|it| asks_coverage && is_wanted(&it.path())).collect();
    if cases.is_empty() && coverage.is_empty() {
        return Err(Failure::Usage(format!("no scenario's name holds {}", quoted(&word))));
    }

    let failed = cases.par_iter().filter(|case| case.failure().is_some()).count();
    let unfired: usize = coverage.iter().map(|it| it.unfired(&suite.cases).len()).sum();
    let printed = print(options.format, &cases, &coverage, &suite);
    let covered = match unfired {
        _ if coverage.is_empty() => String::new(),
        0 => "; every rule and action is fired by one".into(),
        _ => format!("; rules and actions that none fires: {unfired}"),
    };
    chatter(&format!("scenarios: {} passed, {failed} failed{covered}", cases.len() - failed));
    if failed + unfired == 0 { Ok(printed?) } else { Err(Failure::Content) }
}

fn print(format: Format, cases: &[&Case], coverage: &[&Coverage], suite: &Suite) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for case in cases {
        match (format, case.failure()) {
            (Format::Json, failure) => {
                let message = failure.map(|report| report.text.as_str());
                writeln!(out, "{}", json(case.campaign, &case.name, case.title, message))?;
            }
            (Format::Human, Some(report)) => print_text(&mut out, &report.text)?,
            (Format::Github, Some(report)) => {
                writeln!(out, "{}", github(report.citation, "scenario failed", &report.text))?;
            }
            (Format::Human | Format::Github, None) => {}
        }
    }
    for coverage in coverage {
        if format == Format::Human {
            coverage.failure(&suite.cases).map_or(Ok(()), |text| print_text(&mut out, &text))?;
            continue;
        }
        for rule in coverage.unfired(&suite.cases) {
            let message = format!("no passing scenario fires this rule of the {}", rule.owner);
            if format == Format::Json {
                writeln!(
                    out,
                    "{}",
                    json(coverage.campaign, "coverage", rule.citation, Some(&message))
                )?;
            } else {
                writeln!(out, "{}", github(rule.citation, "coverage", &message))?;
            }
        }
    }
    out.flush()
}

/// A report quotes the designer's text, which must not reach the terminal as control codes.
fn print_text(out: &mut impl Write, text: &str) -> io::Result<()> {
    text.lines().chain([""]).try_for_each(|line| writeln!(out, "{}", printable(line.into())))
}

fn json(
    campaign: CampaignId,
    name: &str,
    citation: Citation,
    failure: Option<&str>,
) -> serde_json::Value {
    serde_json::json!({
        "campaign": campaign.key(),
        "name": name,
        "file": citation.file,
        "line": citation.line,
        "passed": failure.is_none(),
        "message": failure,
    })
}

fn github(citation: Citation, title: &str, message: &str) -> String {
    annotation("error", (citation.file, citation.line, citation.column), title, message)
}
