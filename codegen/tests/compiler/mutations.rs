//! Shipped content with random slips: the compiler never panics, and never refuses without saying why.
//! `PROPTEST_CASES` sets how many are tried, and `PROPTEST_RNG_SEED` which.

use eldritch_compiler::{compile, emit};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::folder::{Folder, files_of, shipped};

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
fn no_slip_breaks_the_compiler() {
    let files: Vec<_> =
        files_of(&shipped()).into_iter().filter(|(path, _)| path.starts_with("eldritch")).collect();
    let folder = Folder::empty().campaign("eldritch", &shipped().join("eldritch"));
    let mut config =
        Config { failure_persistence: None, max_shrink_iters: 50, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (16, RngSeed::Fixed(1));
    }
    let edit = (any::<Index>(), any::<Index>(), 0..6_usize, prop::sample::select(PIECES));
    let edits = prop_oneof![1 => prop::collection::vec(edit.clone(), 1), 7 => prop::collection::vec(edit, 2..200)];
    let outcome = TestRunner::new(config).run(&edits, |edits| {
        let mut files = files.clone();
        for (file, at, cut, piece) in edits {
            let text = &mut file.get_mut(&mut files).1;
            let start = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(start..text.ceil_char_boundary(start + cut), piece);
        }
        files
            .iter()
            .for_each(|(path, text)| std::fs::write(folder.path().join(path), text).unwrap());
        let sources = folder.sources();
        let compilation = compile(&sources);
        for found in compilation.diagnostics.iter() {
            prop_assert!(!found.human(&sources.map, false).contains('\x1b'));
            prop_assert!(
                sources.map.place(found.span).path.starts_with("content/eldritch"),
                "{}",
                eldritch_codegen::json(found, &sources.map)
            );
        }
        match compilation.sound() {
            Some(resolved) => {
                prop_assert!(emit::tables(&resolved.content).contains("static MONSTERS"))
            }
            None => prop_assert!(compilation.diagnostics.has_errors()),
        }
        Ok(())
    });
    outcome.unwrap();
}
