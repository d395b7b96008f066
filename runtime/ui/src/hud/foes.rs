//! The row of foes in view. With none, it says what is underfoot.

use eldritch_engine::content::Tone;
use eldritch_engine::game::view::{Creature, Posture};
use eldritch_engine::game::{ItemView, View};

use super::map::creature_style;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, Span, blank, joined, labelled, raw, span};

pub fn posture(creature: &Creature) -> Option<&'static str> {
    match creature.posture {
        Posture::Asleep => Some("asleep"),
        Posture::Unaware => Some("unaware"),
        Posture::Fleeing => Some("fleeing"),
        Posture::Helpless => Some("helpless"),
        Posture::Alert => None,
    }
}

/// Those that are unique or winding up first, and then the nearest. If they do not fit, the further ones lose their
/// names, and then are only counted.
pub fn listed(view: View, width: u16) -> Line {
    let mut foes: Vec<_> = view.foes().collect();
    if foes.is_empty() {
        return underfoot(view);
    }
    let stands_out =
        |foe: &Creature| foe.windup.is_some() || foe.kind().is_some_and(|kind| kind.unique);
    foes.sort_by_key(|foe| (!stands_out(foe), view.pos().squared_distance(foe.pos)));
    let most = foes.len().min(usize::from(width) / 6);
    let form = |named: usize, shown: usize| {
        let entries =
            foes[..shown].iter().enumerate().map(|(place, foe)| entry(view, foe, place < named));
        let more =
            (shown < foes.len()).then(|| vec![span(format!("+{}", foes.len() - shown), QUIET)]);
        joined(entries.chain(more), "  ")
    };
    let fewer_names = (1..=most).rev().map(|named| form(named, most));
    let mut forms = fewer_names.chain((1..most).rev().map(|shown| form(1, shown)));
    forms.find(|line| line.width() <= width.into()).unwrap_or_else(|| form(1, 1))
}

fn entry(view: View, foe: &Creature, named: bool) -> Vec<Span> {
    let mut spans = vec![span(foe.glyph.to_string(), creature_style(foe))];
    spans.extend(named.then(|| raw(format!(" {}", foe.who.name()))));
    let tone = if foe.health <= 33 { Tone::Bad } else { Tone::Plain };
    spans.push(span(format!(" {}%", foe.health), palette::tone(tone)));
    if let Some((ability, turns)) = foe.windup {
        let name = if named { format!(" {}", ability.name) } else { String::new() };
        spans.push(span(format!("{name} in {turns}!"), palette::tone(Tone::Danger)));
        return spans;
    }
    let state = state(view, foe).filter(|_| named || posture(foe).is_some());
    spans.extend(state.map(|state| span(format!(" ({state})"), QUIET)));
    spans
}

/// What most needs saying of a creature that is not winding up.
pub(super) fn state(view: View, creature: &Creature) -> Option<String> {
    let status = || view.statuses_of(creature).next().map(|status| status.name.to_lowercase());
    posture(creature).map(String::from).or_else(status)
}

/// The items underfoot, with those that look alike counted together.
pub fn names_underfoot(view: View) -> Vec<String> {
    let mut piles: Vec<ItemView> = Vec::new();
    for (_, item) in view.underfoot() {
        match piles.iter_mut().find(|pile| pile.singular() == item.singular()) {
            Some(pile) => pile.count = pile.count.saturating_add(item.count),
            None => piles.push(item),
        }
    }
    piles.iter().map(ItemView::a).collect()
}

fn underfoot(view: View) -> Line {
    let (map, here) = (view.map(), view.pos());
    let terrain = map.covers(here).rev().chain(map.ground(here));
    let terrain = terrain.filter(|&terrain| terrain != view.region().built_of.floor);
    let items = names_underfoot(view);
    let names: Vec<_> = terrain.map(|terrain| terrain.name.into()).chain(items).collect();
    if names.is_empty() { blank() } else { labelled("Here:", names.join(", ")) }
}
