//! Our YAML reader against `serde_yaml`, on the tests' own files and on whatever the content folder holds.

use std::path::Path;

use eldritch_compiler::diagnostic::{Diagnostics, FileId};
use eldritch_compiler::syntax::{Node, Value, parse, read_folder};
use serde::Deserialize;
use serde_yaml::Value as Yaml;

use crate::support::{Folder, LANGUAGE};

/// Our scalars are text, so one that `serde_yaml` takes for anything else must read back as that.
fn agree(ours: &Node, theirs: &Yaml) -> bool {
    match (&ours.value, theirs) {
        (Value::Empty, Yaml::Null) => true,
        (Value::Scalar(ours), Yaml::String(theirs)) => ours == theirs,
        (Value::Scalar(ours), _) => {
            serde_yaml::from_str::<Yaml>(ours).is_ok_and(|ours| ours == *theirs)
        }
        (Value::List(ours), Yaml::Sequence(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| agree(a, b))
        }
        (Value::Map(ours), Yaml::Mapping(theirs)) => {
            let is_ours = |(key, value)| {
                ours.iter().any(|ours| agree(&ours.0.node(), key) && agree(&ours.1, value))
            };
            ours.len() == theirs.len() && theirs.iter().all(is_ours)
        }
        _ => false,
    }
}

#[test]
fn serde_yaml_reads_the_same_trees() {
    let content = read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content"));
    let files = Folder::with(LANGUAGE).0.into_iter().chain(content.texts);
    for file in files.filter(|file| file.name.ends_with(".yaml")) {
        let text = String::from_utf8(file.bytes.unwrap()).unwrap();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let ours =
            parse(&text, FileId::default(), |_, _| false, &mut Diagnostics::default()).documents;
        let mut theirs: Vec<Yaml> = serde_yaml::Deserializer::from_str(&text)
            .map(|it| Yaml::deserialize(it).unwrap())
            .collect();
        theirs.iter_mut().for_each(|document| document.apply_merge().unwrap());
        assert!(
            ours.len() == theirs.len() && ours.iter().zip(&theirs).all(|(a, b)| agree(a, b)),
            "{}",
            file.name
        );
    }
}

#[test]
fn a_syntax_error_marks_whole_characters() {
    use eldritch_compiler::diagnostic::{Diagnostics, FileId};
    for text in ["monsters:\n  worm:\n    hp: 8\n   é[{do: [a:\n  b]}]\n", "monsters: [日", "a: 'é"]
    {
        let mut errors = Diagnostics::default();
        eldritch_compiler::syntax::parse(text, FileId::default(), |_, _| false, &mut errors);
        assert!(errors.has_errors());
        for error in errors.iter() {
            let marked = text.get(error.span.start as usize..error.span.end as usize);
            assert!(marked.is_some(), "{:?} in {text:?}", error.span);
        }
    }
}
