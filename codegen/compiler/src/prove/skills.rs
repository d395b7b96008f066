//! Every race has a class, and every attribute, skill and talent on offer can be bought.

use super::Findings;
use super::study::Study;
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Ref;

/// The attributes that a run's setup has room for.
const MOST_BOUGHT: usize = 8;

pub fn is_skill(study: &Study, stat: Ref<Stat>) -> bool {
    study.campaign.skills.as_ref().is_some_and(|skills| skills.stats.contains(&stat))
}

pub fn check(study: &Study, found: &mut Findings) {
    talents(study, found);
    purchases(study, found);
    let aptitudes = study
        .all::<Race>()
        .map(|(_, race)| &race.aptitude)
        .chain(study.all::<Class>().map(|(_, class)| &class.aptitude));
    for (stat, _) in
        aptitudes.flat_map(|aptitude| aptitude.iter()).filter(|(stat, _)| !is_skill(study, *stat))
    {
        found
            .report(Code::WrongKind, stat.span, format!("{} is not a skill", study.name(stat.0)))
            .help("list it under the campaign's `skills`, or use `mods`");
    }
    let classes = study.all::<Class>();
    for (race, _) in study.all::<Race>().filter(|_| classes.clone().next().is_some()) {
        if classes.clone().all(|(_, class)| class.race.is_some_and(|only| only.0 != race)) {
            let message = format!("{} can have no class", study.name(race));
            if let Some(error) = found.unless_waived(race, Code::Unreachable, race.span, message) {
                error
                    .help("add a class for it")
                    .notes
                    .insert(0, "every class names another `race`".into());
            }
        }
    }
}

fn talents(study: &Study, found: &mut Findings) {
    for (link, talent) in study.all::<Talent>() {
        let (skill, most) = (study.name(talent.skill.0), study.content[talent.skill].range.max);
        let (why, help) = if !is_skill(study, talent.skill) {
            (
                format!("{skill} is not one of the campaign's `skills`"),
                "list it there, or name another",
            )
        } else if talent.level > most {
            (
                format!("it needs {} points of {skill}, which ends at {most}", talent.level),
                "lower its `level`",
            )
        } else {
            continue;
        };
        let message = format!("{} can never be learned", study.name(link));
        if let Some(error) =
            found.unless_waived(link, Code::Unreachable, talent.skill.span, message)
        {
            error.help(help).notes.insert(0, why);
        }
    }
}

fn purchases(study: &Study, found: &mut Findings) {
    let Campaign { creation, attributes, .. } = &**study.campaign;
    let span = found.field(study.root, "creation");
    if creation.buy.is_none() && creation.steps.contains(&CreationStep::Buy) {
        found
            .report(Code::Gap, span, "the step `buy` has no points to spend")
            .help("add `buy: {points: 10, costs: [1, 3, 6]}`");
    } else if creation.buy.is_some() && attributes.len() > MOST_BOUGHT {
        found
            .report(Code::Overfull, span, format!("at most {MOST_BOUGHT} attributes can be bought"))
            .help("use fewer");
    }
    let (points, costs) =
        creation.buy.as_ref().map_or((0, &[][..]), |buy| (buy.points, &buy.costs[..]));
    for (link, class) in study.all::<Class>() {
        let cost = |&(stat, by): &(Ref<Stat>, i32)| {
            costs.get(by as usize - 1).filter(|_| attributes.contains(&stat))
        };
        let total: Option<i32> = class.buys.iter().filter(|(_, by)| *by > 0).map(cost).sum();
        let why = match total {
            Some(total) if total <= points => continue,
            Some(total) => format!("they cost {total} points, and there are {points}"),
            None => format!(
                "only the campaign's `attributes` are for sale, and each up to {}",
                costs.len()
            ),
        };
        let span = found.field(link, "buys");
        found
            .report(Code::Overfull, span, format!("{} cannot buy these", study.name(link)))
            .note(why)
            .help("buy less, or change the campaign's `creation.buy`");
    }
}
