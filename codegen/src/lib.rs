//! The command line of `eldritch-content`.

mod carried;
mod check;
mod codex;
mod diff;
mod entry_report;
mod explain;
mod export;
mod folder;
mod format;
mod git;
mod lock;
mod manual;
mod new;
mod play;
pub mod scenarios;
mod ship;
mod show;
mod values;
mod watch;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use manual::generated_files;

use eldritch_compiler::diagnostic::{did_you_mean, nearest, one_of, printable, quoted};
use folder::{Folder, readable};

const EXAMPLES: &str = "\
Examples:
  cargo content new sunken_keep       Start a campaign, or in an empty folder a whole game
  cargo content check --watch         Check the content whenever a file is saved
  cargo content play --watch          Play, and go on under the new rules at each save
  cargo content test                  Run the scenarios
  cargo content simulate --runs 100   Let the bot play
  cargo content show rat              Say where an entry's values come from, and how it is met
  cargo content explain E0204         Say what an error means, with examples
  cargo content diff main             List what your branch changes
  cargo content ship --out dist       Build the program that players get
  cargo content ship --web --out site Build it for a browser

Exit status: 0 fine, 1 the content is at fault, 2 wrong usage.";

/// Checks, plays, tests and ships a roguelike that is written in YAML.
#[derive(Parser)]
#[command(name = "eldritch-content", version, propagate_version = true, after_help = EXAMPLES)]
struct Arguments {
    /// The content folder [default: `content` in this folder or the nearest above it]
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run every check that the build runs
    Check(check::Options),
    /// Run the scenarios, and see that they fire every rule
    Test(scenarios::command::Options),
    #[command(flatten)]
    Game(play::Command),
    /// Say what an error or warning means, with a wrong and a right example
    Explain(explain::Options),
    /// Print a campaign as one JSON object, with inheritance resolved
    Export(export::Options),
    /// Print what changed in resolved values since a folder or git revision, as Markdown
    Diff(diff::Options),
    /// Print an entry: its values and where they are written, its rule text, and every way to meet it
    Show(show::Options),
    /// Write a static site of all the content
    Codex(codex::Options),
    /// Start a campaign or a mod, and in an empty folder a whole project
    New(new::Options),
    /// Build the content into a program of its own, or into a site
    Ship(ship::Options),
    /// Record each campaign's ids as released, in its ids.lock
    Lock(lock::Options),
    /// Print the JSON Schema of a content file
    #[command(after_help = "Example:\n  cargo content schema > content.schema.json")]
    Schema,
    /// Print every kind, field, trigger and effect, as Markdown
    #[command(after_help = "Example:\n  cargo content reference > reference.md")]
    Reference,
    /// Print a script that completes this program's arguments in a shell
    #[command(after_help = "Example:\n  source <(eldritch-content completions bash)")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// Why a command did not succeed.
enum Failure {
    /// The content is at fault, and the diagnostics are printed.
    Content,
    Usage(String),
    Io(io::Error),
    /// One of the game's own commands failed.
    Game(eldritch_terminal::cli::Failure),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Outcome = Result<(), Failure>;

pub fn main() -> ExitCode {
    let interface = eldritch_terminal::cli::name_examples(Arguments::command(), IN_CHECKOUT);
    let matches = name_examples(interface).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let folder = Folder::find(arguments.content);
    let outcome = match arguments.command {
        Command::Check(options) => check::run(&folder, &options),
        Command::Test(options) => scenarios::command::run(&folder, &options),
        Command::Game(command) => play::run(&folder, command),
        Command::Explain(options) => explain::run(&options),
        Command::Export(options) => export::run(&folder, &options),
        Command::Diff(options) => diff::run(&folder, &options),
        Command::Show(options) => show::run(&folder, &options),
        Command::Codex(options) => codex::run(&folder, &options),
        Command::New(options) => new::run(&folder, &options),
        Command::Ship(options) => ship::run(&folder, &options),
        Command::Lock(options) => lock::run(&folder, &options),
        Command::Schema => print(manual::json_schema().as_bytes()),
        Command::Reference => print(manual::reference().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut Arguments::command(),
                "eldritch-content",
                &mut script,
            );
            print(&script)
        }
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Game(failure)) => return failure.report(),
        Err(Failure::Content) => return ExitCode::FAILURE,
        Err(Failure::Io(error)) => (1, error.to_string()),
        Err(Failure::Usage(message)) => (2, message),
    };
    chatter(&format!("error: {}", printable(message)));
    ExitCode::from(status)
}

const IN_CHECKOUT: &str = "cargo content";

/// How the user starts this program. Cargo sets the variable for whatever it runs.
fn command() -> &'static str {
    if std::env::var_os("CARGO").is_some() { IN_CHECKOUT } else { "eldritch-content" }
}

/// The examples in `--help` are written for a checkout. This makes them fit the installed tool too.
fn name_examples(mut interface: clap::Command) -> clap::Command {
    if let Some(help) = interface.get_after_help().map(ToString::to_string) {
        interface = interface.after_help(help.replace(IN_CHECKOUT, command()));
    }
    interface.mut_subcommands(name_examples)
}

fn print(data: &[u8]) -> Outcome {
    Ok(io::stdout().write_all(data)?)
}

/// Replaces a file whole or not at all, and makes its folder if need be.
fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path))
        .map_err(cannot_write(path))
}

/// Names the path in an error.
fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::other(format!("cannot write {}: {error}", path.display()))
}

/// Writes a line to stderr. If that is closed, there is nowhere to report the failure.
fn chatter(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Finds an id from the command line among the known ones, in any letter case, and returns its index.
fn choose<'a>(
    noun: &str,
    given: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Failure> {
    const MOST_LISTED: usize = 40;
    known.clone().position(|id| id.to_lowercase() == given.to_lowercase()).ok_or_else(|| {
        let listed = || match known.clone().nth(MOST_LISTED) {
            Some(_) => format!("no {noun} is spelt anything like it"),
            None => format!("write {}", one_of(known.clone())),
        };
        let help = nearest(given, known.clone()).map_or_else(listed, did_you_mean);
        Failure::Usage(format!("unknown {noun} {}; {help}", quoted(given)))
    })
}
