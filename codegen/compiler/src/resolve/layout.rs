//! The shape that the schema gives a file, by which misplaced lines are found and put right.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use foldhash::HashSet;

use super::collect::{ABSTRACT, DEFAULTS, EXTENDS, LIBRARY, REMOVE, REPLACE, SETTINGS};
use super::{RENAMED, RETIRED};
use crate::diagnostic::{Code, Diagnostics, FileId, Level, Reindent, Span, nearest};
use crate::model::{Campaign, WRITTEN_KINDS, sections};
use crate::schema::{Form, Shape, Tabled, Type};
use crate::syntax::{Key, Layout, Node, Sources, Value, misplaced_lines};

/// Puts right the misplaced lines of the files that have errors. If there are any, the content must be read again,
/// and then gives none of the errors that followed from them.
pub(super) fn repair_indentation(sources: &Sources, diagnostics: &Diagnostics) -> bool {
    let errors = diagnostics.iter().filter(|found| found.code.level() == Level::Error);
    let mut files: BTreeSet<FileId> = errors.map(|error| error.span.file).collect();
    for problem in sources.problems.iter() {
        files.remove(&problem.span.file);
    }
    let content = sources.campaigns.iter().flat_map(|campaign| &campaign.files);
    let repaired = content.filter(|file| files.contains(file)).filter(|&&file| {
        let source = sources.map.file(file);
        source.repair(|| misplaced_lines(&source.text, &FileLayout))
    });
    repaired.count() > 0
}

/// Reports the lines of a file that were put right.
pub(super) fn report_repairs(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) {
    let source = sources.map.file(file);
    for (Reindent { line_start, old_bytes, spaces }, repaired_start) in source.moves() {
        let (indent, rest) = source.text[line_start..].split_at(old_bytes);
        let help = format!("indent it by {spaces} spaces");
        if indent.contains(|c| c != ' ') {
            let odd = if indent.contains('\t') { "a tab" } else { "a no-break space" };
            diagnostics
                .report(
                    Code::Tab,
                    Span::new(file, repaired_start, repaired_start),
                    format!("{odd} in the indentation"),
                )
                .help(help);
            continue;
        }
        let (start, amount) =
            (repaired_start + spaces, if spaces > old_bytes { "little" } else { "much" });
        let key = Span::new(file, start, start + rest.find([':', '\n']).unwrap_or(rest.len()));
        diagnostics
            .report(Code::Indentation, key, format!("this line is indented too {amount}"))
            .help(format!("{help}, not {old_bytes}"));
    }
}

/// Whether a file can have this key at its margin.
pub fn is_kind(key: &str) -> bool {
    let mut names = sections(WRITTEN_KINDS)
        .map(|(name, _)| name)
        .chain([SETTINGS, DEFAULTS, RENAMED, RETIRED, REMOVE]);
    names.any(|name| name.eq_ignore_ascii_case(key))
}

/// The keys of every map of the schema.
static FIELDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let mut types: Vec<&Type> = WRITTEN_KINDS.iter().map(|kind| kind.entry).collect();
    let mut fields = HashSet::from_iter([EXTENDS, ABSTRACT, LIBRARY, REPLACE, REMOVE]);
    for next in 0.. {
        let Some(&record) = types.get(next) else { break };
        for (key, shape) in record.keys() {
            fields.insert(key);
            let shape = if let Shape::Pairs(_, value) = shape { value() } else { shape };
            types.extend(
                shape.record().filter(|inner| types.iter().all(|known| known.name != inner.name)),
            );
        }
    }
    fields
});

struct FileLayout;

impl Layout for FileLayout {
    fn is_kind(&self, key: &str) -> bool {
        is_kind(key)
    }

    fn is_field(&self, key: &str) -> bool {
        FIELDS.contains(key)
    }

    fn first_misplaced(&self, document: &Node) -> Option<usize> {
        let entry_of = |key: &Key| {
            sections(WRITTEN_KINDS).find(|(name, _)| key.is(name)).map(|(_, kind)| kind.entry)
        };
        let span = each_pair(document, |key, value| match entry_of(key) {
            Some(entry) => each_pair(value, |id, fields| {
                let is_no_id = entry.key(&id.text).is_some() || is_kind(&id.text);
                is_no_id.then_some(id.span).or_else(|| record(entry, fields, true))
            }),
            None if key.is(SETTINGS) => record(Campaign::KIND.entry, value, true),
            None if key.is(DEFAULTS) => each_pair(value, |key, fields| {
                entry_of(key).map_or(Some(key.span), |entry| record(entry, fields, true))
            }),
            None if is_kind(&key.text) => {
                each_pair(value, |key, _| entry_of(key).is_none().then_some(key.span))
            }
            None => Some(key.span),
        });
        span.map(|span| span.start as usize)
    }
}

/// The first misplaced line in what should be a map.
fn each_pair(
    node: &Node,
    mut first_misplaced: impl FnMut(&Key, &Node) -> Option<Span>,
) -> Option<Span> {
    if !node.is_map() {
        return Some(node.span);
    }
    node.pairs().iter().find_map(|(key, value)| first_misplaced(key, value))
}

fn record(of: &'static Type, node: &Node, is_entry: bool) -> Option<Span> {
    if let Some((_, shape)) = of.short_key(node).and_then(|key| of.key(key)) {
        return value(shape, node, of);
    }
    let mut verbs = 0;
    let is_verb = |key: &Key| {
        let parts = of.variants[0]
            .fields
            .iter()
            .filter(|field| field.flatten)
            .filter_map(|field| (field.shape)().record());
        parts
            .filter(|part| part.form == Form::Verbs)
            .flat_map(|part| part.variants)
            .any(|verb| key.is(verb.key))
    };
    each_pair(node, |key, inner| {
        verbs += usize::from(is_verb(key));
        match of.key(&key.text) {
            Some(_) if verbs > 1 => Some(key.span),
            Some((_, shape)) => value(shape, inner, of),
            None if is_entry && [EXTENDS, ABSTRACT, LIBRARY].iter().any(|name| key.is(name)) => {
                inner.text().is_none().then_some(key.span)
            }
            None if is_entry && key.is(REPLACE) => record(of, inner, false),
            None if is_entry && key.is(REMOVE) => {
                matches!(inner.value, Value::Empty).then_some(key.span)
            }
            // Any other unknown key is more likely misspelt than misplaced.
            None => {
                let is_id = || {
                    inner.text().is_none()
                        && nearest(&key.text, of.keys().into_iter().map(|(key, _)| key)).is_none()
                };
                (FIELDS.contains(&*key.text) || is_id()).then_some(key.span)
            }
        }
    })
}

fn value(shape: Shape, node: &Node, owner: &'static Type) -> Option<Span> {
    match shape.written() {
        _ if matches!(node.value, Value::Empty) => Some(node.span),
        _ if node.items().is_empty() => None,
        Shape::List(item) => node.items().iter().find_map(|node| value(item(), node, owner)),
        Shape::Set(_) => {
            node.items().iter().find(|item| item.text().is_none()).map(|item| item.span)
        }
        Shape::Pairs(key_shape, inner) => each_pair(node, |key, node| {
            let fits = match key_shape() {
                Shape::Integer(_) => key.text.parse::<i64>().is_ok(),
                Shape::Glyph => key.text.len() == 1,
                _ => owner.key(&key.text).is_none(),
            };
            if fits { value(inner(), node, owner) } else { Some(key.span) }
        }),
        Shape::Named(named) if named.form == Form::Record => record(named, node, false),
        // These phrases can be lists and maps.
        Shape::Named(named) if matches!(named.name, "Condition" | "ScenarioStep") => None,
        _ => node.text().is_none().then_some(node.span),
    }
}
