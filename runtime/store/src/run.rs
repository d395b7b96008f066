//! An open run: the game, stored as it is played.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use eldritch_engine::content::Tone;
use eldritch_engine::game::{Command, Game, Log, Refusal, Setup};
use ratatui::buffer::Buffer;

use crate::autosave::{Autosave, Stored};
use crate::folder::Folder;
use crate::jobs::Backup;
use crate::load::{Loaded, load};
use crate::snapshot::Play;
use crate::{Change, Error, Frame, Home, Lock, Name, Origin, SaveState, Score, crash, printable};

/// The front end calls [`Run::record`] after each frame, and [`Run::tick`] when that asks to be.
pub struct Run {
    name: Name,
    play: Play,
    autosave: Option<Box<Autosave>>,
    finished: Option<Finished>,
    /// The command being carried out, for a crash report.
    stepping: Option<Command>,
    notices: VecDeque<String>,
}

/// What is left of a run that has ended. A practice run leaves no files.
pub struct Finished {
    pub score: Score,
    pub morgue: Option<PathBuf>,
    pub recording: Option<PathBuf>,
}

impl Run {
    pub fn exists(home: &Home, name: &Name) -> bool {
        Folder::of(home, name).holds_a_run(home.storage())
    }

    pub fn start(home: &Home, name: Name, setup: Setup) -> Result<Self, Error> {
        let lock = lock(home, &name)?;
        if Self::exists(home, &name) {
            return Err(Error::NameTaken(name));
        }
        let entries = home.storage().list(&Folder::of(home, &name).0)?;
        let play = Play::new(Game::new(setup));
        let origin = Origin { name, began: home.storage().now(), setup };
        let mut autosave =
            Autosave::new(home, origin, &play, lock, Stored { entries, ..Stored::default() });
        autosave.begin(&play);
        // A run has a save before any of it is shown.
        home.storage().wait();
        Ok(Self::stored(autosave, play, Vec::new()))
    }

    /// Gives `None` if nobody of that name has a run in progress. If opening it would lose moves,
    /// it changes nothing and gives [`Error::MovesAtStake`].
    pub fn open(home: &Home, name: &Name) -> Result<Option<Self>, Error> {
        Self::resume(home, name, false)
    }

    /// Opens a run whose player has agreed to lose the moves at stake.
    pub fn open_dropping_moves(home: &Home, name: &Name) -> Result<Option<Self>, Error> {
        Self::resume(home, name, true)
    }

    fn resume(home: &Home, name: &Name, may_drop_moves: bool) -> Result<Option<Self>, Error> {
        let (lock, folder) = (lock(home, name)?, Folder::of(home, name));
        if !folder.holds_a_run(home.storage()) {
            return Ok(None);
        }
        let entries = home.storage().list(&folder.0)?;
        let mut loaded = load(home.storage(), &folder)?;
        if let Some(stake) = loaded.at_stake.take() {
            if !may_drop_moves {
                return Err(Error::MovesAtStake(stake));
            }
            let turn = stake.resumes_at;
            loaded.notices.push(format!("The run resumes at turn {turn}, without its last moves."));
        }
        // A designer who reopens a practice run after an edit knows this already.
        if loaded.rules_changed && !home.is_practice() {
            let text = "The game's rules have changed since this run was saved.";
            loaded.play.log.say(loaded.play.turn(), text, Tone::Plain);
        }
        let Loaded { origin, play, snapshot_segment, unused_segment, mut notices, .. } = loaded;
        let backup = loaded.needs_backup.then(|| Backup {
            into: folder.dated(home, "damaged"),
            moved: loaded.bad_snapshots,
            copied: entries.iter().map(|entry| entry.path.clone()).collect(),
        });
        if let Some(Backup { into, .. }) = &backup {
            let place = printable(&into.to_string_lossy());
            notices.push(format!("The run's files, as they were found, are kept in {place}."));
        }
        let stored = Stored { snapshot_segment, unused_segment, backup, entries };
        let mut autosave = Autosave::new(home, origin, &play, lock, stored);
        if loaded.needs_snapshot || loaded.needs_backup {
            autosave.snapshot(&play);
        }
        Ok(Some(Self::stored(autosave, play, notices)))
    }

    /// Deletes a practice run, if there is one, whether or not it can be read. It blocks until that
    /// is done.
    ///
    /// # Panics
    ///
    /// If the home is not from [`Home::practice`]. A real run is only ever set aside.
    pub fn discard(home: &Home, name: &Name) -> Result<(), Error> {
        assert!(home.is_practice(), "only a practice run can be discarded");
        let (_lock, folder) = (lock(home, name)??, Folder::of(home, name));
        let removed = home.storage().submit(Box::new(|_| Ok(vec![Change::Remove(folder.0)])));
        home.storage().wait();
        removed.poll().unwrap_or(Err(Error::Unfinished))
    }

    /// A run of which nothing is stored.
    pub fn unsaved(name: Name, game: Game) -> Self {
        let (play, notices) = (Play::new(game), VecDeque::new());
        Self { name, play, autosave: None, finished: None, stepping: None, notices }
    }

    fn stored(autosave: Autosave, play: Play, notices: Vec<String>) -> Self {
        let (name, autosave) = (autosave.origin.name.clone(), Some(Box::new(autosave)));
        Self { name, play, autosave, finished: None, stepping: None, notices: notices.into() }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn setup(&self) -> Option<Setup> {
        self.autosave.as_ref().map(|autosave| autosave.origin.setup)
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// How many commands have been carried out.
    pub fn steps(&self) -> u32 {
        self.play.steps
    }

    pub fn log(&self) -> &Log {
        &self.play.log
    }

    pub fn log_mut(&mut self) -> &mut Log {
        &mut self.play.log
    }

    /// Whether it is meant to be stored, even if that is failing.
    pub fn is_saved(&self) -> bool {
        self.autosave.is_some()
    }

    /// Carries the command out and journals it. A refused one changes nothing, and is not kept.
    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        if let Some(autosave) = &mut self.autosave {
            autosave.mark_seen(&self.play);
        }
        self.stepping = Some(command);
        let stepped = self.play.step(command);
        self.stepping = None;
        if let (Some(autosave), Ok(())) = (&mut self.autosave, stepped) {
            autosave.add_command(&self.play, command);
        }
        stepped
    }

    /// Changes the game other than by a command, and saves it, since no replay can repeat that.
    pub fn change_game<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.play.game);
        self.save();
        result
    }

    /// Records what has just been shown. Any saving that is due starts now, while the player reads.
    pub fn record(&mut self, screen: &Buffer) {
        if let Some(autosave) = &mut self.autosave {
            autosave.add_frame(&self.play, &Frame::from(screen));
            autosave.mark_seen(&self.play);
        }
    }

    /// Keeps saving going, without blocking. Returns how soon to call it again if nothing else
    /// happens first.
    pub fn tick(&mut self) -> Option<Duration> {
        let autosave = self.autosave.as_mut()?;
        autosave.advance(&self.play);
        autosave.next_tick(&self.play)
    }

    pub fn save_state(&self) -> SaveState {
        self.autosave.as_ref().map_or(SaveState::Saved, |autosave| autosave.state())
    }

    pub fn has_notice(&self) -> bool {
        !self.notices.is_empty() || self.autosave.as_ref().is_some_and(|it| !it.notices.is_empty())
    }

    /// The next thing that the player must read about their files: a recovery, damage or a loss.
    pub fn take_notice(&mut self) -> Option<String> {
        if let Some(autosave) = &mut self.autosave {
            self.notices.extend(autosave.notices.drain(..));
        }
        self.notices.pop_front()
    }

    /// Starts a snapshot. [`Run::save_state`] tells how it goes.
    pub fn save(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&self.play);
        }
    }

    /// Saves or completes a finish, blocks until that is done, and unlocks the run.
    pub fn close(mut self) -> Result<(), Error> {
        self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.close(&self.play))
    }

    /// Starts to turn a run that is over into a score, a morgue file and a recording. Until that is
    /// done the run stays in its folder, and opening it leads here again.
    pub fn finish(&mut self, morgue_text: &str) {
        let Some(autosave) = &mut self.autosave else { return };
        let (home, origin) = (&autosave.home, &autosave.origin);
        let score = Score::of(origin, &self.play.game, home.storage().now());
        let (mut morgue, mut results) = (None, Vec::new());
        if !home.is_practice() {
            let path = home.data().join("morgue").join(origin.stem() + ".txt");
            results = vec![(path.clone(), morgue_text.into()), (score.path(home), score.encode())];
            morgue = Some(path);
        }
        self.finished = Some(Finished { score, morgue, recording: autosave.recording() });
        autosave.finish(&self.play, results);
    }

    /// What [`Run::finish`] has left, once all of it is written.
    pub fn finished(&self) -> Option<&Finished> {
        self.finished.as_ref().filter(|_| self.autosave.as_ref().is_some_and(|a| a.is_finished()))
    }
}

impl Drop for Run {
    /// After a panic the game may be half changed, so it is not saved. The journal has the rest.
    fn drop(&mut self) {
        if let (Some(autosave), true) = (&mut self.autosave, std::thread::panicking()) {
            crash::report(autosave, self.stepping);
        }
    }
}

/// The outer error keeps the run from being played. The inner one only keeps it from being saved.
fn lock(home: &Home, name: &Name) -> Result<Result<Lock, Error>, Error> {
    Folder::of(home, name).lock(home).transpose().ok_or_else(|| Error::OpenElsewhere(name.clone()))
}
