//! Checks that nothing can be repeated without end in no time: changes of floor, and actions that are free.
//!
//! A rule that sends the hero on as it arrives gives an edge from each floor where it can fire to each floor that
//! it can lead to. A node also says whether the hero came from above, which `event is deeper` asks. Rules that have
//! a limit, need luck or wait for a first arrival end by themselves, and are left out, as are those whose
//! distance depends on play.

use foldhash::HashMap;
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;

use super::Reporter;
use super::analysis::{Analysis, EntryParts, Input, Requirement, on_floor, requirements};
use super::types::{Has, Types};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Action, Amount, Casting, DrawSource, Effect, Expr, Item, Mark, Role, Scene, State, Step, Test,
    Trigger, Vendor, Who,
};
use crate::schema::Walk;

/// The engine makes 32 changes of floor for one action.
const MOST_FALLS: usize = 30;

/// A step that sends the hero to another floor, and what must hold for it to be taken.
struct Fall<'c> {
    span: Span,
    floors: &'c Amount,
    requirements: Vec<Requirement<'c>>,
}

pub fn check_travel<'c>(analysis: &Analysis<'c>, reporter: &mut Reporter) {
    let mut falls = Vec::new();
    for rule in analysis.entries.iter().flat_map(EntryParts::rules) {
        if rule.limit.is_some() || !matches!(rule.when, Trigger::Arrive | Trigger::Leave) {
            continue;
        }
        let required: Vec<_> =
            rule.condition.iter().flat_map(|it| requirements(&it.test, true)).collect();
        let mut found = Vec::new();
        collect_falls(analysis, &rule.steps, &required, &mut found);
        match found.first().filter(|_| rule.when == Trigger::Leave) {
            Some(fall) => report_fall(
                fall.span,
                "this moves the hero on each time that it leaves a floor",
                reporter,
            ),
            None => falls.append(&mut found),
        }
    }
    // Two falls that depend on play may rule each other out, so each is checked only with those that do not.
    let (unsure, sure): (Vec<_>, Vec<_>) =
        falls.iter().partition(|fall| fall.requirements.iter().any(asks_of_play));
    check_falls(analysis, &sure, reporter);
    for fall in unsure {
        check_falls(analysis, &[&sure[..], &[fall]].concat(), reporter);
    }
}

fn asks_of_play((test, _): &Requirement) -> bool {
    match test {
        Test::Compare(left, _, right, _) => reads_play(left) || reads_play(right),
        _ => !matches!(test, Test::Is(Role::Event, _)),
    }
}

fn reads_play(expr: &Expr) -> bool {
    let is_of_play = |it: &&Expr| {
        matches!(it, Expr::Count(_)) || Input::of(it).is_some_and(|input| input != Input::DEPTH)
    };
    expr.find_all::<Expr>().iter().any(is_of_play)
}

fn report_fall(span: Span, message: &str, reporter: &mut Reporter) {
    if let Some(error) = reporter.report_once(Code::Endless, span, message) {
        error.help("give the rule a `limit`, or an `if` such as `event is first`");
    }
}

fn collect_falls<'c>(
    analysis: &Analysis<'c>,
    steps: &'c [Step],
    outer: &[Requirement<'c>],
    falls: &mut Vec<Fall<'c>>,
) {
    // Steps that end a status, use something up, or change what their condition asks may undo their own cause.
    let depends_on_play = outer.iter().any(asks_of_play);
    let undoes = |step: &Step| {
        matches!(step.effect, Effect::Cure { .. } | Effect::Remove | Effect::Spend { .. })
            || depends_on_play
                && matches!(step.effect, Effect::Adjust { .. } | Effect::Apply { .. })
    };
    if steps.iter().any(undoes) {
        return;
    }
    let is_heros = |step: &&Step| {
        step.to.as_ref().is_none_or(|to| matches!(to.who, Who::One(Role::Me | Role::Player)))
    };
    for step in steps.iter().filter(is_heros) {
        let required = |wanted| {
            let own = step.condition.iter().flat_map(|it| requirements(&it.test, wanted));
            outer.iter().copied().chain(own).collect::<Vec<_>>()
        };
        let requirements = required(true);
        if let Effect::Cast { spell: Casting::Spell(spell) } = step.effect {
            collect_falls(analysis, &analysis.content[spell].action.steps, &requirements, falls);
        } else if let Effect::Do { steps } = &step.effect {
            collect_falls(analysis, steps, &requirements, falls);
        } else if let Effect::Travel { floors } = &step.effect
            && !reads_play(&floors.expr)
            && !requirements.iter().any(ends_by_itself)
        {
            falls.push(Fall { span: step.span, floors, requirements });
        }
        collect_falls(analysis, &step.otherwise, &required(false), falls);
    }
}

fn ends_by_itself(requirement: &Requirement) -> bool {
    matches!(
        requirement,
        (Test::Chance(_) | Test::Passes(..), _)
            | (Test::Is(Role::Event, Mark::State(State::First)), true)
    )
}

fn check_falls(analysis: &Analysis, falls: &[&Fall], reporter: &mut Reporter) {
    let node = |floor: i64, is_deeper: bool| 2 * floor as u32 + u32::from(is_deeper);
    let mut edges = HashMap::default();
    for (fall, floor) in
        falls.iter().flat_map(|fall| analysis.floors.iter().map(move |floor| (fall, floor)))
    {
        let assumptions = [on_floor(floor)];
        let (evaluator, floor) = (analysis.assuming(&assumptions), i64::from(floor));
        let by = evaluator.bounds(&fall.floors.expr);
        let [first, last] =
            [by.min, by.max].map(|by| (floor + by).clamp(1, analysis.campaign.floors.into()));
        for is_deeper in [false, true] {
            let holds = |&(test, wanted): &Requirement| match test {
                Test::Is(Role::Event, Mark::State(State::Deeper)) => wanted == is_deeper,
                _ => evaluator.can_be(test, wanted),
            };
            for to in
                (first..=last).filter(|&to| to != floor && fall.requirements.iter().all(holds))
            {
                edges.entry((node(floor, is_deeper), node(to, to > floor))).or_insert(fall.span);
            }
        }
    }
    let mut edges: Vec<_> = edges.into_iter().map(|((from, to), span)| (from, to, span)).collect();
    edges.sort_unstable();
    let graph = DiGraph::<(), Span>::from_edges(edges);
    let span_from =
        |node| graph.edges(node).map(|edge| *edge.weight()).min().unwrap_or(falls[0].span);
    let order = match toposort(&graph, None) {
        Ok(order) => order,
        Err(cycle) => {
            let message = "this can send the hero from floor to floor without end";
            return report_fall(span_from(cycle.node_id()), message, reporter);
        }
    };
    let mut longest = vec![0; graph.node_count()];
    for &node in order.iter().rev() {
        longest[node.index()] =
            graph.neighbors(node).map(|to| longest[to.index()] + 1).max().unwrap_or(0);
        if longest[node.index()] > MOST_FALLS {
            let message =
                format!("this can move the hero more than {MOST_FALLS} times in one action");
            return report_fall(span_from(node), &message, reporter);
        }
    }
}

/// Reports an action that the hero can repeat at will, if that gains something in no time or makes goods to sell.
pub fn check_free_actions(analysis: &Analysis, types: &Types, reporter: &mut Reporter) {
    for (entry, scope) in analysis.entries.iter().zip(&types.scopes) {
        let item = analysis.get::<Item>(entry.link);
        let is_chosen = scope.has.contains(Has::CHOSEN_BY_HERO) && !entry.is::<Scene>();
        if !item.map_or(is_chosen, |item| item.uses.is_none()) {
            continue;
        }
        for action in entry.actions.iter().filter(|action| is_unlimited(analysis, action)) {
            if analysis.bounds(&action.time.expr).max <= 0 && Step::any(&action.steps, adds_up) {
                reporter
                    .report(
                        Code::Endless,
                        action.time.span,
                        "this can be used without end in one turn",
                    )
                    .help(
                        "let it take some `time`, or give it a `cost`, a `limit` or a `cooldown`",
                    );
            } else if action.steps.iter().all(|step| makes_goods(analysis, step))
                && !action.steps.is_empty()
            {
                reporter
                    .report(
                        Code::Profit,
                        action.steps[0].span,
                        "this makes goods to sell without end",
                    )
                    .help("give it a `cost` or a `limit`, or make something that has no `price`");
            }
        }
    }
}

pub(super) fn is_unlimited(analysis: &Analysis, action: &Action) -> bool {
    let uses_up = |step: &Step| {
        matches!(step.effect, Effect::Spend { .. } | Effect::Remove | Effect::Cure { .. })
    };
    action.limit.is_none()
        && action.cooldown.is_none()
        && action.condition.is_none()
        && action.aim.as_ref().is_none_or(|aim| aim.at.is_none())
        && action.cost.iter().all(|(_, cost)| analysis.bounds(&cost.expr).max <= 0)
        && !Step::any(&action.steps, uses_up)
}

/// Whether taking a step twice does more than taking it once.
pub(super) fn adds_up(step: &Step) -> bool {
    use Effect::{
        Adjust, Cast, Create, Damage, Improve, Raise, Regard, Slay, Spawn, Strike, Temper, Transfer,
    };
    matches!(
        step.effect,
        Damage { .. }
            | Adjust { .. }
            | Transfer { .. }
            | Raise { .. }
            | Regard { .. }
            | Spawn { .. }
            | Create { .. }
            | Improve { .. }
            | Temper { .. }
            | Effect::Tally { .. }
            | Cast { .. }
            | Strike
            | Slay
    )
}

fn makes_goods(analysis: &Analysis, step: &Step) -> bool {
    let Effect::Create { draw } = &step.effect else { return false };
    let DrawSource::Item(item) = draw.source else { return false };
    let item = &analysis.content[item];
    let is_valued = item.currency.is_some() || analysis.bounds(&item.price.expr).min > 0;
    is_valued
        && !item.unique
        && step.condition.is_none()
        && analysis.all::<Vendor>().next().is_some()
}
