//! How items appear to the hero, who may not have identified them.

use super::uses_left;
use crate::base::Random;
use crate::content::{Color, Id, Item};
use crate::world::{ItemView, Object, Place, World};

#[inline]
pub fn is_identified(world: &World, object: &Object) -> bool {
    !object.kind.is_obscure()
        || object.appraised
        || matches!(object.place, Place::Stock(_))
        || world.player.identified.contains(&(object.kind, object.spell))
}

/// The name that an unidentified kind of item has in this run.
fn unidentified_name(world: &World, kind: &'static Item) -> &'static str {
    let Some(tag) = kind.looks else { return kind.unknown.unwrap_or(kind.name) };
    let random = Random::new(world.seed, xxhash_rust::xxh3::xxh3_64(tag.key().as_bytes()));
    let mut indices: [u8; 256] = std::array::from_fn(|index| index as u8);
    // This is a Fisher-Yates shuffle that stops once it reaches this kind's index.
    for index in 0..=kind.look {
        indices.swap(index, index + random.below(tag.looks.len() - index));
    }
    tag.get().looks[usize::from(indices[kind.look])]
}

pub fn item_view(world: &World, object: &Object) -> ItemView {
    let twin = object.kind.looks_like.filter(|_| !is_identified(world, object));
    let object = &Object { kind: twin.unwrap_or(object.kind), ..*object };
    let (kind, identified) = (object.kind.get(), is_identified(world, object));
    let appraised = object.appraised || matches!(object.place, Place::Stock(_));
    let held = object.owner() == Some(world.player.progress.controlled);
    let mut known =
        object.templates.into_iter().flatten().filter(|template| appraised || !template.hidden);
    let left =
        || uses_left(world, object).or(kind.fuel.map(|fuel| fuel.saturating_sub(object.used)));
    let verb = if kind.hides_verb && !identified { "try" } else { kind.verb };
    ItemView {
        kind: identified.then_some(object.kind),
        name: if identified { kind.name } else { unidentified_name(world, kind) },
        glyph: kind.glyph,
        color: if identified { kind.color } else { Color::White },
        count: object.count,
        templates: std::array::from_fn(|_| known.next()),
        spell: object.spell.filter(|_| identified),
        monster: object.monster,
        uses_left: identified.then(left).flatten(),
        loaded: object.loaded,
        plus: if appraised { object.plus } else { object.plus - object.hidden_plus },
        temper: object.temper,
        verb: (kind.action.is_some() || kind.casts).then_some(verb),
        equipment: kind.is_equipment(),
        fixed: kind.fixed,
        taken: object.taken,
        fits_on: object.fits.map(|lock| lock.depth),
        prize: object.prize,
        letter: object.letter().filter(|_| held),
        equipped: held && object.is_equipped(),
    }
}
