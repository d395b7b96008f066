//! What the hero knows items as.

use super::*;
use crate::base::Random;
use crate::content::*;
use crate::world::*;

pub fn is_identified(world: &World, object: &Object) -> bool {
    !object.kind.is_obscure()
        || object.appraised
        || matches!(object.place, Place::Stock(_))
        || world.player.identified.contains(&(object.kind, object.spell))
}

/// The name of an unknown kind in this run.
fn guise(world: &World, kind: &'static Item) -> &'static str {
    let Some(tag) = kind.looks else { return kind.unknown.unwrap_or(kind.name) };
    let random = Random::new(world.seed, xxhash_rust::xxh3::xxh3_64(tag.key().as_bytes()));
    let mut places: [u8; 64] = std::array::from_fn(|place| place as u8);
    // A shuffle that stops once this kind's place is dealt.
    for place in 0..=kind.look {
        places.swap(place, place + random.below(tag.looks.len() - place));
    }
    tag.get().looks[usize::from(places[kind.look])]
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
    ItemView {
        kind: identified.then_some(object.kind),
        name: if identified { kind.name } else { guise(world, kind) },
        glyph: kind.glyph,
        color: if identified { kind.color } else { Color::White },
        count: object.count,
        templates: std::array::from_fn(|_| known.next()),
        spell: object.spell.filter(|_| identified),
        monster: object.monster,
        uses_left: identified.then(left).flatten(),
        loaded: object.loaded,
        plus: object.plus,
        temper: object.temper,
        verb: (kind.action.is_some() || kind.casts).then_some(kind.verb),
        equipment: kind.is_equipment(),
        fixed: kind.fixed,
        taken: object.taken,
        letter: object.letter().filter(|_| held),
        equipped: held && object.is_equipped(),
    }
}
