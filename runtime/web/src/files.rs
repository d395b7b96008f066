//! The stored files that a player can list, download and delete from the page.

use std::path::Path;
use std::rc::Rc;

use eldritch_engine::game::log::floor_name;
use eldritch_store::{Change, Error, Files, Name, RunFile};

use crate::mirror::Mirror;
use crate::protocol::{Answer, ListedFile, ListedRun};

/// The folders that the game writes for the player and never reads. Their files may be deleted.
const OUTPUT_FOLDERS: [&str; 3] = ["morgue", "damaged", "set-aside"];

/// A run that cannot be opened is left out. The title screen tells of it, and can set it aside.
pub fn list(mirror: &Rc<Mirror>) -> Answer {
    let runs = eldritch_store::runs(&mirror.home()).into_iter().flatten().map(|run| {
        let place = floor_name(run.campaign, run.depth);
        let label = format!("{}: {}, {place}, turn {}", run.name, run.campaign.name, run.turn);
        ListedRun { name: run.name, label }
    });
    let files = OUTPUT_FOLDERS.iter().flat_map(|folder| mirror.below(Path::new(folder)));
    let files = files.map(|(path, bytes)| ListedFile { path, bytes });
    Answer::Listing { runs: runs.collect(), files: files.collect() }
}

pub fn export(mirror: &Rc<Mirror>, name: &Name) -> Result<Answer, String> {
    match RunFile::export(&mirror.home(), name).map_err(|error| error.to_string())? {
        Some(file) => Ok(Answer::File { name: file.file_name, bytes: mirror.attach(&file.bytes) }),
        None => Err(format!("the run of {name} has ended")),
    }
}

pub fn read(mirror: &Mirror, path: &str) -> Result<Answer, Error> {
    let bytes = mirror.attach(&mirror.read(Path::new(path), u64::MAX)?);
    Ok(Answer::File { name: path.replace('/', "-"), bytes })
}

pub fn delete(mirror: &Mirror, path: &str) -> Result<(), Error> {
    let path = Path::new(path);
    match OUTPUT_FOLDERS.iter().any(|folder| path.starts_with(folder)) {
        true => mirror.make(Change::Remove(path.into()), false),
        false => Err(Error::damaged(path, "the game still needs it")),
    }
}

/// What an uploaded file is, going by its first bytes.
pub enum Kind {
    Run,
    Recording,
}

pub fn kind(file: &Path, bytes: &[u8]) -> Result<Kind, Error> {
    match bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start() {
        [b'{', ..] => Ok(Kind::Run),
        [0x1f, 0x8b, ..] => Ok(Kind::Recording),
        _ => Err(Error::damaged(file, "it is neither a saved run nor a recording")),
    }
}
