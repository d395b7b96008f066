//! Types the rule language, so that nothing that builds is passed over in silence.
//!
//! The engine reads every phrase in a scope, where a role may be absent, and an effect does nothing to a target
//! of the wrong kind. This proof walks each entry with a [`Scope`] of its own, in which a role stands for all that
//! it may turn out to be. [`signatures`] says what each word takes and brings, and a word is at fault if nothing
//! that it may get suits it. So whatever can ever work is accepted.
//!
//! Most entries fix their own scope: a monster's rules are a monster's. A trait, status, template or ability gets
//! its scope from whatever uses it. Those scopes are joined, and the entry is walked again whenever the join grows.
//! A scope is a few sets of bits that only grow, so each entry is walked a bounded number of times.
//!
//! A fault in such a shared entry is reported in the first of these ways that applies:
//!
//! 1. In the entry, if the fault is there even in the widest scope.
//! 2. At a use, if the entry does nothing at all in that use's scope.
//! 3. In the entry, if none of its uses suits that part of it.
//!
//! A parent may give its heirs more than each of them needs, so a part is at fault only if it is in all of them.

mod actions;
mod census;
mod conditions;
mod entries;
mod kinds;
mod options;
mod phrases;
mod rule_sets;
mod scope;
mod signatures;
mod steps;
mod tactics;
mod typer;

use std::collections::VecDeque;

pub use census::Census;
use entries::is_shared;
use foldhash::{HashMap, HashSet};
pub use kinds::Kinds;
pub use scope::{Has, Scope};
pub use signatures::acts_on_in_words;
use typer::{Cause, Fault, Findings, Place, Typer, Use};

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::{Code, Level, Span};
use crate::model::{Ability, Item};
use crate::resolve::Resolved;
use crate::schema::Link;

/// What the other proofs learn from the types.
pub struct Types {
    /// By node, who holds each entry and how. It is empty for a shared entry that nothing uses.
    pub scopes: Vec<Scope>,
    /// Whose meters a step can fill.
    pub gains: HashMap<Link, Kinds>,
}

struct Checker<'c> {
    analysis: &'c Analysis<'c>,
    census: &'c Census,
    resolved: &'c Resolved<'c>,
    /// By node.
    scopes: Vec<Scope>,
    findings: Vec<Findings>,
    pending: VecDeque<usize>,
    is_pending: Vec<bool>,
}

pub fn check<'c>(
    analysis: &'c Analysis<'c>,
    census: &Census,
    reporter: &mut Reporter<'c>,
) -> Types {
    let nodes = analysis.entries.len();
    let mut checker = Checker {
        analysis,
        census,
        resolved: reporter.resolved,
        scopes: vec![Scope::default(); nodes],
        findings: std::iter::repeat_with(Findings::default).take(nodes).collect(),
        pending: VecDeque::new(),
        is_pending: vec![false; nodes],
    };
    checker.spread_scopes();
    checker.place_faults(reporter);
    report(analysis, &checker.findings, reporter);
    let mut gains = HashMap::<Link, Kinds>::default();
    for &(meter, whose) in checker.findings.iter().flat_map(|found| &found.gains) {
        *gains.entry(meter).or_default() |= whose;
    }
    Types { scopes: checker.scopes, gains }
}

impl<'c> Checker<'c> {
    fn typer(&self, entry: Link) -> Typer<'c> {
        let Self { analysis, census, resolved, .. } = *self;
        let entry = analysis.entry(entry).link;
        let node = &resolved.written(entry.kind, entry.index).node;
        Typer {
            analysis,
            census,
            entry,
            node,
            place: Place::Other("this"),
            found: Findings::default(),
        }
    }

    fn shared(&self, entry: Link, scope: &Scope) -> Findings {
        let mut typer = self.typer(entry);
        typer.options();
        typer.shared_entry(scope);
        typer.found
    }

    fn spread_scopes(&mut self) {
        let analysis = self.analysis;
        for (node, entry) in analysis.entries.iter().enumerate() {
            let mut typer = self.typer(entry.link);
            if !is_shared(entry.link) {
                self.scopes[node].me = typer.own_entry();
                self.keep(node, typer.found);
            } else if entry.is::<Ability>() && self.census.holding.contains(&entry.link) {
                // An item may teach its spell, cast it as its use, or cast it at anything from a rule.
                let user = Scope { item: Kinds::OWN_ITEM, ..typer.scope_of(Kinds::HERO) };
                let scope = typer.chosen(&user.with(Has::TAUGHT | Has::KNOWN));
                self.widen(node, Scope { event: Kinds::ABILITY | Kinds::USED_ITEM, ..scope });
            }
        }
        while let Some(node) = self.pending.pop_front() {
            self.is_pending[node] = false;
            self.keep(node, self.shared(analysis.entries[node].link, &self.scopes[node]));
        }
    }

    fn keep(&mut self, node: usize, found: Findings) {
        found.uses.iter().for_each(|it| self.widen(self.analysis.node(it.entry), it.scope));
        self.findings[node] = found;
    }

    fn widen(&mut self, node: usize, scope: Scope) {
        let joined = self.scopes[node].join(scope);
        if std::mem::replace(&mut self.scopes[node], joined) != joined
            && !std::mem::replace(&mut self.is_pending[node], true)
        {
            self.pending.push_back(node);
        }
    }

    /// Decides where the faults of shared entries are reported, in the three ways listed above.
    fn place_faults(&mut self, reporter: &Reporter) {
        let analysis = self.analysis;
        let is_reported =
            |it: &Fault| it.cause == Cause::Itself || !reporter.is_from_library(it.span);
        let mut is_broken = vec![false; self.findings.len()];
        for (node, entry) in analysis.entries.iter().enumerate() {
            let is_unused = self.scopes[node] == Scope::default();
            if is_shared(entry.link) && (is_unused || !self.findings[node].faults.is_empty()) {
                let mut widest = self.shared(entry.link, &Scope::WIDEST);
                widest.faults.retain(is_reported);
                is_broken[node] = !widest.faults.is_empty();
                if is_unused || is_broken[node] {
                    self.findings[node] = Findings { uses: Vec::new(), ..widest };
                }
            }
        }
        let misused = self.blame_uses(&is_broken, reporter);
        for (node, entry) in analysis.entries.iter().enumerate() {
            let is_narrowed = is_shared(entry.link) && !is_broken[node];
            self.findings[node].faults.retain(|fault| match fault.cause {
                Cause::Guard if is_narrowed || entry.is::<Item>() => false,
                _ if is_narrowed && fault.related.is_none() => {
                    !misused.contains(&node) && !reporter.is_from_library(fault.span)
                }
                _ => is_reported(fault),
            });
        }
    }

    /// Adds a fault for each use in which a shared entry does nothing. Returns the nodes of those entries.
    fn blame_uses(&mut self, is_broken: &[bool], reporter: &Reporter) -> HashSet<usize> {
        let (mut verdicts, mut blamed) = (HashMap::default(), Vec::new());
        for (user, found) in self.findings.iter().enumerate() {
            for used in &found.uses {
                let node = self.analysis.node(used.entry);
                let is_sound = self.scopes[node] == used.scope && self.findings[node].is_alive;
                // An ability that nobody who chooses it can use is itself at fault, and not each of them.
                let is_useless = self.scopes[node].has.intersects(Has::CHOSEN)
                    && !self.findings[node].is_alive
                    && !reporter.is_from_library(self.analysis.entries[node].link.span);
                if is_sound || is_useless || is_broken[node] {
                    continue;
                }
                let verdict = verdicts.entry((node, used.scope)).or_insert_with(|| {
                    let found = self.shared(used.entry, &used.scope);
                    found.faults.into_iter().next_back().filter(|_| !found.is_alive)
                });
                blamed.extend(verdict.as_ref().map(|cause| (user, node, self.misuse(used, cause))));
            }
        }
        let misused = blamed.iter().map(|&(_, node, _)| node).collect();
        blamed.into_iter().for_each(|(user, _, fault)| self.findings[user].faults.push(fault));
        misused
    }

    fn misuse(&self, used: &Use, cause: &Fault) -> Fault {
        Fault {
            code: Code::Misfit,
            span: used.entry.span,
            part: used.part,
            message: format!("{} does nothing here", self.analysis.name(used.entry)),
            note: cause.note.clone(),
            help: cause.help.clone(),
            related: Some((cause.span, cause.message.clone())),
            cause: Cause::Campaign,
        }
    }
}

/// Reports the faults that every entry with the faulty part has.
fn report(analysis: &Analysis, findings: &[Findings], reporter: &mut Reporter) {
    // For each faulty part and fault, how many entries have it, and the last that was counted.
    let mut holders = HashMap::<Span, (usize, usize)>::default();
    let mut sufferers = HashMap::<(Span, Span), (usize, usize)>::default();
    let count = |(count, last): &mut (usize, usize), node| {
        *count += usize::from(*count == 0 || *last != node);
        *last = node;
    };
    for (node, found) in findings.iter().enumerate() {
        for fault in &found.faults {
            count(sufferers.entry((fault.part, fault.span)).or_default(), node);
            holders.entry(fault.part).or_default();
        }
    }
    for (node, found) in findings.iter().enumerate().filter(|_| !sufferers.is_empty()) {
        found
            .parts
            .iter()
            .for_each(|it| holders.get_mut(it).into_iter().for_each(|it| count(it, node)));
    }
    for (entry, found) in analysis.entries.iter().zip(findings) {
        for fault in &found.faults {
            if sufferers[&(fault.part, fault.span)].0 < holders[&fault.part].0 {
                continue;
            }
            let reported = if fault.code.level() == Level::Warning {
                reporter.unless_waived(entry.link, fault.code, fault.span, fault.message.clone())
            } else {
                reporter.excuse(entry.link);
                reporter.report_once(fault.code, fault.span, &*fault.message)
            };
            if let Some(error) = reported {
                error.help(&*fault.help).notes.extend(fault.note.clone());
                error.related.extend(fault.related.clone());
            }
        }
    }
}
