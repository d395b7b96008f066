//! What a draw can yield on a floor, and how sure that is.

use foldhash::{HashMap, HashSet};

use crate::model::{ConditionalDraw, Draw, DrawSource, Region, Test, ValueRange};
use crate::prove::analysis::{Analysis, on_floor};
use crate::prove::reach::{Graph, Pool};
use crate::schema::{Entry, Link};

/// Tables below this depth are taken to yield nothing for sure, which bounds the recursion.
const DEEPEST_TABLE: usize = 64;

/// Each floor, with the region that makes it.
pub fn floors<'c>(analysis: &Analysis<'c>) -> Vec<(i32, Link, &'c Entry<Region>)> {
    let with_region = |floor| {
        let mut regions = analysis.all::<Region>();
        let (link, region) = regions.find(|(_, region)| region.depth.contains(floor))?;
        Some((floor, link, region))
    };
    analysis.floors.iter().filter_map(with_region).collect()
}

/// How many things a draw can yield on a floor. Its `if` is taken to hold where it can.
pub fn count(analysis: &Analysis, lot: &ConditionalDraw, floor: i32) -> ValueRange {
    let assumptions = [on_floor(floor)];
    let evaluator = analysis.assuming(&assumptions);
    match lot.condition.as_ref().is_none_or(|it| evaluator.can_be(&it.test, true)) {
        true => evaluator.bounds(&lot.draw.count),
        false => ValueRange::only(0),
    }
}

/// The entries that a draw can yield on a floor, or with `None` on any.
pub fn yields(graph: &Graph, draw: &Draw, floor: Option<i32>) -> Vec<Link> {
    let is_open = |floors: crate::prove::Floors| floor.is_none_or(|floor| floors.contains(floor));
    let (mut found, mut tables, mut pending) = (Vec::new(), HashSet::default(), vec![draw]);
    while let Some(draw) = pending.pop() {
        if let DrawSource::Table(table) = draw.source {
            let rows = graph.rows(table, draw.family).filter(|(_, it)| is_open(it.guard.floors));
            if tables.insert(table.0) {
                pending.extend(rows.map(|(row, _)| &row.draw));
            }
        } else if let Some(pool) = Pool::of(draw, graph.analysis.root) {
            let members = graph.pools.members(pool, None).filter(|it| is_open(it.floors));
            found.extend(members.map(|member| member.link));
        }
    }
    found
}

/// The least chance that the dice let a test hold on a floor. A test that depends on play is taken to
/// hold, as it is in every proof.
fn of_test(analysis: &Analysis, test: &Test, wanted: bool, floor: i32) -> f64 {
    let assumptions = [on_floor(floor)];
    let evaluator = analysis.assuming(&assumptions);
    let each = |test| of_test(analysis, test, wanted, floor);
    if let (Test::All(tests), true) | (Test::Any(tests), false) = (test, wanted) {
        tests.iter().map(each).product()
    } else if let Test::All(tests) | Test::Any(tests) = test {
        tests.iter().map(each).fold(0.0, f64::max)
    } else if let Test::Not(test) = test {
        of_test(analysis, test, !wanted, floor)
    } else if let Test::Chance(percent) = test {
        let ValueRange { min, max } = evaluator.bounds(percent);
        (if wanted { min } else { 100 - max }).clamp(0, 100) as f64 / 100.0
    } else {
        f64::from(evaluator.can_be(test, wanted))
    }
}

/// The chance that the `if` of a draw holds on a floor.
pub fn of_condition(analysis: &Analysis, lot: &ConditionalDraw, floor: i32) -> f64 {
    lot.condition.as_ref().map_or(1.0, |it| of_test(analysis, &it.test, true, floor))
}

/// Works out the chance that draws on one floor fail to bring something.
pub struct Misses<'a> {
    graph: &'a Graph<'a>,
    floor: i32,
    /// The chance that an entry, once drawn, does not bring it.
    of_entry: &'a dyn Fn(Link) -> f64,
    of_tables: HashMap<Link, f64>,
}

impl<'a> Misses<'a> {
    pub fn new(graph: &'a Graph<'a>, floor: i32, of_entry: &'a dyn Fn(Link) -> f64) -> Self {
        Self { graph, floor, of_entry, of_tables: HashMap::default() }
    }

    pub fn of_lot(&mut self, lot: &ConditionalDraw) -> f64 {
        let made = of_condition(self.graph.analysis, lot, self.floor);
        1.0 - made * (1.0 - self.of_draw(&lot.draw, 0))
    }

    pub fn of_draw(&mut self, draw: &Draw, depth: usize) -> f64 {
        let (graph, floor) = (self.graph, self.floor);
        let assumptions = [on_floor(floor)];
        let evaluator = graph.analysis.assuming(&assumptions);
        let once = match (&draw.source, Pool::of(draw, graph.analysis.root)) {
            (DrawSource::Table(table), _) if self.of_tables.contains_key(&table.0) => {
                self.of_tables[&table.0]
            }
            (DrawSource::Table(table), _) if depth < DEEPEST_TABLE => {
                let rows = graph.rows(*table, draw.family);
                let miss =
                    mean(rows.filter(|(_, it)| it.guard.floors.contains(floor)).map(|(row, _)| {
                        let weight = evaluator.bounds(&row.weight.expr).mean();
                        (weight, self.of_draw(&row.draw, depth + 1))
                    }));
                *self.of_tables.entry(table.0).or_insert(miss)
            }
            (_, Some(pool)) => {
                let open = graph.pools.members(pool, None).filter(|it| it.floors.contains(floor));
                mean(open.map(|member| (member.weight.into(), (self.of_entry)(member.link))))
            }
            (_, None) => 1.0,
        };
        once.powi(evaluator.bounds(&draw.count).min.clamp(0, 128) as i32)
    }
}

/// The mean of some chances by their weights. With none, nothing is drawn and the miss is certain.
fn mean(weighted: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (total, sum) =
        weighted.fold((0.0, 0.0), |(total, sum), (weight, it)| (total + weight, sum + weight * it));
    if total > 0.0 { sum / total } else { 1.0 }
}
