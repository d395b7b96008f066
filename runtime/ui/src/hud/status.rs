//! The two rows that say how the hero is.

use eldritch_engine::content::{CoreStat, Id, Shown, Tone};
use eldritch_engine::game::log::floor_name;
use eldritch_engine::game::view::{MeterView, WeaponView};
use eldritch_engine::game::{Hand, View};
use ratatui::style::{Modifier, Style};

use crate::palette::{self, QUIET};
use crate::widgets::{Line, Span, bar, joined, raw, shortened, span};

const WIDEST_BAR: usize = 20;
/// The columns that a crowded row has for a weapon.
const SHORT_NAME: usize = 12;

/// The bars, as wide as there is room for.
pub fn meters(view: View, width: u16) -> Line {
    let bars: Vec<_> = view.meters().filter(|reading| reading.meter.shown == Shown::Bar).collect();
    let with = |marks| joined(bars.iter().map(|reading| meter(reading, marks)), "  ");
    // Room is kept for the longest words, so that the bars hold still.
    let words = |reading: &MeterView| {
        let band =
            reading.meter.bands.iter().filter_map(|band| band.name).map(|name| name.len() + 1);
        let warning = reading.meter.low.map(|_| " LOW".len());
        let numbers = 2 * reading.max.to_string().len() + 1;
        reading.meter.name.len() + numbers + band.chain(warning).max().unwrap_or(0) + " []   ".len()
    };
    let room = (usize::from(width) + 2).saturating_sub(bars.iter().map(words).sum());
    with((room / bars.len().max(1)).min(WIDEST_BAR))
}

fn meter(reading: &MeterView, marks: usize) -> Vec<Span> {
    let mut spans = name_and_numbers(reading);
    if marks > 0 {
        spans.splice(2..2, gauge(reading, marks).into_iter().chain([raw(" ")]));
    }
    spans.extend(state(reading).into_iter().flat_map(|state| [raw(" "), state]));
    spans
}

fn urgency(reading: &MeterView, tone: Tone) -> Style {
    match reading.is_low() {
        true => palette::tone(Tone::Danger).add_modifier(Modifier::REVERSED),
        false => palette::tone(tone),
    }
}

pub(super) fn name_and_numbers(reading: &MeterView) -> Vec<Span> {
    let (MeterView { meter, value, max, .. }, style) = (*reading, urgency(reading, Tone::Plain));
    let numbers = format!("{value:>0$}/{max}", max.to_string().len());
    vec![span(meter.name, style), raw(" "), span(numbers, style)]
}

pub(super) fn state(reading: &MeterView) -> Option<Span> {
    let band = reading.band.and_then(|band| Some((band.name?, band.tone)));
    let (name, tone) = band.or(reading.is_low().then_some(("LOW", Tone::Danger)))?;
    Some(span(name, urgency(reading, tone)))
}

/// A bar, with `|` where the next state begins: the one below for a meter with a cap, and else the one above.
pub(super) fn gauge(reading: &MeterView, marks: usize) -> Vec<Span> {
    let mut spans =
        bar(reading.value, reading.max, marks, palette::hue(reading.meter.color)).to_vec();
    let Some(band) = reading.band else { return spans };
    let (edge, whole) = match reading.meter.max {
        Some(_) => (band.range.min, 100),
        None => (band.range.max, reading.max),
    };
    if (1..whole).contains(&edge) && marks > 0 {
        let at = (i64::from(edge) * marks as i64 / i64::from(whole)) as usize;
        let filled = spans[1].width();
        let (part, at) = if at < filled { (1, at) } else { (2, at - filled) };
        let (text, style) = (spans[part].content.to_string(), spans[part].style);
        let pieces =
            [span(text[..at].to_owned(), style), raw("|"), span(text[at + 1..].to_owned(), style)];
        spans.splice(part..=part, pieces);
    }
    spans
}

/// The row of numbers and effects, and the effects that it has no room for.
pub fn summary(view: View, width: u16) -> (Line, Line) {
    let mut effects = effects(view);
    let with = |terseness: usize, effects: &[Span]| {
        let mut parts = numbers(view, terseness);
        parts.extend((!effects.is_empty()).then(|| listed(effects)));
        joined(parts, ["  ", " "][terseness.min(1)])
    };
    let mut left_over = Vec::new();
    loop {
        let mut forms = (0..=3).map(|terseness| with(terseness, &effects));
        let fitting = forms.find(|line| line.width() <= width.into());
        if fitting.is_some() || effects.is_empty() {
            left_over.reverse();
            let margin = left_over.first().map(|_| raw(" "));
            let rest = margin.into_iter().chain(listed(&left_over)).collect();
            return (fitting.unwrap_or_else(|| first_numbers(view, width)), rest);
        }
        left_over.extend(effects.pop());
    }
}

/// As many of the numbers as fit whole, since one that is cut short would read as a smaller one.
fn first_numbers(view: View, width: u16) -> Line {
    let parts = numbers(view, 4);
    let mut lines = (1..=parts.len()).rev().map(|count| joined(parts[..count].to_vec(), " "));
    lines.find(|line| line.width() <= width.into()).unwrap_or_default()
}

/// The name of an effect may have several words, so a space alone would not separate them.
fn listed(effects: &[Span]) -> Vec<Span> {
    joined(effects.iter().map(|effect| vec![effect.clone()]), ", ").spans
}

/// The higher `terseness` is, from 0 to 4, the less is said of the weapons. The labels never change.
fn numbers(view: View, terseness: usize) -> Vec<Vec<Span>> {
    let pair = |label: &'static str, value: String| vec![span(label, QUIET), raw(" "), raw(value)];
    let mut parts = Vec::new();
    if view.campaign().levels.is_some() {
        parts.push(pair("Lv", view.core(CoreStat::Level).to_string()));
    }
    let dice = view.protection().map(|stops| format!("{}-{}", stops.min, stops.max));
    parts.push(pair("Armor", dice.unwrap_or_else(|| view.core(CoreStat::Armor).to_string())));
    parts.extend(weapons(view, terseness).map(|words| vec![raw(words)]));
    let counted = view.meters().filter(|reading| reading.meter.shown == Shown::Number);
    for (place, MeterView { meter, value, .. }) in counted.enumerate() {
        if place == 0 || value != 0 {
            parts.push(pair(meter.name, value.to_string()));
        }
    }
    parts.push(match view.campaign().depth_in {
        Some(_) => vec![raw(floor_name(view.campaign(), view.depth()))],
        None => pair("Floor", view.depth().to_string()),
    });
    parts.push(pair("Turn", view.turn().to_string()));
    parts
}

/// Both weapons if there is room, or else the one in hand, or else none. The ammunition always shows.
fn weapons(view: View, terseness: usize) -> Option<String> {
    let (melee, ranged) = (view.weapon(Hand::Melee), view.weapon(Hand::Ranged));
    let shots = ranged.and_then(|gun| match (gun.kind.magazine, gun.item.loaded, gun.spare) {
        (Some(_), loaded, Some(spare)) => Some(format!("{loaded}+{spare}")),
        (Some(_), shots, None) | (None, _, Some(shots)) => Some(shots.to_string()),
        (None, _, None) => None,
    });
    let labelled_shots = shots.as_ref().map(|shots| format!("Shots {shots}"));
    if terseness >= 4 {
        return labelled_shots;
    }
    let name = |weapon: WeaponView| match weapon.item.singular() {
        name if terseness < 3 || name.len() <= SHORT_NAME => name,
        name => shortened(main_word(&name), SHORT_NAME),
    };
    let with_shots =
        |gun| name(gun) + &shots.as_ref().map_or(String::new(), |it| format!(" ({it})"));
    Some(match (melee, ranged) {
        (None, None) => "Unarmed".into(),
        (Some(melee), None) => name(melee),
        (Some(melee), Some(gun)) if terseness < 2 => format!("{}/{}", name(melee), with_shots(gun)),
        (Some(melee), Some(gun)) if !gun.in_hand => {
            Vec::from_iter([name(melee)].into_iter().chain(labelled_shots)).join(" ")
        }
        (_, Some(gun)) => with_shots(gun),
    })
}

/// The word that says what a thing is: "Blade", of "cursed Star-Metal Blade of Frost +2".
fn main_word(name: &str) -> &str {
    let before_of = name.split(" of ").next().unwrap_or(name);
    before_of.rsplit(' ').find(|word| word.starts_with(char::is_alphabetic)).unwrap_or(name)
}

/// The most dangerous first.
fn effects(view: View) -> Vec<Span> {
    let statuses = view.statuses().map(|held| (held.status.get().name, held.status.tone));
    let unbarred = view.meters().filter(|reading| reading.meter.shown != Shown::Bar);
    let bands = unbarred.filter_map(|reading| Some((reading.band?.name?, reading.band?.tone)));
    let mut effects: Vec<_> = statuses.chain(bands).collect();
    effects.extend((view.points() > 0).then_some(("Train!", Tone::Good)));
    effects.sort_by_key(|&(_, tone)| (tone != Tone::Danger, tone != Tone::Bad));
    let effects = effects.into_iter().map(|(name, tone)| span(name, palette::tone(tone)));
    puppet(view).into_iter().chain(effects).collect()
}

/// "Koblin 80% (7 turns)". The bars go on showing the hero's own body.
fn puppet(view: View) -> Option<Span> {
    let puppet = view.controlled_creature()?;
    let time = match view.control_turns_left() {
        None => String::new(),
        Some(1) => " (1 turn)".into(),
        Some(turns) => format!(" ({turns} turns)"),
    };
    Some(span(
        format!("{} {}%{time}", puppet.who.name(), puppet.health),
        palette::tone(Tone::Eerie),
    ))
}
