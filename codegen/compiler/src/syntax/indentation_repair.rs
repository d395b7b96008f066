//! Finding the one line whose indentation spoils an entry. Such a mistake often leaves valid YAML, or trips the parser
//! far below, so lines are moved on trial until the entry has the shape that the schema expects.

use std::collections::BTreeMap;

use super::Node;
use super::lines::{Line, lines};
use super::yaml::{ParseFailure, documents};
use crate::diagnostic::{FileId, Reindent};

/// The bytes that the trials of one file may parse, beyond a few times its own.
const SPARE_EFFORT: usize = 400_000;

/// What the schema knows about a file's shape.
pub trait Layout {
    fn is_kind(&self, key: &str) -> bool;

    /// Whether any map of the schema has this key.
    fn is_field(&self, key: &str) -> bool;

    /// Where the first thing stands that seems to be at the wrong depth.
    fn first_misplaced(&self, document: &Node) -> Option<usize>;
}

/// At most one move for each entry, in the order of the file.
pub fn misplaced_lines(text: &str, layout: &dyn Layout) -> Vec<Reindent> {
    let text = &without_aliases(text);
    let lines = lines(text);
    let mut search = Search {
        text,
        layout,
        step: usual_step(&lines),
        flush_lists: has_flush_lists(&lines),
        effort: SPARE_EFFORT + 4 * text.len(),
    };
    let (mut moves, mut kind, mut rest) = (Vec::new(), "", &lines[..]);
    while !rest.is_empty() {
        let length =
            (1..rest.len()).find(|&at| search.starts_entry(rest, at)).unwrap_or(rest.len());
        let entry = rest.split_off(..length).unwrap_or_default();
        let heading = if kind.is_empty() || entry[0].indent.is_empty() {
            String::new()
        } else {
            format!("{kind}:\n")
        };
        let found = search.repair(&heading, entry);
        for line in entry {
            let moved = found.filter(|found| found.line_start == line.start);
            if moved.map_or(line.indent.len(), |moved| moved.spaces) == 0 {
                kind = line
                    .key_and_value()
                    .map(|(key, _)| key)
                    .filter(|key| layout.is_kind(key))
                    .unwrap_or(kind);
            }
        }
        moves.extend(found);
    }
    moves
}

/// An entry is tried apart from the anchors of others, so each alias becomes an empty list of its own length.
fn without_aliases(text: &str) -> String {
    let mut plain = text.to_owned();
    for (at, _) in text
        .match_indices('*')
        .filter(|&(at, _)| text[..at].trim_end_matches(' ').ends_with([':', '-', '[', ',']))
    {
        let name = text[at + 1..]
            .bytes()
            .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
            .count();
        if name > 0 {
            plain.replace_range(at..=at + name, &("[]".to_owned() + &" ".repeat(name - 1)));
        }
    }
    plain
}

/// By how many spaces the file usually steps in.
fn usual_step(lines: &[Line]) -> usize {
    let mut counts = BTreeMap::from([(2, 1)]);
    for pair in lines.windows(2).filter(|pair| pair[0].opens_block()) {
        let step = pair[1].indent.len().saturating_sub(pair[0].key_column());
        *counts.entry(step).or_default() += usize::from(step > 1);
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(2, |(step, _)| step)
}

/// Whether a list's `-` usually stands right under its key.
fn has_flush_lists(lines: &[Line]) -> bool {
    let lists =
        lines.windows(2).filter(|pair| pair[0].opens_block() && pair[1].rest.starts_with('-'));
    lists.map(|pair| if pair[1].indent.len() == pair[0].key_column() { 1 } else { -1 }).sum::<i32>()
        > 0
}

struct Search<'a> {
    text: &'a str,
    layout: &'a dyn Layout,
    step: usize,
    flush_lists: bool,
    effort: usize,
}

impl Search<'_> {
    /// Whether a line is surely a kind or an id in its right place. One in doubt stays with the entry above.
    fn starts_entry(&self, lines: &[Line], at: usize) -> bool {
        let is_heading = |line: &Line| {
            line.opens_block()
                && line.key_and_value().is_some_and(|(key, _)| self.layout.is_kind(key))
        };
        let is_one_step_in =
            |line: &Line| line.indent.len() == self.step && line.has_plain_indent();
        let line = &lines[at];
        if line.indent.is_empty() {
            return is_heading(line) && lines.get(at + 1).is_some_and(is_one_step_in);
        }
        // Only the second entry of a kind shows whether the first is in line.
        let is_first = || {
            let above = lines[..at].iter().rev().find(|line| line.indent.len() <= self.step);
            above.is_none_or(|above| is_heading(above) || !is_one_step_in(above))
        };
        let is_id = |(key, _)| !self.layout.is_field(key) && !self.layout.is_kind(key);
        is_one_step_in(line) && line.key_and_value().is_some_and(is_id) && !is_first()
    }

    fn repair(&mut self, heading: &str, entry: &[Line]) -> Option<Reindent> {
        let (start, end) = (entry[0].start, entry[entry.len() - 1].next);
        let first_error = start
            + self
                .first_error(&[heading, &self.text[start..end]].concat(), None)?
                .saturating_sub(heading.len());
        // The mistake is at the first error or above it, or else on the line below an empty value.
        let last = entry.partition_point(|line| line.start <= first_error).min(entry.len() - 1);
        let mut suspects: Vec<usize> =
            (0..=last).rev().filter(|&at| entry[at].is_key_or_item()).collect();
        if heading.is_empty() && !entry[0].indent.is_empty() {
            suspects = vec![0];
        }
        let is_odd = |at: usize| {
            !entry[at].has_plain_indent() || !self.may_follow(entry, at, entry[at].indent.len())
        };
        suspects.sort_by_key(|&at| (!is_odd(at), at == last && entry[at].start > first_error));
        for at in suspects {
            let line = &entry[at];
            for spaces in self.other_indents(entry, at) {
                self.effort = self.effort.checked_sub(end - start)?;
                let above = [heading, &self.text[start..line.start], &" ".repeat(spaces)].concat();
                if self
                    .first_error(
                        &(above.clone() + &self.text[line.content_start()..end]),
                        Some(above.len()),
                    )
                    .is_none()
                {
                    return Some(Reindent {
                        line_start: line.start,
                        old_bytes: line.indent.len(),
                        spaces,
                    });
                }
            }
        }
        None
    }

    /// Whether a tidy file could have a line at this depth after the line above.
    fn may_follow(&self, entry: &[Line], at: usize, spaces: usize) -> bool {
        let Some(above) = entry[..at].last() else { return spaces <= self.step };
        let column = above.key_column();
        match above.opens_block() {
            true if self.flush_lists && entry[at].rest.starts_with('-') => spaces == column,
            true => spaces == column + self.step,
            false => spaces <= column,
        }
    }

    fn other_indents(&self, entry: &[Line], at: usize) -> Vec<usize> {
        let now = entry[at].indent.len();
        let near = entry[at.saturating_sub(1)..entry.len().min(at + 2)].iter().flat_map(|line| {
            let (indent, step) = (line.indent.len(), self.step);
            [
                indent,
                indent + step,
                line.key_column() + step,
                indent.saturating_sub(step),
                indent.saturating_sub(2),
            ]
        });
        let mut indents: Vec<usize> = near
            .chain(entry[..at].iter().rev().take(40).map(Line::key_column))
            .chain([0, self.step])
            .collect();
        indents.retain(|&spaces| {
            (spaces != now || !entry[at].has_plain_indent()) && self.may_follow(entry, at, spaces)
        });
        indents.sort_by_key(|&spaces| (spaces.abs_diff(now), spaces));
        indents.dedup();
        indents
    }

    /// Where a text goes wrong. A moved line must not just vanish into the text of the line above.
    fn first_error(&self, text: &str, moved: Option<usize>) -> Option<usize> {
        match documents(text, FileId::default(), 0, &mut 0) {
            Err(ParseFailure::Syntax { at, .. }) => Some(at),
            Err(ParseFailure::Limit { .. }) => moved,
            Ok((roots, mistakes)) => {
                let mistakes = mistakes.iter().map(|mistake| mistake.span.start as usize);
                let misplaced = roots.iter().flat_map(|root| {
                    [self.layout.first_misplaced(root), swallowed(root, text, moved)]
                });
                mistakes.chain(misplaced.flatten()).min()
            }
        }
    }
}

/// Where a list item, or the moved line, has become part of a scalar.
fn swallowed(node: &Node, text: &str, moved: Option<usize>) -> Option<usize> {
    if node.text().is_none() {
        let items = if let super::Value::List(items) = &node.value { &items[..] } else { &[] };
        let mut inner = items.iter().chain(node.pairs().iter().map(|(_, value)| value));
        return inner.find_map(|node| swallowed(node, text, moved));
    }
    let (start, end) = (node.span.start as usize, node.span.end as usize);
    let is_folded = node.text().is_some_and(|value| !value.contains('\n'));
    let mut later_lines = text.get(start..end)?.lines().skip(1);
    let holds_item = is_folded && later_lines.any(|line| line.trim_start().starts_with("- "));
    moved
        .filter(|moved| {
            (start..end).contains(moved) && !is_folded || (start + 1..end).contains(moved)
        })
        .or(holds_item.then_some(end - 1))
}
