//! Checks that regions cover each floor exactly once, and that a meter's bands neither overlap nor
//! leave gaps.
//!
//! The regions' floors are added to a set one by one, which shows any overlap, and the set is then
//! compared with the campaign's floors. The bands are sorted, and each must start just above the last.

use super::Reporter;
use super::analysis::{Analysis, Floors};
use crate::diagnostic::Code;
use crate::model::{Meter, Region, ValueRange};

/// Returns whether every floor has one region.
pub fn check_regions(analysis: &Analysis, reporter: &mut Reporter) -> bool {
    let (mut covered, mut sound) = (Floors::default(), true);
    let regions = || {
        analysis
            .all::<Region>()
            .map(|(link, region)| (link, Floors::from(region.depth) & analysis.floors))
    };
    for (link, floors) in regions() {
        let span = reporter.field_span(link, "depth");
        if floors.is_empty() {
            let message = format!("{} lies below the last floor", analysis.name(link));
            reporter.report(Code::Gap, span, message).help(format!(
                "give it a `depth` within 1..{}, or raise the campaign's `floors`",
                analysis.campaign.floors
            ));
        } else if !(floors & covered).is_empty() {
            let (other, theirs) = regions()
                .find(|(_, theirs)| !(*theirs & floors).is_empty())
                .expect("one has covered them");
            let message = format!(
                "{} and {} both claim {}",
                analysis.name(other),
                analysis.name(link),
                floors & theirs
            );
            reporter
                .report(Code::Gap, span, message)
                .related(other.span, "the other region")
                .help("give each floor one region");
        }
        sound &= !floors.is_empty() && (floors & covered).is_empty();
        covered |= floors;
    }
    let missing = analysis.floors - covered;
    if !missing.is_empty() {
        let span = reporter.field_span(analysis.root, "floors");
        reporter
            .report(Code::Gap, span, format!("no region covers {missing}"))
            .help("widen the `depth` of a region, or add one under `regions`");
    }
    sound && missing.is_empty()
}

/// The bands of a capped meter must cover 0 to 100 percent. Other meters may leave their ends uncovered.
pub fn check_bands(analysis: &Analysis, reporter: &mut Reporter) {
    for (link, meter) in analysis.all::<Meter>().filter(|(_, meter)| !meter.bands.is_empty()) {
        let whole = if meter.max.is_some() { ValueRange::new(0, 100) } else { meter.range.into() };
        let mut bands: Vec<_> =
            meter.bands.iter().map(|band| (ValueRange::from(band.range), band.span)).collect();
        bands.sort_by_key(|&(range, _)| range);
        let mut next = if meter.max.is_some() { 0 } else { bands[0].0.min.max(whole.min) };
        let name = analysis.name(link);
        for &(range, span) in &bands {
            let message = match range {
                _ if range.min < whole.min || range.max > whole.max => {
                    Some(format!("this band goes beyond {whole}, the range of {name}"))
                }
                _ if range.min < next => Some(format!(
                    "two bands of {name} overlap at {}",
                    ValueRange::new(range.min, (next - 1).min(range.max))
                )),
                _ if range.min > next => Some(format!(
                    "no band of {name} covers {}",
                    ValueRange::new(next, range.min - 1)
                )),
                _ => None,
            };
            if let Some(message) = message {
                reporter
                    .report(Code::Gap, span, message)
                    .help("let each band start one above the end of the last");
            }
            next = next.max(range.max + 1);
        }
        if meter.max.is_some() && next <= 100 {
            let message = format!("no band of {name} covers {}", ValueRange::new(next, 100));
            reporter
                .report(Code::Gap, bands[bands.len() - 1].1, message)
                .help("let the highest band end at 100");
        }
    }
}
