//! Writes how each type of content is loaded. This follows the compiler's model, not the content folder.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(output.join("load.rs"), eldritch_compiler::emit::loader())?;
    fs::write(output.join("scenario.rs"), eldritch_compiler::emit::scenario_types())
}
