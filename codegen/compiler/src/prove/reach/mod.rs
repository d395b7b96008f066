//! The reachability graph: what can be met, on which floors, starting from a new run.

mod atlas;
mod edges;
mod pools;
mod search;

pub use atlas::{Atlas, Way};
pub use edges::{Edge, How, Lead, rows};
pub use pools::{Pool, Pools, kind_of, tiers_of};
pub use search::{Miss, Reach};

use super::study::Study;
use crate::model::{Casting, Effect, Family, Item, Row, Table};
use crate::schema::{Link, Ref};

pub struct Graph<'c> {
    pub study: &'c Study<'c>,
    pub pools: Pools,
    /// By node.
    edges: Vec<Vec<Edge<'c>>>,
}

impl<'c> Graph<'c> {
    pub fn new(study: &'c Study<'c>) -> Self {
        let edges = study.outlines.iter().map(|outline| edges::edges_of(study, outline)).collect();
        Self { study, pools: Pools::new(study), edges }
    }

    pub fn edges(&self, link: Link) -> &[Edge<'c>] {
        &self.edges[self.study.node(link)]
    }

    /// Every edge, with the entry that it starts from.
    pub fn all_edges(&self) -> impl Iterator<Item = (Link, &Edge<'c>)> {
        let owners = self.study.outlines.iter().map(|outline| outline.link).zip(&self.edges);
        owners.flat_map(|(owner, edges)| edges.iter().map(move |edge| (owner, edge)))
    }

    /// The rows of a table that a draw of this family chooses among.
    pub fn rows(
        &self,
        table: Ref<Table>,
        family: Family,
    ) -> impl Iterator<Item = (&'c Row, &Edge<'c>)> {
        rows(&self.study.content[table])
            .zip(self.edges(table.0))
            .filter(move |(row, _)| row.draw.family == family)
    }

    /// Whether an item teaches or casts the spell that it holds.
    pub fn uses_held_spell(&self, item: Link) -> bool {
        if self.study.get::<Item>(item).is_some_and(|item| item.casts) {
            return true;
        }
        let outline = self.study.outline(item);
        let others =
            self.edges(item).iter().filter(|edge| matches!(edge.how, How::Trait | How::Grant));
        let others = others.filter_map(Edge::target).map(|part| self.study.outline(part));
        std::iter::once(outline).chain(others).flat_map(|part| part.effects()).any(|effect| {
            matches!(
                effect,
                Effect::Learn { spell: Casting::Held } | Effect::Cast { spell: Casting::Held }
            )
        })
    }
}
