//! The campaign can be won, and each ending's needs can be met.

use super::Findings;
use super::reach::Reach;
use super::study::{Outline, Study};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Link;

const OUTCOMES: [&str; 3] = ["death", "resigned", "stalled"];

/// A need that names something out of reach is reported as that thing.
pub fn check(study: &Study, reach: &Reach, found: &mut Findings) {
    if study.all::<Ending>().all(|(_, ending)| !ending.wins) {
        found
            .report(Code::Unwinnable, study.root.span, "this campaign cannot be won")
            .note("none of its endings has `wins: true`")
            .help("add one under `endings`, and a rule that does `finish` with it");
    }
    for (link, ending) in study.all::<Ending>() {
        if OUTCOMES.contains(&ending.id.as_str()) {
            let message = format!("an ending cannot have the id {}", study.name(link));
            found
                .report(Code::BadId, link.span, message)
                .note("scores and `simulate` give that word for a run that reaches no ending")
                .help("choose another id");
        }
        for (why, help) in ending.needs.iter().filter_map(|need| obstacle(study, reach, need)) {
            let (span, message) = (
                found.field(link, "needs"),
                format!("the needs of {} cannot be met", study.name(link)),
            );
            found.report(Code::Unwinnable, span, message).note(why).help(help);
        }
    }
}

fn obstacle(study: &Study, reach: &Reach, need: &Need) -> Option<(String, &'static str)> {
    let met = || study.outlines.iter().filter(|outline| reach.has(outline.link));
    let effects = || met().flat_map(Outline::effects);
    let absent = |link: Link| {
        (!reach.has(link)).then(|| {
            (
                format!("{} is never in the game", study.name(link)),
                "place it in a region or a vault, or grant it",
            )
        })
    };
    match *need {
        Need::Reach(terrain) => absent(terrain.0),
        Need::Use(ability) if !study.content[ability].is_spell => absent(ability.0),
        Need::Take(item) => study.content[item].fixed.then(|| {
            (format!("{} is `fixed`, so it cannot be taken", study.name(item.0)), "remove `fixed`")
        }),
        Need::Destroy(item) => {
            let removes =
                effects().any(|effect| matches!(effect, Effect::Remove | Effect::Spend { .. }));
            (!removes && study.content[item].uses.is_none()).then(|| {
                (
                    format!("nothing destroys {}", study.name(item.0)),
                    "give it a `use` that does `remove: item`",
                )
            })
        }
        Need::Kill(monster) => {
            let immune = |kind| {
                study
                    .parts(&study.content[monster].rule_set)
                    .any(|(part, _)| part.immune.contains(&Mark::DamageType(kind)))
            };
            let mut kinds =
                study.all::<DamageType>().filter(|(_, kind)| study.content[kind.meter].is_health());
            let invulnerable = kinds.all(|(kind, _)| kind.to().is_some_and(immune))
                && !effects().any(|effect| matches!(effect, Effect::Slay));
            invulnerable.then(|| {
                (
                    format!("{} is immune to every type of damage", study.name(monster.0)),
                    "take a type out of its `immune`",
                )
            })
        }
        Need::Please(wanted) => {
            let pleases = |effect: &Effect| matches!(effect, Effect::Regard { favor: Some(favor), .. } if study.given(&[]).bounds(&favor.expr).max > 0);
            let mut gods =
                study.all::<God>().filter(|(god, _)| wanted.is_none_or(|wanted| wanted.0 == *god));
            let Some(pantheon) = study
                .campaign
                .pantheon
                .as_ref()
                .filter(|_| gods.any(|(god, _)| study.outline(god).effects().any(pleases)))
            else {
                return Some((
                    "no deed earns that god's favor".into(),
                    "give the god a deed with `favor` above 0",
                ));
            };
            let most = pantheon.favor_per_floor * study.campaign.floors;
            let why = format!(
                "all the floors together give {most} favor, and {} is needed",
                pantheon.max
            );
            (study.campaign.persistent && most < pantheon.max)
                .then_some((why, "raise the pantheon's `favor_per_floor`"))
        }
        Need::Drain(meter) => {
            let lowers = |effect: &Effect| match effect {
                Effect::Damage { blow, .. } => study.content[blow.kind].meter == meter,
                Effect::Adjust { meters } => meters.iter().any(|(changed, by)| {
                    *changed == meter && study.given(&[]).bounds(&by.expr).min < 0
                }),
                Effect::Transfer { meters } => meters.iter().any(|(changed, _)| *changed == meter),
                _ => false,
            };
            let struck = study
                .all::<Monster>()
                .filter_map(|(_, monster)| monster.damage_type)
                .chain([study.campaign.combat.damage_type])
                .any(|kind| study.content[kind].meter == meter);
            let is_spent = |outline: &Outline| {
                let of_attack = study.get::<Item>(outline.link).map(|item| &item.cost);
                let costs = outline.actions.iter().map(|action| &action.cost).chain(of_attack);
                costs.flat_map(|cost| cost.iter()).any(|(spent, _)| *spent == meter)
            };
            (!struck && !met().any(is_spent) && !effects().any(lowers)).then(|| {
                (format!("nothing lowers {}", study.name(meter.0)), "add a rule that does")
            })
        }
        Need::Train(stat, points) => (!super::skills::is_skill(study, stat)
            || points > study.content[stat].range.max)
            .then(|| {
                (
                    format!("{points} points of {} cannot be bought", study.name(stat.0)),
                    "name one of the campaign's `skills`, within its `range`",
                )
            }),
        Need::Use(_) | Need::Wake(_) => None,
    }
}
