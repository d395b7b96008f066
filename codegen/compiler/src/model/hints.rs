//! What the compiler works out for the bot, so that it can judge content that it has never seen.

use super::{Amount, DamageType, Mark, Meter, Scene, Status, Terrain};
use crate::schema::{Model, Pairs, Ref};

/// What an action does, on average.
#[derive(Model, Clone, Debug, Default)]
#[model(phrase)]
pub struct Hints {
    /// The listed damage to the health of each foe reached, lingering damage included.
    pub harm: i32,
    /// The type of the first such damage.
    pub harm_type: Option<Ref<DamageType>>,
    /// Whether that skips the campaign's `damage` formula.
    pub exact: bool,
    /// How far from the user it reaches foes with no aim.
    pub sweep: i32,
    /// The turns of attack that it costs each foe reached.
    pub hinders: i32,
    /// What it adds to the user's meters, costs aside.
    pub changes: Pairs<Ref<Meter>, Amount>,
    /// The last status that it gives, which there is no point in giving twice.
    pub status: Option<Ref<Status>>,
    /// How much stronger it leaves the user, in percent. Side effects are negative.
    pub boon: i32,
    /// How many allies it brings.
    pub allies: i32,
    /// The statuses and templates that it removes.
    pub cures: Vec<Mark>,
    /// Whether it moves the user far away.
    pub escapes: bool,
    /// Whether it teaches a spell.
    pub teaches: bool,
    /// Whether it casts the spell that its item holds, whose own hints then apply.
    pub casts_held: bool,
    /// Whether it brings items.
    pub loot: bool,
    /// Whether it brings enemies, sets hazards all around, or ends the run.
    pub perilous: bool,
    /// The turns of wind-up before it lands.
    pub windup: i32,
    /// The health that each foe reached loses in other ways than `harm`, such as to a cover.
    pub further_harm: i32,
    /// The turns of attack that it is as good as costing each foe reached, by slowing, confusing or the like.
    pub weakens: i32,
    /// The turns for which each foe reached cannot move.
    pub roots: i32,
    /// The turns for which each foe reached cannot use magic.
    pub silences: i32,
    /// How far it pushes each foe reached, or pulls it if negative.
    pub pushes: i32,
    /// Whether it breaks any wind-up, by stunning, frightening or teleporting.
    pub interrupts: bool,
    /// The cover that it lays where it lands, whose effects are counted with the rest.
    pub cover: Option<Ref<Terrain>>,
    /// Whether it moves the user to the tile aimed at.
    pub leaps: bool,
    /// Whether it moves the user next to the creature aimed at.
    pub pounces: bool,
    /// How far it may move the user, to a tile that the user does not choose.
    pub blinks: i32,
    /// The listed damage to the user's health.
    pub self_harm: i32,
    /// How much stronger it leaves the user for good, in percent. Lost levels and the like are negative.
    pub gain: i32,
    /// How many items it brings, less those that it takes.
    pub gifts: i32,
    /// The favor that it earns, less the anger.
    pub favor: i32,
    /// The scene that it leads to.
    pub scene: Option<Ref<Scene>>,
    /// What it does when its item is thrown and shatters, unless it can be aimed anyway.
    pub thrown: Option<Box<Hints>>,
}

/// What a rule set is worth to its holder.
#[derive(Model, Clone, Copy, Debug, Default)]
#[model(phrase)]
pub struct Merit {
    /// The percent more damage that the holder deals over time.
    pub offense: i32,
    /// The percent more attacks that the holder survives.
    pub defense: i32,
    /// The damage added to each hit.
    pub rider: i32,
    /// The damage that the holder takes each turn.
    pub wasting: i32,
    /// Whether it keeps the holder from attacking.
    pub disables: bool,
    /// Whether the holder always comes back from the brink of death.
    pub deathless: bool,
    /// The percent of the holder's hits that drain a level or a stat, or spoil or take an item.
    pub lasting_harm: i32,
    /// How much stronger the holder is in all, in percent, with the abilities that it grants.
    pub overall: i32,
    /// For an item, what each point of its plus adds to `overall`.
    pub per_plus: i32,
    /// For a cover, whether it hurts or weakens whoever is in it.
    pub noxious: bool,
}
