//! Small changes to written entries: another word in a phrase, a new value, or a longer or shorter list.

use eldritch_compiler::model::Role;
use eldritch_compiler::schema::{Field, Form, Shape, Type, Words};

use super::Generator;
use super::values::{Place, written_fields};
use crate::base::WrittenEntry;
use crate::tree::Tree;

impl Generator<'_> {
    /// What a mod writes to change one field of an entry.
    pub(super) fn mutated_entry(&self, entry: &WrittenEntry) -> Tree {
        let mut fields = entry.fields.clone();
        self.mutate(&mut fields, Shape::Named(entry.kind.entry), Place::default());
        let mut change = Tree::EMPTY;
        for (key, value) in fields.pairs() {
            match entry.fields.get(key) {
                Some(old) if old == value => {}
                // A list or map would otherwise be added to the old one.
                Some(Tree::List(_) | Tree::Map(_)) => *change.at(&["replace", key]) = value.clone(),
                Some(Tree::Text(_)) | None => *change.at(&[key]) = value.clone(),
            }
        }
        change
    }

    fn mutate(&self, tree: &mut Tree, shape: Shape, place: Place) {
        match (shape.written(), &mut *tree) {
            (Shape::List(item), Tree::List(items)) if !items.is_empty() => {
                self.mutate_list(items, item(), place);
            }
            (Shape::Pairs(_, value), Tree::Map(pairs)) if !pairs.is_empty() => {
                let index = self.dice.below(pairs.len());
                self.mutate(&mut pairs[index].1, value(), place);
            }
            (Shape::Named(named), Tree::Text(text))
                if named.form == Form::Phrase && self.dice.percent(70) =>
            {
                *text = self.with_another_word(text);
            }
            (Shape::Named(named), _) if matches!(named.form, Form::Record | Form::Verbs) => {
                self.mutate_record(tree, named, place);
            }
            _ => *tree = self.value(shape, place),
        }
    }

    fn mutate_list(&self, items: &mut Vec<Tree>, item: Shape, place: Place) {
        let index = self.dice.below(items.len());
        match self.dice.below(10) {
            0 | 1 => items.insert(index, self.value(item, place)),
            2 => items.push(items[index].clone()),
            3 if items.len() > 1 => _ = items.remove(index),
            _ => self.mutate(&mut items[index], item, place),
        }
    }

    fn mutate_record(&self, tree: &mut Tree, named: &'static Type, place: Place) {
        let fields = fields_of(named, tree);
        if let Some((_, short)) = fields.iter().find(|(key, _)| Some(*key) == named.short)
            && !matches!(tree, Tree::Map(_))
        {
            return self.mutate(tree, (short.shape)(), place.within(short));
        }
        // Text is seldom worth changing, and a field that holds much is worth changing often.
        let adds = self.dice.percent(20);
        let weighted = fields.iter().map(|&(key, field)| {
            let weight = match tree.get(key) {
                _ if matches!((field.shape)().written(), Shape::Text | Shape::Glyph) => 0,
                Some(value) => 1 + 4 * value.paths(2).len() as i32,
                None => adds.into(),
            };
            ((key, field), weight)
        });
        let Some((key, field)) = self.dice.weighted(weighted) else { return };
        match tree.get(key) {
            Some(_) => self.mutate(tree.at(&[key]), (field.shape)(), place.within(field)),
            None => *tree.at(&[key]) = self.field(field, place),
        }
    }

    /// The phrase with one word changed for another of the same sort.
    fn with_another_word(&self, phrase: &str) -> String {
        let mut words: Vec<String> = phrase.split(' ').map(String::from).collect();
        let index = self.dice.below(words.len());
        let word = &words[index];
        let kind = eldritch_compiler::model::KINDS
            .iter()
            .find(|kind| self.base.ids[kind.index].contains(word));
        words[index] = match kind {
            Some(kind) => self.id(kind),
            None if Role::from_word(word).is_some() => self.role().into(),
            None if word.starts_with(|first: char| first.is_ascii_digit()) => self.expr(1),
            None => self.choose(&["foes", "allies", "all", "tiles", "items", "not", word]).into(),
        };
        words.join(" ")
    }
}

/// The fields that a map of a type can hold, by key. Of the verbs, only the one in use counts.
fn fields_of(named: &'static Type, map: &Tree) -> Vec<(&'static str, &'static Field)> {
    let is_verb = named.form == Form::Verbs;
    let mut fields = Vec::new();
    for variant in named.variants.iter().filter(|it| !is_verb || map.get(it.key).is_some()) {
        for (index, field) in written_fields(variant).enumerate() {
            match (field.shape)().record().filter(|_| field.flatten) {
                Some(inner) => fields.extend(fields_of(inner, map)),
                None => fields
                    .push((if is_verb && index == 0 { variant.key } else { field.key }, field)),
            }
        }
    }
    fields
}
