//! The turn and the hash that the page shows to scripts.
//!
//! Hashing reads every floor that has been visited, which late in a game takes most of a frame. So
//! there it waits until the frame has been shown, and the two are a moment behind the screen.

use eldritch_store::{Name, Run, StateHash};

use crate::protocol::Progress;

/// A game that has gone no deeper than this is hashed with each frame.
const SHALLOW: i32 = 4;

/// The last progress that was worked out, with the run and the step that it is of.
#[derive(Default)]
pub struct Tracker(Option<(Name, u32, Progress)>);

impl Tracker {
    /// Returns the progress, and whether it is behind the run.
    pub fn follow(&mut self, run: Option<&Run>, has_time: bool) -> (Option<Progress>, bool) {
        self.0.take_if(|(name, ..)| run.is_none_or(|run| run.name() != name));
        let Some(run) = run else { return (None, false) };
        let view = run.game().view();
        let mut is_behind = self.0.as_ref().is_none_or(|&(_, steps, _)| steps != run.steps());
        if is_behind && (has_time || view.deepest() <= SHALLOW) {
            let progress =
                Progress { turn: view.turn(), state: StateHash(run.game().state_hash()) };
            (self.0, is_behind) = (Some((run.name().clone(), run.steps(), progress)), false);
        }
        (self.0.as_ref().map(|&(.., progress)| progress), is_behind)
    }
}
