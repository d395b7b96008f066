//! Reading a map as the fields of a type.

use super::reader::Missing;
use super::{Field, Read, Reader, Record, Type, Variant};
use crate::diagnostic::{
    Code, Diagnostics, FileId, Span, did_you_mean, instead_of, nearest, one_of, quoted,
};
use crate::model::Campaign;
use crate::resolve::inheritance_keys;
use crate::syntax::{Key, Node, Pair, Value, parse};

/// The keys of one map, as they are taken.
pub struct Fields<'n> {
    owner: &'static Type,
    span: Span,
    pairs: &'n [Pair<'n>],
    /// A bit for each of the first pairs. No type has more fields than it has bits.
    taken: u128,
    /// The `fingerprint`s of the keys. Most fields are not written, and this spares a search for them.
    written: u64,
    /// A value that stands for a key which is not written: a short form, or what follows a verb.
    implied: Option<(&'static str, &'n Node<'n>)>,
    verb: Option<&'static Variant>,
    /// The verb is in error, so nothing is known of the other keys.
    lost: bool,
}

impl<'n> Fields<'n> {
    pub fn span(&self) -> Span {
        self.span
    }

    fn claim(&mut self, key: &'static str, reader: &mut Reader) -> Option<&'n Node<'n>> {
        if self.written & fingerprint(key) == 0 { None } else { self.find(key, reader) }
    }

    fn find(&mut self, key: &'static str, reader: &mut Reader) -> Option<&'n Node<'n>> {
        let at = self.pairs.iter().position(|(written, _)| written.is(key))?;
        self.taken |= 1_u128.unbounded_shl(at as u32);
        let (written, value) = &self.pairs[at];
        reader.check_case(&written.text, key, written.span);
        Some(value)
    }

    pub fn take<T: Read>(&mut self, field: &'static Field, reader: &mut Reader) -> Option<T> {
        let node = match self.implied {
            Some((key, node)) if key == field.key => Some(node),
            _ => self.claim(field.key, reader),
        };
        match (node, field.default) {
            (Some(node), _) => read_field(field, node, reader),
            (None, Some(default)) => read_field(field, &default_node(default, self.span), reader),
            (None, None) => T::omitted().or_else(|| {
                let (owner, depth) = (self.owner, reader.records.len());
                reader.missing.push(Missing {
                    key: field.key,
                    doc: field.doc,
                    owner,
                    span: self.span,
                    depth,
                });
                None
            }),
        }
    }

    /// Finds the one key that names a variant of `verbs`.
    pub fn verb(&mut self, verbs: &'static Type, reader: &mut Reader) -> Option<usize> {
        let position = |key: &Key| verbs.variants.iter().position(|verb| key.is(verb.key));
        let mut found = self.pairs.iter().filter_map(|(key, _)| Some((key, position(key)?)));
        let (first, second) = (found.next(), found.next());
        let (owner, noun) = (self.owner, || verbs.noun());
        self.lost = true;
        let Some((key, at)) = first else {
            let words = verbs.variants.iter().map(|verb| verb.key);
            return match self.pairs.iter().find(|(key, _)| owner.key(&key.text).is_none()) {
                Some((key, _)) => reader.unknown_word(&key.text, key.span, &noun(), words),
                None => {
                    let message = format!("this {} has no {}", owner.noun(), noun());
                    reader.fail(
                        Code::MissingField,
                        self.span,
                        message,
                        format!("add {}", one_of(words)),
                    )
                }
            };
        };
        if let Some((second, _)) = second {
            let message =
                format!("this {} has a second {}, {}", owner.noun(), noun(), quoted(&second.text));
            return reader.fail(
                Code::WrongShape,
                second.span,
                message,
                "make each an item of the list, with its own `-`",
            );
        }
        let verb = &verbs.variants[at];
        let object = verb.fields.first().map(|field| field.key).or(verbs.short);
        (self.lost, self.verb, self.implied) =
            (false, Some(verb), object.zip(self.claim(verb.key, reader)));
        if let Some(repeat) = verbs
            .short
            .filter(|_| verb.fields.is_empty())
            .and_then(|short| self.claim(short, reader))
        {
            let message = format!("{} already names its targets", quoted(&key.text));
            reader.report(Code::DuplicateKey, repeat.span, message).help("keep one of the two");
        }
        Some(at)
    }

    fn report_unknown(&self, reader: &mut Reader) {
        if self.lost || self.taken.count_ones() as usize == self.pairs.len() {
            return;
        }
        let mut keys: Vec<&str> = match self.verb {
            Some(verb) => {
                let own = self.owner.variants[0]
                    .fields
                    .iter()
                    .filter(|field| !field.flatten && !field.derived);
                verb.fields.iter().skip(1).chain(own).map(|field| field.key).collect()
            }
            None => self.owner.keys().into_iter().map(|(key, _)| key).collect(),
        };
        if reader.records.len() == 1 && reader.is_in_entry() {
            keys.extend(inheritance_keys(self.owner.name == Campaign::TYPE.name));
        }
        for (at, (key, _)) in self.pairs.iter().enumerate() {
            let known = at >= 128 && keys.iter().any(|known| key.is(known));
            if self.taken & 1_u128.unbounded_shl(at as u32) == 0 && !known {
                self.report_key(key, &keys, reader);
            }
        }
    }

    fn report_key(&self, key: &Key, keys: &[&'static str], reader: &mut Reader) {
        let (shown, noun) = (quoted(&key.text), self.owner.noun());
        reader.excused.push(key.text.to_string());
        // A mistake in a key is likeliest to be for one that is absent.
        let absent = keys
            .iter()
            .copied()
            .filter(|key| !self.pairs.iter().take(128).any(|(written, _)| written.is(key)));
        let inner_keys =
            self.owner.short_record().into_iter().flat_map(Type::keys).map(|(key, _)| key);
        let suggestion = nearest(&key.text, absent)
            .or_else(|| nearest(&key.text, keys.iter().copied().chain(inner_keys)));
        let has_key = |record: &&'static Type| record.key(&key.text).is_some();
        let outer = reader
            .records
            .iter()
            .rev()
            .skip(1)
            .copied()
            .find(has_key)
            .filter(|outer| !std::ptr::eq(*outer, self.owner));
        let mut earlier =
            self.pairs.iter().take(128).take_while(|(written, _)| written.span != key.span);
        let inner = earlier.by_ref().last().and_then(|(written, _)| {
            self.owner
                .key(&written.text)
                .filter(|(_, shape)| shape.record().is_some_and(|record| has_key(&record)))
        });
        let (code, message, help) = if let Some(outer) = outer {
            let message = format!("{shown} is a field of the {}, not of this {noun}", outer.noun());
            (
                Code::Indentation,
                message,
                "indent it less, in line with the fields that it belongs with".into(),
            )
        } else if let Some((parent, _)) = inner {
            let message = format!("{shown} belongs under `{parent}`, not in this {noun}");
            (
                Code::Indentation,
                message,
                "indent it more, in line with the fields that it belongs with".into(),
            )
        } else {
            let depth = reader.records.len();
            let missing = reader
                .missing
                .iter()
                .filter(|missing| missing.span == self.span && missing.depth == depth);
            let missing: Vec<&str> = missing.map(|missing| missing.key).collect();
            let meant = suggestion.or(if let [only] = missing[..] { Some(only) } else { None });
            reader.excused.extend(meant.map(Into::into));
            let help = match key.text.contains(' ') && meant.is_none() {
                true => "inside `{ }`, text with a comma needs quotes".into(),
                false => {
                    meant.map_or_else(|| instead_of(&key.text, keys.iter().copied()), did_you_mean)
                }
            };
            (Code::UnknownField, format!("unknown field {shown} in this {noun}"), help)
        };
        reader.report(code, key.span, message).help(help);
    }
}

/// One bit, which is the same for a key in any letter case.
fn fingerprint(key: &str) -> u64 {
    let first = key.bytes().next().map_or(0, |first| usize::from(first) % 32);
    1 << ((first + 11 * key.len()) % 64)
}

fn read_field<T: Read>(field: &'static Field, node: &Node, reader: &mut Reader) -> Option<T> {
    reader.within(field.key.as_bytes(), node, |reader| {
        reader.place.range = field.range.as_ref();
        reader.place.key = field.key;
        reader.place.draws = field.draws.or(reader.place.draws);
        T::read(node, reader)
    })
}

fn default_node(yaml: &'static str, span: Span) -> Node<'static> {
    if !yaml.starts_with(['[', '{']) {
        // No word of a default has a place of its own, and an empty span keeps it from seeming to.
        return Node::scalar(yaml, Span { end: span.start, ..span });
    }
    if yaml == "{}" {
        return Node::map(Vec::new(), span);
    }
    let parsed = parse(yaml, FileId::default(), |_, _| false, &mut Diagnostics::default());
    parsed.documents.first().map_or(Node::new(Value::Empty, span), |node| node.placed_at(span))
}

impl Reader<'_> {
    pub fn record<T: Record>(&mut self, node: &Node) -> Option<T> {
        let mut fields = self.open(T::TYPE, node)?;
        let value = T::read_fields(&mut fields, self);
        fields.report_unknown(self);
        self.records.pop();
        value
    }

    fn open<'n>(&mut self, owner: &'static Type, node: &'n Node<'n>) -> Option<Fields<'n>> {
        let implied = owner.short_key(node).map(|key| (key, node));
        if implied.is_none() && !node.is_map() {
            return self.wrong_shape(
                node,
                &format!("the fields of {}", super::ids::with_article(&owner.noun())),
            );
        }
        self.records.push(owner);
        let pairs = if implied.is_some() { &[] } else { node.pairs() };
        let written = pairs.iter().fold(0, |bits, (key, _)| bits | fingerprint(&key.text));
        Some(Fields {
            owner,
            span: node.span,
            pairs,
            taken: 0,
            written,
            implied,
            verb: None,
            lost: false,
        })
    }
}
