//! Makes cases. A case is one file: a mod of a sound campaign, with random entries or with changes to
//! that campaign's own.
//!
//! Values follow the schema's description of itself, so a new field, effect, trigger or kind is
//! generated as soon as the model has it. Only `phrases` names anything. Nothing here tries to be
//! right, beyond spelling: finding what is wrong is the compiler's job, and `repair` drops that.

mod mutation;
mod phrases;
mod staging;
mod values;

use eldritch_compiler::model::{Campaign, KINDS, Region};
use eldritch_compiler::schema::{Kind, Tabled};
use eldritch_engine::base::Random;

pub use staging::STAGING;

use crate::base::Base;
use crate::tree::Tree;

struct Generator<'a> {
    dice: Random,
    base: &'a Base,
    /// The entries that the case adds or changes, which references favour.
    own: Vec<(&'static Kind, String)>,
}

/// A mod with new entries of every kind, and with some settings and the first region changed.
pub fn random_case(base: &Base, seed: u64) -> Tree {
    let mut generator = Generator::new(base, seed);
    let mut sections = Vec::new();
    for &kind in KINDS.iter().filter(|&&kind| kind != Region::KIND) {
        for &section in kind.keys {
            for number in 1..=generator.entries_in(section) {
                generator.own.push((kind, format!("{section}_{number}")));
                sections.push(section);
            }
        }
    }
    let mut case = Tree::EMPTY;
    for (section, (kind, id)) in sections.into_iter().zip(&generator.own) {
        *case.at(&[section, id]) = generator.entry(kind, section);
    }
    generator.stage(&mut case);
    generator.add_changes(case.at(&["regions", &base.first_region]), Region::KIND);
    generator.add_changes(case.at(&["campaign"]), Campaign::KIND);
    case
}

/// A mod that makes a small change to each of several of the campaign's entries.
pub fn mutated_case(base: &Base, seed: u64) -> Tree {
    const MUTATIONS: usize = 24;
    let (mut generator, mut changes) = (Generator::new(base, seed), Vec::new());
    for _ in 0..MUTATIONS {
        // Entries with more in them have more to go wrong.
        let weighted =
            base.entries.iter().map(|entry| (entry, 4 * entry.fields.paths(4).len() as i32 + 1));
        let Some(entry) = generator.dice.weighted(weighted) else { break };
        if base.ids[entry.kind.index].contains(&entry.id) {
            generator.own.push((entry.kind, entry.id.clone()));
        }
        changes.push((entry, generator.mutated_entry(entry)));
    }
    let mut case = Tree::EMPTY;
    generator.stage(&mut case);
    for (entry, change) in changes {
        *case.at(&[entry.section, &entry.id]) = change;
    }
    case
}

impl<'a> Generator<'a> {
    fn new(base: &'a Base, seed: u64) -> Self {
        Self { dice: Random::new(seed, 0), base, own: Vec::new() }
    }

    fn entries_in(&self, section: &str) -> i32 {
        match section {
            "statuses" | "items" | "monsters" | "terrain" | "abilities" => self.dice.between(1, 4),
            "traits" | "templates" | "spells" | "weapons" | "armor" => self.dice.between(0, 2),
            _ => self.dice.between(0, 1),
        }
    }

    fn choose<'w, T: ?Sized>(&self, among: &[&'w T]) -> &'w T {
        among[self.dice.below(among.len())]
    }

    /// The id of an entry of a kind, or a word that is none if the campaign has no such entry.
    fn id(&self, kind: &Kind) -> String {
        let own = Vec::from_iter(self.own.iter().filter(|(of, _)| *of == kind).map(|(_, id)| id));
        let (own, other) =
            (self.dice.pick(&own).copied(), self.dice.pick(&self.base.ids[kind.index]));
        let id = if self.dice.percent(50) { own.or(other) } else { other.or(own) };
        id.map_or("nothing".into(), Clone::clone)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};
    use std::path::Path;

    use eldritch_compiler::schema::{Form, Shape, Type};

    use super::{Generator, KINDS, random_case, values};
    use crate::base::{Base, GROUND};

    /// Every type that a designer can write.
    fn gather(shape: Shape, types: &mut BTreeMap<&str, &'static Type>) {
        match shape.written() {
            Shape::List(item) => gather(item(), types),
            Shape::Pairs(key, value) => [key, value].iter().for_each(|part| gather(part(), types)),
            Shape::Named(named) | Shape::Set(named)
                if types.insert(named.name, named).is_none() && named.form != Form::Phrase =>
            {
                let fields = named.variants.iter().flat_map(|variant| variant.fields);
                fields
                    .filter(|field| !field.derived)
                    .for_each(|field| gather((field.shape)(), types));
            }
            _ => {}
        }
    }

    #[test]
    fn every_word_field_and_phrase_of_the_language_is_generated() {
        let base = Base::load(Path::new(""), GROUND).unwrap();
        let text = String::from_iter((0..1000).map(|seed| random_case(&base, seed).write().text));
        let words = HashSet::<_>::from_iter(
            text.split(|sign: char| !sign.is_alphanumeric() && sign != '_'),
        );
        let mut types = BTreeMap::new();
        KINDS.iter().for_each(|kind| gather(Shape::Named(kind.entry), &mut types));
        for named in types.values() {
            let keys: Vec<_> = match named.form {
                Form::Phrase => {
                    let phrase = Generator::new(&base, 0).phrase(named, values::Place::default());
                    assert!(phrase.is_some(), "`phrases.rs` cannot write a {}", named.name);
                    continue;
                }
                Form::Words => named.variants.iter().map(|variant| variant.key).collect(),
                Form::Record | Form::Verbs => {
                    named.keys().into_iter().map(|(key, _)| key).collect()
                }
            };
            for key in keys.into_iter().filter(|&key| key != values::WAIVE) {
                assert!(words.contains(key), "`{key}` of {} is never generated", named.name);
            }
        }
    }
}
