//! Running git.

use std::io;
use std::path::Path;
use std::process::Command;

/// Git sets these for a hook. With them, a git that is started in another folder would take that
/// folder for the top of the hook's repository.
pub(crate) const REPOSITORY_VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX"];

/// Git, in the repository that holds `folder`.
pub(crate) fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.arg("-C").arg(folder);
    for variable in REPOSITORY_VARIABLES {
        git.env_remove(variable);
    }
    git
}

/// The first line of git's output, or else of its complaint.
pub(crate) fn first_line(git: &mut Command) -> io::Result<Result<String, String>> {
    let ended = git.output().map_err(cannot_run)?;
    let line =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).lines().next().unwrap_or_default().to_owned();
    Ok(if ended.status.success() { Ok(line(&ended.stdout)) } else { Err(line(&ended.stderr)) })
}

pub(crate) fn cannot_run(error: io::Error) -> io::Error {
    io::Error::other(format!("cannot run git: {error}"))
}
