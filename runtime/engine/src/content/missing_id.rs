//! The error for a stored id that the content does not have.

use std::fmt;

/// Serde keeps only an error's message, so this can be read back from its own text.
#[derive(Clone, Debug, PartialEq)]
pub struct MissingId {
    /// The kind as content files spell it, such as `monsters`.
    pub table: String,
    /// As it is stored: `campaign/id`, or just the name of a campaign that the game lacks.
    pub id: String,
    /// Whether the campaign lists it under `retired`.
    pub retired: bool,
}

const UNKNOWN: &str = "unknown id among the ";
const RETIRED: &str = "retired id among the ";

impl MissingId {
    pub fn in_message(message: &str) -> Option<Self> {
        let rest = message.strip_prefix(UNKNOWN).or_else(|| message.strip_prefix(RETIRED))?;
        let (table, rest) = rest.split_once(": `")?;
        let (id, _) = rest.rsplit_once('`')?;
        Some(Self { table: table.into(), id: id.into(), retired: message.starts_with(RETIRED) })
    }

    /// Saved floors are made of terrain and regions, so those can only be renamed.
    pub fn can_be_retired(&self) -> bool {
        !matches!(self.table.as_str(), "terrain" | "regions")
    }
}

impl fmt::Display for MissingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let opening = if self.retired { RETIRED } else { UNKNOWN };
        write!(f, "{opening}{}: `{}`", self.table, self.id)
    }
}
