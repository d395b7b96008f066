//! From trees to typed content: ids, inheritance, references, phrases and derived fields.

mod collect;
mod derived;
pub mod game;
mod inherit;
mod invention;
mod layers;
mod layout;
mod lineage;
mod misplaced;
mod phrase;
mod released;
mod removal;
mod scenario;

use std::num::NonZeroU32;

use collect::Collected;

pub(crate) use collect::inheritance_keys;
pub use collect::{ABSTRACT, EXTENDS, LIBRARY, REMOVE, REPLACE, WrittenEntry};
use foldhash::HashMap;
pub use layout::is_kind;
use lineage::Lineage;
pub use lineage::Provenance;
pub use released::{RENAMED, RETIRED, read_lock};

use crate::diagnostic::{Code, Diagnostics, Span};
use crate::model::scenario::Scenario;
use crate::model::{Campaign, Content, EachTable, WRITTEN_KINDS};
use crate::schema::{CampaignIds, Entry, Ids, Kind, Link, Read, Reader, Tabled, stable_hash};
use crate::syntax::{Node, Sources, limits};

/// Content that holds no mistake.
pub struct Resolved<'s> {
    pub content: Content,
    /// The entries as YAML, by table and place.
    written: Vec<Vec<WrittenEntry<'s>>>,
    /// The entries that have no row: defaults, abstract parents, and those that a mod changes or removes.
    parents: Vec<WrittenEntry<'s>>,
    /// For each campaign.
    pub provenance: Vec<Provenance>,
}

impl<'s> Resolved<'s> {
    /// An entry as YAML with its inheritance worked out. Every value keeps the span where it was written.
    pub fn written(&self, kind: &Kind, index: usize) -> &WrittenEntry<'s> {
        &self.written[kind.index][index]
    }

    /// Every entry that an inherited value's `author` can name, by that number.
    pub fn authors(&self) -> HashMap<NonZeroU32, &WrittenEntry<'s>> {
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

/// Reports every mistake in the sources, and gives the content if there is none.
pub fn resolve<'s>(sources: &'s Sources, diagnostics: &mut Diagnostics) -> Option<Resolved<'s>> {
    let earlier = diagnostics.clone();
    read_all(sources, diagnostics).or_else(|| {
        layout::repair_indentation(sources, diagnostics).then(|| {
            *diagnostics = earlier;
            read_all(sources, diagnostics)
        })?
    })
}

/// What each folder declares, and which folders make up each campaign.
struct Folders<'s> {
    sources: &'s Sources,
    engine: Collected<'s>,
    collected: Vec<Collected<'s>>,
    lineages: Vec<Lineage>,
}

/// The content, if it holds no mistake. Unlike [`resolve`], it does not look for the mistakes' causes.
fn read_all<'s>(sources: &'s Sources, diagnostics: &mut Diagnostics) -> Option<Resolved<'s>> {
    let all = 0..sources.campaigns.len();
    let engine = collect::collect_engine(sources, diagnostics);
    let collected: Vec<_> = sources
        .campaigns
        .iter()
        .map(|files| collect::collect(sources, files, diagnostics))
        .collect();
    let lineages =
        all.clone().map(|at| Lineage::of(at, sources, &collected, diagnostics)).collect();
    let folders = Folders { sources, engine, collected, lineages };
    let (libraries, playable): (Vec<_>, Vec<_>) =
        all.partition(|&folder| folders.collected[folder].is_library);

    // A library is read on its own too, so that its mistakes are found before any campaign extends it.
    for &library in libraries.iter().filter(|&&it| !sources.campaigns[it].is_built_in) {
        folders.read(&[library], diagnostics);
    }
    if playable.is_empty() && !diagnostics.has_errors() {
        diagnostics
            .report(Code::BadCampaign, Span::default(), "the content folder holds only libraries")
            .help("add a campaign that `extends` one");
    }
    let ids: Vec<&str> = playable.iter().map(|&at| sources.campaigns[at].id.as_str()).collect();
    let game = game::read(sources, &ids, diagnostics);
    let (mut resolved, ids) = folders.read(&playable, diagnostics)?;
    resolved.content.game = game;

    // An id may seem to be gone only because of a mistake, so the locks wait until there is none.
    let locks = playable.iter().map(|&folder| sources.campaigns[folder].lock);
    let locks: Vec<_> =
        locks.map(|lock| lock.map(|file| read_lock(sources, file, diagnostics))).collect();
    if diagnostics.has_errors() {
        return None;
    }
    for (campaign, (lock, ids)) in locks.into_iter().zip(&ids.campaigns).enumerate() {
        let former = &resolved.content.former;
        let start = |campaign| former.partition_point(|it| it.campaign < campaign);
        let former = &former[start(campaign)..start(campaign + 1)];
        released::check_lock(&lock.unwrap_or_default(), ids, former, diagnostics);
    }
    derived::fill(&mut resolved, diagnostics);
    scenario::check(&resolved, diagnostics);
    (!diagnostics.has_errors()).then_some(resolved)
}

impl<'s> Folders<'s> {
    /// Reads the campaigns of these folders into one set of tables, unless an entry cannot be read.
    fn read(
        &self,
        campaigns: &[usize],
        diagnostics: &mut Diagnostics,
    ) -> Option<(Resolved<'s>, Ids)> {
        let mut ids = Ids::default();
        let mut tables: Vec<Vec<WrittenEntry>> = WRITTEN_KINDS.iter().map(|_| Vec::new()).collect();
        let (mut others, mut provenance, mut settings) = (Vec::new(), Vec::new(), Vec::new());
        for &folder in campaigns {
            let (entries, mut campaign_ids) = self.entries(folder, &mut ids, diagnostics);
            campaign_ids.meanings.reserve(entries.len());
            for entry in entries {
                if entry.kind == Campaign::KIND && !entry.is_covered {
                    settings.push(entry.node.clone());
                }
                let table = &mut tables[entry.kind.index];
                register(&entry, table.len(), &mut campaign_ids, diagnostics);
                if entry.is_row() { table.push(entry) } else { others.push(entry) }
            }
            ids.campaigns.push(campaign_ids);
            provenance.push(self.lineages[folder].provenance(self.sources, &self.collected));
        }

        let mut reading = Reading {
            reader: Reader::new(diagnostics, &ids),
            settings,
            provenance: &provenance,
            tables: &tables,
            others: &others,
            sound: true,
        };
        let mut content = Content::default();
        content.each_table(&mut reading);
        let Reading { mut reader, settings, sound, .. } = reading;
        for (campaign, (settings, &folder)) in settings.into_iter().zip(campaigns).enumerate() {
            reader.enter_campaign(campaign, settings);
            let written = |folder: usize| &self.collected[folder].former;
            let mut former = released::former_ids(written(folder), campaign, &mut reader);
            for &below in self.lineages[folder].folders.iter().rev().skip(1) {
                released::inherit_former_ids(&mut former, written(below), campaign, &mut reader);
            }
            content.former.extend(former);
        }
        sound.then_some((Resolved { content, written: tables, parents: others, provenance }, ids))
    }

    /// The entries of the campaign that comes next in `ids`, with their inheritance worked out.
    fn entries(
        &self,
        folder: usize,
        ids: &mut Ids,
        diagnostics: &mut Diagnostics,
    ) -> (Vec<WrittenEntry<'s>>, CampaignIds) {
        let (Self { sources, engine, collected, .. }, lineage) = (self, &self.lineages[folder]);
        let first = diagnostics.len();
        let (mut entries, campaign_ids) =
            layers::stack(engine, lineage, sources, collected, diagnostics);
        for entry in &mut entries {
            let written_in = &sources.campaigns[entry.folder.unwrap_or(folder)].id;
            let names: [&str; 4] = [
                written_in,
                entry.kind.table,
                if entry.is_defaults { entry.section } else { "" },
                if entry.kind == Campaign::KIND { written_in } else { &entry.id },
            ];
            ids.authors.push(names.iter().fold(0, |hash, name| stable_hash(hash, name.as_bytes())));
            entry.author = NonZeroU32::MIN.saturating_add(ids.authors.len() as u32 - 1);
            entry.campaign = ids.campaigns.len();
        }
        inherit::inherit(&mut entries, !campaign_ids.incomplete, diagnostics);
        lineage.provenance(sources, collected).claim(diagnostics, first);
        (entries, campaign_ids)
    }
}

fn register(
    entry: &WrittenEntry,
    index: usize,
    ids: &mut CampaignIds,
    diagnostics: &mut Diagnostics,
) {
    let WrittenEntry { kind, id, span, .. } = entry;
    if entry.is_abstract == Some(true) && !entry.is_covered && !entry.is_removed {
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
        diagnostics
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
    provenance: &'r [Provenance],
    tables: &'r [Vec<WrittenEntry<'s>>],
    /// The entries that get no row.
    others: &'r [WrittenEntry<'s>],
    sound: bool,
}

impl Reading<'_, '_> {
    fn read<T: Read>(&mut self, written: &WrittenEntry) -> Option<T> {
        self.reader.enter_campaign(written.campaign, self.settings[written.campaign].clone());
        let first = self.reader.diagnostics.len();
        inherit::report_lost_parent(written, &mut self.reader);
        // What a mod has changed or removed may well name other things that the mod has removed.
        let value = (!written.is_covered && !written.is_removed).then(|| {
            self.reader
                .entry(written.author, written.missing_fields_at, |it| T::read(&written.node, it))
        });
        self.provenance[written.campaign].claim(self.reader.diagnostics, first);
        value.flatten()
    }
}

impl EachTable for Reading<'_, '_> {
    fn table<T: Tabled + Read>(&mut self, entries: &mut Vec<Entry<T>>) {
        entries.reserve(self.tables[T::KIND.index].len());
        for written @ WrittenEntry { id, campaign, span, .. } in &self.tables[T::KIND.index] {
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
