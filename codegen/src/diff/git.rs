//! The content folder as a git revision has it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::Failure;
use eldritch_compiler::diagnostic::quoted;

/// Copies `folder` as of `revision` into `scratch`, unless it did not exist then. The checkout is left untouched.
pub(super) fn check_out(
    folder: &Path,
    revision: &str,
    scratch: &Path,
) -> Result<Option<PathBuf>, Failure> {
    let git = || {
        let mut git = Command::new("git");
        git.arg("-C").arg(folder).env("GIT_INDEX_FILE", scratch.join("index"));
        git
    };
    let find =
        |name: String| output(git().args(["rev-parse", "--verify", "--end-of-options", &name]));
    let root = find(format!("{revision}^{{tree}}"))?.map_err(|cause| {
        Failure::Usage(format!(
            "{} is neither a folder nor a git revision; git says: {cause}",
            quoted(revision)
        ))
    })?;
    let Ok(tree) = find(format!("{root}:./"))? else { return Ok(None) };
    let copy = scratch.join("content");
    fs::create_dir(&copy)?;
    output(git().arg("--work-tree").arg(&copy).args([
        "read-tree",
        "--no-sparse-checkout",
        "--reset",
        "-u",
        &tree,
    ]))?
    .map_err(|cause| io::Error::other(format!("git cannot read {}: {cause}", quoted(revision))))?;
    Ok(Some(copy))
}

/// What git printed, or its complaint.
fn output(git: &mut Command) -> io::Result<Result<String, String>> {
    let ended =
        git.output().map_err(|error| io::Error::other(format!("cannot run git: {error}")))?;
    let line =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).lines().next().unwrap_or_default().to_owned();
    Ok(if ended.status.success() { Ok(line(&ended.stdout)) } else { Err(line(&ended.stderr)) })
}
