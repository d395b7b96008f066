//! The names of keys, as the settings spell them and as screens show them.

use eldritch_engine::game::log::capitalized;
use eldritch_store::{KeyAction, Keymap};

use crate::input::{Key, KeyCode};

const NAMES: [(KeyCode, &str); 16] = [
    (KeyCode::Char(' '), "space"),
    (KeyCode::Up, "up"),
    (KeyCode::Down, "down"),
    (KeyCode::Left, "left"),
    (KeyCode::Right, "right"),
    (KeyCode::Home, "home"),
    (KeyCode::End, "end"),
    (KeyCode::PageUp, "pageup"),
    (KeyCode::PageDown, "pagedown"),
    (KeyCode::KeypadBegin, "center"),
    (KeyCode::Tab, "tab"),
    (KeyCode::BackTab, "shift-tab"),
    (KeyCode::Enter, "enter"),
    (KeyCode::Backspace, "backspace"),
    (KeyCode::Delete, "delete"),
    (KeyCode::Insert, "insert"),
];

/// What only screens call a key.
const LABELS: [(KeyCode, &str); 3] =
    [(KeyCode::Esc, "esc"), (KeyCode::PageUp, "pgup"), (KeyCode::PageDown, "pgdn")];

impl Key {
    /// The character that it types, if any.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl)
    }

    pub(super) fn action(self, keymap: &Keymap) -> Option<KeyAction> {
        keymap.action(&self.name()?)
    }

    /// The key that a name or a label stands for: `o`, `tab`, `Ctrl-p`, `PgDn`.
    pub(super) fn named(name: &str) -> Option<Self> {
        if let Ok(character) = name.parse() {
            return Some(Self::plain(KeyCode::Char(character)));
        }
        let name = name.to_lowercase();
        if let Some(&(code, _)) = NAMES.iter().chain(&LABELS).find(|(_, known)| *known == name) {
            return Some(Self::plain(code));
        }
        match name.split_once('-') {
            Some(("ctrl", key)) => Some(Self { ctrl: true, ..Self::named(key)? }),
            Some(("shift", key)) => Some(Self { shift: true, ..Self::named(key)? }),
            _ => Some(Self::plain(KeyCode::F(name.strip_prefix('f')?.parse().ok()?))),
        }
    }

    pub(super) fn name(self) -> Option<String> {
        let base = match (self.code, NAMES.iter().find(|(code, _)| *code == self.code)) {
            (_, Some(&(_, name))) => name.into(),
            (KeyCode::Char(character), None) => character.to_string(),
            (KeyCode::F(number), None) => format!("f{number}"),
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
