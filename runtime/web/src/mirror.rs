//! The store's storage in a browser.
//!
//! The store reads at once, and a browser answers later. So the files are kept here in memory, and each
//! change is also handed to the page to store. Memory holds the run even while the browser refuses it,
//! so it can still be played and downloaded. Recordings pass through without being kept.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use eldritch_store::{
    Change, Completion, Entry, Error, Files, Home, Job, Lock, Memory, Pending, Storage,
};

use crate::attachment::{Attachment, Extent};
use crate::protocol::{Reply, Write};

#[derive(Default)]
pub struct Mirror {
    memory: Memory,
    now: Cell<u64>,
    /// They wait until the frame has been drawn.
    jobs: RefCell<VecDeque<(Job, Completion)>>,
    outbox: RefCell<Outbox>,
    /// The jobs whose changes the page has not confirmed, the oldest first.
    unconfirmed: RefCell<VecDeque<Unconfirmed>>,
    batch: Cell<u32>,
}

/// What the next reply will carry.
#[derive(Default)]
struct Outbox {
    writes: Vec<Write>,
    attachment: Attachment,
}

struct Unconfirmed {
    batch: u32,
    /// The file to name if it fails.
    path: PathBuf,
    completion: Completion,
}

impl Mirror {
    pub fn home(self: &Rc<Self>) -> Home {
        Home::new(self.clone(), PathBuf::new(), PathBuf::new())
    }

    pub fn set_time(&self, now: u64) {
        self.now.set(now);
    }

    /// Takes in a file that the browser has stored already.
    pub fn restore(&self, path: &str, bytes: Vec<u8>) {
        self.mark_newer();
        self.memory.put(path, bytes);
    }

    /// The paths and lengths of the files at or below a path.
    pub fn below(&self, top: &Path) -> Vec<(String, usize)> {
        let paths = self.memory.paths().into_iter().filter(|path| path.starts_with(top));
        paths.map(|path| (key(&path), self.memory.length(&path))).collect()
    }

    /// Hands every file to the page again. The empty ones are only locks.
    pub fn resend(&self) {
        let files = self.below(Path::new("")).into_iter();
        files.filter(|&(_, length)| length > 0).for_each(|(path, _)| self.send_whole(path));
    }

    pub fn run_jobs(&self) {
        for (job, completion) in self.jobs.take() {
            let made = job(self).and_then(|changes| {
                // A removal is named only if the job writes nothing.
                let named = changes.iter().rev().min_by_key(|it| matches!(it, Change::Remove(_)));
                let path = named.map(|change| change.path().to_owned());
                changes.into_iter().try_for_each(|change| self.make(change, false)).map(|()| path)
            });
            match made {
                Ok(Some(path)) => {
                    let waiting = Unconfirmed { batch: self.batch.get(), path, completion };
                    self.unconfirmed.borrow_mut().push_back(waiting);
                }
                ended => completion.complete(ended.map(drop)),
            }
        }
    }

    /// Puts the changes since the last reply into this one, and returns its attachment.
    pub fn deliver(&self, reply: &mut Reply) -> Attachment {
        let (Outbox { writes, attachment }, batch) = (self.outbox.take(), self.batch.get());
        reply.writes = writes;
        if self.unconfirmed.borrow().back().is_some_and(|job| job.batch == batch) {
            reply.batch = Some(batch);
            self.batch.set(batch + 1);
        }
        attachment
    }

    /// Adds bytes that are no write to the next reply's attachment.
    pub fn attach(&self, bytes: &[u8]) -> Extent {
        self.outbox.borrow_mut().attachment.add(bytes)
    }

    pub fn confirm(&self, batch: u32, failure: Option<&str>) {
        let mut unconfirmed = self.unconfirmed.borrow_mut();
        while let Some(job) = unconfirmed.pop_front_if(|job| job.batch <= batch) {
            let failed = failure.map(|cause| Error::Write(job.path, io::Error::other(cause)));
            job.completion.complete(failed.map_or(Ok(()), Err));
        }
    }

    pub fn make(&self, change: Change, urgent: bool) -> Result<(), Error> {
        self.mark_newer();
        match &change {
            Change::Append(path, bytes)
                if path.parent() == Some(&self.memory.home().recordings()) =>
            {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into();
                self.send(Write::Record { name, bytes: self.attach(bytes) });
                return Ok(());
            }
            Change::Append(path, bytes) => {
                let offset = self.memory.length(path);
                self.send(Write::Put {
                    path: key(path),
                    offset,
                    bytes: self.attach(bytes),
                    urgent,
                });
            }
            Change::Replace(path, bytes) | Change::ReplaceUnsynced(path, bytes) => {
                self.send(Write::Put {
                    path: key(path),
                    offset: 0,
                    bytes: self.attach(bytes),
                    urgent,
                });
            }
            // The browser has no such step: each batch is stored whole or not at all.
            Change::Sync(_) => {}
            Change::Rename(path, _) | Change::Remove(path) => {
                self.below(path)
                    .into_iter()
                    .for_each(|(path, _)| self.send(Write::Remove { path }));
            }
        }
        let moved_to = if let Change::Rename(_, to) = &change { Some(to.clone()) } else { None };
        self.memory.make(change)?;
        let moved = moved_to.into_iter().flat_map(|to| self.below(&to));
        moved.for_each(|(path, _)| self.send_whole(path));
        Ok(())
    }

    fn send(&self, write: Write) {
        self.outbox.borrow_mut().writes.push(write);
    }

    fn send_whole(&self, path: String) {
        let bytes = self.attach(&self.memory.file(&path).unwrap_or_default());
        self.send(Write::Put { path, offset: 0, bytes, urgent: false });
    }

    /// The store looks at the times of files only to put them in order.
    fn mark_newer(&self) {
        self.memory.advance(Duration::from_millis(1));
    }
}

/// A path as the page knows it, with the same separator on any system.
fn key(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}

impl Files for Mirror {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
        self.memory.read(path, limit)
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, Error> {
        self.memory.list(folder)
    }
}

impl Storage for Mirror {
    /// It counts as done at once. The journal would hold later moves back while it waited, and the page
    /// must have each move before it draws it. A failure reaches the store with its next job.
    fn append(&self, path: &Path, bytes: &[u8]) -> Pending {
        Pending::ready(self.make(Change::Append(path.into(), bytes.into()), true))
    }

    fn submit(&self, job: Job) -> Pending {
        let (pending, completion) = Pending::new();
        self.jobs.borrow_mut().push_back((job, completion));
        pending
    }

    /// A browser cannot be waited for, but whoever reads next must find the changes.
    fn wait(&self) {
        self.run_jobs();
    }

    /// The page keeps other tabs away from all the files, so this lock is only for this one.
    fn lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        self.memory.lock(path)
    }

    fn now(&self) -> u64 {
        self.now.get()
    }
}
