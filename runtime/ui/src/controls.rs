//! What a screen offers to a player who has no keyboard. A front end shows these as buttons.

use eldritch_store::KeyAction;
use ratatui::layout::{Position, Rect};
use serde::Serialize;

use crate::Context;
use crate::input::{Input, Key};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    /// The keys that apply now, the most useful first.
    pub keys: Vec<Control>,
    /// The rows of a menu, or the answers to a scene.
    pub choices: Vec<Control>,
    pub focus: Option<Focus>,
    /// The text so far, if the screen is taking text.
    pub typed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Control {
    pub label: String,
    /// What pressing it gives to the screen.
    pub input: Input,
    /// Whether it is the choice under the cursor.
    pub is_current: bool,
}

/// The cell of a map that the player is attending to, and the cells that show that map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Focus {
    pub x: u16,
    pub y: u16,
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Control {
    fn of_key(name: &str, label: &str) -> Option<Self> {
        Some(Self { label: label.into(), input: Input::Key(Key::named(name)?), is_current: false })
    }
}

impl Controls {
    /// Takes the pairs that a screen's row of keys is made from. `Left/Right` gives two controls, which
    /// share out words such as `less, more`. What is no key, such as `Arrows`, gives none.
    pub fn of_keys<K: AsRef<str>, W: AsRef<str>>(pairs: &[(K, W)]) -> Self {
        let mut keys = Vec::new();
        for (names, what) in pairs.iter().map(|(names, what)| (names.as_ref(), what.as_ref())) {
            if names == "/" || !names.contains('/') {
                keys.extend(Control::of_key(names, what));
                continue;
            }
            let labels = if what.contains(", ") { what.split(", ") } else { names.split("/") };
            let pairs = names.split('/').zip(labels);
            keys.extend(pairs.filter_map(|(name, label)| Control::of_key(name, label)));
        }
        Self { keys, ..Self::default() }
    }

    /// Declining comes first, since the player may still be tapping the first button of the last screen.
    pub(crate) fn of_question([yes, no]: [(&str, &str); 2]) -> Self {
        Self::of_keys(&[no, yes])
    }

    /// Adds each action that has a key, unless that key is listed already.
    pub(crate) fn with_actions<'a>(
        mut self,
        actions: impl IntoIterator<Item = (KeyAction, &'a str)>,
        context: &Context,
    ) -> Self {
        for (action, what) in actions {
            let control = Control::of_key(&context.key_label(action), what);
            let is_new = |new: &Control| self.keys.iter().all(|old| old.input != new.input);
            self.keys.extend(control.filter(is_new));
        }
        self
    }

    pub(crate) fn focused(self, cell: Option<Position>, map: Rect) -> Self {
        let (left, top, right, bottom) = (map.left(), map.top(), map.right(), map.bottom());
        let focus = cell.map(|Position { x, y }| Focus { x, y, left, top, right, bottom });
        Self { focus, ..self }
    }

    pub(crate) fn typing(self, text: &str) -> Self {
        Self { typed: Some(text.into()), ..self }
    }
}
