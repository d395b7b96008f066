//! Every way to meet each entry, with its chance on each floor, for `show` and the codex.
//!
//! Each edge that can be followed is taken on each of its floors. Its chance is that of its conditions
//! times that of its draw yielding the entry, which is worked out through the weights of nested tables
//! down to the frequencies in a pool. These are estimates, and no proof depends on them.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Destination, Edge, EdgeKind, Graph, Pool, Reachability, tiers_of};
use crate::diagnostic::Span;
use crate::model::{Content, Draw, DrawSource, Family, Item, Row, Table, Test, ValueRange};
use crate::prove::analysis::{Analysis, Evaluator, on_floor};
use crate::prove::capacity::TABLE_DEPTH;
use crate::schema::{Link, Ref};

/// One way in which an entry comes into a run.
#[derive(Clone, Debug)]
pub struct Encounter {
    /// The entry that brings it, which is never a table.
    pub by: Link,
    /// How it is brought. `by`, then `kind.verb()`, then the entry make a sentence.
    pub kind: EdgeKind,
    /// Where that is written.
    pub span: Span,
    /// Each floor where it can happen, with the chance, from 0 to 1, of at least one on one occasion:
    /// a new floor, a vault, a kill, a vendor's stock or a firing of a rule. Counts are taken at their mean.
    pub chances: Vec<(i32, f64)>,
}

/// The ways to meet every entry of one campaign.
pub struct Encounters(HashMap<Link, Vec<Encounter>>);

impl Encounters {
    pub fn new(content: &Content, campaign: usize) -> Self {
        let analysis = Analysis::new(content, campaign);
        let graph = Graph::new(&analysis);
        let reach = Reachability::new(&graph);
        let mut estimator = Estimator { graph: &graph, tables: HashMap::default() };
        let mut encounters: HashMap<Link, Vec<Encounter>> = HashMap::default();
        let is_encounter = |edge: &Edge| {
            !matches!(edge.kind, EdgeKind::Listed | EdgeKind::Illusion)
                && edge.prerequisites().all(|needed| reach.has(needed))
        };
        for (by, edge) in graph.all_edges().filter(|(_, edge)| is_encounter(edge)) {
            let mut by_node: BTreeMap<usize, Vec<(i32, f64)>> = BTreeMap::new();
            for floor in (reach.active_floors(by) & edge.guard.floors).iter() {
                for (node, chance) in estimator.of_edge(by, edge, floor) {
                    by_node.entry(node).or_default().push((floor, chance));
                }
            }
            for (node, chances) in by_node {
                let encounter = Encounter { by, kind: edge.kind, span: edge.span(), chances };
                encounters.entry(analysis.entries[node].link).or_default().push(encounter);
            }
        }
        Self(encounters)
    }

    /// The ways to meet an entry, in the order of the tables and ids of the entries that bring it.
    pub fn of(&self, entry: Link) -> &[Encounter] {
        self.0.get(&entry).map_or(&[], Vec::as_slice)
    }
}

/// The chance of at least one of each entry, by node.
type Chances = BTreeMap<usize, f64>;

/// Where a draw is made, and what the draws around it ask for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DrawContext {
    floor: i32,
    tiers: Option<ValueRange>,
    spell: Option<Link>,
    /// How many draws it is nested in.
    nesting: i64,
}

impl DrawContext {
    fn on(floor: i32) -> Self {
        Self { floor, tiers: None, spell: None, nesting: 0 }
    }
}

struct Estimator<'c> {
    graph: &'c Graph<'c>,
    /// The results so far, by table, family and context. Without them, tables that list the same table
    /// in several rows take exponential time.
    tables: HashMap<(Link, u8, DrawContext), Chances>,
}

impl Estimator<'_> {
    fn of_edge(&mut self, owner: Link, edge: &Edge, floor: i32) -> Chances {
        let (analysis, assumptions) = (self.graph.analysis, [on_floor(floor)]);
        let evaluator = analysis.assuming(&assumptions);
        let each = (edge.guard.requirements.iter())
            .map(|&(test, wanted)| likelihood(evaluator, test, wanted, 1.0));
        let followed = each.product::<f64>() / f64::from(edge.guard.one_in);
        let mut chances = match edge.destination {
            Destination::Entry(link) => Chances::from([(analysis.node(link), 1.0)]),
            Destination::Draw(draw) => self.of_draw(owner, draw, DrawContext::on(floor)),
        };
        chances.values_mut().for_each(|chance| *chance *= followed);
        chances
    }

    fn of_draw(&mut self, owner: Link, draw: &Draw, outer: DrawContext) -> Chances {
        let (analysis, assumptions) = (self.graph.analysis, [on_floor(outer.floor)]);
        let evaluator = analysis.assuming(&assumptions);
        let context = DrawContext {
            floor: outer.floor,
            tiers: tiers_of(draw, evaluator, outer.tiers),
            spell: draw.spell.map(|spell| spell.0).or(outer.spell),
            nesting: outer.nesting + 1,
        };
        let mut chances = match (&draw.source, Pool::of(draw, owner)) {
            (DrawSource::Table(table), _) if context.nesting <= TABLE_DEPTH => {
                self.of_table(*table, draw.family, context)
            }
            (_, Some(pool)) => self.of_pool(pool, context),
            (_, None) => Chances::new(),
        };
        chances.extend(draw.templates.iter().map(|template| (analysis.node(template.0), 1.0)));
        let count = evaluator.bounds(&draw.count).mean();
        chances.values_mut().for_each(|chance| *chance = at_least_once(*chance, count));
        chances
    }

    fn of_table(&mut self, table: Ref<Table>, family: Family, context: DrawContext) -> Chances {
        let key = (table.0, family as u8, context);
        if let Some(known) = self.tables.get(&key) {
            return known.clone();
        }
        let (graph, assumptions) = (self.graph, [on_floor(context.floor)]);
        let evaluator = graph.analysis.assuming(&assumptions);
        // A row that depends on the hero counts as open half of the time.
        let weight = |row: &Row| {
            let open =
                row.condition.as_ref().map_or(1.0, |it| likelihood(evaluator, &it.test, true, 0.5));
            open * evaluator.bounds(&row.weight.expr).mean().max(0.0)
        };
        let rows =
            graph.rows(table, family).filter(|(_, edge)| edge.guard.floors.contains(context.floor));
        let rows: Vec<_> = rows.map(|(row, _)| (row, weight(row))).collect();
        let total = rows.iter().map(|(_, weight)| weight).sum::<f64>().max(f64::MIN_POSITIVE);
        let mut chances = Chances::new();
        for (row, weight) in rows {
            for (node, chance) in self.of_draw(table.0, &row.draw, context) {
                *chances.entry(node).or_default() += chance * weight / total;
            }
        }
        self.tables.insert(key, chances.clone());
        chances
    }

    fn of_pool(&self, pool: Pool, context: DrawContext) -> Chances {
        let Graph { analysis, pools, .. } = self.graph;
        let members =
            || pools.members(pool, context.tiers).filter(|it| it.floors.contains(context.floor));
        let total: f64 = members().map(|member| f64::from(member.weight)).sum();
        let mut chances = Chances::new();
        for member in members() {
            let share = f64::from(member.weight) / total;
            *chances.entry(analysis.node(member.link)).or_default() += share;
            if let Some(item) = analysis.get::<Item>(member.link)
                && let Some(spells) = Pool::held_by(item, context.spell)
            {
                for (node, chance) in self.of_pool(spells, DrawContext::on(context.floor)) {
                    *chances.entry(node).or_default() += share * chance;
                }
            }
        }
        chances
    }
}

/// The chance of at least one success in `count` tries. A count below 1 is the chance of one try.
fn at_least_once(chance: f64, count: f64) -> f64 {
    if count < 1.0 { chance * count.max(0.0) } else { 1.0 - (1.0 - chance.min(1.0)).powf(count) }
}

/// How likely a test is to have the wanted outcome. A part that depends on play counts as `unknown`.
fn likelihood(evaluator: Evaluator, test: &Test, wanted: bool, unknown: f64) -> f64 {
    if !evaluator.can_be(test, wanted) {
        return 0.0;
    } else if !evaluator.can_be(test, !wanted) {
        return 1.0;
    }
    let each = |test| likelihood(evaluator, test, wanted, unknown);
    match test {
        Test::All(tests) if wanted => tests.iter().map(each).product(),
        Test::Any(tests) if !wanted => tests.iter().map(each).product(),
        Test::All(tests) | Test::Any(tests) => {
            1.0 - tests.iter().map(|test| 1.0 - each(test)).product::<f64>()
        }
        Test::Not(test) => likelihood(evaluator, test, !wanted, unknown),
        Test::Chance(percent) => {
            let chance = (evaluator.bounds(percent).mean() / 100.0).clamp(0.0, 1.0);
            if wanted { chance } else { 1.0 - chance }
        }
        Test::Is(..)
        | Test::On(..)
        | Test::Beside(..)
        | Test::Has(..)
        | Test::Wears(..)
        | Test::Compare(..)
        | Test::Passes(..) => unknown,
    }
}
