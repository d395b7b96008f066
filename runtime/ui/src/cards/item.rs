//! An item, and how it compares with what is worn.

use std::collections::BTreeMap;

use eldritch_engine::content::{AbilityId, Effect, Id, ItemId, Step, Tone};
use eldritch_engine::game::log::{capitalized, on_floor};
use eldritch_engine::game::view::soon;
use eldritch_engine::game::{ItemView, View};

use super::{flavor, flavors, named_rule, rules_now, title};
use crate::palette::{self, QUIET};
use crate::widgets::{Line, blank, bullet, heading, labelled, line, plain, raw, span};

/// For a list: its glyph, its name and its state.
pub fn item_label(seen: &ItemView) -> Line {
    label(seen, None)
}

/// As `item_label`, with the time until an item in the pack can be used again.
pub fn carried_label(view: View, seen: &ItemView) -> Line {
    let wait = seen.letter.and_then(|letter| view.item_state(letter)).map(|state| {
        state.recharging.filter(|_| seen.uses_left == Some(0)).unwrap_or(0).max(state.cooldown)
    });
    label(seen, wait.filter(|&turns| turns > 0))
}

fn label(seen: &ItemView, wait: Option<u32>) -> Line {
    let mut notes = Vec::new();
    notes.extend(seen.equipped.then(|| "equipped".to_owned()));
    let lasts = seen
        .kind
        .is_some_and(|kind| kind.uses.is_some_and(|uses| uses.max > 1) || kind.fuel.is_some());
    let left = seen.uses_left.filter(|_| lasts).map(|uses| format!("{uses} left"));
    notes.extend(wait.map(|turns| format!("ready in {turns}")).or(left));
    let mut spans =
        vec![span(format!("{} ", seen.glyph), palette::hue(seen.color)), raw(seen.label())];
    spans.extend((!notes.is_empty()).then(|| span(format!(" ({})", notes.join(", ")), QUIET)));
    spans.into()
}

pub fn item(view: View, seen: &ItemView) -> Vec<Line> {
    item_with_flavor(view, seen, None)
}

/// `odd` takes the place of its own flavor text.
pub(super) fn item_with_flavor(
    view: View,
    seen: &ItemView,
    odd: Option<&'static str>,
) -> Vec<Line> {
    let mut lines = vec![title(seen.glyph, seen.color, &seen.label())];
    if let Some(god) = view.god_offended_by_taking(seen).filter(|_| seen.letter.is_none()) {
        lines.push(line(format!("Taking it may anger {}.", god.name), palette::tone(Tone::Bad)));
    }
    lines.extend(seen.fits_on.map(|depth| {
        plain(format!("It belongs to one lock, {}.", on_floor(view.campaign(), depth)))
    }));
    let Some(kind) = seen.kind else {
        lines.push(plain("You do not know what it does."));
        lines.extend(odd.map(flavor));
        return lines;
    };
    lines.extend(state_lines(view, seen, kind));
    lines.extend((seen.temper != 0).then(|| {
        labelled("Tempered:", format!("{:+} to the sides of the dice below", seen.temper))
    }));
    lines.extend(rule_lines(view, kind, seen.spell, seen.plus.into()));
    lines.extend(
        seen.templates
            .into_iter()
            .flatten()
            .flat_map(|template| rules_now(view, &template.get().rule_set, seen.plus.into())),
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
        lines.extend(comparison(view, seen, kind));
    }
    lines.push(blank());
    lines.extend(flavors(odd.unwrap_or(kind.get().flavor), seen.templates));
    lines
}

/// What a carried item has counted, and what it is waiting for.
fn state_lines(view: View, seen: &ItemView, kind: ItemId) -> Vec<Line> {
    let Some(state) = seen.letter.and_then(|letter| view.item_state(letter)) else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if let Some(left) = seen.uses_left.filter(|_| kind.recharges.is_some()) {
        let next = state.recharging.map(|turns| format!("and one more {}", soon(turns)));
        lines.push(labelled(
            "Uses left:",
            format!("{left}, {}", next.as_deref().unwrap_or("fully charged")),
        ));
    }
    let cooling = format!("It can be used again {}.", soon(state.cooldown));
    lines.extend((state.cooldown > 0).then(|| line(cooling, palette::tone(Tone::Bad))));
    lines.extend(state.left.map(|left| labelled("Uses left for now:", left.to_string())));
    let tallies = |step: &Step| matches!(step.effect, Effect::Tally { .. });
    let keeps_tally = kind.rule_set.rules.iter().any(|rule| Step::any(rule.steps, tallies));
    lines.extend(
        (keeps_tally || state.tally != 0).then(|| labelled("Tally:", state.tally.to_string())),
    );
    lines
}

/// A kind of item, for the codex.
pub fn item_kind(view: View, name: &str, kind: ItemId, spell: Option<AbilityId>) -> Vec<Line> {
    let mut lines = vec![title(kind.glyph, kind.color, name)];
    lines.extend(rule_lines(view, kind, spell, 0));
    lines.extend([blank(), flavor(kind.get().flavor)]);
    lines
}

fn rule_lines(view: View, kind: ItemId, spell: Option<AbilityId>, plus: i32) -> Vec<Line> {
    let item = kind.get();
    let mut lines: Vec<_> = rules_now(view, &item.rule_set, plus).collect();
    lines.extend(item.action.iter().map(|action| {
        bullet(format!(
            "{}: {}",
            capitalized(item.verb),
            view.worded(action.text, action.figures, plus)
        ))
    }));
    lines.extend(spell.map(|spell| named_rule(view, spell)));
    lines
}

fn comparison(view: View, seen: &ItemView, kind: ItemId) -> Vec<Line> {
    let Some(worn) = view.displaced_by(kind) else {
        return vec![blank(), plain("It would replace nothing.")];
    };
    let mut changes = fixed_bonuses(view, seen);
    for (name, value) in fixed_bonuses(view, &worn) {
        *changes.entry(name).or_default() -= value;
    }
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
fn fixed_bonuses(view: View, seen: &ItemView) -> BTreeMap<&'static str, i32> {
    let mut fixed_bonuses = BTreeMap::new();
    let Some(item) = seen.kind.map(Id::get) else { return fixed_bonuses };
    if let Some(damage) = &item.damage {
        fixed_bonuses.insert("Damage", view.mean(damage));
        fixed_bonuses.extend([item.range.map_or(("Reach", item.reach), |range| ("Range", range))]);
    }
    let from_templates =
        seen.templates.into_iter().flatten().map(|template| &template.get().rule_set);
    let mods = from_templates.chain([&item.rule_set]).flat_map(|rule_set| rule_set.mods);
    for dice in mods.clone().filter_map(|change| change.protect.as_ref()) {
        *fixed_bonuses.entry("Protection").or_default() += view.mean_for(seen, dice);
    }
    for (stat, amount) in
        mods.filter(|always| always.condition.is_none()).flat_map(|always| always.add)
    {
        *fixed_bonuses.entry(stat.get().name).or_default() += view.mean_for(seen, amount);
    }
    fixed_bonuses
}
