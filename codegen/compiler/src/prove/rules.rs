//! Every rule can fire, does something, and uses only the roles that its trigger has.

use foldhash::HashSet;

use super::Findings;
use super::study::{Outline, Study, Within, conjuncts};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::Trigger::*;
use crate::model::{Step, *};
use crate::schema::{Link, Walk, Words};

const WITH_OTHER: &[Trigger] = &[
    Hit, Miss, Struck, Harm, Hurt, Kill, Dying, Die, Sight, Seen, Approach, Signal, Dodge, Withdraw,
];
const WITH_ITEM: &[Trigger] =
    &[Hit, Miss, Struck, Harm, Hurt, Kill, Dying, Die, Take, Use, Cast, Destroy, Identify, Dodge];
const WITH_AMOUNT: &[Trigger] = &[Hit, Struck, Harm, Hurt, Kill, Take, Change, Dodge, Sight];
const WITHOUT_EVENT: &[Trigger] = &[Turn, Start, Expire, Act, Discover, Approach, Withdraw];
const OF_THE_HERO: &[Trigger] = &[Sight, Discover, Identify, Arrive, Leave];

pub fn check(study: &Study, found: &mut Findings) {
    let effects = study.outlines.iter().flat_map(Outline::effects);
    let signals: HashSet<Link> = effects
        .filter_map(|effect| if let Effect::Signal { tag } = effect { Some(tag.0) } else { None })
        .collect();
    for outline in &study.outlines {
        for rule in outline.rules() {
            if let Some((why, help)) = never_fires(study, outline, rule, &signals) {
                found
                    .report(Code::DeadRule, rule.span, "this rule can never fire")
                    .note(why)
                    .help(help);
            }
        }
        roles(outline, found);
        for modifier in outline.mods() {
            let idle = modifier.flag.is_empty()
                && modifier.protect.is_none()
                && modifier.changes().all(|(_, by)| is_zero(by));
            match (&modifier.condition, modifier.changes().next()) {
                (Some(condition), _) => {
                    _ = never_holds(study, outline, condition).map(|why| {
                        dead(found, condition.span, "this modifier can never apply", why)
                    })
                }
                (None, Some((_, by))) if idle => dead(
                    found,
                    by.span,
                    "this modifier does nothing",
                    "it changes every stat by 0".into(),
                ),
                _ => {}
            }
        }
        for condition in outline.actions.iter().filter_map(|action| action.condition.as_ref()) {
            never_holds(study, outline, condition)
                .into_iter()
                .for_each(|why| dead(found, condition.span, "this can never be used", why));
        }
        for (_, step) in &outline.steps {
            if let Some(why) =
                step.condition.as_ref().and_then(|condition| never_holds(study, outline, condition))
            {
                dead(found, step.span, "this step can never be taken", why);
            } else if is_idle(&step.effect) {
                dead(
                    found,
                    step.span,
                    "this step does nothing",
                    "its amount is 0, or it has no steps".into(),
                );
            }
        }
    }
}

fn dead(found: &mut Findings, span: Span, message: &str, why: String) {
    found.report(Code::DeadRule, span, message).note(why).help("change it, or remove it");
}

fn is_zero(amount: &Amount) -> bool {
    matches!(amount.expr, Expr::Number(0))
}

fn is_idle(effect: &Effect) -> bool {
    match effect {
        Effect::Damage { blow, .. } => is_zero(&blow.amount),
        Effect::Adjust { meters } | Effect::Transfer { meters } => {
            meters.iter().all(|(_, by)| is_zero(by))
        }
        Effect::Raise { stats } => stats.iter().all(|(_, by)| is_zero(by)),
        Effect::Regard { favor, anger, .. } => favor.iter().chain(anger).all(is_zero),
        Effect::Apply { lasting, .. } => lasting.turns.as_ref().is_some_and(is_zero),
        Effect::Push { tiles: amount, .. }
        | Effect::Improve { plus: amount }
        | Effect::Temper { sides: amount }
        | Effect::Recharge { percent: amount }
        | Effect::Rouse { wariness: amount }
        | Effect::Travel { floors: amount } => is_zero(amount),
        Effect::Spawn { draw, .. } | Effect::Create { draw } => {
            matches!(draw.count, Expr::Number(0))
        }
        Effect::Do { steps } | Effect::OneOf { steps } => steps.is_empty(),
        _ => false,
    }
}

/// The abilities that an entry has, if it is a monster: it can come by no others.
fn abilities(study: &Study, outline: &Outline) -> Option<Vec<Link>> {
    let monster = study.get::<Monster>(outline.link)?;
    let laid = monster.templates.iter().map(|&template| &study.content[template].rule_set);
    let parts = laid
        .chain([&monster.rule_set, &study.campaign.monster])
        .flat_map(|rule_set| study.parts(rule_set));
    let cast = |step: &Step| {
        if let Effect::Cast { spell: Casting::Spell(spell) }
        | Effect::Learn { spell: Casting::Spell(spell) } = step.effect
        {
            Some(spell.0)
        } else {
            None
        }
    };
    Some(
        parts
            .flat_map(|(part, _)| {
                part.grant
                    .iter()
                    .map(|ability| ability.0)
                    .chain(part.find_all::<Step>().into_iter().filter_map(cast))
            })
            .collect(),
    )
}

fn never_holds(study: &Study, outline: &Outline, condition: &Condition) -> Option<String> {
    if !study.floors_where(&condition.test, true).is_empty() {
        return lacked_ability(study, outline, condition);
    }
    let parts = conjuncts(&condition.test, true);
    let cause = parts.iter().find(|(test, wanted)| study.floors_where(test, *wanted).is_empty());
    Some(match cause {
        Some((Test::Compare(left, _, right), _)) => {
            let given = study.given(&[]);
            format!(
                "the two sides of a comparison in its `if` can only be {} and {}",
                given.bounds(left),
                given.bounds(right)
            )
        }
        Some((Test::Chance(_), true)) => "its chance is 0%".into(),
        Some((Test::Chance(_), false)) => "it needs a chance of 100% to fail".into(),
        Some((
            Test::Is(_, Mark::Tag(tag))
            | Test::On(_, Mark::Tag(tag))
            | Test::Beside(_, Mark::Tag(tag))
            | Test::Has(_, Mark::Tag(tag))
            | Test::Wears(_, Mark::Tag(tag)),
            _,
        )) => format!("nothing has the tag {}", study.name(tag.0)),
        _ => "the parts of its `if` rule each other out".into(),
    })
}

/// A monster's own bonus or reaction for an ability that it does not have.
fn lacked_ability(study: &Study, outline: &Outline, condition: &Condition) -> Option<String> {
    let within = outline
        .phrases
        .iter()
        .find(|phrase| outline.is::<Monster>() && phrase.span == condition.span)?
        .within;
    let is_own_doing = match within {
        Within::Rule(rule) => matches!(rule.when, Cast | Harm | Kill),
        Within::Mod(modifier) => modifier.changes().all(|(stat, _)| {
            [CoreStat::DamageDealt, CoreStat::SpellCost]
                .iter()
                .any(|&core| study.core_stat(core) == *stat)
        }),
        _ => false,
    };
    let parts = conjuncts(&condition.test, true);
    parts.iter().find_map(|(test, wanted)| match test {
        Test::Is(Role::Event, Mark::Ability(ability))
            if *wanted && is_own_doing && !abilities(study, outline)?.contains(&ability.0) =>
        {
            Some(format!("{} does not have {}", study.name(outline.link), study.name(ability.0)))
        }
        _ => None,
    })
}

fn never_fires(
    study: &Study,
    outline: &Outline,
    rule: &Rule,
    signals: &HashSet<Link>,
) -> Option<(String, &'static str)> {
    let (when, name) = (quoted(rule.when.word()), study.name(outline.link));
    let of_hero = outline.is::<Race>()
        || outline.is::<Class>()
        || outline.is::<Talent>()
        || outline.is::<God>()
        || outline.is::<Meter>();
    let misplaced = match rule.when {
        Seen | Expire if of_hero => true,
        Expire => outline.is::<Item>(),
        when => outline.is::<Monster>() && OF_THE_HERO.contains(&when),
    };
    if misplaced {
        return Some((
            format!("{when} never happens to the holder of {name}"),
            "choose another trigger",
        ));
    }
    if rule.every.is_some() && rule.when != Turn {
        return Some((
            format!("`every` counts turns, and this rule waits for {when}"),
            "use `when: turn`, or a `limit`",
        ));
    }
    if rule.when == Cast && abilities(study, outline).is_some_and(|all| all.is_empty()) {
        return Some((
            format!("{name} has nothing to cast"),
            "`grant` it an ability, or remove the rule",
        ));
    }
    let condition = rule.condition.as_ref()?;
    let parts = conjuncts(&condition.test, true);
    let unsent = parts.iter().find_map(|(test, wanted)| match test {
        Test::Is(Role::Event, Mark::Tag(tag))
            if *wanted && rule.when == Signal && !signals.contains(&tag.0) =>
        {
            Some(format!("nothing sends the signal {}", study.name(tag.0)))
        }
        _ => None,
    });
    unsent
        .or_else(|| never_holds(study, outline, condition))
        .map(|why| (why, "change its `if`, or remove the rule"))
}

fn roles(outline: &Outline, found: &mut Findings) {
    // A trait or template may be held by a status or an item, which bring roles of their own.
    let lent = outline.is::<Trait>() || outline.is::<Template>();
    for phrase in &outline.phrases {
        let Within::Rule(rule) = phrase.within else { continue };
        let has = |triggers: &[Trigger]| triggers.contains(&rule.when);
        let mut lacking = None;
        phrase.value.walk(|any| {
            let is_amount = any.downcast_ref() == Some(&Variable::Amount)
                || matches!(any.downcast_ref(), Some(Part::Amount));
            lacking = lacking.or(match any.downcast_ref() {
                Some(Role::Other) if !has(WITH_OTHER) && !lent && !outline.is::<Status>() => {
                    Some(("other", WITH_OTHER))
                }
                Some(Role::Item) if !has(WITH_ITEM) && !lent && !outline.is::<Item>() => {
                    Some(("item", WITH_ITEM))
                }
                Some(Role::Event) if has(WITHOUT_EVENT) => {
                    Some(("event", &[Hit, Harm, Hurt, Kill, Cast, Change, Signal][..]))
                }
                _ if is_amount && !has(WITH_AMOUNT) => Some(("amount", WITH_AMOUNT)),
                _ => None,
            });
        });
        if let Some((role, triggers)) = lacking {
            let triggers: Vec<_> = triggers.iter().map(|trigger| trigger.word()).collect();
            found
                .report(
                    Code::MissingRole,
                    phrase.span,
                    format!("there is no `{role}` in a rule with `when: {}`", rule.when.word()),
                )
                .note(format!("`{role}` comes with {}", triggers.join(", ")))
                .help(
                    "choose one of those triggers, or say who is meant, as in `to: foes within 1`",
                );
        }
    }
}
