//! The state of reading one campaign's entries.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::{Ids, Type, Words};
use crate::diagnostic::{Code, Diagnostic, Diagnostics, Span, instead_of, quoted};
use crate::syntax::{Node, Value};

/// Each search for a suggestion reads a whole table, so a flood of errors stops getting them.
const MOST_SEARCHES: usize = 2000;

pub struct Reader<'r> {
    pub diagnostics: &'r mut Diagnostics,
    pub(super) all_ids: &'r Ids,
    pub(super) campaign: usize,
    /// What stands under `campaign`, unchecked.
    pub settings: Node<'r>,
    pub(super) place: Place,
    /// The maps that are being read, outermost first.
    pub(super) records: Vec<&'static Type>,
    pub(super) missing: Vec<Missing>,
    /// Keys of this entry that were misspelt or misplaced, and so are not also missing.
    pub(super) excused: Vec<String>,
    /// The words of a phrase that were looked for in vain, each with its place: what a misspelling there may have meant.
    pub(crate) tried: Vec<(usize, &'static str)>,
    searches: usize,
}

/// What the enclosing fields say about the value being read.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub range: Option<&'static RangeInclusive<i64>>,
    pub draws: Option<&'static str>,
    pub key: &'static str,
    author: Option<NonZeroU32>,
    path: u64,
}

pub(super) struct Missing {
    pub key: &'static str,
    pub doc: &'static str,
    pub owner: &'static Type,
    pub span: Span,
    pub depth: usize,
}

/// FNV-1a, going on from an earlier hash or from 0. Saves hold these, so it must never change.
pub fn stable_hash(hash: u64, part: &[u8]) -> u64 {
    let start = if hash == 0 { 0xcbf2_9ce4_8422_2325 } else { hash };
    part.iter()
        .chain(b"/")
        .fold(start, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl<'r> Reader<'r> {
    pub fn new(diagnostics: &'r mut Diagnostics, all_ids: &'r Ids) -> Self {
        let settings = Node::new(Value::Broken, Span::default());
        let (records, missing, excused, tried) = Default::default();
        Self {
            diagnostics,
            all_ids,
            campaign: 0,
            settings,
            place: Place::default(),
            records,
            missing,
            excused,
            tried,
            searches: 0,
        }
    }

    pub fn enter_campaign(&mut self, campaign: usize, settings: Node<'r>) {
        (self.campaign, self.settings) = (campaign, settings);
    }

    /// Reads one entry. Its own missing fields are reported at `missing_fields_at`; without one, it may be incomplete.
    pub fn entry<T>(
        &mut self,
        author: NonZeroU32,
        missing_fields_at: Option<Span>,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.place = Place { author: Some(author), ..Place::default() };
        let value = read(self);
        let excused = std::mem::take(&mut self.excused);
        // A misspelt `extends` may be all that the entry lacks.
        let missing_fields_at = missing_fields_at
            .filter(|_| !excused.iter().any(|key| key == "extends" || key == "abstract"));
        for Missing { key, doc, owner, span, depth } in std::mem::take(&mut self.missing) {
            if let Some(missing_fields_at) = missing_fields_at
                .filter(|_| !excused.iter().any(|excused| excused.eq_ignore_ascii_case(key)))
            {
                let meaning = if doc.is_empty() { String::new() } else { format!(". {doc}") };
                self.report(
                    Code::MissingField,
                    if depth == 1 { missing_fields_at } else { span },
                    format!("this {} has no `{key}`", owner.noun()),
                )
                .help(format!("add `{key}`{meaning}"));
            }
        }
        value
    }

    /// Whether an entry is being read, rather than `game.yaml`.
    pub(super) fn is_in_entry(&self) -> bool {
        self.place.author.is_some()
    }

    /// Reads a value one step further down the path.
    pub(super) fn within<T>(
        &mut self,
        step: &[u8],
        node: &Node,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.place;
        self.place.path = stable_hash(outer.path, step);
        self.place.author = node.author.or(outer.author);
        let value = read(self);
        self.place = outer;
        value
    }

    /// A hash of the entry that wrote the value being read, and of its path there.
    pub fn identity(&self) -> u64 {
        let author =
            self.place.author.map_or(0, |author| self.all_ids.authors[author.get() as usize - 1]);
        stable_hash(author, &self.place.path.to_le_bytes())
    }

    /// What the nearest enclosing field says that its draws yield.
    pub fn draws(&self) -> Option<&'static str> {
        self.place.draws
    }

    pub fn report(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Diagnostic {
        self.diagnostics.report(code, span, message)
    }

    /// Reports an error with its help, and fails.
    pub fn fail<T>(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.report(code, span, message).help(help);
        None
    }

    pub(super) fn may_suggest(&mut self) -> bool {
        self.searches += 1;
        self.searches <= MOST_SEARCHES
    }

    pub fn check_case(&mut self, written: &str, usual: &str, span: Span) {
        self.diagnostics.check_case(written, usual, span);
    }

    /// The text of a node that must be one value, described as `wanted`.
    pub fn scalar<'n>(&mut self, node: &'n Node, wanted: &str) -> Option<&'n str> {
        match node.text().map(str::trim) {
            Some("~") if node.span.end - node.span.start == 1 => {
                self.wrong_shape(&Node::new(Value::Empty, node.span), wanted)
            }
            Some(text) if !text.is_empty() => Some(text),
            _ => self.wrong_shape(node, wanted),
        }
    }

    /// Reports a node that is empty, or not the `wanted` sort of thing.
    pub fn wrong_shape<T>(&mut self, node: &Node, wanted: &str) -> Option<T> {
        let (found, help) = match &node.value {
            Value::Broken => return None,
            Value::Scalar(text) if !text.trim().is_empty() => {
                (quoted(text), "write `key: value`, with a space after the colon")
            }
            Value::Empty | Value::Scalar(_) => {
                let is_text = matches!(wanted, "text" | "one character");
                let quotes = if is_text {
                    "; put it in quotes if it starts with a sign such as `#`, `>` or `|`"
                } else {
                    ""
                };
                let help = format!("write {wanted}{quotes}");
                return self.fail(Code::EmptyValue, node.span, "this value is empty", help);
            }
            Value::List(_) => (
                "a list".into(),
                "take away the `[ ]` or `-`; text that starts with `[` needs quotes",
            ),
            Value::Map(_) => (
                "a map".into(),
                "check the indentation; text that starts with `{` or holds `: ` needs quotes",
            ),
        };
        self.fail(Code::WrongShape, node.span, format!("expected {wanted}, found {found}"), help)
    }

    pub fn word<W: Words>(&mut self, node: &Node) -> Option<W> {
        let word = self.scalar(node, "a word")?;
        self.word_at(word, node.span)
    }

    pub fn word_at<W: Words>(&mut self, word: &str, span: Span) -> Option<W> {
        let Some(value) = W::from_word(word) else {
            return self.unknown_word(word, span, &W::TYPE.noun(), W::words());
        };
        self.check_case(word, value.word(), span);
        Some(value)
    }

    pub fn unknown_word<'w, T>(
        &mut self,
        word: &str,
        span: Span,
        noun: &str,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> Option<T> {
        let help = instead_of(word, words);
        self.fail(Code::UnknownWord, span, format!("unknown {noun} {}", quoted(word)), help)
    }
}
