//! Spells, abilities and usable items, treated alike.

use eldritch_engine::content::{AbilityId, Action, Effect, Id, Step};
use eldritch_engine::game::{At, Command};

use crate::allowed;
use crate::view::View;

/// Where an action comes from.
#[derive(Clone, Copy)]
pub enum ActionSource {
    Power(AbilityId),
    /// The item with this letter in the pack.
    Item(char),
    /// The same, when it is thrown to shatter.
    Thrown(char),
}

impl ActionSource {
    pub fn command(self, at: At) -> Command {
        match (self, at) {
            (Self::Power(ability), _) => Command::Invoke(ability, at),
            (Self::Thrown(letter), At::Tile(pos)) => Command::Throw(letter, pos),
            (Self::Item(letter) | Self::Thrown(letter), _) => Command::Use(letter, at),
        }
    }

    /// The command that uses it on the hero, if the game would take one.
    pub fn on_self(self, view: View) -> Option<Command> {
        allowed(view, self.command(At::Nothing))
            .or_else(|| allowed(view, self.command(At::Tile(view.pos()))))
    }

    pub fn power(self) -> Option<AbilityId> {
        if let Self::Power(ability) = self { Some(ability) } else { None }
    }
}

/// Everything that the hero can cast or use, but for what is dangerous or asks for confirmation.
pub fn safe_actions(view: View<'_>) -> impl Iterator<Item = (&'static Action, ActionSource)> + '_ {
    let powers = view
        .abilities()
        .map(|power| (&power.ability.get().action, ActionSource::Power(power.ability)));
    let items =
        view.pack().filter_map(|item| Some((item.action()?, ActionSource::Item(item.letter?))));
    powers.chain(items).filter(|(action, _)| is_safe(action))
}

pub fn is_safe(action: &Action) -> bool {
    !action.hints.perilous && action.confirm.is_none()
}

/// The first step with such an effect, whatever its conditions.
pub fn find_step(
    steps: &'static [Step],
    picks: &impl Fn(&Effect) -> bool,
) -> Option<&'static Step> {
    steps.iter().find_map(|step| {
        let inner = if let Effect::Do { steps } | Effect::OneOf { steps } = step.effect {
            steps
        } else {
            &[]
        };
        picks(&step.effect)
            .then_some(step)
            .or_else(|| find_step(inner, picks))
            .or_else(|| find_step(step.otherwise, picks))
    })
}
