//! Writing a change of the settings into the player's file. Only the values that changed are touched,
//! so comments and layout stay as the player wrote them.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{KeyAction, Preference, Settings, read};
use crate::format::to_json;

/// What a player who has no file starts with.
pub const NEW_FILE: &str = "version = 1\n";

/// The text with the differences between `before` and `after` in it. Gives `None` if the result would
/// not read back as intended, as when the file has a mistake or gives its keys as an inline table.
pub fn changed(mut text: String, before: &Settings, after: &Settings) -> Option<String> {
    let mut preferences = Vec::from(Preference::ALL);
    preferences.retain(|&preference| before.word(preference) != after.word(preference));
    let mut actions = Vec::from_iter(KeyAction::named());
    actions.retain(|&(_, action)| before.keys.keys(action).ne(after.keys.keys(action)));

    for &preference in &preferences {
        let value = match after.word(preference) {
            switch @ ("true" | "false") => switch.into(),
            word => to_json(&word),
        };
        text = with_preference(&text, preference.name(), &value)?;
    }
    for &(name, action) in &actions {
        // A JSON list of printable strings is also a TOML one.
        text = with_keys(&text, name, &to_json(&Vec::from_iter(after.keys.keys(action))))?;
    }

    let result = read::settings(&text, Settings::for_display(after.display_colors)).ok()?;
    let is_right = preferences.iter().all(|&it| result.word(it) == after.word(it))
        && actions.iter().all(|&(_, it)| result.keys.keys(it).eq(after.keys.keys(it)));
    is_right.then_some(text)
}

fn with_preference(text: &str, name: &str, value: &str) -> Option<String> {
    let root = DeTable::parse(text).ok()?.into_inner();
    Some(match (entry(&root, name), entry(&root, "version")) {
        (Some((_, old)), _) => replaced(text, old, value),
        (None, Some((version, _))) => with_line_after(text, version, name, value),
        (None, None) => format!("{name} = {value}\n{text}"),
    })
}

fn with_keys(text: &str, action: &str, keys: &str) -> Option<String> {
    let root = DeTable::parse(text).ok()?.into_inner();
    let Some((heading, section)) = entry(&root, "keys") else {
        return Some(format!("{}\n\n[keys]\n{action} = {keys}\n", text.trim_end()));
    };
    Some(match entry(section.get_ref().as_table()?, action) {
        Some((_, old)) => replaced(text, old, keys),
        None => with_line_after(text, heading, action, keys),
    })
}

/// Where a name stands in the text, and its value. Letter case is ignored, as it is in reading.
fn entry<'a, 'text>(
    table: &'a DeTable<'text>,
    name: &str,
) -> Option<(usize, &'a Spanned<DeValue<'text>>)> {
    let (key, value) = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(name))?;
    Some((key.span().start, value))
}

fn replaced(text: &str, old: &Spanned<DeValue>, new: &str) -> String {
    [&text[..old.span().start], new, &text[old.span().end..]].concat()
}

fn with_line_after(text: &str, at: usize, name: &str, value: &str) -> String {
    let (line, rest) = text[at..].split_once('\n').unwrap_or((&text[at..], ""));
    format!("{}{line}\n{name} = {value}\n{rest}", &text[..at])
}
