//! `eldritch replay`.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::{json_line, say};
use crate::disk;
use eldritch_store::{Error, Memory, Playback, Recording, Settings};
use eldritch_ui::Replay;

const AFTER_HELP: &str = "\
Every run is recorded in the `recordings` folder, beside the saves.

Keys: Space pauses, + and - change the speed, the arrows step, < and > change floor,
a number and Enter jump to that floor, and q leaves.

Examples:
  eldritch replay ada.eldrec
  eldritch replay ada.eldrec --verify
  eldritch replay ada.eldrec --cast ada.cast";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A recording
    file: PathBuf,
    /// Play its commands again without a terminal, and print `turn` and `state` as JSON
    #[arg(long)]
    verify: bool,
    /// Write it to OUT as asciicast v2, or with `-` to standard output
    #[arg(long, value_name = "OUT")]
    cast: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let recording = disk::open_recording(&self.file)?;
        if recording.is_damaged() && !self.verify {
            say(format_args!(
                "note: a part of {} is missing or damaged, and is left out",
                self.file.display()
            ));
        }
        if let Some(out) = &self.cast {
            self.export(&recording, out)?;
        }
        if self.verify {
            self.check(&recording)?;
        }
        if self.cast.is_none() && !self.verify {
            watch(recording)?;
        }
        Ok(())
    }

    fn export(&self, recording: &Recording, out: &Path) -> Result<(), Failure> {
        if out == Path::new("-") {
            return Ok(super::cast::cast(
                recording.name(),
                Playback::new(recording)?,
                io::stdout().lock(),
            )?);
        }
        if fs::canonicalize(out).ok() == fs::canonicalize(&self.file).ok() {
            return Err(Failure::usage("--cast names the recording itself; give another file"));
        }
        let playback = Playback::new(recording)?;
        let file = File::create(out).map_err(Error::writing(out))?;
        Ok(super::cast::cast(recording.name(), playback, BufWriter::new(file))
            .map_err(Error::writing(out))?)
    }

    fn check(&self, recording: &Recording) -> Result<(), Failure> {
        let verified = recording.verify().map_err(|discrepancy| {
            Failure::fault(format_args!("{}: {discrepancy}", self.file.display()))
        })?;
        if verified.rules_changed {
            say("note: the rules have changed since it was recorded, but this game plays the same");
        }
        Ok(json_line(&mut io::stdout().lock(), &verified)?)
    }
}

/// Watching stores nothing, so it needs no home folder.
fn watch(recording: Recording) -> Result<(), Failure> {
    // A screen cannot borrow, and the program ends when this one closes.
    let playback = Playback::new(Box::leak(Box::new(recording)))?;
    let settings = Settings::for_display(disk::terminal_colors());
    super::play::show(Memory::default().home(), settings, |context| {
        context.push(Replay::new(playback, context.now()));
    })
}
