use std::path::{Path, PathBuf};

use super::*;

/// Each may use only those before it.
const LAYERS: [&str; 16] = [
    "base", "content", "world", "query", "ops", "mapgen", "rules", "systems", "actions", "ai",
    "game", "assist", "store", "bot", "ui", "cli",
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file of a layer, without its comments.
fn sources(layer: &str) -> impl Iterator<Item = (PathBuf, String)> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("runtime/engine").join(layer))
        .into_iter()
        .map(|path| {
            let text = std::fs::read_to_string(&path).unwrap();
            (path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())
        })
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(layer) {
            for path_from_root in text.split("crate::").skip(1) {
                let end = if path_from_root.starts_with('{') { '}' } else { ':' };
                let words = path_from_root.split([end, ';']).next().unwrap().split(['{', ',', ' ']);
                let above: Vec<_> =
                    words.filter(|word| LAYERS[place + 1..].contains(word)).collect();
                assert!(above.is_empty(), "{} uses {above:?}", path.display());
            }
        }
    }
}

#[test]
fn the_core_knows_no_terminal_file_or_clock() {
    for (path, text) in LAYERS
        .iter()
        .take_while(|&&layer| layer != "store")
        .chain(&["bot"])
        .flat_map(|layer| sources(layer))
    {
        for word in
            ["crossterm", "ratatui", "std::fs", "std::io", "std::time", "std::env", "println!"]
        {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}

#[test]
fn clients_see_only_the_view() {
    for (path, text) in ["assist", "bot", "ui"].into_iter().flat_map(sources) {
        for word in [".sim", "Stage", "World", "crate::query", "crate::ops"] {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}

#[test]
fn the_engine_names_no_content() {
    // An id of one word, such as `scroll`, may be plain English too.
    let things = MonsterId::all()
        .map(Id::key)
        .chain(ItemId::all().map(Id::key))
        .filter(|id| id.contains('_'));
    let ids = things.chain(GodId::all().map(Id::key)).chain(ClassId::all().map(Id::key));
    let quoted: Vec<_> = ids.map(|id| format!("\"{id}\"")).collect();
    for (path, text) in LAYERS.into_iter().flat_map(sources) {
        assert_eq!(quoted.iter().find(|id| text.contains(*id)), None, "in {}", path.display());
    }
}
