//! The runs in progress, read without disturbing those that are open.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Serialize, Serializer};

use super::files::list;
use super::folder::Folder;
use super::load::{Loaded, load};
use super::{Error, Home, Name, StateHash, recording};
use eldritch_engine::content::CampaignId;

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
    /// What opening it will have to tell.
    #[serde(skip)]
    pub notices: Vec<String>,
}

fn as_text<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

/// The last played comes first.
pub fn runs(home: &Home) -> Vec<Result<Summary, Error>> {
    let mut folders = match Folder::all(home) {
        Ok(folders) => folders,
        Err(error) => return vec![Err(error)],
    };
    folders.sort_by_cached_key(|folder| Reverse(last_written(folder)));
    let loaded = folders.iter().filter_map(|folder| Some((folder, load_unlocked(folder)?)));
    loaded.map(|(folder, loaded)| Ok(Summary::of(home, folder, loaded?))).collect()
}

/// An open run's files can be renamed under the reader, or the run can end, so a fault is believed
/// only if the folder held still.
fn load_unlocked(folder: &Folder) -> Option<Result<Loaded, Error>> {
    loop {
        let before = list(&folder.0).ok();
        let loaded = load(folder);
        let sound = loaded.as_ref().is_ok_and(|loaded| loaded.notices.is_empty());
        if sound || list(&folder.0).ok() == before {
            return (sound || folder.holds_a_run()).then_some(loaded);
        }
    }
}

fn last_written(folder: &Folder) -> Option<SystemTime> {
    let files = list(&folder.0).ok()?;
    files.iter().filter_map(|file| fs::metadata(file).ok()?.modified().ok()).max()
}

impl Summary {
    fn of(home: &Home, folder: &Folder, Loaded { origin, play, notices, .. }: Loaded) -> Self {
        let view = play.game.view();
        Self {
            recording: recording::path(home, &origin),
            name: origin.name,
            campaign: view.campaign(),
            seed: view.seed(),
            turn: view.turn(),
            depth: view.depth(),
            state: StateHash(play.game.state_hash()),
            file: folder.save(),
            notices,
        }
    }
}
