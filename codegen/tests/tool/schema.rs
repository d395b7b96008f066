//! `schema`, and the files of the checkout that are made from the model.

use std::fs;
use std::path::Path;

use eldritch_codegen::generated_files;
use serde_json::Value as Json;

use crate::folder::Folder;

#[test]
fn the_schema_and_the_reference_are_current() {
    for (path, text) in generated_files() {
        let committed =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path))
                .unwrap();
        assert!(
            committed.lines().eq(text.lines()),
            "{path} is out of date: run `cargo regenerate`"
        );
    }
}

#[test]
fn the_schema_describes_every_field() {
    fn check(schema: &Json, owner: &str) {
        for (key, field) in schema["properties"].as_object().into_iter().flatten() {
            let doc = field["description"].as_str().unwrap_or_default();
            assert!(owner == "Condition" || doc.len() > 5, "`{key}` of {owner} has no doc comment");
        }
        schema["anyOf"].as_array().into_iter().flatten().for_each(|form| check(form, owner));
    }
    let schema: Json = serde_json::from_slice(&Folder::empty().run(&["schema"]).stdout).unwrap();
    assert_eq!(schema["definitions"]["Monster"]["properties"]["xp"]["maximum"], 1_000_000);
    schema["definitions"].as_object().unwrap().iter().for_each(|(name, named)| check(named, name));
}
