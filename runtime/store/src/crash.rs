//! What is done for a run when a bug panics.

use std::path::PathBuf;

use eldritch_engine::content::tables;
use eldritch_engine::game::Command;

use crate::autosave::Autosave;
use crate::record::SEGMENT_LIMIT;
use crate::{Change, Error, printable};

/// `command` is the one that panicked. Without one, the panic came in showing a result.
pub fn report(autosave: &mut Autosave, command: Option<Command>) {
    let file = write_crash_file(autosave, command).unwrap_or_else(|_| autosave.folder.save());
    // Without this the run would resume in the very state that cannot be drawn.
    let state = match autosave.retract_unseen() {
        Ok(()) => "Your run is safe, and resumes just before this happened.".into(),
        Err(error) => format!("Your last save is kept, but {error}."),
    };
    let file = printable(&file.to_string_lossy());
    autosave.home.announce_crash(&format!(
        "This is a bug in the game. {state}\nPlease send in the message above with this file: {file}"
    ));
}

/// One file from which the fault can be repeated: a line about it, the save, and the journal.
fn write_crash_file(autosave: &Autosave, command: Option<Command>) -> Result<PathBuf, Error> {
    let about = serde_json::json!({
        "format": "eldritch-crash", "version": 1, "rules": tables().rules, "command": command
    });
    let (folder, storage) = (autosave.folder.clone(), autosave.home.storage());
    let path = folder.dated(&autosave.home, "crashes").with_extension("txt");
    let target = path.clone();
    let written = storage.submit(Box::new(move |files| {
        let mut report = format!("{about}\n").into_bytes();
        let segments = folder.segments(files)?.into_iter().map(|segment| segment.path);
        for file in std::iter::once(folder.save()).chain(segments) {
            report.extend(files.read(&file, SEGMENT_LIMIT)?);
        }
        Ok(vec![Change::Replace(target, report)])
    }));
    storage.wait();
    written.poll().unwrap_or(Ok(())).map(|()| path)
}
