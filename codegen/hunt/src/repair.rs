//! Drops from a case whatever the compiler objects to, until it passes.
//!
//! Each error costs only the innermost value that it points at. If that was a field which its map needs,
//! the next round reports the map, so a mistake takes no more with it than it must.

use std::path::Path;

use eldritch_compiler::diagnostic::{Diagnostic, Level, Span};
use eldritch_compiler::syntax::{CAMPAIGN_FILE, GAME_FILE, NamedText, Sources};

use crate::tree::{self, Tree, Written};

/// The id of the campaign that a case is.
pub const CASE: &str = "case";

const MOST_ROUNDS: usize = 60;

/// The sources of the case once it has no error. `before_check` is given each text that is checked.
pub fn repair(case: &mut Tree, base: &[NamedText], before_check: impl Fn(&str)) -> Option<Sources> {
    for _ in 0..MOST_ROUNDS {
        let written = case.write();
        before_check(&written.text);
        let own = NamedText::new(format!("{CASE}/{CAMPAIGN_FILE}"), written.text.as_str());
        let game = NamedText::new(GAME_FILE, format!("default: {CASE}"));
        let sources =
            eldritch_compiler::sources(base.iter().cloned().chain([own, game]), Path::new(""));
        let diagnostics = eldritch_compiler::check(&sources).diagnostics;
        if !diagnostics.has_errors() {
            return Some(sources);
        }
        let errors = diagnostics.iter().filter(|found| found.code.level() == Level::Error);
        let blamed = errors.filter_map(|error| blame(error, case, &written, &sources));
        let mut paths: Vec<tree::Path> = blamed.collect();
        if paths.is_empty() {
            // What is likeliest to break an inherited entry is written last.
            paths.push(case.paths(2).into_iter().rfind(|path| !holds_extends(case, path))?);
        }
        case.remove(&paths);
    }
    None
}

/// The value that an error points at, or else an entry of the case that its words name.
fn blame(
    error: &Diagnostic,
    case: &Tree,
    written: &Written,
    sources: &Sources,
) -> Option<tree::Path> {
    let file = sources.campaign(CASE)?.marker;
    let spans = std::iter::once(error.span).chain(error.related.iter().map(|&(span, _)| span));
    let path_of = |span: Span| written.path_of(span.start as usize..span.end as usize);
    let mut paths = spans.filter(|span| span.file == file).filter_map(path_of);
    paths.find(|path| !holds_extends(case, path)).cloned().or_else(|| {
        let words = std::iter::once(&error.message).chain(&error.notes);
        let mut quoted = words.flat_map(|text| text.split('`').skip(1).step_by(2));
        quoted.find_map(|id| {
            let mut paths = case.paths(2).into_iter().filter(|path| !holds_extends(case, path));
            paths.find(|path| {
                case.pairs()[path[0]].1.pairs().get(path[1]).is_some_and(|(key, _)| key == id)
            })
        })
    })
}

/// Whether a path is that of the campaign's `extends`, without which there is no case.
fn holds_extends(case: &Tree, path: &[usize]) -> bool {
    let (section, settings) = &case.pairs()[path[0]];
    let is_extends =
        |&index: &usize| settings.pairs().get(index).is_some_and(|(key, _)| key == "extends");
    section == "campaign" && path.get(1).is_none_or(is_extends)
}
