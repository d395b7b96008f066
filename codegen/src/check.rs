//! `check`: every check that the build runs.

use std::io::{self, IsTerminal, Write};

use eldritch_compiler::Diagnosis;
use eldritch_compiler::diagnostic::Level;

use super::format::{Format, print_diagnostics};
use super::watch::Watcher;
use super::{Failure, Folder, Outcome, chatter};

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

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    if !options.watch {
        let (passed, printed) = check(folder, options);
        // Errors in the content fail the command even if the output went to a closed pipe.
        return if passed { Ok(printed?) } else { Err(Failure::Content) };
    }
    let mut watcher = Watcher::new(&folder.path);
    loop {
        if options.format == Format::Human && io::stdout().is_terminal() {
            write!(anstream::stdout(), "{CLEAR_SCREEN}")?;
        }
        check(folder, options).1?;
        chatter("watching for changes; Ctrl-C stops");
        watcher.wait();
    }
}

/// Whether the content passes, and whether its diagnostics could be printed.
fn check(folder: &Folder, options: &Options) -> (bool, io::Result<()>) {
    let sources = folder.load();
    let Diagnosis { diagnostics, entries } = eldritch_compiler::check(&sources);
    let printed = print_diagnostics(&diagnostics, &sources.map, options.format);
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
