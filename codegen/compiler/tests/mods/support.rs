//! A content folder in memory, and what the compiler makes of it.

use std::collections::BTreeMap;
use std::path::Path;

use eldritch_compiler::diagnostic::Diagnostic;
use eldritch_compiler::model::Content;
use eldritch_compiler::syntax::{NamedText, Sources};
use eldritch_compiler::{compile, emit};

#[derive(Clone, Default)]
pub struct Folder(BTreeMap<String, String>);

impl Folder {
    /// Holds the campaign `keep`.
    pub fn new() -> Self {
        Self::default().copy_of_keep("keep")
    }

    pub fn copy_of_keep(self, id: &str) -> Self {
        self.file(&format!("{id}/campaign.yaml"), include_str!("keep/campaign.yaml"))
            .file(&format!("{id}/world.yaml"), include_str!("keep/world.yaml"))
    }

    pub fn file(mut self, name: &str, text: &str) -> Self {
        self.0.insert(name.into(), text.into());
        self
    }

    pub fn texts(&self) -> Vec<NamedText> {
        self.0.iter().map(|(name, text)| NamedText::new(name, text.as_str())).collect()
    }

    pub fn sources(&self) -> Sources {
        eldritch_compiler::sources(self.texts(), Path::new("content"))
    }

    /// Each diagnostic as `CODE file:line:column message; help`.
    pub fn diagnostics(&self) -> Vec<String> {
        let sources = self.sources();
        let line = |Diagnostic { code, span, message, help, .. }: &Diagnostic| {
            let place = sources.map.place(*span).to_string().replacen("content/", "", 1);
            format!("{} {place} {message}; {}", code.as_str(), help.as_deref().unwrap_or_default())
        };
        compile(&sources).diagnostics.iter().map(line).collect()
    }

    /// Asserts that the diagnostics are exactly these. In each, `...` stands for any text, and so does the end.
    #[track_caller]
    pub fn assert_diagnostics(&self, expected: &[&str]) {
        let found = self.diagnostics();
        let fits = |(line, pattern): (&String, &&str)| {
            let mut parts = pattern.split("...");
            let rest = line.strip_prefix(parts.next().unwrap());
            rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
                .is_some()
        };
        let agree = found.len() == expected.len() && found.iter().zip(expected).all(fits);
        assert!(agree, "expected {expected:#?}, found {found:#?}");
    }

    /// The content, which may have warnings but no errors.
    #[track_caller]
    pub fn content(&self) -> Content {
        let sources = self.sources();
        let compilation = compile(&sources);
        assert!(compilation.sound().is_some(), "{:#?}", self.diagnostics());
        compilation.resolved.unwrap().content
    }

    #[track_caller]
    pub fn rust(&self) -> String {
        emit::tables(&self.content())
    }
}
