//! Checks that no monster summons itself, no spell casts itself and no table or group holds itself,
//! however indirectly.
//!
//! The check copies the edges of the reach graph that can repeat (summoning, casting, having a trait,
//! ability or status, and a table's rows) into a graph of its own, and finds its strongly connected
//! components. Any edge inside a component lies on a cycle.
//!
//! A shared ability can summon `tier self.tier - 1`, which always ends. To see that, an entry has one
//! node for each tier of monster that can hold it.
//!
//! The components are found twice. The search for endless summons leaves out the edges that a
//! summoned monster cannot take, such as one under `if: self is not summoned`. The search for endless
//! casts and tables keeps those, since one creature can go round such a loop, and leaves out summons.

use foldhash::HashMap;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef};

use super::Reporter;
use super::analysis::Input;
use super::reach::{Edge, EdgeKind, Graph, Pool, is_not_summoned, tiers_of};
use crate::diagnostic::Code;
use crate::model::{
    Ability, Draw, DrawSource, Family, Group, Mark, Monster, Role, State, Table, Template, Test,
    ValueRange,
};
use crate::schema::{Link, Tabled};

const MOST_NOTES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// An entry, with the tier of the monster that holds it, if that is known.
    Entry(Link, Option<i32>),
    /// A pool, with the tiers that are drawn from it.
    Pool(Pool, Option<ValueRange>),
    /// What `last_kill` can be, or a copy of an ally.
    AnyMonster,
}

/// The edge of the reach graph that an edge was copied from. One from a pool to a member has none.
type Origin<'g> = Option<&'g Edge<'g>>;

/// All the edges inside one strongly connected component.
type Component<'a, 'g> = Vec<EdgeReference<'a, Origin<'g>>>;

struct CycleGraph<'g> {
    reach_graph: &'g Graph<'g>,
    graph: DiGraph<Node, Origin<'g>>,
    indices: HashMap<Node, NodeIndex>,
}

/// Returns whether the tables are free of cycles.
pub fn check<'g>(reach_graph: &'g Graph<'g>, reporter: &mut Reporter) -> bool {
    let graph = CycleGraph::new(reach_graph);
    for component in graph.components(|edge| !is_closed_to_offspring(edge)) {
        if let Some(summons) = first_written(&component, EdgeKind::Spawn) {
            let message = "these monsters can multiply without end";
            let help = "add `if: self is not summoned`, or summon something that summons nothing";
            graph.report(&component, summons, message, help, reporter);
        }
    }
    let mut tables_are_sound = true;
    for component in graph.components(is_followed_at_once) {
        if let Some(cast) = first_written(&component, EdgeKind::Cast) {
            let help = "cast another spell, or take the step out";
            graph.report(&component, cast, "this spell casts itself without end", help, reporter);
        } else if let Some(row) = first_written(&component, EdgeKind::Listed) {
            graph.report(&component, row, "this table holds itself", "take the row out", reporter);
            tables_are_sound = false;
        } else if let Some(member) = first_written(&component, EdgeKind::Member) {
            let help = "name a monster here, or another group";
            graph.report(&component, member, "this group holds itself", help, reporter);
            tables_are_sound = false;
        }
    }
    tables_are_sound
}

impl<'g> CycleGraph<'g> {
    fn new(reach_graph: &'g Graph<'g>) -> Self {
        let mut this = Self { reach_graph, graph: DiGraph::new(), indices: HashMap::default() };
        for kind in [Monster::KIND, Template::KIND, Ability::KIND, Table::KIND, Group::KIND] {
            for entry in reach_graph.analysis.of_kind(kind) {
                this.index_of(Node::Entry(entry.link, None));
            }
        }
        // Adding a node's edges can add more nodes, which then get their turn.
        let mut next = 0;
        while next < this.graph.node_count() {
            this.add_edges_from(NodeIndex::new(next));
            next += 1;
        }
        this
    }

    /// Finds or adds a node. A monster always has its own tier, whoever brings it.
    fn index_of(&mut self, mut node: Node) -> NodeIndex {
        if let Node::Entry(link, tier) = &mut node
            && let Some(monster) = self.reach_graph.analysis.get::<Monster>(*link)
        {
            *tier = Some(monster.tier);
        }
        *self.indices.entry(node).or_insert_with(|| self.graph.add_node(node))
    }

    fn add_edges_from(&mut self, from: NodeIndex) {
        let reach_graph = self.reach_graph;
        let edges: Vec<(Node, Origin)> = match self.graph[from] {
            Node::Pool(pool, tiers) => {
                let members = reach_graph.pools.members(pool, tiers);
                members.map(|member| (Node::Entry(member.link, None), None)).collect()
            }
            Node::Entry(owner, tier) => {
                let edges = reach_graph.edges(owner).iter().filter(|edge| can_repeat(edge));
                let ends = |edge: &'g Edge<'g>| {
                    // What a draw lays on a monster acts as that monster does.
                    let draw = edge.draw().filter(|draw| draw.family == Family::Monsters);
                    let templates = draw.into_iter().flat_map(|draw| &draw.templates);
                    let templates = templates.map(|template| Node::Entry(template.0, None));
                    self.end_of(edge, owner, tier)
                        .into_iter()
                        .chain(templates)
                        .map(move |to| (to, Some(edge)))
                };
                edges.flat_map(ends).collect()
            }
            Node::AnyMonster => {
                let kinds =
                    reach_graph.analysis.all::<Monster>().filter(|(_, monster)| !monster.unique);
                kinds.map(|(link, _)| (Node::Entry(link, None), None)).collect()
            }
        };
        for (to, origin) in edges {
            let to = self.index_of(to);
            self.graph.add_edge(from, to, origin);
        }
    }

    /// The node that an edge leads to, when its owner is held by a monster of this tier.
    fn end_of(&self, edge: &Edge, owner: Link, tier: Option<i32>) -> Option<Node> {
        let copies_holder = edge.guard.on_self
            && edge.draw().is_some_and(|draw| matches!(draw.source, DrawSource::It));
        if let Some(target) = edge.target().or(copies_holder.then_some(owner)) {
            return Some(Node::Entry(target, tier.filter(|_| target.kind != Table::KIND)));
        }
        let draw = edge.draw().filter(|draw| draw.family == Family::Monsters)?;
        let copies_kin = edge.guard.on_kin && !edge.guard.requirements.iter().any(is_not_summoned);
        if matches!(draw.source, DrawSource::LastKill)
            || copies_kin && matches!(draw.source, DrawSource::It)
        {
            return Some(Node::AnyMonster);
        }
        let own_tier = tier.map(|tier| (Input::OWN_TIER, ValueRange::only(tier)));
        let evaluator = self.reach_graph.analysis.assuming(own_tier.as_slice());
        Some(Node::Pool(Pool::of(draw, owner)?, tiers_of(draw, evaluator, None)))
    }

    /// The strongly connected components of the graph that has only the edges that are kept.
    fn components(&self, keep: fn(&Edge) -> bool) -> Vec<Component<'_, 'g>> {
        let is_kept = |edge: EdgeReference<Origin>| edge.weight().is_none_or(keep);
        let components = kosaraju_scc(&EdgeFiltered::from_fn(&self.graph, is_kept));
        let mut component_of = vec![0; self.graph.node_count()];
        for (component, nodes) in components.iter().enumerate() {
            nodes.iter().for_each(|node| component_of[node.index()] = component);
        }
        let is_inside = |edge: &EdgeReference<Origin>| {
            is_kept(*edge)
                && component_of[edge.source().index()] == component_of[edge.target().index()]
        };
        let edges_inside = |nodes: &Vec<NodeIndex>| {
            nodes.iter().flat_map(|&node| self.graph.edges(node)).filter(is_inside).collect()
        };
        components.iter().map(edges_inside).collect()
    }

    fn report(
        &self,
        component: &Component,
        cause: &Edge,
        message: &str,
        help: &str,
        reporter: &mut Reporter,
    ) {
        let error = reporter.report(Code::Endless, cause.span(), message).help(help);
        for edge in component.iter().take(MOST_NOTES) {
            let (from, to) = (self.graph[edge.source()], self.graph[edge.target()]);
            let verb = match (edge.weight().map(|origin| origin.kind), to) {
                (Some(EdgeKind::Spawn), Node::Pool(..)) => "summons from",
                (None, _) if from == Node::AnyMonster => "can be",
                (kind, _) => kind.map_or("holds", EdgeKind::verb),
            };
            error.note(format!("{} {verb} {}", self.name(from), self.name(to)));
        }
        if component.iter().any(|edge| edge.weight().is_some_and(|origin| origin.guard.rewards)) {
            error.note("what is summoned with `reward` does not count as `summoned`");
        }
        if cause.kind == EdgeKind::Spawn {
            error.note("an heir has its parent's rules, and each new monster has its own `limit`");
        }
    }

    fn name(&self, node: Node) -> String {
        match node {
            Node::Entry(link, _) => self.reach_graph.analysis.name(link),
            Node::Pool(..) => "a pool".into(),
            Node::AnyMonster => "a copy of any monster".into(),
        }
    }
}

/// The component's edge of this kind that comes first in the files.
fn first_written<'g>(component: &Component<'_, 'g>, kind: EdgeKind) -> Option<&'g Edge<'g>> {
    let edges = component.iter().filter_map(|edge| *edge.weight()).filter(|edge| edge.kind == kind);
    edges.min_by_key(|edge| (edge.span().file, edge.span().start))
}

/// Whether what an edge brings can go on to summon, cast or draw without the player's help.
fn can_repeat(edge: &Edge) -> bool {
    let can_act = match edge.kind {
        EdgeKind::Spawn | EdgeKind::Member | EdgeKind::Cast | EdgeKind::Trait | EdgeKind::Grant => {
            true
        }
        EdgeKind::Listed => edge.draw().is_some_and(|draw| {
            draw.family == Family::Monsters || matches!(draw.source, DrawSource::Table(_))
        }),
        EdgeKind::Apply | EdgeKind::Morph => edge.guard.on_self,
        // A monster has the rules of what it wields, but not those of what it only drops.
        EdgeKind::Drop => edge.guard.is_wielded,
        EdgeKind::Given
        | EdgeKind::Placed
        | EdgeKind::Kit
        | EdgeKind::Stock
        | EdgeKind::Illusion
        | EdgeKind::Create
        | EdgeKind::Paint
        | EdgeKind::Becomes
        | EdgeKind::Teach
        | EdgeKind::Hold
        | EdgeKind::Show
        | EdgeKind::Finish => false,
    };
    can_act && !edge.guard.floors.is_empty() && !edge.guard.dwindles
}

/// Whether an edge is followed within one cast or draw. A pool gives no group to a group, so that ends there.
fn is_followed_at_once(edge: &Edge) -> bool {
    let nests = |draw: &Draw| matches!(draw.source, DrawSource::Group(_) | DrawSource::Table(_));
    match edge.kind {
        EdgeKind::Spawn => false,
        EdgeKind::Member => edge.draw().is_some_and(nests),
        _ => true,
    }
}

/// Whether an edge is under `self is not summoned`, or under `self is not` a template that it lays on. A
/// `cast` is taken to lead to a `spawn` that does.
fn is_closed_to_offspring(edge: &Edge) -> bool {
    edge.guard.requirements.iter().any(|requirement| {
        let (Test::Is(Role::Me, mark), false) = requirement else { return false };
        let is_laid_on = |template| {
            edge.kind != EdgeKind::Spawn
                || edge.draw().is_some_and(|draw| draw.templates.contains(template))
        };
        matches!(mark, Mark::Template(template) if is_laid_on(template))
            || *mark == Mark::State(State::Summoned) && !edge.guard.rewards
    })
}
