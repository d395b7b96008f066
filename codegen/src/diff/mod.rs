//! `diff`: what changed in resolved values, as Markdown for a pull request.

mod markdown;
mod revision;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::values::{Change, EntryValues};
use crate::folder::{Folder, is_project, readable};
use crate::{Outcome, print};
use eldritch_compiler::model::Content;
use eldritch_compiler::resolve::Resolved;
use eldritch_compiler::syntax::{GAME_FILE, Sources};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content diff HEAD\n  cargo content diff origin/main > changes.md\n  cargo content diff ../old/content"
)]
pub struct Options {
    /// The older content: a content folder, or else a git revision of this one
    #[arg(value_name = "DIR_OR_GIT_REV")]
    base: String,
}

/// What happened to the entries of one kind.
#[derive(Default)]
struct Differences {
    /// Each id, with its fields.
    added: Vec<(String, String)>,
    removed: Vec<String>,
    renamed: Vec<(String, String)>,
    changed: Vec<(String, Change)>,
}

/// By campaign, then by the kind that the entries stand under.
type Report = BTreeMap<String, BTreeMap<&'static str, Differences>>;

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let scratch = tempfile::tempdir()?;
    let base = Path::new(&options.base);
    let old_sources = if base.is_dir() {
        let checkout = is_project(base).then(|| base.join("content"));
        let base = checkout.as_deref().unwrap_or(base);
        Some(eldritch_compiler::load(base, base))
    } else {
        let shown_as = format!("{}:{}", options.base, folder.shown_as.display());
        let copy = scratch.path().join("content");
        revision::copy_folder(&folder.path, &options.base, &copy)?;
        copy.exists().then(|| eldritch_compiler::load(&copy, Path::new(&shown_as)))
    };
    let new_sources = folder.load();
    let new = readable(&new_sources)?;
    let old = old_sources.as_ref().map(readable).transpose()?;
    let mut report = compare(old.as_ref().zip(old_sources.as_ref()), (&new, &new_sources));
    let changed = old.map(|old| game_changes(&old.content, &new.content)).unwrap_or_default();
    if !changed.is_empty() {
        let game = report.entry(GAME_FILE.into()).or_default().entry("game").or_default();
        game.changed = changed;
    }
    print(markdown::render(&report).as_bytes())
}

fn game_changes(old: &Content, new: &Content) -> Vec<(String, Change)> {
    let fields = |Content { game, campaigns, .. }: &Content| {
        let default = campaigns.get(game.default.index).map(|campaign| campaign.id.clone());
        [
            ("id", game.id.clone()),
            ("folder", game.folder.clone()),
            ("title", game.title.clone()),
            ("tagline", game.tagline.clone()),
            ("banner", game.banner.clone()),
            ("default", default.unwrap_or_default()),
        ]
    };
    let differing = fields(old).into_iter().zip(fields(new)).filter(|(was, now)| was != now);
    let changes = differing.map(|((field, was), (_, now))| {
        let change =
            Change { field: field.into(), before: vec![was], after: vec![now], source: None };
        (new.game.id.clone(), change)
    });
    changes.collect()
}

fn compare(old: Option<(&Resolved, &Sources)>, (new, sources): (&Resolved, &Sources)) -> Report {
    let mut before =
        old.map(|(old, sources)| EntryValues::of_all(old, sources)).unwrap_or_default();
    let mut after = EntryValues::of_all(new, sources);
    // A mod that is added or removed is told by its own entries, not by all that it takes from others.
    let [old_campaigns, new_campaigns] =
        [&before, &after].map(|side| side.keys().map(|key| key.0).collect::<BTreeSet<_>>());
    before.retain(|key, entry| !entry.is_borrowed || new_campaigns.contains(key.0));
    after.retain(|key, entry| !entry.is_borrowed || old_campaigns.contains(key.0));

    let mut report = Report::new();
    // A renamed entry is compared with its successor.
    for former in &new.content.former {
        let campaign = new.content.campaigns[former.campaign].id.as_str();
        let Some(heir) = former.successor.map(|index| new.written(former.kind, index)) else {
            continue;
        };
        let Some(was) = before.remove(&(campaign, former.kind.index, former.id.as_str())) else {
            continue;
        };
        let kind = report.entry(campaign.into()).or_default().entry(heir.section).or_default();
        kind.renamed.push((former.id.clone(), heir.id.clone()));
        before.entry((campaign, former.kind.index, &heir.id)).or_insert(was);
    }
    for (&(campaign, table, id), now) in &after {
        let changes = before.remove(&(campaign, table, id)).map(|was| now.changes_since(&was));
        if changes.as_ref().is_some_and(Vec::is_empty) {
            continue;
        }
        let kind = report.entry(campaign.into()).or_default().entry(now.section).or_default();
        match changes {
            Some(changes) => {
                kind.changed.extend(changes.into_iter().map(|change| (id.into(), change)))
            }
            None => kind.added.push((id.into(), now.summary())),
        }
    }
    for ((campaign, _, id), was) in before {
        report
            .entry(campaign.into())
            .or_default()
            .entry(was.section)
            .or_default()
            .removed
            .push(id.into());
    }
    report
}
