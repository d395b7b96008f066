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
mod needed;
mod phrase;
mod released;
mod removal;
mod scenario;

use std::num::NonZeroU32;
use std::rc::Rc;

use collect::Collected;

pub(crate) use collect::inheritance_keys;
pub use collect::{ABSTRACT, EXTENDS, LIBRARY, REMOVE, REPLACE, WrittenEntry};
use foldhash::{HashMap, HashSet};
pub use layout::is_kind;
use lineage::Lineage;
pub use lineage::Provenance;
use released::Released;
pub use released::{RENAMED, RETIRED, read_lock};

use crate::diagnostic::{Code, Diagnostics, Span};
use crate::model::scenario::Scenario;
use crate::model::{Campaign, Content, EachTable, GameInfo, WRITTEN_KINDS};
use crate::schema::{
    CampaignIds, Entry, Ids, Kind, Link, Neighbor, Read, Reader, Tabled, stable_hash,
};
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
    sources: &'s Sources,
}

impl<'s> Resolved<'s> {
    /// An entry as YAML with its inheritance worked out. Every value keeps the span where it was written.
    pub fn written(&self, kind: &Kind, index: usize) -> &WrittenEntry<'s> {
        &self.written[kind.index][index]
    }

    /// What is written at a place.
    pub fn text_at(&self, span: Span) -> &'s str {
        let text = self.sources.map.file(span.file).readable();
        text.get(span.start as usize..span.end as usize).unwrap_or_default()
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

/// Reports the same mistakes as [`resolve`], but holds only one campaign in memory at a time. Each is shown to
/// `visit` as long as no mistake has been found. Returns whether there was none.
pub fn resolve_each(
    sources: &Sources,
    diagnostics: &mut Diagnostics,
    mut visit: impl FnMut(&Resolved),
) -> bool {
    let earlier = diagnostics.clone();
    let neighbors = read_each(sources, &Rc::default(), diagnostics, &mut visit);
    if !diagnostics.has_errors() {
        return true;
    }
    // Only now are the ids of all campaigns known, so only now can an unknown id be traced to another one.
    let may_be_elsewhere =
        neighbors.len() > 1 && diagnostics.iter().any(|it| it.code == Code::UnknownId);
    if layout::repair_indentation(sources, diagnostics) || may_be_elsewhere {
        *diagnostics = earlier;
        read_each(sources, &neighbors.into(), diagnostics, &mut |_| ());
    }
    false
}

/// What each folder declares. A folder's files are parsed when it is first needed.
struct Folders<'s> {
    sources: &'s Sources,
    engine: Collected<'s>,
    collected: Vec<Collected<'s>>,
    is_parsed: Vec<bool>,
    /// How many rows of each table the campaigns that were read before have taken.
    rows: Vec<usize>,
}

/// The content, if it holds no mistake. Unlike [`resolve`], it does not look for the mistakes' causes.
fn read_all<'s>(sources: &'s Sources, diagnostics: &mut Diagnostics) -> Option<Resolved<'s>> {
    let mut folders = Folders::new(sources, diagnostics);
    let all = 0..sources.campaigns.len();
    let playable: Vec<_> = all.filter_map(|folder| folders.open(folder, diagnostics)).collect();
    let game = read_game(sources, playable.iter().map(Lineage::own), diagnostics);
    let (resolved, ids) = folders.read(&playable, &Rc::default(), diagnostics);
    let mut resolved = resolved?;
    resolved.content.game = game;
    let locks = read_locks(sources, &playable, diagnostics);
    if !diagnostics.has_errors() {
        finish(&mut resolved, &ids, locks, diagnostics);
    }
    (!diagnostics.has_errors()).then_some(resolved)
}

/// [`read_all`], a campaign at a time. Returns the ids of each.
fn read_each(
    sources: &Sources,
    neighbors: &Rc<[Neighbor]>,
    diagnostics: &mut Diagnostics,
    visit: &mut dyn FnMut(&Resolved),
) -> Vec<Neighbor> {
    let mut folders = Folders::new(sources, diagnostics);
    let (mut playable, mut summaries, mut extended) = (Vec::new(), Vec::new(), HashSet::default());
    // What `finish` finds counts only if no campaign has a mistake, which is not known until the end.
    let mut later = Diagnostics::default();
    for folder in 0..sources.campaigns.len() {
        let Some(lineage) = folders.open(folder, diagnostics) else { continue };
        extended.extend(lineage.folders.iter().copied().filter(|&below| below != folder));
        let (resolved, ids) = folders.read(std::slice::from_ref(&lineage), neighbors, diagnostics);
        playable.push(folder);
        summaries.extend(ids.campaigns.iter().map(Neighbor::of));
        for (kind, ids) in ids.campaigns.iter().flat_map(|campaign| &campaign.by_kind) {
            folders.rows[*kind] += ids.len();
        }
        if let Some(mut resolved) = resolved {
            let locks = read_locks(sources, &[lineage], diagnostics);
            if !diagnostics.has_errors() {
                finish(&mut resolved, &ids, locks, &mut later);
                if !later.has_errors() {
                    visit(&resolved);
                }
            }
        }
        if !extended.contains(&folder) {
            (folders.collected[folder], folders.is_parsed[folder]) = Default::default();
        }
    }
    read_game(sources, playable.into_iter(), diagnostics);
    if !diagnostics.has_errors() {
        diagnostics.extend(later.iter().cloned());
    }
    summaries
}

/// Reads `game.yaml`, given the folders of the campaigns that can be played.
fn read_game(
    sources: &Sources,
    playable: impl Iterator<Item = usize>,
    diagnostics: &mut Diagnostics,
) -> GameInfo {
    let ids: Vec<&str> = playable.map(|folder| sources.campaigns[folder].id.as_str()).collect();
    if ids.is_empty() && !diagnostics.has_errors() {
        diagnostics
            .report(Code::BadCampaign, Span::default(), "the content folder holds only libraries")
            .help("add a campaign that `extends` one");
    }
    game::read(sources, &ids, diagnostics)
}

fn read_locks(
    sources: &Sources,
    campaigns: &[Lineage],
    diagnostics: &mut Diagnostics,
) -> Vec<Vec<Released>> {
    let files = campaigns.iter().map(|lineage| sources.campaigns[lineage.own()].lock);
    let locks = files.map(|file| file.map(|file| read_lock(sources, file, diagnostics)));
    locks.map(Option::unwrap_or_default).collect()
}

/// The stages that wait until there is no mistake, since an id may seem to be gone only because of one.
fn finish(
    resolved: &mut Resolved,
    ids: &Ids,
    locks: Vec<Vec<Released>>,
    diagnostics: &mut Diagnostics,
) {
    for (campaign, (lock, ids)) in locks.into_iter().zip(&ids.campaigns).enumerate() {
        let former = &resolved.content.former;
        let start = |campaign| former.partition_point(|it| it.campaign < campaign);
        let former = &former[start(campaign)..start(campaign + 1)];
        released::check_lock(&lock, ids, former, diagnostics);
    }
    derived::fill(resolved, diagnostics);
    needed::fill(&mut resolved.content);
    scenario::check(resolved, diagnostics);
}

impl<'s> Folders<'s> {
    fn new(sources: &'s Sources, diagnostics: &mut Diagnostics) -> Self {
        Self {
            sources,
            engine: collect::collect_engine(sources, diagnostics),
            collected: sources.campaigns.iter().map(|_| Collected::default()).collect(),
            is_parsed: vec![false; sources.campaigns.len()],
            rows: vec![0; WRITTEN_KINDS.len()],
        }
    }

    /// Parses a folder and those that it extends, and returns them if it is a campaign that can be played.
    /// A library is read at once instead, so that its mistakes are found before any campaign extends it.
    fn open(&mut self, folder: usize, diagnostics: &mut Diagnostics) -> Option<Lineage> {
        let Self { sources, collected, is_parsed, .. } = self;
        let lineage = Lineage::of(folder, sources, diagnostics, |folder, diagnostics| {
            if !std::mem::replace(&mut is_parsed[folder], true) {
                collected[folder] =
                    collect::collect(sources, &sources.campaigns[folder], diagnostics);
            }
            collected[folder].extends.clone()
        });
        if !self.collected[folder].is_library {
            return Some(lineage);
        }
        if !self.sources.campaigns[folder].is_built_in {
            self.read(&[lineage], &Rc::default(), diagnostics);
        }
        None
    }

    /// Reads these campaigns into one set of tables, which is `None` if an entry cannot be read. An unknown id is
    /// looked for among the `neighbors` or, if there are none, among these campaigns.
    fn read(
        &self,
        campaigns: &[Lineage],
        neighbors: &Rc<[Neighbor]>,
        diagnostics: &mut Diagnostics,
    ) -> (Option<Resolved<'s>>, Ids) {
        let mut ids = Ids::default();
        let mut tables: Vec<Vec<WrittenEntry>> = WRITTEN_KINDS.iter().map(|_| Vec::new()).collect();
        let (mut others, mut provenance, mut settings) = (Vec::new(), Vec::new(), Vec::new());
        for lineage in campaigns {
            let first = diagnostics.len();
            let (entries, mut campaign_ids) = self.entries(lineage, &mut ids, diagnostics);
            let origin = provenance.push_mut(lineage.provenance(self.sources, &self.collected));
            origin.claim(diagnostics, first);
            campaign_ids.meanings.reserve(entries.len());
            for entry in entries {
                if entry.kind == Campaign::KIND && !entry.is_covered {
                    settings.push(entry.node.clone());
                }
                let (table, taken) = (&mut tables[entry.kind.index], self.rows[entry.kind.index]);
                register(&entry, table.len(), taken, &mut campaign_ids, diagnostics);
                if entry.is_row() { table.push(entry) } else { others.push(entry) }
            }
            ids.campaigns.push(campaign_ids);
        }
        ids.neighbors = match neighbors.is_empty() && campaigns.len() > 1 {
            true => ids.campaigns.iter().map(Neighbor::of).collect(),
            false => neighbors.clone(),
        };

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
        for (campaign, (settings, lineage)) in settings.into_iter().zip(campaigns).enumerate() {
            reader.enter_campaign(campaign, settings);
            let written = |folder: usize| &self.collected[folder].former;
            let mut former = released::former_ids(written(lineage.own()), campaign, &mut reader);
            for &below in lineage.folders.iter().rev().skip(1) {
                released::inherit_former_ids(&mut former, written(below), campaign, &mut reader);
            }
            content.former.extend(former);
        }
        (
            sound.then_some(Resolved {
                content,
                written: tables,
                parents: others,
                provenance,
                sources: self.sources,
            }),
            ids,
        )
    }

    /// The entries of the campaign that comes next in `ids`, with their inheritance worked out.
    fn entries(
        &self,
        lineage: &Lineage,
        ids: &mut Ids,
        diagnostics: &mut Diagnostics,
    ) -> (Vec<WrittenEntry<'s>>, CampaignIds) {
        let Self { sources, engine, collected, .. } = self;
        let (mut entries, campaign_ids) =
            layers::stack(engine, lineage, sources, collected, diagnostics);
        for entry in &mut entries {
            let written_in = &sources.campaigns[entry.folder.unwrap_or(lineage.own())].id;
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
        (entries, campaign_ids)
    }
}

/// `taken` is how many rows of the entry's table are in campaigns that were read apart from this one.
fn register(
    entry: &WrittenEntry,
    index: usize,
    taken: usize,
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
    if taken + index == limits::ENTRIES {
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
