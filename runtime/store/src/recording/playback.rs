//! Moving about among a recording's frames. It needs nothing of the rules, and plays whatever
//! has become of the content.

use std::ops::Range;

use eldritch_engine::content::CampaignId;

use super::read::records;
use super::{LONGEST_PAUSE, Recording};
use crate::record::RawRecord;
use crate::{Error, Frame, Patch};

pub struct Playback<'a> {
    recording: &'a Recording,
    /// The unpacked segment's frames, and their places in the whole.
    shots: Vec<Shot>,
    places: Range<usize>,
    /// How many of `shots` are in `frame`.
    applied: usize,
    frame: Frame,
}

struct Shot {
    pause: u32,
    turn: u32,
    depth: i32,
    patch: Patch,
}

impl<'a> Playback<'a> {
    /// At the first frame.
    pub fn new(recording: &'a Recording) -> Result<Self, Error> {
        if recording.frames == 0 {
            return Err(Error::damaged(&recording.path, "it holds no frames"));
        }
        let mut playback = Self {
            recording,
            shots: Vec::new(),
            places: 0..0,
            applied: 0,
            frame: Frame::default(),
        };
        playback.seek(0);
        Ok(playback)
    }

    /// Goes to that frame, or to the last.
    pub fn seek(&mut self, place: usize) {
        let place = place.min(self.last());
        if !self.places.contains(&place) {
            self.unpack(place);
        }
        let wanted = place - self.places.start + 1;
        if wanted < self.applied || self.applied == 0 {
            (self.frame, self.applied) = (Frame::default(), 0);
        }
        self.shots[self.applied..wanted].iter().for_each(|shot| shot.patch.apply(&mut self.frame));
        self.applied = wanted;
    }

    fn unpack(&mut self, place: usize) {
        let parts = &self.recording.parts;
        let part = &parts[parts.partition_point(|part| part.first_frame <= place) - 1];
        let text = self.recording.text(part);
        let shots = records(&text).filter_map(|record| {
            let RawRecord::Frame(pause, turn, depth, patch) = record else { return None };
            let patch = serde_json::from_str(patch.get()).unwrap_or_default();
            Some(Shot { pause: pause.min(LONGEST_PAUSE), turn, depth, patch })
        });
        (self.shots, self.applied) = (shots.collect(), 0);
        self.places = part.first_frame..part.first_frame + self.shots.len();
    }

    pub fn place(&self) -> usize {
        self.places.start + self.applied - 1
    }

    pub fn last(&self) -> usize {
        self.recording.frames - 1
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The milliseconds between the frame before and this one.
    pub fn pause(&self) -> u32 {
        self.shot().pause
    }

    /// The milliseconds until the next frame, taken as none across segments.
    pub fn wait(&self) -> u32 {
        self.shots.get(self.applied).map_or(0, |next| next.pause)
    }

    pub fn turn(&self) -> u32 {
        self.shot().turn
    }

    pub fn depth(&self) -> i32 {
        self.shot().depth
    }

    /// The campaign that was played, unless the content has lost an id that the run began with.
    pub fn campaign(&self) -> Option<CampaignId> {
        Some(self.recording.parts[0].heading.origin.resolved().ok()?.setup.campaign)
    }

    /// Each floor with the place of its first frame.
    pub fn floors(&self) -> impl Iterator<Item = (i32, usize)> + use<'a> {
        self.recording.floors.iter().map(|(&depth, &place)| (depth, place))
    }

    fn shot(&self) -> &Shot {
        &self.shots[self.applied - 1]
    }
}
