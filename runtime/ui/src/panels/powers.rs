//! The spellbook, and the abilities that gear and gods grant.

use super::*;
use crate::cards;
use crate::intent::Act;
use crate::palette::{self, QUIET};
use eldritch_engine::content::*;
use eldritch_engine::game::view::Power;

pub fn powers(view: View) -> Opened {
    let listed = |spells| {
        let powers = view.powers().filter(move |power| power.ability.is_spell == spells);
        powers.map(move |power| row(view, power))
    };
    let rows =
        section("Spells", listed(true)).into_iter().chain(section("Abilities", listed(false)));
    Ok(Menu::new("Spells and abilities", "use", some(rows, "You have no spells or abilities.")?)
        .lettered())
}

pub(super) fn row(view: View, Power { ability, god, left }: Power) -> MenuRow<Intent> {
    let mut notes = vec![cards::cost(view, ability)];
    notes.extend(left.map(|left| format!("{left} left")));
    notes.retain(|note| !note.is_empty());
    let act = Act::Invoke(ability);
    let hindrance = act.hindrance(view);
    let name = match hindrance {
        Some(_) => span(format!("({})", ability.name), QUIET),
        None => raw(ability.get().name),
    };
    let mut detail = cards::ability(ability);
    detail.extend(god.map(|god| fact("Granted by", god.get().name)));
    detail.extend(hindrance.map(|why| line(why.to_string(), palette::tone(Tone::Bad))));
    let mut label = vec![name];
    label.extend(ability.badge.map(|badge| span(format!(" [{badge}]"), palette::HEADING)));
    label.push(span(format!("  {}", notes.join(", ")), QUIET));
    MenuRow::new(label, Intent::Begin(act)).detail(detail)
}
