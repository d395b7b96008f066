//! The parser's events to a tree, with aliases and merge keys worked out.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::{Key, Node, Pair, Value, fold_key, limits};
use crate::diagnostic::{Code, Diagnostics, FileId, Span, quoted};

/// Why a text gave no tree.
pub(super) enum ParseFailure {
    /// The parser's own words, at a byte of the file.
    Syntax {
        at: usize,
        reason: String,
    },
    Limit {
        span: Span,
        message: String,
    },
}

/// The documents of `text`, which starts at byte `offset` of its file. `copied` counts what aliases copy.
pub(super) fn documents<'s>(
    text: &'s str,
    file: FileId,
    offset: usize,
    copied: &mut usize,
) -> Result<(Vec<Node<'s>>, Diagnostics), ParseFailure> {
    let mut builder = Builder {
        parser: Parser::new_from_str(text),
        text,
        file,
        offset,
        cursor: (!text.is_ascii()).then_some((0, 0)),
        anchors: HashMap::default(),
        copied,
        deepest: 0,
        items: Vec::new(),
        pairs: Vec::new(),
        diagnostics: Diagnostics::default(),
    };
    let mut roots = Vec::new();
    loop {
        match builder.next()? {
            (Event::StreamEnd, _) => return Ok((roots, builder.diagnostics)),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => roots.push(builder.node(event, span, 0)?),
        }
    }
}

struct Anchor<'s> {
    node: Node<'s>,
    height: usize,
}

struct Builder<'s, 'c> {
    parser: Parser<'s, StrInput<'s>>,
    text: &'s str,
    file: FileId,
    offset: usize,
    /// The parser counts characters, and spans count bytes: the last place seen, in both. ASCII needs none.
    cursor: Option<(usize, usize)>,
    anchors: HashMap<usize, Anchor<'s>>,
    copied: &'c mut usize,
    /// The greatest depth reached inside the node being built.
    deepest: usize,
    /// What the open lists and maps hold so far, outermost first.
    items: Vec<Node<'s>>,
    pairs: Vec<Pair<'s>>,
    diagnostics: Diagnostics,
}

impl<'s> Builder<'s, '_> {
    fn byte(&mut self, character: usize) -> usize {
        let Some((characters, bytes)) = &mut self.cursor else {
            return self.offset + character.min(self.text.len());
        };
        let ahead = *bytes..*bytes + character.saturating_sub(*characters);
        if let Some(plain) = self.text.as_bytes().get(ahead).filter(|ahead| ahead.is_ascii()) {
            (*characters, *bytes) = (*characters + plain.len(), *bytes + plain.len());
        }
        while *characters < character && *bytes < self.text.len() {
            (*characters, *bytes) = (*characters + 1, self.text.ceil_char_boundary(*bytes + 1));
        }
        while *characters > character {
            (*characters, *bytes) = (*characters - 1, self.text.floor_char_boundary(*bytes - 1));
        }
        self.offset + *bytes
    }

    fn next(&mut self) -> Result<(Event<'s>, Span), ParseFailure> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                let (start, end) = (self.byte(span.start.index()), self.byte(span.end.index()));
                Ok((event, Span::new(self.file, start, end.max(start))))
            }
            Some(Err(error)) => {
                let at = self.byte(error.marker().index());
                if error.info() == "recursion limit exceeded" {
                    return Err(too_deep(Span::new(self.file, at, at)));
                }
                Err(ParseFailure::Syntax { at, reason: error.info().to_owned() })
            }
            None => Ok((Event::StreamEnd, Span::default())),
        }
    }

    fn node(
        &mut self,
        event: Event<'s>,
        span: Span,
        depth: usize,
    ) -> Result<Node<'s>, ParseFailure> {
        if depth > limits::NESTING {
            return Err(too_deep(span));
        }
        let deepest_outside = std::mem::replace(&mut self.deepest, depth);
        let (node, anchor, tag) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                (self.scalar(text, style, span), anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => (self.list(span, depth)?, anchor, tag),
            Event::MappingStart(anchor, tag) => (self.map(span, depth)?, anchor, tag),
            Event::Alias(anchor) => (self.alias(anchor, span, depth)?, 0, None),
            _ => {
                return Err(ParseFailure::Syntax {
                    at: span.start as usize,
                    reason: "a value is missing".into(),
                });
            }
        };
        if anchor != 0 {
            self.anchors
                .insert(anchor, Anchor { node: node.clone(), height: self.deepest - depth });
        }
        self.deepest = self.deepest.max(deepest_outside);
        if tag.is_some_and(|tag| !tag.is_yaml_core_schema()) {
            let before = &self.text[..span.start as usize - self.offset];
            let at = self.offset + before.rfind('!').unwrap_or(before.len());
            self.diagnostics
                .report(
                    Code::Syntax,
                    Span::new(self.file, at, at + 1),
                    "YAML reads `!` as the start of a tag",
                )
                .help("put the value in quotes, as in \"!\"");
            return Ok(Node::new(Value::Broken, span));
        }
        Ok(node)
    }

    fn scalar(&self, text: Cow<'s, str>, style: ScalarStyle, mut span: Span) -> Node<'s> {
        if style == ScalarStyle::Plain && text.is_empty() {
            return Node::new(Value::Empty, span);
        }
        let quote =
            usize::from(matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted));
        let start = span.start as usize - self.offset + quote;
        let text = match self.text.get(start..start + text.len()) {
            Some(written) if written == text => {
                span.end = span.start + (written.len() + 2 * quote) as u32;
                Cow::Borrowed(written)
            }
            _ => text,
        };
        Node::new(Value::Scalar(text), span)
    }

    fn alias(&mut self, anchor: usize, span: Span, depth: usize) -> Result<Node<'s>, ParseFailure> {
        let Some(Anchor { node, height }) = self.anchors.get(&anchor) else {
            self.diagnostics
                .report(Code::Syntax, span, "this alias stands inside the value that it names")
                .help("a value cannot hold itself");
            return Ok(Node::new(Value::Broken, span));
        };
        self.deepest = depth + height;
        *self.copied += node.weight();
        if self.deepest > limits::NESTING {
            Err(too_deep(span))
        } else if *self.copied > limits::COPIED_VALUES {
            let message =
                format!("the aliases of this file copy more than {} values", limits::COPIED_VALUES);
            Err(ParseFailure::Limit { span, message })
        } else {
            Ok(node.clone())
        }
    }

    fn list(&mut self, start: Span, depth: usize) -> Result<Node<'s>, ParseFailure> {
        let first = self.items.len();
        loop {
            match self.next()? {
                (Event::SequenceEnd, end) => {
                    return Ok(Node::new(
                        Value::List(self.items.drain(first..).collect()),
                        start.to(end),
                    ));
                }
                (event, span) => {
                    let item = self.node(event, span, depth + 1)?;
                    self.items.push(item);
                }
            }
        }
    }

    fn map(&mut self, start: Span, depth: usize) -> Result<Node<'s>, ParseFailure> {
        let (first, mut merged) = (self.pairs.len(), Vec::new());
        let end = loop {
            let key = match self.next()? {
                (Event::MappingEnd, end) => break end,
                (event, span) => self.node(event, span, depth + 1)?,
            };
            let (event, span) = self.next()?;
            let mut value = self.node(event, span, depth + 1)?;
            if matches!(value.value, Value::Empty) {
                value.span = key.span;
            }
            match key.value {
                Value::Scalar(text) if text == "<<" => merged.push(value),
                Value::Scalar(text) => self.pairs.push((Key { span: key.span, text }, value)),
                Value::Broken => {}
                _ => {
                    return Err(ParseFailure::Syntax {
                        at: key.span.start as usize,
                        reason: "a key must be a word".into(),
                    });
                }
            }
        };
        // Kinds and ids may be spread over files, so their repeats are found later, all in one place.
        let repeats = depth > 1 && may_repeat(&self.pairs[first..]);
        if !repeats && merged.is_empty() {
            return Ok(Node::new(Value::Map(self.pairs.drain(first..).collect()), start.to(end)));
        }
        let mut pairs = self.pairs.split_off(first);
        if repeats {
            drop_repeats(&mut pairs, &mut self.diagnostics);
        }
        if !merged.is_empty() {
            self.merge(&mut pairs, &merged);
        }
        Ok(Node::map(pairs, start.to(end)))
    }

    /// `<<` lends the keys that the map lacks; the first lender wins.
    fn merge(&mut self, pairs: &mut Vec<Pair<'s>>, merged: &[Node<'s>]) {
        let mut taken: HashSet<String> =
            pairs.iter().map(|(key, _)| fold_key(&key.text).into_owned()).collect();
        for lender in merged.iter().flat_map(Node::items) {
            if !lender.is_map() && !lender.is_broken() {
                self.diagnostics
                    .report(Code::WrongShape, lender.span, "`<<` takes a map or a list of maps")
                    .help("name a map with `&name`, then write `<<: *name`");
            }
            pairs.extend(
                lender
                    .pairs()
                    .iter()
                    .filter(|(key, _)| taken.insert(fold_key(&key.text).into_owned()))
                    .cloned(),
            );
        }
    }
}

/// A quick test, which never misses a repeat.
fn may_repeat(pairs: &[Pair]) -> bool {
    let alike = |at: usize| pairs[..at].iter().any(|(key, _)| key.is(&pairs[at].0.text));
    pairs.len() > 32 || (1..pairs.len()).any(alike)
}

/// Reports each key that the map holds already, and keeps the first.
pub fn drop_repeats(pairs: &mut Vec<Pair>, diagnostics: &mut Diagnostics) {
    let (mut seen, mut place) = (HashMap::default(), 0);
    pairs.retain(|(key, _)| {
        place += 1;
        let (first_place, first) =
            *seen.entry(fold_key(&key.text).into_owned()).or_insert((place, key.span));
        if first_place != place {
            report_repeat(diagnostics, key, first);
        }
        first_place == place
    });
}

/// Reports a key that its map holds already.
pub fn report_repeat(diagnostics: &mut Diagnostics, key: &Key, first: Span) {
    diagnostics
        .report(Code::DuplicateKey, key.span, format!("{} is given twice", quoted(&key.text)))
        .related(first, "first given here")
        .help("keep one of the two");
}

fn too_deep(span: Span) -> ParseFailure {
    ParseFailure::Limit {
        span,
        message: format!("lists and maps are nested more than {} deep", limits::NESTING),
    }
}
