//! The content fits the engine's arenas.

use super::Findings;
use super::study::{Floors, Study, on};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Link;

pub const ACTORS: i64 = 200;
pub const OBJECTS: i64 = 1024;
pub const WIDEST_FLOOR: i64 = 160;
pub const TILES: i64 = WIDEST_FLOOR * 80;
pub const TABLE_DEPTH: i64 = 16;
const DRAWN_AT_ONCE: i64 = 128;
const SPELLS: i64 = 64;
const DEEDS: i64 = 48;

fn limit(found: &mut Findings, entry: Link, field: &str, count: i64, most: i64, what: &str) {
    if count > most {
        let span = found.field(entry, field);
        found
            .report(
                Code::Overfull,
                span,
                format!("this can come to {count} {what}, and the game has room for {most}"),
            )
            .help("use fewer");
    }
}

pub fn check(study: &Study, found: &mut Findings) {
    for (link, region) in study.all::<Region>() {
        let floors = Floors::from(region.depth) & study.floors;
        let most = |lots: &[Lot]| {
            let piles = |draw: &Draw| matches!(draw.source, Source::Item(item) if study.content[item].stacks || study.content[item].currency.is_some());
            let count = |floor| {
                lots.iter().map(move |lot| {
                    if piles(&lot.draw) {
                        1
                    } else {
                        study.given(&[on(floor)]).bounds(&lot.draw.count).max
                    }
                })
            };
            (
                floors.iter().map(|floor| count(floor).sum()).max().unwrap_or(0),
                floors.iter().flat_map(count).max().unwrap_or(0),
            )
        };
        for (field, lots, room, what) in [
            ("monsters", &region.monsters, ACTORS - 1, "monsters on a floor"),
            ("items", &region.items, OBJECTS, "items on a floor"),
        ] {
            match most(lots) {
                (all, _) if all > room => limit(found, link, field, all, room, what),
                (_, one) => limit(found, link, field, one, DRAWN_AT_ONCE, "things in one draw"),
            }
        }
    }
    for (link, class) in study.all::<Class>() {
        limit(found, link, "spells", class.spells.len() as i64, SPELLS, "spells");
    }
    for (link, god) in study.all::<God>() {
        limit(found, link, "deeds", god.deeds.len() as i64, DEEDS, "deeds");
    }
    for (link, vault) in study.all::<Vault>() {
        let is_monster = |sign: &char| {
            vault.legend.iter().any(|(known, meaning)| known == sign && meaning.monster.is_some())
        };
        let count = vault.map.rows.iter().flat_map(|row| row.chars()).filter(is_monster).count();
        limit(found, link, "map", count as i64, ACTORS - 1, "monsters in a vault");
    }
}
