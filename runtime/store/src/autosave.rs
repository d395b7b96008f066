//! Decides when an open run is written, and tries again when a write fails. It never waits.
//!
//! A run is stored three times over. Each command goes to the journal before its result is drawn,
//! so a kill loses nothing under the same rules. A delta follows within a second, and loads under
//! any rules. The journal is synced with it, against a power cut. Now and then a snapshot replaces
//! both. Everything but the journal is a job for the storage, and one job is under way at a time.

use std::path::PathBuf;
use std::time::Duration;

use eldritch_engine::game::Command;

use crate::folder::Folder;
use crate::jobs::{self, Backup};
use crate::journal::Journal;
use crate::record::Record;
use crate::snapshot::{Play, Snapshot};
use crate::{Entry, Error, Frame, Home, Job, Lock, Origin, Pending, recording};

const COMMANDS_PER_SNAPSHOT: u32 = 1000;
/// A snapshot also ends a segment that frames have made this large.
const SEGMENT_BYTES: usize = 1 << 20;

/// The least time between two deltas. The rest of the second is left for writing one.
const DELTA_MILLIS: u64 = 400;
const RETRY_MILLIS: u64 = 1000;
/// How often a write that is under way is looked at.
const POLL_MILLIS: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum SaveState {
    Saved,
    /// A save that was asked for is under way.
    Saving,
    /// The run is not saved, for this reason. It is being tried again.
    Failed(String),
}

/// How a run was found in its folder.
#[derive(Default)]
pub struct Stored {
    /// The segment that follows the snapshot.
    pub snapshot_segment: u32,
    pub unused_segment: u32,
    pub backup: Option<Backup>,
    pub entries: Vec<Entry>,
}

pub struct Autosave {
    pub home: Home,
    pub origin: Origin,
    pub folder: Folder,
    journal: Journal,
    /// Nothing is written without it.
    lock: Option<Lock>,
    stored: Stored,
    running: Option<(Task, Pending)>,
    /// The last step that has been drawn. A later state is not stored, in case drawing it panics.
    seen: u32,
    /// The step and the floor of the last snapshot, even if it failed.
    snapshot_step: u32,
    snapshot_depth: i32,
    /// The step of the last snapshot or delta, even if it failed.
    delta_step: u32,
    last_delta: u64,
    last_frame: u64,
    snapshot_due: bool,
    /// After a snapshot, the first segment that the previous one needs.
    archive_due: Option<u32>,
    /// Whether someone is waiting to hear how a save went.
    awaited: bool,
    failure: Option<Error>,
    last_attempt: u64,
    stage: Stage,
    archive_failing: bool,
    pub notices: Vec<String>,
}

enum Stage {
    Playing,
    /// These files are to be written, and then the run removed.
    Finishing(Vec<(PathBuf, Vec<u8>)>),
    Finished,
}

enum Task {
    BackUp,
    /// With the segment that follows it.
    Snapshot(u32),
    Delta,
    Archive,
    Finish,
}

impl Autosave {
    /// If the lock could not be made, that is a failed write like any other, and is tried again.
    pub fn new(
        home: &Home,
        origin: Origin,
        play: &Play,
        lock: Result<Lock, Error>,
        stored: Stored,
    ) -> Self {
        let (folder, now) = (Folder::of(home, &origin.name), home.storage().now());
        let (lock, failure) = match lock {
            Ok(lock) => (Some(lock), None),
            Err(error) => (None, Some(error)),
        };
        Self {
            journal: Journal::new(
                folder.clone(),
                origin.clone(),
                stored.unused_segment,
                play.steps,
            ),
            home: home.clone(),
            origin,
            folder,
            lock,
            stored,
            running: None,
            seen: play.steps,
            snapshot_step: play.steps,
            snapshot_depth: play.depth(),
            delta_step: play.steps,
            last_delta: 0,
            last_frame: now,
            snapshot_due: false,
            archive_due: None,
            awaited: false,
            failure,
            last_attempt: now,
            stage: Stage::Playing,
            archive_failing: false,
            notices: Vec::new(),
        }
    }

    pub fn recording(&self) -> Option<PathBuf> {
        (!self.home.is_practice()).then(|| recording::path(&self.home, &self.origin))
    }

    pub fn state(&self) -> SaveState {
        match &self.failure {
            _ if self.awaited => SaveState::Saving,
            Some(error) => SaveState::Failed(error.to_string()),
            None => SaveState::Saved,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished)
    }

    /// Stores a new run. Its journal goes on in the first segment, which follows this snapshot.
    pub fn begin(&mut self, play: &Play) {
        self.journal.add(&Record::state(play));
        self.flush_journal();
        if self.lock.is_some() {
            self.start_snapshot(play, 0);
        }
        self.advance(play);
    }

    pub fn add_command(&mut self, play: &Play, command: Command) {
        if let Stage::Playing = self.stage {
            self.journal.add(&Record::command(play, command));
            self.flush_journal();
        }
    }

    pub fn add_frame(&mut self, play: &Play, frame: &Frame) {
        if let Stage::Playing = self.stage {
            let pause = self.since(self.last_frame).min(recording::LONGEST_PAUSE.into());
            self.last_frame = self.home.storage().now();
            self.journal.add_frame(play, pause as u32, frame);
        }
    }

    /// Takes the state as safe to store, and starts whatever is due.
    pub fn mark_seen(&mut self, play: &Play) {
        self.seen = play.steps;
        let has_ended = play.game.view().outcome().is_some();
        self.snapshot_due |= has_ended && play.steps != self.snapshot_step
            || play.depth() != self.snapshot_depth
            || play.steps - self.snapshot_step >= COMMANDS_PER_SNAPSHOT
            || self.journal.segment_bytes() >= SEGMENT_BYTES && self.failure.is_none();
        self.advance(play);
    }

    /// Takes a snapshot that nobody waits for.
    pub fn snapshot(&mut self, play: &Play) {
        self.snapshot_due = true;
        self.mark_seen(play);
    }

    pub fn save(&mut self, play: &Play) {
        self.awaited = true;
        self.snapshot(play);
    }

    pub fn finish(&mut self, play: &Play, results: Vec<(PathBuf, Vec<u8>)>) {
        if let Stage::Playing = self.stage {
            self.stage = Stage::Finishing(results);
        }
        self.save(play);
    }

    /// Saves, and blocks until that is done if the storage can.
    pub fn close(&mut self, play: &Play) -> Result<(), Error> {
        self.save(play);
        while self.awaited {
            self.home.storage().wait();
            if !self.advance(play) && self.awaited {
                return Err(Error::Unfinished);
            }
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Takes back the commands whose result was never drawn.
    pub fn retract_unseen(&mut self) -> Result<(), Error> {
        if self.lock.is_some() && !self.is_finished() {
            self.journal.flush(self.home.storage())?;
            self.journal.retract(self.seen);
            self.journal.flush(self.home.storage())?;
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Hears of the writes that have finished, and starts those that are due. Returns whether any
    /// job or append finished.
    pub fn advance(&mut self, play: &Play) -> bool {
        let was_writing = self.journal.is_writing();
        self.flush_journal();
        let mut progressed = was_writing && !self.journal.is_writing();
        loop {
            if self.running.is_none() {
                self.start_next(play);
            }
            let Some((task, pending)) = self.running.take() else {
                self.awaited &=
                    self.journal.is_writing() || self.snapshot_due && !self.is_finished();
                return progressed;
            };
            let Some(result) = pending.poll() else {
                self.running = Some((task, pending));
                return progressed;
            };
            self.conclude(play, task, result);
            progressed = true;
        }
    }

    /// How soon `advance` has something to do, if it has.
    pub fn next_tick(&self, play: &Play) -> Option<Duration> {
        let left = |period: u64, since| period.saturating_sub(self.since(since)).max(POLL_MILLIS);
        let waits = [
            (self.running.is_some() || self.journal.is_writing()).then_some(POLL_MILLIS),
            self.needs_delta(play).then(|| left(DELTA_MILLIS, self.last_delta)),
            self.failure.is_some().then(|| left(RETRY_MILLIS, self.last_attempt)),
        ];
        waits.into_iter().flatten().min().map(Duration::from_millis)
    }

    /// A clock that is set back only makes things happen sooner.
    fn since(&self, time: u64) -> u64 {
        self.home.storage().now().abs_diff(time)
    }

    fn needs_delta(&self, play: &Play) -> bool {
        matches!(self.stage, Stage::Playing)
            && self.lock.is_some()
            && self.stored.backup.is_none()
            && play.steps != self.delta_step
    }

    fn flush_journal(&mut self) {
        if self.lock.is_some()
            && let Err(error) = self.journal.flush(self.home.storage())
        {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: Error) {
        if self.failure.replace(error).is_none() {
            self.last_attempt = self.home.storage().now();
        }
    }

    fn start_next(&mut self, play: &Play) {
        // A job may read the journal's files, or end its segment, so appends come first.
        if self.is_finished() || self.journal.is_writing() || play.steps != self.seen {
            return;
        }
        let retry_due = self.failure.is_some() && self.since(self.last_attempt) >= RETRY_MILLIS;
        if self.snapshot_due || retry_due {
            self.attempt_snapshot(play);
        } else if self.needs_delta(play) && self.since(self.last_delta) >= DELTA_MILLIS {
            (self.delta_step, self.last_delta) = (play.steps, self.home.storage().now());
            let segment = self.stored.snapshot_segment;
            let latest = Snapshot::new(self.origin.clone(), segment, play.clone());
            self.start(
                Task::Delta,
                jobs::write_delta(self.folder.clone(), latest, self.journal.file()),
            );
        } else if let Some(needed) = self.archive_due.take() {
            self.start_archive(needed);
        }
    }

    /// A snapshot holds everything, so it is also what makes up for any failed write.
    fn attempt_snapshot(&mut self, play: &Play) {
        let is_retry = !std::mem::take(&mut self.snapshot_due);
        (self.snapshot_step, self.snapshot_depth) = (play.steps, play.depth());
        self.last_attempt = self.home.storage().now();
        if let Err(error) = self.take_lock() {
            return self.fail(error);
        }
        if let Some(backup) = self.stored.backup.clone() {
            return self.start(Task::BackUp, jobs::back_up(self.folder.clone(), backup));
        }
        // Retries come every second, and would otherwise each leave a segment.
        if !is_retry {
            self.journal.add(&Record::state(play));
        }
        self.journal.retry();
        self.flush_journal();
        if !is_retry {
            self.journal.end_segment();
        }
        self.start_snapshot(play, self.journal.segment());
    }

    /// A lock that comes late counts only if the run's files are still as they were found.
    fn take_lock(&mut self) -> Result<(), Error> {
        if self.lock.is_none() {
            let name = self.origin.name.clone();
            let lock = self.folder.lock(&self.home)?.ok_or(Error::OpenElsewhere(name.clone()))?;
            if self.home.storage().list(&self.folder.0)? != self.stored.entries {
                return Err(Error::ChangedElsewhere(name));
            }
            self.lock = Some(lock);
        }
        Ok(())
    }

    fn start_snapshot(&mut self, play: &Play, segment: u32) {
        self.delta_step = play.steps;
        let snapshot = Snapshot::new(self.origin.clone(), segment, play.clone());
        self.start(Task::Snapshot(segment), jobs::write_snapshot(self.folder.clone(), snapshot));
    }

    fn start_archive(&mut self, needed: u32) {
        let (folder, recording) = (self.folder.clone(), self.recording());
        if let Stage::Finishing(results) = &self.stage {
            self.start(Task::Finish, jobs::finish(folder, recording, results.clone()));
        } else {
            let until = self.stored.snapshot_segment;
            self.start(Task::Archive, jobs::archive(folder, recording, until, needed));
        }
    }

    fn start(&mut self, task: Task, job: Job) {
        self.running = Some((task, self.home.storage().submit(job)));
    }

    fn conclude(&mut self, play: &Play, task: Task, result: Result<(), Error>) {
        match (task, result) {
            // The run is saved all the same, and the next snapshot archives these segments too.
            (Task::Archive, result) => {
                if let (Err(error), false) = (&result, self.archive_failing) {
                    self.notices
                        .push(format!("Your run is saved, but not its recording: {error}."));
                }
                self.archive_failing = result.is_err();
            }
            (_, Err(error)) => self.fail(error),
            (Task::BackUp, Ok(())) => (self.stored.backup, self.snapshot_due) = (None, true),
            (Task::Snapshot(segment), Ok(())) => {
                let needed = std::mem::replace(&mut self.stored.snapshot_segment, segment);
                self.archive_due = Some(needed);
                let holds_all = self.snapshot_step == play.steps || !self.journal.is_failing();
                if holds_all && matches!(self.stage, Stage::Playing) {
                    self.failure = None;
                }
            }
            (Task::Finish, Ok(())) => (self.stage, self.failure) = (Stage::Finished, None),
            (Task::Delta, Ok(())) => {}
        }
    }
}

impl Drop for Autosave {
    /// The lock must outlast the last write.
    fn drop(&mut self) {
        self.home.storage().wait();
    }
}
