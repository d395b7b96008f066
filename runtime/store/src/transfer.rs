//! Moving a run between two copies of the game, as one file. That file is an ordinary snapshot.

use std::path::Path;

use crate::folder::Folder;
use crate::load::{Loaded, load};
use crate::snapshot::{SNAPSHOT_LIMIT, Snapshot};
use crate::summary::load_unlocked;
use crate::{Change, DRAFT_PREFIX, Error, Home, Memory, Name, journal, printable};

/// A run in progress, as of its last move.
pub struct RunFile {
    /// A name for the file that is legal everywhere.
    pub file_name: String,
    pub bytes: Vec<u8>,
}

impl RunFile {
    /// The most bytes that should be read from such a file.
    pub const LIMIT: u64 = SNAPSHOT_LIMIT;

    /// The run stays where it is, and may be open. Gives `None` if nobody of that name has one.
    pub fn export(home: &Home, name: &Name) -> Result<Option<Self>, Error> {
        let folder = Folder::of(home, name);
        if !folder.holds_a_run(home.storage()) {
            return Ok(None);
        }
        let Loaded { origin, play, unused_segment, at_stake, .. } =
            load_unlocked(home.storage(), &folder)?;
        if let Some(stake) = at_stake {
            return Err(Error::MovesAtStake(stake));
        }
        let file_name = format!("{}-turn-{}.json", folder.slug(), play.turn());
        Ok(Some(Self { file_name, bytes: Snapshot::new(origin, unused_segment, play).encode() }))
    }

    /// Adds the run in a file to the runs in progress, and returns what to tell the player. `path` is
    /// for naming the file in errors.
    ///
    /// An earlier state of the same run makes way for it, and is set aside. Any other run of that name
    /// stays, and the file is refused.
    pub fn import(home: &Home, path: &Path, bytes: Vec<u8>) -> Result<String, Error> {
        let (given, mut notices) = (Memory::default(), Vec::new());
        given.put(path, bytes);
        let snapshot = Snapshot::decode(path, &Snapshot::read_body(&given, path)?, &mut notices)?;
        let (name, storage) = (&snapshot.origin.name, home.storage());
        let folder = Folder::of(home, name);
        let _lock = folder.lock(home)?.ok_or_else(|| {
            Error::damaged(path, format_args!("the run of {name} is open; save and leave it first"))
        })?;

        // The new files are gathered out of sight, so that a failed write leaves the old run in place.
        let draft = Folder(folder.0.with_file_name(format!("{DRAFT_PREFIX}{}", folder.slug())));
        let mut changes = vec![
            Change::Remove(draft.0.clone()),
            Change::Replace(draft.save(), snapshot.encode()),
            Change::Replace(draft.segment(snapshot.segment), journal::following(&snapshot)),
        ];
        if folder.holds_a_run(storage) {
            check_is_later(&snapshot, load(storage, &folder).ok())
                .map_err(|cause| Error::damaged(path, cause))?;
            let aside = folder.dated(home, "set-aside");
            notices.push(format!("Its earlier state is now in {}.", aside.display()));
            changes.push(Change::Rename(folder.0.clone(), aside));
        }
        changes.extend([Change::Remove(folder.0.clone()), Change::Rename(draft.0, folder.0)]);
        let written = storage.submit(Box::new(|_| Ok(changes)));
        storage.wait();
        // A storage that cannot block reports a later failure by itself.
        written.poll().unwrap_or(Ok(()))?;

        let turn = snapshot.play.turn();
        notices.insert(0, format!("The run of {name} is ready to continue from turn {turn}."));
        Ok(printable(&notices.join(" ")))
    }
}

fn check_is_later(incoming: &Snapshot, present: Option<Loaded>) -> Result<(), String> {
    let name = &incoming.origin.name;
    match present.filter(|present| present.origin.began == incoming.origin.began) {
        None => Err(format!("{name} has another run in progress here; end that one first")),
        Some(present) if present.play.steps > incoming.play.steps => {
            Err(format!("the run of {name} is further on here, at turn {}", present.play.turn()))
        }
        Some(_) => Ok(()),
    }
}
