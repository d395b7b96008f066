//! Regions, bands and thresholds neither overlap nor leave gaps, and no god loves what it may hate.

use super::Findings;
use super::study::{Bounds, Floors, Study};
use crate::diagnostic::Code;
use crate::model::*;

/// Returns whether every floor has one region.
pub fn regions(study: &Study, found: &mut Findings) -> bool {
    let (mut covered, mut sound) = (Floors::default(), true);
    let regions = || {
        study
            .all::<Region>()
            .map(|(link, region)| (link, Floors::from(region.depth) & study.floors))
    };
    for (link, floors) in regions() {
        let span = found.field(link, "depth");
        if floors.is_empty() {
            let message = format!("{} lies below the last floor", study.name(link));
            found.report(Code::Gap, span, message).help(format!(
                "give it a `depth` within 1..{}, or raise the campaign's `floors`",
                study.campaign.floors
            ));
        } else if !(floors & covered).is_empty() {
            let (other, theirs) = regions()
                .find(|(_, theirs)| !(*theirs & floors).is_empty())
                .expect("one has covered them");
            let message = format!(
                "{} and {} both claim {}",
                study.name(other),
                study.name(link),
                floors & theirs
            );
            found
                .report(Code::Gap, span, message)
                .related(other.span, "the other region")
                .help("give each floor one region");
        }
        sound &= !floors.is_empty() && (floors & covered).is_empty();
        covered |= floors;
    }
    let missing = study.floors - covered;
    if !missing.is_empty() {
        let span = found.field(study.root, "floors");
        found
            .report(Code::Gap, span, format!("no region covers {missing}"))
            .help("widen the `depth` of a region, or add one under `regions`");
    }
    sound && missing.is_empty()
}

/// A meter with a cap has a band for all of it. Any other may have none at its ends.
pub fn bands(study: &Study, found: &mut Findings) {
    for (link, meter) in study.all::<Meter>().filter(|(_, meter)| !meter.bands.is_empty()) {
        let whole = if meter.max.is_some() { Bounds::new(0, 100) } else { meter.range.into() };
        let mut bands: Vec<_> =
            meter.bands.iter().map(|band| (Bounds::from(band.range), band.span)).collect();
        bands.sort_by_key(|&(range, _)| range);
        let mut next = if meter.max.is_some() { 0 } else { bands[0].0.min.max(whole.min) };
        let name = study.name(link);
        for &(range, span) in &bands {
            let message = match range {
                _ if range.min < whole.min || range.max > whole.max => {
                    Some(format!("this band goes beyond {whole}, the range of {name}"))
                }
                _ if range.min < next => Some(format!(
                    "two bands of {name} overlap at {}",
                    Bounds::new(range.min, (next - 1).min(range.max))
                )),
                _ if range.min > next => {
                    Some(format!("no band of {name} covers {}", Bounds::new(next, range.min - 1)))
                }
                _ => None,
            };
            message.into_iter().for_each(|message| {
                _ = found
                    .report(Code::Gap, span, message)
                    .help("let each band start one above the end of the last")
            });
            next = next.max(range.max + 1);
        }
        if meter.max.is_some() && next <= 100 {
            let message = format!("no band of {name} covers {}", Bounds::new(next, 100));
            found
                .report(Code::Gap, bands[bands.len() - 1].1, message)
                .help("let the highest band end at 100");
        }
    }
}

pub fn gods(study: &Study, found: &mut Findings) {
    let most = study.campaign.pantheon.as_ref().map_or(i32::MAX, |pantheon| pantheon.max);
    for (link, god) in study.all::<God>() {
        let hated = god.hates.always.iter().chain(&god.hates.one_of);
        for (hated, loved) in
            hated.filter_map(|hated| Some((hated, god.loves.iter().find(|&loved| loved == hated)?)))
        {
            let message =
                format!("{} both loves and may hate {}", study.name(link), study.name(hated.0));
            found
                .report(Code::LovedAndHated, hated.0.span, message)
                .related(loved.0.span, "loved here")
                .help("take it out of one of the lists");
        }
        for (track, thresholds) in [("favor", &god.favor), ("anger", &god.anger)] {
            for &(at, _) in thresholds.iter().filter(|(at, _)| !(1..=most).contains(at)) {
                let span = found.resolved.span_of(link, &[track, &at.to_string()]);
                found
                    .report(Code::Gap, span, format!("{track} never rises to {at}"))
                    .note(format!("it runs from 0 to {most}"))
                    .help(format!("put the threshold within 1..{most}"));
            }
        }
    }
}
