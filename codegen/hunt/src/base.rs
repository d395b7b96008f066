//! The sound campaigns that cases are mods of.

use std::path::Path;

use eldritch_compiler::model::KINDS;
use eldritch_compiler::schema::Kind;
use eldritch_compiler::syntax::{CAMPAIGN_FILE, NamedText, read_folder};

use crate::tree::Tree;

/// The campaign that the hunt carries for generated content to extend.
pub const GROUND: &str = "hunting_ground";

/// The files of a campaign and of those that it extends. Scenarios are left out, since a mod does not
/// inherit them.
pub fn texts(content: &Path, id: &str) -> Vec<NamedText> {
    if id == GROUND {
        return vec![NamedText::new(
            format!("{id}/{CAMPAIGN_FILE}"),
            include_str!("../ground.yaml"),
        )];
    }
    let mut texts = read_folder(&content.join(id)).texts;
    texts.retain(|text| text.bytes.is_ok() && !text.name.starts_with("scenarios"));
    let settings = texts.iter().find(|text| text.name == CAMPAIGN_FILE).map(parse);
    texts.iter_mut().for_each(|text| text.name = format!("{id}/{}", text.name));
    if let Some(parent) = settings.as_ref().and_then(extended).filter(|&parent| parent != id) {
        texts.extend(self::texts(content, parent));
    }
    texts
}

/// The id of the campaign that a campaign's file extends.
pub fn extended(file: &Tree) -> Option<&str> {
    file.get("campaign")?.get("extends")?.as_text()
}

fn parse(text: &NamedText) -> Tree {
    Tree::parse(&String::from_utf8_lossy(text.bytes.as_deref().unwrap_or_default()))
}

/// An entry as it is written.
pub struct WrittenEntry {
    pub kind: &'static Kind,
    /// The top-level key that it stands under.
    pub section: &'static str,
    pub id: String,
    pub fields: Tree,
}

pub struct Base {
    pub id: String,
    /// The ids of each table.
    pub ids: Vec<Vec<String>>,
    pub entries: Vec<WrittenEntry>,
    /// The region of the first floor.
    pub first_region: String,
}

impl Base {
    pub fn load(content: &Path, id: &str) -> Result<Self, String> {
        let texts = texts(content, id);
        let files: Vec<Tree> = texts.iter().map(parse).collect();
        let sources = eldritch_compiler::sources(texts, content);
        let compilation = eldritch_compiler::compile(&sources);
        let Some(resolved) = compilation.sound() else {
            let errors = compilation.diagnostics.iter().map(|it| it.human(&sources.map, false));
            return Err(format!("`{id}` has errors:\n{}", Vec::from_iter(errors).join("\n")));
        };
        let content = &resolved.content;
        let campaign = content.campaigns.iter().position(|campaign| campaign.id == id);
        let ids = KINDS.iter().map(|kind| {
            let own = content.entries_of(kind).filter(|entry| Some(entry.campaign) == campaign);
            own.map(|entry| entry.id.to_owned()).collect()
        });
        let mut regions = content.regions.iter();
        let first =
            regions.find(|region| Some(region.campaign) == campaign && region.depth.contains(1));
        Ok(Self {
            id: id.into(),
            ids: ids.collect(),
            entries: files.iter().flat_map(written_entries).collect(),
            first_region: first.ok_or(format!("`{id}` cannot be played"))?.id.clone(),
        })
    }

    /// The folders of a content folder that are campaigns and not libraries, in order.
    pub fn campaigns_in(content: &Path) -> Vec<String> {
        let texts = read_folder(content).texts;
        let playable = texts.iter().filter_map(|text| {
            let id = text.name.strip_suffix(CAMPAIGN_FILE)?.strip_suffix('/')?;
            parse(text).get("campaign")?.get("library").is_none().then(|| id.to_owned())
        });
        playable.collect()
    }
}

fn written_entries(file: &Tree) -> Vec<WrittenEntry> {
    let mut entries = Vec::new();
    for (section, kind) in eldritch_compiler::model::sections(KINDS) {
        for (id, fields) in file.get(section).map_or(&[][..], Tree::pairs) {
            entries.push(WrittenEntry { kind, section, id: id.clone(), fields: fields.clone() });
        }
    }
    entries
}
