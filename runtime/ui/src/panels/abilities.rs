//! The spellbook, and the abilities that gear and gods grant.

use eldritch_engine::assist::nearest_foe;
use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::view::AbilityView;

use super::{Opened, non_empty, section};
use crate::cards;
use crate::intent::{Act, Intent};
use crate::palette::{self, QUIET};
use crate::widgets::{Menu, MenuRow, labelled, line, plain, raw, span};

pub fn abilities(view: View) -> Opened {
    let listed = |spells| {
        let abilities = view.abilities().filter(move |power| power.ability.is_spell == spells);
        abilities.map(move |power| row(view, power))
    };
    let rows =
        section("Spells", listed(true)).into_iter().chain(section("Abilities", listed(false)));
    Ok(Menu::new(
        "Spells and abilities",
        "use",
        non_empty(rows, "You have no spells or abilities.")?,
    )
    .lettered())
}

pub(super) fn row(
    view: View,
    AbilityView { ability, god, left, cooldown }: AbilityView,
) -> MenuRow<Intent> {
    let mut notes = vec![cards::cost(view, ability)];
    notes.extend(left.map(|left| format!("{left} left")));
    notes.extend((cooldown > 0).then(|| format!("ready in {cooldown}")));
    notes.retain(|note| !note.is_empty());
    let act = Act::Invoke(ability);
    let refusal = act.refusal(view);
    let name = match refusal {
        Some(_) => span(format!("({})", ability.name), QUIET),
        None => raw(ability.get().name),
    };
    let mut detail = cards::ability(view, ability);
    // The rule text gives the ability's own damage, to which the hero's bonuses and the foe's defences apply.
    detail.extend(nearest_foe(view).filter(|_| ability.action.hints.harm > 0).map(|foe| {
        let damage = view.estimate_damage(ability, &foe);
        plain(format!("You would deal about {damage} to {}.", foe.who.the()))
    }));
    detail.extend(god.map(|god| labelled("Granted by", god.get().name)));
    detail.extend(refusal.map(|why| line(why.to_string(), palette::tone(Tone::Bad))));
    let mut label = vec![name];
    label.extend(ability.badge.map(|badge| span(format!(" [{badge}]"), palette::HEADING)));
    label.push(span(format!("  {}", notes.join(", ")), QUIET));
    MenuRow::new(label, Intent::Begin(act)).detail(detail)
}
