//! Heroes and monsters.

use super::{
    Ability, Amount, Color, ConditionalDraw, DamageType, Disguise, Draw, Invention, Phase, RuleSet,
    Stat, Tag, Vault, Waivers,
};
use crate::schema::{Interval, Model, Pairs, Ref};

/// A race that the player can choose for the hero.
#[derive(Model, Clone, Debug)]
pub struct Race {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: String,
    /// What it adds to skills, without counting as bought. Each point also makes that skill's talents cheaper.
    #[model(range = -9..=9)]
    pub aptitude: Pairs<Ref<Stat>, i32>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A class that the player can choose for the hero.
#[derive(Model, Clone, Debug)]
pub struct Class {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: String,
    /// What the hero starts with. The first item for each slot is equipped, and all are identified.
    #[model(draws = "items")]
    pub kit: Vec<Draw>,
    /// The spells that the hero starts with.
    pub spells: Vec<Ref<Ability>>,
    /// Aimed spells or abilities that the fight key uses before any weapon. It takes the first that the hero has, can pay for and can aim safely.
    pub fights_with: Vec<Ref<Ability>>,
    /// The only race that can have it.
    pub race: Option<Ref<Race>>,
    /// What it adds to skills, as a race's does.
    #[model(range = -9..=9)]
    pub aptitude: Pairs<Ref<Stat>, i32>,
    /// The attributes that it buys, unless the player chooses otherwise.
    #[model(range = 0..=100)]
    pub buys: Pairs<Ref<Stat>, i32>,
    /// The attributes and skills that matter most to it, which get the best rolls, and on which the bot spends experience.
    pub favors: Vec<Ref<Stat>>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A kind of creature.
#[derive(Model, Clone, Debug)]
pub struct Monster {
    /// The name that players see.
    pub name: String,
    /// The plural of the name, if adding "s" is wrong.
    pub plural: Option<String>,
    /// Whether the name is a proper one, which takes no "the".
    pub proper: bool,
    /// A line of flavor text.
    pub flavor: String,
    /// A sentence on how it fights and what to do about it, which heads its card.
    pub tip: Option<String>,
    /// Its letter on the map.
    pub glyph: char,
    /// Its colour on the map.
    #[model(default = "white")]
    pub color: Color,
    /// The floors where it lives.
    #[model(range = 1..=255)]
    pub depth: Interval,
    /// Its rank, for formulas and draws.
    #[model(default = "1", range = 0..=100)]
    pub tier: i32,
    /// Its health, rolled when it appears.
    #[model(range = 1..=100_000)]
    pub hp: Amount,
    /// The damage of its blow. With 0 it attacks only if it has a `hit` rule, and does no damage.
    #[model(range = 0..=100_000)]
    pub damage: Amount,
    /// The type of that damage, if not the campaign's usual one.
    pub damage_type: Option<Ref<DamageType>>,
    /// The verb for its attack in the log, such as `bites`.
    #[model(default = "hits")]
    pub verb: String,
    /// How dreadful it is to see. Rules read this as `self.horror`.
    #[model(key = "sanity", default = "0", range = 0..=10_000)]
    pub horror: i32,
    /// The experience that its death gives.
    #[model(range = 0..=1_000_000)]
    pub xp: i32,
    /// How often it is drawn, relative to the other monsters of its floor. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    /// How many are placed together when a floor is made, as far as there are free tiles.
    #[model(default = "1", range = 1..=30)]
    pub group: Interval,
    /// The terrain, by tag, that it is placed in when the floor has some.
    pub habitat: Option<Ref<Tag>>,
    /// Whether there is only one. It is never drawn at random, but is placed on the first floor of its
    /// `depth`, unless it has already died.
    pub unique: bool,
    /// The vault built for a unique monster, which it waits in.
    pub lair: Option<Ref<Vault>>,
    /// What it carries, and leaves when it dies.
    #[model(draws = "items")]
    pub drops: Vec<ConditionalDraw>,
    /// What it has equipped.
    #[model(draws = "items")]
    pub wields: Vec<Draw>,
    /// Whether it leaves no corpse.
    pub bodiless: bool,
    /// The stages of a fight with it, in order.
    pub phases: Vec<Phase>,
    /// What it is taken for at first.
    pub disguise: Option<Box<Disguise>>,
    /// Templates that it always has.
    #[model(key = "with")]
    pub templates: Vec<Ref<Template>>,
    /// Whether an ending depends on it, and no other can take its place.
    #[model(derived)]
    pub needed: bool,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Monsters that are met together. A draw of its id, of one of its tags or of `native` yields it as it would
/// one monster. Each follower has the leader as its `bond`.
#[derive(Model, Clone, Debug)]
pub struct Group {
    /// A name for reports.
    pub name: Option<String>,
    /// The floors where it is `native`.
    #[model(range = 1..=255)]
    pub depth: Interval,
    /// Its rank, for draws.
    #[model(default = "1", range = 0..=100)]
    pub tier: i32,
    /// How often it is drawn, relative to the monsters and other groups of its floor. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    /// Labels that draws can ask for.
    pub tags: Vec<Ref<Tag>>,
    /// The one in charge.
    #[model(draws = "monsters")]
    pub leader: Draw,
    /// The rest.
    #[model(draws = "monsters")]
    pub followers: Vec<ConditionalDraw>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A variation applied to a monster or an item, such as a champion or a curse.
#[derive(Model, Clone, Debug)]
pub struct Template {
    /// The new name, where `{base}` is the old one and `{title}` is one of `titles`.
    pub name: String,
    /// The new name of several, if the usual plural is wrong: `Larvae of {base}`. `{base}` is the old name of one.
    pub plural: Option<String>,
    /// Personal names, of which each creature gets one.
    pub titles: Vec<String>,
    /// More `titles`, made from syllables.
    #[model(build_only)]
    pub invented: Option<Invention>,
    /// On an item, what it adds to the item's plus, rolled as it is laid on.
    #[model(range = -1000..=1000)]
    pub plus: Option<Amount>,
    /// A line of flavor text.
    pub flavor: Option<String>,
    /// The new colour.
    pub color: Option<Color>,
    /// The percentage by which it multiplies a monster's experience or an item's price.
    #[model(default = "100", range = 0..=10_000)]
    pub worth: i32,
    /// On an item, whether it is unknown until the item is equipped or identified.
    pub hidden: bool,
    /// On a monster, the fewest that are placed together.
    #[model(default = "1", range = 1..=30)]
    pub group: i32,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}
