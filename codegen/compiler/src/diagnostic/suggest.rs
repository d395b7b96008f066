//! Spelling suggestions.

/// The candidate that `word` is most likely a mistake for. Ties go to the first in the alphabet.
///
/// A word that is itself a candidate is no misspelling, so it gets no suggestion.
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
        .filter(|&(distance, _)| distance > 0)
        .map(|(_, candidate)| candidate)
}

fn letter_set(word: &str) -> u64 {
    word.bytes().fold(0, |set, byte| set | 1 << (byte.to_ascii_uppercase() % 64))
}

pub fn did_you_mean(word: &str) -> String {
    format!("did you mean `{word}`?")
}

/// Help for a word that is none of these: the nearest of them, or else the list.
pub fn instead_of<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let others = known.clone().filter(|other| !other.eq_ignore_ascii_case(word));
    nearest(word, known).map_or_else(|| format!("write {}", one_of(others)), did_you_mean)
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
