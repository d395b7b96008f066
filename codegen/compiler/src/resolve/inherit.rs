//! Inheritance, by `extends`, from `defaults` or in a mod: scalars replace, lists append, maps merge.

use std::num::NonZeroU32;

use foldhash::{HashMap, HashSet};

use super::{WrittenEntry, removal};
use crate::diagnostic::{Code, Diagnostics, quoted};
use crate::schema::{Form, Reader, Shape, Type};
use crate::syntax::{Key, Node, Value, fold_key, limits};

#[derive(Clone, Copy, PartialEq)]
enum Parent {
    None,
    At(usize),
    /// It names one, which is in error.
    Lost,
}

/// Replaces each entry's fields with its resolved ones. Unless `is_whole`, an error has kept entries from the list.
pub(super) fn inherit(entries: &mut [WrittenEntry], is_whole: bool, diagnostics: &mut Diagnostics) {
    let mut parents = parents(entries, diagnostics);
    entries
        .iter_mut()
        .zip(&parents)
        .for_each(|(entry, parent)| entry.has_lost_parent = *parent == Parent::Lost);
    let mut copied = 0;
    // Whether an error may have kept fields from an entry, and so from its heirs.
    let mut may_lack_fields: Vec<bool> = entries
        .iter()
        .map(|entry| {
            entry.node.is_broken()
                || entry.is_concrete() && !entry.is_core && entry.missing_fields_at.is_none()
        })
        .collect();
    for at in parents_first(entries, &mut parents, diagnostics) {
        match parents[at] {
            Parent::None => entries[at].node = without_parent(&entries[at], is_whole, diagnostics),
            Parent::At(parent) if copied <= limits::COPIED_VALUES => {
                may_lack_fields[at] |= may_lack_fields[parent];
                let (parent, heir) = (&entries[parent], &entries[at]);
                copied += parent.node.weight();
                if copied > limits::COPIED_VALUES {
                    let message = format!(
                        "inheritance copies more than {} values in this campaign",
                        limits::COPIED_VALUES
                    );
                    diagnostics
                        .report(Code::OverLimit, heir.span, message)
                        .help("move what many entries share into a trait");
                }
                // A field that a whole line of heirs lacks is missing once, from the first that must be complete.
                let lacks_the_same = parent.is_concrete() && heir.removals.is_none();
                let missing_fields_at = if lacks_the_same {
                    heir.missing_fields_at.and(parent.missing_fields_at)
                } else {
                    heir.missing_fields_at
                };
                let node = overlay(&parent.node, Some(parent.author), heir, diagnostics);
                (entries[at].node, entries[at].missing_fields_at) =
                    (node, missing_fields_at.filter(|_| !may_lack_fields[at]));
            }
            _ => {
                entries[at].node = without_parent(&entries[at], false, diagnostics);
                (entries[at].missing_fields_at, may_lack_fields[at]) = (None, true);
            }
        }
    }
}

fn parents(entries: &[WrittenEntry], diagnostics: &mut Diagnostics) -> Vec<Parent> {
    let originals =
        || entries.iter().enumerate().filter(|(_, entry)| !entry.is_repeat && !entry.is_covered);
    let by_id: HashMap<_, _> =
        originals().map(|(at, entry)| ((entry.kind.index, entry.id.as_str()), at)).collect();
    let defaults: HashMap<_, _> = originals()
        .filter(|(_, entry)| entry.is_defaults)
        .map(|(at, entry)| (entry.section, at))
        .collect();

    let parents = entries.iter().map(|entry| {
        if let Some(below) = entry.below {
            return Parent::At(below);
        }
        let Some(extends) = &entry.extends else {
            let inherits = !entry.is_defaults && !entry.is_core;
            return defaults
                .get(entry.section)
                .filter(|_| inherits)
                .map_or(Parent::None, |&at| Parent::At(at));
        };
        let written = extends.text().unwrap_or_default().trim();
        let id = written.to_ascii_lowercase();
        let Some(&at) = by_id.get(&(entry.kind.index, id.as_str())).filter(|_| !id.is_empty())
        else {
            return Parent::Lost;
        };
        diagnostics.check_case(written, &id, extends.span);
        Parent::At(at)
    });
    parents.collect()
}

/// Reports an `extends` that leads nowhere. Unlike any other reference, it may name an abstract entry.
pub(super) fn report_lost_parent(entry: &WrittenEntry, reader: &mut Reader) {
    let Some(extends) = entry.extends.as_ref().filter(|_| entry.has_lost_parent) else { return };
    let abstracts =
        reader.ids().abstracts.iter().filter(|(kind, _)| *kind == entry.kind.index).take(1000);
    let abstracts: Vec<&str> = abstracts.map(|(_, id)| id.as_str()).collect();
    if let Some(id) = reader.scalar(extends, "the id of one parent") {
        reader.unknown_id::<()>(id, extends.span, entry.kind.noun, &[entry.kind], &abstracts);
    }
}

/// An order in which each entry follows its parent. A circle is reported once, and cut.
fn parents_first(
    entries: &[WrittenEntry],
    parents: &mut [Parent],
    diagnostics: &mut Diagnostics,
) -> Vec<usize> {
    let mut seen_from = vec![None; entries.len()];
    let mut order = Vec::with_capacity(entries.len());
    for start in 0..entries.len() {
        let (line_start, mut next) = (order.len(), Parent::At(start));
        while let Parent::At(at) = next {
            if seen_from[at] == Some(start) {
                let circle: Vec<usize> = order[line_start..]
                    .iter()
                    .copied()
                    .skip_while(|&member| member != at)
                    .collect();
                report_circle(entries, &circle, diagnostics);
                circle.iter().for_each(|&member| parents[member] = Parent::Lost);
            }
            if seen_from[at].is_some() {
                break;
            }
            seen_from[at] = Some(start);
            order.push(at);
            next = parents[at];
        }
        order[line_start..].reverse();
    }
    order
}

fn report_circle(entries: &[WrittenEntry], circle: &[usize], diagnostics: &mut Diagnostics) {
    let place =
        |at: usize| entries[at].extends.as_ref().map_or(entries[at].span, |extends| extends.span);
    let first = circle[0];
    let error = diagnostics.report(
        Code::ExtendsCircle,
        place(first),
        format!("{} extends itself", quoted(&entries[first].id)),
    );
    for &member in circle.iter().skip(1).take(8) {
        error.related(place(member), format!("by way of {}", quoted(&entries[member].id)));
    }
    error.help("take `extends` off the entry that the others should come from");
}

/// The fields of an entry that inherits none. With `is_sure`, that is not because of another error.
fn without_parent<'s>(
    entry: &WrittenEntry<'s>,
    is_sure: bool,
    diagnostics: &mut Diagnostics,
) -> Node<'s> {
    let Some(change) = entry.removals.as_ref().or(entry.replacements.as_ref()) else {
        return entry.node.clone();
    };
    if is_sure && entry.missing_fields_at.is_some() {
        let message = format!("this {} inherits nothing to replace or remove", entry.kind.noun);
        diagnostics
            .report(Code::NotInherited, change.span, message)
            .help("give it an `extends`, or write its fields directly");
    }
    let shape = Shape::Named(entry.kind.entry);
    let replaced = |fields| merge(shape, fields, &entry.node, Lists::Append);
    entry.replacements.as_ref().map_or_else(|| entry.node.clone(), replaced)
}

/// What becomes of a list that both parent and heir have.
#[derive(Clone, Copy, PartialEq)]
enum Lists {
    Append,
    Replace,
}

/// The parent's fields, with the heir's `remove`, its `replace` and its other fields applied in that
/// order. What comes from the parent is marked with its `author`.
pub(super) fn overlay<'s>(
    parent: &Node<'s>,
    author: Option<NonZeroU32>,
    heir: &WrittenEntry<'s>,
    diagnostics: &mut Diagnostics,
) -> Node<'s> {
    let (shape, mut node) = (Shape::Named(heir.kind.entry), Node { author, ..parent.clone() });
    if let Some(unwanted) = &heir.removals {
        node = removal::without(shape, &heir.id, &node, unwanted, diagnostics);
    }
    if let Some(fields) = &heir.replacements {
        node = merge(shape, &node, fields, Lists::Replace);
    }
    let node = without_stale_text(parent, merge(shape, &node, &heir.node, Lists::Append));
    // An ability is an action itself, and an item has one under `use`.
    let Some(parents_use) = parent.get("use").filter(|_| node.get("use").is_some()) else {
        return node;
    };
    let pairs = node.pairs().iter().cloned().map(|(key, value)| match key.is("use") {
        true => (key, without_stale_text(parents_use, value)),
        false => (key, value),
    });
    Node { value: Value::Map(pairs.collect()), ..node }
}

/// An action's `describe` tells of its steps and its condition, so an heir that changes those does not inherit it.
/// A parent that has no steps of its own wrote the text for those of its heirs.
fn without_stale_text<'s>(parent: &Node, action: Node<'s>) -> Node<'s> {
    // A value that the heir wrote or added to has another place, and one that it took from has another weight.
    let is_kept = |key| {
        let of = |node: &Node| node.get(key).map(|value| (value.span, value.weight()));
        of(parent) == of(&action)
    };
    let is_inherited = action.get("describe").is_some() && is_kept("describe");
    // An aim's range is told apart from the text, but gaining or losing an aim changes whom the steps act on.
    let has_same_targets = parent.get("aim").is_some() == action.get("aim").is_some();
    let is_true_still = is_kept("do") && is_kept("if") && has_same_targets;
    if !is_inherited || parent.get("do").is_none() || is_true_still {
        return action;
    }
    let pairs = action.pairs().iter().filter(|(key, _)| !key.is("describe")).cloned();
    Node { value: Value::Map(pairs.collect()), ..action }
}

/// A record as a map, even if it is written in its short form.
pub(super) fn in_full<'s>(record: &'static Type, node: &Node<'s>) -> Node<'s> {
    match record.short_key(node) {
        Some(key) => {
            let pair = (Key { span: node.span, text: key.into() }, node.clone());
            Node { value: Value::Map([pair].into()), ..*node }
        }
        None => node.clone(),
    }
}

fn merge<'s>(shape: Shape, parent: &Node<'s>, heir: &Node<'s>, lists: Lists) -> Node<'s> {
    let is_list = |node: &Node| matches!(node.value, Value::List(_));
    if matches!(heir.value, Value::Empty | Value::Broken)
        || matches!(parent.value, Value::Empty | Value::Broken)
    {
        return heir.clone();
    }
    match shape.written() {
        Shape::Pairs(_, value) => merge_maps(parent, heir, lists, |_| Some(value())),
        Shape::Named(record) if record.form == Form::Record => {
            let (parent, heir) = (in_full(record, parent), in_full(record, heir));
            merge_maps(&parent, &heir, lists, |key| Some(record.key(key)?.1))
        }
        _ if lists == Lists::Replace => heir.clone(),
        Shape::List(item) => append(item(), parent, heir),
        Shape::Set(word) => append(Shape::Named(word), parent, heir),
        Shape::Named(_) if is_list(parent) && is_list(heir) => append(Shape::Text, parent, heir),
        _ => heir.clone(),
    }
}

fn inherited<'s>(value: &Node<'s>, parent: &Node) -> Node<'s> {
    Node { author: value.author.or(parent.author), ..value.clone() }
}

fn append<'s>(item: Shape, parent: &Node<'s>, heir: &Node<'s>) -> Node<'s> {
    // An id is listed once, and an heir's use of a trait replaces its parent's.
    let once = match item {
        Shape::Named(named) => named.flags || named.name == "TraitUse",
        other => matches!(other, Shape::Ref(_)),
    };
    let id = |item: &Node| {
        Some(item.text().filter(|_| once)?.split_whitespace().next()?.to_ascii_lowercase())
    };
    let restated: HashSet<String> = heir.items().iter().filter_map(id).collect();
    let kept =
        parent.items().iter().filter(|item| id(item).is_none_or(|id| !restated.contains(&id)));
    let mut items: Vec<_> =
        kept.map(|item| inherited(item, parent)).chain(heir.items().iter().cloned()).collect();
    // The first tactic that applies is followed, so an heir's must come before its parent's to count.
    if matches!(item, Shape::Named(named) if named.name == "Tactic") {
        items.rotate_right(heir.items().len());
    }
    Node::new(Value::List(items.into_iter().collect()), heir.span)
}

fn merge_maps<'s>(
    parent: &Node<'s>,
    heir: &Node<'s>,
    lists: Lists,
    shape_of: impl Fn(&str) -> Option<Shape>,
) -> Node<'s> {
    if !parent.is_map() || !heir.is_map() {
        return heir.clone();
    }
    let mut pairs = Vec::with_capacity(parent.pairs().len() + heir.pairs().len());
    pairs.extend(parent.pairs().iter().map(|(key, value)| (key.clone(), inherited(value, parent))));
    let places: HashMap<_, _> =
        parent.pairs().iter().enumerate().map(|(at, (key, _))| (fold_key(&key.text), at)).collect();
    for (key, value) in heir.pairs() {
        match places.get(&fold_key(&key.text)) {
            Some(&at) => {
                pairs[at] = (
                    key.clone(),
                    merge(shape_of(&key.text).unwrap_or(Shape::Text), &pairs[at].1, value, lists),
                )
            }
            None => pairs.push((key.clone(), value.clone())),
        }
    }
    Node::map(pairs, heir.span)
}
