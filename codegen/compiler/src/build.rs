//! The whole of a game's `build.rs`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use crate::diagnostic::printable;
use crate::{CONTENT_VARIABLE, compile, content_folder, emit, load, stamp};

/// Compiles the content folder to `content.rs` in `OUT_DIR`, or prints the designer's errors and fails.
pub fn build() -> io::Result<ExitCode> {
    let folder = content_folder();
    println!("cargo::rerun-if-env-changed={CONTENT_VARIABLE}");
    println!("cargo::rerun-if-changed={}", folder.display());
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    // Without a stamp, as in a read-only checkout, cargo still follows the times of the files.
    if let Ok(stamp) = stamp::write(&stamp::target_folder(Path::new(".")), &output, &folder) {
        println!("cargo::rerun-if-changed={}", stamp.display());
    }

    let sources = load(&folder, &folder);
    let compilation = compile(&sources);
    let diagnostics = &compilation.diagnostics;
    let Some(resolved) = compilation.sound() else {
        // `cargo::error=` would break up the snippets.
        diagnostics.iter().for_each(|found| eprintln!("{}\n", found.human(&sources.map, false)));
        eprintln!(
            "the content has {}; `cargo content check` repeats these checks",
            diagnostics.summary()
        );
        return Ok(ExitCode::FAILURE);
    };
    for warning in diagnostics.iter() {
        let place = printable(sources.map.place(warning.span).to_string());
        println!("cargo::warning={place}: {} [{}]", warning.message, warning.code.as_str());
    }
    write_if_changed(&output.join("content.rs"), &emit::tables(&resolved.content))?;
    Ok(ExitCode::SUCCESS)
}

fn write_if_changed(path: &Path, source: &str) -> io::Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == source) {
        return Ok(());
    }
    fs::write(path, source)
}
