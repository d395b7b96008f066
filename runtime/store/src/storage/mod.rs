//! What a front end must supply for anything to be stored.
//!
//! Reads answer at once. Writes may finish or fail later, as a browser's do, so each gives a
//! [`Pending`] that the store looks at again on its next tick.

mod memory;

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

pub use memory::Memory;

use crate::Error;

/// How the name of a half-written file begins, in a storage that needs such files. The store
/// removes those that a kill has left in a run's folder.
pub const DRAFT_PREFIX: &str = ".draft-";

/// The reading half of a storage.
pub trait Files {
    /// The whole file. One that is longer than `limit` bytes gives [`Error::too_large`].
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error>;

    /// The files and folders in a folder, in order of name. A missing folder is empty.
    fn list(&self, folder: &Path) -> Result<Vec<Entry>, Error>;
}

pub trait Storage: Files {
    /// Adds to the end of a file as soon as possible, without waiting for earlier jobs, and before
    /// any later job runs. It is otherwise like [`Change::Append`].
    fn append(&self, path: &Path, bytes: &[u8]) -> Pending;

    /// Runs a job after all earlier ones, where it does not hold up the player, and makes its
    /// changes in order up to the first that fails.
    fn submit(&self, job: Job) -> Pending;

    /// Returns when every write has finished, or at once in a storage that cannot block.
    fn wait(&self);

    /// Takes the lock of that name, or gives `None` if another copy of the game holds it.
    fn lock(&self, path: &Path) -> Result<Option<Lock>, Error>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

/// Works out what to write. Encoding and compressing are slow, so they happen in here.
pub type Job = Box<dyn FnOnce(&dyn Files) -> Result<Vec<Change>, Error> + Send>;

/// A lock is held until this is dropped or the program ends.
pub type Lock = Box<dyn Any>;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    pub bytes: u64,
    /// Milliseconds since 1970.
    pub modified: u64,
}

/// One write. Each makes the folders that it needs, and happens whole or not at all.
pub enum Change {
    /// Adds to the end of a file, or makes the file.
    Append(PathBuf, Vec<u8>),
    /// Replaces or makes a file. After a power cut it is whole, either old or new.
    Replace(PathBuf, Vec<u8>),
    /// Like `Replace`, but without waiting for the device, so a power cut may damage the file.
    ReplaceUnsynced(PathBuf, Vec<u8>),
    /// Makes what has been appended to a file outlast a power cut.
    Sync(PathBuf),
    /// Moves a file or a folder from the first path to the second.
    Rename(PathBuf, PathBuf),
    /// Removes a file or a folder, if it is there.
    Remove(PathBuf),
}

impl Change {
    /// What it writes or removes.
    pub fn path(&self) -> &Path {
        let (Self::Append(path, _)
        | Self::Replace(path, _)
        | Self::ReplaceUnsynced(path, _)
        | Self::Sync(path)
        | Self::Rename(_, path)
        | Self::Remove(path)) = self;
        path
    }
}

/// A write that may not have finished yet.
pub struct Pending(Receiver<Result<(), Error>>);

/// The storage's end of a [`Pending`]. Dropping it unused counts as a failure.
pub struct Completion(Sender<Result<(), Error>>);

impl Pending {
    pub fn new() -> (Self, Completion) {
        let (sender, receiver) = mpsc::channel();
        (Self(receiver), Completion(sender))
    }

    /// A write that has finished already.
    pub fn ready(result: Result<(), Error>) -> Self {
        let (pending, completion) = Self::new();
        completion.complete(result);
        pending
    }

    /// How the write went, once it has finished. The result is given only once.
    pub fn poll(&self) -> Option<Result<(), Error>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::Unfinished)),
        }
    }
}

impl Completion {
    pub fn complete(self, result: Result<(), Error>) {
        // Whoever dropped the other end does not want to know.
        _ = self.0.send(result);
    }
}

/// A text file's bytes, without the byte order mark that an editor may have added.
pub(crate) fn read_text(files: &dyn Files, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = files.read(path, limit)?;
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    Ok(bytes)
}
