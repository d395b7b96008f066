//! Checks that the fight key can use what a class `fights_with`.
//!
//! The key aims at a foe and never spends anything dear, so it would pass over any other ability in
//! silence.

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::Code;
use crate::model::{Action, Class, Period, Shape};

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    for (_, class) in analysis.all::<Class>() {
        for attack in &class.fights_with {
            let Some(reason) = why_unfit(analysis, &analysis.content[*attack].action) else {
                continue;
            };
            let message = format!("the fight key would never use {}", analysis.name(attack.0));
            reporter
                .report(Code::DeadRule, attack.span, message)
                .note(reason)
                .help("take it out of `fights_with`; the player can still use it by hand");
        }
    }
}

fn why_unfit(analysis: &Analysis, action: &Action) -> Option<&'static str> {
    let is_dear = action.cost.iter().any(|(meter, _)| {
        let meter = &analysis.content[*meter];
        meter.refill.is_none() || meter.low.is_some()
    });
    if !action.aim.as_ref().is_some_and(|aim| aim.range > 0 && aim.shape != Shape::Carried) {
        Some("it has no `aim` with a `range`, so it cannot be pointed at a foe")
    } else if action.limit.as_ref().is_some_and(|limit| !matches!(limit.per, Period::Turns(_))) {
        Some("its `limit` does not come back with time")
    } else {
        is_dear.then_some("it costs a meter that has no `refill`, or that has a `low`")
    }
}
