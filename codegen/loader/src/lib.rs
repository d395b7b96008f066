//! Builds in memory the same tables that a game's build emits as Rust, so that content can be played
//! without rustc. The designers' tool and tests use it. The game never does.
//!
//! The engine's types hold `&'static` references, so everything that is built here is leaked.

mod load;
pub mod scenario;

use std::path::Path;
use std::sync::Once;

use eldritch_compiler::diagnostic::Level;
use eldritch_compiler::model::Content;
use eldritch_engine::content::{self, Tables};

/// The tables of content that has passed every check.
pub fn tables(content: &Content) -> &'static Tables {
    Box::leak(Box::new(load::all_tables(content)))
}

/// For tests: compiles a content folder and gives it to the engine. Later calls do nothing, so each
/// test of a test program can begin with this.
///
/// # Panics
///
/// If the content has an error.
pub fn install_fixture(folder: impl AsRef<Path>) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let sources = eldritch_compiler::load(folder.as_ref(), folder.as_ref());
        let compilation = eldritch_compiler::compile(&sources);
        let Some(resolved) = compilation.sound() else {
            let errors =
                compilation.diagnostics.iter().filter(|it| it.code.level() == Level::Error);
            let errors = errors.map(|it| it.human(&sources.map, false));
            panic!("the fixture has errors:\n{}", errors.collect::<Vec<_>>().join("\n"));
        };
        content::install(tables(&resolved.content));
    });
}
