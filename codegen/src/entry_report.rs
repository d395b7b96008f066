//! All that is known of one entry, for `show` and the codex.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;

use super::values::{EntryValues, Item, Origins};
use eldritch_compiler::diagnostic::SourceMap;
use eldritch_compiler::model::{Action, God, Meter, Monster, RuleSet};
use eldritch_compiler::prove::{Analysis, Encounter, Encounters, Floors};
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::schema::{Link, Walk};
use eldritch_compiler::syntax::Sources;

#[derive(Clone, Serialize)]
pub(super) struct EntryName {
    pub section: &'static str,
    pub id: String,
    pub name: String,
}

#[derive(Serialize)]
pub(super) struct EntryReport {
    #[serde(skip)]
    pub link: Link,
    pub entry: EntryName,
    pub place: String,
    pub flavor: String,
    pub extends: Option<String>,
    pub values: Vec<Value>,
    pub rule_text: Vec<String>,
    pub refers_to: Vec<EntryName>,
    pub referred_to_by: Vec<EntryName>,
    pub ways: Vec<WayToMeet>,
}

#[derive(Serialize)]
pub(super) struct Value {
    pub field: String,
    /// The value on one line, for tables.
    pub text: String,
    pub yaml: String,
    /// The file and line, or nothing for the schema's default.
    pub place: Option<String>,
    pub inherited_from: Option<String>,
}

#[derive(Serialize)]
pub(super) struct WayToMeet {
    pub by: EntryName,
    pub verb: &'static str,
    pub place: String,
    /// Floors with the same chance, and that chance.
    pub chances: Vec<(String, String)>,
}

/// Makes the reports for the entries of one campaign.
pub(super) struct Reporter<'a> {
    resolved: &'a Resolved<'a>,
    map: &'a SourceMap,
    pub analysis: Analysis<'a>,
    origins: Origins<'a>,
    encounters: Encounters,
    referrers: HashMap<Link, Vec<Link>>,
}

impl<'a> Reporter<'a> {
    pub fn new(resolved: &'a Resolved<'a>, sources: &'a Sources, campaign: usize) -> Self {
        let analysis = Analysis::new(&resolved.content, campaign);
        let mut referrers: HashMap<_, Vec<_>> = HashMap::default();
        for parts in &analysis.entries {
            for &link in parts.links.iter().filter(|&&link| link != parts.link) {
                let known = referrers.entry(link).or_default();
                known.extend((known.last() != Some(&parts.link)).then_some(parts.link));
            }
        }
        Self {
            resolved,
            map: &sources.map,
            analysis,
            origins: Origins::new(resolved, sources),
            encounters: Encounters::new(&resolved.content, campaign),
            referrers,
        }
    }

    fn text(&self, link: Link, field: &str) -> Option<String> {
        Some(self.resolved.written(link.kind, link.index).node.get(field)?.text()?.trim().into())
    }

    pub fn name_of(&self, link: Link) -> EntryName {
        let id = self.analysis.entry(link).id;
        let section = self.resolved.written(link.kind, link.index).section;
        EntryName { section, id: id.into(), name: self.text(link, "name").unwrap_or(id.into()) }
    }

    pub fn report(&self, link: Link) -> EntryReport {
        let (parts, written) =
            (self.analysis.entry(link), self.resolved.written(link.kind, link.index));
        let entry_values = EntryValues::of(written, &self.origins);
        let place = |span| self.map.place(span).to_string();
        let values = entry_values.values().map(|(field, item)| Value {
            field: field.into(),
            text: item.text.clone(),
            yaml: yaml(item),
            place: item.span.map(place),
            inherited_from: item.source.clone(),
        });
        let value = self
            .resolved
            .content
            .entry(link.kind, link.index)
            .expect("links are only made to entries that exist")
            .value;
        let stages = stages(&self.analysis, link);
        let own = parts.rule_sets.iter().flat_map(|&rule_set| {
            match stages.iter().find(|(stage, _)| std::ptr::eq(*stage, rule_set)) {
                Some((_, label)) if !rule_set.text.is_empty() => {
                    vec![format!("{label}: {}", rule_set.text.join(" "))]
                }
                _ => rule_set.text.clone(),
            }
        });
        let actions = value.find_all::<Action>().into_iter().map(|action| action.text.clone());
        let named: BTreeMap<_, _> = parts
            .links
            .iter()
            .filter(|&&other| other != link)
            .map(|&other| (self.analysis.node(other), other))
            .collect();
        let way_to_meet = |way: &Encounter| WayToMeet {
            by: self.name_of(way.by),
            verb: way.kind.verb(),
            place: place(way.span),
            chances: chances(way),
        };
        EntryReport {
            link,
            entry: self.name_of(link),
            place: place(written.span),
            flavor: self.text(link, "flavor").unwrap_or_default(),
            extends: entry_values.extends.clone(),
            values: values.collect(),
            rule_text: own.chain(actions).collect(),
            refers_to: named.into_values().map(|other| self.name_of(other)).collect(),
            referred_to_by: self
                .referrers
                .get(&link)
                .into_iter()
                .flatten()
                .map(|&other| self.name_of(other))
                .collect(),
            ways: self.encounters.of(link).iter().map(way_to_meet).collect(),
        }
    }
}

fn yaml(item: &Item) -> String {
    match item.span {
        Some(_) => serde_yaml::to_string(&item.value).expect("JSON is YAML").trim_end().into(),
        // The schema gives its defaults as YAML already.
        None => item.text.clone(),
    }
}

/// Groups the floors on which the chance rounds to the same figure.
fn chances(way: &Encounter) -> Vec<(String, String)> {
    let percent = |chance: f64| match chance * 100.0 {
        ..0.1 => "under 0.1%".to_owned(),
        percent @ ..10.0 => format!("{percent:.1}%"),
        percent => format!("{percent:.0}%"),
    };
    let runs = way.chances.chunk_by(|one, next| percent(one.1) == percent(next.1));
    runs.map(|run| {
        (
            run.iter().map(|&(floor, _)| Floors::only(floor)).collect::<Floors>().to_string(),
            percent(run[0].1),
        )
    })
    .collect()
}

/// The rule sets of an entry that apply only at times, each with words that say when.
fn stages<'c>(analysis: &Analysis<'c>, link: Link) -> Vec<(&'c RuleSet, String)> {
    let mut stages = Vec::new();
    if let Some(god) = analysis.get::<God>(link) {
        for (word, thresholds) in [("favor", &god.favor), ("anger", &god.anger)] {
            let labelled = thresholds
                .iter()
                .map(|(from, it)| (&it.rule_set, format!("{}, from {from} {word}", it.name)));
            stages.extend(labelled);
        }
    } else if let Some(meter) = analysis.get::<Meter>(link) {
        let unit = if meter.max.is_some() { "%" } else { "" };
        stages.extend(meter.bands.iter().map(|band| {
            let (min, max) = (band.range.min, band.range.max);
            let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
            let start = band.name.as_ref().map_or("At".into(), |name| format!("{name}, at"));
            (&band.rule_set, format!("{start} {range}{unit}"))
        }));
    } else if let Some(monster) = analysis.get::<Monster>(link) {
        stages.extend(monster.phases.iter().map(|it| (&it.rule_set, format!("Phase {}", it.name))));
    }
    stages
}
