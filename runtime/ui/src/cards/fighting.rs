//! How a monster fights: its wind-up, its leader, its phase, its tactics and its abilities.

use eldritch_engine::content::{AbilityId, Id, Maneuver, Monster, RuleSet, StatusId, Tone};
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::view::{Creature, soon};
use eldritch_engine::game::{ActorView, View};

use super::{named_rule, rules_now};
use crate::palette;
use crate::widgets::{Line, bullet, heading, line, plain};

/// What it is about to do, and whom it follows.
pub fn intentions(view: View, seen: &Creature) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some((ability, turns)) = seen.windup {
        let text = format!("It is winding up {}, which lands {}.", ability.name, soon(turns));
        lines.push(line(text, palette::tone(Tone::Danger)));
    }
    let leader = view.leader_of(seen);
    lines.extend(leader.map(|leader| plain(format!("It is led by {}.", leader.who.the()))));
    let leads = |other: &Creature| view.leader_of(other).is_some_and(|leader| leader.id == seen.id);
    let followers = view.creatures().filter(leads).count();
    lines.extend((followers > 0).then(|| plain(format!("It leads {followers} of those in view."))));
    lines
}

/// The rules that it fights by now, in the order in which their tactics are tried.
pub fn ways(view: View, seen: &Creature) -> Vec<Line> {
    let ActorView::Monster { kind, templates, .. } = seen.who else { return Vec::new() };
    let mut lines = Vec::from_iter(view.statuses_of(seen).flat_map(status_tactics));
    let templates = templates.into_iter().rev().flatten().map(|laid| &laid.get().rule_set);
    let mut told = Vec::from_iter(templates.chain([&kind.get().rule_set]));
    lines.extend(told.iter().flat_map(|rule_set| rules_now(view, rule_set, 0)));
    let phase = view.phase_of(seen);
    told.extend(phase.map(|phase| &phase.rule_set));
    let is_untold = |&ability: &AbilityId| !told.iter().any(|rule_set| tells_of(rule_set, ability));
    lines.extend(view.abilities_of(seen).filter(is_untold).map(|it| named_rule(view, it)));
    let Some(phase) = phase else { return lines };
    let phases = kind.get().phases;
    let place = phases.iter().position(|listed| std::ptr::eq(listed, phase)).unwrap_or(0);
    let title = heading(format!("Phase {} of {}: {}", place + 1, phases.len(), phase.name));
    let always = (!lines.is_empty()).then(|| heading("In every phase"));
    [title]
        .into_iter()
        .chain(rules_now(view, &phase.rule_set, 0))
        .chain(always)
        .chain(lines)
        .collect()
}

/// The rules of a kind of monster, in all of its phases.
pub fn ways_of_kind(view: View, monster: &'static Monster) -> Vec<Line> {
    let own = &monster.rule_set;
    let granted = own.traits.iter().flat_map(|used| used.id.get().rule_set.grant).copied();
    let untold = granted.filter(|&ability| !tells_of(own, ability)).map(|it| named_rule(view, it));
    let mut lines = Vec::from_iter(rules_now(view, own, 0).chain(untold));
    for (number, phase) in (1..).zip(monster.phases) {
        lines.push(heading(format!("Phase {number}: {}", phase.name)));
        lines.extend(rules_now(view, &phase.rule_set, 0));
    }
    lines
}

/// Whether a rule set's own text says what an ability does.
fn tells_of(rule_set: &RuleSet, ability: AbilityId) -> bool {
    let uses = |maneuver: &Maneuver| matches!(*maneuver, Maneuver::Use(used, _) if used == ability);
    rule_set.grant.contains(&ability)
        || rule_set.tactics.iter().any(|tactic| uses(&tactic.maneuver))
        || rule_set
            .traits
            .iter()
            .any(|used| !used.id.hidden && tells_of(&used.id.rule_set, ability))
}

/// The lines of a status that say how its holder fights. Those of its own tactics and blows come first in its text,
/// and the rest may be written to the hero.
fn status_tactics(status: StatusId) -> impl Iterator<Item = Line> {
    let rule_set = &status.get().rule_set;
    let fights = |rule_set: &RuleSet| rule_set.tactics.len() + rule_set.blows.len();
    let is_of_trait = move |text: &str| {
        rule_set
            .traits
            .iter()
            .any(|used| fights(&used.id.rule_set) > 0 && text.starts_with(used.id.name))
    };
    let lines = rule_set.text.iter().enumerate();
    lines
        .filter(move |(place, text)| *place < fights(rule_set) || is_of_trait(text))
        .map(move |(_, text)| bullet(format!("{}: {text}", capitalized(status.name))))
}
