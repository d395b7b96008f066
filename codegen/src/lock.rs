//! `lock`: records the ids that a release lets into players' saves.

use std::collections::{BTreeMap, BTreeSet};

use crate::folder::{Folder, choose_campaign, readable};
use crate::{Outcome, chatter, write_file};
use eldritch_compiler::diagnostic::{Diagnostics, printable};
use eldritch_compiler::model::Campaign;
use eldritch_compiler::resolve::read_lock;
use eldritch_compiler::schema::Tabled;
use eldritch_compiler::syntax::LOCK_FILE;

const HEADING: &str = "\
# The ids that players' saves may hold. `eldritch-content lock` adds to this file; commit it.
# An id listed here must stay in the campaign, or stand under `renamed` or `retired`.
";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo content lock\n  cargo content lock --campaign sunken_keep"
)]
pub struct Options {
    /// Lock this campaign only
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
}

pub(super) fn run(folder: &Folder, options: &Options) -> Outcome {
    let sources = folder.load();
    let resolved = readable(&sources)?;
    let only =
        options.campaign.as_ref().map(|id| choose_campaign(id, &resolved, &sources)).transpose()?;
    // A library has no saves of its own. Its ids are locked with each campaign that extends it.
    for (campaign, entry) in resolved.content.campaigns.iter().enumerate() {
        if only.is_some_and(|only| only != campaign) {
            continue;
        }
        let files = sources.campaign(&entry.id).expect("a campaign comes from its files");
        let released =
            files.lock.map(|file| read_lock(&sources, file, &mut Diagnostics::default()));
        let mut tables: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for kept in released.iter().flatten() {
            tables.entry(kept.kind.table).or_default().insert(&kept.id);
        }
        let mut added = 0;
        for entry in resolved.content.entries().filter(|entry| entry.campaign == campaign) {
            let kind = entry.link.kind;
            if kind != Campaign::KIND && !resolved.written(kind, entry.link.index).is_core {
                added += usize::from(tables.entry(kind.table).or_default().insert(entry.id));
            }
        }
        if added > 0 {
            let lists = serde_yaml::to_string(&tables).expect("lists of text are YAML");
            write_file(&files.folder.join(LOCK_FILE), format!("{HEADING}{lists}"))?;
        }
        chatter(&printable(format!("{}: {added} more ids in {LOCK_FILE}", files.id)));
    }
    Ok(())
}
