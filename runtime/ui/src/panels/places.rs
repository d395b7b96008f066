//! Shops, what can be done with the terrain nearby, and where one can travel.

use eldritch_engine::assist::Task;
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::content::{Color, Id, TerrainId, Tone, VendorId, Way};
use eldritch_engine::game::log::{bearing, capitalized, distance_and_bearing, floor_name};
use eldritch_engine::game::view::{Landmark, LandmarkKind, MapView};
use eldritch_engine::game::{Command, ItemView, View};

use super::{Opened, abilities, non_empty, section};
use crate::cards;
use crate::intent::Intent;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, Menu, MenuRow, blank, labelled, line, plain, raw, span};

const NO_VENDOR: &str = "There is nobody to trade with here.";

fn priced(
    view: View,
    item: &ItemView,
    price: i32,
    tone: Tone,
    command: Command,
) -> MenuRow<Intent> {
    let mut label = cards::item_label(item);
    let mark = if tone == Tone::Bad { "*" } else { " " };
    label.spans.insert(0, span(format!("{price:>5}{mark}"), palette::tone(tone)));
    MenuRow::new(label, Intent::Do(command)).detail(cards::item(view, item))
}

fn shop_menu(
    view: View,
    vendor: VendorId,
    title: &str,
    rows: Vec<MenuRow<Intent>>,
) -> Menu<Intent> {
    let purse = vendor.accepts.iter().map(|tender| {
        let worth = if tender.worth == 1 {
            String::new()
        } else {
            format!(" (worth {} each)", tender.worth)
        };
        format!("{} {}{worth}", tender.meter.name, view.value(tender.meter).unwrap_or(0))
    });
    let purse = labelled("You have:", purse.collect::<Vec<_>>().join(", "));
    Menu::new(format!("{}: {title}", vendor.name), title, rows).intro(vec![
        cards::flavor(vendor.get().flavor),
        purse,
        blank(),
    ])
}

pub fn buy(view: View) -> Opened {
    let vendor = view.vendor().ok_or(NO_VENDOR)?;
    let funds = view.funds(vendor);
    let rows = view.shop_items().map(|ware| {
        let tone = if ware.price > funds { Tone::Bad } else { Tone::Plain };
        priced(view, &ware.item, ware.price, tone, Command::Buy(ware.index))
            .identity(ware.item.singular())
    });
    let rows = non_empty(rows, "Sold out.").unwrap_or_else(|why| vec![MenuRow::note(plain(why))]);
    // The cursor starts on a row that buys nothing, so that a second Enter costs nothing.
    let counter = MenuRow::note(line("      Just looking", QUIET))
        .detail(vec![plain("A letter buys at once. Up and Down show each thing first.")]);
    let rows = [counter].into_iter().chain(rows).collect();
    Ok(shop_menu(view, vendor, "buy", rows).lettered().also("Tab", "sell").also("*", "too dear"))
}

pub fn sell(view: View) -> Opened {
    let vendor = view.vendor().ok_or(NO_VENDOR)?;
    let rows = view.pack().filter_map(|item| {
        let letter = item.letter?;
        Some(
            priced(view, &item, view.sell_price(letter)?, Tone::Plain, Command::Sell(letter))
                .key(letter),
        )
    });
    let rows = non_empty(rows, "You have nothing that is wanted here.");
    let rows = rows.unwrap_or_else(|why| vec![MenuRow::note(plain(why))]);
    Ok(shop_menu(view, vendor, "sell", rows).also("Tab", "buy"))
}

pub fn surroundings(view: View) -> Opened {
    let here = view.pos();
    let row = |name: &'static str, pos, command| {
        let label = vec![raw(name), span(format!(" ({})", bearing(here, pos)), QUIET)];
        MenuRow::new(label, Intent::Do(command))
    };
    // What cannot be done now comes last, so that Enter does something.
    let mut actions = Vec::from_iter(view.interactions());
    actions.sort_by_key(|&(pos, ability)| view.check(Command::Interact(pos, ability)).is_err());
    let actions = actions.into_iter().map(|(pos, ability)| {
        let command = Command::Interact(pos, ability);
        let mut detail = cards::ability(view, ability);
        detail.splice(1..1, cards::dedication(view.map(), pos));
        let refusal = view.check(command).err();
        detail.extend(refusal.map(|why| line(why.to_string(), palette::tone(Tone::Bad))));
        row(ability.get().name, pos, command).detail(detail)
    });
    let doors = Dir::ALL.into_iter().filter(|&dir| view.check(Command::Close(dir)).is_ok());
    let doors = doors.map(|dir| row("Close the door", here.step(dir), Command::Close(dir)));
    let lent = view.abilities().filter(|power| view.terrain_abilities().contains(&power.ability));
    let lent = lent.map(|power| abilities::row(view, power));
    let rows = non_empty(lent.chain(actions).chain(doors), "There is nothing to do here.")?;
    Ok(Menu::new("Do what?", "do it", rows).lettered())
}

pub fn travel(view: View) -> Opened {
    let mut floors_known: Vec<_> = view.floors().collect();
    floors_known.sort_by_key(|map| ((map.depth() - view.depth()).abs(), map.depth()));
    let floors = floors_known.into_iter().flat_map(|map| {
        section(
            capitalized(&floor_name(view.campaign(), map.depth())),
            destinations(view, map).into_iter(),
        )
    });
    let rows = non_empty(floors, "You know of nowhere to go yet.")?;
    Ok(Menu::new("Travel where?", "go", rows).lettered())
}

/// Landmarks, then items, each the nearest first.
fn destinations(view: View, map: MapView) -> Vec<MenuRow<Intent>> {
    let (depth, here) = (map.depth(), map.depth() == view.depth());
    let mut landmarks = Vec::from_iter(map.landmarks());
    landmarks.sort_by_key(|landmark| view.pos().distance(landmark.pos));
    // Only the nearest feature of each kind, or a floor's lamps would bury the rest.
    let mut listed = vec![false; TerrainId::all().len()];
    landmarks.retain(|landmark| {
        landmark.kind != LandmarkKind::Feature
            || !std::mem::replace(&mut listed[landmark.terrain.index()], true)
    });
    let landmarks = landmarks.into_iter().map(|Landmark { pos, terrain, kind }| {
        let sign =
            span(format!("{} ", terrain.glyph), palette::hue(terrain.color.unwrap_or(Color::Gray)));
        let mut label = vec![sign, raw(terrain.get().name)];
        label.extend(map.god_at(pos).map(|god| raw(format!(" of {}", god.name))));
        let rank = match kind {
            LandmarkKind::Stairs(Way::Down) => 0,
            LandmarkKind::Stairs(Way::Up) => 1,
            LandmarkKind::Shop => 2,
            LandmarkKind::Feature => 3,
        };
        (rank, pos, label.into(), cards::terrain_at(view, map, pos, terrain))
    });
    let items = map.items().filter(|(_, item)| !item.fixed && item.monster.is_none());
    let items =
        items.map(|(pos, item)| (4, pos, cards::item_label(&item), cards::item(view, &item)));
    let mut places: Vec<(u8, Pos, Line, Vec<Line>)> = landmarks.chain(items).collect();
    places.sort_by_key(|&(rank, pos, ..)| (rank, view.pos().distance(pos)));
    let rows = places.into_iter().map(|(_, pos, mut label, detail)| {
        let way = format!(" ({})", distance_and_bearing(view.pos(), pos));
        label.spans.extend(here.then(|| span(way, QUIET)));
        MenuRow::new(label, Intent::Start(Task::Travel { depth, pos })).detail(detail)
    });
    rows.collect()
}
