//! No monster, spell or table brings itself without end.

use foldhash::HashMap;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef};

use super::Findings;
use super::reach::{Edge, Graph, How, Lead, Pool, tiers_of};
use super::study::{Bounds, Input};
use crate::diagnostic::{Code, Span};
use crate::model::*;
use crate::schema::{Link, Tabled};

const MOST_NOTES: usize = 8;

/// What a trait or ability summons can depend on its holder's tier, so each tier has its own copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Entry(Link, Option<i32>),
    Pool(Pool, Option<Bounds>),
}

/// Why one node leads to another. A pool leads to its members without one.
#[derive(Clone, Copy)]
struct Strand {
    how: How,
    span: Span,
    /// Whether the monsters that come of it cannot take it again.
    ends_line: bool,
    rewards: bool,
}

struct Web<'g> {
    graph: &'g Graph<'g>,
    web: DiGraph<Node, Option<Strand>>,
    places: HashMap<Node, NodeIndex>,
}

/// Returns whether the tables are free of cycles.
pub fn check(graph: &Graph, found: &mut Findings) -> bool {
    let study = graph.study;
    let mut web = Web { graph, web: DiGraph::new(), places: HashMap::default() };
    let roots = [Monster::KIND, Ability::KIND, Table::KIND]
        .into_iter()
        .flat_map(|kind| study.of_kind(kind));
    roots.for_each(|outline| _ = web.place(Node::Entry(outline.link, None)));
    let mut next = 0;
    while next < web.web.node_count() {
        web.spin(NodeIndex::new(next));
        next += 1;
    }
    // A condition can end a line of monsters, but not a loop within one creature.
    web.report_knots(found, &[How::Spawn], |strand| !strand.ends_line);
    let loops =
        web.report_knots(found, &[How::Cast, How::Listed], |strand| strand.how != How::Spawn);
    !loops.contains(&How::Listed)
}

impl Web<'_> {
    /// Reports each cycle of the strands that are kept, at the first of `causes` in it, and returns those.
    fn report_knots(
        &self,
        found: &mut Findings,
        causes: &[How],
        keep: fn(&Strand) -> bool,
    ) -> Vec<How> {
        let web = &self.web;
        let is_kept = |strand: &Option<Strand>| strand.as_ref().is_none_or(keep);
        let knots = kosaraju_scc(&EdgeFiltered::from_fn(web, |edge| is_kept(edge.weight())));
        let mut knot_of = vec![0; web.node_count()];
        for (knot, nodes) in knots.iter().enumerate() {
            nodes.iter().for_each(|node| knot_of[node.index()] = knot);
        }
        let named = |node: NodeIndex| match web[node] {
            Node::Entry(link, _) => self.graph.study.name(link),
            Node::Pool(..) => "a pool".into(),
        };
        let mut reported = Vec::new();
        for (knot, nodes) in knots.iter().enumerate() {
            let inner: Vec<_> = nodes
                .iter()
                .flat_map(|&node| web.edges(node))
                .filter(|edge| is_kept(edge.weight()) && knot_of[edge.target().index()] == knot)
                .collect();
            let first = |&wanted: &How| {
                let strands = inner.iter().filter_map(|edge| *edge.weight());
                strands.filter(|it| it.how == wanted).min_by_key(|it| (it.span.file, it.span.start))
            };
            let Some(Strand { how, span, .. }) = causes.iter().find_map(first) else { continue };
            let (message, help) = match how {
                How::Spawn => (
                    "these monsters can multiply without end",
                    "add `if: self is not summoned`, or summon something that summons nothing",
                ),
                How::Cast => (
                    "this spell casts itself without end",
                    "cast another spell, or take the step out",
                ),
                _ => ("this table holds itself", "take the row out"),
            };
            reported.push(how);
            let error = found.report(Code::Endless, span, message).help(help);
            for edge in inner.iter().take(MOST_NOTES) {
                let verb = match (edge.weight().map(|strand| strand.how), web[edge.target()]) {
                    (Some(How::Spawn), Node::Pool(..)) => "summons from",
                    (how, _) => how.map_or("holds", How::verb),
                };
                error.note(format!("{} {verb} {}", named(edge.source()), named(edge.target())));
            }
            if inner.iter().any(|edge| edge.weight().is_some_and(|strand| strand.rewards)) {
                error.note("what is summoned with `reward` does not count as `summoned`");
            }
            if how == How::Spawn {
                error.note(
                    "an heir has its parent's rules, and each new monster has its own `limit`",
                );
            }
        }
        reported
    }

    fn place(&mut self, node: Node) -> NodeIndex {
        let node = match node {
            Node::Entry(link, tier) => Node::Entry(
                link,
                self.graph.study.get::<Monster>(link).map(|monster| monster.tier).or(tier),
            ),
            pool => pool,
        };
        *self.places.entry(node).or_insert_with(|| self.web.add_node(node))
    }

    fn link(&mut self, from: NodeIndex, to: Node, strand: Option<Strand>) {
        let to = self.place(to);
        self.web.add_edge(from, to, strand);
    }

    fn spin(&mut self, from: NodeIndex) {
        let graph = self.graph;
        let (owner, tier) = match self.web[from] {
            Node::Entry(owner, tier) => (owner, tier),
            Node::Pool(pool, tiers) => {
                return graph
                    .pools
                    .members(pool, tiers)
                    .for_each(|member| self.link(from, Node::Entry(member.link, None), None));
            }
        };
        let pins: Vec<_> =
            tier.map(|tier| (Input::OWN_TIER, Bounds::only(tier))).into_iter().collect();
        let given = graph.study.given(&pins);
        for edge in graph.edges(owner).iter().filter(|edge| carries_on(edge)) {
            let pool =
                edge.draw().filter(|draw| draw.family == Family::Monsters).and_then(|draw| {
                    Some(Node::Pool(Pool::of(draw, owner)?, tiers_of(draw, given, None)))
                });
            let itself = matches!(edge.lead, Lead::Draw(Draw { source: Source::It, .. }))
                && edge.guard.on_self;
            let named = edge
                .target()
                .or(itself.then_some(owner))
                .map(|target| Node::Entry(target, tier.filter(|_| target.kind != Table::KIND)));
            if let Some(to) = named.or(pool) {
                let strand = Strand {
                    how: edge.how,
                    span: edge.span(),
                    ends_line: ends_line(edge),
                    rewards: edge.guard.rewards,
                };
                self.link(from, to, Some(strand));
            }
        }
    }
}

/// Whether what an edge brings goes on acting in its owner's place.
fn carries_on(edge: &Edge) -> bool {
    let continues = match edge.how {
        How::Spawn | How::Cast | How::Trait | How::Grant => true,
        How::Listed => edge.draw().is_some_and(|draw| {
            draw.family == Family::Monsters || matches!(draw.source, Source::Table(_))
        }),
        How::Apply => edge.guard.on_self,
        _ => false,
    };
    continues && !edge.guard.open.is_empty()
}

fn ends_line(edge: &Edge) -> bool {
    edge.guard.tests.iter().any(|(test, wanted)| match test {
        Test::Is(Role::Me, Mark::State(State::Summoned)) => !wanted && !edge.guard.rewards,
        Test::Is(Role::Me, Mark::Template(_)) => !wanted,
        _ => false,
    })
}
