//! Content with random typing errors: the compiler never panics, and never refuses without saying why.
//! `PROPTEST_CASES` sets how many are tried, and `PROPTEST_RNG_SEED` which.

use eldritch_compiler::diagnostic::Diagnostic;
use eldritch_compiler::emit;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::{Folder, LANGUAGE, TINY, check};

const PIECES: &[&str] = &[
    "",
    " ",
    "  ",
    "\n",
    "\n  ",
    "\t",
    "\r",
    ":",
    ": ",
    "- ",
    "? ",
    ",",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "\\",
    "#",
    "|",
    ">",
    "&a ",
    "*a",
    "!",
    "<<: ",
    "\n---\n",
    "\n%é\n",
    "..",
    ".",
    "-",
    "%",
    "0",
    "d",
    "2147483647",
    "é",
    "日本",
    "\u{feff}",
    "\u{202e}",
    "\u{85}",
    "\u{1b}",
    "~",
    " not ",
    " is ",
    " of ",
    "extends: ",
    "abstract: true",
    "defaults:",
    "campaign:",
];

#[test]
fn no_mistake_breaks_the_compiler() {
    let files =
        [TINY[0], TINY[1], ("language.yaml", LANGUAGE)].map(|(name, text)| (name, text.to_owned()));
    let edit = (any::<Index>(), any::<Index>(), 0..6_usize, prop::sample::select(PIECES));
    let edits =
        prop_oneof![prop::collection::vec(edit.clone(), 1), prop::collection::vec(edit, 2..40)];
    let outcome = TestRunner::new(config(128)).run(&edits, |edits| {
        let mut files = files.clone();
        for (file, at, cut, piece) in edits {
            let text = &mut file.get_mut(&mut files).1;
            let start = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(start..text.ceil_char_boundary(start + cut), piece);
        }
        let folder = files.iter().fold(Folder::default(), |folder, (name, text)| {
            folder.file(format!("tiny/{name}"), text)
        });
        let checked = check(&folder);
        for reported in &checked.diagnostics {
            prop_assert!(!reported.rendered.contains('\x1b'));
            prop_assert!(reported.path.starts_with("content/tiny"), "{}", reported.rendered);
        }
        if let Some(content) = checked.content.filter(|_| checked.is_sound) {
            prop_assert!(emit::tables(&content).contains("static MONSTERS"));
        }
        Ok(())
    });
    outcome.unwrap();
}

/// Words are put where other words stood, so most of them are right somewhere, and wrong where they are.
#[test]
fn no_hint_suggests_the_word_that_was_written() {
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let language = LANGUAGE;
    let words: Vec<&str> = language.split(is_gap).filter(|word| word.len() > 1).collect();
    let swaps = prop::collection::vec((any::<Index>(), prop::sample::select(words.clone())), 60);
    let outcome = TestRunner::new(config(48)).run(&swaps, |swaps| {
        let mut text = LANGUAGE.to_owned();
        let mut swaps: Vec<_> = swaps.iter().map(|(at, new)| (*at.get(&words), *new)).collect();
        let start = |word: &str| word.as_ptr().addr() - language.as_ptr().addr();
        swaps.sort_by_key(|(old, _)| std::cmp::Reverse(start(old)));
        swaps.dedup_by_key(|(old, _)| start(old));
        for (old, new) in swaps {
            text.replace_range(start(old)..start(old) + old.len(), new);
        }
        for reported in check(&Folder::with(&text)).mistakes() {
            let Diagnostic { message, help, .. } = &reported.diagnostic;
            let (written, help) = (message.rsplit('`').nth(1).unwrap_or_default(), help.as_deref());
            let offers =
                |help: &&str| help.starts_with("did you mean") || help.starts_with("write `");
            let is_about_a_word = message.starts_with("unknown") || message.contains(", found `");
            let repeats = is_about_a_word
                && help.filter(offers).is_some_and(|it| it.contains(&format!("`{written}`")));
            prop_assert!(!repeats, "{}", reported.rendered);
        }
        Ok(())
    });
    outcome.unwrap();
}

fn config(cases: u32) -> Config {
    let mut config =
        Config { failure_persistence: None, max_shrink_iters: 50, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (cases, RngSeed::Fixed(1));
    }
    config
}
