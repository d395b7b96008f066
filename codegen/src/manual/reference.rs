//! docs/reference.md: every kind, field, trigger and effect.

use eldritch_compiler::model::{
    Campaign, ENGINE_ENTRIES, GameFile, Property, Role, State, Variable, WRITTEN_KINDS, sections,
};
use eldritch_compiler::prove::acts_on_in_words;
use eldritch_compiler::schema::{Field, Form, Record, Shape, Tabled, Type, Variant, Words};
use serde::Deserialize;

use super::{
    ABSTRACT, DEFAULTS, EXTENDS, LIBRARY, REMOVE, REMOVED, RENAMED, REPLACE, RETIRED, SETTINGS,
    meaning, written_fields, written_types,
};

const INTRODUCTION: &str = "\
# Content reference

<!-- Generated from codegen/compiler/src/model by `cargo regenerate`. Edit the model's doc comments, not this page. -->

Every kind, field, trigger and effect. [Writing content](content.md) explains files, inheritance and the grammar of
phrases. A field with no default may be left out unless it is marked required, and a required one may be inherited.
A single value can stand for a list of one.

[Kinds](#kinds) · [Parts of entries](#parts-of-entries) · [Effects](#effect) · [Triggers](#trigger) ·
[Phrases](#phrases) · [Words](#words) · [The engine's stats](#the-engines-stats)
";

/// The words that only phrases hold.
const PHRASE_WORDS: [&Type; 4] = [Role::TYPE, State::TYPE, Variable::TYPE, Property::TYPE];

pub fn reference() -> String {
    let mut page = format!("{INTRODUCTION}\n## Kinds\n\n| Key of a file | Holds |\n|---|---|\n");
    page += &row([
        format!("`{}`", SETTINGS.0),
        format!("{}. {}", link(Campaign::KIND.entry), SETTINGS.1),
    ]);
    for (section, kind) in sections(WRITTEN_KINDS) {
        page += &row([format!("`{section}`"), format!("{} entries, by id.", link(kind.entry))]);
    }
    for (key, doc) in [DEFAULTS, REMOVED, RENAMED, RETIRED] {
        page += &row([format!("`{key}`"), doc.into()]);
    }
    page += "\nAny entry can also have these fields.\n\n| Field | Meaning |\n|---|---|\n";
    for (key, doc) in [EXTENDS, ABSTRACT, LIBRARY, REPLACE, REMOVE] {
        page += &row([format!("`{key}`"), doc.into()]);
    }
    page.extend(WRITTEN_KINDS.iter().map(|kind| section(kind.entry)));
    page += &section(GameFile::TYPE);

    let mut types = written_types();
    types.extend(PHRASE_WORDS);
    types.retain(|named| WRITTEN_KINDS.iter().all(|kind| kind.entry.name != named.name));
    types.sort_by_key(|named| named.name);
    types.dedup_by_key(|named| named.name);
    let chapters: [(&str, &[Form]); 3] = [
        ("Parts of entries", &[Form::Record, Form::Verbs]),
        ("Phrases", &[Form::Phrase]),
        ("Words", &[Form::Words]),
    ];
    for (title, forms) in chapters {
        page += &format!("\n## {title}\n");
        page.extend(
            types.iter().filter(|named| forms.contains(&named.form)).map(|named| section(named)),
        );
    }
    page + &engine_stats()
}

/// The fields of `engine.yaml` that the reference shows.
#[derive(Deserialize)]
struct EngineStat {
    range: String,
    base: Option<serde_yaml::Value>,
    flavor: String,
}

fn engine_stats() -> String {
    const HEADING: &str = "
## The engine's stats

Every campaign has these stats, and the meters `hp` and `xp`. To change a range or a base, declare the same id under
`stats`. A base of `amount` means that the stat adjusts a number which the engine passes through it.

| Stat | Range | Base | Meaning |
|---|---|---|---|
";
    let entries: serde_yaml::Value =
        serde_yaml::from_str(ENGINE_ENTRIES).expect("the compiler reads the same text");
    let stats = entries["stats"].as_mapping().into_iter().flatten().filter_map(|(id, stat)| {
        let EngineStat { range, base, flavor } = serde_yaml::from_value(stat.clone()).ok()?;
        let base = serde_yaml::to_string(&base.unwrap_or(0.into())).ok()?;
        Some(row([format!("`{}`", id.as_str()?), range, format!("`{}`", base.trim()), flavor]))
    });
    std::iter::once(HEADING.to_owned()).chain(stats).collect()
}

fn section(named: &'static Type) -> String {
    let body = match named.form {
        Form::Record => fields(named),
        Form::Verbs => verbs(named),
        Form::Words => words(named),
        Form::Phrase => String::new(),
    };
    format!("\n### {}\n\n{}\n{body}", title(named), named.doc)
}

fn fields(named: &Type) -> String {
    let mut table = "\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n".to_owned();
    let mut after = String::new();
    for field in written_fields(&named.variants[0]) {
        match (field.shape)() {
            Shape::Named(inner) if field.flatten && inner.form == Form::Verbs => {
                after += &format!("\nIt also has exactly one {}, with its options.\n", link(inner));
            }
            Shape::Named(inner) if field.flatten => {
                after += &format!("\nIt also has every field of {}.\n", link(inner));
            }
            _ => {
                table += &row([
                    format!("`{}`", field.key),
                    value(field),
                    default(field),
                    meaning(field).into(),
                ])
            }
        }
    }
    if let Some(short) = named.short {
        after += &format!("\nThe value of `{short}` can stand for the whole.\n");
    }
    table + &after
}

fn verbs(named: &Type) -> String {
    let verb = |variant: &Variant| {
        let mut fields = written_fields(variant);
        let object = fields.next().map_or("its targets".into(), value);
        let options = fields.map(|field| {
            let default = field.default.map(|default| format!(", default `{default}`"));
            format!(
                "`{}` ({}{}): {}",
                field.key,
                value(field),
                default.unwrap_or_default(),
                field.doc
            )
        });
        row([
            format!("`{}`", variant.key),
            object,
            acts_on_in_words(variant.name).into(),
            variant.doc.into(),
            options.collect::<Vec<_>>().join("<br>"),
        ])
    };
    format!(
        "\n| Key | Value | Acts on | Does | Options |\n|---|---|---|---|---|\n{}",
        named.variants.iter().map(verb).collect::<String>()
    )
}

fn words(named: &Type) -> String {
    let words = named.variants.iter().map(|word| (format!("`{}`", word.key), word.doc));
    if named.variants.iter().all(|word| word.doc.is_empty()) {
        return format!("\n{}\n", words.map(|(word, _)| word).collect::<Vec<_>>().join(", "));
    }
    format!(
        "\n| Word | Meaning |\n|---|---|\n{}",
        words.map(|(word, doc)| row([word, doc.into()])).collect::<String>()
    )
}

fn value(field: &Field) -> String {
    let range = field.range.as_ref().map(|range| format!(", {} to {}", range.start(), range.end()));
    let yields = field.draws.map(|family| format!(", yielding {family}"));
    shape((field.shape)()) + &range.unwrap_or_default() + &yields.unwrap_or_default()
}

fn shape(of: Shape) -> String {
    match of {
        Shape::Bool => "`true` or `false`".into(),
        Shape::Integer(_) => "number".into(),
        Shape::Text => "text".into(),
        Shape::Glyph => "character".into(),
        Shape::Interval => "number or range".into(),
        Shape::Ref(kind) => format!("{} id", link(kind.entry)),
        Shape::Option(inner) | Shape::Box(inner) => shape(inner()),
        Shape::List(item) => format!("list of {}", shape(item())),
        Shape::Set(word) => format!("list of {}", link(word)),
        Shape::Pairs(key, value) => format!("map of {} to {}", shape(key()), shape(value())),
        Shape::Named(named) => link(named),
    }
}

fn default(field: &Field) -> String {
    match (field.default, (field.shape)()) {
        (Some(default), _) => format!("`{default}`"),
        (None, Shape::Bool) => "`false`".into(),
        _ if field.is_required() => "required".into(),
        _ => String::new(),
    }
}

fn title(named: &Type) -> String {
    let noun = named.noun();
    noun[..1].to_uppercase() + &noun[1..]
}

fn link(named: &Type) -> String {
    format!("[{}](#{})", title(named), named.noun().replace(' ', "-"))
}

fn row<const N: usize>(cells: [String; N]) -> String {
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
