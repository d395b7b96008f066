//! A scratch content folder, and what the compiler makes of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use eldritch_compiler::diagnostic::Diagnostic;
use eldritch_compiler::model::Content;
use eldritch_compiler::syntax::Sources;
use eldritch_compiler::{diagnostic::Diagnostics, emit, resolve};
use serde_json::Value as Json;

pub fn tiny() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/content/tiny")
}

pub fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../content")
}

/// Every file below a folder, in order, with its path from there.
pub fn files_of(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let yaml = entries
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension().is_some_and(|it| it == "yaml"));
    yaml.map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read_to_string(&path).unwrap()))
        .collect()
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Holds the campaign `tiny`.
    pub fn new() -> Self {
        Self::empty().campaign("tiny", &tiny())
    }

    /// The campaign `tiny`, with one more file.
    pub fn with(yaml: impl AsRef<[u8]>) -> Self {
        Self::new().file("tiny/example.yaml", yaml)
    }

    pub fn campaign(self, id: &str, from: &Path) -> Self {
        files_of(from)
            .into_iter()
            .fold(self, |folder, (path, text)| folder.file(Path::new(id).join(path), text))
    }

    pub fn file(self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn sources(&self) -> Sources {
        eldritch_compiler::load(self.path(), Path::new("content"))
    }

    /// Reads the content without proving it, so that an example need not be a sound design.
    fn read<T>(&self, then: impl FnOnce(Option<Content>, Vec<String>) -> T) -> T {
        let (sources, mut found) = (self.sources(), Diagnostics::default());
        found.extend(sources.problems.iter().cloned());
        let content = resolve::resolve(&sources, &mut found).map(|resolved| resolved.content);
        found.tidy();
        let line = |Diagnostic { code, span, help, .. }: &Diagnostic| {
            let place = sources.map.place(*span);
            format!(
                "{} {}:{} {}",
                code.as_str(),
                place.line,
                place.column,
                help.as_deref().unwrap_or_default()
            )
        };
        then(content, found.iter().map(line).collect())
    }

    /// Each slip as "CODE line:column help".
    pub fn slips(&self) -> Vec<String> {
        self.read(|content, slips| {
            assert!(
                content.is_some() || slips.iter().any(|slip| slip.starts_with('E')),
                "refused without an error"
            );
            slips
        })
    }

    #[track_caller]
    pub fn content(&self) -> Content {
        self.read(|content, slips| content.ok_or(slips)).unwrap()
    }

    #[track_caller]
    pub fn rust(&self) -> String {
        emit::tables(&self.content())
    }

    /// Asserts that the slips are exactly these, each given by its start.
    #[track_caller]
    pub fn assert_slips(&self, expected: &[&str]) {
        let slips = self.slips();
        let agree = slips.len() == expected.len()
            && slips.iter().zip(expected).all(|(slip, start)| slip.starts_with(start));
        let example = fs::read(self.path().join("tiny/example.yaml")).unwrap_or_default();
        assert!(
            agree,
            "expected {expected:#?}, found {slips:#?} in\n{:.2000}",
            String::from_utf8_lossy(&example)
        );
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        tool().arg("--content").arg(self.path()).args(arguments).output().unwrap()
    }

    pub fn export(&self) -> Json {
        let output = self.run(&["export", "--campaign", "tiny"]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub fn tool() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eldritch-content"));
    command.env_remove("ELDRITCH_CONTENT").env_remove("CLICOLOR_FORCE");
    command
}
