//! A hero's name, which is text and never a path or an escape sequence.

use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// It is stored as typed, and displayed without control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The most characters that a name has.
    pub const LIMIT: usize = 64;

    pub fn new(text: &str) -> Result<Self, String> {
        match text.trim() {
            "" => Err("a name cannot be empty".into()),
            text if text.chars().nth(Self::LIMIT).is_some() => {
                Err(format!("a name has at most {} characters", Self::LIMIT))
            }
            text => Ok(Self(text.into())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A file name that is legal everywhere. The hash tells apart names that share their letters.
    pub(super) fn slug(&self) -> String {
        let letters = self.0.chars().filter(char::is_ascii_alphanumeric).take(24);
        let letters = letters.collect::<String>().to_ascii_lowercase();
        let letters = if letters.is_empty() { "hero" } else { &letters };
        format!("{letters}-{:012x}", xxh3_64(self.0.as_bytes()) >> 16)
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Wanderer".into())
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// Whether a terminal would obey the character, or reorder text for it, and not show it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a `?` for each character that is unprintable.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "?")
}
