//! Gathering a campaign's entries from its files.

use std::num::NonZeroU32;

use super::inherit::overlay;
use super::misplaced::{self, report_shallow_field};
use super::released::{RENAMED, RETIRED};
use crate::diagnostic::{Code, Diagnostics, FileId, Span, did_you_mean, nearest, one_of, quoted};
use crate::model::scenario::Scenario;
use crate::model::{Campaign, WRITTEN_KINDS, sections};
use crate::schema::{CampaignIds, Kind, Tabled};
use crate::syntax::{
    CAMPAIGN_FILE, CampaignFiles, Key, Node, Pair, Sources, Value, drop_repeats, limits, parse,
    report_repeat,
};

/// An entry as YAML.
pub struct Written<'s> {
    pub kind: &'static Kind,
    /// The key of the file that it stands under: `weapons`.
    pub section: &'static str,
    pub id: String,
    pub campaign: usize,
    /// Where its id is written.
    pub span: Span,
    /// Its fields, inherited ones included, without `extends` and `abstract`.
    pub node: Node<'s>,
    pub extends: Option<Node<'s>>,
    pub(super) is_abstract: bool,
    pub(super) is_defaults: bool,
    pub(super) is_repeat: bool,
    pub(super) has_lost_parent: bool,
    /// Whether it is one of the engine's stats and meters, whatever the campaign changes in it.
    pub is_core: bool,
    pub(super) author: NonZeroU32,
    /// The entry to which a missing field should be added. Without one, fields may be missing.
    pub(super) blame: Option<Span>,
}

impl Written<'_> {
    pub(super) fn is_row(&self) -> bool {
        !(self.is_abstract || self.is_defaults || self.is_repeat)
    }
}

pub(super) const SETTINGS: &str = "campaign";
pub(super) const DEFAULTS: &str = "defaults";

pub(super) struct Collected<'s> {
    /// In the order of their tables and ids.
    pub entries: Vec<Written<'s>>,
    /// What is known so far of the campaign's ids.
    pub ids: CampaignIds,
    /// Each `renamed` and `retired`.
    pub former: Vec<Pair<'s>>,
}

pub(super) fn collect<'s>(
    sources: &'s Sources,
    files: &CampaignFiles,
    campaign: usize,
    found: &mut Diagnostics,
) -> Collected<'s> {
    let ids = CampaignIds {
        id: files.id.clone(),
        incomplete: files.incomplete,
        ..CampaignIds::default()
    };
    let mut collector = Collector {
        found,
        ids,
        campaign,
        entries: Vec::new(),
        settings: Vec::new(),
        former: Vec::new(),
        kind_above: None,
    };
    collector.file(sources, sources.engine);
    collector.entries.iter_mut().for_each(|entry| entry.is_core = true);
    files.files.iter().for_each(|&file| collector.file(sources, file));
    collector.settings(files.marker);
    collector.merge_repeats();
    if collector.ids.may_be_unread(DEFAULTS) {
        // Any field may stand in defaults that could not be read.
        collector.entries.iter_mut().for_each(|entry| entry.blame = None);
    }
    Collected { entries: collector.entries, ids: collector.ids, former: collector.former }
}

struct Collector<'s, 'f> {
    found: &'f mut Diagnostics,
    ids: CampaignIds,
    campaign: usize,
    entries: Vec<Written<'s>>,
    settings: Vec<Pair<'s>>,
    former: Vec<Pair<'s>>,
    /// The last kind named in this file.
    kind_above: Option<&'static Kind>,
}

impl<'s> Collector<'s, '_> {
    fn file(&mut self, sources: &'s Sources, file: FileId) {
        let is_field = |section: &str, key: &str| {
            sections(WRITTEN_KINDS).any(|(name, kind)| {
                name.eq_ignore_ascii_case(section) && misplaced::is_field(kind, key)
            })
        };
        super::layout::report_mended(sources, file, self.found);
        let parsed = parse(sources.map.file(file).readable(), file, is_field, self.found);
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
                    report_repeat(self.found, key, first.span);
                }
                self.section(key, value);
            }
        }
    }

    /// The pairs of what should be a map. An empty one is as good.
    fn map<'n>(&mut self, node: &'n Node<'s>, wanted: &str) -> &'n [Pair<'s>] {
        if matches!(node.value, Value::Scalar(_) | Value::List(_)) {
            self.found
                .report(Code::WrongShape, node.span, format!("expected {wanted}"))
                .help("write each as `name:` on a line of its own, with no `-`, and indent what belongs to it");
            self.ids.incomplete = true;
        }
        node.pairs()
    }

    fn section(&mut self, key: &Key<'s>, value: &Node<'s>) {
        let known = sections(WRITTEN_KINDS)
            .map(|(name, _)| name)
            .chain([SETTINGS, DEFAULTS, RENAMED, RETIRED]);
        match self.kind_name(key, value, known) {
            Some(SETTINGS) => self.settings.push((key.clone(), value.clone())),
            Some(name @ (RENAMED | RETIRED)) => {
                self.former.push((Key { span: key.span, text: name.into() }, value.clone()));
            }
            Some(DEFAULTS) => {
                for (key, fields) in self.map(value, "a map of kinds, such as `monsters:`") {
                    let name =
                        self.kind_name(key, fields, sections(WRITTEN_KINDS).map(|(name, _)| name));
                    if let Some((section, kind)) =
                        sections(WRITTEN_KINDS).find(|(section, _)| Some(*section) == name)
                    {
                        let defaults = Written {
                            is_defaults: true,
                            blame: None,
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

    /// The kind that a key names, or was meant to.
    fn kind_name(
        &mut self,
        key: &Key,
        value: &Node,
        known: impl Iterator<Item = &'static str> + Clone,
    ) -> Option<&'static str> {
        if let Some(name) = known.clone().find(|name| key.is(name)) {
            self.found.check_case(&key.text, name, key.span);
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
            report_shallow_field(self.found, key, "campaign");
            settings.value = Value::Broken;
        } else if let Some(above) =
            above.filter(|above| !value.is_map() && above.kind.entry.key(&key.text).is_some())
        {
            report_shallow_field(self.found, key, above.kind.noun);
            above.blame = None;
            return None;
        } else if meant.is_none()
            && self.kind_above.is_some_and(|kind| misplaced::is_entry(kind, value))
        {
            misplaced::report_id(self.found, key, "little");
        } else {
            let help = meant.map_or_else(
                || format!("an entry is indented under its kind: {}", one_of(known)),
                did_you_mean,
            );
            self.found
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
                    report_shallow_field(self.found, key, kind.noun);
                }
                // What it lacks, even a parent, may be on the misplaced line.
                let above = self.entries.len() - 1;
                self.entries[above].blame = None;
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
            let swallowed = misplaced::cut_deep_entry(kind, &mut value, self.found);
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
            self.found
                .report(Code::OverLimit, key.span, message)
                .help("shorten it; the `name` can be as long as you like");
        } else if id.is_empty() || !id.chars().all(is_plain) {
            let mended: String = id
                .chars()
                .filter(|&c| c != '\'')
                .map(|c| if is_plain(c) { c } else { '_' })
                .collect();
            let rule = "an id is made of ASCII letters, digits and `_`";
            let help = if id.is_ascii() && !id.is_empty() {
                format!("{rule}: {}", did_you_mean(&mended))
            } else {
                rule.into()
            };
            self.found
                .report(Code::BadId, key.span, format!("{} cannot be an id", quoted(&key.text)))
                .help(help);
            self.ids.unread.insert(mended);
        } else {
            self.found.check_case(&key.text, &id, key.span);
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
    ) -> Written<'s> {
        let (mut extends, mut is_abstract, mut node) = (None, false, node.clone());
        if !id.is_empty()
            && kind != Campaign::KIND
            && (node.get("extends").is_some() || node.get("abstract").is_some())
        {
            let mut fields = Vec::new();
            for (key, value) in node.pairs() {
                let Some(name) = ["extends", "abstract"].into_iter().find(|name| key.is(name))
                else {
                    fields.push((key.clone(), value.clone()));
                    continue;
                };
                self.found.check_case(&key.text, name, key.span);
                match (name, value.text().and_then(|text| text.to_ascii_lowercase().parse().ok())) {
                    ("extends", _) => extends = Some(value.clone()),
                    (_, Some(flag)) => is_abstract = flag,
                    _ => {
                        self.found
                            .report(Code::UnknownWord, value.span, "expected `true` or `false`")
                            .help(did_you_mean("true"));
                        self.ids.unread.insert(id.clone());
                        is_abstract = true;
                    }
                }
            }
            node = Node::map(fields, span);
        }
        if node.is_map() {
            node.span = span;
        }
        let (campaign, author, blame) =
            (self.campaign, NonZeroU32::MIN, (!is_abstract).then_some(span));
        Written {
            kind,
            section,
            id,
            campaign,
            span,
            node,
            extends,
            is_abstract,
            is_defaults: false,
            is_repeat: false,
            has_lost_parent: false,
            is_core: false,
            author,
            blame,
        }
    }

    /// Adds the campaign's own entry, which is broken if there is none.
    fn settings(&mut self, marker: FileId) {
        let mut all = std::mem::take(&mut self.settings).into_iter();
        let (span, mut node) = match all.next() {
            Some((key, node)) => (key.span, node),
            None => {
                let span = Span::new(marker, 0, 0);
                if !self.ids.may_be_unread(SETTINGS) {
                    self.found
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
        all.for_each(|(key, _)| report_repeat(self.found, &key, span));
        if node.is_map() {
            let mut pairs = node.pairs().to_vec();
            drop_repeats(&mut pairs, self.found);
            node = Node::map(pairs, span);
        }
        let partly_read = node.pairs().iter().any(|(_, value)| value.is_broken());
        let entry = self.entry(Campaign::KIND, SETTINGS, self.ids.id.clone(), span, &node);
        self.entries.push(Written { blame: entry.blame.filter(|_| !partly_read), ..entry });
    }

    /// Sorts the entries. A campaign's entry changes the engine's of the same id; any other repeat is an error.
    fn merge_repeats(&mut self) {
        fn identity<'a>(entry: &'a Written) -> (usize, &'a str, &'a str) {
            (entry.kind.index, &entry.id, if entry.is_defaults { entry.section } else { "" })
        }
        // Entries are large, so their places are sorted and each moves once.
        let mut order: Vec<_> = self.entries.iter().map(identity).zip(0_usize..).collect();
        order.sort_unstable();
        let order: Vec<usize> = order.into_iter().map(|(_, at)| at).collect();
        let mut unsorted: Vec<_> = self.entries.drain(..).map(Some).collect();
        let mut kept: Vec<Written> = Vec::with_capacity(order.len());
        let mut first = 0;
        for mut entry in order.into_iter().filter_map(|at| unsorted[at].take()) {
            match kept.get_mut(first).filter(|first| identity(first) == identity(&entry)) {
                None => first = kept.len(),
                Some(core) if core.is_core && core.blame.is_some() => {
                    (core.node, core.span, core.blame) =
                        (overlay(core.kind, &core.node, None, &entry.node), entry.span, None);
                    if entry.extends.is_some() || entry.is_abstract {
                        let message = format!(
                            "`{}` is the engine's, so it can neither extend nor be abstract",
                            entry.id
                        );
                        self.found
                            .report(Code::UnknownField, entry.span, message)
                            .help("give only the fields that change");
                    }
                    continue;
                }
                Some(first) => {
                    let message = match entry.is_defaults {
                        true => format!("the defaults of `{}` are declared twice", entry.section),
                        false => format!(
                            "the {} {} is declared twice",
                            entry.kind.noun,
                            quoted(&entry.id)
                        ),
                    };
                    self.found
                        .report(Code::DuplicateId, entry.span, message)
                        .related(first.span, "first declared here")
                        .help("rename or remove one of the two");
                    (entry.is_repeat, entry.blame) = (true, None);
                }
            }
            kept.push(entry);
        }
        self.entries = kept;
    }
}
