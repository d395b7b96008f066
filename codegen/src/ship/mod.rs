//! `ship`: builds the content folder into a program of its own, or into a site.
//!
//! It has cargo build the engine's root package, as a checkout would, with `ELDRITCH_CONTENT` pointing
//! at the designer's folder. The engine's source and the build are kept, so only the first run is slow.

mod engine;
mod site;

use std::env::{self, consts};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use eldritch_compiler::diagnostic::printable;
use eldritch_compiler::model::GameInfo;
use eldritch_compiler::syntax::GAME_FILE;
use eldritch_compiler::{CONTENT_VARIABLE, stamp};
use etcetera::BaseStrategy;
use serde_json::Value as Json;

use crate::folder::{Folder, sound};
use crate::{Outcome, cannot_write, chatter, codex};
use engine::Engine;
use site::Page;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo content ship --out dist
  cargo content ship --web --out site
  cargo content ship --out dist --engine ../eldritch-dungeon

It needs Rust, from https://rustup.rs. The first build takes some minutes. It is kept in your cache
folder, or under CARGO_TARGET_DIR if that is set. `--web` also needs
`rustup target add wasm32-unknown-unknown`.")]
pub struct Options {
    /// The folder to put the program in. The program is named by `id` in game.yaml
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Make a static site that plays in a browser, with DIR/index.html and the codex
    #[arg(long)]
    web: bool,
    /// A checkout of the engine, or its git URL with an optional #REVISION [default: this tool's own]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    engine: Option<String>,
}

pub(crate) fn run(folder: &Folder, options: &Options) -> Outcome {
    let engine = Engine::parse(options.engine.as_deref())?;
    let sources = folder.load();
    let resolved = sound(&sources)?;
    let game = &resolved.content.game;
    if sources.game.is_none() {
        let GameInfo { title, .. } = game;
        chatter(&printable(format!(
            "warning: there is no {}, so this game is called {title} and shares that game's saves",
            folder.shown_as.join(GAME_FILE).display()
        )));
    }
    require_cargo()?;
    if options.web {
        site::require_target()?;
    }
    fs::create_dir_all(&options.out).map_err(cannot_write(&options.out))?;

    let cache = cache_folder()?.join(engine.cache_name());
    fs::create_dir_all(&cache).map_err(cannot_write(&cache))?;
    // Every game is built in this folder, so hold it until the program has been copied out.
    let _lock = lock(&cache.join("lock"))?;
    let (source, target) = (engine.prepare(&cache.join("source"))?, cache.join("target"));
    let page = options.web.then(|| Page::read(&source)).transpose()?;
    let (products, profile): (_, &[&str]) = match options.web {
        true => (site::TARGET, &["--profile", "web", "--target", site::TARGET]),
        false => ("release", &["--release"]),
    };
    let wait =
        if target.join(products).exists() { "" } else { "; the first build takes some minutes" };
    chatter(&printable(format!("building {} in {}{wait}", game.title, cache.display())));
    let built = build(&source, &target, &path::absolute(&folder.path)?, profile)?;

    let made = match page {
        Some(page) => {
            codex::write(&resolved, &sources, &options.out.join("codex"))?;
            page.write(&built, game, &options.out)?
        }
        None => copy_program(&built, game, &options.out)?,
    };
    chatter(&printable(format!("made {}", made.display())));
    if options.web {
        chatter("put that folder on any file host, or try it with `python3 -m http.server` there");
    }
    Ok(())
}

fn copy_program(built: &Path, game: &GameInfo, out: &Path) -> io::Result<PathBuf> {
    let program = out.join(format!("{}{}", game.id, consts::EXE_SUFFIX));
    // A rename replaces the program whole, and works on Unix while the old one is running.
    let draft = program.with_added_extension("tmp");
    let copied = fs::copy(built, &draft).and_then(|_| fs::rename(&draft, &program));
    copied.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(cannot_write(&program))?;
    Ok(program)
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn require_cargo() -> io::Result<()> {
    let cause = match cargo().arg("--version").stdout(Stdio::null()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(_) => "does not work".into(),
        Err(error) if error.kind() == ErrorKind::NotFound => "is not installed".into(),
        Err(error) => format!("cannot be run ({error})"),
    };
    Err(io::Error::other(format!(
        "`ship` needs cargo, which {cause}; install Rust {} or newer from https://rustup.rs, and \
         open a new terminal. No other command needs Rust",
        env!("CARGO_PKG_RUST_VERSION")
    )))
}

fn cache_folder() -> io::Result<PathBuf> {
    if let Some(target) = env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(path::absolute(target)?.join("ship"));
    }
    let base = etcetera::base_strategy::choose_native_strategy().map_err(|_| {
        io::Error::other("there is no home folder to build in; set CARGO_TARGET_DIR to a folder")
    })?;
    Ok(base.cache_dir().join("eldritch-content").join("ship"))
}

fn lock(path: &Path) -> io::Result<File> {
    let file = File::create(path).map_err(cannot_write(path))?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        chatter("waiting for another `ship` to finish");
        file.lock()?;
    }
    Ok(file)
}

/// Runs cargo, and returns the path of the program that it made.
fn build(source: &Path, target: &Path, content: &Path, profile: &[&str]) -> io::Result<PathBuf> {
    stamp::remove_outdated(source, target)?;
    let ended = cargo()
        .args(["build", "--locked", "--package", "eldritch-dungeon"])
        .args(profile)
        .args(["--message-format", "json-render-diagnostics", "--manifest-path"])
        .arg(source.join("Cargo.toml"))
        .env(CONTENT_VARIABLE, content)
        .env("CARGO_TARGET_DIR", target)
        .stderr(Stdio::inherit())
        .output()?;
    let messages = String::from_utf8_lossy(&ended.stdout);
    let program = |line: &str| Some(line.parse::<Json>().ok()?["executable"].as_str()?.into());
    let program = messages.lines().find_map(program).filter(|_| ended.status.success());
    program.ok_or_else(|| io::Error::other("cargo could not build the game; its message is above"))
}
