//! The turning points of a run, which are kept after the log has forgotten them.

use serde::{Deserialize, Serialize};

use crate::world::{ActorView, Event, Track};

/// Only content that brings a milestone every few turns can have more, and the oldest then go.
const MAX_MILESTONES: usize = 10_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Story {
    pub milestones: Vec<(u32, String)>,
    deepest: i32,
}

impl Story {
    pub fn note(&mut self, turn: u32, events: &[Event]) {
        for event in events {
            let milestone = match *event {
                Event::Arrived { campaign, depth, region } if depth > self.deepest => {
                    self.deepest = depth;
                    let place = region.map(|region| format!(": {}", region.name));
                    format!(
                        "Reached {}{}",
                        super::floor_name(campaign, depth),
                        place.unwrap_or_default()
                    )
                }
                Event::Level(level) => format!("Rose to level {level}"),
                Event::TalentLearned(talent) => format!("Gained {}", talent.name),
                Event::EndingReached(ending) => ending.name.into(),
                Event::Learned(spell) => format!("Learned {}", spell.name),
                Event::Died { victim: victim @ ActorView::Monster { kind, .. }, .. }
                    if kind.unique =>
                {
                    format!("Saw the end of {}", victim.the())
                }
                Event::Threshold { god, track: Track::Favor, threshold } => {
                    format!("Was granted {} by {}", threshold.name, god.name)
                }
                Event::Threshold { god, track: Track::Anger, threshold } => {
                    format!("Suffered the wrath of {}: {}", god.name, threshold.name)
                }
                _ => continue,
            };
            if self.milestones.len() >= MAX_MILESTONES {
                self.milestones.remove(0);
            }
            self.milestones.push((turn, milestone));
        }
    }
}
