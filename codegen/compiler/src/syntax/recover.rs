//! Reading on past a syntax error. A YAML parser stops at the first, so such a file is cut into entries by its
//! indentation and each is parsed alone: one mistake then costs one entry, and hides no other error.

use foldhash::HashSet;

use super::lines::{Line, keys, lines, sections};
use super::yaml::{ParseFailure, documents};
use super::{Key, Node, Pair, Value};
use crate::diagnostic::{Code, Diagnostics, FileId, Span};

/// What could be read of one file.
#[derive(Default)]
pub struct Parsed<'s> {
    pub documents: Vec<Node<'s>>,
    /// The keys in the parts that could not be read. Any of them may be an id.
    pub unread_keys: Vec<&'s str>,
}

/// `is_field` says whether a key is a field of a kind's entries, which tells a misplaced line from an id.
pub fn parse<'s>(
    text: &'s str,
    file: FileId,
    is_field: fn(&str, &str) -> bool,
    diagnostics: &mut Diagnostics,
) -> Parsed<'s> {
    let mut recovery = Recovery {
        text,
        file,
        is_field,
        diagnostics,
        copied: 0,
        reported: false,
        anchors: None,
        parsed: Parsed::default(),
    };
    match documents(text, file, 0, &mut 0) {
        Ok((documents, mistakes)) => {
            recovery.diagnostics.extend(mistakes.iter().cloned());
            recovery.parsed.documents = documents;
        }
        Err(stop) => {
            let lines = lines(text);
            if matches!(stop, ParseFailure::Syntax { .. }) {
                sections(&lines).for_each(|lines| recovery.section(lines));
            }
            if !recovery.reported {
                recovery.report(stop, &lines);
                recovery.parsed =
                    Parsed { documents: Vec::new(), unread_keys: keys(&lines).collect() };
            }
        }
    }
    recovery.parsed
}

struct Recovery<'s, 'f> {
    text: &'s str,
    file: FileId,
    is_field: fn(&str, &str) -> bool,
    diagnostics: &'f mut Diagnostics,
    copied: usize,
    reported: bool,
    /// Every `&name` in the file, once one is needed.
    anchors: Option<HashSet<&'s str>>,
    parsed: Parsed<'s>,
}

impl<'s> Recovery<'s, '_> {
    /// A kind and the entries under it.
    fn section(&mut self, lines: &[Line<'s>]) {
        let (head, body) = (&lines[0], &lines[1..]);
        let bare = head
            .key_and_value()
            .is_some_and(|(_, value)| value.is_empty() || value.starts_with('#'));
        let pairs = match (head.key(self.file), body.first()) {
            (Some(kind), Some(first)) if bare => {
                let is_field = self.is_field;
                let is_id = |line: &Line| {
                    line.opens_map()
                        && line.key_and_value().is_some_and(|(key, _)| !is_field(&kind.text, key))
                };
                let entries = body
                    .chunk_by(|_, next| !(next.indent.len() <= first.indent.len() && is_id(next)));
                let entries = entries.flat_map(|lines| {
                    if lines[0].indent.len() < first.indent.len() && !lines[0].indent.contains('\t')
                    {
                        self.report_misplaced(&lines[0], first.indent.len());
                    }
                    self.piece(lines)
                });
                let entries = Node::map(entries.collect(), kind.span);
                vec![(kind, entries)]
            }
            _ => self.piece(lines),
        };
        self.parsed.documents.push(Node::map(pairs, Span::new(self.file, head.start, head.end())));
    }

    fn piece(&mut self, lines: &[Line<'s>]) -> Vec<Pair<'s>> {
        let (start, end) = (lines[0].start, lines[lines.len() - 1].next);
        let tabbed = lines[0].indent.contains('\t');
        match documents(&self.text[start..end], self.file, start, &mut self.copied) {
            Ok((roots, mistakes))
                if !tabbed
                    && roots
                        .iter()
                        .all(|root| root.is_map() || matches!(root.value, Value::Empty)) =>
            {
                self.diagnostics.extend(mistakes.iter().cloned());
                return roots.iter().flat_map(Node::pairs).cloned().collect();
            }
            Ok(_) => self.report(
                ParseFailure::Syntax { at: lines[0].content_start(), reason: "simple key".into() },
                lines,
            ),
            Err(ParseFailure::Syntax { at, .. }) if self.is_alias_of_another_piece(at) => {}
            Err(stop) => self.report(stop, lines),
        }
        self.parsed.unread_keys.extend(keys(lines));
        let broken = |key: Key<'s>| (key.clone(), Node::new(Value::Broken, key.span));
        lines[0].key(self.file).map(broken).into_iter().collect()
    }

    fn is_alias_of_another_piece(&mut self, at: usize) -> bool {
        let name =
            |text: &'s str| text.split([' ', '\n', ',', ']', '}']).next().unwrap_or_default();
        let text = self.text;
        let anchors =
            self.anchors.get_or_insert_with(|| text.split('&').skip(1).map(name).collect());
        text[at..].strip_prefix('*').is_some_and(|alias| anchors.contains(name(alias)))
    }

    fn report(&mut self, stop: ParseFailure, lines: &[Line]) {
        self.reported = true;
        let (at, reason) = match stop {
            ParseFailure::Syntax { at, reason } => (at, reason),
            ParseFailure::Limit { span, message } => {
                self.diagnostics
                    .report(Code::OverLimit, span, message)
                    .help("write it more simply, or split it up");
                return;
            }
        };
        let failed = lines.partition_point(|line| line.start <= at).saturating_sub(1);
        if !self.report_leftovers(lines)
            && !self.report_tabs(lines)
            && !self.report_indentation(lines, failed)
        {
            let at = lines.get(failed).map_or(at, |line| at.min(line.end()));
            let (at, message, help) = super::explain::syntax_error(
                self.text,
                lines.first().map_or(0, |line| line.start),
                at,
                &reason,
            );
            self.diagnostics
                .report(Code::Syntax, character_at(self.file, self.text, at), message)
                .maybe_help(help.map(Into::into));
        }
    }

    fn report_leftovers(&mut self, lines: &[Line]) -> bool {
        let leftover = lines.iter().find_map(|line| {
            Some((line, super::explain::leftover(&self.text[line.start..line.end()])?))
        });
        leftover.is_some_and(|(line, (at, message, help))| {
            let at = line.start + at;
            self.diagnostics
                .report(Code::Syntax, character_at(self.file, self.text, at), message)
                .help(help);
            true
        })
    }

    fn report_tabs(&mut self, lines: &[Line]) -> bool {
        let runs = lines.chunk_by(|a, b| a.indent.contains('\t') == b.indent.contains('\t'));
        let tabs: Vec<usize> =
            runs.filter_map(|run| Some(run[0].start + run[0].indent.find('\t')?)).collect();
        for &at in &tabs {
            self.diagnostics
                .report(Code::Tab, Span::new(self.file, at, at + 1), "a tab in the indentation")
                .help("indent with spaces, two for each level");
        }
        !tabs.is_empty()
    }

    /// The parser often fails a line after the mistake, so find the line that repairs the entry when it is moved.
    fn report_indentation(&mut self, lines: &[Line], failed: usize) -> bool {
        let Some((head, tail)) = lines.first().zip(lines.last()) else { return false };
        let (start, end) = (head.start, tail.end());
        let shallow = lines
            .iter()
            .skip(1)
            .position(|line| line.indent.len() <= head.indent.len())
            .map_or(0, |at| at + 1);
        for suspect in [shallow, failed, failed.saturating_sub(1), 1]
            .into_iter()
            .filter(|at| (1..lines.len()).contains(at))
        {
            let line = &lines[suspect];
            let mut indents: Vec<usize> = [suspect - 1, suspect + 1, 1]
                .iter()
                .filter_map(|&at| Some(lines.get(at)?.indent.len()))
                .collect();
            indents.push(head.indent.len() + 2);
            let repairs = |&indent: &usize| {
                let repaired = [
                    &self.text[start..line.start],
                    &" ".repeat(indent),
                    &self.text[line.content_start()..end],
                ]
                .concat();
                documents(&repaired, self.file, 0, &mut 0)
                    .is_ok_and(|(roots, _)| roots.len() == 1 && roots[0].pairs().len() == 1)
            };
            let Some(indent) =
                indents.into_iter().filter(|&indent| indent != line.indent.len()).find(repairs)
            else {
                continue;
            };
            self.report_misplaced(line, indent);
            return true;
        }
        false
    }

    fn report_misplaced(&mut self, line: &Line, indent: usize) {
        self.reported = true;
        let span = line
            .key(self.file)
            .map_or(Span::new(self.file, line.content_start(), line.end()), |key| key.span);
        let amount = if indent > line.indent.len() { "little" } else { "much" };
        self.diagnostics
            .report(Code::Indentation, span, format!("this line is indented too {amount}"))
            .help(format!("indent it by {indent} spaces, not {}", line.indent.len()));
    }
}

/// The whole of the character that starts at a byte, or nothing at the end of the text.
fn character_at(file: FileId, text: &str, at: usize) -> Span {
    Span::new(file, at, text.ceil_char_boundary(at + 1).max(at))
}
