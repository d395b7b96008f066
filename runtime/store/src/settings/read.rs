//! Reading the settings, with every mistake found in one go.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{NAMED_KEYS, RESERVED_KEYS, spelling};
use super::{Colors, KeyAction, Keymap, Palette, Pickup, Settings};

const VERSION: u64 = 1;

type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Clone, Copy)]
enum Setting {
    Version,
    Palette,
    Colors,
    Pickup,
    Animation,
    Mouse,
    Hints,
    Keys,
}

const FIELDS: [(&str, Setting); 8] = [
    ("version", Setting::Version),
    ("palette", Setting::Palette),
    ("colors", Setting::Colors),
    ("pickup", Setting::Pickup),
    ("animation", Setting::Animation),
    ("mouse", Setting::Mouse),
    ("hints", Setting::Hints),
    ("keys", Setting::Keys),
];
pub const PALETTES: [(&str, Palette); 3] = [
    ("standard", Palette::Standard),
    ("colorblind", Palette::Colorblind),
    ("light", Palette::Light),
];
pub const COLORS: [(&str, Colors); 4] = [
    ("millions", Colors::Millions),
    ("256", Colors::Full),
    ("16", Colors::Basic),
    ("none", Colors::None),
];
pub const PICKUPS: [(&str, Pickup); 4] = [
    ("nothing", Pickup::Nothing),
    ("money", Pickup::Money),
    ("useful", Pickup::Useful),
    ("everything", Pickup::Everything),
];

/// A line number, and what is wrong there.
type Mistake = (usize, String);

struct Reader<'a> {
    text: &'a str,
    mistakes: Vec<Mistake>,
}

pub fn settings(text: &str, mut settings: Settings) -> Result<Settings, Vec<Mistake>> {
    let mut reader = Reader { text, mistakes: Vec::new() };
    match DeTable::parse(text) {
        Ok(table) => reader.fields(table.get_ref(), &mut settings),
        Err(error) => {
            let advice = "a setting is written like `palette = \"standard\"`";
            let at = error.span().map_or(0, |span| span.start);
            reader.complain(at, format!("{}; {advice}", error.message()));
        }
    }
    reader.mistakes.sort();
    if reader.mistakes.is_empty() { Ok(settings) } else { Err(reader.mistakes) }
}

impl Reader<'_> {
    fn fields(&mut self, table: &DeTable, settings: &mut Settings) {
        // A newer file's other fields would all look like mistakes.
        if table.get("version").is_some_and(|value| !self.is_known_version(value)) {
            return;
        }
        let colors = [&[("auto", settings.display_colors)], &COLORS[..]].concat();
        for (name, value) in table {
            match self.choose("setting", name.get_ref(), name.span().start, &FIELDS) {
                Some(Setting::Version) => _ = self.is_known_version(value),
                Some(Setting::Palette) => {
                    self.word("palette", value, &PALETTES, &mut settings.palette)
                }
                Some(Setting::Colors) => self.word("colors", value, &colors, &mut settings.colors),
                Some(Setting::Pickup) => self.word("pickup", value, &PICKUPS, &mut settings.pickup),
                Some(Setting::Animation) => {
                    self.switch("animation", value, &mut settings.animation)
                }
                Some(Setting::Mouse) => self.switch("mouse", value, &mut settings.mouse),
                Some(Setting::Hints) => self.switch("hints", value, &mut settings.hints),
                Some(Setting::Keys) => self.keys(value, &mut settings.keys),
                None => {}
            }
        }
    }

    fn is_known_version(&mut self, value: &Value) -> bool {
        let complaint = match self.written(value).parse::<u64>() {
            Ok(VERSION) => return true,
            Ok(newer @ 1..) => {
                format!("version {newer} is from a newer release; update the game to read it")
            }
            _ => format!("this is no version; write `version = {VERSION}`"),
        };
        self.complain(value.span().start, complaint);
        false
    }

    fn word<T: Copy>(&mut self, field: &str, value: &Value, words: &[(&str, T)], into: &mut T) {
        let (what, word) = (format!("value of `{field}`"), self.written(value));
        *into = self.choose(&what, &word, value.span().start, words).unwrap_or(*into);
    }

    fn switch(&mut self, field: &str, value: &Value, into: &mut bool) {
        self.word(field, value, &[("true", true), ("false", false)], into);
    }

    fn keys(&mut self, value: &Value, keymap: &mut Keymap) {
        let Some(table) = value.get_ref().as_table() else {
            let advice = "`keys` is a section: write `[keys]`, then lines like `explore = \"o\"`";
            return self.complain(value.span().start, advice.into());
        };
        let actions: Vec<_> = KeyAction::named().collect();
        let mut lines: Vec<_> = table.iter().collect();
        lines.sort_by_key(|(name, _)| name.span().start);
        let mut taken: Vec<(String, &str)> = Vec::new();
        for (name, value) in lines {
            let (at, name) = (name.span().start, &**name.get_ref());
            if FIELDS.iter().any(|(field, _)| field.eq_ignore_ascii_case(name)) {
                self.complain(at, format!("`{name}` is no action; move it above `[keys]`"));
                continue;
            }
            let Some(action) = self.choose("action", name, at, &actions) else { continue };
            let listed = value.get_ref().as_array().map_or(std::slice::from_ref(value), |all| all);
            let keys: Vec<_> = listed.iter().filter_map(|key| self.key(key)).collect();
            for (key, other) in taken.iter().filter(|(key, _)| keys.contains(key)) {
                self.complain(at, format!("`{key}` is given to `{other}` already; choose another"));
            }
            taken.extend(keys.iter().map(|key| (key.clone(), name)));
            keymap.bind(action, keys);
        }
    }

    fn key(&mut self, value: &Value) -> Option<String> {
        let name = self.written(value);
        let complaint = match spelling(&name) {
            Some(key) if !RESERVED_KEYS.contains(&key.as_str()) => return Some(key),
            Some(key) => format!("`{key}` cannot be rebound; choose another key"),
            None => match nearest(&name, NAMED_KEYS.into_iter()) {
                Some(key) => format!("unknown key `{}`; did you mean `{key}`?", brief(&name)),
                None => format!(
                    "unknown key `{}`; write one like `o`, `tab`, `f2`, `ctrl-p` or `shift-left`",
                    brief(&name)
                ),
            },
        };
        self.complain(value.span().start, complaint);
        None
    }

    fn choose<T: Copy>(
        &mut self,
        what: &str,
        word: &str,
        at: usize,
        of: &[(&str, T)],
    ) -> Option<T> {
        let found = of.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        if found.is_none() {
            let names = of.iter().map(|&(name, _)| name);
            let advice = match nearest(word, names.clone()) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("choose from {}", names.collect::<Vec<_>>().join(", ")),
            };
            self.complain(at, format!("unknown {what} `{}`; {advice}", brief(word)));
        }
        found.map(|&(_, meaning)| meaning)
    }

    /// A string's text, or any other value as it stands in the file.
    fn written(&self, value: &Value) -> String {
        value.get_ref().as_str().or(self.text.get(value.span())).unwrap_or_default().into()
    }

    fn complain(&mut self, at: usize, what: String) {
        let line = 1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        self.mistakes.push((line, what));
    }
}

fn brief(word: &str) -> String {
    word.chars().take(40).collect()
}

/// The name that a misspelt word was likely meant to be.
pub fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = brief(word).to_lowercase();
    let scored = names.map(|name| (strsim::damerau_levenshtein(&word, name), name));
    scored.filter(|(edits, name)| *edits <= name.len().div_ceil(3)).min().map(|(_, name)| name)
}
