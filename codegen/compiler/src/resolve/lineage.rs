//! Which campaign extends which.

use super::collect::Collected;
use crate::diagnostic::{Code, Diagnostics, FileId, Span, did_you_mean, nearest, one_of, quoted};
use crate::syntax::{Node, Sources, limits};

/// A campaign and all that it extends, as places in `Sources::campaigns`.
pub(super) struct Lineage {
    /// The campaign that extends no other comes first, and the campaign itself last.
    pub folders: Vec<usize>,
    /// False if an `extends` on the way is in error, so that entries may be missing.
    pub is_whole: bool,
}

/// Where the entries of one campaign are written.
#[derive(Clone, Default)]
pub struct Provenance {
    own_files: Vec<FileId>,
    library_files: Vec<FileId>,
    /// Its id and its `extends`, if it has one.
    extends: Option<(String, Span)>,
    /// How many campaigns it extends, directly or not.
    depth: usize,
}

impl Lineage {
    /// `extends_of` gives what the campaign in a folder says under `extends`.
    pub fn of<'s>(
        folder: usize,
        sources: &Sources,
        diagnostics: &mut Diagnostics,
        mut extends_of: impl FnMut(usize, &mut Diagnostics) -> Option<Node<'s>>,
    ) -> Self {
        let (mut folders, mut is_whole) = (vec![folder], true);
        while is_whole && let Some(extends) = extends_of(folders[0], diagnostics) {
            let parent = match extends.text() {
                Some(id) => find(id.trim(), extends.span, folders[0], sources, diagnostics),
                None if extends.is_broken() => None,
                None => {
                    diagnostics
                        .report(Code::WrongShape, extends.span, "expected the id of one campaign")
                        .help("a campaign extends one other, which may itself extend a third");
                    None
                }
            };
            match parent
                .filter(|&parent| can_join(parent, &folders, extends.span, sources, diagnostics))
            {
                Some(parent) => folders.insert(0, parent),
                None => is_whole = false,
            }
        }
        Self { folders, is_whole }
    }

    /// The folder of the campaign itself.
    pub fn own(&self) -> usize {
        self.folders[self.folders.len() - 1]
    }

    pub fn provenance(&self, sources: &Sources, collected: &[Collected]) -> Provenance {
        let (&own, below) = self.folders.split_last().expect("it holds the campaign itself");
        let libraries = below.iter().filter(|&&folder| collected[folder].is_library);
        let mut library_files: Vec<_> =
            libraries.flat_map(|&folder| sources.campaigns[folder].files.iter().copied()).collect();
        library_files.sort_unstable();
        let (files, extends) = (&sources.campaigns[own], collected[own].extends.as_ref());
        Provenance {
            own_files: files.files.clone(),
            library_files,
            extends: extends.map(|extends| (files.id.clone(), extends.span)),
            depth: below.len(),
        }
    }
}

impl Provenance {
    /// Whether something is written in the campaign's own folder.
    pub fn is_own(&self, span: Span) -> bool {
        self.own_files.binary_search(&span.file).is_ok()
    }

    pub fn is_from_library(&self, span: Span) -> bool {
        self.library_files.binary_search(&span.file).is_ok()
    }

    /// Takes the diagnostics from `first` on as this campaign's. Those that point into another
    /// campaign's files will name this one, unless the other campaign has them too.
    pub fn claim(&self, diagnostics: &mut Diagnostics, first: usize) {
        let Some((id, extends)) = &self.extends else { return };
        for diagnostic in diagnostics.since(first).filter(|it| !self.is_own(it.span)) {
            diagnostic.in_mod(id, *extends, self.depth);
        }
    }
}

fn find(
    written: &str,
    span: Span,
    child: usize,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<usize> {
    let id = written.to_lowercase();
    let place = sources.campaigns.iter().position(|files| files.id == id);
    if place.is_some() {
        diagnostics.check_case(written, &id, span);
    } else if !sources.problems.has_errors() {
        // With a fault in the files themselves, the campaign may be there but unread.
        let ids = sources.campaigns.iter().map(|files| files.id.as_str());
        let others = ids.filter(|id| *id != sources.campaigns[child].id);
        let help = nearest(&id, others.clone()).map_or_else(
            || format!("put its folder beside this campaign's, or write {}", one_of(others)),
            did_you_mean,
        );
        diagnostics
            .report(Code::UnknownId, span, format!("unknown campaign {}", quoted(written)))
            .help(help);
    }
    place
}

/// Whether `parent` can go at the front of `folders`. If not, the reason is reported.
fn can_join(
    parent: usize,
    folders: &[usize],
    extends: Span,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> bool {
    let id = quoted(&sources.campaigns[folders[0]].id);
    if let Some(at) = folders.iter().position(|&folder| folder == parent) {
        // Every member finds the circle, but only its first reports it.
        if folders[..=at].iter().min() == Some(&folders[0]) {
            let error = diagnostics.report(
                Code::ExtendsCircle,
                extends,
                format!("the campaign {id} extends itself"),
            );
            for &member in folders[1..=at].iter().rev() {
                error.note(format!("by way of {}", quoted(&sources.campaigns[member].id)));
            }
            error.help("take `extends` off the campaign that the others should come from");
        }
        return false;
    }
    if folders.len() > limits::MOD_DEPTH {
        let message = format!("campaigns extend one another more than {} deep", limits::MOD_DEPTH);
        diagnostics.report(Code::OverLimit, extends, message).help("merge some of them");
        return false;
    }
    true
}
