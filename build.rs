//! Compiles the content folder to Rust, or fails the build with the designer's errors.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs, io};

use eldritch_codegen::{CONTENT_VARIABLE, compile, content_folder, emit, load};
use xxhash_rust::xxh3::xxh3_64;

fn main() -> io::Result<ExitCode> {
    let folder = content_folder();
    println!("cargo::rerun-if-env-changed={CONTENT_VARIABLE}");
    println!("cargo::rerun-if-changed={}", folder.display());

    // At a fixed address the tables need no patching at launch, so only the pages that play reads are loaded.
    if env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-arg-benches=-no-pie");
        lay_out_code();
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
        let place =
            eldritch_codegen::diagnostic::printable(sources.map.place(warning.span).to_string());
        println!("cargo::warning={place}: {} [{}]", warning.message, warning.code.as_str());
    }

    let (content, map) = (&resolved.content, &sources.map);
    let (tables, scenarios) = std::thread::scope(|scope| {
        let scenarios = scope.spawn(|| emit::scenarios(content, map));
        (emit::tables(content), scenarios.join().expect("its panic has been reported"))
    });
    println!("cargo::rustc-env=ELDRITCH_RULES={:016x}", xxh3_64(tables.as_bytes()));
    write("content.rs", &tables)?;
    write("scenarios.rs", &scenarios)?;
    Ok(ExitCode::SUCCESS)
}

/// Has the functions that play uses put side by side, so that it loads fewer pages.
fn lay_out_code() {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    // A linker of the user's choice, such as mold, may not take scripts.
    let usual_linker = !is_set("RUSTC_LINKER") && !is_set("CARGO_ENCODED_RUSTFLAGS");
    if usual_linker && env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/runtime/layout.ld");
        println!("cargo::rerun-if-changed={script}");
        println!("cargo::rustc-link-arg-bins=-T{script}");
        println!("cargo::rustc-link-arg-benches=-T{script}");
    }
}

/// Leaves a file alone if it would not change.
fn write(name: &str, source: &str) -> io::Result<()> {
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(name);
    if fs::read_to_string(&output).is_ok_and(|old| old == source) {
        return Ok(());
    }
    fs::write(output, source)
}
