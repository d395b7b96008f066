//! Packs the files that the installed tool carries: the engine's source for `ship`, and the campaigns
//! that `new` can start a mod of.
//!
//! In a checkout they are read from where they are. A `.crate` file holds nothing from outside its own folder, so
//! `carried/` has a symbolic link to each of them, which `cargo package` turns into a copy. A manifest is called
//! `Cargo.toml.in` there, because cargo leaves out any folder that has a `Cargo.toml`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

/// All that cargo reads to build the game, and the licences. Paths start from the checkout.
const ENGINE: [&str; 8] = [
    "Cargo.toml",
    "Cargo.toml.in",
    "Cargo.lock",
    "build.rs",
    "codegen",
    "runtime",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];
const CAMPAIGNS: [&str; 1] = ["rogue8"];

fn main() -> io::Result<()> {
    let is_packaged = Path::new("Cargo.toml.orig").exists();
    let checkout = Path::new(if is_packaged { "carried" } else { ".." });
    let mut engine = String::new();
    for path in ENGINE
        .iter()
        .flat_map(|root| files(&checkout.join(root), &["tests", "target", "fuzz", "carried"]))
    {
        println!("cargo::rerun-if-changed={}", path.display());
        pack_bytes(&path, checkout, &mut engine)?;
    }

    // `cargo content` must not rebuild after each edit of the content, so only the release build, which
    // `cargo install` makes, follows these files. They are packed as text and never compiled here, so
    // the tool builds even if they are broken or gone.
    let content = checkout.join("content");
    let mut campaigns = String::new();
    for folder in CAMPAIGNS.map(|id| content.join(id)) {
        if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
            let followed = if folder.exists() { &folder } else { &content };
            println!("cargo::rerun-if-changed={}", followed.display());
        }
        files(&folder, &[]).for_each(|path| pack(&path, &content, &mut campaigns));
    }

    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(output.join("engine.rs"), format!("&[{engine}]"))?;
    fs::write(output.join("campaigns.rs"), format!("&[{campaigns}]"))
}

/// The files at or below a path, without dot-files and the folders of these names.
fn files(root: &Path, left_out: &'static [&str]) -> impl Iterator<Item = PathBuf> + use<> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_left_out = entry.file_type().is_dir() && left_out.contains(&&*name);
        !name.starts_with('.') && !is_left_out
    };
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(is_wanted).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path)
}

/// Adds a file to a list, as Rust for a pair of name and text. Only text is carried.
fn pack(path: &Path, base: &Path, list: &mut String) {
    let Ok(text) = fs::read_to_string(path) else { return };
    _ = writeln!(list, "({:?}, {text:?}),", name(path, base));
}

/// The same for a pair of name and bytes, since the browser's page comes with a font.
fn pack_bytes(path: &Path, base: &Path, list: &mut String) -> io::Result<()> {
    let file = env::current_dir()?.join(path);
    _ = writeln!(list, "({:?}, include_bytes!({file:?})),", name(path, base));
    Ok(())
}

fn name(path: &Path, base: &Path) -> String {
    let name = path.strip_prefix(base).expect("it was found there").to_string_lossy();
    name.replace('\\', "/").replace("Cargo.toml.in", "Cargo.toml")
}
