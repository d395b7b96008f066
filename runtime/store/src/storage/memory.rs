//! A storage in memory, whose writes and clock its owner controls.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::{Change, Completion, Entry, Files, Job, Lock, Pending, Storage};
use crate::{Error, Home};

/// The clock starts at noon on 1 January 2025.
const START: u64 = 1_735_732_800_000;

/// Its clones share their files, as two copies of the game share a disk. Paths are relative to the
/// home folder, such as `settings.toml`.
#[derive(Clone, Default)]
pub struct Memory(Rc<Shared>);

#[derive(Default)]
struct Shared {
    files: RefCell<BTreeMap<PathBuf, File>>,
    locks: RefCell<BTreeMap<PathBuf, Weak<()>>>,
    held: RefCell<VecDeque<(Job, Completion)>>,
    holding: Cell<bool>,
    /// How many more changes succeed, if there is a limit.
    changes_left: Cell<Option<usize>>,
    elapsed: Cell<u64>,
}

#[derive(Clone, Default)]
struct File {
    bytes: Vec<u8>,
    modified: u64,
    /// How many of the bytes have been synced.
    synced: usize,
}

impl Memory {
    pub fn home(&self) -> Home {
        Home::new(Rc::new(self.clone()), PathBuf::new(), PathBuf::new())
    }

    /// While this is on, every write fails as on a full disk.
    pub fn fail_writes(&self, failing: bool) {
        self.0.changes_left.set(failing.then_some(0));
    }

    /// Lets this many more changes succeed, and fails the rest.
    pub fn fail_writes_after(&self, changes: usize) {
        self.0.changes_left.set(Some(changes));
    }

    /// While this is on, writes stay pending. Turning it off carries them out.
    pub fn hold_writes(&self, holding: bool) {
        self.0.holding.set(holding);
        if !holding {
            for (job, completion) in self.0.held.take() {
                let changes = job(self).map(Vec::into_iter);
                completion.complete(
                    changes
                        .and_then(|mut changes| changes.try_for_each(|change| self.make(change))),
                );
            }
        }
    }

    pub fn advance(&self, time: Duration) {
        self.0.elapsed.update(|elapsed| elapsed + time.as_millis() as u64);
    }

    /// A separate storage with what a kill would leave: the files, without locks or pending writes.
    pub fn after_kill(&self) -> Self {
        let (files, elapsed) = (self.0.files.clone(), self.0.elapsed.clone());
        Self(Rc::new(Shared { files, elapsed, ..Shared::default() }))
    }

    /// As `after_kill`, without any of the bytes that were not synced.
    pub fn after_power_cut(&self) -> Self {
        let left = self.after_kill();
        left.0.files.borrow_mut().values_mut().for_each(|file| file.bytes.truncate(file.synced));
        left
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.files.borrow().keys().cloned().collect()
    }

    pub fn file(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.0.files.borrow().get(path.as_ref()).map(|file| file.bytes.clone())
    }

    /// A missing file has a length of 0.
    pub fn length(&self, path: &Path) -> usize {
        self.0.files.borrow().get(path).map_or(0, |file| file.bytes.len())
    }

    pub fn put(&self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        let file = File { synced: bytes.len(), bytes, modified: self.now() };
        self.0.files.borrow_mut().insert(path.as_ref().into(), file);
    }

    /// Removes a file or a folder.
    pub fn remove(&self, path: impl AsRef<Path>) {
        self.0.files.borrow_mut().retain(|file, _| !file.starts_with(&path));
    }

    /// Makes one change at once, even while writes are held.
    pub fn make(&self, change: Change) -> Result<(), Error> {
        if self.0.changes_left.get() == Some(0) {
            let full = io::Error::new(io::ErrorKind::StorageFull, "No space left on device");
            return Err(Error::Write(change.path().into(), full));
        }
        self.0.changes_left.update(|left| left.map(|left| left - 1));
        match change {
            Change::Append(path, bytes) => {
                let mut files = self.0.files.borrow_mut();
                let file = files.entry(path).or_default();
                file.bytes.extend(bytes);
                file.modified = self.now();
            }
            Change::Replace(path, bytes) => self.put(path, bytes),
            Change::ReplaceUnsynced(path, bytes) => {
                self.0
                    .files
                    .borrow_mut()
                    .insert(path, File { bytes, modified: self.now(), synced: 0 });
            }
            Change::Sync(path) => {
                self.0
                    .files
                    .borrow_mut()
                    .entry(path)
                    .and_modify(|file| file.synced = file.bytes.len());
            }
            Change::Rename(from, to) => self.rename(&from, &to)?,
            Change::Remove(path) => self.remove(path),
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), Error> {
        let mut files = self.0.files.borrow_mut();
        let moved: Vec<_> = files.extract_if(.., |path, _| path.starts_with(from)).collect();
        if moved.is_empty() {
            return Err(Error::Write(from.into(), io::ErrorKind::NotFound.into()));
        }
        for (path, file) in moved {
            let within = path.components().skip(from.components().count());
            files.insert(to.components().chain(within).collect(), file);
        }
        Ok(())
    }
}

impl Files for Memory {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
        match self.file(path) {
            None => Err(Error::Read(path.into(), io::ErrorKind::NotFound.into())),
            Some(bytes) if bytes.len() as u64 > limit => Err(Error::too_large(path, limit)),
            Some(bytes) => Ok(bytes),
        }
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, Error> {
        let files = self.0.files.borrow();
        let entries = files.iter().filter_map(|(path, file)| {
            let path = folder.join(path.strip_prefix(folder).ok()?.components().next()?);
            Some(Entry { path, bytes: file.bytes.len() as u64, modified: file.modified })
        });
        let mut entries: Vec<_> = entries.collect();
        entries.dedup_by(|a, b| a.path == b.path);
        Ok(entries)
    }
}

impl Storage for Memory {
    fn append(&self, path: &Path, bytes: &[u8]) -> Pending {
        let change = Change::Append(path.into(), bytes.into());
        self.submit(Box::new(|_| Ok(vec![change])))
    }

    fn submit(&self, job: Job) -> Pending {
        let (pending, completion) = Pending::new();
        self.0.held.borrow_mut().push_back((job, completion));
        self.hold_writes(self.0.holding.get());
        pending
    }

    fn wait(&self) {}

    fn lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        let mut locks = self.0.locks.borrow_mut();
        if locks.get(path).is_some_and(|holder| holder.strong_count() > 0) {
            return Ok(None);
        }
        // As on a disk, the first use of a lock needs room for its file.
        if self.file(path).is_none() {
            self.make(Change::Replace(path.into(), Vec::new()))?;
        }
        let holder = Rc::new(());
        locks.insert(path.into(), Rc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }

    fn now(&self) -> u64 {
        START + self.0.elapsed.get()
    }
}
