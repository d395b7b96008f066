//! `new`: a small campaign to start from.

use std::fs;
use std::io::{self, ErrorKind};

use super::{Failure, Folder, Outcome, chatter, write_file};
use eldritch_compiler::CONTENT_VARIABLE;
use eldritch_compiler::diagnostic::{printable, quoted};
use eldritch_compiler::syntax::{CAMPAIGN_FILE, limits};

macro_rules! starter_files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../starter/", $name)))),*]
    };
}

/// The line of the starter's settings that `new` fills in.
const NAME_LINE: &str = "  name: Starter";

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo content new sunken_keep\n  cargo run -- play --campaign sunken_keep"
)]
pub struct Options {
    /// The campaign's id and folder name: ASCII letters, digits, `_` and `-`
    id: String,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let id = options.id.to_ascii_lowercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    if !id.starts_with(|c: char| c.is_ascii_alphanumeric())
        || !id.chars().all(is_plain)
        || id.len() > limits::ID_LENGTH
    {
        return Err(Failure::Usage(format!(
            "{} cannot be a campaign's id; write up to {} ASCII letters, digits, `_` and `-`, as in `sunken_keep`",
            quoted(&options.id),
            limits::ID_LENGTH
        )));
    }
    let (home, shown) = (folder.path.join(&id), folder.shown_as.join(&id));
    let cannot = |error: io::Error| {
        io::Error::new(error.kind(), format!("cannot make {}: {error}", shown.display()))
    };
    fs::create_dir_all(&folder.path).map_err(cannot)?;
    if fs::read_dir(&folder.path)?
        .flatten()
        .any(|other| other.file_name().eq_ignore_ascii_case(&id))
    {
        let message = format!("{} exists already; choose another id", shown.display());
        return Err(io::Error::new(ErrorKind::AlreadyExists, message).into());
    }
    fs::create_dir(&home).map_err(cannot)?;
    let files = starter_files!(
        "campaign.yaml",
        "heroes.yaml",
        "monsters.yaml",
        "items.yaml",
        "dungeon.yaml",
        "scenarios.yaml"
    );
    for (name, text) in files {
        let text = match name {
            CAMPAIGN_FILE => text.replacen(NAME_LINE, &format!("  name: \"{}\"", title(&id)), 1),
            _ => text.to_owned(),
        };
        write_file(&home.join(name), &text)?;
    }
    chatter(&printable(format!("made {}", shown.display())));
    chatter(&format!("check it:  {} check", super::command()));
    if super::is_in_checkout() {
        chatter(&format!("play it:   cargo run -- play --campaign {id}"));
    } else {
        let content = std::path::absolute(&folder.path)?;
        chatter(&printable(format!(
            "build it:  install the game again, with {CONTENT_VARIABLE} set to {}",
            content.display()
        )));
        chatter(&format!("play it:   eldritch play --campaign {id}"));
    }
    Ok(())
}

/// "Sunken Keep", for `sunken_keep`.
fn title(id: &str) -> String {
    let words = id.split(['_', '-']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
}
