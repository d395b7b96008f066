//! What the keys do. A key goes by its name: `a`, `A`, `tab`, `ctrl-p`, `shift-left`.

use eldritch_engine::base::Dir::{self, *};

/// What a key asks for on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Move(Dir),
    Run(Dir),
    Wait,
    Rest,
    Explore,
    Fight,
    Travel,
    Descend,
    Ascend,
    Interact,
    Close,
    Fire,
    Reach,
    Reload,
    Cast,
    Repeat,
    PickUp,
    Pack,
    Use,
    Equip,
    Drop,
    Throw,
    Inspect,
    Sneak,
    Skills,
    Rolls,
    Look,
    Map,
    Character,
    Gods,
    Codex,
    Messages,
    Help,
    Settings,
    Save,
    Resign,
}

/// Each action's name in the settings, and its usual keys.
const ACTIONS: [(KeyAction, &str, &[&str]); 50] = [
    (KeyAction::Move(North), "north", &["k", "up", "8"]),
    (KeyAction::Move(South), "south", &["j", "down", "2"]),
    (KeyAction::Move(West), "west", &["h", "left", "4"]),
    (KeyAction::Move(East), "east", &["l", "right", "6"]),
    (KeyAction::Move(NorthWest), "north_west", &["y", "home", "7"]),
    (KeyAction::Move(NorthEast), "north_east", &["u", "pageup", "9"]),
    (KeyAction::Move(SouthWest), "south_west", &["b", "end", "1"]),
    (KeyAction::Move(SouthEast), "south_east", &["n", "pagedown", "3"]),
    (KeyAction::Run(North), "run_north", &["K", "shift-up"]),
    (KeyAction::Run(South), "run_south", &["J", "shift-down"]),
    (KeyAction::Run(West), "run_west", &["H", "shift-left"]),
    (KeyAction::Run(East), "run_east", &["L", "shift-right"]),
    (KeyAction::Run(NorthWest), "run_north_west", &["Y", "shift-home"]),
    (KeyAction::Run(NorthEast), "run_north_east", &["U", "shift-pageup"]),
    (KeyAction::Run(SouthWest), "run_south_west", &["B", "shift-end"]),
    (KeyAction::Run(SouthEast), "run_south_east", &["N", "shift-pagedown"]),
    (KeyAction::Wait, "wait", &[".", "5", "center"]),
    (KeyAction::Rest, "rest", &["R"]),
    (KeyAction::Explore, "explore", &["o"]),
    (KeyAction::Fight, "fight", &["tab"]),
    (KeyAction::Travel, "travel", &["t"]),
    (KeyAction::Descend, "descend", &[">"]),
    (KeyAction::Ascend, "ascend", &["<"]),
    (KeyAction::Interact, "interact", &["enter"]),
    (KeyAction::Close, "close", &["c"]),
    (KeyAction::Fire, "fire", &["f"]),
    (KeyAction::Reach, "reach", &["v"]),
    (KeyAction::Reload, "reload", &["r"]),
    (KeyAction::Cast, "cast", &["z"]),
    (KeyAction::Repeat, "repeat", &["a"]),
    (KeyAction::PickUp, "pick_up", &["g", ","]),
    (KeyAction::Pack, "pack", &["i"]),
    (KeyAction::Use, "use", &["q"]),
    (KeyAction::Equip, "equip", &["e"]),
    (KeyAction::Drop, "drop", &["d"]),
    (KeyAction::Throw, "throw", &["T"]),
    (KeyAction::Inspect, "inspect", &["s"]),
    (KeyAction::Sneak, "sneak", &["w"]),
    (KeyAction::Skills, "skills", &["A"]),
    (KeyAction::Rolls, "rolls", &["O"]),
    (KeyAction::Look, "look", &["x"]),
    (KeyAction::Map, "map", &["M", "X"]),
    (KeyAction::Character, "character", &["C", "@"]),
    (KeyAction::Gods, "gods", &["G", "^"]),
    (KeyAction::Codex, "codex", &["D"]),
    (KeyAction::Messages, "messages", &["m", "ctrl-p"]),
    (KeyAction::Help, "help", &["?", "f1"]),
    (KeyAction::Settings, "settings", &["="]),
    (KeyAction::Save, "save", &["S"]),
    (KeyAction::Resign, "resign", &["Q"]),
];

/// The keys that are not a character, but for the function keys.
pub(super) const NAMED_KEYS: [&str; 15] = [
    "up",
    "down",
    "left",
    "right",
    "home",
    "end",
    "pageup",
    "pagedown",
    "center",
    "tab",
    "enter",
    "space",
    "backspace",
    "delete",
    "insert",
];

/// Keys that always do the same, or that a terminal sends as another key.
pub(super) const RESERVED_KEYS: [&str; 7] =
    ["esc", "ctrl-c", "ctrl-z", "ctrl-h", "ctrl-i", "ctrl-j", "ctrl-m"];

impl KeyAction {
    /// Every action, with its name in the settings.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        ACTIONS.iter().map(|&(action, name, _)| (name, action))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(Vec<(String, KeyAction)>);

impl Default for Keymap {
    fn default() -> Self {
        let usual = ACTIONS
            .iter()
            .flat_map(|&(action, _, keys)| keys.iter().map(move |&key| (key.to_owned(), action)));
        Self(usual.collect())
    }
}

impl Keymap {
    pub fn action(&self, key: &str) -> Option<KeyAction> {
        self.0.iter().find(|(bound, _)| bound == key).map(|&(_, action)| action)
    }

    /// The main key first.
    pub fn keys(&self, action: KeyAction) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|(key, _)| key.as_str())
    }

    /// Makes a key the action's main one, taking it from whatever had it. The action keeps its other
    /// keys. Returns false, and changes nothing, if that key cannot be bound.
    pub fn make_main(&mut self, action: KeyAction, key: &str) -> bool {
        let Some(key) = spelling(key).filter(|key| !RESERVED_KEYS.contains(&key.as_str())) else {
            return false;
        };
        self.0.retain(|(bound, _)| *bound != key);
        self.0.insert(0, (key, action));
        true
    }

    /// Gives the action just these keys, taking them from whatever had them.
    pub(super) fn bind(&mut self, action: KeyAction, keys: Vec<String>) {
        self.0.retain(|(key, bound)| *bound != action && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, action)));
    }
}

/// The usual spelling of a key's name. Only a lone character's case matters.
pub(super) fn spelling(name: &str) -> Option<String> {
    let mut characters = name.chars();
    match (characters.next(), characters.next()) {
        (Some(' '), None) => return Some("space".into()),
        (Some(character), None) => return (!character.is_control()).then(|| name.into()),
        _ => {}
    }
    let name = name.to_lowercase().replace('+', "-");
    let is_letter = |key: &str| matches!(key.as_bytes(), [b'a'..=b'z']);
    let is_named =
        |key: &str| NAMED_KEYS.contains(&key) || (1..=12).any(|number| key == format!("f{number}"));
    match name.split_once('-') {
        Some(("shift", key)) if is_letter(key) => Some(key.to_uppercase()),
        Some(("ctrl", key)) if is_letter(key) => Some(name),
        Some(("ctrl" | "shift", key)) if is_named(key) => Some(name),
        None if is_named(&name) || name == "esc" => Some(name),
        _ => None,
    }
}
