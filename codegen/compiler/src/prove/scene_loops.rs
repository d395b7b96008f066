//! Checks scenes that lead to one another: the player must be able to leave them, and must not gain by going round.

use foldhash::{HashMap, HashSet};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::Reporter;
use super::analysis::Analysis;
use super::repeats::{adds_up, is_unlimited};
use crate::diagnostic::Code;
use crate::model::{Action, Effect, Scene, Step};
use crate::schema::Link;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    // An edge is an answer that can always be given, and that always shows a scene.
    let mut graph = DiGraph::<&Scene, (&Action, &Step)>::new();
    let nodes: HashMap<Link, NodeIndex> =
        analysis.all::<Scene>().map(|(link, scene)| (link, graph.add_node(scene))).collect();
    for (link, scene) in analysis.all::<Scene>() {
        let answers = scene.options.iter().map(|choice| &choice.action);
        for answer in answers.filter(|answer| is_unlimited(analysis, answer)) {
            for (step, next) in scenes_shown(answer) {
                graph.add_edge(nodes[&link], nodes[&next], (answer, step));
            }
        }
    }
    for component in kosaraju_scc(&graph) {
        let members: HashSet<NodeIndex> = component.iter().copied().collect();
        let edges = component.iter().flat_map(|&node| graph.edges(node));
        let inside: Vec<(&Action, &Step)> = edges
            .filter(|edge| members.contains(&edge.target()))
            .map(|edge| *edge.weight())
            .collect();
        let Some(&(_, first)) = inside.first() else { continue };
        let stays_inside =
            |answer: &Action| scenes_shown(answer).any(|(_, next)| members.contains(&nodes[&next]));
        let is_trap = component.iter().map(|&node| graph[node]).all(|scene| {
            scene.offers.is_none() && scene.options.iter().all(|it| stays_inside(&it.action))
        });
        let is_instant = inside.iter().all(|(it, _)| analysis.bounds(&it.time.expr).max <= 0);
        let gainful = inside.iter().find(|(answer, _)| Step::any(&answer.steps, adds_up));
        if is_trap {
            reporter
                .report(Code::Endless, first.span, "the player can never leave this scene")
                .help("add an option that shows no scene");
        } else if let Some((_, step)) = gainful.filter(|_| is_instant) {
            reporter
                .report(Code::Endless, step.span, "this can be chosen without end in one turn")
                .help("give the option some `time`, a `cost` or a `limit`");
        }
    }
}

fn scenes_shown(answer: &Action) -> impl Iterator<Item = (&Step, Link)> {
    let sure = answer.steps.iter().filter(|step| step.condition.is_none());
    sure.filter_map(|step| match step.effect {
        Effect::Scene { scene } => Some((step, scene.0)),
        _ => None,
    })
}
