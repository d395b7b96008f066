//! What the keys do. A key goes by its name: `a`, `A`, `tab`, `ctrl-p`, `shift-left`.

use crate::base::Dir::{self, *};

/// What a key asks for on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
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
    Save,
    Resign,
}

/// Each deed's name in the settings, and its usual keys.
const DEEDS: [(Deed, &str, &[&str]); 49] = [
    (Deed::Move(North), "north", &["k", "up", "8"]),
    (Deed::Move(South), "south", &["j", "down", "2"]),
    (Deed::Move(West), "west", &["h", "left", "4"]),
    (Deed::Move(East), "east", &["l", "right", "6"]),
    (Deed::Move(NorthWest), "north_west", &["y", "home", "7"]),
    (Deed::Move(NorthEast), "north_east", &["u", "pageup", "9"]),
    (Deed::Move(SouthWest), "south_west", &["b", "end", "1"]),
    (Deed::Move(SouthEast), "south_east", &["n", "pagedown", "3"]),
    (Deed::Run(North), "run_north", &["K", "shift-up"]),
    (Deed::Run(South), "run_south", &["J", "shift-down"]),
    (Deed::Run(West), "run_west", &["H", "shift-left"]),
    (Deed::Run(East), "run_east", &["L", "shift-right"]),
    (Deed::Run(NorthWest), "run_north_west", &["Y", "shift-home"]),
    (Deed::Run(NorthEast), "run_north_east", &["U", "shift-pageup"]),
    (Deed::Run(SouthWest), "run_south_west", &["B", "shift-end"]),
    (Deed::Run(SouthEast), "run_south_east", &["N", "shift-pagedown"]),
    (Deed::Wait, "wait", &[".", "5", "center"]),
    (Deed::Rest, "rest", &["R"]),
    (Deed::Explore, "explore", &["o"]),
    (Deed::Fight, "fight", &["tab"]),
    (Deed::Travel, "travel", &["t"]),
    (Deed::Descend, "descend", &[">"]),
    (Deed::Ascend, "ascend", &["<"]),
    (Deed::Interact, "interact", &["enter"]),
    (Deed::Close, "close", &["c"]),
    (Deed::Fire, "fire", &["f"]),
    (Deed::Reach, "reach", &["v"]),
    (Deed::Reload, "reload", &["r"]),
    (Deed::Cast, "cast", &["z"]),
    (Deed::Repeat, "repeat", &["a"]),
    (Deed::PickUp, "pick_up", &["g", ","]),
    (Deed::Pack, "pack", &["i"]),
    (Deed::Use, "use", &["q"]),
    (Deed::Equip, "equip", &["e"]),
    (Deed::Drop, "drop", &["d"]),
    (Deed::Throw, "throw", &["T"]),
    (Deed::Inspect, "inspect", &["s"]),
    (Deed::Sneak, "sneak", &["w"]),
    (Deed::Skills, "skills", &["A"]),
    (Deed::Rolls, "rolls", &["O"]),
    (Deed::Look, "look", &["x"]),
    (Deed::Map, "map", &["M", "X"]),
    (Deed::Character, "character", &["C", "@"]),
    (Deed::Gods, "gods", &["G", "^"]),
    (Deed::Codex, "codex", &["D"]),
    (Deed::Messages, "messages", &["m", "ctrl-p"]),
    (Deed::Help, "help", &["?", "f1"]),
    (Deed::Save, "save", &["S"]),
    (Deed::Resign, "resign", &["Q"]),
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

impl Deed {
    pub(super) fn named() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        DEEDS.iter().map(|&(deed, name, _)| (name, deed))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(Vec<(String, Deed)>);

impl Default for Keymap {
    fn default() -> Self {
        let usual = DEEDS
            .iter()
            .flat_map(|&(deed, _, keys)| keys.iter().map(move |&key| (key.to_owned(), deed)));
        Self(usual.collect())
    }
}

impl Keymap {
    pub fn deed(&self, key: &str) -> Option<Deed> {
        self.0.iter().find(|(bound, _)| bound == key).map(|&(_, deed)| deed)
    }

    /// The main key first.
    pub fn keys(&self, deed: Deed) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, bound)| *bound == deed).map(|(key, _)| key.as_str())
    }

    /// Gives the deed just these keys, taking them from whatever had them.
    pub(super) fn bind(&mut self, deed: Deed, keys: Vec<String>) {
        self.0.retain(|(key, bound)| *bound != deed && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, deed)));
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
