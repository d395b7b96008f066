//! Our reader against `serde_yaml`, on all shipped content.

use eldritch_compiler::diagnostic::{Diagnostics, FileId};
use eldritch_compiler::syntax::{Node, Value, parse};
use serde::Deserialize;
use serde_yaml::Value as Yaml;

use crate::folder::{files_of, shipped};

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
    let files = files_of(&shipped());
    assert!(!files.is_empty());
    for (path, text) in files {
        let ours =
            parse(&text, FileId::default(), |_, _| false, &mut Diagnostics::default()).documents;
        let mut theirs: Vec<Yaml> = serde_yaml::Deserializer::from_str(&text)
            .map(|it| Yaml::deserialize(it).unwrap())
            .collect();
        theirs.iter_mut().for_each(|document| document.apply_merge().unwrap());
        assert!(
            ours.len() == theirs.len() && ours.iter().zip(&theirs).all(|(a, b)| agree(a, b)),
            "{}",
            path.display()
        );
    }
}
