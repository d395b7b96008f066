//! Checks that every race has a class, and that every attribute, skill and talent on offer can be bought.
//!
//! Each check compares an entry with the campaign's settings: a talent's skill and level with its `skills`,
//! and the cost of what a class `buys` with the points of `creation.buy`.

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::Code;
use crate::model::{Campaign, Class, CreationStep, Race, Stat, Talent};
use crate::schema::Ref;

/// How many attributes the engine can record as bought.
const MOST_BOUGHT: usize = 8;

pub fn is_skill(analysis: &Analysis, stat: Ref<Stat>) -> bool {
    analysis.campaign.skills.as_ref().is_some_and(|skills| skills.stats.contains(&stat))
}

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    check_talents(analysis, reporter);
    check_purchases(analysis, reporter);
    check_aptitudes(analysis, reporter);
    check_races(analysis, reporter);
}

fn check_aptitudes(analysis: &Analysis, reporter: &mut Reporter) {
    let aptitudes = analysis
        .all::<Race>()
        .map(|(_, race)| &race.aptitude)
        .chain(analysis.all::<Class>().map(|(_, class)| &class.aptitude));
    for (stat, _) in aptitudes
        .flat_map(|aptitude| aptitude.iter())
        .filter(|(stat, _)| !is_skill(analysis, *stat))
    {
        reporter
            .report(Code::WrongKind, stat.span, format!("{} is not a skill", analysis.name(stat.0)))
            .help("list it under the campaign's `skills`, or use `mods`");
    }
}

fn check_races(analysis: &Analysis, reporter: &mut Reporter) {
    let classes = analysis.all::<Class>();
    for (race, _) in analysis.all::<Race>().filter(|_| classes.clone().next().is_some()) {
        if classes.clone().all(|(_, class)| class.race.is_some_and(|only| only.0 != race)) {
            let message = format!("{} can have no class", analysis.name(race));
            if let Some(error) = reporter.unless_waived(race, Code::Unreachable, race.span, message)
            {
                error
                    .help("add a class for it")
                    .notes
                    .insert(0, "every class names another `race`".into());
            }
        }
    }
}

fn check_talents(analysis: &Analysis, reporter: &mut Reporter) {
    for (link, talent) in analysis.all::<Talent>() {
        let Some(stat) = talent.skill else { continue };
        let (skill, most) = (analysis.name(stat.0), analysis.content[stat].range.max);
        let (why, help) = if !is_skill(analysis, stat) {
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
        let message = format!("{} can never be learned", analysis.name(link));
        if let Some(error) = reporter.unless_waived(link, Code::Unreachable, stat.span, message) {
            error.help(help).notes.insert(0, why);
        }
    }
}

fn check_purchases(analysis: &Analysis, reporter: &mut Reporter) {
    let Campaign { creation, attributes, .. } = &**analysis.campaign;
    let span = reporter.field_span(analysis.root, "creation");
    if creation.buy.is_none() && creation.steps.contains(&CreationStep::Buy) {
        reporter
            .report(Code::Gap, span, "the step `buy` has no points to spend")
            .help("add `buy: {points: 10, costs: [1, 3, 6]}`");
    } else if creation.buy.is_some() && attributes.len() > MOST_BOUGHT {
        reporter
            .report(Code::Overfull, span, format!("at most {MOST_BOUGHT} attributes can be bought"))
            .help("use fewer");
    }
    let (points, costs) =
        creation.buy.as_ref().map_or((0, &[][..]), |buy| (buy.points, &buy.costs[..]));
    for (link, class) in analysis.all::<Class>() {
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
        let span = reporter.field_span(link, "buys");
        reporter
            .report(Code::Overfull, span, format!("{} cannot buy these", analysis.name(link)))
            .note(why)
            .help("buy less, or change the campaign's `creation.buy`");
    }
}
