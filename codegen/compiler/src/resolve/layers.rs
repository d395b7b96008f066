//! Laying a campaign's entries over those of the campaigns that it extends.
//!
//! Each folder of a lineage is a layer. Where several layers declare one id, their entries form a
//! chain in which each inherits from the one below, just as an heir does from its parent. Only the top
//! of the chain is in the game, and the id always names the top. So a change that a mod makes to an
//! entry also reaches that entry's heirs.

use super::collect::{Collected, DEFAULTS, WrittenEntry};
use super::inherit::overlay;
use super::lineage::Lineage;
use crate::diagnostic::{Code, Diagnostics, Span, did_you_mean, nearest, quoted};
use crate::model::Campaign;
use crate::model::scenario::Scenario;
use crate::schema::{CampaignIds, Kind, Tabled};
use crate::syntax::Sources;

/// An id under a file's `remove`.
#[derive(Clone)]
pub(super) struct Removal {
    pub kind: &'static Kind,
    pub id: String,
    pub span: Span,
}

/// The entries of a campaign with those that it inherits, in the order of their tables and ids, and
/// what is known so far of its ids.
pub(super) fn stack<'s>(
    engine: &Collected<'s>,
    lineage: &Lineage,
    sources: &Sources,
    collected: &[Collected<'s>],
    diagnostics: &mut Diagnostics,
) -> (Vec<WrittenEntry<'s>>, CampaignIds) {
    let own = *lineage.folders.last().expect("it holds the campaign itself");
    let id = sources.campaigns[own].id.clone();
    let mut ids = CampaignIds { id, incomplete: !lineage.is_whole, ..CampaignIds::default() };
    let core = engine.entries.iter().map(|entry| WrittenEntry { is_core: true, ..entry.clone() });
    let mut entries: Vec<_> = core.collect();
    for (&folder, height) in lineage.folders.iter().zip(1..) {
        let layer = &collected[folder];
        ids.incomplete |= layer.ids.incomplete;
        ids.unread.extend(layer.ids.unread.iter().cloned());
        entries.sort_by(|a, b| identity(a).cmp(&identity(b)));
        for removal in &layer.removals {
            remove(removal, &mut entries, &mut ids, diagnostics);
        }
        // A scenario tests the numbers of the campaign that it is written in, so a mod has only its own.
        let inherited =
            layer.entries.iter().filter(|it| folder == own || it.kind != Scenario::KIND);
        let mut added: Vec<_> =
            inherited.map(|entry| WrittenEntry { folder: Some(folder), ..entry.clone() }).collect();
        if height > 1 {
            report_misspelt_ids(&mut added, &entries, diagnostics);
        }
        entries.append(&mut added);
    }
    for entry in &mut entries {
        if entry.kind == Campaign::KIND {
            entry.id.clone_from(&ids.id);
        }
    }
    // The sort is stable, so the entries of one id stay in the order of their layers.
    entries.sort_by(|a, b| identity(a).cmp(&identity(b)));
    let mut entries = chain(entries, diagnostics);
    if ids.may_be_unread(DEFAULTS) {
        // Any field may stand in defaults that could not be read.
        entries.iter_mut().for_each(|entry| entry.missing_fields_at = None);
    }
    (entries, ids)
}

fn identity<'a>(entry: &'a WrittenEntry) -> (usize, &'a str, &'a str) {
    (entry.kind.index, &entry.id, if entry.is_defaults { entry.section } else { "" })
}

/// The places of the entries of one kind among sorted ones.
fn of_kind(entries: &[WrittenEntry], kind: &Kind) -> std::ops::Range<usize> {
    let start = |index| entries.partition_point(|entry| entry.kind.index < index);
    start(kind.index)..start(kind.index + 1)
}

/// Each search for a suggestion reads a whole table, so a flood of errors stops getting them.
const MOST_SEARCHES: usize = 200;

fn nearest_id<'e>(
    id: &str,
    among: &'e [WrittenEntry],
    diagnostics: &Diagnostics,
) -> Option<&'e str> {
    let ids = among.iter().filter(|it| !it.is_defaults && !it.is_removed).map(|it| it.id.as_str());
    (diagnostics.len() < MOST_SEARCHES).then(|| nearest(id, ids))?
}

/// Takes an entry of a lower layer out of the game. It stays as a parent, so its heirs are unchanged.
fn remove(
    Removal { kind, id, span }: &Removal,
    entries: &mut [WrittenEntry],
    ids: &mut CampaignIds,
    diagnostics: &mut Diagnostics,
) {
    let places = of_kind(entries, kind);
    let entries = &mut entries[places];
    let start = entries.partition_point(|entry| entry.id < *id);
    let end = entries.partition_point(|entry| entry.id <= *id);
    let (noun, shown) = (kind.noun, quoted(id));
    match &mut entries[start..end] {
        [first, ..] if first.is_core => {
            let message = format!("{shown} is the engine's, so it cannot be removed");
            diagnostics
                .report(Code::NotInherited, *span, message)
                .help("change its fields instead");
        }
        [.., last] if !last.is_removed && !last.is_defaults => {
            entries[start..end].iter_mut().for_each(|entry| entry.is_removed = true);
            ids.removed.insert((kind.index, id.clone()), *span);
        }
        _ if ids.may_be_unread(id) => {}
        _ => {
            let help = nearest_id(id, entries, diagnostics).map_or(
                "`remove` takes out entries of the campaign that this one `extends`".into(),
                did_you_mean,
            );
            let message = format!("no {noun} {shown} is inherited, so it cannot be removed");
            diagnostics.report(Code::NotInherited, *span, message).help(help);
        }
    }
}

/// A misspelt id in a mod looks like a new entry that lacks most of its fields. This reports the id instead.
fn report_misspelt_ids(
    added: &mut [WrittenEntry],
    below: &[WrittenEntry],
    diagnostics: &mut Diagnostics,
) {
    for entry in added {
        let is_a_change = entry.node.is_map()
            && entry.kind != Campaign::KIND
            && entry.kind.entry.key("name").is_some()
            && entry.node.get("name").is_none()
            && entry.replacements.is_none()
            && entry.extends.is_none()
            && entry.is_row();
        let below = &below[of_kind(below, entry.kind)];
        if is_a_change
            && below.binary_search_by(|other| other.id.cmp(&entry.id)).is_err()
            && let Some(meant) = nearest_id(&entry.id, below, diagnostics)
        {
            let message =
                format!("there is no {} {} to change", entry.kind.noun, quoted(&entry.id));
            diagnostics
                .report(Code::UnknownId, entry.span, message)
                .note("a new entry would need a `name`")
                .help(did_you_mean(meant));
            (entry.missing_fields_at, entry.removals) = (None, None);
        }
    }
}

/// Links each of the sorted entries to the one of the same id in the layer below.
fn chain<'s>(
    entries: Vec<WrittenEntry<'s>>,
    diagnostics: &mut Diagnostics,
) -> Vec<WrittenEntry<'s>> {
    let mut kept: Vec<WrittenEntry> = Vec::with_capacity(entries.len());
    // The lowest and the highest entry so far of the current id.
    let (mut bottom, mut top) = (0, 0);
    for mut entry in entries {
        match kept.get_mut(top).filter(|below| identity(below) == identity(&entry)) {
            None => (bottom, top) = (kept.len(), kept.len()),
            Some(below) if below.folder == entry.folder => {
                report_repeat(&entry, below.span, diagnostics);
                (entry.is_repeat, entry.missing_fields_at) = (true, None);
            }
            Some(core) if core.folder.is_none() => {
                // The engine's entry and the first change to it count as one, with one author.
                refuse_parent(&mut entry, diagnostics);
                core.node = overlay(&core.node, None, &entry, diagnostics);
                (core.span, core.folder, core.missing_fields_at) = (entry.span, entry.folder, None);
                continue;
            }
            // An id that is removed and declared again starts afresh.
            Some(below) if below.is_removed && !entry.is_removed => {
                below.is_covered = true;
                (bottom, top) = (kept.len(), kept.len());
            }
            Some(below) => {
                lay_over(below, &mut entry, diagnostics);
                if entry.extends.is_some() {
                    kept[bottom].extends.clone_from(&entry.extends);
                }
                entry.extends.clone_from(&kept[bottom].extends);
                (entry.below, top) = (Some(top), kept.len());
            }
        }
        kept.push(entry);
    }
    kept
}

fn lay_over(below: &mut WrittenEntry, entry: &mut WrittenEntry, diagnostics: &mut Diagnostics) {
    below.is_covered = true;
    if below.is_core {
        refuse_parent(entry, diagnostics);
        (entry.is_core, entry.missing_fields_at) = (true, None);
    }
    if entry.kind != Campaign::KIND {
        entry.is_abstract = entry.is_abstract.or(below.is_abstract);
    }
    if entry.is_abstract == Some(true) {
        entry.missing_fields_at = None;
    }
    if entry.section != below.section {
        let message = format!("{} is declared under `{}`", quoted(&entry.id), below.section);
        diagnostics
            .report(Code::WrongKind, entry.span, message)
            .related(below.span, "it is declared here")
            .help(format!("move it under `{}`, or give it another id", below.section));
    }
}

fn refuse_parent(core: &mut WrittenEntry, diagnostics: &mut Diagnostics) {
    if core.extends.take().is_some() | (core.is_abstract.take() == Some(true)) {
        let message =
            format!("`{}` is the engine's, so it can neither extend nor be abstract", core.id);
        diagnostics
            .report(Code::UnknownField, core.span, message)
            .help("give only the fields that change");
    }
}

fn report_repeat(entry: &WrittenEntry, first: Span, diagnostics: &mut Diagnostics) {
    let message = match entry.is_defaults {
        true => format!("the defaults of `{}` are declared twice", entry.section),
        false => format!("the {} {} is declared twice", entry.kind.noun, quoted(&entry.id)),
    };
    diagnostics
        .report(Code::DuplicateId, entry.span, message)
        .related(first, "first declared here")
        .help("rename or remove one of the two");
}
