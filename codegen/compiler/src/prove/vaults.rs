//! Checks that every vault's map is well formed, can be walked, and fits its floors.
//!
//! The map must be a rectangle with a wall round it, and use only known signs. A flood fill from its first
//! door, in all eight directions, must then reach every tile that is not solid. Last, its size is compared
//! with each region that shares a floor with it. Only the first fault of a vault is reported.

use super::Reporter;
use super::analysis::{Analysis, Floors};
use crate::diagnostic::Code;
use crate::model::{Draw, DrawSource, Monster, Region, Terrain, Vault};

const BUILT_IN_SIGNS: &str = "#.+@";
/// The rock that a vault needs around it, both sides together.
const MARGIN: i32 = 4;
/// The width that the rest of the floor needs, on at least one side of the vault.
const SPARE: i32 = 6;

/// What is wrong, and how to fix it.
type VaultFault = (String, &'static str);

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    for (link, vault) in analysis.all::<Vault>() {
        let rows: Vec<Vec<char>> = vault.map.rows.iter().map(|row| row.chars().collect()).collect();
        if let Some((why, help)) = shape_fault(vault, &rows)
            .or_else(|| unreachable_tile(analysis, vault, &rows))
            .or_else(|| size_fault(analysis, vault, &rows))
        {
            reporter
                .report(
                    Code::BadVault,
                    vault.map.span,
                    format!("in the map of {}, {why}", analysis.name(link)),
                )
                .help(help);
        }
    }
    for (link, monster) in analysis.all::<Monster>() {
        let Some(lair) = monster.lair else { continue };
        if analysis.content[lair].map.rows.iter().flat_map(|row| row.matches('@')).count() != 1 {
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
}

fn cells(rows: &[Vec<char>]) -> impl Iterator<Item = (usize, usize, char)> {
    rows.iter()
        .enumerate()
        .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &sign)| (x, y, sign)))
}

fn place(x: usize, y: usize) -> String {
    format!("row {}, column {}", y + 1, x + 1)
}

fn is_edge(rows: &[Vec<char>], x: usize, y: usize) -> bool {
    x == 0 || y == 0 || x + 1 == rows[0].len() || y + 1 == rows.len()
}

fn is_corner(rows: &[Vec<char>], x: usize, y: usize) -> bool {
    (x == 0 || x + 1 == rows[0].len()) && (y == 0 || y + 1 == rows.len())
}

fn shape_fault(vault: &Vault, rows: &[Vec<char>]) -> Option<VaultFault> {
    let width = rows.first().map_or(0, Vec::len);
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
    cells(rows).find_map(|(x, y, sign)| match sign {
        _ if !BUILT_IN_SIGNS.contains(sign)
            && vault.legend.iter().all(|(known, _)| *known != sign) =>
        {
            Some((
                format!("the `{sign}` at {} is not in the legend", place(x, y)),
                "add it under `legend`, or use `#`, `.` or `+`",
            ))
        }
        '+' if is_corner(rows, x, y) => {
            Some((format!("the door at {} is in a corner", place(x, y)), "move it along the wall"))
        }
        '#' | '+' => None,
        _ => is_edge(rows, x, y).then(|| {
            (
                format!("the edge is open at {}", place(x, y)),
                "draw the edge with `#`, and `+` for a door",
            )
        }),
    })
}

fn unreachable_tile(analysis: &Analysis, vault: &Vault, rows: &[Vec<char>]) -> Option<VaultFault> {
    let is_solid = |sign: char| {
        let drawn = vault
            .legend
            .iter()
            .find(|(known, _)| *known == sign)
            .and_then(|(_, sign)| sign.terrain.as_ref());
        let blocks = |terrain: &Terrain| terrain.solid && terrain.opens.is_none();
        sign == '#'
            || matches!(drawn, Some(Draw { source: DrawSource::Terrain(terrain), .. }) if blocks(&analysis.content[*terrain]))
    };
    let Some((x, y, _)) = cells(rows).find(|&(x, y, sign)| sign == '+' && is_edge(rows, x, y))
    else {
        return Some(("there is no door".into(), "put a `+` in its edge"));
    };
    let (mut reached, mut frontier) = (vec![vec![false; rows[0].len()]; rows.len()], vec![(x, y)]);
    while let Some((x, y)) = frontier.pop() {
        if !is_solid(rows[y][x]) && !std::mem::replace(&mut reached[y][x], true) {
            let around = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
            frontier.extend(
                around(y, rows.len()).flat_map(|y| around(x, rows[0].len()).map(move |x| (x, y))),
            );
        }
    }
    let (x, y, _) = cells(rows).find(|&(x, y, sign)| !reached[y][x] && !is_solid(sign))?;
    Some((
        format!("{} cannot be reached from the door", place(x, y)),
        "open a way to it, or fill it with `#`",
    ))
}

fn size_fault(analysis: &Analysis, vault: &Vault, rows: &[Vec<char>]) -> Option<VaultFault> {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    analysis.all::<Region>().find_map(|(link, region)| {
        let shared = Floors::from(region.depth) & vault.depth.into() & analysis.floors;
        let (across, down) = (region.width - MARGIN - width, region.height - MARGIN - height);
        let why = || {
            format!(
                "{width} by {height} does not fit {shared}, which {} makes {} by {}",
                analysis.name(link),
                region.width,
                region.height
            )
        };
        (!shared.is_empty() && (across.min(down) < 0 || across.max(down) < SPARE))
            .then(|| (why(), "draw it smaller, or give it the `depth` of larger floors"))
    })
}
