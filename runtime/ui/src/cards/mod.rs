//! What the player is told about one thing: a creature, an item, an ability or a tile.

mod creature;
mod fighting;
mod item;

use creature::creature;
use eldritch_engine::game::Templates;

pub use creature::{attack_summary, species};
pub use item::{carried_label, item, item_kind, item_label};

use crate::hud::Density;
use eldritch_engine::base::Pos;
use eldritch_engine::content::Likeness;
use eldritch_engine::content::{
    Ability, AbilityId, Action, Color, Id, RuleSet, StatId, TalentId, TerrainId, Tone,
};
use eldritch_engine::game::View;
use eldritch_engine::game::log::{capitalized, notes_on_tile};
use eldritch_engine::game::view::soon;
use eldritch_engine::game::view::{MapView, Passage};
use ratatui::style::Modifier;

use crate::palette::{self, QUIET};
use crate::widgets::{BULLET, Line, blank, bullet, heading, line, plain, raw, span};

pub fn title(glyph: char, color: Color, name: &str) -> Line {
    let bold = Modifier::BOLD.into();
    vec![span(format!("{glyph} "), palette::hue(color)), span(capitalized(name), bold)].into()
}

pub fn flavor(text: &'static str) -> Line {
    line(text, QUIET)
}

/// The flavor text of a monster or an item, and then that of its templates.
fn flavors(own: &'static str, templates: Templates) -> impl Iterator<Item = Line> {
    let added = templates.into_iter().flatten().filter_map(|template| template.get().flavor);
    std::iter::once(own).chain(added).map(flavor)
}

/// The rule text of a rule set, a bullet for each rule.
pub fn rules(rule_set: &'static RuleSet) -> impl Iterator<Item = Line> {
    rule_set.text.iter().map(|&text| bullet(text))
}

/// As `rules`, with this hero's numbers on this floor. `power` is a status's strength or an item's plus.
pub fn rules_now(view: View, rule_set: &'static RuleSet, power: i32) -> impl Iterator<Item = Line> {
    rule_set.text.iter().map(move |text| bullet(view.worded(text, rule_set.figures, power)))
}

/// The rule text of an action, with this hero's numbers on this floor.
pub fn action_now(view: View, action: &Action) -> String {
    view.worded(action.text, action.figures, 0)
}

/// What a race or class brings to skills.
pub fn aptitudes(aptitude: &[(StatId, i32)]) -> impl Iterator<Item = Line> {
    aptitude.iter().map(|&(skill, by)| {
        bullet(format!(
            "{by:+} {}, whose talents cost {}.",
            skill.name,
            if by < 0 { "more" } else { "less" }
        ))
    })
}

pub fn talent(view: View, talent: TalentId) -> Vec<Line> {
    let talent = talent.get();
    let mut lines = vec![heading(talent.name)];
    lines.extend(rules_now(view, &talent.rule_set, 0));
    lines.push(flavor(talent.flavor));
    lines
}

/// "5 MP", "5 MP, 2 Sanity" or nothing.
pub fn cost(view: View, ability: AbilityId) -> String {
    let costs = view.costs(ability).map(|(meter, cost)| format!("{cost} {}", meter.name));
    costs.collect::<Vec<_>>().join(", ")
}

pub fn ability(view: View, ability: AbilityId) -> Vec<Line> {
    let Ability { name, flavor: flavor_text, action, .. } = ability.get();
    let mut lines = vec![heading(*name), plain(action_now(view, action))];
    lines.extend(flavor_text.iter().flat_map(|text| [blank(), flavor(text)]));
    lines
}

/// An ability's name and what it does, as one bullet.
fn named_rule(view: View, ability: AbilityId) -> Line {
    let (name, text) = (ability.get().name, action_now(view, &ability.get().action));
    vec![span(BULLET, QUIET), span(name, Modifier::BOLD.into()), raw(": "), raw(text)].into()
}

pub fn terrain(view: View, id: TerrainId) -> Vec<Line> {
    terrain_with_power(view, id, id.get().gas.as_ref().map_or(0, |gas| view.mean(&gas.volume)))
}

fn terrain_with_power(view: View, id: TerrainId, power: i32) -> Vec<Line> {
    let terrain = id.get();
    let mut lines = vec![title(terrain.glyph, terrain.color.unwrap_or(Color::Gray), terrain.name)];
    if matches!(view.passage_over(id, None), Passage::Open { hazard: Some(_), .. }) {
        lines.push(line("Dangerous to enter.", palette::tone(Tone::Bad)));
    }
    lines.extend(rules_now(view, &terrain.rule_set, power));
    lines.push(flavor(terrain.flavor));
    lines
}

/// Names the god that a tile is sacred to, if there is one.
pub fn dedication(map: MapView, pos: Pos) -> Option<Line> {
    let god = map.god_at(pos)?;
    let rival = god.rival.map(|rival| format!(", whose rival is {}", rival.name));
    let text = format!("Sacred to {}{}.", god.name, rival.unwrap_or_default());
    Some(line(text, palette::hue(god.color)))
}

/// One layer of a known tile.
pub fn terrain_at(view: View, map: MapView, pos: Pos, layer: TerrainId) -> Vec<Line> {
    let mut lines = terrain(view, layer);
    lines.splice(1..1, dedication(map, pos).filter(|_| layer.dedicated));
    lines
}

/// A cover, with how much is left of it.
fn cover(view: View, (cover, amount): (TerrainId, u16)) -> Vec<Line> {
    let left = match cover.gas {
        Some(_) => format!("It is {} here.", Density::of(amount).word()),
        None => format!("It ends {}.", soon(amount.into())),
    };
    let mut lines = terrain_with_power(view, cover, amount.into());
    lines.insert(1, plain(left));
    lines
}

/// The items on a tile. A monster that poses as an item is the last of them.
fn pile(view: View, map: MapView, pos: Pos, odd: Option<&'static str>) -> Vec<Vec<Line>> {
    let items = Vec::from_iter(map.items_where(move |at| at == pos));
    let odd = |place: usize| odd.filter(|_| place + 1 == items.len());
    let card = |(place, (_, seen))| item::item_with_flavor(view, &seen, odd(place));
    items.iter().copied().enumerate().map(card).collect()
}

/// Everything known to be on a tile, the most important first.
pub fn tile(view: View, map: MapView, pos: Pos) -> Vec<Line> {
    let here = map.depth() == view.depth();
    let [odd_monster, odd_item, odd_ground] = match view.odd_flavor_at(pos).filter(|_| here) {
        Some((Likeness::Monster(_), text)) => [Some(text), None, None],
        Some((Likeness::Item(_), text)) => [None, Some(text), None],
        Some((Likeness::Terrain(_), text)) => [None, None, Some(text)],
        None => [None; 3],
    };
    let dangers = view.dangers_at(pos).filter(|_| here);
    let mut cards = vec![Vec::from_iter(
        dangers.map(|danger| line(danger.sentence("here"), palette::tone(Tone::Danger))),
    )];
    if here && pos == view.pos() {
        cards.push(vec![title('@', Color::White, "you")]);
    }
    let seen = view.creature_at(pos).filter(|_| here);
    cards.extend(
        seen.map(|seen| view.at_face_value(&seen, |view| creature(view, &seen, odd_monster))),
    );
    cards.extend(pile(view, map, pos, odd_item));
    cards.extend(map.cover_amounts(pos).rev().map(|layer| cover(view, layer)));
    cards.retain(|card| !card.is_empty());
    let Some(sight) = map.tile(pos) else {
        cards.push(vec![flavor("You have not seen this place.")]);
        return cards.join(&blank());
    };
    if cards.is_empty() || sight.ground != map.region().built_of.floor {
        let mut card = terrain_at(view, map, pos, sight.ground);
        if let Some((own, odd)) = card.last_mut().zip(odd_ground) {
            *own = flavor(odd);
        }
        cards.push(card);
    }
    cards.extend((!sight.visible).then(|| vec![flavor("Remembered, and not in view.")]));
    // Notes go under the first title, where a card that is cut short still shows them.
    if let Some(first) = cards.first_mut() {
        first.splice(1..1, notes_on_tile(map, pos).into_iter().map(plain));
    }
    cards.join(&blank())
}
