//! Weapons, armour, other items and those who sell them.

use super::{
    Action, Amount, Color, Condition, ConditionalDraw, DamageType, Meter, RuleSet, Tag, Terrain,
    Waivers,
};
use crate::schema::{Interval, Model, Pairs, Ref};

/// The top-level key under which an item is written.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum ItemKind {
    #[default]
    Items,
    Weapons,
    Armor,
}

/// Anything that can lie on the floor. Its modifiers and rules apply to whoever has it equipped. A
/// weapon's apply only while it is the one in hand.
#[derive(Model, Clone, Debug)]
pub struct Item {
    /// The name that players see. `{spell}` is the spell that it holds, and `{monster}` whose corpse it is.
    pub name: String,
    /// The plural of the name, if adding "s" is wrong.
    pub plural: Option<String>,
    /// Whether the name takes no "a" or "an".
    pub proper: bool,
    /// What stands before the name in place of "a" or "an": `the`, `a pinch of`. A `unique` item takes "the".
    pub article: Option<String>,
    /// The name until it is identified. Without one it is known on sight.
    pub unknown: Option<String>,
    /// A tag that lists `looks`. In each run the item gets one of those names at random, in place of
    /// `unknown`. Using it then identifies it only if something is seen to happen.
    pub looks: Option<Ref<Tag>>,
    /// Another item, which has `looks`. This one appears to be that one until it is identified.
    pub looks_like: Option<Ref<Item>>,
    /// Its place among the items that share its `looks`.
    #[model(derived)]
    pub look: usize,
    /// Whether the items that share its `looks` differ in their `verb`, which would then tell them apart.
    #[model(derived)]
    pub hides_verb: bool,
    /// Whether no draw yields it once the hero has had it, or while one is on the floor.
    pub unique: bool,
    /// What one weighs, in tenths.
    #[model(default = "0", range = 0..=10_000)]
    pub weight: i32,
    /// A line of flavor text.
    pub flavor: String,
    /// Its character on the map.
    pub glyph: char,
    /// Its colour on the map.
    #[model(default = "white")]
    pub color: Color,
    /// The tiers at which it is drawn.
    #[model(default = "1", range = 0..=100)]
    pub tier: Interval,
    /// How often it is drawn, relative to the other items of its kind or tag. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    /// Its list price. Vendors do not buy what is worth nothing.
    #[model(default = "0", range = 0..=10_000_000)]
    pub price: Amount,
    /// Whether several share a place in the pack.
    pub stacks: bool,
    /// How many are found or sold together, when a draw gives no count.
    #[model(default = "1", range = 1..=1000)]
    pub bundle: i32,
    /// The meter that it is added to when picked up, in place of the pack.
    pub currency: Option<Ref<Meter>>,
    /// Whether it cannot be picked up.
    pub fixed: bool,
    /// Where it is worn. Weapons need none: a creature has one for melee and one for range.
    pub slot: Option<Ref<Slot>>,
    /// A slot that must be empty while it is equipped.
    pub blocks: Option<Ref<Slot>>,
    /// The turns that it lasts while equipped.
    #[model(range = 1..=1_000_000)]
    pub fuel: Option<i32>,
    /// As ammunition, the percent chance that a shot can be picked up again.
    #[model(default = "0", range = 0..=100)]
    pub survives: i32,
    /// Whether its modifiers and rules work from the pack.
    pub carried: bool,
    /// Whether its modifiers and rules apply to whoever stands on it while it lies on the ground.
    pub grounded: bool,
    /// Its plus, rolled when it is made, which its own modifiers read as `power`. The hero learns it by equipping
    /// or identifying the item.
    #[model(range = -1000..=1000)]
    pub plus: Option<Amount>,
    /// A weapon's listed damage.
    #[model(range = 0..=100_000)]
    pub damage: Option<Amount>,
    /// The type of that damage, if not the campaign's usual one. Of several, each attack takes one at random.
    pub damage_type: Vec<Ref<DamageType>>,
    /// The natural rolls that are critical, and what they multiply damage by.
    pub crit: Option<Crit>,
    /// How far a melee weapon strikes.
    #[model(default = "1", range = 1..=5)]
    pub reach: i32,
    /// How far a ranged weapon shoots or is thrown.
    #[model(range = 1..=30)]
    pub range: Option<i32>,
    /// What it shoots. Ammunition that has a slot must be equipped.
    pub ammo: Option<Ref<Item>>,
    /// How many shots it holds between reloads.
    #[model(range = 1..=1000)]
    pub magazine: Option<i32>,
    /// Whether each attack uses up one of the weapon itself.
    pub thrown: bool,
    /// Whether a ranged weapon's blast deals its listed damage to a wielder who stands in it.
    pub self_damage: bool,
    /// What each attack takes from the wielder's meters.
    pub cost: Pairs<Ref<Meter>, Amount>,
    /// What using it does.
    #[model(key = "use")]
    pub action: Option<Box<Action>>,
    /// The word for using it. If the items that share its `looks` differ in this, each has "try" until it is identified.
    #[model(default = "use")]
    pub verb: String,
    /// How many times it can be used: a number, or a range such as `3..7` that is rolled for each one. It is then
    /// gone, unless it can be equipped or `recharges`.
    #[model(range = 1..=1000)]
    pub uses: Option<Interval>,
    /// The turns that it takes to regain one use. `power` is its plus.
    #[model(range = 1..=1_000_000)]
    pub recharges: Option<Amount>,
    /// A tag. Each item of this kind holds one random spell that has the tag.
    pub holds: Option<Ref<Tag>>,
    /// Whether using it casts the spell that it holds, aimed as that spell is. The first use of an
    /// unknown one only identifies it, and one with a slot must be equipped.
    pub casts: bool,
    /// Whether it breaks when thrown, so that its `use` acts on whoever it hits, or within its aim's `radius`.
    /// `tile` is where it lands.
    pub shatters: bool,
    /// As a corpse, whether it keeps what the dead carried until it is moved or inspected.
    pub container: bool,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Whether an ending depends on it.
    #[model(derived)]
    pub needed: bool,
    /// The top-level key under which it is written.
    #[model(derived)]
    pub kind: ItemKind,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

impl Item {
    pub fn is_equipment(&self) -> bool {
        self.slot.is_some() || self.damage.is_some()
    }
}

/// Critical hits: `20x2`, or `19-20x3`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Crit {
    /// The least natural roll.
    pub from: i32,
    pub times: i32,
}

/// A place on the body.
#[derive(Model, Clone, Debug)]
#[model(short = "name")]
pub struct Slot {
    /// The name that players see.
    pub name: String,
    /// How many items it holds at once, such as two rings.
    #[model(default = "1", range = 1..=10)]
    pub count: i32,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Someone who buys and sells.
#[derive(Model, Clone, Debug)]
pub struct Vendor {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: String,
    /// The tile where the hero stands to trade.
    pub terrain: Ref<Terrain>,
    /// Whether a new floor has this vendor.
    #[model(key = "if")]
    pub condition: Condition,
    /// What is for sale.
    #[model(draws = "items")]
    pub stock: Vec<ConditionalDraw>,
    /// What the hero, `self`, pays for an item whose list price is `amount`.
    pub sells_at: Amount,
    /// What the hero is paid for one.
    pub buys_at: Amount,
    /// The meters taken in payment, in order of spending. The hero is paid in the last.
    pub accepts: Vec<Currency>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A meter that a vendor takes as money.
#[derive(Model, Clone, Debug)]
#[model(short = "meter")]
pub struct Currency {
    /// The meter.
    pub meter: Ref<Meter>,
    /// How much of a price one point of the meter pays.
    #[model(default = "1", range = 1..=1000)]
    pub worth: i32,
}
