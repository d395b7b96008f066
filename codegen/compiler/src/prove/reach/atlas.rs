//! Every way to meet each entry, with its chance on each floor.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;

use super::{Edge, Graph, How, Lead, Pool, Reach, tiers_of};
use crate::diagnostic::Span;
use crate::model::*;
use crate::prove::capacity::TABLE_DEPTH;
use crate::prove::study::{Bounds, Given, Study, on};
use crate::schema::{Link, Ref};

/// One way in which an entry comes into a run.
#[derive(Clone, Debug)]
pub struct Way {
    /// The entry that brings it: `by`, then `how.verb()`, then the entry make a sentence. Never a table.
    pub by: Link,
    pub how: How,
    /// Where that is written.
    pub span: Span,
    /// Each floor where it can happen, with the chance, from 0 to 1, of at least one on one occasion:
    /// a new floor, a vault, a kill, a vendor's stock, a firing of a rule. Counts are taken at their mean.
    pub chances: Vec<(i32, f64)>,
}

/// The ways to meet every entry of one campaign.
pub struct Atlas {
    ways: HashMap<Link, Vec<Way>>,
}

impl Atlas {
    pub fn new(content: &Content, campaign: usize) -> Self {
        let study = Study::new(content, campaign);
        let graph = Graph::new(&study);
        let reach = Reach::new(&graph);
        let mut odds = Odds { graph: &graph, tables: HashMap::default() };
        let mut ways: HashMap<Link, Vec<Way>> = HashMap::default();
        let is_way = |edge: &Edge| {
            !matches!(edge.how, How::Listed | How::Illusion)
                && edge.gates().all(|gate| reach.has(gate))
        };
        for (by, edge) in graph.all_edges().filter(|(_, edge)| is_way(edge)) {
            let mut chances: BTreeMap<usize, Vec<(i32, f64)>> = BTreeMap::new();
            for floor in (reach.active(by) & edge.guard.open).iter() {
                for (node, chance) in odds.of_edge(by, edge, floor) {
                    chances.entry(node).or_default().push((floor, chance));
                }
            }
            for (node, chances) in chances {
                let way = Way { by, how: edge.how, span: edge.span(), chances };
                ways.entry(study.outlines[node].link).or_default().push(way);
            }
        }
        Self { ways }
    }

    /// In the order of the tables and ids of the entries that bring it.
    pub fn ways(&self, entry: Link) -> &[Way] {
        self.ways.get(&entry).map_or(&[], Vec::as_slice)
    }
}

/// The chance of at least one of each entry, by node.
type Chances = BTreeMap<usize, f64>;

/// The floor, the tiers and the spell that an outer draw sets, and how many tables lie above.
type Terms = (i32, Option<Bounds>, Option<Link>, i64);

struct Odds<'c> {
    graph: &'c Graph<'c>,
    tables: HashMap<(Link, u8, Terms), Rc<Chances>>,
}

impl Odds<'_> {
    fn of_edge(&mut self, owner: Link, edge: &Edge, floor: i32) -> Chances {
        let (study, pins) = (self.graph.study, [on(floor)]);
        let tests = edge
            .guard
            .tests
            .iter()
            .map(|&(test, wanted)| likelihood(study.given(&pins), test, wanted, 1.0));
        let taken = tests.product::<f64>() / f64::from(edge.guard.one_in);
        let mut chances = match edge.lead {
            Lead::Entry(link) => Chances::from([(study.node(link), 1.0)]),
            Lead::Draw(draw) => self.of_draw(owner, draw, (floor, None, None, 0)),
        };
        chances.values_mut().for_each(|chance| *chance *= taken);
        chances
    }

    fn of_draw(
        &mut self,
        owner: Link,
        draw: &Draw,
        (floor, tiers, spell, depth): Terms,
    ) -> Chances {
        let (study, pins) = (self.graph.study, [on(floor)]);
        let given = study.given(&pins);
        let spell = draw.spell.map(|spell| spell.0).or(spell);
        let terms = (floor, tiers_of(draw, given, tiers), spell, depth + 1);
        let mut chances = match (&draw.source, Pool::of(draw, owner)) {
            (Source::Table(table), _) if terms.3 < TABLE_DEPTH => {
                Chances::clone(&self.of_table(*table, draw.family, terms))
            }
            (_, Some(pool)) => self.of_pool(pool, terms),
            _ => Chances::new(),
        };
        chances.extend(draw.templates.iter().map(|template| (study.node(template.0), 1.0)));
        let count = given.bounds(&draw.count).mean();
        let at_least_once = |chance: f64| {
            if count < 1.0 {
                chance * count.max(0.0)
            } else {
                1.0 - (1.0 - chance.min(1.0)).powf(count)
            }
        };
        chances.values_mut().for_each(|chance| *chance = at_least_once(*chance));
        chances
    }

    fn of_table(&mut self, table: Ref<Table>, family: Family, terms: Terms) -> Rc<Chances> {
        let key = (table.0, family as u8, terms);
        if let Some(known) = self.tables.get(&key) {
            return known.clone();
        }
        let (graph, pins) = (self.graph, [on(terms.0)]);
        let given = graph.study.given(&pins);
        // A row that depends on the hero counts as open half of the time.
        let weight = |row: &Row| {
            let open =
                row.condition.as_ref().map_or(1.0, |it| likelihood(given, &it.test, true, 0.5));
            open * given.bounds(&row.weight.expr).mean().max(0.0)
        };
        let rows = || {
            graph
                .rows(table, family)
                .filter(|(_, edge)| edge.guard.open.contains(terms.0))
                .map(|(row, _)| row)
        };
        let total = rows().map(weight).sum::<f64>().max(f64::MIN_POSITIVE);
        let mut chances = Chances::new();
        for row in rows() {
            for (node, chance) in self.of_draw(table.0, &row.draw, terms) {
                *chances.entry(node).or_default() += chance * weight(row) / total;
            }
        }
        self.tables.entry(key).or_insert(chances.into()).clone()
    }

    fn of_pool(&self, pool: Pool, (floor, tiers, spell, depth): Terms) -> Chances {
        let Graph { study, pools, .. } = self.graph;
        let members = || pools.members(pool, tiers).filter(|member| member.floors.contains(floor));
        let total: f64 = members().map(|member| f64::from(member.weight)).sum();
        let mut chances = Chances::new();
        for member in members() {
            let share = f64::from(member.weight) / total;
            *chances.entry(study.node(member.link)).or_default() += share;
            let held = study
                .get::<Item>(member.link)
                .and_then(|item| spell.map(Pool::One).or(item.holds.map(Pool::spells)));
            for (node, chance) in
                held.into_iter().flat_map(|held| self.of_pool(held, (floor, None, None, depth)))
            {
                *chances.entry(node).or_default() += share * chance;
            }
        }
        chances
    }
}

/// How likely a test is to come out as wanted. One that depends on play counts as `unknown`.
fn likelihood(given: Given, test: &Test, wanted: bool, unknown: f64) -> f64 {
    let each = |test| likelihood(given, test, wanted, unknown);
    match (test, wanted) {
        _ if !given.allows(test, wanted) => 0.0,
        _ if !given.allows(test, !wanted) => 1.0,
        (Test::All(tests), true) | (Test::Any(tests), false) => tests.iter().map(each).product(),
        (Test::All(tests) | Test::Any(tests), _) => {
            1.0 - tests.iter().map(|test| 1.0 - each(test)).product::<f64>()
        }
        (Test::Not(test), _) => likelihood(given, test, !wanted, unknown),
        (Test::Chance(percent), _) => {
            let chance = (given.bounds(percent).mean() / 100.0).clamp(0.0, 1.0);
            if wanted { chance } else { 1.0 - chance }
        }
        _ => unknown,
    }
}
