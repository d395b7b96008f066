//! Reading with a limit, writing all or nothing, and locking.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use eldritch_store::{Change, DRAFT_PREFIX, Entry, Error};

pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    // This is asked first because opening a named pipe would wait for ever.
    let metadata = fs::metadata(path).map_err(Error::reading(path))?;
    if !metadata.is_file() {
        return Err(Error::damaged(path, "it is not a file"));
    }
    if metadata.len() > limit {
        return Err(Error::too_large(path, limit));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(Error::reading(path))
}

pub fn list(folder: &Path) -> Result<Vec<Entry>, Error> {
    let listing = match fs::read_dir(folder).map_err(Error::reading(folder)) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        listing => listing?,
    };
    let mut entries = Vec::new();
    for entry in listing {
        let path = entry.map_err(Error::reading(folder))?.path();
        // On Windows the size in a listing can lag behind an open file, so each file is asked.
        entries.push(match fs::metadata(&path) {
            Ok(file) => {
                Entry { path, bytes: file.len(), modified: file.modified().map_or(0, milliseconds) }
            }
            // It must not pass for an empty file. Whoever reads it is told what is wrong.
            Err(_) => Entry { path, bytes: u64::MAX, modified: 0 },
        });
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

pub fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

/// Replaces a file, making its folder if need be. After any failure or power cut the file is whole,
/// either old or new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, true).map_err(Error::writing(path))
}

pub fn make(change: Change) -> Result<(), Error> {
    let (made, path) = match &change {
        Change::Append(path, bytes) => {
            (open_to_append(path).and_then(|file| append(&file, bytes)), path)
        }
        Change::Replace(path, bytes) => (replace(path, bytes, true), path),
        Change::ReplaceUnsynced(path, bytes) => (replace(path, bytes, false), path),
        Change::Sync(path) => (sync(path), path),
        Change::Rename(from, to) => {
            (fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to)), to)
        }
        Change::Remove(path) => (remove(path), path),
    };
    made.map_err(Error::writing(path))
}

pub fn open_to_append(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    // Windows does not let a file that is opened in append mode be cut back after a failure.
    File::options().write(true).create(true).truncate(false).open(path)
}

pub fn append(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    let length = io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
    // If cutting it back fails too, readers pass over the torn end.
    file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
}

fn replace(path: &Path, bytes: &[u8], synced: bool) -> io::Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    if synced {
        draft.as_file().sync_data()?;
    }
    // The draft is closed before it is renamed, for Windows.
    draft.into_temp_path().persist(path)?;
    if synced { sync_folder(folder) } else { Ok(()) }
}

fn sync(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    File::options().write(true).open(path)?.sync_data()?;
    sync_folder(folder_of(path))
}

/// Makes the names in a folder outlast a power cut, where that can be asked for. Windows cannot open
/// a folder as a file, and some network and FUSE file systems refuse to sync one.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        Err(error) if error.kind() == ErrorKind::InvalidInput || is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// A folder is first renamed out of sight, so that a kill cannot leave a part of a run behind.
fn remove(path: &Path) -> io::Result<()> {
    if !path.is_dir() {
        return match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        };
    }
    let bin = tempfile::tempdir_in(folder_of(path))?;
    fs::rename(path, bin.path().join("removed"))
}

/// Gives `None` if another process holds the lock.
pub fn lock(path: &Path) -> io::Result<Option<File>> {
    // NFS grants an exclusive lock only on a file that is open for writing.
    let file = open_to_append(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        // On a file system without locks, saving unguarded is better than not saving.
        Err(TryLockError::Error(error)) if is_unsupported(&error) => Ok(Some(file)),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(rustix::io::Errno::NOLCK | rustix::io::Errno::NOTSUP) =
        rustix::io::Errno::from_io_error(error)
    {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::lock;

    #[test]
    fn a_lock_is_exclusive_and_its_file_is_open_for_writing_as_nfs_demands() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("locks/ada");
        let held = lock(&path).unwrap().unwrap();
        held.set_len(0).expect("only a file that is open for writing can be cut");
        assert!(lock(&path).unwrap().is_none());
        drop(held);
        assert!(lock(&path).unwrap().is_some());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_system_that_refuses_to_sync_a_folder_is_no_failure() {
        let refusal = std::fs::File::open("/proc").unwrap().sync_all().unwrap_err();
        assert_eq!(refusal.kind(), std::io::ErrorKind::InvalidInput);
        super::sync_folder("/proc".as_ref()).unwrap();
    }
}
