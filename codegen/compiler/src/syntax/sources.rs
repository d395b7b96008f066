//! Sorting named texts into campaigns, and turning their bytes into text.

use std::path::{Path, PathBuf};

use super::limits;
use super::lines::lines;
use super::names::{
    CAMPAIGN_FILE, FileRole, GAME_FILE, LOCK_FILE, SNIFFED_BYTES, file_name, is_named,
    is_passed_over, slashed,
};
use crate::diagnostic::{Code, Diagnostics, FileId, SourceMap, Span, quoted};

/// The id of the library that any campaign can extend.
pub const BASE_LIBRARY: &str = "base";

/// One file of a content folder, wherever it came from.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct NamedText {
    /// Its path from the content folder, with `/` between the parts: `rogue8/campaign.yaml`.
    pub name: String,
    /// Its bytes, or the reason why they could not be read.
    pub bytes: Result<Vec<u8>, String>,
}

impl NamedText {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: Ok(bytes.into()) }
    }

    /// The folder of the content folder that it is in, if any.
    fn top_folder(&self) -> Option<&str> {
        Some(self.name.split_once('/')?.0)
    }
}

/// The text of a content folder, in the order of its paths.
#[derive(Debug)]
pub struct Sources {
    pub map: SourceMap,
    /// Every folder with a `campaign.yaml`, in the order of their ids. Libraries are among them, so
    /// a place in this list is not a place in the table of campaigns.
    pub campaigns: Vec<CampaignFiles>,
    /// `game.yaml`, if there is one.
    pub game: Option<FileId>,
    /// The entries that every campaign has.
    pub engine: FileId,
    /// The folders and files on disk that the texts were read from, if they were.
    pub paths: Vec<PathBuf>,
    /// What was wrong with the files themselves.
    pub problems: Diagnostics,
}

#[derive(Debug)]
pub struct CampaignFiles {
    pub id: String,
    /// Its folder on disk, or just the folder's name if the texts did not come from a disk.
    pub folder: PathBuf,
    pub lock: Option<FileId>,
    /// Its `campaign.yaml`, which is also among the files.
    pub marker: FileId,
    pub files: Vec<FileId>,
    /// A file could not be read, so an id that seems unknown may be declared in it.
    pub incomplete: bool,
    /// Whether it is the compiler's own base library, which has no folder.
    pub is_built_in: bool,
}

impl Sources {
    /// Diagnostics show the texts' names below `shown_as`. `is_kind` says whether a content file can
    /// start with a key, which shows up content under the wrong file name.
    pub(crate) fn new(
        mut texts: Vec<NamedText>,
        shown_as: &Path,
        engine_entries: &str,
        base_library: &str,
        is_kind: fn(&str) -> bool,
    ) -> Self {
        let mut map = SourceMap::new(slashed(shown_as));
        let engine = map.add("<engine>".into(), plain_lines(engine_entries.into()));
        let (campaigns, paths, problems) = Default::default();
        let sources = Self { map, campaigns, game: None, engine, paths, problems };
        let mut builder = Builder { shown_as, sources };

        texts.retain(|text| {
            !text.name.split('/').any(|part| is_passed_over(Path::new(part)))
                && looks_like_content(text, is_kind)
        });
        texts.sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
        for group in texts.chunk_by(|a, b| a.top_folder() == b.top_folder()) {
            match group[0].top_folder() {
                Some(folder) => builder.add_campaign(folder, group),
                None => group.iter().for_each(|text| builder.add_loose_file(text)),
            }
        }

        let mut sources = builder.sources;
        if sources.campaigns.is_empty() && !sources.problems.has_errors() {
            sources
                .problems
                .report(Code::BadCampaign, Span::default(), "the content folder holds no campaign")
                .help("a campaign is a folder inside it that has a `campaign.yaml`");
        }
        // A folder of the same name takes its place.
        if sources.campaign(BASE_LIBRARY).is_none() {
            let marker = sources.map.add("<base>".into(), plain_lines(base_library.into()));
            sources.campaigns.push(CampaignFiles {
                id: BASE_LIBRARY.into(),
                folder: PathBuf::new(),
                lock: None,
                marker,
                files: vec![marker],
                incomplete: false,
                is_built_in: true,
            });
        }
        sources.campaigns.sort_by(|a, b| a.id.cmp(&b.id));
        sources
    }

    /// The files of the campaign or library with this id.
    pub fn campaign(&self, id: &str) -> Option<&CampaignFiles> {
        self.campaigns.iter().find(|campaign| campaign.id == id)
    }

    /// The campaign or library in whose files something is written. The engine's entries are in none.
    pub fn campaign_of(&self, span: Span) -> Option<&CampaignFiles> {
        self.campaigns.iter().find(|campaign| campaign.files.contains(&span.file))
    }
}

struct Builder<'a> {
    shown_as: &'a Path,
    sources: Sources,
}

impl Builder<'_> {
    /// A file that is in no folder of the content folder.
    fn add_loose_file(&mut self, text: &NamedText) {
        let name = &text.name;
        if let Err(cause) = &text.bytes {
            self.report_unreadable(name, cause);
        } else if is_named(name, GAME_FILE) && self.sources.game.is_some() {
            let message = format!("there is a `{GAME_FILE}` already, so this file is not read");
            self.report(Code::StrayFile, name, message, "keep one of the two");
        } else if is_named(name, GAME_FILE) {
            self.sources.game = self.add_text(text);
        } else {
            let help = match file_name(name).starts_with("game.") {
                true => "rename it to `game.yaml`",
                false => "move it into a campaign's folder, beside or below its `campaign.yaml`",
            };
            let message = "this file is in no campaign, so it is not read";
            self.report(Code::StrayFile, name, message.into(), help);
        }
    }

    fn add_campaign(&mut self, folder: &str, texts: &[NamedText]) {
        let (locks, texts): (Vec<_>, Vec<_>) =
            texts.iter().partition(|text| FileRole::of(&text.name) == FileRole::Lock);
        let lock = locks.first().and_then(|text| self.add_text(text));
        let (mut files, mut marker, mut incomplete) = (Vec::new(), None, false);
        for text in &texts {
            let file = self.add_content_file(text);
            incomplete |= file.is_none();
            files.extend(file);
            if text.name[folder.len()..].to_lowercase().starts_with("/campaign.y") {
                let Some(file) = file else { return };
                marker = Some(file);
            }
        }
        let id = folder.to_lowercase();
        let Some(marker) = marker else {
            if texts.iter().any(|text| text.bytes.is_ok()) {
                let message = format!("this folder has no `{CAMPAIGN_FILE}`");
                let help = format!(
                    "add a `{CAMPAIGN_FILE}`, or move these files into a campaign's folder"
                );
                self.report(Code::BadCampaign, folder, message, &help);
            }
            return;
        };
        if id.contains(char::is_control) || self.sources.campaign(&id).is_some() {
            let message = format!("{} cannot be this campaign's id", quoted(&id));
            let help =
                "give it a printable name that differs from the others in more than letter case";
            return self.report(Code::BadCampaign, folder, message, help);
        }
        let folder = folder.into();
        self.sources.campaigns.push(CampaignFiles {
            id,
            folder,
            lock,
            marker,
            files,
            incomplete,
            is_built_in: false,
        });
    }

    fn add_content_file(&mut self, text: &NamedText) -> Option<FileId> {
        if text.bytes.is_ok() && FileRole::of(&text.name) != FileRole::Yaml {
            let help = format!(
                "rename it to `{}.yaml`, or move it out of the content folder",
                file_name(&text.name).split('.').next()?
            );
            let message = "this file looks like content, but would not be read";
            self.report(Code::StrayFile, &text.name, message.into(), &help);
            return None;
        }
        self.add_text(text)
    }

    fn add_text(&mut self, NamedText { name, bytes }: &NamedText) -> Option<FileId> {
        const NOT_UTF8: &str = "this file is not UTF-8 text";
        const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";

        let bytes = bytes.as_ref().inspect_err(|cause| self.report_unreadable(name, cause)).ok()?;
        if bytes.len() as u64 > limits::FILE_BYTES {
            let message = format!("this file is larger than {} MB", limits::FILE_BYTES >> 20);
            self.report(Code::OverLimit, name, message, "split it into several files");
            return None;
        }
        // UTF-16 has a zero in every other byte, so no line of it is worth showing.
        if bytes.contains(&0) {
            self.report(Code::NotUtf8, name, NOT_UTF8.into(), SAVE_AS_UTF8);
            return None;
        }
        let text = plain_lines(String::from_utf8_lossy(bytes).into_owned());
        let bad_byte = str::from_utf8(bytes).err().and_then(|_| text.find('\u{fffd}'));
        let file = self.sources.map.add(self.shown(name), text);
        if let Some(at) = bad_byte {
            let span = Span::new(file, at, at + 1);
            self.sources.problems.report(Code::NotUtf8, span, NOT_UTF8).help(SAVE_AS_UTF8);
        }
        Some(file)
    }

    fn shown(&self, name: &str) -> String {
        slashed(&self.shown_as.join(name)).trim_end_matches('/').to_owned()
    }

    fn report_unreadable(&mut self, name: &str, cause: &str) {
        let help = "check that it exists and that you may read it";
        self.report(Code::Unreadable, name, format!("cannot read this path: {cause}"), help);
    }

    /// Reports a fault of a whole file or folder.
    fn report(&mut self, code: Code, name: &str, message: String, help: &str) {
        let file = self.sources.map.add(self.shown(name), String::new());
        self.sources.problems.report(code, Span::new(file, 0, 0), message).help(help);
    }
}

/// The text without a byte order mark, and with `\n` for every line ending.
fn plain_lines(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Whether a file is named like content, could not be read, or starts with a kind such as `monsters:`.
fn looks_like_content(text: &NamedText, is_kind: fn(&str) -> bool) -> bool {
    let (FileRole::Other, Ok(bytes)) = (FileRole::of(&text.name), &text.bytes) else { return true };
    let name = file_name(&text.name);
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let start = plain_lines(String::from_utf8_lossy(start).into_owned());
    let first_key = lines(&start).first().and_then(|line| line.key_and_value());
    name != LOCK_FILE && !name.ends_with(".md") && first_key.is_some_and(|(key, _)| is_kind(key))
}
