//! Stats, meters and the labels that rules test.

use super::*;

/// A number that every creature has: its base, plus what is added, times the summed percentages.
#[derive(Model, Clone, Debug)]
pub struct Stat {
    /// The name that players see.
    pub name: String,
    /// What it means, for players.
    pub flavor: Option<String>,
    /// Its least and greatest value.
    #[model(range = -1_000_000..=1_000_000)]
    pub range: Interval,
    /// Its value before modifiers.
    #[model(default = "0")]
    pub base: Amount,
    /// The base for monsters, where that differs.
    pub monsters: Option<Amount>,
    /// Multiplies the base again and again.
    pub compound: Option<Compound>,
    /// What a point of it is worth to the bot, where the compiler cannot tell.
    #[model(build_only)]
    pub worth: Option<Worth>,
    /// The two parts of that worth together.
    #[model(derived)]
    pub merit: i32,
    /// Whether the character screen lists it.
    pub shown: bool,
    /// Its place among a creature's stats.
    #[model(derived)]
    pub slot: usize,
    /// A bit for its own slot, and for that of each stat which its base depends on.
    #[model(derived)]
    pub inputs: u64,
    /// Whether its base depends on anything but the creature's kind and its other stats.
    #[model(derived)]
    pub situational: bool,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Growth by a percentage for each point. It is worked in hundredths, which are rounded down each time.
#[derive(Model, Clone, Debug)]
pub struct Compound {
    /// The number of points. Each below 0 divides instead, and no more than 100 count.
    pub per: Amount,
    /// What each multiplies by, in percent.
    #[model(range = 1..=1000)]
    pub percent: i32,
}

/// What a talent, or a point of a stat, is worth in a fight.
#[derive(Model, Clone, Debug)]
pub struct Worth {
    /// The percent more damage dealt over time.
    #[model(default = "0", range = -100..=100)]
    pub offense: i32,
    /// The percent more attacks survived.
    #[model(default = "0", range = -100..=100)]
    pub defense: i32,
}

/// The stats that the engine reads. Every campaign has them, and may set their fields under `stats`.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum CoreStat {
    Level,
    MaxHp,
    Speed,
    MoveTime,
    AttackTime,
    ReloadTime,
    SwapTime,
    Accuracy,
    Defense,
    Armor,
    Pierce,
    CritRange,
    Misfire,
    Blast,
    DamageDealt,
    DamageTaken,
    Sight,
    Light,
    Stealth,
    Search,
    Confusion,
    SpellCost,
    Courage,
    DamageDice,
    DamageSides,
    ShotRange,
    Elusion,
    Radiance,
    Charges,
}

/// The meters that the engine reads.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum CoreMeter {
    Hp,
    Xp,
}

/// A number that rises and falls in play, such as health or gold. Every creature has each meter.
#[derive(Model, Clone, Debug)]
pub struct Meter {
    /// The name that players see.
    pub name: String,
    /// What it means, for players.
    pub flavor: Option<String>,
    /// Its least and greatest value.
    #[model(range = -1_000_000_000..=1_000_000_000)]
    pub range: Interval,
    /// The stat that caps it. A meter with a cap starts full.
    pub max: Option<Ref<Stat>>,
    /// What the hero's starts at, if it has no cap.
    #[model(default = "0", range = -1_000_000_000..=1_000_000_000)]
    pub start: i32,
    /// Whether the log leaves out its changes, other than of band.
    pub quiet: bool,
    /// How the hero's is displayed.
    #[model(default = "hidden")]
    pub shown: Shown,
    /// Its colour on screen.
    #[model(default = "white")]
    pub color: Color,
    /// The percentage of its cap at or under which the player is warned, and fighting is not automatic.
    #[model(range = 0..=100)]
    pub low: Option<i32>,
    /// How the hero's meter recovers by itself.
    pub refill: Option<Refill>,
    /// What applies to the hero while the meter is in each range. Monsters ignore bands. If the meter has a `max`, the
    /// ranges are percentages of it.
    pub bands: Vec<Band>,
    /// Its place among a creature's meters.
    #[model(derived)]
    pub slot: usize,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}

impl Meter {
    pub fn is_health(&self) -> bool {
        self.slot == CoreMeter::Hp as usize
    }
}

/// Where a meter appears.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shown {
    /// As a bar under the map.
    Bar,
    /// As a number under the map.
    Number,
    /// On the character screen only.
    Sheet,
    /// Nowhere, not even in the log.
    Hidden,
}

/// Steady recovery of a capped meter.
#[derive(Model, Clone, Debug)]
#[model(short = "turns")]
pub struct Refill {
    /// Turns from empty to full.
    #[model(range = 1..=1_000_000)]
    pub turns: i32,
    /// Whether `turns` is the time for each point instead, whatever the cap.
    pub per_point: bool,
    /// When it recovers.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
}

/// A stretch of a meter that acts like a status while the meter is in it.
#[derive(Model, Clone, Debug)]
pub struct Band {
    pub span: Span,
    /// The name shown beside the meter.
    pub name: Option<String>,
    /// Where it lies.
    pub range: Interval,
    /// How it should strike the player.
    #[model(default = "plain")]
    pub tone: Tone,
    #[model(flatten)]
    pub rule_set: RuleSet,
}

/// A label that conditions, draws and cures can ask for.
#[derive(Model, Clone, Debug)]
#[model(short = "name")]
pub struct Tag {
    /// The words for it in rule text.
    pub name: String,
    /// Names for unknown items, dealt out afresh in each run to the items whose `looks` is this tag.
    pub looks: Vec<String>,
    /// More `looks`, made from syllables.
    #[model(build_only)]
    pub invented: Option<Invention>,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Names made from syllables. The compiler makes up to 256 different ones, and each run deals from those.
#[derive(Model, Clone, Debug)]
#[model(short = "syllables")]
pub struct Invention {
    pub span: Span,
    /// What the words are made of.
    pub syllables: Vec<String>,
    /// The syllables in a word.
    #[model(default = "2..3", range = 1..=8)]
    pub length: Interval,
    /// The words in a name.
    #[model(default = "1", range = 1..=4)]
    pub words: Interval,
    /// The whole text, in which `{name}` stands for the name: `scroll titled "{name}"`.
    pub pattern: Option<String>,
}

/// A kind of damage.
#[derive(Model, Clone, Debug)]
pub struct DamageType {
    /// The word for it in messages.
    pub name: String,
    /// The colour of its shots and blasts.
    #[model(default = "white")]
    pub color: Color,
    /// The meter that it lowers.
    #[model(default = "hp")]
    pub meter: Ref<Meter>,
    /// Whether it skips the campaign's `soak`.
    pub ignores_armor: bool,
    /// Labels that all such damage has.
    pub tags: Vec<Ref<Tag>>,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}
