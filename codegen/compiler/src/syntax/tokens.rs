//! The words and signs of a one-line phrase.

use super::Node;
use crate::diagnostic::Span;

/// A run of letters, digits and underscores, or one sign.
#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub text: &'t str,
    pub span: Span,
    /// Whether it follows the one before with no space between.
    pub glued: bool,
}

impl Token<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(in_word)
    }

    pub fn is_digits(&self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn starts_with_digit(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The bytes of the word that a text starts with. Most words need no decoding.
fn word_length(text: &str) -> usize {
    let ascii =
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    if text.as_bytes().get(ascii).is_none_or(u8::is_ascii) {
        return ascii;
    }
    text.find(|c| !in_word(c)).unwrap_or(text.len())
}

/// The tokens of a scalar.
pub fn tokens<'t>(node: &'t Node) -> impl Iterator<Item = Token<'t>> {
    let text = node.text().unwrap_or_default();
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start();
        let length = match word_length(rest) {
            0 if matches!(rest.get(..2), Some(".." | "<=" | ">=" | "!=" | "==")) => 2,
            0 => rest.chars().next()?.len_utf8(),
            length => length,
        };
        let start = text.len() - rest.len();
        let glued = start == end;
        end = start + length;
        Some(Token { text: &text[start..end], span: node.span_of(start..end), glued })
    })
}
