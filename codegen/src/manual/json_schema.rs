//! The JSON Schema of a content file. Any field may be inherited, so it requires none, and it leaves ids and
//! the grammar of phrases to `check`.

use std::ops::RangeInclusive;

use serde_json::{Map, Value as Json, json};

use super::{
    ABSTRACT, DEFAULTS, EXTENDS, LIBRARY, REMOVE, REMOVED, RENAMED, REPLACE, RETIRED, SETTINGS,
    meaning, written_fields, written_types,
};
use eldritch_compiler::model::{Campaign, GameFile, Step, WRITTEN_KINDS, sections};
use eldritch_compiler::schema::{Field, Form, Kind, Record, Shape, Tabled, Type};

const NUMBER: &str = r"[-+]?(0|[1-9][0-9]*) ?%?";

/// The types of any text. An editor reads `No` as a boolean and `1e3` as a number, though the compiler does not.
const SCALAR: [&str; 3] = ["string", "number", "boolean"];

pub fn json_schema() -> String {
    let mut keys = Map::new();
    keys.insert(SETTINGS.0.into(), described(link(Campaign::KIND.entry), SETTINGS.1));
    for (section, kind) in sections(WRITTEN_KINDS) {
        let entries = json!({"type": ["object", "null"], "additionalProperties": link(kind.entry)});
        keys.insert(section.into(), described(entries, kind.entry.doc));
    }
    let id = json!({"type": SCALAR});
    let mut by_kind = |(key, doc): (&str, &str), value: &dyn Fn(&Kind) -> Json| {
        let kinds: Map<_, _> =
            sections(WRITTEN_KINDS).map(|(section, kind)| (section.into(), value(kind))).collect();
        let map =
            json!({"type": ["object", "null"], "properties": kinds, "additionalProperties": false});
        keys.insert(key.into(), described(map, doc));
    };
    by_kind(DEFAULTS, &|kind| link(kind.entry));
    by_kind(RENAMED, &|_| json!({"type": "object", "additionalProperties": id}));
    by_kind(REMOVED, &|_| one_or_many(id.clone()));
    by_kind(RETIRED, &|_| one_or_many(id.clone()));

    // One schema fits every file, so that an editor needs only one pattern. It has the keys of `game.yaml`
    // too, and does not allow the two sorts of key in one file.
    let mut game_keys = Map::new();
    add_fields(GameFile::TYPE, GameFile::TYPE, &mut game_keys);
    let names: Vec<_> = game_keys.keys().cloned().collect();
    let has_game_key: Vec<_> = names.iter().map(|name| json!({"required": [name]})).collect();
    for (key, field) in game_keys {
        let doc =
            format!("Only in `game.yaml`. {}", field["description"].as_str().unwrap_or_default());
        keys.insert(key, described(field, &doc));
    }

    let types = written_types().into_iter().filter(|named| named.form != Form::Verbs);
    let definitions: Map<_, _> =
        types.map(|named| (named.name.into(), definition(named))).collect();
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Generated from the content model; `eldritch-content schema` prints it.",
        "title": "Content file",
        "type": ["object", "null"],
        "properties": keys,
        "additionalProperties": false,
        "if": {"anyOf": has_game_key},
        "then": {"propertyNames": {"enum": names}},
        "definitions": definitions,
    });
    format!("{schema:#}\n")
}

fn link(named: &Type) -> Json {
    json!({"$ref": format!("#/definitions/{}", named.name)})
}

/// Draft 7 ignores whatever stands beside a `$ref`.
fn described(schema: Json, doc: &str) -> Json {
    let mut schema = if schema.get("$ref").is_some() { json!({"allOf": [schema]}) } else { schema };
    schema["description"] = doc.into();
    schema
}

fn one_or_many(item: Json) -> Json {
    json!({"anyOf": [{"type": "array", "items": item}, item]})
}

fn definition(named: &'static Type) -> Json {
    let schema = match named.form {
        Form::Words => {
            let words: Vec<_> = named.variants.iter().map(|word| word.key).collect();
            let docs: Vec<_> = named.variants.iter().map(|word| word.doc).collect();
            json!({"enum": words, "enumDescriptions": docs})
        }
        Form::Phrase if named.name == "Condition" => {
            let forms = json!({"all": link(named), "any": link(named), "not": link(named)});
            json!({"type": ["string", "array", "object"], "items": link(named), "properties": forms, "additionalProperties": false})
        }
        // A scenario's step is a command, a map with a key of its own, or any effect.
        Form::Phrase if named.name == "ScenarioStep" => {
            json!({"anyOf": [link(Step::TYPE), {"type": ["string", "object"]}]})
        }
        Form::Phrase => json!({"type": SCALAR}),
        Form::Record | Form::Verbs => record(named),
    };
    described(schema, named.doc)
}

fn record(named: &'static Type) -> Json {
    let mut properties = Map::new();
    if let Some(&kind) = WRITTEN_KINDS.iter().find(|kind| kind.entry.name == named.name) {
        let keys = [
            (EXTENDS, json!({"type": SCALAR})),
            (if kind == Campaign::KIND { LIBRARY } else { ABSTRACT }, json!({"type": "boolean"})),
            (REPLACE, link(named)),
            (REMOVE, json!({"type": ["string", "array", "object"]})),
        ];
        properties.extend(keys.map(|((key, doc), schema)| (key.into(), described(schema, doc))));
    }
    add_fields(named, named, &mut properties);
    let short = named.short.and_then(|key| properties.get(key).cloned());
    let full = json!({"type": "object", "properties": properties, "additionalProperties": false});
    match short {
        Some(short) => json!({"anyOf": [full, short]}),
        None => full,
    }
}

/// Adds the keys of `named`, whose fields stand in the map of `owner`.
fn add_fields(named: &'static Type, owner: &'static Type, properties: &mut Map<String, Json>) {
    for variant in named.variants {
        let mut fields = written_fields(variant);
        if named.form == Form::Verbs {
            let targets = || Some(value(owner.key(named.short?)?.1, None));
            let object = fields.next().map(|field| value((field.shape)(), field.range.as_ref()));
            let object = object.or_else(targets).unwrap_or(json!({}));
            add(properties, variant.key, described(object, variant.doc));
        }
        for field in fields {
            match (field.shape)() {
                Shape::Named(inner) if field.flatten => add_fields(inner, owner, properties),
                _ if named.form == Form::Verbs => {
                    let doc = format!("With `{}`: {}", variant.key, meaning(field));
                    add(properties, field.key, property(field, &doc));
                }
                _ => add(properties, field.key, property(field, meaning(field))),
            }
        }
    }
}

/// Several effects can have an option of the same name.
fn add(properties: &mut Map<String, Json>, key: &str, schema: Json) {
    let schema = match properties.get(key) {
        Some(other) => {
            let docs = [other, &schema].map(|it| it["description"].as_str().unwrap_or_default());
            json!({"anyOf": [other, schema], "description": docs.join("\n")})
        }
        None => schema,
    };
    properties.insert(key.into(), schema);
}

fn property(field: &Field, doc: &str) -> Json {
    let default = field.default.map(|default| format!(" The default is `{default}`."));
    described(
        value((field.shape)(), field.range.as_ref()),
        &format!("{doc}{}", default.unwrap_or_default()),
    )
}

fn value(shape: Shape, range: Option<&RangeInclusive<i64>>) -> Json {
    let number = |mut schema: Json| {
        schema["type"] = json!(["integer", "string"]);
        if let Some(range) = range {
            (schema["minimum"], schema["maximum"]) =
                ((*range.start()).into(), (*range.end()).into());
        }
        schema
    };
    match shape {
        Shape::Bool => json!({"type": "boolean"}),
        Shape::Integer(_) => number(json!({"pattern": format!("^{NUMBER}$")})),
        Shape::Interval => number(json!({"pattern": format!(r"^{NUMBER}( *\.\. *{NUMBER})?$")})),
        Shape::Text | Shape::Ref(_) => json!({"type": SCALAR}),
        Shape::Glyph => {
            json!({"type": ["string", "integer"], "pattern": "^[ -~]$", "minimum": 0, "maximum": 9})
        }
        Shape::Option(inner) | Shape::Box(inner) => value(inner(), range),
        Shape::List(item) => one_or_many(value(item(), range)),
        Shape::Set(word) => one_or_many(link(word)),
        Shape::Pairs(_, item) => {
            json!({"type": "object", "additionalProperties": value(item(), range)})
        }
        Shape::Named(named) if named.name == "Amount" && range.is_some() => {
            number(wrapped_link(named))
        }
        Shape::Named(named) => link(named),
    }
}

/// A link in an `allOf`, so that other keywords can stand beside it.
fn wrapped_link(named: &Type) -> Json {
    json!({"allOf": [link(named)]})
}
