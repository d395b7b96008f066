//! An entry's `remove`: taking fields, keys and list items out of what it inherits.

use super::inherit::in_full;
use crate::diagnostic::{Code, Diagnostics, did_you_mean, nearest, one_of, quoted};
use crate::schema::{Form, Shape};
use crate::syntax::{Key, Node, Value, fold_key};

/// How many of a list's items an error names.
const MOST_LISTED: usize = 12;

/// What is left of `inherited`, the value of the field `name`, without what `unwanted` names.
pub(super) fn without<'s>(
    shape: Shape,
    name: &str,
    inherited: &Node<'s>,
    unwanted: &Node<'s>,
    diagnostics: &mut Diagnostics,
) -> Node<'s> {
    if inherited.is_broken() || unwanted.is_broken() {
        return inherited.clone();
    }
    let value = match shape.written() {
        _ if matches!(unwanted.value, Value::Empty) => {
            diagnostics
                .report(Code::EmptyValue, unwanted.span, "this does not say what to remove")
                .help(
                    "write `remove: [FIELD]`, or `remove: {FIELD: [ITEM]}` for an item of a list",
                );
            return inherited.clone();
        }
        Shape::List(item) => without_items(item(), name, inherited, unwanted, diagnostics),
        Shape::Set(_) => without_items(Shape::Text, name, inherited, unwanted, diagnostics),
        Shape::Pairs(_, value) => without_keys(|_| Some(value()), inherited, unwanted, diagnostics),
        Shape::Named(record) if record.form == Form::Record => {
            let shape_of = |key: &str| Some(record.key(key)?.1);
            without_keys(shape_of, &in_full(record, inherited), unwanted, diagnostics)
        }
        _ if matches!(inherited.value, Value::List(_)) => {
            without_items(Shape::Text, name, inherited, unwanted, diagnostics)
        }
        _ => {
            let message = format!("{} is one value, so no part of it can be removed", quoted(name));
            diagnostics
                .report(Code::NotInherited, unwanted.span, message)
                .help(format!("give it a new value, or remove it whole: `[{name}]`"));
            return inherited.clone();
        }
    };
    Node { value, ..inherited.clone() }
}

/// A word in `unwanted` removes that key, and a pair removes something from inside the key's value.
fn without_keys<'s>(
    shape_of: impl Fn(&str) -> Option<Shape>,
    inherited: &Node<'s>,
    unwanted: &Node<'s>,
    diagnostics: &mut Diagnostics,
) -> Value<'s> {
    let mut pairs: Vec<_> = inherited.pairs().iter().cloned().map(Some).collect();
    let places: foldhash::HashMap<_, _> = inherited
        .pairs()
        .iter()
        .enumerate()
        .map(|(at, (key, _))| (fold_key(&key.text), at))
        .collect();
    let find = |key: &Key, diagnostics: &mut Diagnostics| {
        let place = places.get(&fold_key(&key.text)).copied();
        if place.is_none() {
            let keys = inherited.pairs().iter().take(100).map(|(key, _)| &*key.text);
            report_absent(&key.text, key, keys, diagnostics);
        }
        place
    };
    for item in unwanted.items() {
        if let Some(text) = item.text() {
            let key = Key { span: item.span, text: text.trim().into() };
            find(&key, diagnostics).into_iter().for_each(|at| pairs[at] = None);
        } else if !item.is_map() && !item.is_broken() {
            diagnostics
                .report(Code::WrongShape, item.span, "expected the name of a field")
                .help("write `[FIELD]`, or `{FIELD: [ITEM]}` for an item of a list");
        }
        for (key, inner) in item.pairs() {
            if let Some((_, value)) = find(key, diagnostics).and_then(|at| pairs[at].as_mut()) {
                let shape = shape_of(&key.text).unwrap_or(Shape::Text);
                *value = without(shape, &key.text, value, inner, diagnostics);
            }
        }
    }
    Value::Map(pairs.into_iter().flatten().collect())
}

fn report_absent<'k>(
    word: &str,
    key: &Key,
    keys: impl Iterator<Item = &'k str> + Clone,
    diagnostics: &mut Diagnostics,
) {
    let help = match nearest(word, keys.clone()) {
        Some(meant) => did_you_mean(meant),
        None if keys.clone().next().is_none() => "nothing is inherited here; delete this".into(),
        None => format!("it can remove {}", one_of(keys)),
    };
    let message = format!("no {} is inherited here, so it cannot be removed", quoted(word));
    diagnostics.report(Code::NotInherited, key.span, message).help(help);
}

fn without_items<'s>(
    item_shape: Shape,
    name: &str,
    inherited: &Node<'s>,
    unwanted: &Node<'s>,
    diagnostics: &mut Diagnostics,
) -> Value<'s> {
    let short_key = item_shape.record().and_then(|record| record.short);
    let mut items = inherited.items().to_vec();
    for pattern in unwanted.items().iter().filter(|pattern| !pattern.is_broken()) {
        // Where both `sword` and `sword with cursed` are listed, `sword` means only the first.
        let exactly = items.iter().any(|item| fits(pattern, item, None, false));
        let before = items.len();
        items.retain(|item| !fits(pattern, item, short_key.filter(|_| !exactly), !exactly));
        if items.len() == before {
            let texts = inherited.items().iter().filter_map(Node::text).take(MOST_LISTED);
            let help = match texts.clone().next() {
                Some(_) if !pattern.is_map() => nearest(pattern.text().unwrap_or_default(), texts.clone())
                    .map_or_else(|| format!("it can remove {}", one_of(texts)), did_you_mean),
                _ => "write some of the item's keys and values as they stand there, such as `{when: hit}`".into(),
            };
            let message = format!("no inherited item of {} is like this one", quoted(name));
            diagnostics
                .report(Code::NotInherited, pattern.span, message)
                .related(
                    inherited.items().first().unwrap_or(inherited).span,
                    "the list begins here",
                )
                .help(help);
        }
    }
    Value::List(items.into())
}

/// Whether an item is what a pattern describes. A map describes any map that has its pairs. With
/// `by_word`, one word describes any phrase that holds it, as `apple` does `2 apple`.
fn fits(pattern: &Node, item: &Node, short_key: Option<&str>, by_word: bool) -> bool {
    if let Some(wanted) = pattern.text() {
        let text = item.text().or_else(|| item.get(short_key?)?.text()).unwrap_or_default();
        let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
        let (wanted, words) = (words(wanted), words(text));
        return !words.is_empty()
            && (wanted == words || by_word && wanted.len() == 1 && words.contains(&wanted[0]));
    }
    let has_pair = |(key, wanted): &(Key, Node)| {
        item.get(&key.text).is_some_and(|value| {
            let is_there = |wanted| value.items().iter().any(|it| fits(wanted, it, None, by_word));
            wanted.items().iter().all(is_there)
        })
    };
    !pattern.pairs().is_empty() && pattern.pairs().iter().all(has_pair)
}
