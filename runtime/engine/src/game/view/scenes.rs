//! The scene that waits for the player's answer.

use super::View;
use crate::actions::scene::{self, Answer};
use crate::actions::{At, Command, Refusal};
use crate::content::SceneId;
use crate::game::log;
use crate::ops::scenes;
use crate::query;
use crate::world::MessageRoles;

#[derive(Clone, Copy)]
pub struct SceneView {
    pub scene: SceneId,
    /// Who and what the names in its text stand for.
    pub roles: MessageRoles,
}

impl SceneView {
    /// Its text, with the names filled in.
    pub fn text(&self) -> String {
        log::capitalized(&log::format_message(&self.scene.text, &self.roles))
    }
}

/// One way to answer a scene.
#[derive(Clone, Copy)]
pub struct ChoiceView {
    /// What `Command::Choose` takes.
    pub index: u8,
    pub answer: Answer,
    /// Why it cannot be chosen, if it cannot.
    pub refusal: Option<Refusal>,
}

impl<'a> View<'a> {
    /// The scene that is shown. Until it is answered, every command but `Choose` and `Resign` is refused.
    pub fn scene(self) -> Option<SceneView> {
        let open =
            self.world.player.progress.scenes.first().filter(|_| self.outcome().is_none())?;
        let scope = scenes::scope_of(self.world, open);
        let mut roles = query::message_roles(self.world, &scope);
        if scope.other.is_none() {
            roles.other = open.other_as_seen;
        }
        if scope.item.is_none() {
            roles.item = open.item_as_seen.map(|item| query::item_view(self.world, &item));
        }
        Some(SceneView { scene: open.scene, roles })
    }

    /// The answers that the scene shows, of which at least one can be chosen.
    pub fn choices(self) -> impl Iterator<Item = ChoiceView> + 'a {
        let open = self.world.player.progress.scenes.first();
        let all = open.into_iter().flat_map(move |open| {
            let hindrance = move |answer| scene::hindrance(self.world, open, answer);
            (0..).zip(scene::answers(open)).map(move |(index, answer)| ChoiceView {
                index,
                answer,
                refusal: hindrance(answer),
            })
        });
        // These are the refusals of an `if` that has no words of its own, and of going on while there is a choice.
        all.filter(|choice| !matches!(choice.refusal, Some(Refusal::NoUse | Refusal::SceneOpen)))
    }

    /// The first answer that can be given, pointed at the first item that would do if it needs one.
    pub fn first_answer(self) -> Option<Command> {
        let index = self.choices().find(|choice| choice.refusal.is_none())?.index;
        let items = self.pack().filter_map(|item| item.letter).map(At::Item);
        let mut commands =
            [At::Nothing].into_iter().chain(items).map(|at| Command::Choose(index, at));
        commands.find(|&command| self.check(command).is_ok())
    }
}
