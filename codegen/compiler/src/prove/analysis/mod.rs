//! One campaign, arranged for the proofs: its entries and their parts, and what is known of its
//! amounts and conditions before play.

mod conditions;
mod effects;
mod entry_parts;
mod evaluator;
mod floors;

use std::ops::Index;

pub use conditions::{Requirement, requirements, tested_mark};
pub use effects::EffectSummary;
pub use entry_parts::{Enclosing, EntryParts, Phrase};
use evaluator::ListedProperties;
pub use evaluator::{Assumption, Evaluator, Input, on_floor};
pub use floors::Floors;
use foldhash::HashSet;

use crate::diagnostic::quoted;
use crate::model::{
    Campaign, Content, CoreStat, Expr, Flag, KINDS, Mark, RuleSet, Stat, Test, ValueRange,
};
use crate::schema::{Entry, Kind, Link, Model, Ref, Set, Tabled};

pub struct Analysis<'c> {
    pub content: &'c Content,
    pub campaign: &'c Entry<Campaign>,
    /// The link to the campaign's own entry.
    pub root: Link,
    /// All of the campaign's floors.
    pub floors: Floors,
    /// The campaign's entries, table by table. An entry's position here is called its node.
    pub entries: Vec<EntryParts<'c>>,
    /// The node of the first entry of each table.
    first_nodes: Vec<usize>,
    /// The tags that something has.
    given_tags: HashSet<Link>,
    /// The flags that a modifier sets.
    set_flags: Set<Flag>,
    /// The stats that a modifier or a `raise` changes.
    changed: HashSet<Link>,
    listed: ListedProperties,
}

impl<'c> Analysis<'c> {
    pub fn new(content: &'c Content, campaign: usize) -> Self {
        let (mut entries, mut first_nodes) = (Vec::new(), Vec::new());
        for &kind in KINDS {
            first_nodes.push(entries.len());
            let own = content.entries_of(kind).filter(|entry| entry.campaign == campaign);
            entries.extend(own.map(EntryParts::new));
        }
        let settings = &content.campaigns[campaign];
        let mut analysis = Self {
            content,
            campaign: settings,
            root: Link { kind: Campaign::KIND, index: campaign, span: settings.span },
            floors: Floors::between(1, settings.floors),
            given_tags: entries.iter().flat_map(|entry| &entry.given_tags).copied().collect(),
            set_flags: entries
                .iter()
                .flat_map(EntryParts::modifiers)
                .flat_map(|it| it.flag.iter())
                .collect(),
            changed: entries.iter().flat_map(EntryParts::changed_stats).collect(),
            entries,
            first_nodes,
            listed: ListedProperties::UNKNOWN,
        };
        analysis.narrow_listed_properties();
        analysis
    }

    /// The position of an entry in `entries`. A campaign's entries are adjacent in each table.
    pub fn node(&self, link: Link) -> usize {
        let first = self.first_nodes[link.kind.index];
        first + link.index - self.entries[first].link.index
    }

    pub fn entry(&self, link: Link) -> &EntryParts<'c> {
        &self.entries[self.node(link)]
    }

    /// An entry's id, in backticks.
    pub fn name(&self, link: Link) -> String {
        quoted(self.entry(link).id)
    }

    pub fn of_kind(&self, kind: &Kind) -> &[EntryParts<'c>] {
        let end = self.first_nodes.get(kind.index + 1).copied().unwrap_or(self.entries.len());
        &self.entries[self.first_nodes[kind.index]..end]
    }

    /// The campaign's entries of one table. Each link's span is where the entry's id is written.
    pub fn all<T: Tabled>(&self) -> impl Iterator<Item = (Link, &'c Entry<T>)> + Clone
    where
        Content: Index<Ref<T>, Output = Entry<T>>,
    {
        let content = self.content;
        let links = self.of_kind(T::KIND).iter().map(|entry| entry.link);
        links.map(move |link| (link, &content[Ref::new(link.index, link.span)]))
    }

    /// The entry that a link leads to, if it is a `T`.
    pub fn get<T: Tabled>(&self, link: Link) -> Option<&'c Entry<T>>
    where
        Content: Index<Ref<T>, Output = Entry<T>>,
    {
        link.to::<T>().map(|reference| &self.content[reference])
    }

    pub fn core_stat(&self, stat: CoreStat) -> Ref<Stat> {
        self.campaign.index.stats[stat as usize]
    }

    /// A rule set and those of its traits, each with the number that it reads as `power`.
    pub fn with_traits(
        &self,
        rule_set: &'c RuleSet,
    ) -> impl Iterator<Item = (&'c RuleSet, i32)> + Clone {
        let traits =
            rule_set.traits.iter().map(|used| (&self.content[used.id].rule_set, used.power));
        std::iter::once((rule_set, 0)).chain(traits)
    }

    /// Whether anything can have this mark. Only a tag or a flag that nothing has is ruled out.
    pub fn exists(&self, mark: Mark) -> bool {
        !matches!(mark, Mark::Tag(tag) if !self.given_tags.contains(&tag))
            && !matches!(mark, Mark::Flag(flag) if !self.set_flags.contains(flag))
    }

    pub fn is_changed(&self, stat: Ref<Stat>) -> bool {
        self.changed.contains(&stat.0)
    }

    /// An evaluator that takes some inputs to be narrower than they are in general.
    pub fn assuming<'a>(&'a self, assumptions: &'a [Assumption]) -> Evaluator<'a> {
        Evaluator { analysis: self, assumptions }
    }

    /// The least and greatest value of an amount at any moment of play.
    pub fn bounds(&self, expr: &Expr) -> ValueRange {
        self.assuming(&[]).bounds(expr)
    }

    /// The floors on which a test can have the wanted outcome.
    pub fn floors_where(&self, test: &Test, wanted: bool) -> Floors {
        self.floors_for(test, |evaluator| evaluator.can_be(test, wanted))
    }

    /// The floors on which an amount can be more than 0.
    pub fn floors_with(&self, expr: &Expr) -> Floors {
        self.floors_for(expr, |evaluator| evaluator.bounds(expr).max > 0)
    }

    /// Most phrases do not read the depth, and then one evaluation serves for every floor.
    fn floors_for(&self, phrase: &dyn Model, holds: impl Fn(Evaluator) -> bool) -> Floors {
        match Input::DEPTH.is_read_by(phrase) {
            true => self.floors.filter(|floor| holds(self.assuming(&[on_floor(floor)]))),
            false if holds(self.assuming(&[])) => self.floors,
            false => Floors::default(),
        }
    }
}
