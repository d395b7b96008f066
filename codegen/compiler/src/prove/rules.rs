//! Checks that every rule can fire, and that every step and modifier does something.
//!
//! A condition is evaluated over ranges on each floor in turn, and is dead if it is false on all of
//! them. To say why, it is split into its requirements, and the first impossible one is named. A rule
//! is also dead if its trigger never happens to its holder, or if it waits for a signal that nothing
//! sends or for an ability that its monster does not have.

use foldhash::HashSet;

use super::Reporter;
use super::analysis::{
    Analysis, EffectSummary, Enclosing, EntryParts, Holder, Requirement, TriggerSummary,
    requirements, tested_mark,
};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{
    Casting, Class, Condition, CoreStat, Expr, God, Item, Mark, Meter, Mod, Monster, Race, Role,
    Rule, Step, Talent, Test, Trigger,
};
use crate::schema::{Link, Words};

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let effects = analysis.entries.iter().flat_map(|entry| analysis.effects_of(entry));
    let signals: HashSet<Link> = effects.filter_map(|effect| Some(effect.signal?.0)).collect();
    for entry in &analysis.entries {
        for rule in entry.rules() {
            if let Some((why, help)) = why_never_fires(analysis, entry, rule, &signals) {
                reporter
                    .report(Code::DeadRule, rule.span, "this rule can never fire")
                    .note(why)
                    .help(help);
            }
        }
        for modifier in entry.modifiers() {
            check_modifier(analysis, entry, modifier, reporter);
        }
        for condition in entry.actions.iter().filter_map(|action| action.condition.as_ref()) {
            if let Some(why) = why_never_true(analysis, entry, condition) {
                report_dead(reporter, condition.span, "this can never be used", why);
            }
        }
        for step in &entry.steps {
            check_step(analysis, entry, step, reporter);
        }
    }
}

fn check_modifier(
    analysis: &Analysis,
    entry: &EntryParts,
    modifier: &Mod,
    reporter: &mut Reporter,
) {
    if let Some(condition) = &modifier.condition {
        if let Some(why) = why_never_true(analysis, entry, condition) {
            report_dead(reporter, condition.span, "this modifier can never apply", why);
        }
    } else if let Some((_, first)) = modifier.changes().next()
        && modifier.flag.is_empty()
        && modifier.protect.is_none()
        && modifier.changes().all(|(_, by)| matches!(by.expr, Expr::Number(0)))
    {
        let why = "it changes every stat by 0".into();
        report_dead(reporter, first.span, "this modifier does nothing", why);
    }
}

fn check_step(analysis: &Analysis, entry: &EntryParts, step: &Step, reporter: &mut Reporter) {
    if let Some(condition) = &step.condition
        && let Some(why) = why_never_true(analysis, entry, condition)
    {
        report_dead(reporter, step.span, "this step can never be taken", why);
    } else if EffectSummary::of(analysis, &step.effect).does_nothing {
        let why = "its amount is 0, or it has no steps".into();
        report_dead(reporter, step.span, "this step does nothing", why);
    }
}

fn report_dead(reporter: &mut Reporter, span: Span, message: &str, why: String) {
    reporter.report(Code::DeadRule, span, message).note(why).help("change it, or remove it");
}

/// The reason why a rule can never fire, and how to fix that.
fn why_never_fires(
    analysis: &Analysis,
    entry: &EntryParts,
    rule: &Rule,
    signals: &HashSet<Link>,
) -> Option<(String, &'static str)> {
    let (when, name) = (quoted(rule.when.word()), analysis.name(entry.link));
    if !can_be_held_by(entry, TriggerSummary::of(rule.when).holder) {
        let why = format!("{when} never happens to the holder of {name}");
        return Some((why, "choose another trigger"));
    }
    if rule.every.is_some() && rule.when != Trigger::Turn {
        let why = format!("`every` counts turns, and this rule waits for {when}");
        return Some((why, "use `when: turn`, or a `limit`"));
    }
    if rule.when == Trigger::Cast
        && monster_abilities(analysis, entry).is_some_and(|all| all.is_empty())
    {
        let why = format!("{name} has nothing to cast");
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

fn can_be_held_by(entry: &EntryParts, holder: Holder) -> bool {
    let is_heros = entry.is::<Race>()
        || entry.is::<Class>()
        || entry.is::<Talent>()
        || entry.is::<God>()
        || entry.is::<Meter>();
    match holder {
        Holder::Anyone => true,
        Holder::Hero => !entry.is::<Monster>(),
        Holder::Monster => !is_heros,
        Holder::Temporary => !is_heros && !entry.is::<Item>(),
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
    let is_impossible =
        |&(test, wanted): &Requirement| analysis.floors_where(test, wanted).is_empty();
    if !is_impossible(&(&condition.test, true)) {
        return why_ability_is_missing(analysis, entry, condition);
    }
    let cause = requirements(&condition.test, true).into_iter().find(is_impossible);
    let why = cause.and_then(|cause| why_impossible(analysis, cause));
    Some(why.unwrap_or_else(|| "the parts of its `if` rule each other out".into()))
}

fn why_impossible(analysis: &Analysis, (test, wanted): Requirement) -> Option<String> {
    match test {
        Test::Compare(left, _, right) => Some(format!(
            "the two sides of a comparison in its `if` can only be {} and {}",
            analysis.bounds(left),
            analysis.bounds(right)
        )),
        Test::Chance(_) if wanted => Some("its chance is 0%".into()),
        Test::Chance(_) => Some("it needs a chance of 100% to fail".into()),
        Test::Is(..) | Test::On(..) | Test::Beside(..) | Test::Has(..) | Test::Wears(..) => {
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
        Enclosing::Rule(rule) => TriggerSummary::of(rule.when).is_own_action,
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
    let rule_sets = templates.chain([&monster.rule_set, &analysis.campaign.monster]);
    let mut abilities = Vec::new();
    for (rule_set, _) in rule_sets.flat_map(|rule_set| analysis.with_traits(rule_set)) {
        abilities.extend(rule_set.grant.iter().map(|ability| ability.0));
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
