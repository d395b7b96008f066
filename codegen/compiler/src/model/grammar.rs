//! Plurals and articles of the names that designers give.
//!
//! Like `shared.rs`, this file is compiled into the engine too, so that the log and the rule text
//! speak of a thing in the same way.

/// What ends the main noun of a name: "Scroll of Fog", "Shoggoth (Elder)".
const AFTER_NOUN: [&str; 8] = [" of ", " with ", " to ", " in ", " from ", " for ", " the ", " ("];

/// Endings whose plural the general rules would get wrong.
const IRREGULAR: [(&str, &str); 19] = [
    ("human", "humans"),
    ("shaman", "shamans"),
    ("talisman", "talismans"),
    ("man", "men"),
    ("child", "children"),
    ("mouse", "mice"),
    ("louse", "lice"),
    ("tooth", "teeth"),
    ("foot", "feet"),
    ("echo", "echoes"),
    ("hero", "heroes"),
    ("tomato", "tomatoes"),
    ("potato", "potatoes"),
    ("knife", "knives"),
    ("thief", "thieves"),
    ("staff", "staves"),
    ("arf", "arves"),
    ("lf", "lves"),
    ("af", "aves"),
];

/// A name up to the end of its main noun, and the rest.
pub fn split_after_noun(name: &str) -> (&str, &str) {
    let end = AFTER_NOUN.iter().filter_map(|word| name.find(word)).min();
    name.split_at(end.unwrap_or(name.len()))
}

/// The plural of a name that states none: "Scrolls of Fog", "Torches", "Dark Elves".
pub fn plural_of(name: &str) -> String {
    let (noun, rest) = split_after_noun(name);
    let lower = noun.to_ascii_lowercase();
    if let Some((one, several)) = IRREGULAR.iter().find(|(one, _)| lower.ends_with(one)) {
        // The first letter of the ending stays, because it may be a capital.
        return format!("{}{}{rest}", &noun[..=noun.len() - one.len()], &several[1..]);
    }
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| noun.ends_with(end));
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies{rest}"),
        None => format!("{noun}{}{rest}", if hisses { "es" } else { "s" }),
    }
}

/// The article that a name begins with, including its space, and the rest of the name.
pub fn split_article(name: &str) -> (&str, &str) {
    let articles = ["the ", "The ", "a ", "A ", "an ", "An "];
    name.split_at(articles.iter().find(|it| name.starts_with(**it)).map_or(0, |it| it.len()))
}

/// The name after "a" or "an", by how it begins, unless it has an article of its own.
pub fn indefinite(name: &str) -> String {
    const VOWELS_SAID_AS_CONSONANTS: [&str; 6] = ["uni", "use", "usu", "eu", "ewe", "one-"];
    const SILENT_CONSONANTS: [&str; 4] = ["hour", "honor", "honest", "heir"];
    if !split_article(name).0.is_empty() {
        return name.into();
    }
    let lower = name.to_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let vowel = lower.starts_with(['a', 'e', 'i', 'o', 'u', 'á', 'é', 'í', 'ó', 'ú'])
        && (!begins(&VOWELS_SAID_AS_CONSONANTS) || lower.starts_with("unid"));
    format!("{} {name}", if vowel || begins(&SILENT_CONSONANTS) { "an" } else { "a" })
}

/// The name after "the", unless it has an article of its own.
pub fn definite(name: &str) -> String {
    if split_article(name).0.is_empty() { format!("the {name}") } else { name.into() }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
