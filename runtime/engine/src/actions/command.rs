//! The commands that a creature can be given, and the reasons why one may be refused.

use serde::{Deserialize, Serialize};

use crate::base::{Dir, Pos};
use crate::content::{
    AbilityId, CoreMeter, ItemId, MeterId, Period, StatId, TalentId, TerrainId, Way,
};
use crate::world::Letter;

/// One step of the game. Monsters choose among the same commands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Steps in a direction. If a foe, a closed door or an ally is there, it attacks, opens the
    /// door or swaps places instead.
    Move(Dir),
    Wait,
    /// Attacks a tile within reach of the melee weapon.
    Attack(Pos),
    Shoot(Pos),
    Reload,
    /// Casts a spell or uses a granted ability.
    Invoke(AbilityId, At),
    Use(Letter, At),
    Equip(Letter),
    Unequip(Letter),
    Drop(Letter),
    Throw(Letter, Pos),
    /// Picks up the item with this index among those underfoot.
    PickUp(u16),
    Stairs(Way),
    Close(Dir),
    /// Uses one of the `actions` of the terrain underfoot or on a neighbouring tile.
    Interact(Pos, AbilityId),
    /// Buys the item with this index in the stock of the stall underfoot.
    Buy(u16),
    Sell(Letter),
    /// Spends an attribute point, or buys a point of a skill.
    Train(StatId),
    /// Buys a talent.
    Learn(TalentId),
    /// Turns the campaign's mode of sneaking on or off.
    Sneak,
    /// Answers the scene that is shown, with the choice at this index. Only a choice that acts on an item is pointed.
    Choose(u8, At),
    /// Ends the run.
    Resign,
}

/// What an action is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum At {
    Nothing,
    Tile(Pos),
    Item(Letter),
}

/// Why a command was not carried out. A refusal takes no time and reveals nothing that the hero did
/// not know.
#[derive(Clone, Copy)]
pub enum Refusal {
    RunOver,
    Blocked(TerrainId),
    Occupied,
    Rooted,
    Disarmed,
    Silenced,
    NoSuchItem,
    NothingHere,
    NoStairs(Way),
    NoDoor,
    NoRangedWeapon,
    NoAmmo(ItemId),
    Unloaded,
    FullyLoaded,
    OutOfRange,
    NotInView,
    NeedsTarget,
    NoCreature,
    Unknown,
    Lacks(MeterId),
    Exhausted(Period),
    /// A cooldown has so many turns to run.
    Cooling(u32),
    SceneOpen,
    NoUse,
    UsedUp,
    NotEquipment,
    AlreadyEquipped,
    NotEquipped,
    Stuck,
    Fixed,
    PackFull,
    FloorFull,
    NoVendor,
    TooExpensive,
    Unwanted,
    NoPoints,
    Unskilled(StatId, i32),
    TalentKnown,
    AlreadyKnown,
    /// A reason given as text, usually the `refusal` that the content states.
    Custom(&'static str),
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let fixed = match *self {
            Self::Blocked(terrain) => {
                return write!(f, "The {} is in the way.", terrain.name.to_lowercase());
            }
            Self::NoAmmo(ammo) => {
                return write!(f, "You have no {} to shoot.", ammo.name.to_lowercase());
            }
            Self::Lacks(meter) if meter.slot == CoreMeter::Xp as usize => {
                "You have too little experience."
            }
            Self::Lacks(meter) => {
                return write!(f, "You have too little {}.", meter.name.to_lowercase());
            }
            Self::Unskilled(skill, level) => {
                let points = if level == 1 { "point" } else { "points" };
                return write!(f, "You must first buy {level} {points} of {}.", skill.name);
            }
            Self::Cooling(1) => "You can do that again in a turn.",
            Self::Cooling(turns) => return write!(f, "You can do that again in {turns} turns."),
            Self::SceneOpen => "You must answer first.",
            Self::TalentKnown => "You have that already.",
            Self::RunOver => "The run is over.",
            Self::Occupied => "Something is in the way.",
            Self::Rooted => "You cannot move.",
            Self::Disarmed => "You cannot attack just now.",
            Self::Silenced => "You cannot use magic just now.",
            Self::NoSuchItem => "You have no such item.",
            Self::NothingHere => "There is nothing here to take.",
            Self::NoStairs(Way::Up) => "There are no stairs up here.",
            Self::NoStairs(Way::Down) => "There are no stairs down here.",
            Self::NoDoor => "There is nothing there to close.",
            Self::NoRangedWeapon => "You have no ranged weapon equipped.",
            Self::Unloaded => "Your weapon is empty. Reload it.",
            Self::FullyLoaded => "Your weapon needs no reloading.",
            Self::OutOfRange => "That is out of range.",
            Self::NotInView => "You cannot see that place.",
            Self::NeedsTarget => "That needs a target.",
            Self::NoCreature => "There is nobody there.",
            Self::Unknown | Self::NoUse => "You cannot do that.",
            Self::Exhausted(Period::Floor) => "You cannot do that again on this floor.",
            Self::Exhausted(Period::Run) => "You can never do that again.",
            Self::Exhausted(Period::Turns(_)) => "You cannot do that again so soon.",
            Self::UsedUp => "It has no uses left.",
            Self::NotEquipment => "That cannot be worn or wielded.",
            Self::AlreadyEquipped => "That is equipped already.",
            Self::NotEquipped => "That is not equipped.",
            Self::Stuck => "What you have on will not come off.",
            Self::Fixed => "You cannot carry that.",
            Self::PackFull => "Your pack is full.",
            Self::FloorFull => "This floor has no room for more items.",
            Self::NoVendor => "There is nobody to trade with here.",
            Self::TooExpensive => "You cannot afford that.",
            Self::Unwanted => "The vendor does not want that.",
            Self::NoPoints => "You cannot raise that now.",
            Self::AlreadyKnown => "You know that spell already.",
            Self::Custom(words) => words,
        };
        f.write_str(fixed)
    }
}

impl std::fmt::Debug for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
