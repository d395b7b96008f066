//! A content folder in memory, and [`check`], through which the tests call the compiler.

use std::path::Path;

use eldritch_compiler::diagnostic::Diagnostic;
use eldritch_compiler::model::Content;
use eldritch_compiler::syntax::NamedText;
use eldritch_compiler::{compile, emit, sources};

/// The files of the smallest sound campaign.
pub const TINY: [(&str, &str); 2] = [
    ("campaign.yaml", include_str!("../../../tests/content/tiny/campaign.yaml")),
    ("world.yaml", include_str!("../../../tests/content/tiny/world.yaml")),
];

/// An addition to `tiny` that uses every effect, trigger, condition and selector.
pub const LANGUAGE: &str = include_str!("language.yaml");

#[derive(Clone, Default)]
pub struct Folder(pub Vec<NamedText>);

pub struct Checked {
    pub diagnostics: Vec<Reported>,
    /// The content, unless a mistake kept it from being read.
    pub content: Option<Content>,
    pub is_sound: bool,
}

/// A diagnostic, with its place looked up and its text rendered.
pub struct Reported {
    pub diagnostic: Diagnostic,
    pub path: String,
    /// "line:column"
    pub position: String,
    /// What a designer sees.
    pub rendered: String,
}

pub fn check(folder: &Folder) -> Checked {
    let sources = sources(folder.0.clone(), Path::new("content"));
    let compilation = compile(&sources);
    let report = |diagnostic: &Diagnostic| {
        let place = sources.map.place(diagnostic.span);
        Reported {
            diagnostic: diagnostic.clone(),
            path: place.path.to_string(),
            position: format!("{}:{}", place.line, place.column),
            rendered: diagnostic.human(&sources.map, false),
        }
    };
    let is_sound = compilation.sound().is_some();
    assert!(is_sound || compilation.diagnostics.has_errors(), "refused without an error");
    Checked {
        diagnostics: compilation.diagnostics.iter().map(report).collect(),
        content: compilation.resolved.map(|resolved| resolved.content),
        is_sound,
    }
}

/// What the command `check` prints, which reads one campaign at a time where [`check`] reads them all at once.
pub fn check_each(folder: &Folder) -> String {
    let sources = sources(folder.0.clone(), Path::new("content"));
    let diagnostics = eldritch_compiler::check(&sources).diagnostics;
    diagnostics.iter().map(|it| format!("{}\n", it.human(&sources.map, false))).collect()
}

impl Checked {
    pub fn rendered(&self) -> String {
        self.diagnostics.iter().map(|it| format!("{}\n", it.rendered)).collect()
    }

    /// The diagnostics about how the content is written. Those about its design, which have the codes
    /// E04xx and W04xx, are left out, so that an example need not be a sound campaign.
    pub fn mistakes(&self) -> impl Iterator<Item = &Reported> {
        self.diagnostics.iter().filter(|it| !it.diagnostic.code.as_str()[1..].starts_with("04"))
    }
}

impl Folder {
    /// Holds the campaign `tiny`.
    pub fn tiny() -> Self {
        Self::default().copy_of_tiny("tiny")
    }

    /// Holds the campaign `tiny`, with one more file.
    pub fn with(yaml: impl AsRef<[u8]>) -> Self {
        Self::tiny().file("tiny/example.yaml", yaml)
    }

    pub fn copy_of_tiny(self, id: &str) -> Self {
        TINY.iter().fold(self, |folder, (name, text)| folder.file(format!("{id}/{name}"), text))
    }

    /// Adds a file, or replaces the one of that name.
    pub fn file(mut self, name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        let text = NamedText::new(name, bytes.as_ref());
        self.0.retain(|other| other.name != text.name);
        self.0.push(text);
        self
    }

    #[track_caller]
    pub fn content(&self) -> Content {
        let checked = check(self);
        let rendered = checked.rendered();
        checked.content.expect(&rendered)
    }

    #[track_caller]
    pub fn rust(&self) -> String {
        emit::tables(&self.content())
    }

    /// Each mistake as "CODE line:column help".
    pub fn mistakes(&self) -> Vec<String> {
        let line = |Reported { diagnostic, position, .. }: &Reported| {
            let help = diagnostic.help.as_deref().unwrap_or_default();
            format!("{} {position} {help}", diagnostic.code.as_str())
        };
        check(self).mistakes().map(line).collect()
    }

    /// Asserts that the mistakes are exactly these, each given by its start.
    #[track_caller]
    pub fn assert_mistakes(&self, expected: &[&str]) {
        let found = self.mistakes();
        let agree = found.len() == expected.len()
            && found.iter().zip(expected).all(|(mistake, start)| mistake.starts_with(start));
        let last_file =
            self.0.last().and_then(|text| text.bytes.as_deref().ok()).unwrap_or_default();
        let last_file = String::from_utf8_lossy(last_file);
        assert!(agree, "expected {expected:#?}, found {found:#?} in\n{last_file:.2000}");
    }
}
