//! What the compiler tells a designer: spans, codes, suggestions and output formats.

mod code;
mod render;
mod source;
mod suggest;

pub use code::{Code, Level};
use foldhash::HashMap;

pub use source::{FileId, Place, Reindent, SourceFile, SourceMap, Span};
pub use suggest::{did_you_mean, instead_of, nearest, one_of, quoted};

const MOST_USES: usize = 8;

/// One error or warning.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: Code,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    /// Other places that bear on it, each with a label.
    pub related: Vec<(Span, String)>,
    /// The chain of reasons, one a line.
    pub notes: Vec<String>,
    /// If it was found in a mod but points outside it, how many campaigns that mod extends.
    mod_depth: usize,
}

impl Diagnostic {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.maybe_help(Some(help.into()))
    }

    pub fn maybe_help(&mut self, help: Option<String>) -> &mut Self {
        self.help = help.map(printable);
        self
    }

    pub fn related(&mut self, span: Span, label: impl Into<String>) -> &mut Self {
        self.related.push((span, printable(label.into())));
        self
    }

    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.notes.push(printable(note.into()));
        self
    }

    /// Says that it was found in a mod, though it points at what the mod inherits by this `extends`.
    pub(crate) fn in_mod(&mut self, id: &str, extends: Span, depth: usize) {
        self.mod_depth = depth;
        self.related(extends, format!("this is so in {}, which inherits it", quoted(id)));
    }
}

/// Everything found so far.
#[derive(Clone, Default, Debug)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    /// Records an error or a warning, as the code says, and returns it for help and notes to be added.
    pub fn report(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Diagnostic {
        let message = printable(message.into());
        self.0.push_mut(Diagnostic {
            code,
            span,
            message,
            help: None,
            related: Vec::new(),
            notes: Vec::new(),
            mod_depth: 0,
        })
    }

    /// Warns of a word that differs from its usual spelling, which it equals but for letter case.
    pub fn check_case(&mut self, written: &str, usual: &str, span: Span) {
        if written != usual {
            let message = format!("{} is read as {}", quoted(written), quoted(usual));
            self.report(Code::LetterCase, span, message)
                .help(format!("the usual spelling is {}", quoted(usual)));
        }
    }

    pub fn extend(&mut self, more: impl IntoIterator<Item = Diagnostic>) {
        self.0.extend(more);
    }

    pub fn retain(&mut self, keep: impl FnMut(&Diagnostic) -> bool) {
        self.0.retain(keep);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Those that were reported since `len` gave this number.
    pub(crate) fn since(&mut self, first: usize) -> impl Iterator<Item = &mut Diagnostic> {
        self.0.iter_mut().skip(first)
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn count(&self, level: Level) -> usize {
        self.iter().filter(|diagnostic| diagnostic.code.level() == level).count()
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(|diagnostic| diagnostic.code.level() == Level::Error)
    }

    /// Orders them by place. A value that is inherited or aliased is read many times, but reported once.
    pub fn tidy(&mut self) {
        // What a campaign and its mods all have is the campaign's fault, so the campaign's copy is kept.
        self.0.sort_by_key(|diagnostic| diagnostic.mod_depth);
        let mut places = HashMap::default();
        for diagnostic in std::mem::take(&mut self.0) {
            let key = (diagnostic.code, diagnostic.span, diagnostic.message.clone());
            let place = *places.entry(key).or_insert(self.0.len());
            match self.0.get_mut(place) {
                None => self.0.push(diagnostic),
                // One removal gives one error, which lists the uses.
                Some(first)
                    if diagnostic.code == Code::StillInUse && first.related.len() < MOST_USES =>
                {
                    let new = |related: &(Span, String)| !first.related.contains(related);
                    let another = diagnostic.related.into_iter().next().filter(new);
                    first.related.extend(another);
                }
                Some(_) => {}
            }
        }
        self.0.sort_by_key(|diagnostic| (diagnostic.span.file, diagnostic.span.start));
    }
}

/// Spells out the characters that would steer a terminal or reorder a line.
pub fn printable(text: String) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text;
    }
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
