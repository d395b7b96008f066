//! The YAML reader alone, with its recovery from syntax errors.

#![no_main]

use eldritch_compiler::diagnostic::{Diagnostics, FileId};
use eldritch_compiler::syntax::{self, Node, Value};
use eldritch_fuzz::assert_within;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The compiler refuses a zero byte, and takes the other two out, before it parses a file.
    if text.contains(['\0', '\r']) || text.starts_with('\u{feff}') {
        return;
    }
    let mut diagnostics = Diagnostics::default();
    let is_field = |_: &str, key: &str| ["name", "hp", "rules", "do"].contains(&key);
    let parsed = syntax::parse(text, FileId::default(), is_field, &mut diagnostics);
    diagnostics.iter().for_each(|found| assert_within(found.span, text));
    parsed.documents.iter().for_each(|document| check_spans(document, text));
});

fn check_spans(node: &Node, text: &str) {
    assert_within(node.span, text);
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| check_spans(item, text)),
        Value::Map(pairs) => pairs.iter().for_each(|(key, value)| {
            assert_within(key.span, text);
            check_spans(value, text);
        }),
        Value::Empty | Value::Scalar(_) | Value::Broken => {}
    }
}
