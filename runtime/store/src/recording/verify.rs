//! Playing a recording's commands again, against its hashes.

use std::fmt;

use serde::Serialize;

use super::Recording;
use super::read::records;
use crate::record::RawRecord;
use crate::{StateHash, printable};
use eldritch_engine::content::tables;
use eldritch_engine::game::Game;

#[derive(Debug, Serialize)]
pub struct Verified {
    pub turn: u32,
    pub state: StateHash,
    /// Whether it was recorded under other rules, which made no difference to it.
    #[serde(skip)]
    pub rules_changed: bool,
}

#[derive(Debug, PartialEq)]
pub enum Discrepancy {
    Damaged,
    /// It begins in the middle of its run.
    NoStart,
    /// The first turn that differs, and the rules that it was played under if they are not today's.
    Differs {
        turn: u32,
        rules: Option<String>,
    },
}

impl Recording {
    pub fn verify(&self) -> Result<Verified, Discrepancy> {
        if self.parts[0].offset == 0 && self.parts[0].heading.segment > 0 {
            return Err(Discrepancy::NoStart);
        }
        if self.damaged {
            return Err(Discrepancy::Damaged);
        }

        let other_rules = self
            .parts
            .iter()
            .map(|part| &part.heading.rules)
            .find(|rules| *rules != tables().rules);
        let differs = |turn| Discrepancy::Differs { turn, rules: other_rules.cloned() };
        let origin = self.parts[0].heading.origin.resolved().map_err(|_| differs(0))?;
        let (mut game, mut steps) = (Game::new(origin.setup), 0);
        for (part, valid) in self.parts.iter().zip(self.valid_steps()) {
            for record in records(&self.text(part)) {
                let (turn, same) = match record {
                    RawRecord::Frame(..) => continue,
                    RawRecord::Command(step, ..) if step > valid || step <= steps => continue,
                    RawRecord::State(step, ..) if step > valid => continue,
                    RawRecord::Command(step, turn, step_checksum, command) if step - 1 == steps => {
                        steps = step;
                        let command = serde_json::from_str(command.get());
                        let done = command.is_ok_and(|command| game.step(command).is_ok());
                        (turn, done && game.step_checksum() == step_checksum)
                    }
                    RawRecord::State(step, turn, state) if step == steps => {
                        (turn, game.state_hash() == state.0)
                    }
                    RawRecord::Command(..) | RawRecord::State(..) => {
                        return Err(Discrepancy::Damaged);
                    }
                };
                if !same {
                    return Err(differs(turn));
                }
            }
        }
        let (turn, state) = (game.view().turn(), StateHash(game.state_hash()));
        Ok(Verified { turn, state, rules_changed: other_rules.is_some() })
    }

    /// For each segment, the last step that no later segment takes back.
    fn valid_steps(&self) -> impl Iterator<Item = u32> {
        let backwards = self.parts.iter().rev().scan(u32::MAX, |valid, part| {
            Some(std::mem::replace(valid, part.heading.after.min(*valid)))
        });
        backwards.collect::<Vec<_>>().into_iter().rev()
    }
}

impl fmt::Display for Discrepancy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => {
                f.write_str("it is damaged: a part of it is missing or cannot be read")
            }
            Self::NoStart => f.write_str(
                "it lacks the start of its run, as when the run was imported without its \
                 recording; it can still be watched",
            ),
            Self::Differs { turn, rules: None } => {
                write!(f, "the game first differs from the recording at turn {turn}")
            }
            Self::Differs { turn, rules: Some(rules) } => write!(
                f,
                "the rules have changed since it was recorded (then {}, now {}), and the game \
                 first differs at turn {turn}; it can still be watched",
                printable(rules.get(..40).unwrap_or(rules)),
                tables().rules
            ),
        }
    }
}
