//! The files of one run in progress.

use std::path::{Path, PathBuf};

use crate::{Entry, Error, Files, Home, Lock, Name};

const JOURNAL: &str = "journal";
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
    /// An empty file was made just before a kill or on a full disk, and is no segment.
    fn of(Entry { path, bytes, .. }: Entry) -> Option<Self> {
        let (number, kind) = path.file_name()?.to_str()?.split_once('.')?;
        let (number, recorded) = (number.parse().ok()?, kind == RECORDED);
        (bytes > 0 && (recorded || kind == JOURNAL)).then_some(Self { number, recorded, path })
    }

    pub fn path_once_recorded(&self) -> PathBuf {
        self.path.with_extension(RECORDED)
    }
}

impl Folder {
    pub fn of(home: &Home, name: &Name) -> Self {
        Self(home.data().join("runs").join(name.slug()))
    }

    pub fn all(home: &Home) -> Result<Vec<Self>, Error> {
        let entries = home.storage().list(&home.data().join("runs"))?.into_iter();
        let folders = entries.filter(|entry| !is_hidden(&entry.path)).map(|entry| Self(entry.path));
        Ok(folders.filter(|folder| folder.holds_a_run(home.storage())).collect())
    }

    pub fn slug(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn save(&self) -> PathBuf {
        self.0.join("save.json")
    }

    pub fn previous(&self) -> PathBuf {
        self.0.join("previous.json")
    }

    pub fn delta(&self) -> PathBuf {
        self.0.join("delta.json")
    }

    pub fn segment(&self, number: u32) -> PathBuf {
        self.0.join(format!("{number}.{JOURNAL}"))
    }

    /// In order of number.
    pub fn segments(&self, files: &dyn Files) -> Result<Vec<Segment>, Error> {
        let mut segments: Vec<_> =
            files.list(&self.0)?.into_iter().filter_map(Segment::of).collect();
        segments.sort_by_key(|segment| segment.number);
        Ok(segments)
    }

    /// A folder that cannot be read may hold one, so no new run takes its place.
    pub fn holds_a_run(&self, files: &dyn Files) -> bool {
        let Ok(entries) = files.list(&self.0) else { return true };
        entries.into_iter().any(|entry| {
            entry.path == self.save()
                || entry.path == self.previous()
                || Segment::of(entry).is_some()
        })
    }

    /// Keeps other copies of the game off the run. It gives `None` if one of them has it open.
    pub fn lock(&self, home: &Home) -> Result<Option<Lock>, Error> {
        // The lock is outside the run's folder, which is removed while the lock is held.
        home.storage().lock(&home.data().join("locks").join(self.slug()))
    }

    /// A place under one of the home's other folders, named after the run and the time.
    pub fn dated(&self, home: &Home, under: &str) -> PathBuf {
        home.data().join(under).join(format!("{}-{}", self.slug(), home.storage().now()))
    }
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
