//! What can appear in a run, and on which floors.
//!
//! The graph has a node for each entry, and an edge wherever one entry can bring another into the run: a
//! region places a monster, a monster drops an item, a spell summons a monster. [`edges`] builds it, and
//! [`pools`] lists what each random draw chooses among. [`search`] follows the edges from the start of a
//! run, and [`encounters`] puts a chance on each.

mod edges;
mod encounters;
mod pools;
mod search;
mod yields;

pub use edges::{Destination, Edge, EdgeKind, is_not_summoned, named_entry, rows};
pub use encounters::{Encounter, Encounters};
pub use pools::{Pool, Pools, kind_of, tiers_of};
pub use search::{Closed, EmptyDraw, Reachability};
pub use yields::Yield;

use super::analysis::Analysis;
use crate::model::{Casting, Family, Item, Row, Table};
use crate::schema::{Link, Ref};

pub struct Graph<'c> {
    pub analysis: &'c Analysis<'c>,
    pub pools: Pools,
    /// By node.
    edges: Vec<Vec<Edge<'c>>>,
}

impl<'c> Graph<'c> {
    pub fn new(analysis: &'c Analysis<'c>) -> Self {
        let edges = analysis.entries.iter().map(|entry| edges::edges_of(analysis, entry)).collect();
        Self { analysis, pools: Pools::new(analysis), edges }
    }

    pub fn edges(&self, link: Link) -> &[Edge<'c>] {
        &self.edges[self.analysis.node(link)]
    }

    /// Every edge, with the entry that it starts from.
    pub fn all_edges(&self) -> impl Iterator<Item = (Link, &Edge<'c>)> {
        let owners = self.analysis.entries.iter().map(|entry| entry.link).zip(&self.edges);
        owners.flat_map(|(owner, edges)| edges.iter().map(move |edge| (owner, edge)))
    }

    /// The rows of a table that a draw of this family chooses among, each with its edge.
    pub fn rows(
        &self,
        table: Ref<Table>,
        family: Family,
    ) -> impl Iterator<Item = (&'c Row, &Edge<'c>)> {
        edges::rows(&self.analysis.content[table])
            .zip(self.edges(table.0))
            .filter(move |(row, _)| row.draw.family == family)
    }

    /// Whether an item teaches or casts the spell that it holds, itself or by a trait or ability.
    pub fn uses_held_spell(&self, item: Link) -> bool {
        let analysis = self.analysis;
        let parts = (self.edges(item).iter())
            .filter(|edge| matches!(edge.kind, EdgeKind::Trait | EdgeKind::Grant))
            .filter_map(Edge::target);
        let mut effects = std::iter::once(item)
            .chain(parts)
            .flat_map(|link| analysis.effects_of(analysis.entry(link)));
        analysis.get::<Item>(item).is_some_and(|item| item.casts)
            || effects.any(|effect| matches!(effect.spell, Some(Casting::Held)))
    }
}
