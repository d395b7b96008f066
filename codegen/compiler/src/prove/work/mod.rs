//! Bounds the work and the stack of one step, so that nothing that builds can freeze the game or overflow it.
//!
//! [`reads`] first finds the work of reading each stat and flag. The work of a list of steps is then the sum, over
//! its steps, of finding the targets and of acting on each. A `cast` does the work of its spell, so abilities are
//! measured in an order that puts each after all that it casts. `known` and `held` stand for the worst spell that
//! they can be. The engine itself bounds how often rules can set one another off.

mod measure;
mod reads;

use foldhash::HashMap;
use measure::{Measure, Roles, Work, largest_floor, work};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use reads::Reads;

use super::Reporter;
use super::analysis::{Analysis, Enclosing, EntryParts, Phrase};
use super::capacity::ACTORS;
use super::types::{Census, Has, Kinds, Types};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Ability, Action, Amount, Casting, Condition, Draw, Effect, Revelation, Selector, Shape, Step,
    Terrain, Trigger,
};
use crate::schema::{Model, Next, Tabled};

/// The most work of one rule or action. It takes a fraction of a second.
const MOST_WORK: Work = work(20_000_000);
/// How many creatures are taken to fire a rule in one turn, if any monster may in any turn.
const CROWD: Work = work(20);
/// How often `spares` and `bars` are asked in one turn's searches for paths.
const TILES_SEARCHED: Work = work(1000);
/// How deep steps can nest, counting those of the spells that they cast.
const DEEPEST: usize = 128;
/// A cast takes as much of the stack as this many nested steps.
const CAST_DEPTH: usize = 3;

#[derive(Clone, Copy, Default)]
struct Load {
    work: Work,
    depth: usize,
}

impl Load {
    fn or(self, other: Self) -> Self {
        Self { work: self.work.max(other.work), depth: self.depth.max(other.depth) }
    }

    fn and(self, other: Self) -> Self {
        Self { work: self.work + other.work, ..self.or(other) }
    }
}

struct Scales<'c> {
    analysis: &'c Analysis<'c>,
    reads: Reads,
    tiles: i64,
    /// By the nodes of the graph of casts.
    spells: HashMap<usize, Load>,
}

pub fn check<'c>(
    analysis: &'c Analysis<'c>,
    census: &Census,
    types: &Types,
    reporter: &mut Reporter,
) {
    let reads = reads::check(analysis, types, reporter);
    let mut scales =
        Scales { analysis, reads, tiles: largest_floor(analysis), spells: HashMap::default() };
    scales.weigh_abilities(census, types, reporter);
    for (entry, scope) in analysis.entries.iter().zip(&types.scopes) {
        for rule in entry.rules() {
            let is_crowded = scope.me.contains(Kinds::MONSTER)
                && matches!(rule.when, Trigger::Turn | Trigger::Act | Trigger::Step);
            let mut load = scales.steps(&rule.steps, work(1));
            load.work += scales.phrases(&rule.condition) + scales.phrases(&rule.every);
            is_bearable(load, if is_crowded { CROWD } else { work(1) }, rule.span, reporter);
        }
        if !entry.is::<Ability>() {
            for action in &entry.actions {
                is_bearable(scales.action(action), work(1), action.span, reporter);
            }
        }
        scales.check_fields(entry, reporter);
    }
}

/// Reports a load that is too much when it is borne so many times.
fn is_bearable(load: Load, times: Work, span: Span, reporter: &mut Reporter) -> bool {
    let (message, note, help) = if load.depth > DEEPEST {
        let note = format!("they can be {DEEPEST} deep, where each `cast` counts as {CAST_DEPTH}");
        (
            "these steps and casts nest too deep",
            note,
            "cast the spells one after another from one list",
        )
    } else if load.work * times > MOST_WORK {
        let note = format!(
            "it can take {} units of work, and the most is {}",
            load.work,
            MOST_WORK / times
        );
        let help = "a step inside another runs once for each target: pick fewer, look nearer, or cast less";
        ("this can take so long that the game freezes", note, help)
    } else {
        return true;
    };
    if let Some(error) = reporter.report_once(Code::TooMuchWork, span, message) {
        error.note(note).help(help);
    }
    false
}

impl Scales<'_> {
    /// The node of a spell in the graph of casts. The abilities come first, and then `held` and `known`.
    fn node(&self, spell: &Casting) -> usize {
        let abilities = self.analysis.of_kind(Ability::KIND);
        match spell {
            Casting::Spell(spell) => spell.index - abilities[0].link.index,
            Casting::Held => abilities.len(),
            Casting::Known => abilities.len() + 1,
        }
    }

    fn casts(&self, census: &Census, types: &Types) -> DiGraph<(), Option<Span>, usize> {
        let analysis = self.analysis;
        let abilities = analysis.of_kind(Ability::KIND);
        let mut graph = DiGraph::default();
        (0..abilities.len() + 2).for_each(|_| _ = graph.add_node(()));
        let mut link =
            |from: usize, to: usize, span| _ = graph.add_edge(from.into(), to.into(), span);
        for (node, entry) in abilities.iter().enumerate() {
            for step in &entry.steps {
                // A spell that is cast has no `item`, so `held` ends there.
                if let Effect::Cast { spell: spell @ (Casting::Spell(_) | Casting::Known) } =
                    &step.effect
                {
                    link(
                        node,
                        self.node(spell),
                        matches!(spell, Casting::Known).then_some(step.span),
                    );
                }
            }
            let aim = entry.actions[0].aim.as_deref();
            let is_known = types.scopes[analysis.node(entry.link)].has.contains(Has::KNOWN);
            if is_known && aim.is_some_and(|aim| aim.range > 0 && aim.at.is_none()) {
                link(self.node(&Casting::Known), node, None);
            }
            if census.holding.contains(&entry.link) {
                link(self.node(&Casting::Held), node, None);
            }
        }
        graph
    }

    /// An ability that is too much is reported, and then counts as nothing, so that what casts it is not reported too.
    fn weigh_abilities(&mut self, census: &Census, types: &Types, reporter: &mut Reporter) {
        let (abilities, graph) = (self.analysis.of_kind(Ability::KIND), self.casts(census, types));
        let mut is_excess = vec![false; graph.node_count()];
        for component in kosaraju_scc(&graph) {
            let &[node] = &component[..] else {
                report_known(&graph, &component, reporter);
                continue;
            };
            is_excess[node.index()] = graph.neighbors(node).any(|cast| is_excess[cast.index()]);
            let load = match abilities.get(node.index()) {
                _ if is_excess[node.index()] => continue,
                Some(entry) => {
                    let load = self.action(entry.actions[0]);
                    is_excess[node.index()] =
                        !is_bearable(load, work(1), entry.link.span, reporter);
                    load
                }
                None => {
                    let loads = graph.neighbors(node).filter_map(|it| self.spells.get(&it.index()));
                    loads.copied().fold(Load::default(), Load::or)
                }
            };
            if !is_excess[node.index()] {
                self.spells.insert(node.index(), load);
            }
        }
    }

    /// Checks the phrases that stand in no rule, modifier or action.
    fn check_fields(&self, entry: &EntryParts, reporter: &mut Reporter) {
        let times = if entry.is::<Terrain>() { TILES_SEARCHED } else { work(ACTORS) };
        let is_field = |it: &&Phrase| matches!(it.enclosing, Enclosing::Other);
        for phrase in entry.phrases.iter().filter(|_| entry.actions.is_empty()).filter(is_field) {
            is_bearable(
                Load { work: self.phrases(phrase.value), depth: 0 },
                times,
                phrase.span,
                reporter,
            );
        }
    }

    fn measure<T>(&self, with: impl FnOnce(&mut Measure) -> T) -> T {
        let read = &mut |read| self.reads.work(read);
        with(&mut Measure { analysis: self.analysis, tiles: self.tiles, read })
    }

    /// The work of the phrases in a value, but for those of the steps inside it.
    fn phrases(&self, value: &dyn Model) -> Work {
        let mut sum = work(0);
        self.measure(|measure| {
            value.search(&mut |value| {
                if let Some(amount) = value.downcast_ref::<Amount>() {
                    sum += measure.expr(&amount.expr, Roles::ANY);
                } else if let Some(condition) = value.downcast_ref::<Condition>() {
                    sum += measure.test(&condition.test, Roles::ANY);
                } else if let Some(selector) = value.downcast_ref::<Selector>() {
                    sum += measure.selector(selector, Roles::ANY).0;
                } else if let Some(draw) = value.downcast_ref::<Draw>() {
                    sum += measure.expr(&draw.count, Roles::ANY);
                } else if !value.is::<Step>() {
                    return Next::Inside;
                }
                Next::Past
            });
        });
        sum
    }

    fn action(&self, action: &Action) -> Load {
        let hit = action.aim.as_deref().map_or(1, |aim| {
            let spreads = aim.grows.is_some() || aim.shape == Shape::Cone;
            let line = if aim.shape == Shape::Line { aim.range } else { 0 };
            let radius = i64::from(aim.radius + if spreads { aim.range } else { 0 });
            ((2 * radius + 1).pow(2) + i64::from(line + aim.jumps)).min(ACTORS)
        });
        let aiming = Load { work: work(ACTORS) + self.phrases(action), depth: 0 };
        aiming.and(self.steps(&action.steps, work(hit)))
    }

    /// `targets` is how many a step without `to` has.
    fn steps(&self, steps: &[Step], targets: Work) -> Load {
        steps.iter().map(|step| self.step(step, targets)).fold(Load::default(), Load::and)
    }

    fn step(&self, step: &Step, usual_targets: Work) -> Load {
        let select = |to: &Selector| self.measure(|measure| measure.selector(to, Roles::ANY));
        let (finding, targets) = step.to.as_deref().map_or((work(0), usual_targets), select);
        let each = self.effect(&step.effect).or(self.steps(&step.otherwise, work(1)));
        let each_work = each.work + self.phrases(&step.condition) + self.phrases(&step.effect);
        Load { work: finding + targets * each_work, depth: each.depth + 1 }
    }

    fn effect(&self, effect: &Effect) -> Load {
        let brought = |draw: &Draw| self.analysis.bounds(&draw.count).max.clamp(1, 128);
        let units = match effect {
            Effect::Cast { spell } => {
                let load = self.spells.get(&self.node(spell)).copied().unwrap_or_default();
                return Load { depth: load.depth + CAST_DEPTH - 1, ..load };
            }
            Effect::OneOf { steps } => {
                return steps
                    .iter()
                    .map(|step| self.step(step, work(1)))
                    .fold(Load::default(), Load::or);
            }
            Effect::Do { .. }
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Restock
            | Effect::Rewind => 1,
            Effect::Tunnel { .. }
            | Effect::Reveal { what: Revelation::Map | Revelation::Report } => self.tiles,
            Effect::Spawn { draw, .. }
            | Effect::Create { draw }
            | Effect::Illusion { draw, .. } => brought(draw) * ACTORS,
            Effect::Noise { .. }
            | Effect::Strike
            | Effect::Teleport { .. }
            | Effect::Animate { .. }
            | Effect::Launch { .. }
            | Effect::Morph { .. }
            | Effect::Drop { .. } => ACTORS,
            Effect::Damage { .. }
            | Effect::Adjust { .. }
            | Effect::Transfer { .. }
            | Effect::Raise { .. }
            | Effect::Regard { .. }
            | Effect::Apply { .. }
            | Effect::Cure { .. }
            | Effect::Paint { .. }
            | Effect::Spend { .. }
            | Effect::Seize
            | Effect::Imbue { .. }
            | Effect::Improve { .. }
            | Effect::Tally { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. }
            | Effect::Swap
            | Effect::Advance { .. }
            | Effect::Rouse { .. }
            | Effect::Remove
            | Effect::Slay
            | Effect::Learn { .. }
            | Effect::Gain { .. }
            | Effect::Scene { .. }
            | Effect::Reveal { .. }
            | Effect::Push { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Signal { .. }
            | Effect::Travel { .. }
            | Effect::Finish { .. } => 20,
        };
        Load { work: work(units), depth: 0 }.and(self.steps(effect.inner_steps(), work(1)))
    }
}

/// Reports a cycle of casts that goes through `known`. Any other has been reported by `cycles`.
fn report_known(
    graph: &DiGraph<(), Option<Span>, usize>,
    component: &[NodeIndex<usize>],
    reporter: &mut Reporter,
) {
    let edges = component.iter().flat_map(|&node| graph.edges(node));
    let known = NodeIndex::new(graph.node_count() - 1);
    if let Some(span) =
        edges.filter_map(|edge| *edge.weight()).min().filter(|_| component.contains(&known))
    {
        reporter
            .report(Code::Endless, span, "this spell casts itself without end")
            .note("`known` can be any aimed spell that its user knows, and one of those leads back here")
            .help("name the spell to cast, or move the step into a rule or an item");
    }
}
