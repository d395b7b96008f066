//! The journal is appended to on the player's thread, and every other write happens on another.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use eldritch_store::{Entry, Error, Files, Job, Lock, Pending, Storage};

use super::files;

#[derive(Default)]
pub struct Disk {
    /// The thread of the last job. Each job's thread first waits for the one before it.
    writer: Cell<Option<JoinHandle<()>>>,
    /// The file that was last appended to. It stays open between key presses, because closing a
    /// file waits for the server on NFS.
    appending: RefCell<Option<(PathBuf, File)>>,
}

impl Files for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
        files::read_limited(path, limit)
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, Error> {
        files::list(folder)
    }
}

impl Storage for Disk {
    fn append(&self, path: &Path, bytes: &[u8]) -> Pending {
        let open = self.appending.take().filter(|(open, _)| open == path).map(|(_, file)| file);
        let appended = open.map_or_else(|| files::open_to_append(path), Ok).and_then(|file| {
            files::append(&file, bytes)?;
            self.appending.replace(Some((path.into(), file)));
            Ok(())
        });
        Pending::ready(appended.map_err(Error::writing(path)))
    }

    fn submit(&self, job: Job) -> Pending {
        // The job may rename this file or its folder, which Windows refuses while it is open.
        let appending = self.appending.take();
        let ((pending, completion), earlier) = (Pending::new(), self.writer.take());
        let work = move || {
            drop(appending);
            _ = earlier.map(JoinHandle::join);
            let changes = job(&Self::default());
            completion.complete(changes.and_then(|all| all.into_iter().try_for_each(files::make)));
        };
        // If the thread cannot start or panics, `completion` is dropped, which reports a failure.
        self.writer.set(thread::Builder::new().spawn(work).ok());
        pending
    }

    fn wait(&self) {
        self.appending.take();
        _ = self.writer.take().map(JoinHandle::join);
    }

    fn lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        let file = files::lock(path).map_err(Error::writing(path))?;
        Ok(file.map(|file| Box::new(file) as Lock))
    }

    fn now(&self) -> u64 {
        files::milliseconds(SystemTime::now())
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.wait();
    }
}
