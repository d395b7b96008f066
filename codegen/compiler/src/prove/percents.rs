//! Checks that no `%` is written where the number counts points, as in `adjust: {hp: 25%}`.
//!
//! A `%` changes nothing by itself, which is right for a chance or a `scale`. Where a number is damage, or
//! changes a meter or the stat that caps one, its writer almost surely meant a share.

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::{Code, PERCENT_HELP};
use crate::model::{Amount, Effect, Item, Meter, Stat};
use crate::schema::{Pairs, Ref};

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let caps: Vec<_> = analysis.all::<Meter>().filter_map(|(_, meter)| meter.max).collect();
    let mut refuse = |amount: &Amount| {
        if amount.bare_percent
            && let Some(error) = reporter.report_once(
                Code::BarePercent,
                amount.span,
                "this counts points, and is no share of anything",
            )
        {
            error.help(PERCENT_HELP);
        }
    };
    for entry in &analysis.entries {
        let mut meters: Vec<&Pairs<Ref<Meter>, Amount>> =
            entry.actions.iter().map(|it| &it.cost).collect();
        meters.extend(analysis.get::<Item>(entry.link).map(|item| &item.cost));
        let mods = entry.rule_sets.iter().flat_map(|rule_set| &rule_set.mods);
        let mut stats: Vec<&Pairs<Ref<Stat>, Amount>> =
            mods.flat_map(|it| [&it.add, &it.sap]).collect();
        for effect in entry.steps.iter().map(|step| &step.effect) {
            if let Effect::Damage { blow, .. } = effect {
                refuse(&blow.amount);
            } else if let Effect::Adjust { meters: changed }
            | Effect::Transfer { meters: changed } = effect
            {
                meters.push(changed);
            } else if let Effect::Raise { stats: raised } = effect {
                stats.push(raised);
            }
        }
        for (meter, amount) in meters.into_iter().flat_map(|pairs| pairs.iter()) {
            // On a meter from 0 to 100, a point is a percent.
            let Meter { max, range, .. } = &analysis.content[*meter].value;
            if max.is_some() || range.max != 100 {
                refuse(amount);
            }
        }
        let changes = stats.into_iter().flat_map(|pairs| pairs.iter());
        changes.filter(|(stat, _)| caps.contains(stat)).for_each(|(_, amount)| refuse(amount));
    }
}
