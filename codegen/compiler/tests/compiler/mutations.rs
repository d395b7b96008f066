//! Content with random typing errors: the compiler never panics, and never refuses without saying why.
//! `PROPTEST_CASES` sets how many are tried, and `PROPTEST_RNG_SEED` which.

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
    let mut config =
        Config { failure_persistence: None, max_shrink_iters: 50, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (128, RngSeed::Fixed(1));
    }
    let edit = (any::<Index>(), any::<Index>(), 0..6_usize, prop::sample::select(PIECES));
    let edits =
        prop_oneof![prop::collection::vec(edit.clone(), 1), prop::collection::vec(edit, 2..40)];
    let outcome = TestRunner::new(config).run(&edits, |edits| {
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
