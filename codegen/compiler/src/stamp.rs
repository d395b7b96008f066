//! Stamps keep cargo from building a game with content that is out of date.
//!
//! Cargo runs a build script again only if a file is newer than the last run, so it misses a file that
//! is put back with an older time, as by `cp -p`, `tar x` or a moved folder. Each build therefore leaves
//! a stamp with a hash of the content that it read, and names the stamp as one of its inputs. The tool
//! deletes the stamps that no longer fit, and cargo takes a missing input for a change.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hash};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use xxhash_rust::xxh3::Xxh3DefaultBuilder;

use crate::syntax::read_folder;

const FOLDER: &str = "content-stamps";

/// Where a checkout's stamps are kept. A relative path starts from the checkout.
pub fn target_folder(checkout: &Path) -> PathBuf {
    let given = std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
    given.filter(|folder| checkout.join(folder).is_dir()).map_or("target".into(), PathBuf::from)
}

/// Records what `content` holds now, for the build whose output folder is `output`, and returns the
/// stamp's path. Each profile and platform has its own output folder, and so its own stamp.
pub fn write(target: &Path, output: &Path, content: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(target.join(FOLDER))?;
    let path = target.join(FOLDER).join(hash(output));
    let mut stamp = File::create(&path)?;
    write!(stamp, "{}\n{}", content_hash(content), content.display())?;
    // Cargo would take a stamp that is newer than the start of the build for another change.
    stamp.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000))?;
    Ok(path)
}

/// Deletes each stamp whose content folder has changed since its build.
pub fn remove_outdated(checkout: &Path, target: &Path) -> io::Result<()> {
    let Ok(stamps) = fs::read_dir(checkout.join(target).join(FOLDER)) else { return Ok(()) };
    let mut hashes = HashMap::new();
    for path in stamps.flatten().map(|stamp| stamp.path()) {
        let text = fs::read_to_string(&path).unwrap_or_default();
        // A build that is running may be writing its stamp just now.
        let Some((built, content)) = text.split_once('\n') else { continue };
        let now = hashes
            .entry(content.to_owned())
            .or_insert_with(|| content_hash(&checkout.join(content)));
        if built != now {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
    Ok(())
}

fn content_hash(content: &Path) -> String {
    hash(read_folder(content).texts)
}

fn hash(value: impl Hash) -> String {
    format!("{:016x}", Xxh3DefaultBuilder::new().hash_one(value))
}
