//! Checks that no god loves a monster that it may hate, and that each of its thresholds can be reached.
//!
//! `loves` is compared with both lists of `hates`, since any monster of `one_of` may be the one drawn.
//! Favor and anger run from 0 to the pantheon's `max`, so a threshold must lie above 0 and within that.

use super::Reporter;
use super::analysis::Analysis;
use crate::diagnostic::Code;
use crate::model::God;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let most = analysis.campaign.pantheon.as_ref().map_or(i32::MAX, |pantheon| pantheon.max);
    for (link, god) in analysis.all::<God>() {
        for hated in god.hates.always.iter().chain(&god.hates.one_of) {
            let Some(loved) = god.loves.iter().find(|&loved| loved == hated) else { continue };
            let message = format!(
                "{} both loves and may hate {}",
                analysis.name(link),
                analysis.name(hated.0)
            );
            reporter
                .report(Code::LovedAndHated, hated.0.span, message)
                .related(loved.0.span, "loved here")
                .help("take it out of one of the lists");
        }
        for (field, thresholds) in [("favor", &god.favor), ("anger", &god.anger)] {
            for &(at, _) in thresholds.iter().filter(|(at, _)| !(1..=most).contains(at)) {
                let span = reporter.path_span(link, &[field, &at.to_string()]);
                reporter
                    .report(Code::Gap, span, format!("{field} never rises to {at}"))
                    .note(format!("it runs from 0 to {most}"))
                    .help(format!("put the threshold within 1..{most}"));
            }
        }
    }
}
