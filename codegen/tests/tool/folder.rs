//! A scratch folder to run the tool in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value as Json;

/// A small campaign that passes every check.
pub fn tiny() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/content/tiny")
}

/// The tool, as if it were installed.
pub fn tool() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eldritch-content"));
    for variable in ["ELDRITCH_CONTENT", "CLICOLOR_FORCE", "CARGO", "CARGO_TARGET_DIR"] {
        command.env_remove(variable);
    }
    command
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn stdout(output: Output) -> String {
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

pub fn stderr(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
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

    pub fn campaign(self, path: &str, from: &Path) -> Self {
        fs::read_dir(from).unwrap().map(Result::unwrap).fold(self, |folder, file| {
            folder.file(Path::new(path).join(file.file_name()), fs::read(file.path()).unwrap())
        })
    }

    pub fn file(self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        self.write(path, bytes);
        self
    }

    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path().join(path)).unwrap()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs the tool with this as its content folder.
    pub fn run(&self, arguments: &[&str]) -> Output {
        tool().arg("--content").arg(self.path()).args(arguments).output().unwrap()
    }

    /// Runs the tool with this as its working folder.
    pub fn run_inside(&self, arguments: &[&str]) -> Output {
        tool().args(arguments).current_dir(self.path()).output().unwrap()
    }

    /// Runs git here, with the words of `arguments`.
    #[track_caller]
    pub fn git(&self, arguments: &str) -> String {
        let settings = "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
        let mut git = Command::new("git");
        git.args(settings.split(' ').chain(arguments.split(' '))).current_dir(self.path());
        // The tests themselves may run in a hook.
        for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
            git.env_remove(variable);
        }
        stdout(git.output().unwrap())
    }

    /// What `check` finds, each as "CODE line:column help".
    pub fn findings(&self) -> Vec<String> {
        let output = String::from_utf8(self.run(&["check", "--format", "json"]).stdout).unwrap();
        let describe = |line: &str| {
            let found: Json = line.parse().unwrap();
            let text = |key: &str| found[key].as_str().unwrap_or_default();
            format!("{} {}:{} {}", text("code"), found["line"], found["column"], text("help"))
        };
        output.lines().map(describe).collect()
    }

    /// Asserts that the errors are exactly these, each given by its start.
    #[track_caller]
    pub fn assert_errors(&self, expected: &[&str]) {
        let mut errors = self.findings();
        errors.retain(|found| found.starts_with('E'));
        let agree = errors.len() == expected.len()
            && errors.iter().zip(expected).all(|(error, start)| error.starts_with(start));
        assert!(agree, "expected {expected:#?}, found {errors:#?}");
    }

    #[track_caller]
    pub fn export(&self, campaign: &str) -> Json {
        stdout(self.run(&["export", "--campaign", campaign])).parse().unwrap()
    }
}
