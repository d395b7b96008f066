//! The settings of a campaign.

use super::*;

/// One game, with its own heroes, monsters and dungeon.
#[derive(Model, Clone, Debug)]
pub struct Campaign {
    /// The name on the title screen.
    pub name: String,
    /// A line under the name.
    pub flavor: String,
    /// What the log says as a run begins.
    pub opening: String,
    /// The scene that opens a run. A quick start skips it, and takes its first option.
    pub prologue: Option<Ref<Scene>>,
    /// The engine's optional systems that it uses.
    pub systems: Set<System>,
    /// How many floors it has.
    #[model(range = 1..=255)]
    pub floors: i32,
    /// Whether a floor stays as it was left. Otherwise it is made afresh on every visit.
    pub persistent: bool,
    /// The terrain that the hero starts on, in place of the first floor's stairs up.
    pub exit: Option<Ref<Terrain>>,
    /// The stats that are rolled or trained, in the order shown.
    pub attributes: Vec<Ref<Stat>>,
    /// The meters under the map, in the order shown, before any others.
    pub hud: Vec<Ref<Meter>>,
    /// How a hero is made.
    pub creation: Creation,
    /// How the hero grows.
    pub levels: Option<Levels>,
    /// What the hero buys with experience.
    pub skills: Option<Skills>,
    /// How monsters notice the hero, in place of the `stealth` stat's plain chance.
    pub stealth: Option<Stealth>,
    /// Where an alert monster goes when it cannot see a foe. The default is `last_seen`, or `hero` in a campaign with `stealth`.
    pub pursuit: Option<Pursuit>,
    /// Whether the bot should size up foes, slip past those that it need not fight and hurry on its way out. The default is false, or true in a campaign with `stealth`.
    pub bot_avoids_fights: Option<bool>,
    /// What players are told of depth, in place of the floor's number.
    pub depth_in: Option<DepthUnit>,
    /// The meter that monsters' `sanity` field is a threat to. A monster's card names it.
    pub horror_meter: Option<Ref<Meter>>,
    /// How attacks, armour and checks are rolled.
    pub combat: Combat,
    /// How many things the hero can carry, equipment included.
    #[model(default = "26", range = 1..=52)]
    pub pack: i32,
    /// What every hero starts with.
    #[model(draws = "items")]
    pub kit: Vec<Draw>,
    /// The item that the dead leave.
    pub corpse: Option<Ref<Item>>,
    /// How far any item can be thrown. A weapon deals its damage, and anything else that of bare hands.
    /// The default is 8 if any item `shatters`, and otherwise nothing can be thrown.
    #[model(range = 1..=30)]
    pub throw_range: Option<i32>,
    /// An ability that every hero has, on the key for inspecting.
    pub inspect: Option<Ref<Ability>>,
    /// What every hero carries by nature.
    #[model(default = "{}")]
    pub hero: RuleSet,
    /// What every monster carries by nature.
    #[model(key = "every_monster", default = "{}")]
    pub monster: RuleSet,
    /// The rules of regard, for the `gods` system.
    pub pantheon: Option<Pantheon>,
    /// Feats that the end screen can name.
    pub honors: Vec<Honor>,
    /// What the bot's results should be.
    pub balance: Vec<BalanceTarget>,
    /// Whether any of its terrain `falls` or `flows`.
    #[model(derived)]
    pub drifts: bool,
    /// The slots of the stats that something underfoot may change.
    #[model(derived)]
    pub underfoot_stats: u64,
    /// The flags that something underfoot may set.
    #[model(derived)]
    pub underfoot_flags: Set<Flag>,
    /// Everything that belongs to it.
    #[model(derived)]
    pub index: Index,
}

/// A part of the engine that a campaign turns on. Gods and shops are not listed here: shops need only their
/// entries, and gods their entries and a `pantheon`.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
#[model(flags)]
pub enum System {
    /// Light by degrees. A creature whose `light` is r adds r + 1 less the distance to the tiles within r,
    /// a negative one takes as much away, and a lit tile has 1. The hero sees what has more than 0.
    Brightness,
}

/// Where an alert monster goes when it cannot see a foe.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pursuit {
    /// To where it last saw or heard one. If it finds nobody there, it is unaware again.
    LastSeen,
    /// Straight for the hero, for as long as it stays alert.
    Hero,
}

/// A campaign's entries. Stats and meters are in the order of their slots, and the rest by id.
#[derive(Model, Clone, Debug, Default)]
#[model(phrase)]
pub struct Index {
    pub stats: Vec<Ref<Stat>>,
    pub meters: Vec<Ref<Meter>>,
    pub races: Vec<Ref<Race>>,
    pub classes: Vec<Ref<Class>>,
    pub talents: Vec<Ref<Talent>>,
    pub monsters: Vec<Ref<Monster>>,
    pub items: Vec<Ref<Item>>,
    pub abilities: Vec<Ref<Ability>>,
    pub terrain: Vec<Ref<Terrain>>,
    pub vaults: Vec<Ref<Vault>>,
    pub regions: Vec<Ref<Region>>,
    pub gods: Vec<Ref<God>>,
    pub vendors: Vec<Ref<Vendor>>,
    pub endings: Vec<Ref<Ending>>,
    pub groups: Vec<Ref<Group>>,
}

/// How a hero is made.
#[derive(Model, Clone, Debug)]
pub struct Creation {
    /// What the player is asked, in order.
    pub steps: Vec<CreationStep>,
    /// How attributes are rolled.
    pub roll: Option<Roll>,
    /// How attributes are bought.
    pub buy: Option<Purchase>,
    /// What this campaign calls a class.
    #[model(default = "class")]
    pub class_word: String,
    /// The race offered to a new player.
    pub race: Option<Ref<Race>>,
    /// The class offered to a new player.
    pub class: Option<Ref<Class>>,
    /// Names for heroes who are given none.
    pub names: Vec<String>,
}

/// A question of character creation.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum CreationStep {
    /// Choose a race.
    Race,
    /// Choose a class.
    Class,
    /// See the rolled attributes, and keep them or roll again.
    Roll,
    /// Spend points on attributes.
    Buy,
    /// Type a name.
    Name,
}

/// Dice for attributes. The whole set is rolled again until it meets both minimums.
#[derive(Model, Clone, Debug)]
pub struct Roll {
    /// The dice rolled for each attribute.
    #[model(range = 1..=10)]
    pub dice: i32,
    /// Their sides.
    #[model(range = 1..=100)]
    pub sides: i32,
    /// How many of the lowest dice are dropped.
    #[model(default = "0", range = 0..=9)]
    pub drop: i32,
    /// The least sum of all attributes.
    #[model(default = "0", range = 0..=10_000)]
    pub min_total: i32,
    /// The least of any one.
    #[model(default = "0", range = 0..=1000)]
    pub min_each: i32,
}

/// Experience levels, up to the top of the `level` stat's range.
#[derive(Model, Clone, Debug)]
pub struct Levels {
    pub span: Span,
    /// The total experience needed for level 2, level 3 and so on.
    #[model(range = 1..=1_000_000_000)]
    pub table: Vec<i32>,
    /// The total experience needed for level `amount`, for the levels that `table` does not give.
    pub xp: Option<Amount>,
    /// The player raises an attribute by 1 at each level that this divides.
    #[model(range = 1..=100)]
    pub train_every: Option<i32>,
    /// Moves those levels up by so many: with `train_every: 2`, 1 gives the odd levels.
    #[model(default = "0", range = 0..=99)]
    pub train_offset: i32,
}

/// An attack hits if its die plus `accuracy` is at least the defender's die plus `defense`.
#[derive(Model, Clone, Debug)]
pub struct Combat {
    /// The sides of the attacker's die.
    #[model(range = 1..=100)]
    pub attack_die: i32,
    /// The sides of the defender's die, if there is one.
    #[model(range = 1..=100)]
    pub defense_die: Option<i32>,
    /// Whether the attacker's lowest roll always misses, and the highest always hits and is critical.
    pub naturals: bool,
    /// Whether an attack must exceed the defense, and not only reach it.
    pub ties_miss: bool,
    /// How many more dice of damage `self` rolls for a hit that wins by `amount`. Any makes it critical, and at most 100 count.
    pub critical_dice: Option<Amount>,
    /// The fewest such dice for which the log calls a hit critical. The default is 1.
    #[model(range = 1..=100)]
    pub critical_from: Option<i32>,
    /// Whether the campaign's rules punish a shot with a foe beside you, so that the fight key and the bot strike instead.
    pub risky_shots: bool,
    /// Whether a shot or throw that misses makes its target alert. The default is true, or false in a campaign with `stealth`.
    pub missed_shots_alert: Option<bool>,
    /// The damage of the hero's bare hands.
    pub unarmed: Amount,
    /// The type of damage that names none.
    pub damage_type: Ref<DamageType>,
    /// What a listed `amount` becomes when `self` deals it to `other` by a blow, shot or ability.
    #[model(default = "amount")]
    pub damage: Amount,
    /// What is left of `amount` after the armour of `other`.
    #[model(default = "amount")]
    pub soak: Amount,
    /// Whether `self`, whose stat is `amount`, passes a check against `difficulty`.
    pub check: Condition,
}

/// A measure of depth, as in "150 feet".
#[derive(Model, Clone, Debug)]
pub struct DepthUnit {
    /// The word that follows the number.
    pub name: String,
    /// How many lie between one floor and the next.
    #[model(range = 1..=100_000)]
    pub per_floor: i32,
}
