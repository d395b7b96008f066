//! Files to text, text to a tree with spans, and one-line phrases to words.

mod explain;
mod folder;
mod indentation_repair;
pub mod limits;
mod lines;
mod names;
mod node;
mod recover;
mod sources;
mod tokens;
mod yaml;

pub use folder::{FolderContents, read_folder};
pub use indentation_repair::{Layout, misplaced_lines};
pub use names::{CAMPAIGN_FILE, GAME_FILE, LOCK_FILE, is_passed_over};
pub use node::{Key, Node, Pair, Value, fold_key};
pub use recover::{Parsed, parse};
pub use sources::{BASE_LIBRARY, CampaignFiles, NamedText, Sources};
pub use tokens::{Token, tokens};
pub use yaml::{drop_repeats, report_repeat};
