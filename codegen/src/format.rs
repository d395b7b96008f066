//! The formats in which `check` and `test` print what they find.

use std::io::{self, BufWriter, Write};

use eldritch_compiler::diagnostic::{Code, Diagnostic, Diagnostics, SourceMap, printable};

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
        Format::Json => writeln!(out, "{}", json(found, map)),
        Format::Github => writeln!(out, "{}", github(found, map)),
    })?;
    out.flush()
}

/// One JSON object on one line.
pub fn json(found: &Diagnostic, sources: &SourceMap) -> String {
    let place = sources.place(found.span);
    let message = match (found.code, found.related.first()) {
        (Code::DuplicateKey | Code::DuplicateId, Some((first, _))) => {
            format!("{}, first at {}", found.message, sources.place(*first))
        }
        _ => found.message.clone(),
    };
    serde_json::json!({
        "level": found.code.level().as_str(),
        "code": found.code.as_str(),
        "message": message,
        "file": place.path,
        "line": place.line,
        "column": place.column,
        "help": found.help,
        "notes": found.reasons(sources).collect::<Vec<_>>(),
    })
    .to_string()
}

fn github(found: &Diagnostic, sources: &SourceMap) -> String {
    let mut lines = vec![found.message.clone()];
    lines.extend(found.reasons(sources));
    lines.extend(found.help.iter().map(|help| format!("help: {help}")));
    let place = sources.place(found.span);
    let place = (place.path, place.line, place.column);
    annotation(found.code.level().as_str(), place, found.code.as_str(), &lines.join("\n"))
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
        data(&format!("{}:{line}:{column}: {message}", printable(file.into()))),
    )
}
