//! The files of one run in progress.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::files::list;
use super::{Error, Home, Name};

const LIVE: &str = "journal";
const RECORDED: &str = "recorded";

#[derive(Clone)]
pub struct Folder(pub PathBuf);

/// One file of the journal.
pub struct Segment {
    pub number: u32,
    /// Whether the run's recording holds it already.
    pub recorded: bool,
    pub path: PathBuf,
}

impl Segment {
    fn at(path: PathBuf) -> Option<Self> {
        let (number, kind) = path.file_name()?.to_str()?.split_once('.')?;
        let (number, recorded) = (number.parse().ok()?, kind == RECORDED);
        (recorded || kind == LIVE).then_some(Self { number, recorded, path })
    }

    pub fn mark_recorded(&self) -> Result<(), Error> {
        let marked = self.path.with_extension(RECORDED);
        fs::rename(&self.path, &marked).map_err(Error::writing(&marked))
    }
}

impl Folder {
    pub fn of(home: &Home, name: &Name) -> Self {
        Self(home.data().join("runs").join(name.slug()))
    }

    pub fn all(home: &Home) -> Result<Vec<Self>, Error> {
        let mut folders = list(&home.data().join("runs"))?;
        folders.retain(|folder| !is_hidden(folder));
        Ok(folders.into_iter().map(Self).filter(Self::holds_a_run).collect())
    }

    pub fn save(&self) -> PathBuf {
        self.0.join("save.json")
    }

    pub fn previous(&self) -> PathBuf {
        self.0.join("previous.json")
    }

    pub fn segment(&self, number: u32) -> PathBuf {
        self.0.join(format!("{number}.{LIVE}"))
    }

    /// In order. An empty one was made just before a kill or on a full disk, and is left out.
    pub fn segments(&self) -> Result<Vec<Segment>, Error> {
        let mut segments: Vec<_> = list(&self.0)?.into_iter().filter_map(Segment::at).collect();
        segments.retain(|segment| !fs::metadata(&segment.path).is_ok_and(|file| file.len() == 0));
        segments.sort_by_key(|segment| segment.number);
        Ok(segments)
    }

    /// A folder that cannot be read may hold one, so no new run takes its place.
    pub fn holds_a_run(&self) -> bool {
        self.save().exists()
            || self.previous().exists()
            || !self.segments().is_ok_and(|segments| segments.is_empty())
    }

    /// Removes the run in one step, so that a kill cannot leave an earlier snapshot behind.
    pub fn remove(&self) -> Result<(), Error> {
        let runs = self.0.parent().expect("a run's folder is in `runs`");
        let bin = tempfile::tempdir_in(runs).map_err(Error::writing(runs))?;
        fs::rename(&self.0, bin.path().join("run")).map_err(Error::writing(&self.0))
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Keeps other copies of the game off a run until the file is dropped or the process ends.
pub fn lock(home: &Home, name: &Name) -> Result<File, Error> {
    // Outside the run's folder, which is removed while the lock is held.
    let folder = home.data().join("locks");
    let path = folder.join(name.slug());
    let file = match path.is_file() {
        true => File::open(&path),
        false => fs::create_dir_all(&folder).and_then(|()| File::create(&path)),
    };
    let file = file.map_err(Error::writing(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::OpenElsewhere(name.clone())),
        Err(TryLockError::Error(error)) => Err(Error::Write(path, error)),
    }
}
