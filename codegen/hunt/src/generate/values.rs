//! A random value of any shape that the schema describes.

use eldritch_compiler::schema::{Field, Form, Kind, Shape, Type, Variant};

use super::Generator;
use crate::tree::Tree;

/// The one field that is never generated. A waiver would only let in entries that no run can meet.
pub(super) const WAIVE: &str = "waive";

/// Below this many maps, nothing is added that could nest further.
const DEEPEST: u32 = 6;

/// The signs of every drawing, and so the keys of every legend.
pub(super) const SIGNS: [&str; 2] = ["a", "b"];

const TEXTS: [&str; 8] = [
    "Thing",
    "Old thing",
    "the Thing of Things",
    "Echo of {base}",
    "{title}, {base}",
    "Wand of {spell}",
    "Úlfr 日本",
    "y",
];

/// What the enclosing fields say about a value.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub field: Option<&'static Field>,
    /// What the nearest field that says so draws.
    pub draws: Option<&'static str>,
    pub depth: u32,
}

impl Place {
    pub fn within(self, field: &'static Field) -> Self {
        Self { field: Some(field), draws: field.draws.or(self.draws), ..self }
    }

    pub fn range(self) -> Option<(i32, i32)> {
        let range = self.field?.range.as_ref()?;
        Some((*range.start() as i32, *range.end() as i32))
    }
}

/// The fields that can be written in a variant's map.
pub(super) fn written_fields(variant: &Variant) -> impl Iterator<Item = &'static Field> + use<> {
    variant.fields.iter().filter(|field| !field.derived && field.key != WAIVE)
}

/// Whether a shape holds rules, modifiers or steps, which are what the hunt is for.
fn holds_rules(shape: Shape) -> bool {
    shape.record().is_some_and(|record| record.key("if").is_some() || record.key("do").is_some())
}

impl Generator<'_> {
    pub(super) fn entry(&self, kind: &Kind, section: &str) -> Tree {
        let mut entry = self.value(Shape::Named(kind.entry), Place::default());
        // The schema has one type for all items, and does not say what each section needs.
        let needed = [("weapons", "damage"), ("armor", "slot")];
        for (_, key) in needed.into_iter().filter(|&(of, _)| of == section) {
            if let Some(field) = written_fields(&kind.entry.variants[0]).find(|it| it.key == key) {
                *entry.at(&[key]) = self.field(field, Place::default());
            }
        }
        entry
    }

    /// Gives an entry that the base has already some fields, unless the case has set them.
    pub(super) fn add_changes(&self, entry: &mut Tree, kind: &Kind) {
        for field in written_fields(&kind.entry.variants[0]) {
            if entry.get(field.key).is_none() && self.dice.percent(8) {
                *entry.at(&[field.key]) = self.field(field, Place::default());
            }
        }
    }

    pub(super) fn field(&self, field: &'static Field, place: Place) -> Tree {
        self.value((field.shape)(), place.within(field))
    }

    pub(super) fn value(&self, shape: Shape, place: Place) -> Tree {
        match shape {
            Shape::Bool => Tree::text(self.dice.percent(85)),
            Shape::Integer(_) => Tree::text(self.number(place.range())),
            Shape::Text => Tree::text(self.choose(&TEXTS)),
            Shape::Glyph => Tree::text(char::from(self.dice.between(33, 126) as u8)),
            Shape::Interval => Tree::text(self.interval(place)),
            Shape::Ref(kind) => Tree::Text(self.id(kind)),
            Shape::Option(inner) | Shape::Box(inner) => self.value(inner(), place),
            Shape::List(item) => self.list(|| self.value(item(), place)),
            Shape::Set(words) => self.list(|| self.word(words)),
            Shape::Pairs(key, value) => self.pairs(key(), value(), place),
            Shape::Named(named) => match named.form {
                Form::Words => self.word(named),
                Form::Phrase => self.phrase(named, place).map_or(Tree::EMPTY, Tree::Text),
                Form::Record | Form::Verbs => {
                    let mut map = Tree::EMPTY;
                    self.fill(&mut map, named, Place { depth: place.depth + 1, ..place });
                    map
                }
            },
        }
    }

    /// Mostly a small number, and sometimes one at an end of its range.
    pub(super) fn number(&self, range: Option<(i32, i32)>) -> i32 {
        let (least, most) = range.unwrap_or((-1000, 100_000));
        let wanted = match self.dice.below(25) {
            0 => least,
            1 => most,
            2 => self.dice.between(least, most),
            3 => self.dice.between(-5, 0),
            4..=8 => self.dice.between(6, 60),
            _ => self.dice.between(1, 5),
        };
        wanted.clamp(least, most)
    }

    fn interval(&self, place: Place) -> String {
        // An entry that is not on the first floors would never be met.
        if place.field.is_some_and(|field| field.key == "depth") {
            return self.choose(&["1", "1..2", "1..3"]).into();
        }
        let [one, other] = [(); 2].map(|()| self.number(place.range()));
        match self.dice.percent(40) {
            true => {
                format!("{}..{}", place.range().map_or(0, |(least, _)| least.max(0)).min(one), one)
            }
            false => format!("{}..{}", one.min(other), one.max(other)),
        }
    }

    fn word(&self, words: &Type) -> Tree {
        Tree::text(words.variants[self.dice.below(words.variants.len())].key)
    }

    fn list(&self, item: impl Fn() -> Tree) -> Tree {
        Tree::List((0..self.dice.between(1, 3)).map(|_| item()).collect())
    }

    fn pairs(&self, key: Shape, value: Shape, place: Place) -> Tree {
        let random_key = || self.value(key, Place::default()).as_text().map(String::from);
        let keys: Vec<String> = match key {
            Shape::Glyph => SIGNS.map(String::from).into(),
            _ => (0..self.dice.between(1, 2)).filter_map(|_| random_key()).collect(),
        };
        let mut map = Tree::EMPTY;
        keys.iter().for_each(|key| *map.at(&[key]) = self.value(value, place));
        map
    }

    /// Writes the fields of one variant into a map: those that it needs, and some of the others.
    fn fill(&self, map: &mut Tree, named: &'static Type, place: Place) {
        let variant = &named.variants[self.dice.below(named.variants.len())];
        let mut fields = written_fields(variant);
        if named.form == Form::Verbs {
            // A verb holds its first field, or else the targets of its step.
            *map.at(&[variant.key]) = match fields.next() {
                Some(object) => self.field(object, place),
                None => Tree::Text(self.selector(0)),
            };
        }
        for field in fields {
            let has_targets = field.key == "to" && is_named_by_verb(map, named);
            match (field.shape)().record().filter(|_| field.flatten) {
                Some(inner) => self.fill(map, inner, place),
                None if !has_targets && self.wants(field, named, place) => {
                    *map.at(&[field.key]) = self.field(field, place);
                }
                None => {}
            }
        }
    }

    fn wants(&self, field: &Field, owner: &Type, place: Place) -> bool {
        let shape = (field.shape)();
        let chance = match field.key {
            _ if field.is_required() => 100,
            _ if place.depth > DEEPEST => 0,
            key if Some(key) == owner.short || key == "do" => 100,
            "to" | "aim" => 55,
            "else" | "describe" => 6,
            "if" | "range" => 30,
            _ if holds_rules(shape) => 50,
            // A type with few fields would mostly be empty otherwise.
            _ => (200 / owner.variants[0].fields.len().max(1) as i32).clamp(10, 25),
        };
        self.dice.percent(chance)
    }
}

/// Whether a map's verb is one that names its targets itself, so that a `to` would repeat them.
fn is_named_by_verb(map: &Tree, owner: &Type) -> bool {
    let flattened = owner.variants[0].fields.iter().filter(|field| field.flatten);
    let verbs = flattened.filter_map(|field| (field.shape)().record()).flat_map(|it| it.variants);
    verbs.filter(|verb| verb.fields.is_empty()).any(|verb| map.get(verb.key).is_some())
}
