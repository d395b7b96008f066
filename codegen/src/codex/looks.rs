//! Entries as the game draws them: a sign in its colour, and a vault's map.

use eldritch_compiler::model::{Color, Content, DrawSource, Item, Monster, Terrain, Vault};
use eldritch_compiler::schema::{Link, Tabled};
use eldritch_ui::palette;

/// A character, and its colour as CSS writes it.
pub type Sign = (char, String);

fn sign(glyph: char, color: Option<Color>) -> Sign {
    let [red, green, blue] = palette::standard(color.unwrap_or(Color::Gray) as usize).0;
    (glyph, format!("#{red:02x}{green:02x}{blue:02x}"))
}

pub fn sign_of(content: &Content, Link { kind, index, .. }: Link) -> Option<Sign> {
    if kind == Monster::KIND {
        Some(sign(content.monsters[index].glyph, Some(content.monsters[index].color)))
    } else if kind == Item::KIND {
        Some(sign(content.items[index].glyph, Some(content.items[index].color)))
    } else {
        (kind == Terrain::KIND)
            .then(|| sign(content.terrain[index].glyph, content.terrain[index].color))
    }
}

/// The signs of a vault, with a line break after each row. One that is drawn at random shows as it is written.
pub fn drawing_of(content: &Content, link: Link) -> Vec<Sign> {
    if link.kind != Vault::KIND {
        return Vec::new();
    }
    let vault = &content.vaults[link.index];
    let drawn = |written: char| {
        let (_, meaning) = vault.legend.iter().find(|(listed, _)| *listed == written)?;
        let lots = [&meaning.monster, &meaning.item].into_iter().flatten().map(|lot| &lot.draw);
        match lots.chain(&meaning.terrain).next()?.source {
            DrawSource::Monster(monster) => sign_of(content, *monster),
            DrawSource::Item(item) => sign_of(content, *item),
            DrawSource::Terrain(terrain) => sign_of(content, *terrain),
            _ => Some(sign(written, Some(Color::Gold))),
        }
    };
    let plain = |written| sign(written, (written != '.').then_some(Color::Tan));
    let written = vault.map.rows.iter().flat_map(|row| row.chars().chain(['\n']));
    written.map(|written| drawn(written).unwrap_or_else(|| plain(written))).collect()
}
