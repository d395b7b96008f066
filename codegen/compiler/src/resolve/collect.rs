//! Gathering the entries of one campaign's folder from its files.

use std::num::NonZeroU32;

use super::layers::Removal;
use super::misplaced::{self, report_shallow_field};
use super::released::{RENAMED, RETIRED, kind_named};
use crate::diagnostic::{Code, Diagnostics, FileId, Span, did_you_mean, nearest, one_of, quoted};
use crate::model::scenario::Scenario;
use crate::model::{Campaign, WRITTEN_KINDS, sections};
use crate::schema::{CampaignIds, Kind, Tabled};
use crate::syntax::{
    CAMPAIGN_FILE, CampaignFiles, Key, Node, Pair, Sources, Value, drop_repeats, limits, parse,
    report_repeat,
};

/// An entry as YAML.
#[derive(Clone)]
pub struct WrittenEntry<'s> {
    pub kind: &'static Kind,
    /// The key of the file that it stands under: `weapons`.
    pub section: &'static str,
    pub id: String,
    pub campaign: usize,
    /// Where its id is written.
    pub span: Span,
    /// Its fields, inherited ones included, without `extends`, `abstract`, `replace` and `remove`.
    pub node: Node<'s>,
    pub extends: Option<Node<'s>>,
    /// What stands under its `replace` and its `remove`.
    pub(super) replacements: Option<Node<'s>>,
    pub(super) removals: Option<Node<'s>>,
    /// The place in `Sources::campaigns` of the folder that it is written in, unless it is the engine's.
    pub(super) folder: Option<usize>,
    /// The place of the entry that it changes, which has the same id in a campaign that this one extends.
    pub(super) below: Option<usize>,
    /// Whether a mod changes it, so that the mod's entry stands for the id.
    pub(super) is_covered: bool,
    pub(super) is_removed: bool,
    /// What it says under `abstract`, if anything.
    pub(super) is_abstract: Option<bool>,
    pub(super) is_defaults: bool,
    pub(super) is_repeat: bool,
    pub(super) has_lost_parent: bool,
    /// Whether it is one of the engine's stats and meters, whatever the campaign changes in it.
    pub is_core: bool,
    pub(super) author: NonZeroU32,
    /// The entry to which a missing field should be added. Without one, fields may be missing.
    pub(super) missing_fields_at: Option<Span>,
}

impl WrittenEntry<'_> {
    pub(super) fn is_row(&self) -> bool {
        self.is_concrete() && !self.is_covered && !self.is_removed
    }

    /// Whether it must have all the fields that its kind requires.
    pub(super) fn is_concrete(&self) -> bool {
        !(self.is_abstract == Some(true) || self.is_defaults || self.is_repeat)
    }
}

pub(super) const SETTINGS: &str = "campaign";
pub(super) const DEFAULTS: &str = "defaults";
pub const EXTENDS: &str = "extends";
pub const ABSTRACT: &str = "abstract";
pub const LIBRARY: &str = "library";
pub const REPLACE: &str = "replace";
pub const REMOVE: &str = "remove";

/// The keys that say how an entry inherits, and are no fields of it.
pub(crate) fn inheritance_keys(is_campaign: bool) -> [&'static str; 4] {
    [EXTENDS, if is_campaign { LIBRARY } else { ABSTRACT }, REPLACE, REMOVE]
}

/// What one folder declares.
#[derive(Default)]
pub(super) struct Collected<'s> {
    pub entries: Vec<WrittenEntry<'s>>,
    /// Which words may be ids that could not be read.
    pub ids: CampaignIds,
    /// Each `renamed` and `retired`.
    pub former: Vec<Pair<'s>>,
    pub removals: Vec<Removal>,
    /// The campaign's own `extends`.
    pub extends: Option<Node<'s>>,
    pub is_library: bool,
}

/// The entries that every campaign has.
pub(super) fn collect_engine<'s>(
    sources: &'s Sources,
    diagnostics: &mut Diagnostics,
) -> Collected<'s> {
    let mut collector = Collector::new(diagnostics);
    collector.file(sources, sources.engine);
    Collected { entries: collector.entries, ..Collected::default() }
}

pub(super) fn collect<'s>(
    sources: &'s Sources,
    files: &CampaignFiles,
    diagnostics: &mut Diagnostics,
) -> Collected<'s> {
    let mut collector = Collector::new(diagnostics);
    collector.ids.incomplete = files.incomplete;
    files.files.iter().for_each(|&file| collector.file(sources, file));
    let mut settings = collector.settings(files.marker);
    let (extends, is_library) = (settings.extends.take(), settings.is_abstract == Some(true));
    let Collector { mut entries, ids, former, removals, diagnostics, .. } = collector;
    if is_library && let Some(scenario) = entries.iter().find(|it| it.kind == Scenario::KIND) {
        diagnostics
            .report(
                Code::BadScenario,
                scenario.span,
                "a library cannot be played, so it has no scenarios",
            )
            .help("move them into a campaign that extends it");
    }
    entries.push(settings);
    Collected { entries, ids, former, removals, extends, is_library }
}

struct Collector<'s, 'f> {
    diagnostics: &'f mut Diagnostics,
    ids: CampaignIds,
    entries: Vec<WrittenEntry<'s>>,
    settings: Vec<Pair<'s>>,
    former: Vec<Pair<'s>>,
    removals: Vec<Removal>,
    /// The last kind named in this file.
    kind_above: Option<&'static Kind>,
}

impl<'s, 'f> Collector<'s, 'f> {
    fn new(diagnostics: &'f mut Diagnostics) -> Self {
        let (ids, entries, settings, former, removals) = Default::default();
        Self { diagnostics, ids, entries, settings, former, removals, kind_above: None }
    }

    fn file(&mut self, sources: &'s Sources, file: FileId) {
        let is_field = |section: &str, key: &str| {
            sections(WRITTEN_KINDS).any(|(name, kind)| {
                name.eq_ignore_ascii_case(section) && misplaced::is_field(kind, key)
            })
        };
        super::layout::report_repairs(sources, file, self.diagnostics);
        let parsed = parse(sources.map.file(file).readable(), file, is_field, self.diagnostics);
        self.kind_above = None;
        self.ids.unread.extend(parsed.unread_keys.iter().map(|key| key.to_ascii_lowercase()));
        for document in &parsed.documents {
            let pairs = self.map(document, "a map of kinds, such as `monsters:`");
            for (key, value) in pairs {
                // A well-formed file has few kinds, and a malformed one must not cost their square.
                if let Some((first, _)) =
                    pairs.iter().take(64).find(|(other, _)| other.is(&key.text))
                    && first.span != key.span
                    && !key.is(SETTINGS)
                {
                    report_repeat(self.diagnostics, key, first.span);
                }
                self.section(key, value);
            }
        }
    }

    /// The pairs of what should be a map. An empty one is as good.
    fn map<'n>(&mut self, node: &'n Node<'s>, wanted: &str) -> &'n [Pair<'s>] {
        if matches!(node.value, Value::Scalar(_) | Value::List(_)) {
            self.diagnostics
                .report(Code::WrongShape, node.span, format!("expected {wanted}"))
                .help("write each as `name:` on a line of its own, with no `-`, and indent what belongs to it");
            self.ids.incomplete = true;
        }
        node.pairs()
    }

    fn section(&mut self, key: &Key<'s>, value: &Node<'s>) {
        let known = sections(WRITTEN_KINDS)
            .map(|(name, _)| name)
            .chain([SETTINGS, DEFAULTS, RENAMED, RETIRED, REMOVE]);
        match self.kind_name(key, value, known) {
            Some(SETTINGS) => self.settings.push((key.clone(), value.clone())),
            Some(name @ (RENAMED | RETIRED)) => {
                self.former.push((Key { span: key.span, text: name.into() }, value.clone()));
            }
            Some(REMOVE) => self.removals(value),
            Some(DEFAULTS) => {
                for (key, fields) in self.map(value, "a map of kinds, such as `monsters:`") {
                    let name =
                        self.kind_name(key, fields, sections(WRITTEN_KINDS).map(|(name, _)| name));
                    if let Some((section, kind)) =
                        sections(WRITTEN_KINDS).find(|(section, _)| Some(*section) == name)
                    {
                        let defaults = WrittenEntry {
                            is_defaults: true,
                            missing_fields_at: None,
                            ..self.entry(kind, section, String::new(), key.span, fields)
                        };
                        self.entries.push(defaults);
                    }
                }
            }
            name => {
                if let Some((section, kind)) =
                    sections(WRITTEN_KINDS).find(|(section, _)| Some(*section) == name)
                {
                    self.entries_of(kind, section, value);
                }
            }
        }
    }

    fn removals(&mut self, kinds: &Node<'s>) {
        for (key, ids) in self.map(kinds, "a map of kinds, such as `monsters:`") {
            let Some(kind) = kind_named(key, self.diagnostics) else { continue };
            for item in ids.items().iter().filter(|item| !item.is_broken()) {
                let Some(text) = item.text() else {
                    self.diagnostics
                        .report(Code::WrongShape, item.span, "expected the id of an entry")
                        .help("list whole entries here; to remove a part of one, give that entry its own `remove`");
                    continue;
                };
                let id = text.trim().to_ascii_lowercase();
                self.diagnostics.check_case(text.trim(), &id, item.span);
                self.removals.push(Removal { kind, id, span: item.span });
            }
        }
    }

    /// The kind that a key names, or was meant to.
    fn kind_name(
        &mut self,
        key: &Key,
        value: &Node,
        known: impl Iterator<Item = &'static str> + Clone,
    ) -> Option<&'static str> {
        if let Some(name) = known.clone().find(|name| key.is(name)) {
            self.diagnostics.check_case(&key.text, name, key.span);
            return Some(name);
        }
        let meant = nearest(&key.text, known.clone());
        let above = self.entries.last_mut().filter(|above| above.span.file == key.span.file);
        let settings =
            self.settings.last_mut().filter(|(above, _)| above.span.file == key.span.file);
        if value.is_broken() {
            // Reported as a syntax error.
        } else if let (None, Some((_, settings)), Some(_)) =
            (meant, settings, Campaign::KIND.entry.key(&key.text))
        {
            report_shallow_field(self.diagnostics, key, "campaign");
            settings.value = Value::Broken;
        } else if let Some(above) =
            above.filter(|above| !value.is_map() && above.kind.entry.key(&key.text).is_some())
        {
            report_shallow_field(self.diagnostics, key, above.kind.noun);
            above.missing_fields_at = None;
            return None;
        } else if meant.is_none()
            && self.kind_above.is_some_and(|kind| misplaced::is_entry(kind, value))
        {
            misplaced::report_id(self.diagnostics, key, "little");
        } else {
            let help = meant.map_or_else(
                || format!("an entry is indented under its kind: {}", one_of(known)),
                did_you_mean,
            );
            self.diagnostics
                .report(Code::UnknownKind, key.span, format!("unknown kind {}", quoted(&key.text)))
                .help(help);
        }
        if meant.is_none() {
            let keys = value.pairs().iter().map(|(key, _)| key).chain([key]);
            self.ids.unread.extend(keys.map(|key| key.text.to_ascii_lowercase()));
        }
        meant
    }

    fn entries_of(&mut self, kind: &'static Kind, section: &'static str, node: &Node<'s>) {
        let first = self.entries.len();
        self.kind_above = Some(kind);
        for (key, value) in self.map(node, "a map of entries by id") {
            if self.entries.len() > first && misplaced::is_shallow_field(kind, key, value) {
                if !value.is_broken() {
                    report_shallow_field(self.diagnostics, key, kind.noun);
                }
                // What it lacks, even a parent, may be on the misplaced line.
                let above = self.entries.len() - 1;
                self.entries[above].missing_fields_at = None;
                if !self.entries[above].node.is_map() {
                    self.entries[above].node.value = Value::Broken;
                }
                continue;
            }
            // A scenario is named by any sentence.
            let id = if kind == Scenario::KIND && !key.text.is_empty() {
                key.text.to_ascii_lowercase()
            } else {
                self.id(key)
            };
            let mut value = value.clone();
            let swallowed = misplaced::cut_deep_entry(kind, &mut value, self.diagnostics);
            self.ids.unread.extend(swallowed.map(|id| id.text.to_ascii_lowercase()));
            let entry = self.entry(kind, section, id, key.span, &value);
            self.entries.push(entry);
        }
    }

    fn id(&mut self, key: &Key) -> String {
        let id = key.text.to_ascii_lowercase();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if id.len() > limits::ID_LENGTH {
            let message = format!("this id is longer than {} characters", limits::ID_LENGTH);
            self.diagnostics
                .report(Code::OverLimit, key.span, message)
                .help("shorten it; the `name` can be as long as you like");
        } else if id.is_empty() || !id.chars().all(is_plain) {
            let repaired: String = id
                .chars()
                .filter(|&c| c != '\'')
                .map(|c| if is_plain(c) { c } else { '_' })
                .collect();
            let rule = "an id is made of ASCII letters, digits and `_`";
            let help = if id.is_ascii() && !id.is_empty() {
                format!("{rule}: {}", did_you_mean(&repaired))
            } else {
                rule.into()
            };
            self.diagnostics
                .report(Code::BadId, key.span, format!("{} cannot be an id", quoted(&key.text)))
                .help(help);
            self.ids.unread.insert(repaired);
        } else {
            self.diagnostics.check_case(&key.text, &id, key.span);
        }
        id
    }

    fn entry(
        &mut self,
        kind: &'static Kind,
        section: &'static str,
        id: String,
        span: Span,
        node: &Node<'s>,
    ) -> WrittenEntry<'s> {
        let mut entry = WrittenEntry {
            kind,
            section,
            id,
            campaign: 0,
            span,
            node: node.clone(),
            extends: None,
            replacements: None,
            removals: None,
            folder: None,
            below: None,
            is_covered: false,
            is_removed: false,
            is_abstract: None,
            is_defaults: false,
            is_repeat: false,
            has_lost_parent: false,
            is_core: false,
            author: NonZeroU32::MIN,
            missing_fields_at: Some(span),
        };
        let is_campaign = kind == Campaign::KIND;
        // Defaults have no id, and no parent but the defaults that a mod inherits.
        let keys = &inheritance_keys(is_campaign)
            [if entry.id.is_empty() && !is_campaign { 2 } else { 0 }..];
        let name_of = |key: &Key| keys.iter().copied().find(|name| key.is(name));
        if node.pairs().iter().any(|(key, _)| name_of(key).is_some()) {
            let mut fields = Vec::new();
            for (key, value) in node.pairs() {
                match name_of(key) {
                    Some(name) => {
                        self.diagnostics.check_case(&key.text, name, key.span);
                        self.inheritance(&mut entry, name, value);
                    }
                    None => fields.push((key.clone(), value.clone())),
                }
            }
            entry.node = Node::map(fields, span);
        }
        if entry.node.is_map() {
            entry.node.span = span;
        }
        entry
    }

    /// Takes in one of the `inheritance_keys`.
    fn inheritance(&mut self, entry: &mut WrittenEntry<'s>, key: &str, value: &Node<'s>) {
        match key {
            EXTENDS => entry.extends = Some(value.clone()),
            REMOVE => entry.removals = Some(value.clone()),
            REPLACE if value.is_map() => entry.replacements = Some(value.clone()),
            REPLACE => {
                if !value.is_broken() {
                    self.diagnostics
                        .report(
                            Code::WrongShape,
                            value.span,
                            "expected fields with their new values",
                        )
                        .help("write each list in full, as in `replace: {tags: [undead]}`");
                }
                entry.missing_fields_at = None;
            }
            // To its heirs, a library is what an abstract entry is.
            _ => {
                let flag = value.text().and_then(|text| text.to_ascii_lowercase().parse().ok());
                if flag.is_none() {
                    self.diagnostics
                        .report(Code::UnknownWord, value.span, "expected `true` or `false`")
                        .help(did_you_mean("true"));
                    self.ids.unread.insert(entry.id.clone());
                }
                entry.is_abstract = flag.or(Some(true));
                entry.missing_fields_at = entry.missing_fields_at.filter(|_| flag == Some(false));
            }
        }
    }

    /// The campaign's own entry, which is broken if there is none.
    fn settings(&mut self, marker: FileId) -> WrittenEntry<'s> {
        // A misspelt key has been reported already. It stands in for the real one only if that is missing.
        self.settings.sort_by_key(|(key, _)| !key.is(SETTINGS));
        let mut all = std::mem::take(&mut self.settings).into_iter();
        let (span, mut node) = match all.next() {
            Some((key, node)) => (key.span, node),
            None => {
                let span = Span::new(marker, 0, 0);
                if !self.ids.may_be_unread(SETTINGS) {
                    self.diagnostics
                        .report(
                            Code::BadCampaign,
                            span,
                            format!("`{CAMPAIGN_FILE}` has no `{SETTINGS}:`"),
                        )
                        .help(format!(
                            "write `{SETTINGS}:`, and indent the campaign's settings under it"
                        ));
                }
                (span, Node::new(Value::Broken, span))
            }
        };
        all.filter(|(key, _)| key.is(SETTINGS))
            .for_each(|(key, _)| report_repeat(self.diagnostics, &key, span));
        if node.is_map() {
            let mut pairs = node.pairs().to_vec();
            drop_repeats(&mut pairs, self.diagnostics);
            node = Node::map(pairs, span);
        }
        let partly_read = node.pairs().iter().any(|(_, value)| value.is_broken());
        let entry = self.entry(Campaign::KIND, SETTINGS, String::new(), span, &node);
        WrittenEntry {
            missing_fields_at: entry.missing_fields_at.filter(|_| !partly_read),
            ..entry
        }
    }
}
