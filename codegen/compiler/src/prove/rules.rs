//! Checks that every condition can hold, and that every step and modifier changes something.
//!
//! A condition is evaluated over ranges on each floor in turn, and is dead if it is false on all of
//! them. To say why, it is split into its requirements, and the first impossible one is named. A rule
//! is also dead if it waits for a signal that nothing sends or for an ability that its monster does not have.
//! `types` has already looked at whether each word suits its place.

use std::any::Any;

use foldhash::HashSet;

use super::Reporter;
use super::analysis::{
    Analysis, EffectSummary, Enclosing, EntryParts, Requirement, requirements, tested_mark,
};
use super::costs::granted;
use super::reach::Reachability;
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{
    Ability, Amount, Casting, Condition, CoreStat, Expr, Mark, Mod, Monster, Role, Rule, Selector,
    Stat, Status, Step, Table, Template, Terrain, Test, Trigger, Vendor,
};
use crate::schema::{Link, Pairs, Ref, Tabled, Words};

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let effects = analysis.entries.iter().flat_map(|entry| analysis.effects_of(entry));
    let signals: HashSet<Link> = effects.filter_map(|effect| Some(effect.signal?.0)).collect();
    for entry in &analysis.entries {
        let mut report = |span, message: &str, why: String, help: &str| {
            reporter.excuse(entry.link);
            if let Some(error) = reporter.report_once(Code::DeadRule, span, message) {
                error.note(why).help(help);
            }
        };
        for rule in entry.rules() {
            if let Some((why, help)) = why_never_fires(analysis, entry, rule, &signals) {
                report(rule.span, "this rule can never fire", why, help);
            }
        }
        let mut dead =
            |span, message: &str, why| report(span, message, why, "change it, or remove it");
        for (span, message, condition) in conditions(analysis, entry) {
            why_never_true(analysis, entry, condition)
                .into_iter()
                .for_each(|why| dead(span, message, why));
        }
        for selector in
            entry.phrases.iter().filter_map(|it| (it.value as &dyn Any).downcast_ref::<Selector>())
        {
            if let Some(why) =
                selector.filter.as_ref().and_then(|filter| why_test_fails(analysis, filter))
            {
                dead(selector.span, "this finds nothing", why);
            }
        }
        for (span, why) in
            entry.modifiers().filter_map(|modifier| why_changes_nothing(analysis, modifier))
        {
            dead(span, "this modifier does nothing", why.into());
        }
        for step in
            entry.steps.iter().filter(|step| EffectSummary::of(analysis, &step.effect).does_nothing)
        {
            dead(
                step.span,
                "this step does nothing",
                "its amount or its time is 0 or less, or it has no steps".into(),
            );
        }
        for rule in entry.rules().filter(|rule| rule.steps.is_empty()) {
            dead(rule.span, "this rule does nothing", "it has no steps under `do`".into());
        }
    }
}

/// The conditions of an entry that must be able to hold, but for those of its rules. Each comes with its error.
fn conditions<'c>(
    analysis: &Analysis<'c>,
    entry: &EntryParts<'c>,
) -> Vec<(Span, &'static str, &'c Condition)> {
    let mut found = Vec::new();
    for step in &entry.steps {
        found.extend(
            step.condition.as_deref().map(|it| (step.span, "this step can never be taken", it)),
        );
    }
    let of_rules = entry.rules().filter_map(|rule| rule.condition.as_deref());
    let seen: HashSet<Span> =
        of_rules.chain(found.iter().map(|it| it.2)).map(|it| it.span).collect();
    // `draws` and `obtainable` say more about a row or a vendor, and a library's terrain may spare what a campaign lacks.
    if entry.is::<Table>() || entry.is::<Vendor>() {
        return found;
    }
    let spares = analysis
        .get::<Terrain>(entry.link)
        .into_iter()
        .flat_map(|it| it.spares.iter().chain(&it.bars));
    let spares: Vec<Span> = spares.map(|condition| condition.span).collect();
    let lock =
        analysis.get::<Ability>(entry.link).and_then(|it| Some(it.lock.as_ref()?.condition.span));
    for phrase in
        entry.phrases.iter().filter(|it| !seen.contains(&it.span) && !spares.contains(&it.span))
    {
        let message = match phrase.enclosing {
            Enclosing::Modifier(_) => "this modifier can never apply",
            _ if lock == Some(phrase.span) => "this can never be learned",
            _ if !entry.actions.is_empty() => "this can never be used",
            _ => "this can never hold",
        };
        found
            .extend((phrase.value as &dyn Any).downcast_ref().map(|it| (phrase.span, message, it)));
    }
    found
}

fn why_changes_nothing(analysis: &Analysis, modifier: &Mod) -> Option<(Span, &'static str)> {
    let at_most = |changes: &Pairs<Ref<Stat>, Amount>, most| {
        changes
            .iter()
            .map(|(_, by)| by)
            .find(|by| analysis.bounds(&by.expr).max <= most)
            .map(|by| by.span)
    };
    let is_empty = modifier.flag.is_empty()
        && modifier.protect.is_none()
        && modifier.changes().all(|(_, by)| matches!(by.expr, Expr::Number(0)));
    match modifier.changes().next() {
        Some((_, first)) if is_empty => Some((first.span, "it changes every stat by 0")),
        // A modifier that only has words tells of what another entry's rule does for its holder.
        None if is_empty && modifier.describe.is_none() => {
            Some((modifier.span, "it has no stat, flag or `protect`"))
        }
        _ => (at_most(&modifier.sap, 0)
            .map(|span| (span, "`sap` takes away what is above 0, so write it without a sign")))
        .or_else(|| {
            at_most(&modifier.divide, 1).map(|span| (span, "`divide` counts only above 1"))
        }),
    }
}

/// The reason why a rule can never fire, and how to fix that.
fn why_never_fires(
    analysis: &Analysis,
    entry: &EntryParts,
    rule: &Rule,
    signals: &HashSet<Link>,
) -> Option<(String, &'static str)> {
    if rule.when == Trigger::Cast
        && monster_abilities(analysis, entry).is_some_and(|all| all.is_empty())
    {
        let why = format!("{} has nothing to cast", analysis.name(entry.link));
        return Some((why, "`grant` it an ability, or remove the rule"));
    }
    let condition = rule.condition.as_ref()?;
    let unsent = required_of_event(condition).find_map(|mark| {
        let Mark::Tag(tag) = mark else { return None };
        (rule.when == Trigger::Signal && !signals.contains(&tag.0))
            .then(|| format!("nothing sends the signal {}", analysis.name(tag.0)))
    });
    let why = unsent.or_else(|| why_never_true(analysis, entry, condition))?;
    Some((why, "change its `if`, or remove the rule"))
}

/// Reports a rule or modifier that waits for a status, template, terrain or ability that no run ever has.
pub fn check_awaited(analysis: &Analysis, reach: &Reachability, reporter: &mut Reporter) {
    for entry in analysis.entries.iter().filter(|entry| reach.has(entry.link)) {
        let of_rules = entry.rules().filter_map(|rule| rule.condition.as_deref());
        let of_steps = entry.steps.iter().filter_map(|step| step.condition.as_deref());
        let others = entry.modifiers().filter_map(|modifier| modifier.condition.as_deref());
        for condition in of_rules.chain(of_steps).chain(others) {
            let required =
                requirements(&condition.test, true).into_iter().filter(|(_, wanted)| *wanted);
            let mut links = required.filter_map(|(test, _)| tested_mark(test)?.link());
            let is_brought = |link: &Link| {
                [Status::KIND, Template::KIND, Terrain::KIND, Ability::KIND].contains(&link.kind)
            };
            if let Some(link) = links.find(|link| is_brought(link) && !reach.has(*link))
                && !reporter.is_from_library(link.span)
                && (reporter.is_from_library(analysis.entry(link).link.span)
                    || !reporter.is_waived(link, Code::Unreachable))
                && let Some(error) =
                    reporter.report_once(Code::DeadRule, condition.span, "this can never hold")
            {
                error.note(format!("nothing brings {} into a run", analysis.name(link)));
                error.help("apply, place or grant it somewhere, or ask for something else");
            }
        }
    }
}

/// The marks that the event must have for a condition to be true.
fn required_of_event(condition: &Condition) -> impl Iterator<Item = Mark> {
    requirements(&condition.test, true).into_iter().filter_map(|requirement| {
        let (Test::Is(Role::Event, mark), true) = requirement else { return None };
        Some(*mark)
    })
}

fn why_never_true(
    analysis: &Analysis,
    entry: &EntryParts,
    condition: &Condition,
) -> Option<String> {
    why_test_fails(analysis, &condition.test)
        .or_else(|| why_ability_is_missing(analysis, entry, condition))
}

fn why_test_fails(analysis: &Analysis, test: &Test) -> Option<String> {
    let is_impossible =
        |&(test, wanted): &Requirement| analysis.floors_where(test, wanted).is_empty();
    is_impossible(&(test, true)).then(|| {
        let cause = requirements(test, true).into_iter().find(is_impossible);
        let why = cause.and_then(|cause| why_impossible(analysis, cause));
        why.unwrap_or_else(|| "the parts of its `if` rule each other out".into())
    })
}

fn why_impossible(analysis: &Analysis, (test, wanted): Requirement) -> Option<String> {
    match test {
        Test::Compare(left, _, right, _) => Some(format!(
            "the two sides of a comparison in its `if` can only be {} and {}",
            analysis.bounds(left),
            analysis.bounds(right)
        )),
        Test::Chance(_) if wanted => Some("its chance is 0%".into()),
        Test::Chance(_) => Some("it needs a chance of 100% to fail".into()),
        Test::Is(..) | Test::On(..) | Test::Beside(..) | Test::Has(..) | Test::Wears(..) => {
            if let Some(Mark::Flag(flag)) = tested_mark(test) {
                return Some(format!("nothing sets the flag {}", quoted(flag.word())));
            }
            let Mark::Tag(tag) = tested_mark(test)? else { return None };
            Some(format!("nothing has the tag {}", analysis.name(tag.0)))
        }
        Test::All(_) | Test::Any(_) | Test::Not(_) | Test::Passes(..) => None,
    }
}

/// Catches a monster's modifier or rule that applies only when it uses an ability that it lacks.
fn why_ability_is_missing(
    analysis: &Analysis,
    entry: &EntryParts,
    condition: &Condition,
) -> Option<String> {
    required_of_event(condition).find_map(|mark| {
        let Mark::Ability(ability) = mark else { return None };
        let phrase = entry.phrases.iter().find(|phrase| phrase.span == condition.span)?;
        let is_missing = is_about_own_action(analysis, phrase.enclosing)
            && !monster_abilities(analysis, entry)?.contains(&ability.0);
        is_missing.then(|| {
            format!("{} does not have {}", analysis.name(entry.link), analysis.name(ability.0))
        })
    })
}

/// Whether the `event` of a rule or modifier is something that its holder does, and not suffers.
fn is_about_own_action(analysis: &Analysis, enclosing: Enclosing) -> bool {
    let of_own_action =
        [CoreStat::DamageDealt, CoreStat::SpellCost].map(|it| analysis.core_stat(it));
    match enclosing {
        Enclosing::Rule(rule) => matches!(rule.when, Trigger::Harm | Trigger::Kill | Trigger::Cast),
        Enclosing::Modifier(modifier) => {
            modifier.changes().all(|(stat, _)| of_own_action.contains(stat))
        }
        Enclosing::Other => false,
    }
}

/// If the entry is a monster, the abilities that it is granted and those that its rules cast or teach.
fn monster_abilities(analysis: &Analysis, entry: &EntryParts) -> Option<Vec<Link>> {
    let monster = analysis.get::<Monster>(entry.link)?;
    let templates = monster.templates.iter().map(|&template| &analysis.content[template].rule_set);
    let rule_sets =
        templates.chain(entry.rule_sets.iter().copied()).chain([&analysis.campaign.monster]);
    let mut abilities = Vec::new();
    for (rule_set, _) in rule_sets.flat_map(|rule_set| analysis.with_traits(rule_set)) {
        abilities.extend(granted(rule_set).map(|ability| ability.0));
        for rule in &rule_set.rules {
            Step::for_each(&rule.steps, |step| {
                if let Some(Casting::Spell(spell)) = EffectSummary::of(analysis, &step.effect).spell
                {
                    abilities.push(spell.0);
                }
            });
        }
    }
    Some(abilities)
}
