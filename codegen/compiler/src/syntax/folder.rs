//! Reading a content folder into named texts. This is the compiler's only use of the disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::limits;
use super::names::{FileRole, SNIFFED_BYTES, is_passed_over, slashed};
use super::sources::NamedText;

/// What [`read_folder`] found.
#[derive(Default, Debug)]
pub struct FolderContents {
    pub texts: Vec<NamedText>,
    /// Every folder and file that was visited. Links are followed, but not resolved in these paths.
    pub paths: Vec<PathBuf>,
}

/// Reads every file below a folder, except hidden files and editors' backups. Of a file whose name
/// does not mark it as content, only the start is read.
pub fn read_folder(folder: &Path) -> FolderContents {
    let name = |path: &Path| slashed(path.strip_prefix(folder).unwrap_or(path));
    let mut contents = FolderContents { texts: Vec::new(), paths: vec![folder.to_owned()] };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_passed_over(entry.path())) {
        match entry {
            Ok(entry) => {
                let name = name(entry.path());
                let bytes = read_file(&entry, FileRole::of(&name));
                contents.texts.extend(bytes.map(|bytes| NamedText { name, bytes }));
                contents.paths.push(entry.into_path());
            }
            // An editor's lock file is a link that leads nowhere.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_passed_over) => {}
            Err(error) => {
                let cause =
                    error.io_error().map_or("its links form a loop".into(), ToString::to_string);
                let name = name(error.path().unwrap_or(folder));
                contents.texts.push(NamedText { name, bytes: Err(cause) });
            }
        }
    }
    contents
}

/// `None` for a folder, and for something unreadable that is not named like content.
fn read_file(entry: &DirEntry, role: FileRole) -> Option<Result<Vec<u8>, String>> {
    if entry.file_type().is_dir() {
        return None;
    }
    // One byte over the limit is enough to show that the file is too large.
    let most = if role.is_read() { limits::FILE_BYTES + 1 } else { SNIFFED_BYTES as u64 };
    let mut bytes = Vec::new();
    let read = match entry.file_type().is_file() {
        true => File::open(entry.path())
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(|error| error.to_string()),
        false => Err("it is not an ordinary file".into()),
    };
    (read.is_ok() || role != FileRole::Other).then_some(read.map(|_| bytes))
}
