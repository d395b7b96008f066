//! The slow work of saving: syncing, replacing the snapshot, and compressing the journal.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{DRAFT_PREFIX, list, replace, sync_folder};
use super::folder::Folder;
use super::journal::checked_lines;
use super::record::SEGMENT_LIMIT;
use super::{Error, read_limited, recording, write_atomically};

pub struct Job {
    /// The journal's segment, to be synced first.
    pub journal: Option<Arc<File>>,
    /// A snapshot, and the number of the segment that follows it.
    pub snapshot: Option<(Vec<u8>, u32)>,
}

#[derive(Clone)]
pub struct Saver {
    pub folder: Folder,
    pub recording: PathBuf,
    /// The segment that follows the latest snapshot on disk.
    pub saved_segment: u32,
    /// The segment whose name is known to outlast a power cut.
    pub listed: Option<Arc<File>>,
}

impl Saver {
    pub fn work(&mut self, job: Job) -> Result<(), Error> {
        let synced = job.journal.map_or(Ok(()), |journal| self.sync(journal));
        match job.snapshot {
            // The snapshot holds all that the journal does, so it makes up for a failed sync.
            Some((snapshot, segment)) => self.save(&snapshot, segment),
            None => synced.map_err(Error::writing(&self.folder.0)),
        }
    }

    fn sync(&mut self, journal: Arc<File>) -> io::Result<()> {
        journal.sync_data()?;
        if !self.listed.as_ref().is_some_and(|listed| Arc::ptr_eq(listed, &journal)) {
            sync_folder(&self.folder.0)?;
            self.listed = Some(journal);
        }
        Ok(())
    }

    fn save(&mut self, snapshot: &[u8], next_segment: u32) -> Result<(), Error> {
        let (save, previous) = (self.folder.save(), self.folder.previous());
        // Copied and not renamed, so that there is no instant without a save.
        if save.is_file() {
            replace(&previous, |copy| io::copy(&mut File::open(&save)?, copy).map(drop))
                .map_err(Error::writing(&previous))?;
        }
        write_atomically(&save, snapshot)?;
        let needed = std::mem::replace(&mut self.saved_segment, next_segment);
        self.record_segments(next_segment)?;
        self.tidy(needed)
    }

    fn record_segments(&self, until: u32) -> Result<(), Error> {
        for segment in self.folder.segments()? {
            if segment.number < until && !segment.recorded {
                let text = read_limited(&segment.path, SEGMENT_LIMIT)?;
                let lines = checked_lines(&text).filter_map(|(json, sound)| sound.then_some(json));
                recording::append(&self.recording, lines)?;
                segment.mark_recorded()?;
            }
        }
        Ok(())
    }

    /// Removes the segments that even the previous snapshot is past, and drafts that a kill left.
    fn tidy(&self, needed: u32) -> Result<(), Error> {
        let segments = self.folder.segments()?.into_iter();
        let spent = segments.filter(|segment| segment.recorded && segment.number < needed);
        let drafts = list(&self.folder.0)?.into_iter().filter(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX))
        });
        let mut litter = spent.map(|segment| segment.path).chain(drafts);
        litter.try_for_each(|path| fs::remove_file(&path).map_err(Error::writing(&path)))
    }
}
