//! What can go wrong with a stored file, in words for the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Name, printable};

#[derive(Debug)]
pub enum Error {
    NoHome,
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    Damaged(PathBuf, String),
    /// The file's format version is above any that this release knows.
    Newer(PathBuf, u64),
    OpenElsewhere(Name),
    NameTaken(Name),
    Unsaved,
}

impl Error {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read(path.into(), error)
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.into(), error)
    }

    pub(super) fn damaged(path: &Path, cause: impl fmt::Display) -> Self {
        // A parser's complaint can quote any amount of the file.
        Self::Damaged(path.into(), cause.to_string().chars().take(300).collect())
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read(_, error) if is_absence(error))
    }
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::NoHome => "cannot find your home folder; set ELDRITCH_HOME to a folder".into(),
            Self::Read(path, error) => format!("cannot read {}: {error}", path.display()),
            Self::Write(path, error) => format!("cannot write {}: {error}", path.display()),
            Self::Damaged(path, cause) => format!("cannot use {}: {cause}", path.display()),
            Self::Newer(path, version) => format!(
                "{} is from a newer release (format version {version}); update the game to open it",
                path.display()
            ),
            Self::OpenElsewhere(name) => {
                format!("the run of {name} is already open in another copy of the game")
            }
            Self::NameTaken(name) => format!("{name} already has a run in progress"),
            Self::Unsaved => "nothing of this run is stored".into(),
        };
        f.write_str(&printable(&sentence))
    }
}

impl std::error::Error for Error {}
