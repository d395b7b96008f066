//! An item, and how it compares with what is worn.

use std::collections::BTreeMap;

use eldritch_engine::content::{AbilityId, Id, ItemId, Tone};
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::{ItemView, Templates, View};

use super::{flavor, named_rule, rules, title};
use crate::palette::{self, QUIET};
use crate::widgets::{Line, blank, bullet, heading, labelled, line, plain, raw, span};

/// For a list: its glyph, its name and its state.
pub fn item_label(seen: &ItemView) -> Line {
    let mut notes = Vec::new();
    notes.extend(seen.equipped.then(|| "equipped".to_owned()));
    let lasts = seen
        .kind
        .is_some_and(|kind| kind.uses.is_some_and(|uses| uses.max > 1) || kind.fuel.is_some());
    notes.extend(seen.uses_left.filter(|_| lasts).map(|uses| format!("{uses} left")));
    let mut spans =
        vec![span(format!("{} ", seen.glyph), palette::hue(seen.color)), raw(seen.label())];
    spans.extend((!notes.is_empty()).then(|| span(format!(" ({})", notes.join(", ")), QUIET)));
    spans.into()
}

pub fn item(view: View, seen: &ItemView) -> Vec<Line> {
    let mut lines = vec![title(seen.glyph, seen.color, &seen.label())];
    if let Some(god) = view.god_offended_by_taking(seen).filter(|_| seen.letter.is_none()) {
        lines.push(line(format!("Taking it may anger {}.", god.name), palette::tone(Tone::Bad)));
    }
    lines.extend(
        seen.fits_on.map(|depth| plain(format!("It belongs to one lock, on floor {depth}."))),
    );
    let Some(kind) = seen.kind else {
        lines.push(plain("You do not know what it does."));
        return lines;
    };
    lines.extend(rule_lines(kind, seen.spell));
    lines.extend(
        seen.templates.into_iter().flatten().flat_map(|template| rules(&template.get().rule_set)),
    );
    lines.extend(
        kind.magazine.map(|most| labelled("Loaded:", format!("{} of {most}", seen.loaded))),
    );
    if let Some(lock) =
        seen.spell.filter(|&spell| !view.can_learn(spell)).and_then(|spell| spell.get().lock)
    {
        lines.push(line(lock.refusal, palette::tone(Tone::Bad)));
    }
    if seen.equipment && !seen.equipped {
        lines.extend(comparison(view, kind, seen.templates));
    }
    lines.extend([blank(), flavor(kind.get().flavor)]);
    lines
}

/// A kind of item, for the codex.
pub fn item_kind(name: &str, kind: ItemId, spell: Option<AbilityId>) -> Vec<Line> {
    let mut lines = vec![title(kind.glyph, kind.color, name)];
    lines.extend(rule_lines(kind, spell));
    lines.extend([blank(), flavor(kind.get().flavor)]);
    lines
}

fn rule_lines(kind: ItemId, spell: Option<AbilityId>) -> Vec<Line> {
    let item = kind.get();
    let mut lines: Vec<_> = rules(&item.rule_set).collect();
    lines.extend(
        item.action
            .iter()
            .map(|action| bullet(format!("{}: {}", capitalized(item.verb), action.text))),
    );
    lines.extend(spell.map(|spell| named_rule(spell.get().name, spell.get().action.text)));
    lines
}

fn comparison(view: View, kind: ItemId, templates: Templates) -> Vec<Line> {
    let worn = view.displaced_by(kind);
    let mut changes = fixed_bonuses(view, kind, templates);
    if let Some((kind, templates)) = worn.and_then(|worn| Some((worn.kind?, worn.templates))) {
        for (name, value) in fixed_bonuses(view, kind, templates) {
            *changes.entry(name).or_default() -= value;
        }
    }
    let Some(worn) = worn else { return vec![blank(), plain("It would replace nothing.")] };
    let name = worn.singular();
    let name = name.strip_prefix("the ").unwrap_or(&name);
    let mut lines = vec![blank(), heading(format!("Against your {name}"))];
    changes.retain(|_, change| *change != 0);
    lines.extend(changes.iter().map(|(name, change)| plain(format!("  {name} {change:+}"))));
    lines.extend(changes.is_empty().then(|| plain("  The same numbers.")));
    lines.extend(worn.kind.into_iter().flat_map(|old| {
        let lost =
            old.get().rule_set.traits.iter().map(|used| used.id).filter(move |id| {
                !id.hidden && kind.rule_set.traits.iter().all(|kept| kept.id != *id)
            });
        lost.map(|id| plain(format!("  Loses {}", id.name)))
    }));
    lines
}

/// The numbers that always come with the item, by name.
fn fixed_bonuses(view: View, kind: ItemId, templates: Templates) -> BTreeMap<&'static str, i32> {
    let item = kind.get();
    let mut fixed_bonuses = BTreeMap::new();
    if let Some(damage) = &item.damage {
        fixed_bonuses.insert("Damage", view.mean(damage));
        fixed_bonuses.extend([item.range.map_or(("Reach", item.reach), |range| ("Range", range))]);
    }
    let from_templates = templates.into_iter().flatten().map(|template| &template.get().rule_set);
    let mods = from_templates.chain([&item.rule_set]).flat_map(|rule_set| rule_set.mods);
    for dice in mods.clone().filter_map(|change| change.protect.as_ref()) {
        *fixed_bonuses.entry("Protection").or_default() += view.mean(dice);
    }
    for (stat, amount) in
        mods.filter(|always| always.condition.is_none()).flat_map(|always| always.add)
    {
        *fixed_bonuses.entry(stat.get().name).or_default() += view.mean(amount);
    }
    fixed_bonuses
}
