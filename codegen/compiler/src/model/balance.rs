//! What a campaign expects of the bot's results.

use crate::schema::{Interval, Model};

/// A share of the bot's runs that must lie within bounds. `eldritch simulate --check` fails when
/// results miss it by more than chance allows.
#[derive(Model, Clone, Debug)]
pub struct BalanceTarget {
    /// How the bot plays.
    #[model(default = "careful")]
    pub policy: Policy,
    /// What is counted.
    pub measure: Metric,
    /// The least and greatest share.
    #[model(range = 0..=10_000)]
    pub within: Interval,
    /// What the shares are out of.
    #[model(default = "100", range = 1..=10_000)]
    pub per: i32,
    /// Counts only the runs that went below this floor.
    #[model(default = "0", range = 0..=255)]
    pub past: i32,
    /// The runs that the share is taken of.
    #[model(default = "all")]
    pub among: Runs,
    /// Leaves out of the share the runs that ended on any other floor.
    #[model(range = 1..=255)]
    pub floors: Option<Interval>,
    /// Leaves out of the share the runs that took more turns than this.
    #[model(range = 1..=1_000_000_000)]
    pub turns: Option<i32>,
}

/// Some of the bot's runs.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Runs {
    /// Every run.
    All,
    /// Those that were won.
    Wins,
    /// Those that ended in death.
    Deaths,
}

/// A way for the bot to play.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Policy {
    /// Explores, rests, shops and picks its fights.
    Careful,
    /// Lives as `careful` does, but in a fight only presses the fight key or casts its best damaging spell.
    Habit,
    /// Heads for the stairs, and attacks whatever is in the way.
    Careless,
    /// Sends any command.
    Random,
}

/// Something counted over the bot's runs.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Metric {
    /// Runs won.
    Wins,
    /// Runs won, for each class.
    WinsByClass,
    /// Runs won, for each race.
    WinsByRace,
    /// Runs that stopped making progress.
    Stalls,
    /// Runs that ended in death.
    Deaths,
    /// The share of all deaths, for each floor but the last.
    DeathsByFloor,
    /// Runs in which the hero touched an illusion or a mirage.
    Hallucinated,
    /// Runs in which a god gave a power.
    Favored,
    /// Runs in which a god's anger passed a threshold beyond its first.
    Punished,
}
