//! What names the whole game.

use super::*;

/// The names of the game as a whole.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct GameInfo {
    /// The name of the program.
    pub id: String,
    /// The folder that saves and settings go in, below the platform's own.
    pub folder: String,
    pub title: String,
    /// One line about the game, for `--help`.
    pub tagline: String,
    /// Lines of text to show on the title screen. It may be empty.
    pub banner: String,
    /// The campaign that is played unless another is asked for.
    pub default: Ref<Campaign>,
}

impl Default for GameInfo {
    fn default() -> Self {
        Self {
            id: "eldritch".into(),
            folder: "eldritch-dungeon".into(),
            title: "Eldritch Dungeon".into(),
            tagline: "A roguelike of cosmic horror for the terminal".into(),
            banner: String::new(),
            default: Ref::new(0, Span::default()),
        }
    }
}
