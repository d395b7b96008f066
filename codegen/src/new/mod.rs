//! `new`: starts a campaign or a mod, and in a folder without content a whole project.

mod templates;

use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use eldritch_compiler::diagnostic::{printable, quoted};
use eldritch_compiler::resolve::game::check_id;
use eldritch_compiler::syntax::{BASE_LIBRARY, GAME_FILE, is_passed_over, limits};

use crate::{Failure, Folder, Outcome, carried, chatter, choose, command, write_file};
use templates::File;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo content new sunken_keep
  cargo content new rogue9 --extends rogue8

In a folder with no content yet, it starts a whole project: content/game.yaml, editor settings, the
schema and a CI workflow. It never overwrites a file.")]
pub struct Options {
    /// The campaign's id and folder name: ASCII letters, digits, `_` and `-`
    id: String,
    /// Make a mod of this campaign: one in the content folder, or rogue8, which the tool carries
    #[arg(long, value_name = "ID")]
    extends: Option<String>,
}

pub(crate) fn run(found: &Folder, options: &Options) -> Outcome {
    let id = campaign_id(&options.id)?;
    let folder = &destination(found)?;
    let present = names_in(&folder.path);
    if present.contains(&id) {
        let shown = folder.shown_as.join(&id);
        let message = format!("{} exists already; choose another id", shown.display());
        return Err(io::Error::new(ErrorKind::AlreadyExists, message).into());
    }

    match &options.extends {
        None => write_campaign(folder, &id, templates::starter(&id))?,
        Some(parent) => {
            let parent = choose_parent(folder, parent, &id)?;
            if !present.contains(&parent) {
                let files = carried::campaign(&parent);
                write_campaign(folder, &parent, files.map(|(name, text)| (name, text.into())))?;
            }
            write_campaign(folder, &id, templates::campaign_mod(&id, &parent))?;
        }
    }
    // An existing game gets no game.yaml, since that would rename it and move its saves.
    if present.is_empty() {
        write_file(&folder.path.join(GAME_FILE), templates::game(&game_id(&id), &id))?;
        report_made(&folder.shown_as.join(GAME_FILE));
        if path::absolute(&folder.path)? == env::current_dir()?.join("content") {
            write_project()?;
        }
    }

    let tool = match folder.is_given {
        true => format!("{} --content {}", command(), folder.shown_as.display()),
        false => command().into(),
    };
    chatter("");
    chatter(&printable(format!("play it:      {tool} play --campaign {id} --watch")));
    chatter(&printable(format!("test it:      {tool} test")));
    chatter(&printable(format!("simulate it:  {tool} simulate --campaign {id} --runs 100")));
    Ok(())
}

fn campaign_id(given: &str) -> Result<String, Failure> {
    let id = given.to_ascii_lowercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    if !id.starts_with(|c: char| c.is_ascii_alphanumeric())
        || !id.chars().all(is_plain)
        || id.len() > limits::ID_LENGTH
    {
        return Err(Failure::Usage(format!(
            "{} cannot be a campaign's id; write up to {} ASCII letters, digits, `_` and `-`, as in `sunken_keep`",
            quoted(given),
            limits::ID_LENGTH
        )));
    }
    if id == BASE_LIBRARY {
        return Err(Failure::Usage(format!(
            "`{BASE_LIBRARY}` is the base library; choose another id"
        )));
    }
    Ok(id)
}

/// The campaign's id, adapted if it cannot name a program, as `1up` and `build` cannot.
fn game_id(campaign: &str) -> String {
    if check_id(campaign).is_ok() { campaign.into() } else { format!("game-{campaign:.40}") }
}

/// An empty working folder gets a project of its own, even if there is a content folder above it.
fn destination(found: &Folder) -> io::Result<Folder> {
    let here = env::current_dir()?;
    let starts_here =
        !found.is_given && !here.starts_with(&found.path) && names_in(&here).is_empty();
    let path = if starts_here { &found.shown_as } else { &found.path };
    Ok(Folder { path: path.clone(), shown_as: found.shown_as.clone(), is_given: found.is_given })
}

/// The names in a folder, in lower case and without dot-files. A missing folder has none.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_passed_over(&entry.path()));
    entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase()).collect()
}

fn choose_parent(folder: &Folder, given: &str, id: &str) -> Result<String, Failure> {
    if given.eq_ignore_ascii_case(id) {
        return Err(Failure::Usage("a mod needs another id than the campaign it extends".into()));
    }
    let sources = folder.load();
    let playable = sources.campaigns.iter().filter(|files| !files.is_built_in);
    let mut known: Vec<&str> = playable.map(|files| files.id.as_str()).collect();
    known.extend(carried::campaign_ids());
    known.sort_unstable();
    known.dedup();
    Ok(known[choose("campaign", given, known.iter().copied())?].into())
}

fn write_campaign(folder: &Folder, id: &str, files: impl IntoIterator<Item = File>) -> Outcome {
    for (name, text) in files {
        write_file(&folder.path.join(id).join(name), &text)?;
    }
    report_made(&folder.shown_as.join(id));
    Ok(())
}

/// Writes the files that go beside the content folder.
fn write_project() -> Outcome {
    for (name, text) in templates::project() {
        let path = PathBuf::from(name);
        if path.symlink_metadata().is_ok() {
            chatter(&format!("kept your {name}"));
        } else {
            write_file(&path, &text)?;
            report_made(&path);
        }
    }
    Ok(())
}

fn report_made(path: &Path) {
    chatter(&printable(format!("made {}", path.display())));
}
