//! Rebuilds a run from a snapshot and the journal. It writes nothing.

use std::path::PathBuf;

use super::folder::{Folder, Segment};
use super::journal::checked_lines;
use super::record::{Heading, RawRecord, SEGMENT_LIMIT};
use super::snapshot::{self, Play, Snapshot};
use super::{Error, Origin, read_limited};
use eldritch_engine::content::tables;
use eldritch_engine::game::{Command, Game};

pub struct Loaded {
    pub origin: Origin,
    pub play: Play,
    /// The segment that follows the snapshot, and the first that is unused.
    pub segments: (u32, u32),
    /// Whether the save differs from this state, or was written under other rules.
    pub stale: bool,
    /// Snapshots that could not be used.
    pub bad_saves: Vec<PathBuf>,
    /// Segments that could not be used whole.
    pub bad_segments: Vec<PathBuf>,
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

/// The journal's commands after a snapshot.
#[derive(Default)]
struct Tail {
    /// Each with the pulse that it led to. One that names vanished content is `None`.
    commands: Vec<(Option<Command>, u32)>,
    /// Whether later commands exist that these do not lead up to.
    gap: bool,
    damaged: bool,
    /// Whether it ends as it does when a snapshot is taken, or is still being written.
    ends_well: bool,
}

pub fn load(folder: &Folder) -> Result<Loaded, Error> {
    let segments = folder.segments()?;
    let (fault, fallback) = match attempt(folder, &segments, Base::Save) {
        Ok((loaded, tail)) if !tail.gap => return Ok(loaded),
        // An old copy may have been put in the save's place.
        Ok((loaded, _)) => (Error::damaged(&folder.save(), "it is out of date"), Some(loaded)),
        Err(error) if is_recoverable(&error) => (error, None),
        Err(error) => return Err(error),
    };
    let mut bad_saves = vec![folder.save()];
    for base in [Base::Previous, Base::Beginning] {
        match attempt(folder, &segments, base) {
            // Only the very state that was last shown will do: an earlier one would undo play.
            Ok((mut loaded, tail)) if tail.ends_well && loaded.bad_segments.is_empty() => {
                bad_saves.retain(|save| save.exists());
                loaded.notices.insert(0, format!(
                    "Your run was recovered whole from an earlier snapshot and the journal: {fault}."
                ));
                return Ok(Loaded { stale: true, bad_saves, ..loaded });
            }
            Err(error @ Error::Newer(..)) => return Err(error),
            _ => bad_saves.push(folder.previous()),
        }
    }
    fallback.ok_or(fault)
}

fn is_recoverable(error: &Error) -> bool {
    error.is_missing() || matches!(error, Error::Damaged(..))
}

fn attempt(folder: &Folder, segments: &[Segment], base: Base) -> Result<(Loaded, Tail), Error> {
    let read = |notices: &mut Vec<String>| match base {
        Base::Save => snapshot::read(&folder.save(), notices),
        Base::Previous => snapshot::read(&folder.previous(), notices),
        Base::Beginning => beginning(folder, segments),
    };
    let mut notices = Vec::new();
    let Snapshot { origin, rules, segment, mut play } = read(&mut notices)?;
    if folder.0.file_name() != Some(origin.name.slug().as_ref()) {
        return Err(Error::damaged(&folder.save(), format_args!("it belongs to {}", origin.name)));
    }
    let later = &segments[segments.partition_point(|earlier| earlier.number < segment)..];
    let tail = Tail::read(later, play.steps)?;
    let replayed = replay(&mut play, &tail.commands);
    let lost = tail.commands.len() - replayed;
    if lost > 0 {
        play = read(&mut Vec::new())?.play;
        replay(&mut play, &tail.commands[..replayed]);
        notices.push(format!(
            "The last {lost} commands in the journal no longer lead to the same game, so the run \
             resumes before them, at turn {}.",
            play.turn()
        ));
    } else if tail.gap || tail.damaged {
        notices.push(format!(
            "The journal in {} is damaged. The run resumes as far on as it could be read, at turn {}.",
            super::printable(&folder.0.to_string_lossy()),
            play.turn()
        ));
    }
    let spoilt = later.iter().filter(|_| lost > 0 || tail.gap || tail.damaged);
    let unused = segments.last().map_or(0, |last| last.number.saturating_add(1)).max(segment);
    let loaded = Loaded {
        origin,
        play,
        segments: (segment, unused),
        stale: rules != tables().rules || !later.is_empty(),
        bad_saves: Vec::new(),
        bad_segments: spoilt.map(|segment| segment.path.clone()).collect(),
        notices,
    };
    Ok((loaded, tail))
}

fn beginning(folder: &Folder, segments: &[Segment]) -> Result<Snapshot, Error> {
    let unusable = || Error::damaged(&folder.0, "the journal's beginning is gone");
    let first = segments.first().filter(|first| first.number == 0).ok_or_else(unusable)?;
    let text = read_limited(&first.path, SEGMENT_LIMIT)?;
    let (line, sound) = checked_lines(&text).next().ok_or_else(unusable)?;
    let Heading { rules, origin, after, .. } = Heading::parse(&first.path, line)?;
    if !sound || after != 0 || rules != tables().rules {
        return Err(unusable());
    }
    let origin = origin.resolved().map_err(|_| unusable())?;
    let play = Play::new(Game::new(origin.setup));
    Ok(Snapshot { origin, rules, segment: 0, play })
}

/// Returns how many commands did what they did before. The one after those has spoilt `play`.
fn replay(play: &mut Play, commands: &[(Option<Command>, u32)]) -> usize {
    let agrees = |&&(command, step_checksum): &&(Option<Command>, u32)| {
        command.is_some_and(|command| play.step(command).is_ok())
            && play.game.step_checksum() == step_checksum
    };
    commands.iter().take_while(agrees).count()
}

impl Tail {
    fn read(segments: &[Segment], base: u32) -> Result<Self, Error> {
        let mut tail = Self::default();
        for segment in segments {
            match read_limited(&segment.path, SEGMENT_LIMIT) {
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
        match lines.next().map(|(line, sound)| (Heading::parse(&segment.path, line), sound)) {
            Some((Err(error @ Error::Newer(..)), _)) => return Err(error),
            Some((Ok(heading), true)) => {
                let kept = heading.after.saturating_sub(base) as usize;
                self.gap = kept > self.commands.len();
                self.commands.truncate(kept);
            }
            Some(_) => self.damaged = true,
            None => {}
        }
        for (line, sound) in lines {
            let record = serde_json::from_slice(line).ok().filter(|_| sound);
            let reached = u64::from(base) + self.commands.len() as u64;
            self.ends_well = !segment.recorded || matches!(record, Some(RawRecord::State(..)));
            match record {
                Some(RawRecord::Command(step, _, step_checksum, raw))
                    if u64::from(step) == reached + 1 =>
                {
                    self.commands.push((serde_json::from_str(raw.get()).ok(), step_checksum));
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
