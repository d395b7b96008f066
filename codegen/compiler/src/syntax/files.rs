//! Finding and reading the files of a content folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::limits;
use super::lines::lines;
use crate::diagnostic::{Code, Diagnostics, FileId, SourceMap, Span, quoted};

/// The file that marks a folder as a campaign.
pub const CAMPAIGN_FILE: &str = "campaign.yaml";
/// The file beside it that lists the released ids.
pub const LOCK_FILE: &str = "ids.lock";

/// The text of a content folder, in the order of its paths.
#[derive(Debug)]
pub struct Sources {
    pub map: SourceMap,
    pub campaigns: Vec<CampaignFiles>,
    /// The entries that every campaign has.
    pub engine: FileId,
    /// What was wrong with the files themselves.
    pub problems: Diagnostics,
}

#[derive(Debug)]
pub struct CampaignFiles {
    pub id: String,
    pub folder: PathBuf,
    pub lock: Option<FileId>,
    /// Its `campaign.yaml`, which is also among the files.
    pub marker: FileId,
    pub files: Vec<FileId>,
    /// A file could not be read, so an id that seems unknown may stand in it.
    pub incomplete: bool,
}

impl Sources {
    /// Reads every campaign in `folder`. Diagnostics show paths below `shown_as`.
    pub fn load(
        folder: &Path,
        shown_as: &Path,
        engine_entries: &str,
        is_kind: fn(&str) -> bool,
    ) -> Self {
        let mut map = SourceMap::new(slashed(shown_as));
        let engine = map.add("<engine>".into(), plain_lines(engine_entries.into()));
        let mut loader = Loader {
            folder,
            shown_as,
            is_kind,
            sources: Self { map, engine, campaigns: Vec::new(), problems: Diagnostics::default() },
        };
        for entry in loader.list(folder, 1) {
            if entry.file_type().is_dir() {
                loader.campaign(&entry);
            } else if looks_like_content(&entry, is_kind) {
                let help = "move it into a campaign's folder, beside or below its `campaign.yaml`";
                loader.refuse(
                    Code::StrayFile,
                    entry.path(),
                    "this file is in no campaign, so it is not read".into(),
                    help,
                );
            }
        }
        let mut sources = loader.sources;
        sources.campaigns.sort_by(|a, b| a.id.cmp(&b.id));
        if sources.campaigns.is_empty() && !sources.problems.has_errors() {
            sources
                .problems
                .report(Code::BadCampaign, Span::default(), "the content folder holds no campaign")
                .help("a campaign is a folder inside it that has a `campaign.yaml`");
        }
        sources
    }
}

struct Loader<'a> {
    folder: &'a Path,
    shown_as: &'a Path,
    is_kind: fn(&str) -> bool,
    sources: Sources,
}

impl Loader<'_> {
    fn list(&mut self, folder: &Path, depth: usize) -> Vec<DirEntry> {
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .max_depth(depth)
            .follow_links(true)
            .sort_by_file_name();
        let mut entries = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !is_passed_over(entry.path())) {
            match entry {
                Ok(entry) => entries.push(entry),
                // An editor's lock file is a link that leads nowhere.
                Err(error) if error.depth() > 0 && error.path().is_some_and(is_passed_over) => {}
                Err(error) => {
                    let cause = error
                        .io_error()
                        .map_or("its links form a loop".into(), ToString::to_string);
                    self.unreadable(error.path().unwrap_or(folder), &cause);
                }
            }
        }
        entries
    }

    fn campaign(&mut self, folder: &DirEntry) {
        let problems = self.sources.problems.iter().count();
        let mut entries = self.list(folder.path(), usize::MAX);
        let mut incomplete = self.sources.problems.iter().count() > problems;
        let lock =
            entries.iter().find(|entry| entry.depth() == 1 && entry.file_name() == LOCK_FILE);
        let lock = lock.and_then(|entry| self.text(entry));
        entries
            .retain(|entry| !entry.file_type().is_dir() && looks_like_content(entry, self.is_kind));
        let (mut files, mut marker) = (Vec::new(), None);
        for entry in &entries {
            let file = self.file(entry);
            incomplete |= file.is_none();
            files.extend(file);
            if entry.depth() == 1 && name(entry.path()).starts_with("campaign.y") {
                let Some(file) = file else { return };
                marker = Some(file);
            }
        }
        let id = name(folder.path());
        match marker {
            None if entries.is_empty() => {}
            None => {
                let help = format!(
                    "add a `{CAMPAIGN_FILE}`, or move these files into a campaign's folder"
                );
                self.refuse(
                    Code::BadCampaign,
                    folder.path(),
                    format!("this folder has no `{CAMPAIGN_FILE}`"),
                    &help,
                );
            }
            Some(_)
                if id.contains(char::is_control)
                    || self.sources.campaigns.iter().any(|other| other.id == id) =>
            {
                let help = "give it a printable name that differs from the others in more than letter case";
                self.refuse(
                    Code::BadCampaign,
                    folder.path(),
                    format!("{} cannot be this campaign's id", quoted(&id)),
                    help,
                );
            }
            Some(marker) => {
                let folder = folder.path().to_owned();
                self.sources.campaigns.push(CampaignFiles {
                    id,
                    folder,
                    lock,
                    marker,
                    files,
                    incomplete,
                })
            }
        }
    }

    fn file(&mut self, entry: &DirEntry) -> Option<FileId> {
        let (path, name) = (entry.path(), name(entry.path()));
        if !name.ends_with(".yaml") && !name.ends_with(".yml") {
            let help = format!(
                "rename it to `{}.yaml`, or move it out of the content folder",
                name.split('.').next()?
            );
            self.refuse(
                Code::StrayFile,
                path,
                "this file looks like content, but would not be read".into(),
                &help,
            );
            return None;
        }
        self.text(entry)
    }

    fn text(&mut self, entry: &DirEntry) -> Option<FileId> {
        let path = entry.path();
        if !entry.file_type().is_file() {
            self.unreadable(path, "it is not an ordinary file");
            return None;
        }
        let size = entry.metadata().map_or(0, |metadata| metadata.len().min(limits::FILE_BYTES));
        let mut bytes = Vec::with_capacity(size as usize + 1);
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes));
        if let Err(error) = read {
            self.unreadable(path, &error.to_string());
            return None;
        }
        if bytes.len() as u64 > limits::FILE_BYTES {
            let message = format!("this file is larger than {} MB", limits::FILE_BYTES >> 20);
            self.refuse(Code::OverLimit, path, message, "split it into several files");
            return None;
        }
        // UTF-16 has a zero in every other byte, and nothing of it can be shown.
        if bytes.contains(&0) {
            self.refuse(Code::NotUtf8, path, NOT_UTF8.into(), SAVE_AS_UTF8);
            return None;
        }
        let (text, valid) = match String::from_utf8(bytes) {
            Ok(text) => (text, true),
            Err(error) => (String::from_utf8_lossy(error.as_bytes()).into_owned(), false),
        };
        let text = plain_lines(text);
        let bad_byte = if valid { None } else { text.find(char::REPLACEMENT_CHARACTER) };
        let file = self.sources.map.add(self.shown(path), text);
        if let Some(at) = bad_byte {
            self.sources
                .problems
                .report(Code::NotUtf8, Span::new(file, at, at + 1), NOT_UTF8)
                .help(SAVE_AS_UTF8);
        }
        Some(file)
    }

    fn shown(&self, path: &Path) -> String {
        slashed(&self.shown_as.join(path.strip_prefix(self.folder).unwrap_or(path)))
            .trim_end_matches('/')
            .to_owned()
    }

    fn unreadable(&mut self, path: &Path, cause: &str) {
        self.refuse(
            Code::Unreadable,
            path,
            format!("cannot read this path: {cause}"),
            "check that it exists and that you may read it",
        );
    }

    fn refuse(&mut self, code: Code, path: &Path, message: String, help: &str) {
        let file = self.sources.map.add(self.shown(path), String::new());
        self.sources.problems.report(code, Span::new(file, 0, 0), message).help(help);
    }
}

const NOT_UTF8: &str = "this file is not UTF-8 text";
const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";

/// Without a byte order mark, and with `\n` for every line ending.
fn plain_lines(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Dot-files, and the swap and backup files of editors and merge tools.
pub fn is_passed_over(path: &Path) -> bool {
    let name = name(path);
    let endings =
        ["~", ".swp", ".swo", ".bak", ".orig", ".rej", ".tmp", ".save", "___", ":zone.identifier"];
    name.starts_with(['.', '#', '~']) || endings.iter().any(|ending| name.ends_with(ending))
}

/// By its name, or because it is no document of another sort and starts with a kind.
fn looks_like_content(entry: &DirEntry, is_kind: fn(&str) -> bool) -> bool {
    let starts_with_kind = || {
        let mut start = Vec::new();
        std::fs::File::open(entry.path()).ok()?.take(4096).read_to_end(&mut start).ok()?;
        let start = plain_lines(String::from_utf8_lossy(&start).into_owned());
        Some(is_kind(lines(&start).first()?.key_and_value()?.0))
    };
    let like_yaml =
        |ending: &str| ending.starts_with("yml") || strsim::osa_distance(ending, "yaml") <= 1;
    let name = name(entry.path());
    let may_hide_content =
        entry.file_type().is_file() && name != LOCK_FILE && !name.ends_with(".md");
    name.split('.').skip(1).any(like_yaml) || may_hide_content && starts_with_kind() == Some(true)
}
