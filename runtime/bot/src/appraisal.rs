//! What items are worth to the bot.

use eldritch_engine::content::*;
use eldritch_engine::game::{Hand, ItemView, View};

/// No more shots than this are carried or bought.
const ENOUGH_SHOTS: i32 = 90;

/// The percent that each point of `plus` or `temper` is taken to be worth.
const REWORKED: i32 = 8;

/// What an action adds to one of the user's meters.
pub fn change(view: View, action: &Action, meter: MeterId) -> i32 {
    let changes = action.hints.changes.iter().filter(|(changed, _)| *changed == meter);
    changes.map(|(_, amount)| view.mean(amount)).sum()
}

fn shots(view: View, ammo: ItemId) -> i32 {
    view.pack().filter(|held| held.kind == Some(ammo)).map(|held| held.count).sum()
}

fn is_ammunition(view: View, goods: &ItemView) -> bool {
    goods.kind.is_some_and(|kind| {
        kind.stacks && view.campaign().index.items.iter().any(|item| item.ammo == Some(kind))
    })
}

fn feeds_weapon(view: View, goods: &ItemView) -> bool {
    view.weapon(Hand::Ranged).is_some_and(|weapon| weapon.kind.ammo == goods.kind)
}

/// The known modifiers of an item, its templates and their traits.
pub fn modifiers(goods: &ItemView) -> impl Iterator<Item = &'static Mod> + use<> {
    let laid = goods.templates.into_iter().flatten().map(|laid| &laid.get().rule_set);
    let carriers = laid.chain(goods.kind.map(|kind| &kind.get().rule_set));
    carriers.flat_map(|rule_set| {
        rule_set.traits.iter().flat_map(|used| used.id.get().rule_set.mods).chain(rule_set.mods)
    })
}

/// How good a piece of equipment is, against others for its slot.
pub fn merit(view: View, goods: &ItemView) -> i32 {
    let Some(item) = goods.kind.map(Id::get) else { return 1 };
    let carriers = || {
        goods.templates.iter().flatten().map(|laid| &laid.get().rule_set).chain([&item.rule_set])
    };
    let sum =
        |part: fn(&Merit) -> i32| carriers().map(|rule_set| part(&rule_set.merit)).sum::<i32>();
    let sticks = modifiers(goods).any(|change| change.flag.contains(Flag::Stuck.into()));
    if sticks || sum(|merit| merit.wasting) > 0 || item.thrown {
        return 0;
    }
    if is_ammunition(view, goods) {
        return i32::from(feeds_weapon(view, goods));
    }
    if item.casts {
        let harm = goods
            .action()
            .map_or(0, |action| action.hints.harm + action.hints.changes.len() as i32 * 20);
        return if goods.uses_left == Some(0) { 0 } else { 1 + harm };
    }
    let bonus = sum(|merit| merit.offense + merit.defense)
        + REWORKED * i32::from(goods.plus + goods.temper);
    let Some(damage) = &item.damage else { return (10 + bonus).max(0) };
    let blow = (view.mean(damage) + sum(|merit| merit.rider)) * (100 + bonus);
    let rate = item.magazine.map_or(100, |rounds| 100 * rounds / (rounds + 1));
    let supplied = item.ammo.is_none_or(|ammo| goods.loaded + shots(view, ammo) > 0);
    let rate = if item.blocks.is_some() { rate * 3 / 4 } else { rate };
    let costly = item.cost.iter().any(|(meter, _)| meter.low.is_some());
    (blow * rate / 100 / if supplied { 1 } else { 8 } / if costly { 8 } else { 1 }).max(0)
}

/// By how much a piece of equipment is better than what it would replace.
pub fn gain(view: View, goods: &ItemView) -> i32 {
    let Some(kind) = goods.kind else { return i32::from(goods.equipment) };
    merit(view, goods) - view.displaced_by(kind).map_or(0, |worn| merit(view, &worn))
}

/// How much the bot wants to have an item: 0 for not at all, and up to 100 for what saves lives.
pub fn desire(view: View, goods: &ItemView) -> i32 {
    let Some(kind) = goods.kind else { return 30 };
    let held = || {
        view.pack()
            .filter(|held| held.kind == goods.kind && held.letter != goods.letter)
            .map(|held| held.count)
            .sum::<i32>()
    };
    if goods.equipped || kind.currency.is_some() {
        return 100;
    }
    if is_ammunition(view, goods) {
        return (if feeds_weapon(view, goods) { 70 } else { 10 }) * (ENOUGH_SHOTS - held()).max(0)
            / ENOUGH_SHOTS;
    }
    if kind.fuel.is_some() {
        let lights = view.pack().filter(|held| {
            held.kind.is_some_and(|other| other.slot == kind.slot) && held.letter != goods.letter
        });
        let turns: i32 = lights
            .map(|held| held.kind.and_then(|kind| kind.fuel).unwrap_or(100_000) * held.count)
            .sum();
        return if turns < 8000 || gain(view, goods) > 0 { 80 } else { 0 };
    }
    if goods.equipment {
        // A gun without shots is kept, for when some turn up.
        let worn = view.displaced_by(kind).map_or(0, |worn| merit(view, &worn));
        return (gain(view, goods) * 300 / worn.max(1)).clamp(0, 90);
    }
    let Some(action) = goods.action().filter(|_| goods.uses_left != Some(0)) else {
        let helps = kind.carried && kind.rule_set.merit.offense + kind.rule_set.merit.defense >= 0;
        return if helps && held() == 0 { 15 } else { 0 };
    };
    let hints = &action.hints;
    if hints.teaches {
        let new =
            |spell| view.can_learn(spell) && view.powers().all(|power| power.ability != spell);
        return goods.spell.map_or(30, |spell| if new(spell) { lesson(view, spell) } else { 0 });
    }
    if hints.perilous || action.confirm.is_some() {
        return 0;
    }
    let restores = |meter: &&MeterId| {
        change(view, action, **meter) * 10 > view.meter(**meter).map_or(0, |pool| pool.max.min(100))
    };
    let worth = match view.campaign().hud.iter().find(restores) {
        Some(meter) if meter.low.is_none() => {
            if view.meter(*meter).is_some_and(|pool| pool.max > 40) { 50 } else { 5 }
        }
        Some(_) if hints.boon < -20 => 20,
        Some(_) => 100,
        None if hints.harm + hints.hinders + hints.allies + hints.boon > 0 || hints.escapes => 30,
        None => 0,
    };
    worth * 8 / (8 + held())
}

/// What knowing a spell is worth.
fn lesson(view: View, spell: AbilityId) -> i32 {
    let affordable = view
        .costs(spell)
        .all(|(meter, cost)| view.meter(meter).is_some_and(|pool| pool.max >= cost));
    let hints = &spell.action.hints;
    let useful = hints.harm + hints.hinders + hints.allies + hints.boon > 0
        || hints.escapes
        || !hints.changes.is_empty();
    if affordable && useful && !hints.perilous { 55 } else { 0 }
}
