//! What a draw chooses among. It follows the game's `query::draw`.

use foldhash::HashMap;

use super::edges::named;
use crate::model::*;
use crate::prove::study::{Bounds, Floors, Given, Study};
use crate::schema::{Kind, Link, Ref, Tabled};

/// Where a draw looks, if not in a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pool {
    One(Link),
    /// The table's place among the kinds, and the tag.
    Tagged(usize, Link),
    Any(usize),
    Kind(u8),
    Native,
    /// Of one god, or of whichever has a temple on the floor.
    Loved(Option<Link>),
    Champion(Option<Link>),
    Relic(Option<Link>),
}

#[derive(Clone, Copy)]
pub struct Member {
    pub link: Link,
    pub weight: i32,
    /// Its tiers, if a draw's can rule it out.
    pub tiers: Option<Bounds>,
    pub floors: Floors,
}

impl Pool {
    /// None for a table, and for what is in the run already.
    pub fn of(draw: &Draw, owner: Link) -> Option<Self> {
        let (kind, god) = (kind_of(draw.family).index, owner.to::<God>().map(|god| god.0));
        Some(match draw.source {
            Source::Table(_) | Source::LastKill | Source::It => return None,
            Source::Tagged(tag) => Self::Tagged(kind, tag.0),
            Source::Kind(kind) => Self::Kind(kind as u8),
            Source::Native if draw.family == Family::Monsters => Self::Native,
            Source::Any | Source::Native => Self::Any(kind),
            Source::Loved => Self::Loved(god),
            Source::Champion => Self::Champion(god),
            Source::Relic => Self::Relic(god),
            ref source => Self::One(named(source)?),
        })
    }

    pub fn spells(tag: Ref<Tag>) -> Self {
        Self::Tagged(Ability::KIND.index, tag.0)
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
pub fn tiers_of(draw: &Draw, given: Given, outer: Option<Bounds>) -> Option<Bounds> {
    let own =
        |tiers: &Tiers| Bounds::new(given.bounds(&tiers.min).min, given.bounds(&tiers.max).max);
    draw.tiers.as_deref().map(own).or(outer)
}

/// The members of every pool, those of frequency 0 included.
#[derive(Default)]
pub struct Pools(HashMap<Pool, Vec<Member>>);

impl Pools {
    pub fn new(study: &Study) -> Self {
        let mut pools = Self::default();
        let member = |link, weight| Member { link, weight, tiers: None, floors: study.floors };
        let tags = |rule_set| study.parts(rule_set).flat_map(|(part, _)| &part.tags);
        for (link, monster) in study
            .all::<Monster>()
            .filter(|(_, monster)| !monster.unique && monster.depth.min <= study.campaign.floors)
        {
            let any = Member {
                tiers: Some(Bounds::only(monster.tier)),
                ..member(link, monster.frequency)
            };
            pools.join(any, tags(&monster.rule_set));
            pools.add(Pool::Native, Member { floors: monster.depth.into(), ..any });
        }
        for (link, item) in study.all::<Item>() {
            let any = Member { tiers: Some(item.tier.into()), ..member(link, item.frequency) };
            pools.join(any, tags(&item.rule_set));
            pools.add(Pool::Kind(item.kind as u8), any);
        }
        for (link, terrain) in study.all::<Terrain>() {
            pools.join(member(link, terrain.frequency), tags(&terrain.rule_set));
        }
        for (link, vault) in study.all::<Vault>() {
            pools.join(
                Member { floors: vault.depth.into(), ..member(link, vault.frequency) },
                &vault.tags,
            );
        }
        for (link, spell) in study.all::<Ability>() {
            pools.join(member(link, spell.frequency), &spell.tags);
        }
        for (link, god) in study.all::<God>() {
            let loved = || god.loves.iter().map(|&monster| (monster.0, &study.content[monster]));
            for of in [Some(link), None] {
                god.relic.iter().for_each(|relic| pools.add(Pool::Relic(of), member(relic.0, 1)));
                for (link, monster) in loved() {
                    let tiers = Some(Bounds::only(monster.tier));
                    pools.add(Pool::Loved(of), Member { tiers, ..member(link, 1) });
                }
                for floor in study.floors.iter() {
                    let risen =
                        loved().filter(|(_, it)| it.depth.min <= floor).max_by_key(|(_, it)| it.xp);
                    if let Some((link, _)) = risen.or_else(|| loved().min_by_key(|(_, it)| it.xp)) {
                        pools.add(
                            Pool::Champion(of),
                            Member { floors: Floors::only(floor), ..member(link, 1) },
                        );
                    }
                }
            }
        }
        pools
    }

    fn add(&mut self, pool: Pool, member: Member) {
        let members = self.0.entry(pool).or_default();
        match members.last_mut() {
            Some(last) if last.link == member.link => last.floors |= member.floors,
            _ => members.push(member),
        }
    }

    fn join<'t>(&mut self, member: Member, tags: impl IntoIterator<Item = &'t Ref<Tag>>) {
        let kind = member.link.kind.index;
        self.add(Pool::Any(kind), member);
        tags.into_iter().for_each(|tag| self.add(Pool::Tagged(kind, tag.0), member));
    }

    /// Those that a draw of these tiers can yield.
    pub fn members(&self, pool: Pool, tiers: Option<Bounds>) -> impl Iterator<Item = Member> {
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
