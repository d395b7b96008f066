//! An open run: the game, kept on disk as it is played.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use super::folder::{Folder, lock};
use super::identity::now;
use super::keeper::Keeper;
use super::load::{Loaded, load};
use super::snapshot::Play;
use super::{Error, Frame, Home, Name, Origin, Score, Scroll, crash, printable, write_atomically};
use eldritch_engine::game::{Command, Game, Log, Refusal, Setup};

pub struct Run {
    name: Name,
    setup: Option<Setup>,
    play: Play,
    storage: Storage,
    /// The command being carried out, for a crash report.
    stepping: Option<Command>,
    notices: VecDeque<String>,
}

enum Storage {
    Kept(Box<Keeper>),
    /// Nothing may be written, for this reason.
    Barred(Error),
    Unwanted,
}

/// What is left of a run that has ended.
pub struct Finished {
    pub score: Score,
    pub morgue: PathBuf,
    pub recording: PathBuf,
}

impl Run {
    pub fn exists(home: &Home, name: &Name) -> bool {
        Folder::of(home, name).holds_a_run()
    }

    pub fn start(home: &Home, name: Name, setup: Setup) -> Result<Self, Error> {
        let lock = match lock(home, &name) {
            Err(error @ Error::OpenElsewhere(_)) => return Err(error),
            _ if Self::exists(home, &name) => return Err(Error::NameTaken(name)),
            lock => lock,
        };
        let play = Play::new(Game::new(setup));
        let origin = Origin::new(name, setup);
        let keeper = lock.map(|lock| {
            let mut keeper = Keeper::new(home, origin.clone(), lock, &play, (0, 0));
            keeper.begin(&play);
            keeper
        });
        Ok(Self::assemble(origin, play, keeper, Vec::new()))
    }

    /// `None` if nobody of that name has a run in progress.
    pub fn open(home: &Home, name: &Name) -> Result<Option<Self>, Error> {
        let folder = Folder::of(home, name);
        let lock = match lock(home, name) {
            Err(error @ Error::OpenElsewhere(_)) => return Err(error),
            _ if !folder.holds_a_run() => return Ok(None),
            lock => lock,
        };
        let mut loaded = load(&folder)?;
        let keeper = lock.and_then(|lock| {
            set_aside(home, &mut loaded)?;
            let Loaded { origin, play, segments, .. } = &loaded;
            let mut keeper = Keeper::new(home, origin.clone(), lock, play, *segments);
            if loaded.stale {
                keeper.save(play);
            }
            Ok(keeper)
        });
        Ok(Some(Self::assemble(loaded.origin, loaded.play, keeper, loaded.notices)))
    }

    /// A run of which nothing is stored.
    pub fn unsaved(name: Name, game: Game) -> Self {
        let (play, storage) = (Play::new(game), Storage::Unwanted);
        Self { name, setup: None, play, storage, stepping: None, notices: VecDeque::new() }
    }

    fn assemble(
        origin: Origin,
        play: Play,
        keeper: Result<Keeper, Error>,
        mut notices: Vec<String>,
    ) -> Self {
        let storage = match keeper {
            Ok(keeper) => Storage::Kept(Box::new(keeper)),
            Err(error) => {
                notices.push(format!("Nothing can be saved, but you can play on: {error}."));
                Storage::Barred(error)
            }
        };
        let (name, setup) = (origin.name, Some(origin.setup));
        Self { name, setup, play, storage, stepping: None, notices: notices.into() }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn setup(&self) -> Option<Setup> {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn log(&self) -> &Log {
        &self.play.log
    }

    pub fn log_mut(&mut self) -> &mut Log {
        &mut self.play.log
    }

    /// Whether it is meant to be stored, even if that is failing.
    pub fn is_saved(&self) -> bool {
        !matches!(self.storage, Storage::Unwanted)
    }

    /// Carries the command out and journals it. A refused one changes nothing, and is not kept.
    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        if let Storage::Kept(keeper) = &mut self.storage {
            keeper.save_if_due(&self.play);
        }
        self.stepping = Some(command);
        let stepped = self.play.step(command);
        self.stepping = None;
        if let (Storage::Kept(keeper), Ok(())) = (&mut self.storage, stepped) {
            keeper.note_command(&self.play, command);
        }
        stepped
    }

    /// Records what was just drawn. A snapshot that is due is taken now, while the player reads.
    pub fn record_frame(&mut self, frame: &Frame, scroll: Option<Scroll>) {
        if let Storage::Kept(keeper) = &mut self.storage {
            keeper.note_frame(&self.play, frame, scroll);
        }
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push_back(notice);
    }

    /// The next thing that the player must be told about their files.
    pub fn take_notice(&mut self) -> Option<String> {
        if let Storage::Kept(keeper) = &mut self.storage {
            keeper.poll();
            self.notices.append(&mut keeper.notices);
        }
        self.notices.pop_front()
    }

    /// Saves, and lets another copy of the game open the run.
    pub fn close(mut self) -> Result<(), Error> {
        match std::mem::replace(&mut self.storage, Storage::Unwanted) {
            Storage::Kept(mut keeper) => keeper.save_now(&self.play),
            Storage::Barred(error) => Err(error),
            Storage::Unwanted => Ok(()),
        }
    }

    /// Turns a run that is over into a score, a morgue file and a recording. If that fails or is
    /// cut short the run stays, over, and opening it leads here again.
    pub fn finish(mut self, morgue_text: &str) -> Result<Finished, Error> {
        let mut keeper = match std::mem::replace(&mut self.storage, Storage::Unwanted) {
            Storage::Kept(keeper) => keeper,
            Storage::Barred(error) => return Err(error),
            Storage::Unwanted => return Err(Error::Unsaved),
        };
        keeper.save_now(&self.play)?;
        let score = Score::of(&keeper.origin, &self.play.game);
        let morgue = keeper.home.data().join("morgue").join(keeper.origin.stem() + ".txt");
        write_atomically(&morgue, morgue_text.as_bytes())?;
        score.write(&keeper.home, &keeper.origin)?;
        keeper.folder.remove()?;
        Ok(Finished { score, morgue, recording: keeper.recording() })
    }
}

impl Drop for Run {
    /// After a panic the game may be half changed, so it is not saved. The journal has the rest.
    fn drop(&mut self) {
        if let (Storage::Kept(keeper), true) = (&mut self.storage, std::thread::panicking()) {
            crash::report(keeper, self.stepping);
        }
    }
}

/// Keeps the files that could not be used out of the way of later saves.
fn set_aside(home: &Home, loaded: &mut Loaded) -> Result<(), Error> {
    if loaded.bad_saves.is_empty() && loaded.bad_segments.is_empty() {
        return Ok(());
    }
    let shelf =
        home.data().join("damaged").join(format!("{}-{}", loaded.origin.name.slug(), now()));
    fs::create_dir_all(&shelf).map_err(Error::writing(&shelf))?;
    let shelved = |path: &PathBuf| shelf.join(path.file_name().expect("it is a file of the run"));
    for save in &loaded.bad_saves {
        fs::rename(save, shelved(save)).map_err(Error::writing(&shelf))?;
    }
    // Copied, since their sound part is needed until the next snapshot.
    for segment in &loaded.bad_segments {
        fs::copy(segment, shelved(segment)).map_err(Error::writing(&shelf))?;
    }
    let place = printable(&shelf.to_string_lossy());
    loaded.notices.push(format!("What could not be used is kept in {place}."));
    Ok(())
}
