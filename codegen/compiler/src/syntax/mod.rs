//! Files to text, text to a tree with spans, and one-line phrases to words.

mod explain;
mod files;
mod input;
pub mod limits;
mod lines;
mod mend;
mod node;
mod recover;
mod tokens;
mod yaml;

pub use files::{CAMPAIGN_FILE, CampaignFiles, LOCK_FILE, Sources, is_passed_over};
pub use mend::{Layout, misplaced_lines};
pub use node::{Key, Node, Pair, Value, fold_key};
pub use recover::{Parsed, parse};
pub use tokens::{Token, tokens};
pub use yaml::{drop_repeats, report_repeat};
