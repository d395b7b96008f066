//! An entry as a flat list of resolved values, and the differences between two such lists.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use foldhash::HashMap;
use serde_json::Value as Json;

use crate::export::json;
use eldritch_compiler::diagnostic::Span;
use eldritch_compiler::model::{Campaign, KINDS};
use eldritch_compiler::resolve::{Resolved, WrittenEntry};
use eldritch_compiler::schema::{Form, Shape, Tabled, Type};
use eldritch_compiler::syntax::{Node, Sources, fold_key};

pub(super) struct EntryValues {
    pub section: &'static str,
    pub extends: Option<String>,
    /// Whether all of it comes from another campaign or a library.
    pub is_borrowed: bool,
    /// Each under its keys joined by dots, such as `aim.range`.
    fields: BTreeMap<String, FlatField>,
}

struct FlatField {
    /// One value, or the items of a list.
    items: Vec<Item>,
    is_list: bool,
    /// Whether nothing sets it, so that it has the schema's default.
    is_default: bool,
}

pub(super) struct Item {
    pub value: Json,
    /// The value on one line.
    pub text: String,
    /// What it is inherited from: a parent, another campaign, or "PARENT in CAMPAIGN".
    pub source: Option<String>,
    /// Where it is written, unless it is a default.
    pub span: Option<Span>,
}

/// One field of one entry. Of a list, only the items that went and came are given.
pub(super) struct Change {
    pub field: String,
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// What the changed value is inherited from.
    pub source: Option<String>,
}

/// Finds the entry and the campaign that a value is inherited from.
pub(super) struct Origins<'a> {
    resolved: &'a Resolved<'a>,
    sources: &'a Sources,
    authors: HashMap<NonZeroU32, &'a WrittenEntry<'a>>,
}

impl<'a> Origins<'a> {
    pub fn new(resolved: &'a Resolved<'a>, sources: &'a Sources) -> Self {
        Self { resolved, sources, authors: resolved.authors() }
    }

    /// The campaign or library in whose files a span is, unless that is the entry's own.
    fn other_campaign(&self, entry: &WrittenEntry, span: Span) -> Option<&'a str> {
        let own = &self.resolved.content.campaigns[entry.campaign].id;
        self.sources.campaign_of(span).map(|files| files.id.as_str()).filter(|id| id != own)
    }

    fn source(
        &self,
        entry: &WrittenEntry,
        author: Option<NonZeroU32>,
        span: Span,
    ) -> Option<String> {
        let author = author.and_then(|author| self.authors.get(&author));
        // In a mod, the author can be the same entry as another campaign wrote it.
        let parent = author.filter(|author| author.id != entry.id && entry.kind != Campaign::KIND);
        let parent =
            parent.map(|parent| if parent.id.is_empty() { "defaults" } else { &parent.id });
        match (parent, self.other_campaign(entry, span)) {
            (Some(parent), Some(campaign)) => Some(format!("{parent} in {campaign}")),
            (parent, campaign) => parent.or(campaign).map(String::from),
        }
    }
}

impl EntryValues {
    pub fn of(entry: &WrittenEntry, origins: &Origins) -> Self {
        let mut flattener = Flattener { entry, origins, fields: BTreeMap::new() };
        flattener.value(String::new(), Shape::Named(entry.kind.entry), &entry.node, None);
        let fields = flattener.fields;
        let extends = entry.extends.as_ref().and_then(Node::text).map(str::to_ascii_lowercase);
        let spans = fields.values().flat_map(|field| &field.items).filter_map(|item| item.span);
        let is_borrowed =
            spans.chain([entry.span]).all(|span| origins.other_campaign(entry, span).is_some());
        Self { section: entry.section, extends, is_borrowed, fields }
    }

    /// Each value with its field, and the defaults last.
    pub fn values(&self) -> impl Iterator<Item = (&str, &Item)> {
        let those =
            |defaults| self.fields.iter().filter(move |(_, field)| field.is_default == defaults);
        those(false)
            .chain(those(true))
            .flat_map(|(path, field)| field.items.iter().map(move |item| (path.as_str(), item)))
    }

    /// Every entry, by campaign, table and id.
    pub fn of_all<'r>(
        resolved: &'r Resolved,
        sources: &Sources,
    ) -> BTreeMap<(&'r str, usize, &'r str), Self> {
        let origins = Origins::new(resolved, sources);
        let entries = KINDS.iter().flat_map(|kind| resolved.content.entries_of(kind));
        let values = entries.map(|entry| {
            let written = resolved.written(entry.link.kind, entry.link.index);
            let campaign = resolved.content.campaigns[entry.campaign].id.as_str();
            ((campaign, written.kind.index, entry.id), Self::of(written, &origins))
        });
        values.collect()
    }

    /// The fields that the entry itself sets, on one line.
    pub fn summary(&self) -> String {
        let own = self.fields.iter().filter(|(_, field)| !field.is_default).filter_map(
            |(path, field)| {
                let items = field.items.iter().filter(|item| item.source.is_none());
                let text = items.map(|item| item.text.as_str()).collect::<Vec<_>>().join(", ");
                (!text.is_empty()).then(|| {
                    if field.is_list {
                        format!("{path}: [{text}]")
                    } else {
                        format!("{path}: {text}")
                    }
                })
            },
        );
        self.extends
            .iter()
            .map(|parent| format!("extends: {parent}"))
            .chain(own)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn changes_since(&self, old: &Self) -> Vec<Change> {
        let mut paths: Vec<&String> = self.fields.keys().chain(old.fields.keys()).collect();
        paths.sort();
        paths.dedup();
        let moved = (self.section != old.section).then(|| Change {
            field: "kind".into(),
            before: vec![old.section.into()],
            after: vec![self.section.into()],
            source: None,
        });
        let changes =
            paths.into_iter().filter_map(|path| change(path, old.items(path), self.items(path)));
        moved.into_iter().chain(changes).collect()
    }

    fn items(&self, path: &str) -> &[Item] {
        self.fields.get(path).map_or(&[], |field| &field.items)
    }
}

fn change(path: &str, old: &[Item], new: &[Item]) -> Option<Change> {
    if old.iter().map(|item| &item.text).eq(new.iter().map(|item| &item.text)) {
        return None;
    }
    let (mut went, mut came) = (without(old, new), without(new, old));
    if went.is_empty() && came.is_empty() {
        // Only the order changed.
        (went, came) = (old.iter().collect(), new.iter().collect());
    }
    let source = came.first().or(went.first()).and_then(|item| item.source.clone());
    let texts = |items: Vec<&Item>| items.into_iter().map(|item| item.text.clone()).collect();
    Some(Change { field: path.into(), before: texts(went), after: texts(came), source })
}

/// The items that `others` lacks. Repeats count, so two of a thing without one leaves one.
fn without<'i>(items: &'i [Item], others: &[Item]) -> Vec<&'i Item> {
    let mut spare: HashMap<&str, isize> = HashMap::default();
    others.iter().for_each(|other| *spare.entry(&other.text).or_default() += 1);
    let unmatched = items.iter().filter(|item| {
        spare.get_mut(item.text.as_str()).is_none_or(|count| {
            *count -= 1;
            *count < 0
        })
    });
    unmatched.collect()
}

/// Walks an entry along its schema, and collects the values at its leaves.
struct Flattener<'a> {
    entry: &'a WrittenEntry<'a>,
    origins: &'a Origins<'a>,
    fields: BTreeMap<String, FlatField>,
}

impl Flattener<'_> {
    fn value(&mut self, path: String, shape: Shape, node: &Node, author: Option<NonZeroU32>) {
        let author = node.author.or(author);
        let below =
            |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
        match shape.written() {
            Shape::Named(record) if record.form == Form::Record => {
                self.defaults(record, &below);
                let short = record.short_key(node);
                for (key, shape) in record.keys() {
                    let value =
                        short.map_or_else(|| node.get(key), |short| (short == key).then_some(node));
                    value
                        .into_iter()
                        .for_each(|value| self.value(below(key), shape, value, author));
                }
            }
            Shape::Pairs(key_shape, shape) => {
                for (key, value) in node.pairs() {
                    let is_glyph = matches!(key_shape(), Shape::Glyph);
                    let key = if is_glyph {
                        fold_key(&key.text)
                    } else {
                        key.text.to_ascii_lowercase().into()
                    };
                    self.value(below(&key), shape(), value, author);
                }
            }
            Shape::List(item) => self.leaf(path, item(), node.items(), author, true),
            Shape::Set(word) => self.leaf(path, Shape::Named(word), node.items(), author, true),
            _ => self.leaf(path, shape, std::slice::from_ref(node), author, false),
        }
    }

    /// Every field starts with its default, so that spelling a default out does not count as a change.
    fn defaults(&mut self, record: &Type, below: &dyn Fn(&str) -> String) {
        for field in record.variants[0].fields.iter().filter(|field| !field.derived) {
            let default = match ((field.shape)(), field.default) {
                (Shape::Named(inner), _) if field.flatten => {
                    self.defaults(inner, below);
                    continue;
                }
                (Shape::Bool, None) => "false",
                (_, Some(default)) if default != "{}" => default.trim_matches(['[', ']']),
                _ => continue,
            };
            let items = vec![Item {
                value: default.into(),
                text: default.into(),
                source: None,
                span: None,
            }];
            self.fields
                .insert(below(field.key), FlatField { items, is_list: false, is_default: true });
        }
    }

    fn leaf(
        &mut self,
        path: String,
        shape: Shape,
        nodes: &[Node],
        author: Option<NonZeroU32>,
        is_list: bool,
    ) {
        let items = nodes.iter().map(|node| {
            let value = json(shape, node);
            let source = self.origins.source(self.entry, node.author.or(author), node.span);
            Item { text: one_line(&value), value, source, span: Some(node.span) }
        });
        let field = FlatField { items: items.collect(), is_list, is_default: false };
        self.fields.insert(path, field);
    }
}

/// A value for a cell of a table. It has no quotes, so it is for reading and is not YAML.
fn one_line(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => {
            format!("[{}]", items.iter().map(one_line).collect::<Vec<_>>().join(", "))
        }
        Json::Object(pairs) => {
            let pairs = pairs.iter().map(|(key, value)| format!("{key}: {}", one_line(value)));
            format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}
