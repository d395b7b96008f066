//! Grammar that knows nothing of the game.

pub use crate::model::grammar::{capitalized, indefinite};

/// How a noun takes its verbs.
#[derive(Clone, Copy, PartialEq)]
pub enum Person {
    You,
    One,
    Many,
}

#[derive(Clone, PartialEq)]
pub struct Noun {
    pub words: String,
    pub person: Person,
}

impl Noun {
    pub fn you() -> Self {
        Self { words: "you".into(), person: Person::You }
    }

    pub fn one(words: impl Into<String>) -> Self {
        Self { words: words.into(), person: Person::One }
    }

    pub fn many(words: impl Into<String>) -> Self {
        Self { words: words.into(), person: Person::Many }
    }

    /// As a subject.
    pub fn pronoun(&self) -> Self {
        match self.person {
            Person::You => Self::you(),
            Person::One => Self::one("it"),
            Person::Many => Self::many("they"),
        }
    }

    /// As an object.
    pub fn object(&self) -> &str {
        if self.words == "they" { "them" } else { &self.words }
    }

    /// The noun with a phrase that starts with a verb in its plain form.
    pub fn does(&self, phrase: &str) -> String {
        let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
        let verb = match (verb, self.person) {
            (_, Person::One) => third_person(verb),
            ("be", _) => "are".into(),
            _ => verb.into(),
        };
        format!("{} {verb}{rest}", self.words)
    }

    pub fn owns(&self, thing: &str) -> String {
        match self.words.as_str() {
            "you" => format!("your {thing}"),
            "it" => format!("its {thing}"),
            "that" => format!("whose {thing}"),
            _ if self.person == Person::Many => format!("their {thing}"),
            words => format!("{words}'s {thing}"),
        }
    }
}

pub fn third_person(verb: &str) -> String {
    match verb {
        "be" => "is".into(),
        "have" => "has".into(),
        "can" | "cannot" => verb.into(),
        "do" | "go" | "undo" => format!("{verb}es"),
        _ => plural(verb),
    }
}

pub fn plural(word: &str) -> String {
    let is_consonant = |letter: char| !"aeiou".contains(letter);
    match word.strip_suffix('y') {
        Some(stem) if stem.ends_with(is_consonant) => format!("{stem}ies"),
        _ if ["s", "x", "ch", "sh"].iter().any(|end| word.ends_with(end)) => format!("{word}es"),
        _ => format!("{word}s"),
    }
}

pub fn counted(count: i32, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {}", plural(noun)) }
}

pub fn times(count: i32) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// "a, b and c". If a part has a comma or conjunction of its own, a comma goes before the conjunction too.
pub fn list(parts: &[String], conjunction: &str) -> String {
    let is_complex = |part: &String| [", ", " and ", " or "].iter().any(|mark| part.contains(mark));
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => {
            let comma = if parts.iter().any(is_complex) { "," } else { "" };
            format!("{}{comma} {conjunction} {last}", first.join(", "))
        }
    }
}

/// Joins the parts that are not empty.
pub fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// A name as it stands inside a sentence. One like "HP" keeps its capitals.
pub fn lowered(text: &str) -> String {
    let mut letters = text.chars();
    if text.chars().nth(1).is_some_and(char::is_uppercase) {
        return text.into();
    }
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?']) { "" } else { "." };
    capitalized(text) + stop
}
