//! Decides when an open run is written, and keeps the slow writes off the player's thread.

use std::collections::VecDeque;
use std::fs::File;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::folder::Folder;
use super::journal::Journal;
use super::record::Record;
use super::saver::{Job, Saver};
use super::snapshot::{self, Play};
use super::{Error, Frame, Home, Origin, Scroll, recording};
use eldritch_engine::game::Command;

/// The journal is synced after this many commands.
const SYNC_EVERY: u32 = 50;
const SNAPSHOT_EVERY: u32 = 1000;
/// A snapshot also ends a segment that frames have made this large.
const SEGMENT_BYTES: u64 = 1 << 20;

pub struct Keeper {
    pub home: Home,
    pub origin: Origin,
    pub folder: Folder,
    journal: Journal,
    saver: Saver,
    /// At most one job runs at a time, which bounds what a power cut can cost.
    working: Option<JoinHandle<(Saver, Result<(), Error>)>>,
    /// The step and the depth of the last snapshot.
    saved: (u32, i32),
    /// The last step that was drawn or saved.
    settled: u32,
    last_frame: Instant,
    troubles: [bool; 2],
    pub notices: VecDeque<String>,
    _lock: File,
}

#[derive(Clone, Copy)]
enum Writing {
    Journal,
    Snapshot,
}

impl Keeper {
    /// `segments` are the one that follows the latest snapshot, and the first that is unused.
    pub fn new(home: &Home, origin: Origin, lock: File, play: &Play, segments: (u32, u32)) -> Self {
        let folder = Folder::of(home, &origin.name);
        let recording = recording::path(home, &origin);
        Self {
            journal: Journal::new(folder.clone(), origin.clone(), segments.1, play.steps),
            saver: Saver {
                folder: folder.clone(),
                recording,
                saved_segment: segments.0,
                listed: None,
            },
            home: home.clone(),
            origin,
            folder,
            working: None,
            saved: (play.steps, play.depth()),
            settled: play.steps,
            last_frame: Instant::now(),
            troubles: [false; 2],
            notices: VecDeque::new(),
            _lock: lock,
        }
    }

    pub fn recording(&self) -> PathBuf {
        self.saver.recording.clone()
    }

    /// Stores a new run before anything of it is shown.
    pub fn begin(&mut self, play: &Play) {
        let written = self.journal.append(&Record::state(play));
        self.report(Writing::Journal, written);
        let snapshot = snapshot::encode(&self.origin, 0, play);
        let saved = self.saver.work(Job { journal: None, snapshot: Some((snapshot, 0)) });
        self.report(Writing::Snapshot, saved);
    }

    pub fn note_command(&mut self, play: &Play, command: Command) {
        let written = self.journal.append(&Record::command(play, command));
        self.report(Writing::Journal, written);
        if play.steps.is_multiple_of(SYNC_EVERY) {
            self.start(Job { journal: self.journal.file(), snapshot: None });
        }
    }

    pub fn note_frame(&mut self, play: &Play, frame: &Frame, scroll: Option<Scroll>) {
        let since = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let pause = since.as_millis().min(recording::LONGEST_PAUSE.into()) as u32;
        if let Err(error) = self.journal.note_frame(play, pause, frame, scroll) {
            self.report(Writing::Journal, Err(error));
        }
        self.settled = play.steps;
        self.save_if_due(play);
    }

    pub fn save_if_due(&mut self, play: &Play) {
        let (step, depth) = self.saved;
        if play.steps - step >= SNAPSHOT_EVERY
            || play.depth() != depth
            || self.journal.size() >= SEGMENT_BYTES && !self.troubles[Writing::Journal as usize]
            || play.game.view().outcome().is_some() && play.steps != step
        {
            self.save(play);
        }
    }

    /// Returns before the snapshot is on disk.
    pub fn save(&mut self, play: &Play) {
        let job = self.checkpoint(play);
        self.start(job);
    }

    pub fn save_now(&mut self, play: &Play) -> Result<(), Error> {
        let job = self.checkpoint(play);
        self.wait();
        self.saver.work(job)
    }

    /// Takes back the commands whose result was never drawn.
    pub fn retract_unseen(&mut self) -> Result<(), Error> {
        self.journal.retract(self.settled)
    }

    /// Hears how the job in the background went, if it is done.
    pub fn poll(&mut self) {
        if self.working.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
    }

    pub fn wait(&mut self) {
        if let Some(Ok((saver, result))) = self.working.take().map(JoinHandle::join) {
            let saved = saver.saved_segment != self.saver.saved_segment;
            self.saver = saver;
            if saved || result.is_err() {
                self.report(Writing::Snapshot, result);
            }
        }
    }

    fn checkpoint(&mut self, play: &Play) -> Job {
        let written = self.journal.append(&Record::state(play));
        self.report(Writing::Journal, written);
        let journal = self.journal.file();
        self.journal.turn_page();
        (self.saved, self.settled) = ((play.steps, play.depth()), play.steps);
        let segment = self.journal.number();
        Job { journal, snapshot: Some((snapshot::encode(&self.origin, segment, play), segment)) }
    }

    fn start(&mut self, job: Job) {
        self.wait();
        let mut saver = self.saver.clone();
        let work = move || {
            let result = saver.work(job);
            (saver, result)
        };
        match thread::Builder::new().spawn(work) {
            Ok(working) => self.working = Some(working),
            Err(error) => {
                self.report(Writing::Snapshot, Err(Error::Write(self.folder.save(), error)))
            }
        }
    }

    /// Tells the player when a kind of write begins to fail, and when all is well again.
    fn report(&mut self, writing: Writing, result: Result<(), Error>) {
        let was_failing = std::mem::replace(&mut self.troubles[writing as usize], result.is_err());
        match result {
            Err(error) if !was_failing => self.notices.push_back(format!(
                "Saving failed. Your last save is kept, and you can play on: {error}."
            )),
            Ok(()) if was_failing && self.troubles == [false; 2] => {
                self.notices.push_back("Saving works again.".into());
            }
            _ => {}
        }
    }
}

impl Drop for Keeper {
    /// The lock must outlast the last write.
    fn drop(&mut self) {
        self.wait();
    }
}
