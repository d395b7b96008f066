//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Error;
use super::error::is_absence;

/// The file's bytes, without a byte order mark.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    // Asked before opening, which would wait for ever on a named pipe.
    let metadata = fs::metadata(path).map_err(Error::reading(path))?;
    if !metadata.is_file() {
        return Err(Error::damaged(path, "it is not a file"));
    }
    if metadata.len() > limit {
        return Err(Error::damaged(path, format_args!("it is larger than {} KiB", limit >> 10)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map_err(Error::reading(path))?;
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    Ok(bytes)
}

/// Replaces the file, making its folder if need be. After any failure or power cut it is whole, old or new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, |file| file.write_all(bytes)).map_err(Error::writing(path))
}

/// What a file is called until it is whole.
pub(super) const DRAFT_PREFIX: &str = ".draft-";

pub(super) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    fill(draft.as_file_mut())?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    sync_folder(folder)
}

/// Makes the names in a folder outlast a power cut. Windows cannot open a folder as a file.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// What the folder holds, in order of name: nothing, if there is no such folder.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_absence(&error) => return Ok(Vec::new()),
        entries => entries.map_err(Error::reading(folder))?,
    };
    let paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = paths.map_err(Error::reading(folder))?;
    paths.sort();
    Ok(paths)
}
