//! Every vault is well drawn, fits its floors, and can be walked from a door.

use super::Findings;
use super::study::{Floors, Study};
use crate::diagnostic::Code;
use crate::model::*;

const BUILT_IN: &str = "#.+@";
/// The rock around a vault, and the room that the rest of the floor needs beside it.
const MARGIN: i32 = 4;
const SPARE: i32 = 6;

type Fault = (String, &'static str);

pub fn check(study: &Study, found: &mut Findings) {
    for (link, vault) in study.all::<Vault>() {
        let rows: Vec<Vec<char>> = vault.map.rows.iter().map(|row| row.chars().collect()).collect();
        if let Some((why, help)) = drawing(vault, &rows)
            .or_else(|| walk(study, vault, &rows))
            .or_else(|| fit(study, vault, &rows))
        {
            found
                .report(
                    Code::BadVault,
                    vault.map.span,
                    format!("in the map of {}, {why}", study.name(link)),
                )
                .help(help);
        }
    }
    for (link, monster) in study.all::<Monster>() {
        let Some(lair) = monster.lair else { continue };
        if study.content[lair].map.rows.iter().flat_map(|row| row.matches('@')).count() != 1 {
            let message = format!(
                "the map of {} needs one `@`, for {} to stand on",
                study.name(lair.0),
                study.name(link)
            );
            found
                .report(Code::BadVault, lair.0.span, message)
                .related(study.content[lair].map.span, "the map")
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

fn drawing(vault: &Vault, rows: &[Vec<char>]) -> Option<Fault> {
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
        _ if !BUILT_IN.contains(sign) && vault.legend.iter().all(|(known, _)| *known != sign) => {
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

fn walk(study: &Study, vault: &Vault, rows: &[Vec<char>]) -> Option<Fault> {
    let is_solid = |sign: char| {
        let drawn = vault
            .legend
            .iter()
            .find(|(known, _)| *known == sign)
            .and_then(|(_, sign)| sign.terrain.as_ref());
        let blocks = |terrain: &Terrain| terrain.solid && terrain.opens.is_none();
        sign == '#'
            || matches!(drawn, Some(Draw { source: Source::Terrain(terrain), .. }) if blocks(&study.content[*terrain]))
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

fn fit(study: &Study, vault: &Vault, rows: &[Vec<char>]) -> Option<Fault> {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    study.all::<Region>().find_map(|(link, region)| {
        let shared = Floors::from(region.depth) & vault.depth.into() & study.floors;
        let (across, down) = (region.width - MARGIN - width, region.height - MARGIN - height);
        let why = || {
            format!(
                "{width} by {height} does not fit {shared}, which {} makes {} by {}",
                study.name(link),
                region.width,
                region.height
            )
        };
        (!shared.is_empty() && (across.min(down) < 0 || across.max(down) < SPARE))
            .then(|| (why(), "draw it smaller, or give it the `depth` of larger floors"))
    })
}
