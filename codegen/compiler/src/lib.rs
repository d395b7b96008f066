//! The content compiler of Eldritch Dungeon: YAML in, diagnostics and static Rust out.
//!
//! This library is internal to the game's build script, the `eldritch-content` tool and their tests.
//! Its interface may change in any release.

mod build;
mod describe;
pub mod diagnostic;
pub mod emit;
pub mod model;
pub mod prove;
pub mod resolve;
pub mod schema;
pub mod stamp;
pub mod syntax;

use std::path::{Path, PathBuf};

pub use build::build;
use diagnostic::Diagnostics;
use resolve::Resolved;
use syntax::{FolderContents, NamedText, Sources};

/// The variable that points the build and the tool at another content folder.
pub const CONTENT_VARIABLE: &str = "ELDRITCH_CONTENT";

/// The content folder, which if relative starts from the checkout.
pub fn content_folder() -> PathBuf {
    std::env::var_os(CONTENT_VARIABLE)
        .filter(|folder| !folder.is_empty())
        .map_or("content".into(), PathBuf::from)
}

/// What the compiler made of a content folder.
pub struct Compilation<'s> {
    pub diagnostics: Diagnostics,
    /// The content, unless a mistake kept it from being read. Only without any error is it fit to emit.
    pub resolved: Option<Resolved<'s>>,
}

/// What [`check`] found.
pub struct Diagnosis {
    pub diagnostics: Diagnostics,
    /// How many entries there are, if no check failed.
    pub entries: Option<usize>,
}

/// Takes the files of a content folder, in any order. Diagnostics show their names below `shown_as`.
pub fn sources(texts: impl IntoIterator<Item = NamedText>, shown_as: &Path) -> Sources {
    Sources::new(
        texts.into_iter().collect(),
        shown_as,
        model::ENGINE_ENTRIES,
        include_str!("../base.yaml"),
        resolve::is_kind,
    )
}

/// [`sources`] for a content folder on disk.
pub fn load(folder: &Path, shown_as: &Path) -> Sources {
    let FolderContents { texts, paths } = syntax::read_folder(folder);
    let mut sources = Sources { paths, ..sources(texts, shown_as) };
    for campaign in &mut sources.campaigns {
        campaign.folder = folder.join(&campaign.folder);
    }
    sources
}

/// Every check, without the content. Its memory is that of the texts and of the largest campaign.
pub fn check(sources: &Sources) -> Diagnosis {
    let mut diagnostics = sources.problems.clone();
    let (mut design, mut entries) = (Diagnostics::default(), 0);
    let is_read = resolve::resolve_each(sources, &mut diagnostics, |resolved| {
        prove::all(resolved, &mut design);
        entries += resolved.content.entries().count();
    });
    if is_read {
        diagnostics.extend(design.iter().cloned());
    }
    diagnostics.tidy();
    Diagnosis { entries: (!diagnostics.has_errors()).then_some(entries), diagnostics }
}

/// Every check, and the whole content. [`emit::tables`] then turns it into source code.
pub fn compile(sources: &Sources) -> Compilation<'_> {
    let mut diagnostics = sources.problems.clone();
    let mut resolved = resolve::resolve(sources, &mut diagnostics);
    if let Some(resolved) = &mut resolved {
        prove::all(resolved, &mut diagnostics);
        describe::fill(&mut resolved.content);
        describe::hints::fill(&mut resolved.content);
    }
    diagnostics.tidy();
    Compilation { diagnostics, resolved }
}

impl<'s> Compilation<'s> {
    /// The content, if no check failed.
    pub fn sound(&self) -> Option<&Resolved<'s>> {
        self.resolved.as_ref().filter(|_| !self.diagnostics.has_errors())
    }
}
