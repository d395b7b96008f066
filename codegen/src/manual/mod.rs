//! What the model says to designers: the JSON Schema for their editors, and the reference of every field.

mod json_schema;
mod reference;

pub(super) use json_schema::json_schema;
pub(super) use reference::reference;

use eldritch_compiler::model::WRITTEN_KINDS;
use eldritch_compiler::schema::{Field, Form, Shape, Type, Variant};

/// The files of the checkout that are made from the model, each with its path and text.
pub fn generated_files() -> [(&'static str, String); 2] {
    [("docs/content.schema.json", json_schema()), ("docs/reference.md", reference())]
}

const EXTENDS: &str = "The id of a parent of the same kind. This entry's values replace the parent's, its lists are appended to the parent's, and their maps are merged.";
const ABSTRACT: &str =
    "Whether it is only a parent, which may be incomplete and is not in the game.";

/// The keys of a file that hold no entries, with their meanings.
const SETTINGS: (&str, &str) = ("campaign", "The campaign's settings, once, in `campaign.yaml`.");
const DEFAULTS: (&str, &str) =
    ("defaults", "For each kind, the fields that its entries start from.");
const RENAMED: (&str, &str) = (
    eldritch_compiler::resolve::RENAMED,
    "For each kind, released ids that are gone, each with the id that old saves use instead.",
);
const RETIRED: (&str, &str) = (
    eldritch_compiler::resolve::RETIRED,
    "For each kind, released ids that are gone, and that are dropped from old saves.",
);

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
