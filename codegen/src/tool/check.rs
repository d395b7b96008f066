//! `check`: every check that the build runs.

use std::io::{BufWriter, Write};

use super::{Failure, Folder, Outcome, chatter};
use crate::compile;
use crate::diagnostic::Level;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content check\n  cargo content check --format github --deny-warnings"
)]
pub struct Options {
    /// How to print errors and warnings
    #[arg(long, value_enum, default_value_t = Format::Human, ignore_case = true)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// With the source line and a caret
    Human,
    /// One JSON object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let compilation = compile(&sources);
    let diagnostics = &compilation.diagnostics;
    let mut out = BufWriter::new(anstream::stdout().lock());
    let printed = diagnostics.iter().try_for_each(|found| match options.format {
        Format::Human => writeln!(out, "{}\n", found.human(&sources.map, true)),
        Format::Json => writeln!(out, "{}", found.json(&sources.map)),
        Format::Github => writeln!(out, "{}", found.github(&sources.map)),
    });
    let printed = printed.and_then(|()| out.flush());
    match compilation.sound() {
        Some(resolved) => chatter(&format!(
            "checked {} entries: {}",
            resolved.content.entries().count(),
            diagnostics.summary()
        )),
        None => {
            chatter(&format!("{}; `cargo content explain CODE` says more", diagnostics.summary()))
        }
    }
    // The verdict stands even if nobody reads the output to its end.
    if compilation.sound().is_none()
        || options.deny_warnings && diagnostics.count(Level::Warning) > 0
    {
        return Err(Failure::Content);
    }
    Ok(printed?)
}
