//! Ids that saves may hold: a campaign's `ids.lock`, and the `renamed` and `retired` that release it from one.

use foldhash::HashMap;

use crate::diagnostic::{Code, Diagnostics, FileId, Span, instead_of, nearest, quoted};
use crate::model::{FormerId, KINDS, Region, Terrain, sections};
use crate::schema::{CampaignIds, Kind, Reader, Tabled};
use crate::syntax::{Key, LOCK_FILE, Node, Pair, Sources, Value, parse};

pub const RENAMED: &str = "renamed";
pub const RETIRED: &str = "retired";

/// Reads what stands under a campaign's `renamed` and `retired`, in the order of tables and ids.
pub(super) fn former_ids(written: &[Pair], campaign: usize, reader: &mut Reader) -> Vec<FormerId> {
    let mut former = Vec::new();
    for (heading, kinds) in written {
        for (key, ids) in pairs(kinds, "a map of kinds, such as `monsters:`", reader) {
            let Some(kind) = kind_named(key, reader.diagnostics) else { continue };
            let mut add = |old: &Node, new: Option<&Node>, reader: &mut Reader| {
                former.extend(former_id(kind, campaign, old, new, reader));
            };
            if heading.is(RENAMED) {
                for (old, new) in pairs(ids, "a map of old ids to new ones", reader) {
                    add(&old.node(), Some(new), reader);
                }
            } else {
                ids.items().iter().for_each(|old| add(old, None, reader));
            }
        }
    }
    former.sort_by(|a, b| (a.kind.index, &a.id).cmp(&(b.kind.index, &b.id)));
    former.dedup_by(|second, first| {
        let repeats = (second.kind, &second.id) == (first.kind, &first.id);
        if repeats {
            let message = format!("{} is renamed or retired twice", quoted(&second.id));
            reader
                .report(Code::DuplicateId, second.span, message)
                .related(first.span, "first given here")
                .help("keep one of the two");
        }
        repeats
    });
    former
}

/// Adds what a campaign below a mod has renamed and retired, as far as it still holds in the mod.
pub(super) fn inherit_former_ids(
    former: &mut Vec<FormerId>,
    written: &[Pair],
    campaign: usize,
    reader: &mut Reader,
) {
    // The campaign below has reported its own errors, and any others are the mod's choice.
    let reported = reader.diagnostics.len();
    former.extend(former_ids(written, campaign, reader));
    reader.diagnostics.truncate(reported);
    former.sort_by(|a, b| (a.kind.index, &a.id).cmp(&(b.kind.index, &b.id)));
    former.dedup_by(|second, first| (second.kind, &second.id) == (first.kind, &first.id));
}

fn pairs<'n>(node: &'n Node, wanted: &str, reader: &mut Reader) -> &'n [Pair<'n>] {
    if !node.is_map() && !matches!(node.value, Value::Empty) {
        reader.wrong_shape::<()>(node, wanted);
    }
    node.pairs()
}

pub(super) fn kind_named(key: &Key, diagnostics: &mut Diagnostics) -> Option<&'static Kind> {
    if let Some((name, kind)) = sections(KINDS).find(|(name, _)| key.is(name)) {
        diagnostics.check_case(&key.text, name, key.span);
        return Some(kind);
    }
    let names = sections(KINDS).map(|(name, _)| name);
    let help = instead_of(&key.text, names);
    diagnostics
        .report(Code::UnknownKind, key.span, format!("unknown kind {}", quoted(&key.text)))
        .help(help);
    None
}

fn former_id(
    kind: &'static Kind,
    campaign: usize,
    old: &Node,
    new: Option<&Node>,
    reader: &mut Reader,
) -> Option<FormerId> {
    let id = reader.scalar(old, "an id")?.to_ascii_lowercase();
    if let Some(living) = reader.ids().find(kind, &id) {
        let message = format!("the {} {} is still in the game", kind.noun, quoted(&id));
        reader
            .report(Code::DuplicateId, old.span, message)
            .related(living.span, "it is declared here")
            .help("remove the entry, or this mention of it");
        return None;
    }
    let successor = match new {
        Some(new) => {
            let name = reader.scalar(new, "the id of its successor")?;
            let link = reader.ids().find(kind, name);
            let link = link.or_else(|| reader.unknown_id(name, new.span, kind.noun, &[kind], &[]));
            Some(link?.index)
        }
        None if !can_retire(kind) => {
            let message =
                format!("saved floors are made of {}, so it cannot be retired", quoted(&id));
            let help = format!("name a successor: {}", renaming(kind, &id, "NEW_ID"));
            return reader.fail(Code::ReleasedId, old.span, message, help);
        }
        None => None,
    };
    Some(FormerId { kind, campaign, id, span: old.span, successor })
}

fn can_retire(kind: &Kind) -> bool {
    kind != Terrain::KIND && kind != Region::KIND
}

fn renaming(kind: &Kind, old: &str, new: &str) -> String {
    format!("`{RENAMED}: {{{}: {{{old}: {new}}}}}`", kind.table)
}

/// An id in a lock file.
pub struct Released {
    pub kind: &'static Kind,
    pub id: String,
    span: Span,
}

/// The ids in a lock file, which maps tables to lists.
pub fn read_lock(sources: &Sources, file: FileId, diagnostics: &mut Diagnostics) -> Vec<Released> {
    let mut released = Vec::new();
    let damaged = |node: &Node, diagnostics: &mut Diagnostics| {
        if !matches!(node.value, Value::Empty | Value::Broken) {
            diagnostics
                .report(Code::WrongShape, node.span, format!("`{LOCK_FILE}` is damaged here"))
                .help("it maps kinds to lists of ids: restore it from version control");
        }
    };
    for document in parse(&sources.map.file(file).text, file, |_, _| false, diagnostics).documents {
        if !document.is_map() {
            damaged(&document, diagnostics);
        }
        for (key, ids) in document.pairs() {
            let Some(kind) = kind_named(key, diagnostics) else { continue };
            for item in ids.items() {
                match item.text() {
                    Some(id) => released.push(Released {
                        kind,
                        id: id.to_ascii_lowercase(),
                        span: item.span,
                    }),
                    None => damaged(item, diagnostics),
                }
            }
        }
    }
    released
}

/// Reports each released id that is gone without a word.
pub(super) fn check_lock(
    released: &[Released],
    ids: &CampaignIds,
    former: &[FormerId],
    diagnostics: &mut Diagnostics,
) {
    let is_former = |it: &Released| {
        former
            .binary_search_by(|old| (old.kind.index, &old.id).cmp(&(it.kind.index, &it.id)))
            .is_ok()
    };
    let mut unreleased = HashMap::default();
    for gone in released.iter().filter(|it| ids.find(it.kind, &it.id).is_none() && !is_former(it)) {
        let Released { kind, id, span } = gone;
        let added = unreleased.entry(kind.index).or_insert_with(|| added_ids(kind, released, ids));
        let likely =
            if let [only] = added[..] { Some(only) } else { nearest(id, added.iter().copied()) };
        let mut help = format!(
            "in any file of the campaign, write {}",
            renaming(kind, id, likely.unwrap_or("NEW_ID"))
        );
        if can_retire(kind) {
            help += &format!(" or `{RETIRED}: {{{}: [{id}]}}`", kind.table);
        }
        diagnostics
            .report(Code::ReleasedId, *span, format!("the released {} {} is gone", kind.noun, quoted(id)))
            .note(format!("players' saves may hold it; a campaign that nobody has played needs no `{LOCK_FILE}`"))
            .help(help);
    }
}

/// The first ids of a table that the lock lacks. A successor is likely among them.
fn added_ids<'i>(kind: &Kind, released: &[Released], ids: &'i CampaignIds) -> Vec<&'i str> {
    let locked: std::collections::HashSet<&str> =
        released.iter().filter(|it| it.kind == kind).map(|it| it.id.as_str()).collect();
    let all = ids.by_kind.get(&kind.index).into_iter().flatten().map(String::as_str);
    all.filter(|id| !locked.contains(id)).take(1000).collect()
}
