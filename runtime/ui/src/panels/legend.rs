//! What the signs on the map stand for, from the campaign's own terrain and items.

use std::collections::BTreeMap;

use eldritch_engine::content::{CampaignId, Color, Id, TerrainId};
use eldritch_engine::game::ItemView;

use crate::palette::{self, QUIET};
use crate::widgets::{Line, blank, bullet, heading, raw, span};

/// A sign that many things share names only so many, since Look names the rest.
const MOST_NAMES: usize = 4;

pub fn legend(campaign: CampaignId) -> Vec<Line> {
    let terrain = TerrainId::all().filter(|terrain| terrain.campaign() == campaign);
    let terrain = terrain.map(|it| (it.glyph, it.color.unwrap_or(Color::Gray), it.name.to_owned()));
    let items = campaign.get().index.items.iter().filter(|item| !item.unique);
    let items = items.map(|&item| {
        (item.glyph, item.color, ItemView::name_of(item, None).replace("{monster} ", ""))
    });
    let mut lines = vec![blank(), heading("The ground")];
    lines.extend(rows(terrain));
    lines.extend([blank(), heading("Things to take")]);
    lines.extend(rows(items));
    lines.extend([
        blank(),
        bullet("What is in view is lit. What you only remember is dim and blue."),
        bullet("Gas thins from its own sign to : and then to `."),
        bullet("On the small map, ? is unexplored, : is partly explored and . is done."),
        bullet("In a bar, | is where the next state begins."),
    ]);
    lines
}

/// A row for each sign, with the shortest names first, which are mostly those of the commonest things.
fn rows(things: impl Iterator<Item = (char, Color, String)>) -> impl Iterator<Item = Line> {
    let mut signs = BTreeMap::<char, Vec<(Color, String)>>::new();
    things.for_each(|(glyph, color, name)| signs.entry(glyph).or_default().push((color, name)));
    signs.into_iter().map(|(glyph, mut things)| {
        things.sort_by(|(_, one), (_, other)| (one.len(), one).cmp(&(other.len(), other)));
        things.dedup_by(|(_, one), (_, other)| one == other);
        let more = (things.len() > MOST_NAMES).then(|| span("and others", QUIET));
        let named = things.into_iter().take(MOST_NAMES);
        let named = named.flat_map(|(color, name)| {
            [span(glyph.to_string(), palette::hue(color)), raw(format!(" {name}  "))]
        });
        named.chain(more).collect()
    })
}
