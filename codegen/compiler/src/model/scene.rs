//! Scenes: pages of text that wait for the player's answer.

use super::{Action, Message, Tag, Waivers};
use crate::schema::{Model, Ref};

/// A page of text, which the `scene` effect shows. No time passes until the player has answered it. In its text
/// and options `self` is the hero, and `other`, `item`, `tile` and `god` are those of the rule that showed it.
/// If that rule was a monster's, `other` is the monster.
#[derive(Model, Clone, Debug)]
pub struct Scene {
    /// Its title.
    pub name: String,
    /// What it says.
    pub text: Message,
    /// The answers, of which there are at most five. If none can be chosen, the player can just go on.
    pub options: Vec<Choice>,
    /// Talents that are offered as answers too, before the options.
    pub offers: Option<Offer>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// An answer to a scene. It takes no `time` unless it says so, and its only `aim` can be a carried item. While its
/// `if` fails it is shown with its `refusal`, or hidden if it has none.
#[derive(Model, Clone, Debug)]
pub struct Choice {
    /// The words that the player picks.
    pub name: String,
    #[model(flatten)]
    pub action: Action,
}

/// Talents to pick one from. They are drawn at random from those that the hero lacks and whose `if` holds. A scene
/// with no options and no talent left to offer is not shown.
#[derive(Model, Clone, Debug)]
#[model(short = "talents")]
pub struct Offer {
    /// Their tag.
    pub talents: Ref<Tag>,
    /// How many are offered.
    #[model(default = "3", range = 1..=5)]
    pub count: i32,
}
