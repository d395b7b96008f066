//! The pack, its narrower lists, and what lies underfoot.

use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::{At, Command, ItemView, Letter, View};

use super::{Opened, non_empty, section};
use crate::cards;
use crate::intent::{Act, Intent, Panel};
use crate::play::danger;
use crate::widgets::{Menu, MenuRow, blank, plain};

/// A row for each carried item that `intent` has a use for.
pub(super) fn carried<'a>(
    view: View<'a>,
    intent: impl Fn(Letter, &ItemView) -> Option<Intent> + 'a,
) -> impl Iterator<Item = MenuRow<Intent>> + 'a {
    view.pack().filter_map(move |item| {
        let letter = item.letter?;
        let row = MenuRow::new(cards::carried_label(view, &item), intent(letter, &item)?);
        Some(row.key(letter).detail(cards::item(view, &item)))
    })
}

pub fn pack(view: View) -> Opened {
    let group = |item: &ItemView| match item {
        ItemView { equipped: true, .. } => "Equipped",
        ItemView { equipment: true, .. } => "Spare gear",
        ItemView { verb: Some(_), .. } => "To use",
        _ => "Other",
    };
    let sections = ["Equipped", "To use", "Spare gear", "Other"].into_iter().flat_map(|title| {
        let open = move |letter, item: &ItemView| {
            (group(item) == title).then_some(Intent::Open(Panel::Item(letter)))
        };
        section(title, carried(view, open))
    });
    let title = format!("Pack: {} of {}", view.pack().count(), view.campaign().pack);
    Ok(Menu::new(title, "choose", non_empty(sections, "Your pack is empty.")?))
}

pub fn verbs(view: View, letter: Letter) -> Opened {
    let item = view.carried(letter).ok_or("You have no such item.")?;
    let allowed = |key, verb: &str, command| {
        view.check(command)
            .ok()
            .map(|()| MenuRow::new(plain(verb.to_owned()), Intent::Do(command)).key(key))
    };
    let begun =
        |key, verb, act| MenuRow::new(plain(capitalized(verb)), Intent::Begin(act)).key(key);
    let throws = view.campaign().throw_range.is_some();
    let rows = [
        item.verb
            .filter(|_| item.uses_left != Some(0))
            .map(|verb| begun('u', verb, Act::Use(letter))),
        allowed('e', "Equip", Command::Equip(letter)),
        allowed('r', "Remove", Command::Unequip(letter)),
        throws.then(|| begun('t', "throw", Act::Throw(letter))),
        allowed('d', "Drop", Command::Drop(letter)),
    ];
    let rows = non_empty(rows.into_iter().flatten(), "It will not come off.")?;
    let mut card = cards::item(view, &item);
    card.push(blank());
    Ok(Menu::new(item.label(), "do it", rows).intro(card.split_off(1)))
}

/// An item with side effects opens its full card first, so that they are read before it is used.
pub fn usable(view: View) -> Opened {
    let rows = carried(view, |letter, item| {
        item.verb.map(|_| {
            match Act::Use(letter)
                .action(view)
                .is_some_and(|action| danger::has_side_effects(view, action))
            {
                true => Intent::Open(Panel::Item(letter)),
                false => Intent::Begin(Act::Use(letter)),
            }
        })
    });
    Ok(Menu::new("Use what?", "use", non_empty(rows, "You have nothing to use.")?))
}

pub fn equipment(view: View) -> Opened {
    let rows = carried(view, |letter, item| {
        let command = if item.equipped { Command::Unequip(letter) } else { Command::Equip(letter) };
        item.equipment.then_some(Intent::Do(command))
    });
    let rows = non_empty(rows, "You have nothing to wear or wield.")?;
    let spare = |intent: &Intent| matches!(intent, Intent::Do(Command::Equip(_)));
    Ok(Menu::new("Equip or remove what?", "equip or remove", rows).starting_at(spare))
}

pub fn droppable(view: View) -> Opened {
    let rows = carried(view, |letter, _| Some(Intent::Do(Command::Drop(letter))));
    Ok(Menu::new("Drop what?", "drop", non_empty(rows, "Your pack is empty.")?))
}

pub fn throwable(view: View) -> Opened {
    view.campaign().throw_range.ok_or("Only thrown weapons can be thrown: equip one, and fire.")?;
    let rows = carried(view, |letter, _| Some(Intent::Begin(Act::Throw(letter))));
    Ok(Menu::new("Throw what?", "aim", non_empty(rows, "Your pack is empty.")?))
}

pub fn item_targets(view: View, act: Act) -> Opened {
    let rows = carried(view, |letter, _| {
        act.at(At::Item(letter)).filter(|&command| view.check(command).is_ok()).map(Intent::Do)
    });
    let rows = non_empty(rows, "You carry nothing that it would work on.")?;
    Ok(Menu::new(format!("{}: on what?", act.name(view)), "choose", rows))
}

/// The carried items that an answer to the open scene can be pointed at.
pub fn answer_targets(view: View, index: u8) -> Menu<Intent> {
    let rows = carried(view, |letter, _| {
        let command = Command::Choose(index, At::Item(letter));
        view.check(command).ok().map(|()| Intent::Do(command))
    });
    let answer = view.choices().find(|choice| choice.index == index);
    let name = answer.map_or("", |choice| choice.answer.label().trim_end_matches('.'));
    Menu::new(format!("{name}: which item?"), "choose", rows.collect())
}

pub fn ground(view: View) -> Opened {
    let rows = view.underfoot().filter(|(_, item)| !item.fixed).map(|(place, item)| {
        MenuRow::new(cards::item_label(&item), Intent::Do(Command::PickUp(place)))
            .detail(cards::item(view, &item))
    });
    Ok(Menu::new("Pick up what?", "take", non_empty(rows, "There is nothing here to take.")?)
        .lettered())
}
