//! Answering a scene. Its choices are its talents, then its options, and last of all simply going on.

use super::{At, Refusal, invoke, require};
use crate::content::{Choice, Id, TalentId};
use crate::ops::{Sim, limits, scenes, stat_cache};
use crate::rules;
use crate::world::{Event, OpenScene, World};

#[derive(Clone, Copy)]
pub enum Answer {
    Talent(TalentId),
    Option(&'static Choice),
    GoOn,
}

impl Answer {
    /// The words that the player picks.
    pub fn label(self) -> &'static str {
        match self {
            Self::Talent(talent) => talent.get().name,
            Self::Option(choice) => choice.name,
            Self::GoOn => "Go on",
        }
    }
}

pub fn answers(open: &OpenScene) -> impl Iterator<Item = Answer> {
    let talents = open.talents.iter().copied().map(Answer::Talent);
    talents.chain(open.scene.get().options.iter().map(Answer::Option)).chain([Answer::GoOn])
}

fn answer(world: &World, index: u8) -> Result<(&OpenScene, Answer), Refusal> {
    let open = world.player.progress.scenes.first().ok_or(Refusal::Unknown)?;
    Ok((open, answers(open).nth(index.into()).ok_or(Refusal::Unknown)?))
}

/// Why an answer cannot be given, whatever it is pointed at.
pub fn hindrance(world: &World, open: &OpenScene, answer: Answer) -> Option<Refusal> {
    match answer {
        Answer::Talent(_) => None,
        Answer::Option(choice) => {
            let scope = scenes::scope_of(world, open);
            let prepare = |at| invoke::prepare_action(world, scope, &choice.action, at);
            match prepare(At::Nothing).err()? {
                Refusal::NeedsTarget => {
                    let mut letters =
                        world.floor.pack(scope.me).filter_map(|(_, held)| held.letter());
                    let fits = letters.any(|letter| prepare(At::Item(letter)).is_ok());
                    (!fits).then(|| {
                        Refusal::Custom(
                            choice.action.refusal.unwrap_or("You carry nothing that would do."),
                        )
                    })
                }
                refusal => Some(refusal),
            }
        }
        Answer::GoOn => {
            let mut others = answers(open).filter(|other| !matches!(other, Answer::GoOn));
            others
                .any(|other| hindrance(world, open, other).is_none())
                .then_some(Refusal::SceneOpen)
        }
    }
}

pub(super) fn validate(world: &World, index: u8, at: At) -> Result<(), Refusal> {
    let (open, answer) = answer(world, index)?;
    match answer {
        Answer::Option(choice) => {
            invoke::prepare_action(world, scenes::scope_of(world, open), &choice.action, at)
                .map(drop)
        }
        Answer::Talent(_) | Answer::GoOn => {
            require(hindrance(world, open, answer).is_none(), Refusal::SceneOpen)
        }
    }
}

pub(super) fn choose(sim: &mut Sim, index: u8, at: At) -> Result<i32, Refusal> {
    let (open, answer) = answer(&sim.world, index)?;
    let scope = scenes::scope_of(&sim.world, open);
    let waiting = sim.world.player.progress.scenes.len() - 1;
    let mut time = 0;
    match answer {
        Answer::GoOn => {}
        Answer::Talent(talent) => {
            sim.emit(Event::TalentLearned(talent));
            stat_cache::add_talent(sim, talent);
        }
        Answer::Option(Choice { name, action }) => {
            let target = invoke::prepare_action(&sim.world, scope, action, at)?.target;
            sim.emit(Event::Chose(open.scene, name));
            time = scope.amount(sim.rolling(), &action.time).max(0);
            limits::charge(sim, &scope, action);
            rules::perform_action(sim, &scope, action, target, None);
        }
    }
    // A scene that this answer leads to comes before those that were waiting.
    let scenes = &mut sim.world.player.progress.scenes;
    scenes.remove(0);
    scenes.rotate_left(waiting);
    scenes::open_first(sim);
    Ok(time)
}
