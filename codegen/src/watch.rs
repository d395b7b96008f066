//! Waiting for the content folder to change.
//!
//! The watcher compares listings of the folder instead of asking the system for notifications.
//! Notifications stop when the folder is replaced, do not follow links, and never come from network
//! drives. A listing of a few hundred files takes about a millisecond.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use eldritch_compiler::syntax::is_passed_over;
use walkdir::WalkDir;

/// The pause between two listings.
const INTERVAL: Duration = Duration::from_millis(40);
/// In a large or slow folder, the pause is this many times as long as a listing took.
const PAUSE_PER_LISTING: u32 = 10;
/// An editor saves in several steps, so a change is over once the folder has been quiet this long.
const QUIET: Duration = Duration::from_millis(15);
/// A folder that is never quiet is still reported this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Make one before reading the folder, so that no save falls between the two.
pub(crate) struct Watcher {
    folder: PathBuf,
    seen: Listing,
}

impl Watcher {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), seen: list(folder) }
    }

    /// Blocks until the folder differs from when this was made or last returned.
    pub fn wait(&mut self) {
        loop {
            let began = Instant::now();
            if self.has_changed() {
                break;
            }
            sleep(INTERVAL.max(began.elapsed() * PAUSE_PER_LISTING));
        }
        let began = Instant::now();
        loop {
            sleep(QUIET);
            if !self.has_changed() || began.elapsed() > LONGEST_WAIT {
                break;
            }
        }
    }

    fn has_changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, list(&self.folder));
        before != self.seen
    }
}

/// Every file, and every path that cannot be read. The latter have no version.
type Listing = Vec<(PathBuf, Option<Version>)>;

#[derive(PartialEq)]
struct Version {
    size: u64,
    modified: Option<SystemTime>,
    /// The inode and the time of its last change, which `cp -p` and `tar` cannot set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Version {
    fn of(file: Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            size: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: (file.ino(), file.ctime(), file.ctime_nsec()),
        }
    }
}

fn list(folder: &Path) -> Listing {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.path()))
        .filter_map(|entry| match entry {
            Ok(entry) if entry.file_type().is_dir() => None,
            Ok(entry) => {
                Some((entry.path().into(), fs::metadata(entry.path()).ok().map(Version::of)))
            }
            // An editor's lock file is a link that leads nowhere.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_passed_over) => None,
            Err(error) => Some((error.path().unwrap_or(folder).into(), None)),
        })
        .collect()
}
