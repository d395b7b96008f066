//! Following every edge from the start of a run, until nothing more is met.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{Edge, Graph, How, Lead, Pool, tiers_of};
use crate::model::*;
use crate::prove::study::{Bounds, Floors, Input, on};
use crate::schema::{Link, Tabled};

/// Who can hold a trait or use an ability: a bit for each tier of monster, and these two.
type Holders = u128;
const HERO: Holders = 1 << 127;
const ANY_MONSTER: Holders = 1 << 126;

#[derive(Clone, Copy, Default)]
pub struct Met {
    pub floors: Floors,
    holders: Holders,
    /// Of a spell or ability: whether the hero can come to use it at will.
    pub is_learned: bool,
    /// What first brought it.
    pub by: Option<(Link, How)>,
    is_queued: bool,
}

/// A draw that is made where it has nothing to choose from.
#[derive(Clone, Copy)]
pub struct Miss<'c> {
    pub draw: &'c Draw,
    pub owner: Link,
    pub tiers: Option<Bounds>,
    pub floors: Floors,
}

/// What a draw asks of all that its tables yield.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Terms {
    tiers: Option<Bounds>,
    spell: Option<Link>,
    is_real: bool,
}

#[derive(Clone, Copy)]
struct Drawing<'c> {
    draw: &'c Draw,
    by: (Link, How),
    terms: Terms,
    floors: Floors,
}

#[derive(Clone)]
pub struct Reach<'c> {
    graph: &'c Graph<'c>,
    /// By node.
    met: Vec<Met>,
    /// The entries in the order in which they were first met, and spells again as they were first learned.
    pub order: Vec<Link>,
    pub misses: Vec<Miss<'c>>,
    /// The floors on which each pool has been drawn from, and those on which it has anything.
    pools: HashMap<(Pool, Terms), (Floors, Floors)>,
    tables: HashMap<(Link, u8, Terms), (Floors, Floors)>,
    /// The entries with an edge that waits for another entry to be met.
    waiting: HashMap<Link, Vec<Link>>,
    entries: VecDeque<Link>,
    drawings: Vec<Drawing<'c>>,
}

impl<'c> Reach<'c> {
    pub fn new(graph: &'c Graph<'c>) -> Self {
        let (order, misses, pools, tables, waiting, entries, drawings) = Default::default();
        let met = vec![Met::default(); graph.study.outlines.len()];
        let mut reach =
            Self { graph, met, order, misses, pools, tables, waiting, entries, drawings };
        reach.suppose(graph.study.root);
        reach
    }

    pub fn met(&self, link: Link) -> &Met {
        &self.met[self.graph.study.node(link)]
    }

    pub fn has(&self, link: Link) -> bool {
        !self.met(link).floors.is_empty()
    }

    /// The floors on which an entry's edges can be followed. What the hero keeps goes along to every later floor.
    pub fn active(&self, link: Link) -> Floors {
        let met = self.met(link);
        let is_kept = link.kind == Item::KIND || link.kind == Status::KIND;
        if is_kept { met.floors.onward() & self.graph.study.floors } else { met.floors }
    }

    /// Goes on as if an entry were met on every floor.
    pub fn suppose(&mut self, link: Link) {
        self.meet(link, self.graph.study.floors, HERO, None);
        self.met[self.graph.study.node(link)].is_learned = true;
        if link.kind == Table::KIND {
            self.entries.push_back(link);
        }
        self.fill(link, self.graph.study.floors, None);
        loop {
            if let Some(drawing) = self.drawings.pop() {
                self.draw(drawing);
            } else if let Some(link) = self.entries.pop_front() {
                self.met[self.graph.study.node(link)].is_queued = false;
                self.graph.edges(link).iter().for_each(|edge| self.follow(link, edge));
            } else {
                return;
            }
        }
    }

    fn meet(&mut self, link: Link, floors: Floors, holders: Holders, by: Option<(Link, How)>) {
        let study = self.graph.study;
        let holders = match study.get::<Monster>(link) {
            Some(monster) => 1 << monster.tier,
            None if link.kind == Item::KIND => HERO,
            None if link.kind == Status::KIND || link.kind == Terrain::KIND => HERO | ANY_MONSTER,
            None => holders,
        };
        let met = &mut self.met[study.node(link)];
        if floors.is_empty() {
            return;
        }
        let teaches =
            matches!(by, Some((_, How::Teach | How::Hold | How::Grant))) && holders & HERO != 0;
        if met.floors.is_empty() || teaches && !met.is_learned {
            met.by = by;
            self.order.push(link);
            self.entries.extend(self.waiting.remove(&link).into_iter().flatten());
        }
        let grows = !(floors - met.floors).is_empty() || holders & !met.holders != 0;
        met.floors |= floors;
        met.holders |= holders;
        met.is_learned |= teaches;
        // A table's rows are followed on the terms of each draw from it.
        if grows && link.kind != Table::KIND && !std::mem::replace(&mut met.is_queued, true) {
            self.entries.push_back(link);
        }
    }

    fn follow(&mut self, owner: Link, edge: &'c Edge<'c>) {
        let study = self.graph.study;
        let (floors, by) = (self.active(owner) & edge.guard.open, (owner, edge.how));
        if let Some(gate) = edge.gates().find(|&gate| !self.has(gate)) {
            return self.waiting.entry(gate).or_default().push(owner);
        }
        let holders = if edge.guard.of_monsters { ANY_MONSTER } else { self.met(owner).holders };
        match edge.lead {
            Lead::Entry(link) if edge.how == How::Teach => {
                self.meet(link, floors.onward() & study.floors, HERO, Some(by));
            }
            Lead::Entry(link) => self.meet(link, floors, holders, Some(by)),
            Lead::Draw(draw) => {
                let terms = Terms { tiers: None, spell: None, is_real: edge.how != How::Illusion };
                self.queue(Drawing { draw, by, terms, floors }, holders);
            }
        }
    }

    /// Works out the tiers that a draw asks for, which may differ by floor and by who draws.
    fn queue(&mut self, drawing: Drawing<'c>, holders: Holders) {
        let (study, draw) = (self.graph.study, drawing.draw);
        let spell = draw.spell.map(|spell| spell.0).or(drawing.terms.spell);
        let reads = |input: Input| draw.tiers.as_ref().is_some_and(|tiers| input.is_read_by(tiers));
        let mut push = |pins: &[_], floors: Floors| {
            let tiers = tiers_of(draw, study.given(pins), drawing.terms.tiers);
            let terms = Terms { tiers, spell, ..drawing.terms };
            match self.drawings.last_mut() {
                Some(last) if std::ptr::eq(last.draw, draw) && last.terms == terms => {
                    last.floors |= floors
                }
                _ if floors.is_empty() => {}
                _ => self.drawings.push(Drawing { terms, floors, ..drawing }),
            }
        };
        if reads(Input::DEPTH) {
            drawing.floors.iter().for_each(|floor| push(&[on(floor)], Floors::only(floor)));
        } else if reads(Input::OWN_TIER)
            && holders & ANY_MONSTER == 0
            && !matches!(draw.source, Source::Native)
        {
            let tiers = (0..=100)
                .filter(|tier| holders >> tier & 1 == 1 || *tier == 0 && holders & HERO != 0);
            tiers.for_each(|tier| push(&[(Input::OWN_TIER, Bounds::only(tier))], drawing.floors));
        } else {
            push(&[], drawing.floors);
        }
    }

    fn draw(&mut self, drawing @ Drawing { draw, by, terms, floors }: Drawing<'c>) {
        let graph = self.graph;
        let bearer = if draw.family == Family::Items { HERO } else { ANY_MONSTER };
        draw.templates.iter().for_each(|template| self.meet(template.0, floors, bearer, Some(by)));
        let stocked = if let Source::Table(table) = draw.source {
            let rows = || graph.rows(table, draw.family);
            let (drawn, stocked) = (self.tables.entry((table.0, draw.family as u8, terms)))
                .or_insert_with(|| {
                    (Floors::default(), rows().map(|(_, row)| row.guard.open).collect())
                });
            let (fresh, stocked) = (floors - std::mem::replace(drawn, *drawn | floors), *stocked);
            self.meet(table.0, floors, HERO, Some(by));
            for (row, edge) in rows().take_while(|_| !fresh.is_empty()) {
                let (by, floors) = ((table.0, How::Listed), fresh & edge.guard.open);
                self.queue(Drawing { draw: &row.draw, by, floors, ..drawing }, ANY_MONSTER);
            }
            stocked
        } else {
            Pool::of(draw, by.0).map_or(floors, |pool| self.draw_from(pool, terms, floors, by))
        };
        if !(floors - stocked).is_empty() {
            self.misses.push(Miss {
                draw,
                owner: by.0,
                tiers: terms.tiers,
                floors: floors - stocked,
            });
        }
    }

    /// Meets what a pool yields, and gives the floors on which it yields anything.
    fn draw_from(&mut self, pool: Pool, terms: Terms, floors: Floors, by: (Link, How)) -> Floors {
        let graph = self.graph;
        let members = || graph.pools.members(pool, terms.tiers);
        let (drawn, stocked) = (self.pools.entry((pool, terms))).or_insert_with(|| {
            (Floors::default(), members().map(|member| member.floors).collect())
        });
        let (fresh, stocked) = (floors - std::mem::replace(drawn, *drawn | floors), *stocked);
        if terms.is_real && !fresh.is_empty() {
            for member in members() {
                self.meet(member.link, fresh & member.floors, HERO, Some(by));
                self.fill(member.link, fresh & member.floors, terms.spell);
            }
        }
        stocked
    }

    /// Meets the spell that an item is made with: the one that its draw names, or any of its tag.
    fn fill(&mut self, link: Link, floors: Floors, spell: Option<Link>) {
        let Some(item) = self.graph.study.get::<Item>(link) else { return };
        let pool = spell.map(Pool::One).or(item.holds.map(Pool::spells));
        if let Some(pool) = pool.filter(|_| self.graph.uses_held_spell(link)) {
            let terms = Terms { tiers: None, spell: None, is_real: true };
            self.draw_from(
                pool,
                terms,
                floors.onward() & self.graph.study.floors,
                (link, How::Hold),
            );
        }
    }
}
