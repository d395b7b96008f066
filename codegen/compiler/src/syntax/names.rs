//! What a file's name says about it.

use std::path::Path;

/// The file that marks a folder as a campaign.
pub const CAMPAIGN_FILE: &str = "campaign.yaml";
/// The file beside it that lists the released ids.
pub const LOCK_FILE: &str = "ids.lock";
/// The file beside the campaigns' folders that names the game.
pub const GAME_FILE: &str = "game.yaml";

/// This much of a file with another name is examined, to see whether it holds content.
pub(super) const SNIFFED_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileRole {
    Yaml,
    Lock,
    /// Named almost like YAML, as in `orcs.yaml.txt` or `orcs.yalm`.
    Misnamed,
    Other,
}

impl FileRole {
    /// `path` starts from the content folder.
    pub(super) fn of(path: &str) -> Self {
        let name = file_name(path);
        let is_like_yaml =
            |ending: &str| ending.starts_with("yml") || strsim::osa_distance(ending, "yaml") <= 1;
        if name.ends_with(".yaml") || name.ends_with(".yml") {
            Self::Yaml
        } else if name == LOCK_FILE && path.matches('/').count() == 1 {
            Self::Lock
        } else if name.split('.').skip(1).any(is_like_yaml) {
            Self::Misnamed
        } else {
            Self::Other
        }
    }

    pub(super) fn is_read(self) -> bool {
        matches!(self, Self::Yaml | Self::Lock)
    }
}

/// The last part of a path, in lower case.
pub(super) fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_lowercase()
}

/// Whether a path is `expected`, in any letter case and with either of YAML's endings.
pub(super) fn is_named(path: &str, expected: &str) -> bool {
    [expected, &expected.replace(".yaml", ".yml")]
        .iter()
        .any(|name| path.eq_ignore_ascii_case(name))
}

pub(super) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Dot-files, and the swap and backup files of editors and merge tools.
pub fn is_passed_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let endings =
        ["~", ".swp", ".swo", ".bak", ".orig", ".rej", ".tmp", ".save", "___", ":zone.identifier"];
    name.starts_with(['.', '#', '~']) || endings.iter().any(|ending| name.ends_with(ending))
}
