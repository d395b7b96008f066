//! Finds everything that can appear in a run, and on which floors.
//!
//! This is a worklist search from the campaign's own entry. For each entry it keeps the floors on which
//! the entry can appear and who can hold it. Following an edge passes both on, less the floors that the
//! edge's guard rules out. Whenever either set grows, the entry's edges are followed again. The sets
//! only grow and are finite, so the search ends.
//!
//! An edge whose condition asks for another entry, as in `if: self has key`, waits until that entry has
//! been reached. A draw is followed through its tables to a pool, and every member of the pool that
//! suits the draw's tiers is reached. Each pool and table remembers the floors on which it has been
//! drawn from, so that no draw is repeated.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use super::{Destination, Edge, EdgeKind, Graph, Pool, tiers_of};
use crate::diagnostic::Span;
use crate::model::{Draw, DrawSource, Family, Item, Monster, Status, Table, Terrain, ValueRange};
use crate::prove::analysis::{Assumption, Floors, Input, on_floor};
use crate::schema::{Link, Ref, Tabled};

/// Who can hold an entry, which matters to a draw that reads `self.tier`. Bit N stands for a monster
/// of tier N, and the two highest bits are these.
type Holders = u128;
const HERO: Holders = 1 << 127;
const ANY_MONSTER: Holders = 1 << 126;
const HIGHEST_TIER: i32 = 100;

/// What the search knows about one entry.
#[derive(Clone, Copy, Default)]
pub struct Reached {
    /// The floors on which it can appear.
    pub floors: Floors,
    holders: Holders,
    /// For a spell or ability, whether the hero can come to use it at will.
    pub is_learned: bool,
    pub first_brought_by: Option<Link>,
    is_queued: bool,
}

/// A draw that is made on floors where it has nothing to choose from.
#[derive(Clone, Copy)]
pub struct EmptyDraw<'c> {
    pub draw: &'c Draw,
    pub owner: Link,
    pub tiers: Option<ValueRange>,
    pub floors: Floors,
}

/// The entry that brings another, and how.
type Bringer = (Link, EdgeKind);

/// What a draw passes down through its tables.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct DrawOptions {
    tiers: Option<ValueRange>,
    /// The spell that a drawn item is made to hold.
    spell: Option<Link>,
    /// An illusion needs something to draw, but does not bring it into the run.
    is_illusion: bool,
}

#[derive(Clone, Copy)]
struct PendingDraw<'c> {
    draw: &'c Draw,
    by: Bringer,
    options: DrawOptions,
    floors: Floors,
}

/// The state of a pool or table, for one set of options.
struct Stock {
    /// The floors on which it has anything to yield. It is kept because a large pool that many
    /// entries draw from would otherwise take quadratic time.
    available: Floors,
    /// The floors on which the search has drawn from it.
    drawn: Floors,
}

impl Stock {
    fn new(available: Floors) -> Self {
        Self { available, drawn: Floors::default() }
    }

    /// Records a draw, and returns those of its floors that are new.
    fn draw_on(&mut self, floors: Floors) -> Floors {
        let new = floors - self.drawn;
        self.drawn |= floors;
        new
    }
}

/// The parts of the dungeon that a search takes to be locked.
#[derive(Default)]
pub struct Closed {
    pub floors: Floors,
    /// Each edge by the entry that it starts from, and its span.
    pub edges: HashSet<(Link, Span)>,
}

pub struct Reachability<'c> {
    graph: &'c Graph<'c>,
    closed: Closed,
    /// By node.
    reached: Vec<Reached>,
    /// The entries in the order in which they were reached. A spell is listed again when it is learned.
    pub order: Vec<Link>,
    pub empty_draws: Vec<EmptyDraw<'c>>,
    pools: HashMap<(Pool, DrawOptions), Stock>,
    /// By table, family and options.
    tables: HashMap<(Link, u8, DrawOptions), Stock>,
    families: HashSet<(Link, u8)>,
    /// For each entry that is not reached yet, the entries with an edge that waits for it.
    waiting: HashMap<Link, Vec<Link>>,
    pending_entries: VecDeque<Link>,
    pending_draws: Vec<PendingDraw<'c>>,
}

impl<'c> Reachability<'c> {
    pub fn new(graph: &'c Graph<'c>) -> Self {
        Self::without(graph, Closed::default())
    }

    /// What can appear in a run that never gets past some locks.
    pub fn without(graph: &'c Graph<'c>, closed: Closed) -> Self {
        let mut reach = Self {
            graph,
            closed,
            reached: vec![Reached::default(); graph.analysis.entries.len()],
            order: Vec::new(),
            empty_draws: Vec::new(),
            pools: HashMap::default(),
            tables: HashMap::default(),
            families: HashSet::default(),
            waiting: HashMap::default(),
            pending_entries: VecDeque::new(),
            pending_draws: Vec::new(),
        };
        reach.search_from(graph.analysis.root);
        reach
    }

    pub fn reached(&self, link: Link) -> &Reached {
        &self.reached[self.graph.analysis.node(link)]
    }

    /// Whether an entry can appear in a run.
    pub fn has(&self, link: Link) -> bool {
        !self.reached(link).floors.is_empty()
    }

    /// Whether anything draws this family from a table.
    pub fn is_drawn_for(&self, table: Link, family: Family) -> bool {
        self.families.contains(&(table, family as u8))
    }

    /// The floors on which an entry's edges can be followed. The hero can take an item or a status to
    /// any deeper floor.
    pub fn active_floors(&self, link: Link) -> Floors {
        let floors = self.reached(link).floors;
        let is_portable = link.kind == Item::KIND || link.kind == Status::KIND;
        if is_portable { self.and_deeper(floors) } else { floors }
    }

    fn and_deeper(&self, floors: Floors) -> Floors {
        floors.onward() & self.graph.analysis.floors
    }

    /// Takes it that the hero has an entry on every floor, and finds all that follows from that.
    pub fn search_from(&mut self, link: Link) {
        let analysis = self.graph.analysis;
        self.reach(link, analysis.floors, HERO, None);
        self.reached[analysis.node(link)].is_learned = true;
        if link.kind == Table::KIND {
            self.pending_entries.push_back(link);
        }
        self.reach_held_spell(link, analysis.floors, None);
        loop {
            if let Some(pending) = self.pending_draws.pop() {
                self.draw(pending);
            } else if let Some(link) = self.pending_entries.pop_front() {
                self.reached[analysis.node(link)].is_queued = false;
                self.graph.edges(link).iter().for_each(|edge| self.follow(link, edge));
            } else {
                return;
            }
        }
    }

    /// Records that an entry can appear on these floors, and queues it if that is news.
    fn reach(&mut self, link: Link, floors: Floors, holders: Holders, by: Option<Bringer>) {
        if floors.is_empty() {
            return;
        }
        let analysis = self.graph.analysis;
        let holders = match analysis.get::<Monster>(link) {
            Some(monster) => 1 << monster.tier,
            None if link.kind == Item::KIND => HERO,
            None if link.kind == Status::KIND || link.kind == Terrain::KIND => HERO | ANY_MONSTER,
            None => holders,
        };
        let teaches_hero = holders & HERO != 0
            && matches!(by, Some((_, EdgeKind::Teach | EdgeKind::Hold | EdgeKind::Grant)));
        let reached = &mut self.reached[analysis.node(link)];
        if reached.floors.is_empty() || teaches_hero && !reached.is_learned {
            reached.first_brought_by = by.map(|(bringer, _)| bringer);
            self.order.push(link);
            self.pending_entries.extend(self.waiting.remove(&link).into_iter().flatten());
        }
        let has_grown = !(floors - reached.floors).is_empty() || holders & !reached.holders != 0;
        reached.floors |= floors;
        reached.holders |= holders;
        reached.is_learned |= teaches_hero;
        // A table is not queued, because its rows are followed with the options of each draw from it.
        if has_grown && link.kind != Table::KIND && !reached.is_queued {
            reached.is_queued = true;
            self.pending_entries.push_back(link);
        }
    }

    fn follow(&mut self, owner: Link, edge: &'c Edge<'c>) {
        if self.closed.edges.contains(&(owner, edge.span())) {
            return;
        }
        if let Some(missing) = edge.prerequisites().find(|&needed| !self.has(needed)) {
            self.waiting.entry(missing).or_default().push(owner);
            return;
        }
        let floors = (self.active_floors(owner) & edge.guard.floors) - self.closed.floors;
        let by = (owner, edge.kind);
        let holders =
            if edge.guard.of_monsters { ANY_MONSTER } else { self.reached(owner).holders };
        match edge.destination {
            Destination::Entry(link) if edge.kind == EdgeKind::Teach => {
                self.reach(link, self.and_deeper(floors), HERO, Some(by));
            }
            Destination::Entry(link) => self.reach(link, floors, holders, Some(by)),
            Destination::Draw(draw) => {
                let is_illusion = edge.kind == EdgeKind::Illusion;
                let options = DrawOptions { is_illusion, ..DrawOptions::default() };
                self.queue_draw(PendingDraw { draw, by, options, floors }, holders);
            }
        }
    }

    /// Queues a draw once for each floor if its tiers read `depth`, once for each tier of its holders
    /// if they read `self.tier`, and otherwise once.
    fn queue_draw(&mut self, pending: PendingDraw<'c>, holders: Holders) {
        let (analysis, draw) = (self.graph.analysis, pending.draw);
        let spell = draw.spell.map(|spell| spell.0).or(pending.options.spell);
        let reads = |input: Input| draw.tiers.as_ref().is_some_and(|tiers| input.is_read_by(tiers));
        let mut queue = |assumptions: &[Assumption], floors: Floors| {
            let tiers = tiers_of(draw, analysis.assuming(assumptions), pending.options.tiers);
            let options = DrawOptions { tiers, spell, ..pending.options };
            if !floors.is_empty() {
                self.pending_draws.push(PendingDraw { options, floors, ..pending });
            }
        };
        if reads(Input::DEPTH) {
            pending.floors.iter().for_each(|floor| queue(&[on_floor(floor)], Floors::only(floor)));
        } else if reads(Input::OWN_TIER)
            && holders & ANY_MONSTER == 0
            && !matches!(draw.source, DrawSource::Native)
        {
            // The hero's tier is 0.
            let tiers = if holders & HERO == 0 { holders } else { holders | 1 };
            for tier in (0..=HIGHEST_TIER).filter(|tier| tiers >> tier & 1 == 1) {
                queue(&[(Input::OWN_TIER, ValueRange::only(tier))], pending.floors);
            }
        } else {
            queue(&[], pending.floors);
        }
    }

    fn draw(&mut self, pending: PendingDraw<'c>) {
        let PendingDraw { draw, by: by @ (owner, _), options, floors } = pending;
        let holders = if draw.family == Family::Items { HERO } else { ANY_MONSTER };
        draw.templates
            .iter()
            .for_each(|template| self.reach(template.0, floors, holders, Some(by)));
        let available = match (&draw.source, Pool::of(draw, owner)) {
            (DrawSource::Table(table), _) => self.draw_from_table(*table, pending),
            (_, Some(pool)) => self.draw_from_pool(pool, options, floors, by),
            (_, None) => floors,
        };
        let floors = floors - available;
        if !floors.is_empty() {
            self.empty_draws.push(EmptyDraw { draw, owner, tiers: options.tiers, floors });
        }
    }

    /// Queues a table's rows, and returns the floors on which any row is open.
    fn draw_from_table(&mut self, table: Ref<Table>, pending: PendingDraw<'c>) -> Floors {
        let (graph, family) = (self.graph, pending.draw.family);
        let rows = || graph.rows(table, family);
        self.families.insert((table.0, family as u8));
        let stock = (self.tables.entry((table.0, family as u8, pending.options)))
            .or_insert_with(|| Stock::new(rows().map(|(_, edge)| edge.guard.floors).collect()));
        let (new_floors, available) = (stock.draw_on(pending.floors), stock.available);
        self.reach(table.0, pending.floors, HERO, Some(pending.by));
        if !new_floors.is_empty() {
            for (row, edge) in rows() {
                let (by, floors) = ((table.0, EdgeKind::Listed), new_floors & edge.guard.floors);
                self.queue_draw(
                    PendingDraw { draw: &row.draw, by, floors, ..pending },
                    ANY_MONSTER,
                );
            }
        }
        available
    }

    /// Reaches a pool's members, and returns the floors on which it has any.
    fn draw_from_pool(
        &mut self,
        pool: Pool,
        options: DrawOptions,
        floors: Floors,
        by: Bringer,
    ) -> Floors {
        let graph = self.graph;
        let members = || graph.pools.members(pool, options.tiers);
        let stock = (self.pools.entry((pool, options)))
            .or_insert_with(|| Stock::new(members().map(|member| member.floors).collect()));
        let (new_floors, available) = (stock.draw_on(floors), stock.available);
        if !options.is_illusion && !new_floors.is_empty() {
            for member in members() {
                self.reach(member.link, new_floors & member.floors, HERO, Some(by));
                self.reach_held_spell(member.link, new_floors & member.floors, options.spell);
            }
        }
        available
    }

    /// If the entry is an item that casts or teaches the spell that it holds, reaches that spell: the
    /// one that its draw names, or else every spell with the tag that it `holds`.
    fn reach_held_spell(&mut self, link: Link, floors: Floors, named: Option<Link>) {
        let Some(item) = self.graph.analysis.get::<Item>(link) else { return };
        if let Some(pool) = Pool::held_by(item, named)
            && self.graph.uses_held_spell(link)
        {
            let by = (link, EdgeKind::Hold);
            self.draw_from_pool(pool, DrawOptions::default(), self.and_deeper(floors), by);
        }
    }
}
