//! Checks that the content fits the fixed-size lists that the engine keeps.
//!
//! For a region, the largest counts of all its draws are added up on each of its floors, and the
//! fullest floor is compared with the engine's limit. Conditions are ignored, and a monster's `group`
//! is not counted. The other checks compare the length of a list with its limit.

use super::Reporter;
use super::analysis::{Analysis, Floors, on_floor};
use crate::diagnostic::Code;
use crate::model::{Class, ConditionalDraw, Draw, DrawSource, God, Region, Vault};
use crate::schema::Link;

// The engine's limits.
pub const ACTORS: i64 = 200;
pub const OBJECTS: i64 = 1024;
pub const WIDEST_FLOOR: i64 = 160;
pub const TILES: i64 = WIDEST_FLOOR * 80;
pub const TABLE_DEPTH: i64 = 16;
const DRAWN_AT_ONCE: i64 = 128;
const SPELLS: i64 = 64;
const DEEDS: i64 = 48;
/// The hero is one of the actors.
const MONSTERS: i64 = ACTORS - 1;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    for (link, region) in analysis.all::<Region>() {
        let floors = Floors::from(region.depth) & analysis.floors;
        for (field, lots, room, what) in [
            ("monsters", &region.monsters, MONSTERS, "monsters on a floor"),
            ("items", &region.items, OBJECTS, "items on a floor"),
        ] {
            let counts = |floor| {
                lots.iter()
                    .map(move |ConditionalDraw { draw, .. }| most_drawn(analysis, draw, floor))
            };
            let fullest_floor = floors.iter().map(|floor| counts(floor).sum()).max().unwrap_or(0);
            let largest_draw = floors.iter().flat_map(counts).max().unwrap_or(0);
            if fullest_floor > room {
                check_fits(reporter, link, field, fullest_floor, room, what);
            } else {
                check_fits(
                    reporter,
                    link,
                    field,
                    largest_draw,
                    DRAWN_AT_ONCE,
                    "things in one draw",
                );
            }
        }
    }
    for (link, class) in analysis.all::<Class>() {
        check_fits(reporter, link, "spells", class.spells.len() as i64, SPELLS, "spells");
    }
    for (link, god) in analysis.all::<God>() {
        check_fits(reporter, link, "deeds", god.deeds.len() as i64, DEEDS, "deeds");
    }
    for (link, vault) in analysis.all::<Vault>() {
        let is_monster = |sign: &char| {
            vault.legend.iter().any(|(known, meaning)| known == sign && meaning.monster.is_some())
        };
        let count = vault.map.rows.iter().flat_map(|row| row.chars()).filter(is_monster).count();
        check_fits(reporter, link, "map", count as i64, MONSTERS, "monsters in a vault");
    }
}

/// The most things that a draw can place on a floor. Any number of one stacking item is one pile.
fn most_drawn(analysis: &Analysis, draw: &Draw, floor: i32) -> i64 {
    if let DrawSource::Item(item) = draw.source
        && (analysis.content[item].stacks || analysis.content[item].currency.is_some())
    {
        return 1;
    }
    analysis.assuming(&[on_floor(floor)]).bounds(&draw.count).max
}

fn check_fits(
    reporter: &mut Reporter,
    entry: Link,
    field: &str,
    count: i64,
    most: i64,
    what: &str,
) {
    if count > most {
        let span = reporter.field_span(entry, field);
        let message = format!("this can come to {count} {what}, and the game has room for {most}");
        reporter.report(Code::Overfull, span, message).help("use fewer");
    }
}
