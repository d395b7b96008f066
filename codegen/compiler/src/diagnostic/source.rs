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
pub struct SourceFile {
    /// The path as diagnostics show it.
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    repaired: OnceLock<Repaired>,
}

/// A line whose indentation is replaced.
#[derive(Clone, Copy, Debug)]
pub struct Reindent {
    pub line_start: usize,
    pub old_bytes: usize,
    pub spaces: usize,
}

/// A file with its misplaced lines put right. Spans then count in this text, and places in the designer's.
#[derive(Debug)]
struct Repaired {
    text: String,
    /// Each with the start of its line in the repaired text.
    moves: Vec<(Reindent, usize)>,
}

impl SourceFile {
    /// The text to read.
    pub fn readable(&self) -> &str {
        self.repaired.get().map_or(&self.text, |repaired| &repaired.text)
    }

    /// Makes these moves, unless the file is repaired already, and says whether there were any.
    pub fn repair(&self, moves: impl FnOnce() -> Vec<Reindent>) -> bool {
        let repaired = self.repaired.get_or_init(|| {
            let (mut text, mut copied) = (String::new(), 0);
            let moves = moves().into_iter().map(|moved| {
                text += &self.text[copied..moved.line_start];
                copied = moved.line_start + moved.old_bytes;
                text += &" ".repeat(moved.spaces);
                (moved, text.len() - moved.spaces)
            });
            let moves = moves.collect();
            Repaired { text: text + &self.text[copied..], moves }
        });
        !repaired.moves.is_empty()
    }

    pub fn moves(&self) -> impl Iterator<Item = (Reindent, usize)> {
        self.repaired.get().into_iter().flat_map(|repaired| repaired.moves.iter().copied())
    }

    /// The byte of the designer's text that a byte of the readable one stands for.
    fn as_written(&self, span: Span) -> usize {
        let at = span.start as usize;
        let moves = self.repaired.get().map_or(&[][..], |repaired| &repaired.moves);
        match moves[..moves.partition_point(|&(_, start)| start <= at)].last() {
            None => at,
            Some((moved, start)) if at < start + moved.spaces || span.end as usize == *start => {
                moved.line_start
            }
            Some((moved, start)) => moved.line_start + moved.old_bytes + at - start - moved.spaces,
        }
    }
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
pub struct SourceMap(Vec<SourceFile>);

impl SourceMap {
    pub fn new(folder: String) -> Self {
        let mut map = Self(Vec::new());
        map.add(folder, String::new());
        map
    }

    pub fn add(&mut self, path: String, text: String) -> FileId {
        self.0.push(SourceFile {
            path,
            text,
            line_starts: OnceLock::new(),
            repaired: OnceLock::new(),
        });
        FileId(self.0.len() as u32 - 1)
    }

    pub fn file(&self, file: FileId) -> &SourceFile {
        &self.0[file.0 as usize]
    }

    pub fn place(&self, span: Span) -> Place<'_> {
        let source @ SourceFile { path, text, line_starts, .. } = self.file(span.file);
        let starts = line_starts.get_or_init(|| {
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let at = text.floor_char_boundary(source.as_written(span));
        let line = starts.partition_point(|&start| start <= at);
        let start = starts[line - 1];
        let end = starts.get(line).map_or(text.len(), |next| next - 1);
        let column = text[start..at].chars().count() + 1;
        Place { path, line, column, line_text: &text[start..end], byte_in_line: at - start }
    }
}
