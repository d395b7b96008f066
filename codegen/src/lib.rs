//! The command line of `eldritch-content`.

mod check;
mod codex;
mod diff;
mod entry_report;
mod explain;
mod export;
mod format;
mod git;
mod lock;
mod manual;
mod new;
mod play;
pub mod scenarios;
mod show;
mod values;
mod watch;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use format::json;
pub use manual::generated_files;

use eldritch_compiler::compile;
use eldritch_compiler::diagnostic::{did_you_mean, nearest, one_of, printable, quoted};
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::syntax::Sources;

const EXAMPLES: &str = "\
Examples:
  cargo content check                        Run every check that the build runs
  cargo content check --format json          The same, as one JSON object a line
  cargo content check --watch                The same, whenever a file is saved
  cargo content play --watch                 Play, and go on under the new rules at each save
  cargo content test                         Run the scenarios
  cargo content simulate --runs 100          Let the bot play
  cargo content new sunken_keep              Start a campaign of your own
  cargo content show deep_one                Say where an entry's values come from, and how it is met
  cargo content diff main                    List what your branch changes
  cargo content explain E0204                Say what an error means, with examples
  cargo content export --campaign eldritch   Print a campaign with inheritance resolved

Outside a checkout, write `eldritch-content` for `cargo content`.
Exit status: 0 fine, 1 the content is at fault, 2 wrong usage.";

/// Checks and inspects the YAML content of Eldritch Dungeon.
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
    /// Make a small campaign that can be played at once
    New(new::Options),
    /// Record each campaign's ids as released, in its ids.lock
    Lock(lock::Options),
    /// Print the JSON Schema of a content file
    #[command(after_help = "Example:\n  cargo content schema > content.schema.json")]
    Schema,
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
    let matches =
        eldritch_terminal::cli::name_examples(Arguments::command(), command()).get_matches();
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
        Command::Lock(options) => lock::run(&folder, &options),
        Command::Schema => print(manual::json_schema().as_bytes()),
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

/// Whether cargo started this, as `cargo content` does in a checkout.
fn is_in_checkout() -> bool {
    std::env::var_os("CARGO").is_some()
}

/// How the user starts this program.
fn command() -> &'static str {
    if is_in_checkout() { "cargo content" } else { "eldritch-content" }
}

fn print(data: &[u8]) -> Outcome {
    Ok(io::stdout().write_all(data)?)
}

/// Replaces a file whole or not at all.
fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    let written = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
    written.map_err(|error| io::Error::other(format!("cannot write {}: {error}", path.display())))
}

/// Writes a line to stderr. If that is closed, there is nobody to tell.
fn chatter(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The content folder, and how diagnostics name it.
struct Folder {
    path: PathBuf,
    shown_as: PathBuf,
}

impl Folder {
    /// A relative `ELDRITCH_CONTENT` starts from the checkout, as it does for the build.
    fn find(given: Option<PathBuf>) -> Self {
        if let Some(path) = given {
            return Self { shown_as: path.clone(), path };
        }
        let shown_as = eldritch_compiler::content_folder();
        let here = std::env::current_dir().unwrap_or_default();
        let root = here
            .ancestors()
            .find(|folder| folder.join(&shown_as).is_dir() && folder.join("Cargo.toml").is_file());
        let root = root.or_else(|| here.ancestors().find(|folder| folder.join(&shown_as).is_dir()));
        Self { path: root.unwrap_or(Path::new("")).join(&shown_as), shown_as }
    }

    fn load(&self) -> Sources {
        eldritch_compiler::load(&self.path, &self.shown_as)
    }
}

/// The content, for a command that shows it. Slips that keep it from being read are printed instead.
fn readable(sources: &Sources) -> Result<Resolved<'_>, Failure> {
    let compilation = compile(sources);
    compilation.resolved.ok_or_else(|| {
        compilation
            .diagnostics
            .iter()
            .for_each(|found| chatter(&(found.human(&sources.map, true) + "\n")));
        chatter(&compilation.diagnostics.summary());
        Failure::Content
    })
}

/// The place of an id from the command line among the known ones, in any letter case.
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
