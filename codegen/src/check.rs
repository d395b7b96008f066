//! `check`: every check that the build runs.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::watch::watch;
use super::{Failure, Folder, Outcome, chatter};
use eldritch_compiler::diagnostic::{Code, Diagnostic, Level, SourceMap};

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content check\n  cargo content check --watch\n  cargo content check --format github --deny-warnings"
)]
pub struct Options {
    /// How to print errors and warnings
    #[arg(long, value_enum, default_value_t = Format::Human, ignore_case = true)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Check again whenever a file changes, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// With the source line and a caret
    Human,
    /// One JSON object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    if !options.watch {
        let (passed, printed) = check(folder, options);
        // The verdict stands even if nobody reads the output to its end.
        return if passed { Ok(printed?) } else { Err(Failure::Content) };
    }
    watch(&folder.path, || {
        if options.format == Format::Human && io::stdout().is_terminal() {
            write!(anstream::stdout(), "{CLEAR_SCREEN}")?;
        }
        check(folder, options).1?;
        chatter("watching for changes; Ctrl-C stops");
        Ok(())
    })
}

/// Whether the content passes, and whether its diagnostics could be printed.
fn check(folder: &Folder, options: &Options) -> (bool, io::Result<()>) {
    let sources = folder.load();
    let compilation = eldritch_compiler::check(&sources);
    let entries = compilation.sound().map(|resolved| resolved.content.entries().count());
    let diagnostics = &compilation.diagnostics;
    let mut out = BufWriter::new(anstream::stdout().lock());
    let printed = diagnostics.iter().try_for_each(|found| match options.format {
        Format::Human => writeln!(out, "{}\n", found.human(&sources.map, true)),
        Format::Json => writeln!(out, "{}", json(found, &sources.map)),
        Format::Github => writeln!(out, "{}", found.github(&sources.map)),
    });
    let printed = printed.and_then(|()| out.flush());
    match entries {
        Some(entries) => chatter(&format!("checked {entries} entries: {}", diagnostics.summary())),
        None => chatter(&format!(
            "{}; `{} explain CODE` says more",
            diagnostics.summary(),
            super::command()
        )),
    }
    let denied = options.deny_warnings && diagnostics.count(Level::Warning) > 0;
    (entries.is_some() && !denied, printed)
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
