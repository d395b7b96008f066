//! `ship --web`: puts the game's WebAssembly module, its page and its codex together as a static site.
//!
//! All that `index.html` loads is in one folder, named after a hash of its files. So a browser can never
//! mix the files of two releases, however it caches them.

use std::env;
use std::fs;
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use eldritch_compiler::model::GameInfo;
use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde_json::json;
use xxhash_rust::xxh3::Xxh3;

use crate::{cannot_write, write_file};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Where the engine's source keeps the page.
const PAGE: &str = "runtime/web/page";
const MODULE: &str = "game.wasm";
const RELEASE_PREFIX: &str = "game-";

/// Without this, cargo would compile for a minute and then fail with a screenful of errors.
pub fn require_target() -> io::Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let printed = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
    if printed.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_dir()) {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "`ship --web` needs Rust's WebAssembly target; install it with `rustup target add {TARGET}`"
    )))
}

/// The page's own files, as an engine's source has them.
pub struct Page {
    index: String,
    service_worker: String,
    assets: Vec<(String, Vec<u8>)>,
}

impl Page {
    pub fn read(source: &Path) -> io::Result<Self> {
        let folder = source.join(PAGE);
        Self::read_from(&folder).map_err(|error| {
            let folder = folder.display();
            io::Error::other(format!(
                "this engine has no browser version: cannot read {folder}: {error}"
            ))
        })
    }

    fn read_from(folder: &Path) -> io::Result<Self> {
        let mut assets = Vec::new();
        for entry in fs::read_dir(folder.join("assets"))? {
            let entry = entry?;
            assets.push((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?));
        }
        assets.sort();
        let index = fs::read_to_string(folder.join("index.html"))?;
        let service_worker = fs::read_to_string(folder.join("service-worker.js"))?;
        Ok(Self { index, service_worker, assets })
    }

    /// Writes the site, and returns the path of its `index.html`. That comes after all that it loads, so
    /// a folder that is being served works at every moment.
    pub fn write(mut self, module: &Path, game: &GameInfo, out: &Path) -> io::Result<PathBuf> {
        self.assets.push((MODULE.into(), fs::read(module)?));
        let mut hasher = Xxh3::new();
        (&self.assets, &self.index).hash(&mut hasher);
        let release = format!("{RELEASE_PREFIX}{:016x}", hasher.digest());
        for (name, bytes) in &self.assets {
            write_file(&out.join(&release).join(name), bytes)?;
        }

        let names = Vec::from_iter(self.assets.iter().map(|(name, _)| name.as_str()));
        let scripts = Vec::from_iter(names.iter().copied().filter(|name| name.ends_with(".js")));
        let values = context! {
            title => game.title.as_str(),
            tagline => game.tagline.as_str(),
            folder => game.folder.as_str(),
            release => release.as_str(),
            scripts => Serde(&scripts),
        };
        // The template's name has every value escaped as HTML.
        let html = Environment::new().render_named_str("index.html", &self.index, values);
        let index = out.join("index.html");
        write_file(&index, html.map_err(io::Error::other)?)?;
        let site = json!({ "release": release, "files": names });
        let worker = format!("const SITE = {site};\n{}", self.service_worker);
        write_file(&out.join("service-worker.js"), worker)?;
        remove_releases_but(&release, out)?;
        Ok(index)
    }
}

/// Only a folder that is named like a release and holds a module counts as one.
fn remove_releases_but(current: &str, out: &Path) -> io::Result<()> {
    for entry in fs::read_dir(out)?.flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let hash = name.to_str().and_then(|name| name.strip_prefix(RELEASE_PREFIX));
        let is_hash = |hash: &str| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok();
        if name != current && hash.is_some_and(is_hash) && path.join(MODULE).is_file() {
            fs::remove_dir_all(&path).map_err(cannot_write(&path))?;
        }
    }
    Ok(())
}
