//! The names of keys, as the settings spell them and as screens show them.

use eldritch_engine::game::log::capitalized;
use eldritch_store::{KeyAction, Keymap};

use crate::input::{Key, KeyCode};

impl Key {
    /// The character that it types, if any.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl)
    }

    pub(super) fn action(self, keymap: &Keymap) -> Option<KeyAction> {
        keymap.action(&self.name()?)
    }

    fn name(self) -> Option<String> {
        let base = match self.code {
            KeyCode::Char(' ') => "space",
            KeyCode::Char(character) => &character.to_string(),
            KeyCode::F(number) => &format!("f{number}"),
            KeyCode::Up => "up",
            KeyCode::Down => "down",
            KeyCode::Left => "left",
            KeyCode::Right => "right",
            KeyCode::Home => "home",
            KeyCode::End => "end",
            KeyCode::PageUp => "pageup",
            KeyCode::PageDown => "pagedown",
            KeyCode::KeypadBegin => "center",
            KeyCode::Tab => "tab",
            KeyCode::BackTab => "shift-tab",
            KeyCode::Enter => "enter",
            KeyCode::Backspace => "backspace",
            KeyCode::Delete => "delete",
            KeyCode::Insert => "insert",
            _ => return None,
        };
        let held = match (self.ctrl, self.shift) {
            (true, _) => "ctrl-",
            (_, true) => "shift-",
            _ => "",
        };
        Some(format!("{held}{base}"))
    }
}

/// The action's main key, as a player reads it: `o`, `Tab`, `Ctrl-p`.
pub fn label(keymap: &Keymap, action: KeyAction) -> String {
    match keymap.keys(action).next() {
        Some(key) if key.chars().count() == 1 => key.into(),
        Some(key) => capitalized(key),
        None => "(none)".into(),
    }
}
