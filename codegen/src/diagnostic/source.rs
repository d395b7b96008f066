//! The text of the content files, and places in it.

use std::sync::OnceLock;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct FileId(u32);

/// A run of bytes in one file. The default span is the content folder itself.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, start: usize, end: usize) -> Self {
        Self { file, start: start as u32, end: end as u32 }
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end.max(self.end), ..self }
    }
}

#[derive(Debug)]
pub struct Source {
    /// The path as diagnostics show it.
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
}

/// Where a span starts. Lines and columns count from 1, and columns count characters.
pub struct Place<'a> {
    pub path: &'a str,
    pub line: usize,
    pub column: usize,
    pub(super) line_text: &'a str,
    pub(super) byte_in_line: usize,
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.path, self.line, self.column)
    }
}

/// Every file that a span can point into.
#[derive(Debug)]
pub struct SourceMap(Vec<Source>);

impl SourceMap {
    pub fn new(folder: String) -> Self {
        let mut map = Self(Vec::new());
        map.add(folder, String::new());
        map
    }

    pub fn add(&mut self, path: String, text: String) -> FileId {
        self.0.push(Source { path, text, line_starts: OnceLock::new() });
        FileId(self.0.len() as u32 - 1)
    }

    pub fn file(&self, file: FileId) -> &Source {
        &self.0[file.0 as usize]
    }

    pub fn place(&self, span: Span) -> Place<'_> {
        let Source { path, text, line_starts } = self.file(span.file);
        let starts = line_starts.get_or_init(|| {
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let at = text.floor_char_boundary(span.start as usize);
        let line = starts.partition_point(|&start| start <= at);
        let start = starts[line - 1];
        let end = starts.get(line).map_or(text.len(), |next| next - 1);
        let column = text[start..at].chars().count() + 1;
        Place { path, line, column, line_text: &text[start..end], byte_in_line: at - start }
    }
}
