//! Lines at the wrong indentation that still make valid YAML, which only the schema can tell.

use super::collect::{EXTENDS, REMOVE, REPLACE};
use crate::diagnostic::{Code, Diagnostics, nearest, quoted};
use crate::schema::Kind;
use crate::syntax::{Key, Node, Value};

pub(super) fn is_field(kind: &'static Kind, key: &str) -> bool {
    kind.entry.key(key).is_some()
        || [EXTENDS, REPLACE, REMOVE].iter().any(|name| key.eq_ignore_ascii_case(name))
}

pub(super) fn is_entry(kind: &'static Kind, value: &Node) -> bool {
    value.pairs().iter().any(|(key, _)| is_field(kind, &key.text))
}

/// Whether what stands among the entries is really a field of the one above.
pub(super) fn is_shallow_field(kind: &'static Kind, key: &Key, value: &Node) -> bool {
    kind.entry.short.is_none() && !is_entry(kind, value) && is_field(kind, &key.text)
}

pub(super) fn report_shallow_field(diagnostics: &mut Diagnostics, key: &Key, noun: &str) {
    let message = format!(
        "{} is a field of the {noun} above, but is not indented under it",
        quoted(&key.text)
    );
    diagnostics
        .report(Code::Indentation, key.span, message)
        .help("indent it more, in line with the fields that it belongs with");
}

pub(super) fn report_id(diagnostics: &mut Diagnostics, key: &Key, amount: &str) {
    let message =
        format!("{} looks like an entry's id, but is indented too {amount}", quoted(&key.text));
    diagnostics
        .report(Code::Indentation, key.span, message)
        .help("indent it one level under its kind, in line with the other ids");
}

/// Reports and cuts out the next entry, where its id is indented like a field of this one.
pub(super) fn cut_deep_entry<'s>(
    kind: &'static Kind,
    entry: &mut Node<'s>,
    diagnostics: &mut Diagnostics,
) -> Option<Key<'s>> {
    let pairs = entry.pairs();
    let at = pairs.iter().take(128).position(|(key, value)| {
        let heads_entry = matches!(value.value, Value::Empty)
            || value.get("name").or(value.get("extends")).is_some();
        heads_entry
            && !is_field(kind, &key.text)
            && nearest(&key.text, kind.entry.keys().into_iter().map(|(key, _)| key)).is_none()
    })?;
    let (id, value) = pairs[at].clone();
    let mut kept = pairs.to_vec();
    kept.remove(at);
    if !value.is_map() {
        // Its fields follow at the same level, and were taken for repeats.
        let (before, rest) = (diagnostics.iter().count(), id.span.start..entry.span.end);
        diagnostics.retain(|it| {
            !(it.code == Code::DuplicateKey
                && it.span.file == id.span.file
                && rest.contains(&it.span.start))
        });
        if diagnostics.iter().count() == before {
            return None;
        }
        kept.truncate(at);
    }
    report_id(diagnostics, &id, "much");
    *entry = Node::map(kept, entry.span);
    Some(id)
}
