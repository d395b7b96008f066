//! Checks that every vault's map is well formed, can be walked, and fits its floors.
//!
//! The legend must agree with itself, which [`legend`] checks. Then every variation of the map must be a
//! rectangle with a wall round it, and a flood fill from its entrance, in all eight directions and through
//! every lock and gate, must reach every tile that is not solid. Last, its size is compared with each floor
//! that it can be on. Only the first fault of a vault is reported. `locks` goes on to work its machine.

mod legend;
mod variations;

pub use variations::{Variation, place, variations};

use super::analysis::{Analysis, Floors};
use super::{Reporter, regions};
use crate::diagnostic::Code;
use crate::model::{Monster, Region, Vault};
use crate::prove::capacity::{TILES, WIDEST_FLOOR};

/// The rock that a vault needs around it, both sides together.
pub const MARGIN: i32 = 4;
/// The width that the rest of the floor needs, on at least one side of the vault.
pub const SPARE: i32 = 6;

/// What is wrong, and how to fix it.
type VaultFault = (String, &'static str);

/// Returns whether every vault can be built.
pub fn check(analysis: &Analysis, reporter: &mut Reporter) -> bool {
    let before = reporter.diagnostics.len();
    for (link, vault) in analysis.all::<Vault>() {
        let name = analysis.name(link);
        if let Some((field, (why, help))) = legend::fault(analysis, vault) {
            let span = reporter.path_span(link, &Vec::from_iter(field.iter().map(String::as_str)));
            reporter.report(Code::BadVault, span, format!("in {name}, {why}")).help(help);
        } else if let Some((why, help)) = map_fault(analysis, vault) {
            let message = format!("in the map of {name}, {why}");
            reporter.report(Code::BadVault, vault.map.span, message).help(help);
        }
    }
    let maps_are_sound = reporter.diagnostics.len() == before;
    for (link, monster) in analysis.all::<Monster>().filter(|_| maps_are_sound) {
        let Some(lair) = monster.lair else { continue };
        if variations(&analysis.content[lair]).any(|map| map.count('@') != 1) {
            let message = format!(
                "the map of {} needs one `@`, for {} to stand on",
                analysis.name(lair.0),
                analysis.name(link)
            );
            reporter
                .report(Code::BadVault, lair.0.span, message)
                .related(analysis.content[lair].map.span, "the map")
                .help("draw one");
        }
    }
    reporter.diagnostics.len() == before
}

fn map_fault(analysis: &Analysis, vault: &Vault) -> Option<VaultFault> {
    let in_a_variation = || {
        variations(vault).find_map(|map| {
            let (why, help) = sign_fault(vault, &map)
                .or_else(|| stairs_fault(analysis, vault, &map))
                .or_else(|| unreachable_tile(analysis, vault, &map))?;
            Some((why + &map.when, help))
        })
    };
    shape_fault(vault).or_else(in_a_variation).or_else(|| size_fault(analysis, vault))
}

fn shape_fault(vault: &Vault) -> Option<VaultFault> {
    let rows = &vault.map.rows;
    let width = rows.first().map_or(0, String::len);
    if let Some(y) = rows.iter().position(|row| row.len() != width) {
        return Some((
            format!("row {} has {} signs and row 1 has {width}", y + 1, rows[y].len()),
            "make every row the same length, filling with `#`",
        ));
    }
    if width < 3 || rows.len() < 3 {
        return Some((
            "there is no room inside the walls".into(),
            "draw at least three rows of three signs, after `map: |`",
        ));
    }
    let tallest = TILES / WIDEST_FLOOR;
    (width as i64 > WIDEST_FLOOR || rows.len() as i64 > tallest).then(|| {
        let why = format!("{width} by {} does not fit any floor", rows.len());
        (why, "draw it within 160 columns and 80 rows")
    })
}

fn sign_fault(vault: &Vault, map: &Variation) -> Option<VaultFault> {
    map.tiles().find_map(|(at, sign)| match sign {
        '#' => None,
        _ if !vault.scattered(sign).into_iter().all(|sign| legend::is_known(vault, sign)) => {
            let why = format!("the `{sign}` at {} is not in the legend", place(at));
            Some((why, "add it under `legend`, or use `#`, `.` or `+`"))
        }
        _ if !map.is_edge(at) => None,
        '+' if vault.whole_floor => {
            Some((format!("the door at {} leads off the floor", place(at)), "draw `#` there"))
        }
        '+' => map.is_corner(at).then(|| {
            (format!("the door at {} is in a corner", place(at)), "move it along the wall")
        }),
        _ => Some((
            format!("the edge is open at {}", place(at)),
            "draw the edge with `#`, and `+` for a door",
        )),
    })
}

fn stairs_fault(analysis: &Analysis, vault: &Vault, map: &Variation) -> Option<VaultFault> {
    let leads_on = vault.depth.min < analysis.campaign.floors;
    if !vault.whole_floor {
        None
    } else if map.count('<') != 1 {
        Some((format!("`<` stands {} times", map.count('<')), "draw one, where the hero arrives"))
    } else if map.count('>') > 1 || leads_on && map.count('>') == 0 {
        Some((format!("`>` stands {} times", map.count('>')), "draw one, for the stairs down"))
    } else {
        None
    }
}

fn unreachable_tile(analysis: &Analysis, vault: &Vault, map: &Variation) -> Option<VaultFault> {
    let content = analysis.content;
    let is_solid = |sign: char| {
        let drawn = vault.meaning(sign).and_then(|meaning| meaning.named_terrain());
        sign == '#' || drawn.is_some_and(|terrain| !content[terrain].is_crossable())
    };
    let opens = |sign: char| {
        let mut changes = vault.legend.iter().flat_map(|(_, meaning)| meaning.changes.iter());
        changes.any(|&(changed, to)| changed == sign && content[to].is_crossable())
    };
    let for_each_sign = |holds: &dyn Fn(char) -> bool| -> Vec<bool> {
        (0..128).map(char::from).map(|sign| vault.scattered(sign).into_iter().all(holds)).collect()
    };
    let solid = for_each_sign(&is_solid);
    let blocks = for_each_sign(&|sign| is_solid(sign) && !opens(sign));

    let Some(entrance) = map.entrances(vault).next() else {
        return Some(("there is no door".into(), "put a `+` in its edge"));
    };
    let (mut reached, mut frontier) = (vec![false; map.area()], vec![entrance]);
    while let Some(at) = frontier.pop() {
        if !blocks[map[at] as usize] && !std::mem::replace(&mut reached[map.index(at)], true) {
            frontier.extend(map.around(at));
        }
    }
    let is_cut_off = |&(at, sign): &(_, char)| !reached[map.index(at)] && !solid[sign as usize];
    let (at, _) = map.tiles().find(is_cut_off)?;
    let from = if vault.whole_floor { "`<`" } else { "the door" };
    let why = format!("{} cannot be reached from {from}", place(at));
    Some((why, "open a way to it, or fill it with `#`"))
}

fn size_fault(analysis: &Analysis, vault: &Vault) -> Option<VaultFault> {
    let (width, height) = vault.size();
    analysis.all::<Region>().filter(|_| !vault.whole_floor).find_map(|(link, region)| {
        let size = |floor| regions::least_size(analysis, region, floor);
        let shared = Floors::from(region.depth) & vault.depth.into() & analysis.floors;
        let cramped = shared.filter(|floor| {
            let (across, down) = (size(floor).0 - MARGIN - width, size(floor).1 - MARGIN - height);
            across.min(down) < 0 || across.max(down) < SPARE
        });
        let least @ (columns, rows) = size(cramped.first()?);
        let why = format!(
            "{width} by {height} does not fit {}, which {} makes {columns} by {rows}",
            cramped.filter(|floor| size(floor) == least),
            analysis.name(link),
        );
        Some((why, "draw it smaller, or give it the `depth` of larger floors"))
    })
}
