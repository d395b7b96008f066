//! Finding and reading the content folder.

use std::path::{Path, PathBuf};

use eldritch_compiler::diagnostic::quoted;
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::syntax::{GAME_FILE, Sources};
use eldritch_compiler::{CONTENT_VARIABLE, Compilation, compile, stamp};

use crate::{Failure, chatter, choose};

/// The content folder, and how diagnostics name it.
#[derive(Clone)]
pub(crate) struct Folder {
    pub path: PathBuf,
    pub shown_as: PathBuf,
    /// Whether the user named it, with `--content` or the variable.
    pub is_given: bool,
}

impl Folder {
    /// A relative `ELDRITCH_CONTENT` starts from the checkout, as it does for the build.
    pub fn find(given: Option<PathBuf>) -> Self {
        if let Some(path) = given {
            return Self { shown_as: path.clone(), path, is_given: true };
        }
        let shown_as = eldritch_compiler::content_folder();
        let here = std::env::current_dir().unwrap_or_default();
        let mut candidates = here.ancestors().filter(|folder| folder.join(&shown_as).is_dir());
        // Source code and fixtures have folders called `content` too, so the top of a project comes first.
        let root = candidates.clone().find(|folder| is_project(folder)).or(candidates.next());
        let is_given = std::env::var_os(CONTENT_VARIABLE).is_some_and(|value| !value.is_empty());
        Self { path: root.unwrap_or(Path::new("")).join(&shown_as), shown_as, is_given }
    }

    /// Reads the files, and sees to it that the next build reads whatever has changed in them.
    pub fn load(&self) -> Sources {
        let sources = eldritch_compiler::load(&self.path, &self.shown_as);
        let here = std::env::current_dir().unwrap_or_default();
        if let Some(checkout) = here.ancestors().find(|it| it.join("Cargo.lock").is_file())
            && let Err(error) = stamp::remove_outdated(checkout, &stamp::target_folder(checkout))
        {
            chatter(&format!("warning: the next build may miss changes to the content: {error}"));
        }
        sources
    }
}

/// Whether this is the top of a checkout, or of a project that `new` began.
pub(crate) fn is_project(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file() || folder.join("content").join(GAME_FILE).is_file()
}

/// The content, for a command that shows it. If it cannot be read, its errors are printed instead.
pub(crate) fn readable(sources: &Sources) -> Result<Resolved<'_>, Failure> {
    let mut compilation = compile(sources);
    compilation.resolved.take().ok_or_else(|| report(&compilation, sources))
}

/// The content, if it passes every check. If not, its errors are printed instead.
pub(crate) fn sound(sources: &Sources) -> Result<Resolved<'_>, Failure> {
    let mut compilation = compile(sources);
    let resolved = compilation.resolved.take().filter(|_| !compilation.diagnostics.has_errors());
    resolved.ok_or_else(|| report(&compilation, sources))
}

/// The index of the campaign that an option names.
pub(crate) fn choose_campaign(
    given: &str,
    resolved: &Resolved,
    sources: &Sources,
) -> Result<usize, Failure> {
    let ids = resolved.content.campaigns.iter().map(|campaign| campaign.id.as_str());
    choose("campaign", given, ids).map_err(|unknown| {
        match sources.campaign(&given.to_lowercase()) {
            Some(_) => Failure::Usage(format!(
                "{} is a library; name a campaign that extends it",
                quoted(given)
            )),
            None => unknown,
        }
    })
}

/// Prints the diagnostics.
pub(crate) fn report(compilation: &Compilation, sources: &Sources) -> Failure {
    for found in compilation.diagnostics.iter() {
        chatter(&(found.human(&sources.map, true) + "\n"));
    }
    chatter(&compilation.diagnostics.summary());
    Failure::Content
}
