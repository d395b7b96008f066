//! What the model says to designers: the JSON Schema for their editors, and the reference of every field.

mod json_schema;
mod reference;

pub(super) use json_schema::json_schema;
pub(super) use reference::reference;

use eldritch_compiler::model::WRITTEN_KINDS;
use eldritch_compiler::resolve;
use eldritch_compiler::schema::{Field, Form, Shape, Type, Variant};

/// The files of the checkout that are made from the model, each with its path and text.
pub fn generated_files() -> [(&'static str, String); 2] {
    [("docs/content.schema.json", json_schema()), ("docs/reference.md", reference())]
}

/// The keys that say how an entry inherits, with their meanings.
const EXTENDS: (&str, &str) = (
    resolve::EXTENDS,
    "The id of a parent of the same kind. This entry's values replace the parent's, its lists are appended to the parent's, and their maps are merged. Under `campaign` it names another campaign or a library, whose entries become this one's too.",
);
const ABSTRACT: (&str, &str) = (
    resolve::ABSTRACT,
    "Whether it is only a parent, which may be incomplete and is not in the game.",
);
const LIBRARY: (&str, &str) = (
    resolve::LIBRARY,
    "Only under `campaign`: whether it is there only to be extended. A library cannot be played, and needs no settings or ending.",
);
const REPLACE: (&str, &str) = (
    resolve::REPLACE,
    "Fields whose lists take the place of the inherited ones, instead of being appended: `replace: {tags: [undead]}`.",
);
const REMOVE: (&str, &str) = (
    resolve::REMOVE,
    "What is not inherited: whole fields, as in `remove: [rules]`, or items of a list, as in `remove: {drops: [apple]}`.",
);

/// The keys of a file that hold no entries, with their meanings.
const SETTINGS: (&str, &str) = ("campaign", "The campaign's settings, once, in `campaign.yaml`.");
const DEFAULTS: (&str, &str) =
    ("defaults", "For each kind, the fields that its entries start from.");
const RENAMED: (&str, &str) = (
    resolve::RENAMED,
    "For each kind, released ids that are gone, each with the id that old saves use instead.",
);
const RETIRED: (&str, &str) = (
    resolve::RETIRED,
    "For each kind, released ids that are gone, and that are dropped from old saves.",
);
const REMOVED: (&str, &str) =
    (resolve::REMOVE, "In a mod, for each kind, the inherited entries that are left out.");

fn written_fields(variant: &Variant) -> impl Iterator<Item = &'static Field> + use<> {
    variant.fields.iter().filter(|field| !field.derived)
}

/// Every type that a designer writes, in the order that the kinds lead to them.
fn written_types() -> Vec<&'static Type> {
    fn gather(shape: Shape, types: &mut Vec<&'static Type>) {
        match shape.written() {
            Shape::List(item) => gather(item(), types),
            Shape::Pairs(key, value) => {
                [key, value].iter().for_each(|inner| gather(inner(), types))
            }
            Shape::Named(named) | Shape::Set(named)
                if !types.iter().any(|known| known.name == named.name) =>
            {
                types.push(named);
                if named.form != Form::Phrase {
                    named
                        .variants
                        .iter()
                        .flat_map(written_fields)
                        .for_each(|field| gather((field.shape)(), types));
                }
            }
            _ => {}
        }
    }
    let mut types = Vec::new();
    WRITTEN_KINDS.iter().for_each(|kind| gather(Shape::Named(kind.entry), &mut types));
    types
}

/// What a field means. One without a comment of its own holds a type that has one.
fn meaning(field: &Field) -> &'static str {
    match (field.shape)().written() {
        Shape::Named(named) if field.doc.is_empty() => named.doc,
        _ => field.doc,
    }
}
