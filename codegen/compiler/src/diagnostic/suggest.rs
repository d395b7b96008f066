//! Spelling suggestions.

/// The candidate that `word` is most likely a mistake for. Ties go to the first in the alphabet.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_ascii_lowercase();
    let mistakes = (word.len() / 3).clamp(1, 3);
    let letters = letter_set(&word);
    candidates
        .into_iter()
        // Two cheap bounds on the distance keep a search of thousands of ids quick.
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= mistakes)
        .filter(|candidate| (letter_set(candidate) ^ letters).count_ones() as usize <= 2 * mistakes)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= mistakes)
        .min()
        .map(|(_, candidate)| candidate)
}

fn letter_set(word: &str) -> u64 {
    word.bytes().fold(0, |set, byte| set | 1 << (byte.to_ascii_uppercase() % 64))
}

pub fn did_you_mean(word: &str) -> String {
    format!("did you mean `{word}`?")
}

/// "`a`, `b` or `c`".
pub fn one_of<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let words: Vec<String> = words.into_iter().map(quoted).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// A designer's text in backticks, cut short if it would swamp the message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("`{}...`", &text[..cut]),
        None => format!("`{text}`"),
    }
}
