//! The ids that references resolve against, and what to say when one does not.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::{Kind, Link, Reader, Ref, Tabled};
use crate::diagnostic::{Code, Span, did_you_mean, nearest, quoted};

/// Every id of every campaign.
#[derive(Default)]
pub struct Ids {
    pub campaigns: Vec<CampaignIds>,
    /// A hash of the campaign, kind and id of each entry, by the number that `Node::author` holds.
    pub authors: Vec<u64>,
    /// The campaigns in which an unknown id is looked for, to say that it belongs to another.
    pub neighbors: Rc<[Neighbor]>,
}

/// The ids of a campaign in little memory, so that they can be kept after its entries are dropped.
pub struct Neighbor {
    id: String,
    /// A hash of each id with its table, in order.
    hashes: Vec<u64>,
}

impl Neighbor {
    pub fn of(campaign: &CampaignIds) -> Self {
        let tables = campaign.by_kind.iter();
        let hashes = tables.flat_map(|(&kind, ids)| ids.iter().map(move |id| Self::hash(kind, id)));
        let mut hashes: Vec<_> = hashes.collect();
        hashes.sort_unstable();
        Self { id: campaign.id.clone(), hashes }
    }

    fn hash(kind: usize, id: &str) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(id.as_bytes(), kind as u64)
    }

    fn has(&self, kind: &Kind, id: &str) -> bool {
        self.hashes.binary_search(&Self::hash(kind.index, id)).is_ok()
    }
}

#[derive(Default)]
pub struct CampaignIds {
    pub id: String,
    /// Every entry that a word names. Each link's span is the entry's own.
    pub meanings: HashMap<String, Vec<Link>>,
    /// The ids of each table, for suggestions.
    pub by_kind: HashMap<usize, Vec<String>>,
    /// Entries that are only parents, by table and id.
    pub abstracts: BTreeSet<(usize, String)>,
    /// Where a mod removes each entry that it does, by table and id.
    pub removed: HashMap<(usize, String), Span>,
    /// Words that an error elsewhere may have kept from being ids.
    pub unread: HashSet<String>,
    /// Any word may be such an id.
    pub incomplete: bool,
}

fn lower(word: &str) -> Cow<'_, str> {
    if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}

impl CampaignIds {
    /// Every entry that has this id, in any letter case.
    pub fn meanings(&self, word: &str) -> &[Link] {
        self.meanings.get(&*lower(word)).map_or(&[], Vec::as_slice)
    }

    /// Whether an error elsewhere may be why this word is unknown.
    pub fn may_be_unread(&self, word: &str) -> bool {
        self.incomplete || self.unread.contains(&*lower(word))
    }

    pub fn find(&self, kind: &Kind, word: &str) -> Option<Link> {
        self.meanings(word).iter().find(|link| link.kind == kind).copied()
    }
}

impl<'r> Reader<'r> {
    pub fn ids(&self) -> &'r CampaignIds {
        &self.all_ids.campaigns[self.campaign]
    }

    /// The `T` that a word names, if there is one.
    pub fn try_reference<T: Tabled>(&mut self, word: &str, span: Span) -> Option<Ref<T>> {
        let link = self.ids().find(T::KIND, word)?;
        self.check_case(word, &lower(word), span);
        Some(Ref::new(link.index, span))
    }

    /// The `T` that a word must name.
    pub fn reference<T: Tabled>(&mut self, word: &str, span: Span) -> Option<Ref<T>> {
        self.try_reference(word, span)
            .or_else(|| self.unknown_id(word, span, T::KIND.noun, &[T::KIND], &[]))
    }

    /// Help that names the nearest id of these tables, or the nearest of these other words.
    pub fn suggestion(&mut self, word: &str, kinds: &[&Kind], words: &[&str]) -> Option<String> {
        let ids = self.ids();
        let candidates = kinds
            .iter()
            .filter_map(|kind| ids.by_kind.get(&kind.index))
            .flatten()
            .map(String::as_str);
        self.may_suggest()
            .then(|| nearest(word, candidates.chain(words.iter().copied())))?
            .map(did_you_mean)
    }

    /// Reports a word that is neither an id of these tables nor one of these other words.
    pub fn unknown_id<T>(
        &mut self,
        word: &str,
        span: Span,
        noun: &str,
        kinds: &[&Kind],
        words: &[&str],
    ) -> Option<T> {
        let (ids, id, shown) = (self.ids(), lower(word), quoted(word));
        if ids.may_be_unread(word) {
            return None;
        }
        let suggestion = self.suggestion(word, kinds, words);
        let bare = id.rsplit(['/', '.', ':']).next().unwrap_or_default();
        let mut others = self.all_ids.neighbors.iter().filter(|other| other.id != ids.id);
        let removal =
            |kind: &&Kind| Some((kind.noun, *ids.removed.get(&(kind.index, id.to_string()))?));
        if let Some((noun, removal)) = kinds.iter().find_map(removal) {
            let message = format!("the {noun} {} is removed, but is still in use", quoted(&id));
            self.report(Code::StillInUse, removal, message)
                .related(span, "it is used here")
                .help("take it out of what uses it too, with that entry's `remove` or `replace`");
        } else if kinds.iter().any(|kind| ids.abstracts.contains(&(kind.index, id.to_string()))) {
            self.report(
                Code::WrongKind,
                span,
                format!("{shown} is abstract, so it can only be extended"),
            )
            .help("name one of its heirs, or take `abstract: true` off it");
        } else if let Some(other) = ids.meanings(word).first() {
            let message =
                format!("{shown} is {}, not {}", with_article(other.kind.noun), with_article(noun));
            self.report(Code::WrongKind, span, message)
                .related(other.span, "it is declared here")
                .help(suggestion.unwrap_or_else(|| format!("name {} here", with_article(noun))));
        } else if let Some(other) = others.find(|other| {
            (bare == id || id.starts_with(&other.id))
                && kinds.iter().any(|kind| other.has(kind, bare))
        }) {
            let message =
                format!("unknown {noun} {shown}: it belongs to the campaign `{}`", other.id);
            let help = suggestion.unwrap_or_else(|| {
                format!(
                    "copy the entry into `{}`, or make that a mod with `extends: {}`",
                    ids.id, other.id
                )
            });
            self.report(Code::OtherCampaign, span, message).help(help);
        } else {
            let declare = match kinds {
                [kind, ..] if kind.noun == noun => {
                    kind.keys.first().map(|key| format!("if it is new, declare it under `{key}`"))
                }
                _ => kinds
                    .iter()
                    .any(|kind| kind.table == "tags")
                    .then(|| "a new tag must be declared under `tags`".into()),
            };
            let list = word
                .contains(',')
                .then(|| format!("write a list in brackets: {}", quoted(&format!("[{word}]"))));
            self.report(Code::UnknownId, span, format!("unknown {noun} {shown}"))
                .maybe_help(list.or(suggestion).or(declare));
        }
        None
    }
}

pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
