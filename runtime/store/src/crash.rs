//! What is done for a run when a bug panics.

use std::io::{self, Write};
use std::path::PathBuf;

use super::identity::now;
use super::keeper::Keeper;
use super::record::SEGMENT_LIMIT;
use super::{Error, printable, read_limited, write_atomically};
use eldritch_engine::content::tables;
use eldritch_engine::game::Command;

/// `command` is the one that panicked. Without one, the panic came in showing a result.
pub fn report(keeper: &mut Keeper, command: Option<Command>) {
    keeper.wait();
    let gathered = gather(keeper, command);
    // Or else the run would resume in the very state that cannot be drawn.
    let retracted = if command.is_none() { keeper.retract_unseen() } else { Ok(()) };
    let state = match retracted {
        Ok(()) => "Your run is safe, and resumes just before this happened.".into(),
        Err(error) => format!("Your last save is kept, but {error}."),
    };
    let file = gathered.unwrap_or_else(|_| keeper.folder.save());
    let file = printable(&file.to_string_lossy());
    let _ = writeln!(
        io::stderr(),
        "\nThis is a bug in the game. {state}\nPlease send in the message above with this file: {file}"
    );
}

/// One file from which the fault can be repeated: a line about it, the save, and the journal.
fn gather(keeper: &Keeper, command: Option<Command>) -> Result<PathBuf, Error> {
    let about = serde_json::json!({"format": "eldritch-crash", "version": 1, "rules": tables().rules, "command": command});
    let mut report = format!("{about}\n").into_bytes();
    let segments = keeper.folder.segments()?.into_iter().map(|segment| segment.path);
    for file in std::iter::once(keeper.folder.save()).chain(segments) {
        report.extend(read_limited(&file, SEGMENT_LIMIT)?);
    }
    let name = format!("{}-{}.txt", keeper.origin.name.slug(), now());
    let path = keeper.home.data().join("crashes").join(name);
    write_atomically(&path, &report).map(|()| path)
}
