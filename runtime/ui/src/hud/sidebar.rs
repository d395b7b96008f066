//! The column beside the map on a wide screen: the meters, who is in view, the gods and a map of the floor.

use eldritch_engine::content::{Color, Shown, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::log::{capitalized, floor_name};
use eldritch_engine::game::view::{Creature, GodView, MeterView, Stance};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::map::creature_style;
use super::{foes, minimap, status};
use crate::palette::{self, FAINT, QUIET};
use crate::widgets::{Line, bar, blank, draw_lines, heading, line, plot, raw, shortened, span};

pub const WIDTH: u16 = 30;
/// The columns that text has, right of the divider.
const TEXT: usize = WIDTH as usize - 2;

/// `map` is the bottom of the area, where the floor's map goes.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, map: Rect, view: View) {
    for y in area.top()..area.bottom() {
        plot(buffer, Position::new(area.x, y), '|', FAINT);
    }
    let text = Rect { x: map.x, width: map.width, height: map.y - area.y - 1, ..area };
    let has_meaning = |reading: &MeterView| {
        reading.meter.shown == Shown::Bar
            || reading.meter.shown == Shown::Sheet
                && reading.band.is_some_and(|band| band.name.is_some())
    };
    let mut lines =
        Vec::from_iter(view.meters().filter(has_meaning).flat_map(|reading| meter(&reading)));
    let gods = gods(view);
    let room = usize::from(text.height).saturating_sub(lines.len());
    // In a crowd, the gods give up their rows.
    let creatures = creatures(view, room);
    let shows_gods = creatures.len() + gods.len() <= room;
    lines.extend(creatures);
    if shows_gods {
        lines.resize(usize::from(text.height) - gods.len(), blank());
        lines.extend(gods);
    }
    draw_lines(buffer, text, &lines);
    let place = format!(
        "{}: {}",
        capitalized(&floor_name(view.campaign(), view.depth())),
        view.region().name
    );
    draw_lines(
        buffer,
        Rect { y: map.y - 1, height: 1, ..text },
        [&heading(shortened(&place, TEXT))],
    );
    minimap::draw_large(buffer, map, view);
}

fn meter(reading: &MeterView) -> [Line; 2] {
    let mut words = Line::from(status::name_and_numbers(reading));
    let state = status::state(reading);
    let gap = TEXT.saturating_sub(words.width() + state.as_ref().map_or(0, |state| state.width()));
    words.spans.extend([raw(" ".repeat(gap))].into_iter().chain(state));
    [words, status::gauge(reading, TEXT - 2).into()]
}

/// Those that are winding up, then the nearest foes, then the rest.
fn creatures(view: View, room: usize) -> Vec<Line> {
    let mut seen = Vec::from_iter(view.creatures().filter(|creature| !creature.sensed));
    seen.sort_by_key(|it| {
        (it.windup.is_none(), it.stance != Stance::Foe, view.pos().squared_distance(it.pos))
    });
    let shown = seen.len().min(room.saturating_sub(2) / 2);
    let mut lines = vec![blank()];
    lines.extend(seen[..shown].iter().flat_map(|it| creature(view, it)));
    lines.extend(
        (shown < seen.len()).then(|| line(format!("and {} more", seen.len() - shown), QUIET)),
    );
    lines
}

fn creature(view: View, seen: &Creature) -> [Line; 2] {
    let name = vec![
        span(seen.glyph.to_string(), creature_style(seen)),
        raw(" "),
        raw(shortened(&capitalized(&seen.who.name()), TEXT - 2)),
    ];
    let (intent, tone) = match (seen.windup, seen.stance) {
        (Some((ability, turns)), _) => (
            format!("{} in {turns}!", shortened(ability.name, TEXT - 17)),
            palette::tone(Tone::Danger),
        ),
        (None, Stance::Ally) => ("with you".into(), palette::tone(Tone::Good)),
        (None, Stance::Neutral) => ("not hostile".into(), QUIET),
        (None, Stance::Foe) => (foes::state(view, seen).unwrap_or("alert".into()), QUIET),
    };
    let mut state = vec![raw("  ")];
    state.extend(bar(seen.health, 100, 6, palette::hue(Color::Red)));
    state.push(span(format!(" {intent}"), tone));
    [name.into(), state.into()]
}

fn gods(view: View) -> Vec<Line> {
    let row = |GodView { god, favor, anger, .. }| {
        let toned = |value: i32, tone| if value == 0 { FAINT } else { palette::tone(tone) };
        Line::from(vec![
            span(format!("{:16}", shortened(god.name, 16)), palette::hue(god.color)),
            span(format!("{favor:>6}"), toned(favor, Tone::Good)),
            span(format!("{anger:>6}"), toned(anger, Tone::Bad)),
        ])
    };
    let rows = Vec::from_iter(view.gods().filter(|it| (it.favor, it.anger) != (0, 0)).map(row));
    let title = line(format!("{:16} favor anger", ""), QUIET);
    if rows.is_empty() { rows } else { [vec![title], rows, vec![blank()]].concat() }
}
