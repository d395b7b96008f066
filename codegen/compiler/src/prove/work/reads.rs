//! Checks that no stat or flag is worked out from itself, and finds the work of reading each.
//!
//! The graph has a node for each stat and flag of the hero, and another for that of monsters. A base or a modifier
//! gives an edge from what it changes to everything that it reads, which includes what the engine reads for it:
//! `count(foes in view)` reads `invisible` and `charmed`. An edge inside a strongly connected component is on a cycle.
//! One kind of cycle is harmless: no creature is two kinds of monster, or of two classes, so edges from different
//! ones cannot join up unless they read another creature.

use foldhash::{HashMap, HashSet};
use petgraph::algo::{is_cyclic_directed, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::measure::{Measure, Read, Roles, Value, Work, largest_floor, work};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{
    Class, CoreStat, Expr, Flag, Item, Mark, Mod, Monster, Role, Stat, State, Terrain, Test, Trait,
};
use crate::prove::Reporter;
use crate::prove::analysis::{Analysis, requirements};
use crate::prove::types::{Kinds, Types};
use crate::schema::{Link, Words};

/// The engine follows 64 reads inside one another, of which an attack or a check takes a few to begin with.
const DEEPEST: usize = 56;
/// How many modifiers of one stat a creature is taken to have at once.
const MODIFIERS_AT_ONCE: usize = 8;
/// A stat may be read for every creature in every turn.
const MOST_WORK: Work = work(500_000);

/// A base or a modifier, as it bears on one value of the hero or of monsters.
struct Formula<'c> {
    exprs: Vec<&'c Expr>,
    tests: Vec<&'c Test>,
    span: Span,
    /// The kind of monster or the class that has it.
    body: Option<Link>,
}

/// `Kinds::HERO` or `Kinds::MONSTER` says whose value it is.
type Node = (Value, Kinds);

struct Edge {
    span: Span,
    body: Option<Link>,
    is_apart: bool,
}

#[derive(Default)]
struct Formulas<'c> {
    graph: DiGraph<Node, Edge>,
    indices: HashMap<Node, NodeIndex>,
    by_node: HashMap<Node, Vec<Formula<'c>>>,
    /// A trait's modifier is added once for each class or kind of monster that has it, and once for all else.
    added: HashSet<(Node, Span, Option<Link>)>,
}

/// The work of reading each value, and how many reads inside one another that takes.
#[derive(Default)]
pub struct Reads(HashMap<Node, (Work, usize)>);

fn sides(kinds: Kinds) -> impl Iterator<Item = Kinds> {
    (kinds & Kinds::CREATURE).iter()
}

impl Reads {
    fn of(&self, (value, whose): Read) -> (Work, usize) {
        let known = sides(whose).filter_map(|side| self.0.get(&(value, side)).copied());
        known.fold((work(0), 0), |most, it| (most.0.max(it.0), most.1.max(it.1)))
    }

    pub fn work(&self, read: Read) -> Work {
        self.of(read).0
    }
}

pub fn check<'c>(analysis: &'c Analysis<'c>, types: &Types, reporter: &mut Reporter) -> Reads {
    let formulas = Formulas::new(analysis, types);
    let mut reads = Reads::default();
    // A component comes after all those that it reads.
    for component in kosaraju_scc(&formulas.graph) {
        if !formulas.report_cycle(analysis, &component, reporter) {
            for &index in &component {
                let node = formulas.graph[index];
                let measured = formulas.measure(analysis, node, &reads, reporter);
                reads.0.insert(node, measured);
            }
        }
    }
    reads
}

impl Formula<'_> {
    fn measure(&self, measure: &mut Measure, me: Kinds) -> Work {
        let roles = Roles { me, it: Kinds::NONE };
        let exprs = self.exprs.iter().fold(work(0), |sum, expr| sum + measure.expr(expr, roles));
        self.tests.iter().fold(exprs, |sum, test| sum + measure.test(test, roles))
    }
}

impl<'c> Formulas<'c> {
    fn new(analysis: &'c Analysis<'c>, types: &Types) -> Self {
        let (mut this, campaign) = (Self::default(), analysis.campaign);
        let mut base = |value, whose, expr: &'c Expr, span| {
            this.add(
                (value, whose),
                Formula { exprs: vec![expr], tests: Vec::new(), span, body: None },
            );
        };
        for (_, stat) in analysis.all::<Stat>() {
            let (value, monsters) =
                (Value::Stat(stat.slot), stat.monsters.as_ref().unwrap_or(&stat.base));
            for (whose, own) in [(Kinds::HERO, &stat.base), (Kinds::MONSTER, monsters)] {
                let per = stat.compound.iter().map(|compound| &compound.per);
                per.chain([own]).for_each(|amount| base(value, whose, &amount.expr, amount.span));
            }
        }
        let weapons = analysis.all::<Item>().filter_map(|(_, item)| item.damage.as_ref());
        let heros = weapons.chain([&campaign.combat.unarmed]).map(|damage| (Kinds::HERO, damage));
        let monsters =
            analysis.all::<Monster>().map(|(_, monster)| (Kinds::MONSTER, &monster.damage));
        heros.chain(monsters).for_each(|(whose, it)| base(Value::Blow, whose, &it.expr, it.span));
        let check = &campaign.combat.check;
        for side in sides(Kinds::CREATURE) {
            let formula = Formula {
                exprs: Vec::new(),
                tests: vec![&check.test],
                span: check.span,
                body: None,
            };
            this.add((Value::Check, side), formula);
            for stat in [CoreStat::DamageDice, CoreStat::DamageSides] {
                let edge = Edge { span: campaign.combat.unarmed.span, body: None, is_apart: false };
                this.link((Value::Blow, side), (Value::Stat(stat as usize), side), edge);
            }
        }
        this.add_modifiers(analysis, types);
        this.link_all(analysis);
        this
    }

    fn add_modifiers(&mut self, analysis: &'c Analysis<'c>, types: &Types) {
        let entries = analysis.entries.iter().zip(&types.scopes);
        for (entry, scope) in entries.filter(|(entry, _)| !entry.is::<Trait>()) {
            let body = Some(entry.link).filter(|_| entry.is::<Monster>() || entry.is::<Class>());
            let spares = analysis.get::<Terrain>(entry.link).and_then(|it| it.spares.as_deref());
            for &rule_set in &entry.rule_sets {
                let holders = match entry.link == analysis.root {
                    true if std::ptr::eq(rule_set, &analysis.campaign.hero) => Kinds::HERO,
                    true => Kinds::MONSTER,
                    false => scope.me,
                };
                for modifier in analysis.with_traits(rule_set).flat_map(|(part, _)| &part.mods) {
                    let conditions = modifier.condition.as_deref().into_iter().chain(spares);
                    let tests: Vec<_> = conditions.map(|condition| &condition.test).collect();
                    let stats = modifier.changes();
                    let stats = stats
                        .map(|(it, by)| (Value::Stat(analysis.content[*it].slot), Some(&by.expr)));
                    let flags =
                        modifier.flag.iter().map(|flag| (Value::Flag(flag.position()), None));
                    for (value, expr) in stats.chain(flags) {
                        for side in sides(holders & applies_to(modifier)) {
                            let (exprs, tests) = (Vec::from_iter(expr), tests.clone());
                            self.add(
                                (value, side),
                                Formula { exprs, tests, span: modifier.span, body },
                            );
                        }
                    }
                }
            }
        }
    }

    fn add(&mut self, node: Node, formula: Formula<'c>) {
        let is_plain = |expr: &&Expr| matches!(expr, Expr::Number(_) | Expr::Dice(..));
        let is_constant = formula.tests.is_empty() && formula.exprs.iter().all(is_plain);
        if !is_constant && self.added.insert((node, formula.span, formula.body)) {
            self.index(node);
            self.by_node.entry(node).or_default().push(formula);
        }
    }

    fn index(&mut self, node: Node) -> NodeIndex {
        *self.indices.entry(node).or_insert_with(|| self.graph.add_node(node))
    }

    fn link(&mut self, from: Node, to: Node, edge: Edge) {
        let (from, to) = (self.index(from), self.index(to));
        self.graph.add_edge(from, to, edge);
    }

    fn link_all(&mut self, analysis: &Analysis) {
        let mut edges = Vec::new();
        for &from in self.graph.node_weights() {
            for formula @ &Formula { span, body, .. } in
                self.by_node.get(&from).into_iter().flatten()
            {
                let read = &mut |(value, whose): Read| {
                    let is_apart = whose.contains(Kinds::APART);
                    edges.extend(
                        sides(whose)
                            .map(|side| (from, (value, side), Edge { span, body, is_apart })),
                    );
                    work(0)
                };
                formula.measure(&mut Measure { analysis, tiles: 0, read }, from.1);
            }
        }
        edges.into_iter().for_each(|(from, to, edge)| self.link(from, to, edge));
    }

    /// Reports the cycle in a component, and returns whether there is one.
    fn report_cycle(
        &self,
        analysis: &Analysis,
        component: &[NodeIndex],
        reporter: &mut Reporter,
    ) -> bool {
        let leaving = component.iter().flat_map(|&node| self.graph.edges(node));
        let inside: Vec<_> = leaving.filter(|edge| component.contains(&edge.target())).collect();
        let mut by_body = HashMap::<Option<Link>, HashSet<_>>::default();
        for edge in &inside {
            by_body.entry(edge.weight().body).or_default().insert((edge.source(), edge.target()));
        }
        let shared = by_body.get(&None).cloned().unwrap_or_default();
        let closes = |own: &HashSet<_>| {
            is_cyclic_directed(&DiGraph::<(), ()>::from_edges(own.union(&shared).copied()))
        };
        if !inside.iter().any(|edge| edge.weight().is_apart) && !by_body.values().any(closes) {
            return false;
        }
        let written = inside.iter().filter(|edge| self.graph[edge.source()].0 != Value::Blow);
        let Some(last) = written.max_by_key(|edge| edge.weight().span).or(inside.first()) else {
            return false;
        };
        let span = last.weight().span;
        let message =
            format!("{} is worked out from itself", name(analysis, self.graph[last.source()].0));
        if let Some(error) = reporter.report_once(Code::Endless, span, message) {
            error.note(format!("this reads {}", name(analysis, self.graph[last.target()].0)));
            let mut others: Vec<_> =
                inside.iter().map(|edge| edge.weight().span).filter(|it| *it != span).collect();
            others.sort_unstable();
            others.dedup();
            others.into_iter().take(4).for_each(|other| _ = error.related(other, "by way of this"));
            error.help("read `natural` before a stat, which leaves out such modifiers, or let a rule apply a status");
        }
        true
    }

    /// The work and depth of reading a value. One that is too much is reported, and then counts as nothing, so
    /// that what reads it is not reported too.
    fn measure(
        &self,
        analysis: &Analysis,
        node: Node,
        reads: &Reads,
        reporter: &mut Reporter,
    ) -> (Work, usize) {
        let (tiles, mut depth) = (largest_floor(analysis), 0);
        let read = &mut |read| {
            let (work, inner) = reads.of(read);
            depth = depth.max(inner);
            work
        };
        let mut measure = Measure { analysis, tiles, read };
        let formulas = self.by_node.get(&node).into_iter().flatten();
        let mut parts: Vec<_> =
            formulas.map(|it| (it.measure(&mut measure, node.1), it.span)).collect();
        parts.sort_unstable_by(|one, other| other.cmp(one));
        parts.dedup();
        let total = parts.iter().take(MODIFIERS_AT_ONCE).fold(work(1), |sum, part| sum + part.0);
        let (Some(&(_, span)), true) = (parts.first(), total > MOST_WORK || depth >= DEEPEST)
        else {
            return (total, depth + 1);
        };
        let message = format!("{} takes too long to work out", name(analysis, node.0));
        if let Some(error) = reporter.report_once(Code::TooMuchWork, span, message) {
            error.help("count within a smaller reach, or let a rule keep the result in a meter");
            error.note(match total > MOST_WORK {
                true => {
                    format!("each read can take {total} units of work, and the most is {MOST_WORK}")
                }
                false => format!("it reads stats inside one another more than {DEEPEST} deep"),
            });
        }
        (work(1), 0)
    }
}

/// The holders that a modifier's condition does not rule out.
fn applies_to(modifier: &Mod) -> Kinds {
    let mut required = modifier.condition.iter().flat_map(|it| requirements(&it.test, true));
    let side = required.find_map(|(test, wanted)| {
        let is_about_hero = matches!(test, Test::Is(Role::Me, Mark::State(State::Hero)));
        is_about_hero.then_some(if wanted { Kinds::HERO } else { Kinds::MONSTER })
    });
    side.unwrap_or(Kinds::CREATURE)
}

fn name(analysis: &Analysis, value: Value) -> String {
    match value {
        Value::Stat(slot) => analysis.name(analysis.campaign.index.stats[slot].0),
        Value::Flag(position) => format!("the flag {}", quoted(Flag::ALL[position].word())),
        Value::Blow => "the damage of a blow".into(),
        Value::Check => "the campaign's `check`".into(),
    }
}
