//! One campaign, laid out for the proofs.

mod bounds;
mod floors;
mod outline;

use bounds::LARGEST_TALLY;
pub use bounds::{Bounds, Given, Input, Pin};
pub use floors::Floors;
use foldhash::HashSet;
pub use outline::{Outline, Phrase, Within, conjuncts};

use crate::diagnostic::quoted;
use crate::model::*;
use crate::schema::{Entry, Kind, Link, Ref, Tabled};
use crate::syntax::limits;

pub struct Study<'c> {
    pub content: &'c Content,
    pub campaign: &'c Entry<Campaign>,
    pub root: Link,
    pub floors: Floors,
    /// The campaign's entries, table by table. An entry's place here is its node.
    pub outlines: Vec<Outline<'c>>,
    /// For each table, the campaign's first row in it, and that row's node.
    starts: Vec<(usize, usize)>,
    borne_tags: HashSet<Link>,
    /// The values of the properties that entries list.
    properties: [Bounds; 4],
}

impl<'c> Study<'c> {
    pub fn new(content: &'c Content, campaign: usize) -> Self {
        let (mut outlines, mut starts) = (Vec::new(), Vec::new());
        for &kind in KINDS {
            let first = first_row(content, kind, campaign);
            starts.push((first, outlines.len()));
            let rows = (first..).map_while(|row| content.entry(kind, row));
            outlines.extend(rows.take_while(|row| row.campaign == campaign).map(Outline::new));
        }
        let settings = &content.campaigns[campaign];
        let mut study = Self {
            content,
            campaign: settings,
            root: Link { kind: Campaign::KIND, index: campaign, span: settings.span },
            floors: Floors::between(1, settings.floors),
            borne_tags: outlines.iter().flat_map(|outline| outline.bears.iter().copied()).collect(),
            outlines,
            starts,
            properties: [Bounds::new(0, LARGEST_TALLY); 4],
        };
        for property in [Property::Tier, Property::Horror, Property::Cost, Property::Damage] {
            study.properties[property as usize] = study.values_of(property);
        }
        study
    }

    fn values_of(&self, property: Property) -> Bounds {
        let bounds = |amount: &Amount| self.given(&[]).bounds(&amount.expr);
        let of_monsters = self.all::<Monster>().map(|(_, monster)| match property {
            Property::Damage => bounds(&monster.damage),
            Property::Tier => Bounds::only(monster.tier),
            Property::Horror => Bounds::only(monster.horror),
            _ => Bounds::default(),
        });
        let of_items = self.all::<Item>().filter_map(|(_, item)| match property {
            Property::Damage => item.damage.as_ref().map(bounds),
            Property::Tier => Some(Bounds::only(item.tier.min)),
            _ => None,
        });
        let costs = self.all::<Ability>().filter_map(|(_, spell)| spell.action.cost.first());
        let costs = costs.filter(|_| property == Property::Cost).map(|(_, cost)| bounds(cost));
        let unarmed = (property == Property::Damage).then(|| bounds(&self.campaign.combat.unarmed));
        of_monsters
            .chain(of_items)
            .chain(costs)
            .chain(unarmed)
            .fold(Bounds::default(), Bounds::hull)
    }

    pub fn given<'a>(&'a self, pins: &'a [Pin]) -> Given<'a> {
        Given { study: self, pins }
    }

    pub fn node(&self, link: Link) -> usize {
        let (first_row, first_node) = self.starts[link.kind.index];
        first_node + link.index - first_row
    }

    pub fn outline(&self, link: Link) -> &Outline<'c> {
        &self.outlines[self.node(link)]
    }

    /// An entry's id, in backticks.
    pub fn name(&self, link: Link) -> String {
        quoted(self.outline(link).id)
    }

    pub fn of_kind(&self, kind: &Kind) -> &[Outline<'c>] {
        let end = self.starts.get(kind.index + 1).map_or(self.outlines.len(), |&(_, node)| node);
        &self.outlines[self.starts[kind.index].1..end]
    }

    /// The campaign's entries of one table. Each link's span is the entry's own.
    pub fn all<T: Tabled>(&self) -> impl Iterator<Item = (Link, &'c Entry<T>)> + Clone
    where
        Content: std::ops::Index<Ref<T>, Output = Entry<T>>,
    {
        let content = self.content;
        let links = self.of_kind(T::KIND).iter().map(|outline| outline.link);
        links.map(move |link| (link, &content[Ref::new(link.index, link.span)]))
    }

    /// The entry that a link leads to, if it is a `T`.
    pub fn get<T: Tabled>(&self, link: Link) -> Option<&'c Entry<T>>
    where
        Content: std::ops::Index<Ref<T>, Output = Entry<T>>,
    {
        link.to::<T>().map(|reference| &self.content[reference])
    }

    pub fn core_stat(&self, stat: CoreStat) -> Ref<Stat> {
        self.campaign.index.stats[stat as usize]
    }

    /// A carrier with a power of 0, then each of its traits with its number.
    pub fn parts(&self, rule_set: &'c RuleSet) -> impl Iterator<Item = (&'c RuleSet, i32)> + Clone {
        let traits =
            rule_set.traits.iter().map(|used| (&self.content[used.id].rule_set, used.power));
        std::iter::once((rule_set, 0)).chain(traits)
    }

    /// False of a tag that nothing has.
    pub fn exists(&self, mark: Mark) -> bool {
        !matches!(mark, Mark::Tag(tag) if !self.borne_tags.contains(&tag))
    }

    /// The floors on which a test can come out as wanted.
    pub fn floors_where(&self, test: &Test, wanted: bool) -> Floors {
        if !self.given(&[]).allows(test, wanted) {
            Floors::default()
        } else if Input::DEPTH.is_read_by(test) {
            self.floors.filter(|floor| self.given(&[on(floor)]).allows(test, wanted))
        } else {
            self.floors
        }
    }

    /// The floors on which an amount can be more than 0.
    pub fn floors_with(&self, expr: &Expr) -> Floors {
        match self.given(&[]).bounds(expr) {
            Bounds { min: 1.., .. } => self.floors,
            _ => self.floors.filter(|floor| self.given(&[on(floor)]).bounds(expr).max > 0),
        }
    }
}

/// Being on one floor.
pub fn on(floor: i32) -> Pin {
    (Input::DEPTH, Bounds::only(floor))
}

fn first_row(content: &Content, kind: &'static Kind, campaign: usize) -> usize {
    let (mut low, mut high) = (0, limits::ENTRIES + 1);
    while low < high {
        let middle = low.midpoint(high);
        match content.entry(kind, middle) {
            Some(entry) if entry.campaign < campaign => low = middle + 1,
            _ => high = middle,
        }
    }
    low
}
