//! A YAML document that can be edited, and written so that each place in the text leads back to a value.

use std::ops::Range;

use eldritch_compiler::diagnostic::{Diagnostics, FileId};
use eldritch_compiler::syntax::{self, Node, Value};

/// Values nested less deeply than this get a line each.
const BLOCK_DEPTH: usize = 3;

#[derive(Clone, PartialEq, Debug)]
pub enum Tree {
    Text(String),
    List(Vec<Tree>),
    Map(Vec<(String, Tree)>),
}

/// The position of a value in each list or map on the way to it.
pub type Path = Vec<usize>;

impl Tree {
    pub const EMPTY: Self = Self::Map(Vec::new());

    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn map<const N: usize>(pairs: [(&str, Self); N]) -> Self {
        Self::Map(pairs.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// The first document of a text, or as much of it as can be read.
    pub fn parse(text: &str) -> Self {
        let parsed =
            syntax::parse(text, FileId::default(), |_, _| false, &mut Diagnostics::default());
        parsed.documents.first().map_or(Self::EMPTY, Self::of_node)
    }

    fn of_node(node: &Node) -> Self {
        match &node.value {
            Value::Scalar(text) => Self::text(text),
            Value::List(items) => Self::List(items.iter().map(Self::of_node).collect()),
            Value::Map(pairs) => Self::Map(
                pairs
                    .iter()
                    .map(|(key, value)| (key.text.to_string(), Self::of_node(value)))
                    .collect(),
            ),
            Value::Empty | Value::Broken => Self::EMPTY,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn pairs(&self) -> &[(String, Self)] {
        if let Self::Map(pairs) = self { pairs } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().iter().find(|(found, _)| found == key).map(|(_, value)| value)
    }

    /// The value under some keys. Maps are made on the way where there are none.
    pub fn at(&mut self, keys: &[&str]) -> &mut Self {
        let Some((key, rest)) = keys.split_first() else { return self };
        let Self::Map(pairs) = self else {
            *self = Self::EMPTY;
            return self.at(keys);
        };
        let index = pairs.iter().position(|(found, _)| found == key).unwrap_or_else(|| {
            pairs.push((key.to_string(), Self::EMPTY));
            pairs.len() - 1
        });
        pairs[index].1.at(rest)
    }

    /// Adds to a list. Anything else is replaced by a list first.
    pub fn push(&mut self, item: Self) {
        match self {
            Self::List(items) => items.push(item),
            Self::Text(_) | Self::Map(_) => *self = Self::List(vec![item]),
        }
    }

    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Text(_) => Vec::new(),
            Self::List(items) => items.iter().collect(),
            Self::Map(pairs) => pairs.iter().map(|(_, value)| value).collect(),
        }
    }

    /// The paths of all the values at a depth.
    pub fn paths(&self, depth: usize) -> Vec<Path> {
        let Some(inner_depth) = depth.checked_sub(1) else { return vec![Path::new()] };
        let children = self.children().into_iter().enumerate();
        children
            .flat_map(|(index, child)| {
                child.paths(inner_depth).into_iter().map(move |rest| [vec![index], rest].concat())
            })
            .collect()
    }

    /// Takes some values out, and with them any list or map that they leave empty.
    pub fn remove(&mut self, paths: &[Path]) {
        let mut index = 0;
        let mut keep = |child: &mut Self| {
            let inner = paths.iter().filter_map(|path| path.strip_prefix(&[index]));
            let inner: Vec<Path> = inner.map(Vec::from).collect();
            index += 1;
            child.remove_inside(&inner)
        };
        match self {
            Self::Text(_) => {}
            Self::List(items) => items.retain_mut(keep),
            Self::Map(pairs) => pairs.retain_mut(|(_, value)| keep(value)),
        }
    }

    /// Returns whether the value itself stays.
    fn remove_inside(&mut self, paths: &[Path]) -> bool {
        if paths.is_empty() || paths.iter().any(Vec::is_empty) {
            return paths.is_empty();
        }
        self.remove(paths);
        !self.children().is_empty()
    }

    pub fn write(&self) -> Written {
        let mut written = Written::default();
        written.value(self, &mut Path::new(), false);
        written.text = written.text.split_off(1.min(written.text.len())) + "\n";
        written
    }
}

/// A document as text.
#[derive(Default)]
pub struct Written {
    pub text: String,
    /// The bytes of each value and its key, inner values first. They count the line break that is
    /// written before the first key, which `text` leaves out.
    places: Vec<(Range<usize>, Path)>,
}

impl Written {
    /// The innermost value that holds some bytes of the text.
    pub fn path_of(&self, bytes: Range<usize>) -> Option<&Path> {
        let holds = |place: &Range<usize>| place.start <= bytes.start + 1 && bytes.end < place.end;
        self.places.iter().find(|(place, _)| holds(place)).map(|(_, path)| path)
    }

    fn value(&mut self, tree: &Tree, path: &mut Path, in_flow: bool) {
        let is_block = !in_flow && path.len() < BLOCK_DEPTH && !tree.pairs().is_empty();
        let brackets = match tree {
            Tree::Text(text) => return self.scalar(text),
            Tree::Map(_) if is_block => ["", ""],
            Tree::Map(_) => ["{", "}"],
            Tree::List(_) => ["[", "]"],
        };
        if is_block {
            self.text.truncate(self.text.trim_end_matches(' ').len());
        }
        self.text += brackets[0];
        for (index, child) in tree.children().into_iter().enumerate() {
            if is_block {
                self.text += &format!("\n{}", "  ".repeat(path.len()));
            } else if index > 0 {
                self.text += ", ";
            }
            let start = self.text.len();
            if let Some((key, _)) = tree.pairs().get(index) {
                self.scalar(key);
                self.text += ": ";
            }
            path.push(index);
            self.value(child, path, !is_block);
            self.places.push((start..self.text.len(), path.clone()));
            path.pop();
        }
        self.text += brackets[1];
    }

    fn scalar(&mut self, text: &str) {
        let is_plain = text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && !text.ends_with(' ')
            && text
                .chars()
                .all(|sign| sign.is_ascii_alphanumeric() || " _.%+-*/()<>=".contains(sign));
        match is_plain {
            true => self.text += text,
            // A JSON string is a YAML string too.
            false => self.text += &serde_json::Value::from(text).to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Tree;

    const TEXT: &str = "a:\n  b:\n    c: [one, {d: \"two, three\"}]\n  e: \"-1\"\n";

    #[test]
    fn what_is_written_reads_back_the_same() {
        assert_eq!(Tree::parse(TEXT).write().text, TEXT);
    }

    #[test]
    fn a_place_in_the_text_leads_to_its_value_which_can_be_removed() {
        let mut tree = Tree::parse(TEXT);
        let start = TEXT.find("\"two").unwrap();
        let path = tree.write().path_of(start..start + 12).unwrap().clone();
        tree.remove(&[path]);
        assert_eq!(tree.write().text, "a:\n  b:\n    c: [one]\n  e: \"-1\"\n");
    }
}
