//! The entries that some draws can yield, on any floor.

use foldhash::HashSet;

use super::{Graph, Pool, tiers_of};
use crate::model::{Draw, DrawSource, Group, ValueRange};
use crate::schema::Link;

/// It remembers the pools and tables that it has been through, so adding many draws takes linear time.
#[derive(Default)]
pub struct Yield {
    entries: HashSet<Link>,
    visited: HashSet<(Pool, Option<ValueRange>)>,
    /// Whether a draw copies something that is in the run, which may be anything.
    copies: bool,
}

impl Yield {
    pub fn of(graph: &Graph, owner: Link, draw: &Draw) -> Self {
        let mut this = Self::default();
        this.add(graph, owner, draw);
        this
    }

    pub fn has(&self, entry: Link) -> bool {
        self.copies || self.entries.contains(&entry)
    }

    pub fn entries(&self) -> impl Iterator<Item = Link> + Clone {
        self.entries.iter().copied()
    }

    pub fn insert(&mut self, entry: Link) {
        self.entries.insert(entry);
    }

    pub fn add(&mut self, graph: &Graph, owner: Link, draw: &Draw) {
        let mut pending = vec![(draw, None)];
        while let Some((draw, outer)) = pending.pop() {
            let tiers = tiers_of(draw, graph.analysis.assuming(&[]), outer);
            if let DrawSource::Table(table) = draw.source {
                if self.visited.insert((Pool::One(table.0), tiers)) {
                    pending
                        .extend(graph.rows(table, draw.family).map(|(row, _)| (&row.draw, tiers)));
                }
                continue;
            }
            let pool = Pool::of(draw, owner);
            self.copies |= pool.is_none();
            let Some(pool) = pool.filter(|&pool| self.visited.insert((pool, tiers))) else {
                continue;
            };
            for member in graph.pools.members(pool, tiers) {
                let is_new = self.entries.insert(member.link);
                if let Some(group) = graph.analysis.get::<Group>(member.link).filter(|_| is_new) {
                    let followers = group.followers.iter().map(|lot| &lot.draw);
                    pending.extend(followers.chain([&group.leader]).map(|draw| (draw, None)));
                }
            }
        }
    }
}
