//! Pools: the sets of entries that random draws choose among.
//!
//! They must agree with how the engine draws, in its `query::draw`.

use foldhash::HashMap;

use super::edges::named_entry;
use crate::model::{
    Ability, Draw, DrawSource, Family, God, Group, Item, Monster, Tag, Terrain, Tiers, ValueRange,
    Vault,
};
use crate::prove::analysis::{Analysis, Evaluator, Floors};
use crate::schema::{Kind, Link, Ref, Tabled};

/// Where a draw looks, if not in a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pool {
    One(Link),
    /// The entries with a tag, in the table that has this `Kind::index`.
    Tagged(usize, Link),
    /// All the entries of that table.
    Any(usize),
    /// The items of one `ItemKind`.
    Kind(u8),
    Native,
    /// This pool and the next two belong to one god or, with `None`, to whichever has a temple on the floor.
    Loved(Option<Link>),
    Champion(Option<Link>),
    Relic(Option<Link>),
}

#[derive(Clone, Copy)]
pub struct Member {
    pub link: Link,
    pub weight: i32,
    /// Its tiers, if it is of a kind that has them.
    pub tiers: Option<ValueRange>,
    pub floors: Floors,
}

impl Pool {
    /// The pool of a draw that `owner` makes. A draw from a table has none, and nor has one that copies
    /// something that is in the run already.
    pub fn of(draw: &Draw, owner: Link) -> Option<Self> {
        let (kind, god) = (kind_of(draw.family).index, owner.to::<God>().map(|god| god.0));
        Some(match draw.source {
            DrawSource::Table(_) | DrawSource::LastKill | DrawSource::It => return None,
            DrawSource::Tagged(tag) => Self::Tagged(kind, tag.0),
            DrawSource::Kind(kind) => Self::Kind(kind as u8),
            DrawSource::Native if draw.family == Family::Monsters => Self::Native,
            DrawSource::Any | DrawSource::Native => Self::Any(kind),
            DrawSource::Loved => Self::Loved(god),
            DrawSource::Champion => Self::Champion(god),
            DrawSource::Relic => Self::Relic(god),
            ref source => Self::One(named_entry(source)?),
        })
    }

    /// The spells that an item can hold: the one that its draw names, or else those of its `holds` tag.
    pub fn held_by(item: &Item, named: Option<Link>) -> Option<Self> {
        named.map(Self::One).or(item.holds.map(|tag| Self::Tagged(Ability::KIND.index, tag.0)))
    }
}

pub fn kind_of(family: Family) -> &'static Kind {
    match family {
        Family::Monsters => Monster::KIND,
        Family::Items => Item::KIND,
        Family::Terrain => Terrain::KIND,
        Family::Vaults => Vault::KIND,
    }
}

/// The widest tiers that a draw can ask for: its own, or else those of the draw around it.
pub fn tiers_of(
    draw: &Draw,
    evaluator: Evaluator,
    outer: Option<ValueRange>,
) -> Option<ValueRange> {
    let own = |tiers: &Tiers| {
        ValueRange::new(evaluator.bounds(&tiers.min).min, evaluator.bounds(&tiers.max).max)
    };
    draw.tiers.as_deref().map(own).or(outer)
}

/// The members of every pool, those of frequency 0 included.
#[derive(Default)]
pub struct Pools(HashMap<Pool, Vec<Member>>);

impl Pools {
    pub fn new(analysis: &Analysis) -> Self {
        let mut pools = Self::default();
        let member = |link, weight| Member { link, weight, tiers: None, floors: analysis.floors };
        let tags = |rule_set| analysis.with_traits(rule_set).flat_map(|(part, _)| &part.tags);
        for (link, monster) in analysis
            .all::<Monster>()
            .filter(|(_, monster)| !monster.unique && monster.depth.min <= analysis.campaign.floors)
        {
            let any = Member {
                tiers: Some(ValueRange::only(monster.tier)),
                ..member(link, monster.frequency)
            };
            pools.add_by_tags(any, tags(&monster.rule_set));
            pools.add(Pool::Native, Member { floors: monster.depth.into(), ..any });
        }
        for (link, group) in analysis.all::<Group>() {
            let any = Member {
                tiers: Some(ValueRange::only(group.tier)),
                ..member(link, group.frequency)
            };
            group
                .tags
                .iter()
                .for_each(|tag| pools.add(Pool::Tagged(Monster::KIND.index, tag.0), any));
            pools.add(Pool::Native, Member { floors: group.depth.into(), ..any });
        }
        for (link, item) in analysis.all::<Item>() {
            let any = Member { tiers: Some(item.tier.into()), ..member(link, item.frequency) };
            pools.add_by_tags(any, tags(&item.rule_set));
            pools.add(Pool::Kind(item.kind as u8), any);
        }
        for (link, terrain) in analysis.all::<Terrain>() {
            pools.add_by_tags(member(link, terrain.frequency), tags(&terrain.rule_set));
        }
        for (link, vault) in analysis.all::<Vault>() {
            pools.add_by_tags(
                Member { floors: vault.depth.into(), ..member(link, vault.frequency) },
                &vault.tags,
            );
        }
        for (link, spell) in analysis.all::<Ability>() {
            pools.add_by_tags(member(link, spell.frequency), &spell.tags);
        }
        for (link, god) in analysis.all::<God>() {
            pools.add_god(analysis, god, Some(link));
            pools.add_god(analysis, god, None);
        }
        pools
    }

    fn add_god(&mut self, analysis: &Analysis, god: &God, owner: Option<Link>) {
        let member = |link| Member { link, weight: 1, tiers: None, floors: analysis.floors };
        let loved = || god.loves.iter().map(|&monster| (monster.0, &analysis.content[monster]));
        god.relic.iter().for_each(|relic| self.add(Pool::Relic(owner), member(relic.0)));
        for (link, monster) in loved() {
            let tiers = Some(ValueRange::only(monster.tier));
            self.add(Pool::Loved(owner), Member { tiers, ..member(link) });
        }
        for floor in analysis.floors.iter() {
            let strongest =
                loved().filter(|(_, it)| it.depth.min <= floor).max_by_key(|(_, it)| it.xp);
            if let Some((link, _)) = strongest.or_else(|| loved().min_by_key(|(_, it)| it.xp)) {
                self.add(
                    Pool::Champion(owner),
                    Member { floors: Floors::only(floor), ..member(link) },
                );
            }
        }
    }

    /// Adding the same entry twice in a row only adds to its floors.
    fn add(&mut self, pool: Pool, member: Member) {
        let members = self.0.entry(pool).or_default();
        match members.last_mut() {
            Some(last) if last.link == member.link => last.floors |= member.floors,
            _ => members.push(member),
        }
    }

    /// Adds an entry to the pool of its whole table, and to that of each of its tags.
    fn add_by_tags<'t>(&mut self, member: Member, tags: impl IntoIterator<Item = &'t Ref<Tag>>) {
        let kind = member.link.kind.index;
        self.add(Pool::Any(kind), member);
        tags.into_iter().for_each(|tag| self.add(Pool::Tagged(kind, tag.0), member));
    }

    /// The members that a draw of these tiers can yield.
    pub fn members(&self, pool: Pool, tiers: Option<ValueRange>) -> impl Iterator<Item = Member> {
        let one = match pool {
            Pool::One(link) => {
                Some(Member { link, weight: 1, tiers: None, floors: Floors::only(1).onward() })
            }
            _ => None,
        };
        let suits = move |member: &Member| {
            member.weight > 0
                && tiers.zip(member.tiers).is_none_or(|(asked, own)| asked.overlaps(own))
        };
        self.0.get(&pool).into_iter().flatten().copied().filter(suits).chain(one)
    }
}
