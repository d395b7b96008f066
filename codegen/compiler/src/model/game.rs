//! What names the whole game.

use super::Campaign;
use crate::diagnostic::Span;
use crate::schema::{Model, Ref};

/// The names of the game as a whole, from `game.yaml` beside the campaigns' folders.
#[derive(Model, Clone, Debug)]
pub struct GameFile {
    /// The name of the program: a letter, then lower-case ASCII letters, digits, `-` and `_`.
    pub id: Option<String>,
    /// The name of the folder that saves and settings go in. The default is the `id`.
    pub folder: Option<String>,
    /// The name that players see. The default is the `id`.
    pub title: Option<String>,
    /// One line about the game.
    pub tagline: Option<String>,
    /// Lines of text for the top of the title screen. Write `banner: |2` to keep their leading spaces.
    pub banner: Option<String>,
    /// The campaign that is played unless another is asked for. The default is the first by id.
    pub default: Option<String>,
}

/// The names of the game as a whole.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct GameInfo {
    /// The name of the program.
    pub id: String,
    /// The folder that saves and settings go in, below the platform's own.
    pub folder: String,
    pub title: String,
    /// One line about the game, for `--help`. It may be empty.
    pub tagline: String,
    /// Lines of text to show on the title screen. It may be empty.
    pub banner: String,
    /// The campaign that is played unless another is asked for.
    pub default: Ref<Campaign>,
}

/// The names of a game that gives none. They are those that every game had before there was a
/// `game.yaml`, so that its players still find their saves.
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
