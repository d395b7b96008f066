//! The runs in progress, read without disturbing those that are open.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};

use eldritch_engine::content::CampaignId;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};

use crate::folder::Folder;
use crate::load::{Loaded, load};
use crate::snapshot::Snapshot;
use crate::{Change, Error, Files, Home, Lock, Name, Origin, Pending, StateHash};
use crate::{printable, recording};

/// How often a run whose files keep changing is read before a fault in it is believed.
const ATTEMPTS: usize = 10;

#[derive(Serialize)]
pub struct Summary {
    pub name: Name,
    pub campaign: CampaignId,
    pub seed: u64,
    pub turn: u32,
    pub depth: i32,
    pub state: StateHash,
    #[serde(serialize_with = "as_text")]
    pub file: PathBuf,
    #[serde(serialize_with = "as_text")]
    pub recording: PathBuf,
    /// What opening it will have to tell or ask.
    #[serde(skip)]
    pub notices: Vec<String>,
}

/// A run that this game cannot open, or the folder of runs if that cannot be listed.
#[derive(Debug)]
pub struct Unreadable {
    pub error: Error,
    name: Option<Name>,
    folder: PathBuf,
}

/// A run on its way out of the list of runs.
pub struct SetAside {
    moved: Pending,
    sentence: String,
    _lock: Lock,
}

fn as_text<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

/// The last played comes first.
pub fn runs(home: &Home) -> Vec<Result<Summary, Unreadable>> {
    let files = home.storage();
    let mut folders = match Folder::all(home) {
        Ok(folders) => folders,
        Err(error) => {
            return vec![Err(Unreadable { error, name: None, folder: home.data().join("runs") })];
        }
    };
    folders.sort_by_cached_key(|folder| {
        Reverse(files.list(&folder.0).into_iter().flatten().map(|entry| entry.modified).max())
    });
    let listed = folders.into_iter().filter_map(|folder| match load_unlocked(files, &folder) {
        Ok(loaded) => Some(Ok(Summary::of(home, &folder, loaded))),
        // The run ended while it was being read.
        Err(_) if !folder.holds_a_run(files) => None,
        Err(error) => Some(Err(Unreadable { error, name: hero(files, &folder), folder: folder.0 })),
    });
    listed.collect()
}

/// An open run's files can change under the reader, so a fault is believed only if they held still.
pub(crate) fn load_unlocked(files: &dyn Files, folder: &Folder) -> Result<Loaded, Error> {
    for _ in 1..ATTEMPTS {
        let before = files.list(&folder.0).ok();
        let loaded = load(files, folder);
        let is_sound = loaded.as_ref().is_ok_and(|loaded| loaded.notices.is_empty());
        if is_sound || files.list(&folder.0).ok() == before {
            return loaded;
        }
    }
    load(files, folder)
}

/// The name in a save whose game cannot be decoded.
fn hero(files: &dyn Files, folder: &Folder) -> Option<Name> {
    #[derive(Deserialize)]
    struct Named {
        origin: Origin<IgnoredAny>,
    }
    let body = Snapshot::read_body(files, &folder.save()).ok()?;
    serde_json::from_str::<Named>(&body).ok().map(|named| named.origin.name)
}

impl Summary {
    fn of(home: &Home, folder: &Folder, loaded: Loaded) -> Self {
        let Loaded { origin, play, mut notices, at_stake, .. } = loaded;
        notices.extend(at_stake.map(|stake| stake.to_string()));
        Self {
            recording: recording::path(home, &origin),
            name: origin.name,
            campaign: play.game.view().campaign(),
            seed: play.game.seed(),
            turn: play.turn(),
            depth: play.depth(),
            state: StateHash(play.game.state_hash()),
            file: folder.save(),
            notices,
        }
    }
}

impl Unreadable {
    /// The hero's name if that can be read, or else the folder's.
    pub fn label(&self) -> String {
        let slug = || printable(&Folder(self.folder.clone()).slug());
        self.name.as_ref().map_or_else(slug, Name::to_string)
    }

    /// Starts to move the run's folder to `set-aside`, which frees its name. Nothing is deleted.
    pub fn set_aside(&self, home: &Home) -> Result<SetAside, Error> {
        let folder = Folder(self.folder.clone());
        let elsewhere = || Error::OpenElsewhere(Name::new(&self.label()).unwrap_or_default());
        let lock = folder.lock(home)?.ok_or_else(elsewhere)?;
        let target = folder.dated(home, "set-aside");
        let sentence = printable(&format!(
            "The run of {} is now in {}. To bring it back, rename that folder to {}.",
            self.label(),
            target.display(),
            folder.0.display()
        ));
        let moved = home.storage().submit(Box::new(|_| Ok(vec![Change::Rename(folder.0, target)])));
        Ok(SetAside { moved, sentence, _lock: lock })
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "The run of {name} cannot be opened: {}.", self.error),
            None => write!(f, "A run cannot be opened: {}.", self.error),
        }
    }
}

impl SetAside {
    /// Once the move has finished, a sentence that says where the run went.
    pub fn poll(&self) -> Option<Result<String, Error>> {
        Some(self.moved.poll()?.map(|()| self.sentence.clone()))
    }
}
