//! The engine's source for `ship`: the copy that the tool carries, a checkout, or a git repository.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use eldritch_compiler::diagnostic::quoted;
use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::git::{first_line, git};
use crate::{Failure, carried, write_file};

pub(super) enum Engine {
    Carried,
    Checkout(PathBuf),
    Git { url: String, revision: String },
}

impl Engine {
    pub fn parse(given: Option<&str>) -> Result<Self, Failure> {
        let Some(given) = given else { return Ok(Self::Carried) };
        if Path::new(given).join("Cargo.toml").is_file() {
            Ok(Self::Checkout(path::absolute(given)?))
        } else if given.contains("://") || given.contains('@') && given.contains(':') {
            let (url, revision) = given.split_once('#').unwrap_or((given, "HEAD"));
            Ok(Self::Git { url: url.into(), revision: revision.into() })
        } else {
            Err(Failure::Usage(format!(
                "{} is neither a git URL nor a checkout of the engine, which has a Cargo.toml",
                quoted(given)
            )))
        }
    }

    /// Cargo judges files by their times alone, so two engines must not share a build.
    pub fn cache_name(&self) -> String {
        let name = match self {
            Self::Carried => return "carried".into(),
            Self::Checkout(path) => path.as_os_str().as_encoded_bytes(),
            Self::Git { url, .. } => url.as_bytes(),
        };
        format!("{:016x}", xxh3_64(name))
    }

    /// Returns the top folder of the source. Unless that is a checkout, it is put in `folder`.
    pub fn prepare(&self, folder: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Checkout(path) => return Ok(path.clone()),
            Self::Carried => unpack(folder)?,
            Self::Git { url, revision } => fetch(url, revision, folder)?,
        }
        Ok(folder.into())
    }
}

/// Makes the folder hold exactly the carried files. Those that are right already are not touched, so
/// cargo rebuilds only what a new version of the tool has changed.
fn unpack(folder: &Path) -> io::Result<()> {
    let wanted: HashSet<_> = carried::ENGINE.iter().map(|(name, _)| folder.join(name)).collect();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_file() && !wanted.contains(entry.path()) {
            fs::remove_file(entry.path())?;
        }
    }
    for &(name, bytes) in carried::ENGINE {
        let bytes = if name.ends_with("Cargo.toml") { without_tests(bytes) } else { bytes.into() };
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|old| old == bytes) {
            write_file(&path, bytes)?;
        }
    }
    Ok(())
}

/// Tests and benchmarks are not carried, and cargo refuses a manifest that lists a missing one.
fn without_tests(manifest: &[u8]) -> Vec<u8> {
    let mut manifest: toml::Table =
        toml::from_slice(manifest).expect("cargo read it to build this tool");
    manifest.remove("test");
    manifest.remove("bench");
    manifest.to_string().into()
}

/// Git too leaves alone the files that are right already.
fn fetch(url: &str, revision: &str, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let steps: [&[&str]; 3] = [
        &["init", "--quiet"],
        &["fetch", "--quiet", "--depth=1", "--", url, revision],
        &["checkout", "--quiet", "--force", "--detach", "FETCH_HEAD"],
    ];
    for step in steps {
        first_line(git(folder).args(step))?.map_err(|cause| {
            io::Error::other(format!("cannot fetch the engine from {url}; git says: {cause}"))
        })?;
    }
    Ok(())
}
