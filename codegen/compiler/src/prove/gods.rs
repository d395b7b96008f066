//! Checks that no god loves a monster that it may hate, and that each of its thresholds can be reached.
//!
//! `loves` is compared with both lists of `hates`, since any monster of `one_of` may be the one drawn.
//! Favor and anger run from 0 to the pantheon's `max`, so a threshold must lie above 0 and within that.

use super::Reporter;
use super::analysis::{Analysis, EntryParts};
use crate::diagnostic::Code;
use crate::model::{Effect, God};

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let most = analysis.campaign.pantheon.as_ref().map_or(i32::MAX, |pantheon| pantheon.max);
    let shared = analysis.entries.iter().filter(|entry| !entry.is::<God>());
    let shared = shared.fold([false; 2], |so_far, entry| rises(analysis, entry, so_far));
    for (link, god) in analysis.all::<God>() {
        let can_rise = rises(analysis, analysis.entry(link), shared);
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
        for ((field, thresholds), can_rise) in
            [("favor", &god.favor), ("anger", &god.anger)].into_iter().zip(can_rise)
        {
            if !can_rise && !thresholds.is_empty() && analysis.campaign.pantheon.is_some() {
                let message = format!("the {field} of {} never rises", analysis.name(link));
                let (span, help) = (
                    reporter.field_span(link, field),
                    format!("give it a deed with `{field}` above 0"),
                );
                reporter.report(Code::Gap, span, message).help(help);
                continue;
            }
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

/// Whether an entry's steps, or those before it, can raise favor and anger.
fn rises(analysis: &Analysis, entry: &EntryParts, mut so_far: [bool; 2]) -> [bool; 2] {
    for step in &entry.steps {
        let Effect::Regard { favor, anger, .. } = &step.effect else { continue };
        for (rises, by) in so_far.iter_mut().zip([favor, anger]) {
            *rises |= by.as_ref().is_some_and(|by| analysis.bounds(&by.expr).max > 0);
        }
    }
    so_far
}
