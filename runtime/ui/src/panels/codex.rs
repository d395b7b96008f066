//! What the hero has met: monsters, items and terrain.

use std::collections::{BTreeMap, BTreeSet};

use eldritch_engine::content::Id;
use eldritch_engine::game::{ItemView, View};

use super::{Opened, section};
use crate::cards;
use crate::widgets::{Line, Menu, MenuRow};

pub fn codex(view: View) -> Opened {
    let entry = |card: Vec<Line>| MenuRow::note(card[0].clone()).detail(card);
    let mut monsters = view.monsters_seen().to_vec();
    monsters.sort_by_key(|kind| kind.get().name);
    let monsters = monsters.into_iter().map(|kind| entry(cards::species(view, kind, [None; 3])));

    let lying = view.floors().flat_map(|map| map.items()).map(|(_, item)| item);
    let seen = view.pack().chain(lying).filter(|item| item.monster.is_none());
    let seen = seen.filter_map(|item| Some((item.kind?, item.spell)));
    let kinds = seen.chain(view.identified().iter().copied());
    let items: BTreeMap<_, _> =
        kinds.map(|(kind, spell)| (ItemView::name_of(kind, spell), (kind, spell))).collect();
    let items =
        items.iter().map(|(name, &(kind, spell))| entry(cards::item_kind(view, name, kind, spell)));

    let ground = view
        .floors()
        .flat_map(|map| map.size().bounds().tiles().filter_map(move |pos| map.ground(pos)));
    let terrain: BTreeSet<_> = ground.collect();
    let terrain = terrain.into_iter().map(|terrain| entry(cards::terrain(view, terrain)));

    let sections =
        [section("Monsters", monsters), section("Items", items), section("Terrain", terrain)];
    Ok(Menu::new("Codex: what you have met", "", sections.into_iter().flatten().collect()))
}
