//! The formats in which `check` and `test` print what they find.

use std::io::{self, BufWriter, Write};

use eldritch_compiler::diagnostic::{Diagnostics, SourceMap};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For people, with the lines at fault
    Human,
    /// One JSON object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

pub fn print_diagnostics(
    diagnostics: &Diagnostics,
    map: &SourceMap,
    format: Format,
) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    diagnostics.iter().try_for_each(|found| match format {
        Format::Human => writeln!(out, "{}\n", found.human(map, true)),
        Format::Json => writeln!(out, "{}", crate::check::json(found, map)),
        Format::Github => writeln!(out, "{}", found.github(map)),
    })?;
    out.flush()
}

/// A workflow command that makes GitHub Actions annotate a line. GitHub shows only ten annotations for
/// a step, and its log leaves out their properties, so the message repeats the place.
pub fn annotation(
    level: &str,
    (file, line, column): (&str, usize, usize),
    title: &str,
    message: &str,
) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    format!(
        "::{level} file={},line={line},col={column},title={}::{}",
        property(file),
        property(title),
        data(&format!("{file}:{line}:{column}: {message}")),
    )
}
