//! What items are worth to the bot.

use eldritch_engine::content::{AbilityId, Action, Flag, Hints, Id, ItemId, Merit, MeterId, Mod};
use eldritch_engine::game::{Command, Hand, ItemView};

use crate::hunger::is_food;
use crate::means::is_hindrance;
use crate::recovery::is_large_pool;
use crate::view::View;
use crate::worth::worth;

/// No more shots than this are carried or bought.
const ENOUGH_SHOTS: i32 = 90;

/// The most that equipment is valued at, so that comparing two values cannot overflow.
const MOST_VALUE: i64 = 5_000_000;

/// What an action adds to one of the user's meters.
pub fn meter_change(view: View, action: &Action, meter: MeterId) -> i32 {
    let changes = action.hints.changes.iter().filter(|(changed, _)| *changed == meter);
    changes.map(|(_, amount)| view.mean(amount)).fold(0, i32::saturating_add)
}

fn ammo_count(view: View, ammo: ItemId) -> i32 {
    view.pack()
        .filter(|held| held.kind == Some(ammo))
        .map(|held| held.count)
        .fold(0, i32::saturating_add)
}

fn is_ammunition(view: View, item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| {
        kind.stacks && view.campaign().index.items.iter().any(|weapon| weapon.ammo == Some(kind))
    })
}

fn feeds_weapon(view: View, item: &ItemView) -> bool {
    view.weapon(Hand::Ranged).is_some_and(|weapon| weapon.kind.ammo == item.kind)
}

/// The known modifiers of an item, its templates and their traits.
pub fn modifiers(item: &ItemView) -> impl Iterator<Item = &'static Mod> + use<> {
    let templates = item.templates.into_iter().flatten().map(|template| &template.get().rule_set);
    let rule_sets = templates.chain(item.kind.map(|kind| &kind.get().rule_set));
    rule_sets.flat_map(|rule_set| {
        rule_set.traits.iter().flat_map(|used| used.id.get().rule_set.mods).chain(rule_set.mods)
    })
}

/// How good a piece of equipment is, against others for its slot.
fn equipment_value(view: View, item: &ItemView) -> i32 {
    let Some(kind) = item.kind.map(Id::get) else { return 1 };
    let rule_sets = || {
        item.templates
            .iter()
            .flatten()
            .map(|template| &template.get().rule_set)
            .chain([&kind.rule_set])
    };
    let sum = |part: fn(&Merit) -> i32| {
        rule_sets().map(|rule_set| i64::from(part(&rule_set.merit))).sum::<i64>()
    };
    let bounded = |value: i64| value.clamp(0, MOST_VALUE) as i32;
    let sticks = modifiers(item).any(|change| change.flag.contains(Flag::Stuck.into()));
    if sticks || sum(|merit| merit.wasting) > 0 {
        return 0;
    }
    if kind.thrown {
        // It is soon gone, so it is wielded only in a hand that would be empty.
        return 1;
    }
    if is_ammunition(view, item) {
        return i32::from(feeds_weapon(view, item));
    }
    if kind.casts {
        let harm = item.action().map_or(0, |action| {
            i64::from(action.hints.harm) + action.hints.changes.len() as i64 * 20
        });
        return if is_used_up(item) { 0 } else { bounded(1 + harm) };
    }
    let usual = i64::from(Merit::USUAL_PER_PLUS);
    let per_plus = Some(sum(|merit| merit.per_plus)).filter(|&percent| percent > 0);
    let bonus = sum(|merit| merit.offense)
        + sum(|merit| merit.defense)
        + per_plus.unwrap_or(usual) * i64::from(item.plus)
        + usual * i64::from(item.temper);
    let Some(damage) = &kind.damage else { return bounded(10 + bonus) };
    let blow =
        (i64::from(view.mean(damage)) + sum(|merit| merit.rider)).saturating_mul(100 + bonus);
    // Reloading takes a turn for each magazine, and a weapon that blocks a slot costs what would go there.
    let rate = kind.magazine.map_or(100, |rounds| 100 * rounds / (rounds + 1));
    let supplied = kind.ammo.is_none_or(|ammo| item.loaded > 0 || ammo_count(view, ammo) > 0);
    let rate = if kind.blocks.is_some() { rate * 3 / 4 } else { rate };
    let costly = kind.cost.iter().any(|(meter, _)| meter.low.is_some());
    let penalty = if supplied { 1 } else { 8 } * if costly { 8 } else { 1 };
    bounded(blow.saturating_mul(rate.into()) / 100 / penalty)
}

/// By how much a piece of equipment is better than what it would replace.
pub fn upgrade_value(view: View, item: &ItemView) -> i32 {
    let Some(kind) = item.kind else { return i32::from(item.equipment) };
    equipment_value(view, item) - rival(view, kind).map_or(0, |worn| equipment_value(view, &worn))
}

/// The equipped item that should come off for one of this kind. In a slot that holds several, it is the
/// worst that will come off.
pub fn rival(view: View, kind: ItemId) -> Option<ItemView> {
    let displaced = view.displaced_by(kind)?;
    let shares_slot = |worn: &ItemView| worn.kind.is_some_and(|other| other.slot == kind.slot);
    if kind.slot.is_none_or(|slot| slot.count == 1) || !shares_slot(&displaced) {
        return Some(displaced);
    }
    let comes_off = |worn: &ItemView| {
        worn.letter.is_some_and(|letter| view.check(Command::Unequip(letter)).is_ok())
    };
    let worn = view.pack().filter(|held| shares_slot(held) && comes_off(held));
    worn.min_by_key(|worn| equipment_value(view, worn)).or(Some(displaced))
}

/// An item with the plus that it can be expected to have, if its plus is rolled and shows as none.
pub fn with_expected_plus(view: View, item: &ItemView) -> Option<ItemView> {
    let roll = item.kind?.get().plus.as_ref().filter(|_| item.plus == 0)?;
    Some(ItemView { plus: view.mean(roll).clamp(-1000, 1000) as i16, ..*item })
}

fn is_used_up(item: &ItemView) -> bool {
    item.uses_left == Some(0) && item.kind.is_some_and(|kind| kind.recharges.is_none())
}

/// How much the bot wants to have an item: 0 for not at all, and up to 100 for what saves lives.
pub fn desire(view: View, item: &ItemView) -> i32 {
    let Some(kind) = item.kind else { return 30 };
    let held = || {
        view.pack()
            .filter(|held| held.kind == item.kind && held.letter != item.letter)
            .map(|held| held.count)
            .fold(0, i32::saturating_add)
    };
    if item.equipped || kind.currency.is_some() {
        return 100;
    }
    if is_ammunition(view, item) {
        return (if feeds_weapon(view, item) { 70 } else { 10 }) * (ENOUGH_SHOTS - held()).max(0)
            / ENOUGH_SHOTS;
    }
    if kind.fuel.is_some() {
        // A light is wanted until there is fuel for a long time.
        let lights = view.pack().filter(|held| {
            held.kind.is_some_and(|other| other.slot == kind.slot) && held.letter != item.letter
        });
        let turns: i32 = lights
            .map(|held| {
                held.kind.and_then(|kind| kind.fuel).unwrap_or(100_000).saturating_mul(held.count)
            })
            .fold(0, i32::saturating_add);
        return if turns < 8000 || upgrade_value(view, item) > 0 { 80 } else { 0 };
    }
    if kind.thrown {
        return if view.weapon(Hand::Ranged).is_none_or(|weapon| weapon.kind == kind) {
            15
        } else {
            0
        };
    }
    if item.equipment {
        let expected = with_expected_plus(view, item).filter(|_| !item.taken);
        let item = expected.as_ref().unwrap_or(item);
        // Equipment is wanted by how much better it is than what the hero has on.
        let worn = rival(view, kind).map_or(0, |worn| equipment_value(view, &worn));
        return (upgrade_value(view, item) * 300 / worn.max(1)).clamp(0, 90);
    }
    let Some(action) = item.action().filter(|_| !is_used_up(item)) else {
        let helps = kind.carried && kind.rule_set.merit.offense + kind.rule_set.merit.defense >= 0;
        return if helps && held() == 0 { 15 } else { 0 };
    };
    let hints = &action.hints;
    if hints.teaches {
        let new =
            |spell| view.can_learn(spell) && view.abilities().all(|power| power.ability != spell);
        return item
            .spell
            .map_or(30, |spell| if new(spell) { spell_value(view, spell) } else { 0 });
    }
    if hints.perilous || action.confirm.is_some() {
        return 0;
    }
    // An item that restores a tenth of a meter is valued by that meter, most if it is dangerous when low.
    let restores = |meter: &&MeterId| {
        meter_change(view, action, **meter).saturating_mul(10)
            > view.meter(**meter).map_or(0, |pool| pool.max.min(100))
    };
    let value = match view.campaign().hud.iter().find(restores) {
        _ if is_food(view, action) => 100,
        Some(meter) if meter.low.is_none() => {
            if view.meter(*meter).is_some_and(|pool| is_large_pool(&pool)) { 50 } else { 5 }
        }
        Some(_) if hints.boon < -20 => 20,
        Some(_) => 100,
        None if is_lasting_gain(view, item) => 50,
        None if helps_in_a_fight(action) && kind.recharges.is_some() => 60,
        None if helps_in_a_fight(action) => 30,
        None => 0,
    };
    // Each one that the hero has already makes another less wanted.
    value * 8 / held().saturating_add(8)
}

fn helps_in_a_fight(action: &Action) -> bool {
    let hints = &action.hints;
    let parts = [hints.harm, hints.hinders, hints.allies, hints.boon];
    parts.into_iter().map(i64::from).sum::<i64>() > 0
        || hints.escapes
        || hints.thrown.is_some_and(is_weapon)
        || action.aim.is_some_and(|aim| aim.range > 0)
            && (hints.leaps || hints.pounces || is_weapon(hints))
}

fn is_weapon(hints: &Hints) -> bool {
    hints.harm > 0 || hints.further_harm > 0 || is_hindrance(hints)
}

/// Whether using an item up makes the hero or its gear stronger for good.
pub fn is_lasting_gain(view: View, item: &ItemView) -> bool {
    item.uses_left.is_some()
        && item.action().is_some_and(|action| action.hints.gain > 0 && worth(view, action) > 0)
}

/// What knowing a spell is worth.
fn spell_value(view: View, spell: AbilityId) -> i32 {
    let affordable = view
        .costs(spell)
        .all(|(meter, cost)| view.meter(meter).is_some_and(|pool| pool.max >= cost));
    let hints = &spell.action.hints;
    let useful = helps_in_a_fight(&spell.action) || !hints.changes.is_empty();
    if affordable && useful && !hints.perilous { 55 } else { 0 }
}
