//! `export`: a campaign as JSON, under the YAML's field names and in one spelling however it was written.

use std::io::Write;

use serde_json::{Map, Value as Json};

use crate::Outcome;
use crate::folder::{Folder, choose_campaign, readable};
use eldritch_compiler::model::{Campaign, KINDS};
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::schema::{Form, Shape, Tabled};
use eldritch_compiler::syntax::{Node, Value};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo content export | jq .monsters.rat.hp")]
pub struct Options {
    /// The campaign's folder name [default: the game's default campaign]
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let resolved = readable(&sources)?;
    let campaign = match &options.campaign {
        Some(id) => choose_campaign(id, &resolved, &sources)?,
        None => resolved.content.game.default.index,
    };
    Ok(writeln!(std::io::stdout(), "{:#}", campaign_json(&resolved, campaign))?)
}

/// Kind, then id, then entry. The settings are the one entry of the kind `campaign`.
fn campaign_json(resolved: &Resolved, campaign: usize) -> Json {
    let sections = KINDS
        .iter()
        .flat_map(|kind| if *kind == Campaign::KIND { &["campaign"] } else { kind.keys });
    let mut kinds: Json = sections.map(|&section| (section, Map::new())).collect();
    for entry in resolved.content.entries().filter(|entry| entry.campaign == campaign) {
        let written = resolved.written(entry.link.kind, entry.link.index);
        let record = entry.link.kind.entry;
        let fields = json(Shape::Named(record), &written.node);
        kinds[written.section][entry.id] = match record.short_key(&written.node) {
            Some(key) => Json::from_iter([(key, fields)]),
            None => fields,
        };
    }
    kinds
}

/// A value as JSON. Its type comes from the schema and not from its looks, so a name of `1e3` stays
/// text, and a single tag becomes a list of one.
pub(super) fn json(shape: Shape, node: &Node) -> Json {
    let text = node.text().unwrap_or_default();
    match shape.written() {
        Shape::Bool => text.trim().eq_ignore_ascii_case("true").into(),
        Shape::Glyph => text.into(),
        Shape::Text => text.trim().into(),
        Shape::Ref(_) => text.trim().to_ascii_lowercase().into(),
        Shape::List(item) => node.items().iter().map(|node| json(item(), node)).collect(),
        Shape::Set(word) => {
            node.items().iter().map(|node| json(Shape::Named(word), node)).collect()
        }
        Shape::Pairs(key_shape, value) => {
            let spelt = |key: &str| {
                if matches!(key_shape(), Shape::Glyph) {
                    key.into()
                } else {
                    key.to_ascii_lowercase()
                }
            };
            node.pairs().iter().map(|(key, node)| (spelt(&key.text), json(value(), node))).collect()
        }
        Shape::Named(record) if record.form == Form::Record => {
            match record.short_key(node).and_then(|key| record.key(key)) {
                Some((_, shape)) => json(shape, node),
                None => record
                    .keys()
                    .into_iter()
                    .filter_map(|(key, shape)| Some((key, json(shape, node.get(key)?))))
                    .collect(),
            }
        }
        Shape::Named(prose) if matches!(prose.name, "Message" | "Drawing") => {
            text.trim_end().into()
        }
        _ => phrase(node),
    }
}

fn phrase(node: &Node) -> Json {
    match &node.value {
        Value::List(items) => items.iter().map(phrase).collect(),
        Value::Map(pairs) => {
            pairs.iter().map(|(key, node)| (key.text.to_ascii_lowercase(), phrase(node))).collect()
        }
        _ => {
            let text = node.text().unwrap_or_default().trim();
            text.parse::<i64>()
                .map_or_else(|_| text.to_ascii_lowercase().replace('×', "x").into(), Json::from)
        }
    }
}
