//! The Rust that the game includes: its types, an id for each entry, and a static array for each table.

mod loader;
mod tables;
mod types;
mod values;

use proc_macro2::TokenStream;

use crate::model::Content;

/// Parsing and printing recurse once for each level of a value, with large frames in an unoptimised build.
const STACK_BYTES: usize = 256 << 20;

/// The source of the engine's `content` module.
pub fn types() -> String {
    source("the model of eldritch-compiler. Edit the model", types::items) + &types::shared_module()
}

/// The source of the loader's conversions.
pub fn loader() -> String {
    source("the model of eldritch-compiler. Edit the model", loader::items)
}

/// The source of the loader's `scenario` module.
pub fn scenario_types() -> String {
    source("the model of eldritch-compiler. Edit the model", loader::scenario_items)
}

/// The source of the game's tables. It depends on nothing but the content: no paths, lines or file order.
pub fn tables(content: &Content) -> String {
    source("the content folder by eldritch-compiler. Edit the YAML", || tables::items(content))
}

fn source(origin: &str, items: impl FnOnce() -> Vec<TokenStream> + Send) -> String {
    let heading = format!("// Generated from {origin}, not this file.\n");
    with_deep_stack(|| {
        items().into_iter().fold(heading, |source, item| source + "\n" + &pretty(item))
    })
}

pub(crate) fn pretty(items: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(items).expect("the emitter writes whole items"))
}

fn with_deep_stack(work: impl FnOnce() -> String + Send) -> String {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work)
            .expect("a thread starts");
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
