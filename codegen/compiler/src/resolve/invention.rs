//! Names made from syllables.

use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use crate::diagnostic::{Code, Diagnostics};
use crate::model::Invention;
use crate::schema::Interval;

/// The engine picks a look or a title with one byte.
pub(super) const MOST_NAMES: usize = 256;
/// A few syllables make only a few different names, so the search for more must give up.
const MOST_TRIES: usize = 4 * MOST_NAMES;

/// Adds different names to a list until it is full. The same syllables always give the same names, so a saved
/// run keeps its own.
pub(super) fn extend(
    names: &mut Vec<String>,
    invention: &Invention,
    diagnostics: &mut Diagnostics,
) {
    let pattern = invention.pattern.as_deref().unwrap_or("{name}");
    if invention.syllables.is_empty() || !pattern.contains("{name}") {
        diagnostics
            .report(Code::MissingField, invention.span, "no name can be invented from this")
            .help("give it some `syllables`, and write `{name}` in its `pattern`");
        return;
    }
    let mut rolls = 0_u64;
    let mut below = |bound: usize| {
        rolls += 1;
        (xxh3_64(&rolls.to_le_bytes()) % bound as u64) as usize
    };
    let mut taken: HashSet<String> = names.iter().cloned().collect();
    let candidates =
        (0..MOST_TRIES).map(|_| pattern.replace("{name}", &name(invention, &mut below)));
    let room = MOST_NAMES.saturating_sub(names.len());
    names.extend(candidates.filter(|name| taken.insert(name.clone())).take(room));
}

fn name(invention: &Invention, below: &mut impl FnMut(usize) -> usize) -> String {
    let words: Vec<String> =
        (0..roll(invention.words, below)).map(|_| word(invention, below)).collect();
    words.join(" ")
}

fn word(
    Invention { syllables, length, .. }: &Invention,
    below: &mut impl FnMut(usize) -> usize,
) -> String {
    let word: String =
        (0..roll(*length, below)).map(|_| &*syllables[below(syllables.len())]).collect();
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn roll(Interval { min, max }: Interval, below: &mut impl FnMut(usize) -> usize) -> usize {
    min as usize + below((max - min + 1) as usize)
}
