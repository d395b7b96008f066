//! From trees to typed content: ids, inheritance, references, phrases and derived fields.

mod collect;
mod derived;
pub mod game;
mod inherit;
mod layout;
mod misplaced;
mod phrase;
mod released;
mod scenario;

use std::num::NonZeroU32;

use collect::Collected;
pub use collect::Written;
use foldhash::HashMap;
pub use layout::is_kind;
pub use released::{RENAMED, RETIRED, read_lock};

use crate::diagnostic::{Code, Diagnostics, Span};
use crate::model::scenario::Scenario;
use crate::model::{Campaign, Content, EachTable, WRITTEN_KINDS};
use crate::schema::{CampaignIds, Entry, Ids, Kind, Link, Read, Reader, Tabled, stable_hash};
use crate::syntax::{CampaignFiles, Node, Sources, limits};

/// Content that holds no slip.
pub struct Resolved<'s> {
    pub content: Content,
    /// The entries as YAML, by table and place.
    written: Vec<Vec<Written<'s>>>,
    /// The entries that have no row: defaults and abstract parents.
    parents: Vec<Written<'s>>,
}

impl<'s> Resolved<'s> {
    /// An entry as YAML with its inheritance worked out. Every value keeps the span where it was written.
    pub fn written(&self, kind: &Kind, index: usize) -> &Written<'s> {
        &self.written[kind.index][index]
    }

    /// Every entry that an inherited value's `author` can name, by that number.
    pub fn authors(&self) -> HashMap<NonZeroU32, &Written<'s>> {
        let all = self.written.iter().flatten().chain(&self.parents);
        all.map(|entry| (entry.author, entry)).collect()
    }

    /// Where the value at a path of keys is written, or else the nearest thing around it.
    pub fn span_of(&self, entry: Link, path: &[&str]) -> Span {
        let mut node = &self.written(entry.kind, entry.index).node;
        for key in path {
            let Some(inner) = node.get(key) else { break };
            node = inner;
        }
        node.span
    }
}

/// Reports every slip in the sources, and gives the content if there is none.
pub fn resolve<'s>(sources: &'s Sources, found: &mut Diagnostics) -> Option<Resolved<'s>> {
    let earlier = found.clone();
    read_all(sources, &sources.campaigns, found).or_else(|| {
        layout::mend_indentation(sources, found).then(|| {
            *found = earlier;
            read_all(sources, &sources.campaigns, found)
        })?
    })
}

/// The content of some campaigns, if it holds no slip. Unlike [`resolve`], it does not look for the slips' causes.
pub(crate) fn read_all<'s>(
    sources: &'s Sources,
    campaigns: &[CampaignFiles],
    found: &mut Diagnostics,
) -> Option<Resolved<'s>> {
    let mut ids = Ids::default();
    let mut tables: Vec<Vec<Written>> = WRITTEN_KINDS.iter().map(|_| Vec::new()).collect();
    let (mut others, mut former) = (Vec::new(), Vec::new());
    for (campaign, files) in campaigns.iter().enumerate() {
        let Collected { mut entries, ids: mut campaign_ids, former: written } =
            collect::collect(sources, files, campaign, found);
        former.push(written);
        for entry in &mut entries {
            let names: [&str; 4] = [
                &files.id,
                entry.kind.table,
                if entry.is_defaults { entry.section } else { "" },
                &entry.id,
            ];
            ids.authors.push(names.iter().fold(0, |hash, name| stable_hash(hash, name.as_bytes())));
            entry.author = NonZeroU32::MIN.saturating_add(ids.authors.len() as u32 - 1);
        }
        inherit::inherit(&mut entries, found);
        campaign_ids.meanings.reserve(entries.len());
        for entry in entries {
            let table = &mut tables[entry.kind.index];
            register(&entry, table.len(), &mut campaign_ids, found);
            if entry.is_row() { table.push(entry) } else { others.push(entry) }
        }
        ids.campaigns.push(campaign_ids);
    }

    let playable: Vec<&str> = campaigns.iter().map(|files| files.id.as_str()).collect();
    let game = game::read(sources, &playable, found);
    let settings =
        tables[Campaign::KIND.index].iter().map(|campaign| campaign.node.clone()).collect();
    let mut reading = Reading {
        reader: Reader::new(found, &ids),
        settings,
        tables: &tables,
        others: &others,
        sound: true,
    };
    let mut content = Content { game, ..Content::default() };
    content.each_table(&mut reading);
    let Reading { mut reader, settings, sound, .. } = reading;
    let mut locks = Vec::new();
    for (campaign, settings) in settings.into_iter().enumerate() {
        reader.enter_campaign(campaign, settings);
        let former = released::former_ids(&former[campaign], campaign, &mut reader);
        let lock = campaigns[campaign].lock;
        locks.push((lock.map(|file| read_lock(sources, file, reader.found)), former));
    }
    // An id may seem to be gone only because of a slip, so the locks wait until there is none.
    if !sound || found.has_errors() {
        return None;
    }
    for ((lock, former), ids) in locks.into_iter().zip(&ids.campaigns) {
        released::check_lock(&lock.unwrap_or_default(), ids, &former, found);
        content.former.extend(former);
    }
    let mut resolved = Resolved { content, written: tables, parents: others };
    derived::fill(&mut resolved, found);
    scenario::check(&resolved, found);
    (!found.has_errors()).then_some(resolved)
}

fn register(entry: &Written, index: usize, ids: &mut CampaignIds, found: &mut Diagnostics) {
    let Written { kind, id, span, .. } = entry;
    if entry.is_abstract {
        ids.abstracts.insert((kind.index, id.clone()));
    }
    if !entry.is_row() || *kind == Campaign::KIND {
        return;
    }
    ids.by_kind.entry(kind.index).or_default().push(id.clone());
    if *kind == Scenario::KIND {
        return;
    }
    if index == limits::ENTRIES {
        found
            .report(
                Code::OverLimit,
                *span,
                format!("there are more than {} {}", limits::ENTRIES, kind.table),
            )
            .help("the limit counts all campaigns together: move one to another content folder");
    }
    ids.meanings.entry(id.clone()).or_default().push(Link { kind, index, span: *span });
}

struct Reading<'r, 's> {
    reader: Reader<'r>,
    settings: Vec<Node<'r>>,
    tables: &'r [Vec<Written<'s>>],
    /// Entries that are checked but get no row: defaults, abstract parents and repeats.
    others: &'r [Written<'s>],
    sound: bool,
}

impl Reading<'_, '_> {
    fn read<T: Read>(&mut self, written: &Written) -> Option<T> {
        self.reader.enter_campaign(written.campaign, self.settings[written.campaign].clone());
        inherit::report_lost_parent(written, &mut self.reader);
        self.reader.entry(written.author, written.blame, |reader| T::read(&written.node, reader))
    }
}

impl EachTable for Reading<'_, '_> {
    fn table<T: Tabled + Read>(&mut self, entries: &mut Vec<Entry<T>>) {
        entries.reserve(self.tables[T::KIND.index].len());
        for written @ Written { id, campaign, span, .. } in &self.tables[T::KIND.index] {
            match self.read(written) {
                Some(value) => {
                    entries.push(Entry { id: id.clone(), campaign: *campaign, span: *span, value })
                }
                None => self.sound = false,
            }
        }
        for written in self.others.iter().filter(|written| written.kind == T::KIND) {
            self.read::<T>(written);
        }
    }
}
