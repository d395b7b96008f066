//! Rebuilds a run from a snapshot, the delta and the journal. It writes nothing.

use std::path::PathBuf;

use eldritch_engine::content::tables;
use eldritch_engine::game::{Command, Game};

use crate::delta::Delta;
use crate::folder::{Folder, Segment};
use crate::format::to_json;
use crate::journal::checked_lines;
use crate::record::{Heading, RawRecord, SEGMENT_LIMIT};
use crate::snapshot::{Play, Snapshot};
use crate::storage::read_text;
use crate::{Error, Files, MovesAtStake, Origin, printable};

pub struct Loaded {
    pub origin: Origin,
    pub play: Play,
    /// The segment that follows the snapshot.
    pub snapshot_segment: u32,
    pub unused_segment: u32,
    pub rules_changed: bool,
    /// Whether the save differs from this state, or was written under other rules.
    pub needs_snapshot: bool,
    /// Whether some of the files could not be used whole.
    pub needs_backup: bool,
    pub bad_snapshots: Vec<PathBuf>,
    /// The moves in the journal that `play` lacks, because they no longer replay.
    pub at_stake: Option<MovesAtStake>,
    pub notices: Vec<String>,
}

/// Where a replay of the journal can start, best first.
#[derive(Clone, Copy)]
enum Base {
    Save,
    Previous,
    /// A new game from the first segment's heading, while the run is young enough to have it.
    Beginning,
}

/// The journal's commands after a given step.
#[derive(Default)]
struct Tail {
    commands: Vec<Journaled>,
    /// The last step that the journal leads up to, which can be before the given one.
    last_step: Option<u32>,
    /// Whether later commands exist that these do not lead up to.
    gap: bool,
    damaged: bool,
    /// Whether it ends as it does when a snapshot is taken, or is still being written.
    ends_well: bool,
}

struct Journaled {
    /// It is `None` if it names content that is gone.
    command: Option<Command>,
    turn: u32,
    step_checksum: u32,
}

struct Loader<'a> {
    files: &'a dyn Files,
    folder: &'a Folder,
    segments: Vec<Segment>,
    delta: Option<Delta>,
}

pub fn load(files: &dyn Files, folder: &Folder) -> Result<Loaded, Error> {
    let (delta, segments) = (Delta::read(files, folder)?, folder.segments(files)?);
    let loader = Loader { files, folder, segments, delta };
    let (fault, fallback) = match loader.load_from(Base::Save) {
        Ok((loaded, tail)) if !tail.gap => return Ok(loaded),
        // An old copy may have been put in the save's place.
        Ok((loaded, _)) => (Error::damaged(&folder.save(), "it is out of date"), Some(loaded)),
        Err(error) if error.is_missing() || matches!(error, Error::Damaged(..)) => (error, None),
        Err(error) => return Err(error),
    };
    let mut bad_snapshots = vec![folder.save()];
    for base in [Base::Previous, Base::Beginning] {
        match loader.load_from(base) {
            // Only the very state that was last shown will do: an earlier one would undo play.
            Ok((mut loaded, tail)) if tail.ends_well && !loaded.needs_backup => {
                let notice =
                    "Your run was recovered whole from an earlier snapshot and the journal";
                loaded.notices.insert(0, format!("{notice}: {fault}."));
                let needs_backup = !fault.is_missing() || matches!(base, Base::Beginning);
                return Ok(Loaded { needs_snapshot: true, needs_backup, bad_snapshots, ..loaded });
            }
            Err(error @ Error::Newer(..)) => return Err(error),
            _ => bad_snapshots.push(folder.previous()),
        }
    }
    fallback.ok_or(fault)
}

impl Loader<'_> {
    fn load_from(&self, base: Base) -> Result<(Loaded, Tail), Error> {
        let Self { folder, segments, .. } = self;
        let (path, body) = match base {
            Base::Save => (folder.save(), Snapshot::read_body(self.files, &folder.save())?),
            Base::Previous => {
                (folder.previous(), Snapshot::read_body(self.files, &folder.previous())?)
            }
            Base::Beginning => (folder.segment(0), to_json(&self.beginning()?)),
        };
        let latest = self.delta.as_ref().and_then(|delta| delta.apply(&body));
        let (has_delta, body) = (latest.is_some(), latest.unwrap_or(body));
        let mut notices = Vec::new();
        let Snapshot { origin, rules, segment, mut play } =
            Snapshot::decode(&path, &body, &mut notices)?;
        if folder.slug() != origin.name.slug() {
            return Err(Error::damaged(&path, format_args!("it belongs to {}", origin.name)));
        }

        let later = &segments[segments.partition_point(|earlier| earlier.number < segment)..];
        let mut tail = Tail::read(self.files, later, play.steps)?;
        let replayed = replay(&mut play, &tail.commands);
        let mut at_stake = None;
        if let Some(last) = tail.commands[replayed..].last() {
            // The command that differed has been carried out, so the replay starts again.
            play = Snapshot::decode(&path, &body, &mut Vec::new())?.play;
            replay(&mut play, &tail.commands[..replayed]);
            at_stake = Some(MovesAtStake {
                name: origin.name.clone(),
                moves: tail.commands.len() - replayed,
                resumes_at: play.turn(),
                played_to: last.turn,
            });
        } else {
            // Even a delta of another snapshot shows how far the run had come.
            tail.gap |= self.delta.as_ref().is_some_and(|delta| delta.steps > play.steps);
        }

        let rules_changed = rules != tables().rules;
        if rules_changed {
            play.game.fit_to_content();
        }

        let is_damaged = tail.gap || tail.damaged;
        // A run always keeps the segment before its snapshot, and a delta is written only after
        // the commands that led to it.
        let is_missing = segments.is_empty() || has_delta && tail.last_step < Some(play.steps);
        if is_damaged || is_missing {
            let state = if is_damaged && !segments.is_empty() { "damaged" } else { "missing" };
            notices.push(format!(
                "The journal in {} is {state}, in whole or in part. The run resumes at turn {}, \
                 which is as far on as its files go.",
                printable(&folder.0.to_string_lossy()),
                play.turn()
            ));
        }
        let unused_segment = segments.last().map_or(0, |last| last.number.saturating_add(1));
        let loaded = Loaded {
            origin,
            play,
            snapshot_segment: segment,
            unused_segment: unused_segment.max(segment),
            rules_changed,
            needs_snapshot: rules_changed || has_delta || is_missing || !later.is_empty(),
            needs_backup: is_damaged || at_stake.is_some(),
            bad_snapshots: Vec::new(),
            at_stake,
            notices,
        };
        Ok((loaded, tail))
    }

    fn beginning(&self) -> Result<Snapshot, Error> {
        let unusable = || Error::damaged(&self.folder.0, "the journal's beginning is gone");
        let first = self.segments.first().filter(|first| first.number == 0).ok_or_else(unusable)?;
        let text = read_text(self.files, &first.path, SEGMENT_LIMIT)?;
        let line = checked_lines(&text).next().flatten().ok_or_else(unusable)?;
        let Heading { origin, after, rules, .. } = Heading::parse(&first.path, line)?;
        if after != 0 || rules != tables().rules {
            return Err(unusable());
        }
        let origin = origin.resolved().map_err(|_| unusable())?;
        let play = Play::new(Game::new(origin.setup));
        Ok(Snapshot::new(origin, 0, play))
    }
}

/// Returns how many commands did what they did before.
fn replay(play: &mut Play, commands: &[Journaled]) -> usize {
    let agrees = |journaled: &&Journaled| {
        journaled.command.is_some_and(|command| play.step(command).is_ok())
            && play.game.step_checksum() == journaled.step_checksum
    };
    commands.iter().take_while(agrees).count()
}

impl Tail {
    fn read(files: &dyn Files, segments: &[Segment], base: u32) -> Result<Self, Error> {
        let mut tail = Self::default();
        for segment in segments {
            match read_text(files, &segment.path, SEGMENT_LIMIT) {
                Ok(text) => tail.extend(segment, &text, base)?,
                Err(Error::Damaged(..)) => tail.damaged = true,
                Err(error) => return Err(error),
            }
        }
        Ok(tail)
    }

    fn extend(&mut self, segment: &Segment, text: &[u8], base: u32) -> Result<(), Error> {
        let mut lines = checked_lines(text);
        self.ends_well = !segment.recorded;
        // A heading's version is believed only if its checksum matches.
        match lines.next().map(|line| line.map(|line| Heading::parse(&segment.path, line))) {
            Some(Some(Err(error @ Error::Newer(..)))) => return Err(error),
            Some(Some(Ok(heading))) => {
                let kept = heading.after.saturating_sub(base) as usize;
                self.gap = kept > self.commands.len();
                self.commands.truncate(kept);
                self.last_step = Some(heading.after);
            }
            Some(_) => self.damaged = true,
            None => {}
        }
        for line in lines {
            let record = line.and_then(|line| serde_json::from_slice(line).ok());
            let reached = u64::from(base) + self.commands.len() as u64;
            self.ends_well = !segment.recorded || matches!(record, Some(RawRecord::State(..)));
            if let Some(RawRecord::Command(step, ..)) = record {
                self.last_step = Some(step);
            }
            match record {
                Some(RawRecord::Command(step, turn, step_checksum, raw))
                    if u64::from(step) == reached + 1 =>
                {
                    let command = serde_json::from_str(raw.get()).ok();
                    self.commands.push(Journaled { command, turn, step_checksum });
                }
                Some(RawRecord::Command(step, ..) | RawRecord::State(step, ..)) => {
                    self.gap |= u64::from(step) > reached;
                }
                Some(RawRecord::Frame(..)) => {}
                None => self.damaged = true,
            }
        }
        Ok(())
    }
}
