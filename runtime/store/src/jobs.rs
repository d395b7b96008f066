//! The slow work of saving a run, as jobs that the storage runs away from the player.

use std::path::PathBuf;

use crate::delta::Delta;
use crate::folder::Folder;
use crate::format::to_json;
use crate::journal::checked_lines;
use crate::record::SEGMENT_LIMIT;
use crate::snapshot::{SNAPSHOT_LIMIT, Snapshot};
use crate::storage::read_text;
use crate::{Change, DRAFT_PREFIX, Error, Files, Job, recording};

/// The files of a run that did not open whole, which are kept from being overwritten.
#[derive(Clone)]
pub struct Backup {
    pub into: PathBuf,
    /// Snapshots that could not be used, and must not become the previous one.
    pub moved: Vec<PathBuf>,
    pub copied: Vec<PathBuf>,
}

pub fn back_up(folder: Folder, Backup { into, moved, copied }: Backup) -> Job {
    Box::new(move |files| {
        let mut changes = Vec::new();
        for path in files.list(&folder.0)?.into_iter().map(|entry| entry.path) {
            let kept = into.join(path.file_name().unwrap_or_default());
            if moved.contains(&path) {
                changes.push(Change::Rename(path, kept));
            } else if copied.contains(&path) {
                changes.push(match files.read(&path, SNAPSHOT_LIMIT) {
                    Ok(bytes) => Change::Replace(kept, bytes),
                    // It is too large or is no file, so the run does not need it either.
                    Err(Error::Damaged(..)) => Change::Rename(path, kept),
                    Err(error) => return Err(error),
                });
            }
        }
        Ok(changes)
    })
}

pub fn write_snapshot(folder: Folder, snapshot: Snapshot) -> Job {
    Box::new(move |files| {
        // The old save is copied and not renamed, so that there is no instant without a save.
        let mut changes = match files.read(&folder.save(), SNAPSHOT_LIMIT) {
            Ok(old) => vec![Change::Replace(folder.previous(), old)],
            Err(error) if error.is_missing() => Vec::new(),
            Err(error) => return Err(error),
        };
        changes.push(Change::Replace(folder.save(), snapshot.encode()));
        changes.push(Change::Remove(folder.delta()));
        Ok(changes)
    })
}

/// Only the journal is synced, since it is enough to bring back the same moves.
pub fn write_delta(folder: Folder, latest: Snapshot, journal: Option<PathBuf>) -> Job {
    Box::new(move |files| {
        let base = Snapshot::read_body(files, &folder.save())?;
        let delta = Delta::between(&base, &to_json(&latest), latest.play.steps);
        let written = Change::ReplaceUnsynced(folder.delta(), delta.encode());
        Ok(journal.map(Change::Sync).into_iter().chain([written]).collect())
    })
}

/// Adds the segments before `until` to the recording, if there is one. Then it removes those before
/// `needed`, which even the previous snapshot is past, and any drafts that a kill has left.
pub fn archive(folder: Folder, recording: Option<PathBuf>, until: u32, needed: u32) -> Job {
    Box::new(move |files| {
        let mut changes = record_segments(files, &folder, recording, until)?;
        let segments = folder.segments(files)?.into_iter();
        let spent = segments.filter(|segment| segment.recorded && segment.number < needed);
        let drafts = files.list(&folder.0)?.into_iter().map(|entry| entry.path).filter(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX))
        });
        changes.extend(spent.map(|segment| segment.path).chain(drafts).map(Change::Remove));
        Ok(changes)
    })
}

/// Completes the recording, writes the `results`, and only then removes the run.
pub fn finish(folder: Folder, recording: Option<PathBuf>, results: Vec<(PathBuf, Vec<u8>)>) -> Job {
    Box::new(move |files| {
        let mut changes = record_segments(files, &folder, recording, u32::MAX)?;
        changes.extend(results.into_iter().map(|(path, bytes)| Change::Replace(path, bytes)));
        changes.push(Change::Remove(folder.0));
        Ok(changes)
    })
}

fn record_segments(
    files: &dyn Files,
    folder: &Folder,
    recording: Option<PathBuf>,
    until: u32,
) -> Result<Vec<Change>, Error> {
    let mut changes = Vec::new();
    for segment in folder.segments(files)? {
        if segment.recorded || segment.number >= until {
            continue;
        }
        // A kill can leave a segment in the recording twice or torn. The reader passes over both.
        if let Some(recording) = &recording {
            let text = read_text(files, &segment.path, SEGMENT_LIMIT)?;
            let member = recording::compress(checked_lines(&text).flatten());
            changes.push(Change::Append(recording.clone(), member));
            changes.push(Change::Sync(recording.clone()));
        }
        let recorded = segment.path_once_recorded();
        changes.push(Change::Rename(segment.path, recorded));
    }
    Ok(changes)
}
