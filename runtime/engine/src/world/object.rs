//! Items as they exist in a run.

use serde::{Deserialize, Serialize};

use super::{ActorId, Hand, LockId, Templates, is_default};
use crate::base::{Handle, Pos};
use crate::content::{AbilityId, Action, Id, Item, ItemId, MonsterId, RuleSet};

pub type ObjectId = Handle<Object>;

/// The key of an item in a pack.
pub type Letter = char;

/// The keys of a pack, in order.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub kind: ItemId,
    pub count: i32,
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub templates: Templates,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<AbilityId>,
    /// Whose corpse it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub monster: Option<MonsterId>,
    /// How many of its uses, or turns of its fuel, are gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: i32,
    /// The shots in its magazine.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loaded: i32,
    /// Whether the hero knows its hidden templates.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appraised: bool,
    /// Whether the hero has ever picked it up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub taken: bool,
    /// What its own modifiers read as `power`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plus: i16,
    /// Sides added to its dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub temper: i16,
    /// The part of `plus` that the hero does not know of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden_plus: i16,
    /// The uses that it rolled beyond the fewest that its kind can have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_uses: i16,
    /// The turns that it has spent regaining its next use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub charging: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: i32,
    /// Names it in the counters of its rules' limits and timers. It gets one as it first enters a pack, unless it stacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub serial: u32,
    /// For a key that belongs to one vault, its lock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fits: Option<LockId>,
    /// Whether taking it from where it lies works a machine.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Ground(Pos),
    Pack {
        owner: ActorId,
        letter: Letter,
        equipped: bool,
    },
    /// For sale at the stall on this tile.
    Stock(Pos),
    /// In the container that lies on this tile.
    Inside(Pos),
    /// Used up, and kept until the rules that mention it have fired.
    Gone,
}

impl Object {
    pub fn new(kind: ItemId, count: i32) -> Self {
        Self {
            kind,
            count,
            place: Place::Gone,
            templates: Templates::default(),
            spell: None,
            monster: None,
            used: 0,
            loaded: 0,
            appraised: false,
            taken: false,
            plus: 0,
            temper: 0,
            hidden_plus: 0,
            extra_uses: 0,
            charging: 0,
            tally: 0,
            serial: 0,
            fits: None,
            prize: false,
        }
    }

    /// The serial number under which its use's `limit` and `cooldown` are counted. An item that is gone after one use
    /// would take its count with it, so it gives 0, which makes its user keep the count.
    pub fn serial_for_use(&self) -> u32 {
        let is_single = self.kind.uses.is_some_and(|uses| uses.max == 1);
        if is_single && self.kind.is_used_up() { 0 } else { self.serial }
    }

    /// Keeps a plus, or the sides that tempering adds, within the most that it can be either way.
    pub fn bounded_plus(plus: i32) -> i16 {
        plus.clamp(-1000, 1000) as i16
    }

    pub fn owner(&self) -> Option<ActorId> {
        match self.place {
            Place::Pack { owner, .. } => Some(owner),
            _ => None,
        }
    }

    pub fn letter(&self) -> Option<Letter> {
        match self.place {
            Place::Pack { letter, .. } => Some(letter),
            _ => None,
        }
    }

    /// Whether an ending or a vault's door depends on it.
    pub fn is_needed(&self) -> bool {
        self.kind.needed || self.fits.is_some()
    }

    pub fn is_equipped(&self) -> bool {
        matches!(self.place, Place::Pack { equipped: true, .. })
    }

    /// The rule set of its kind, then those of its templates.
    pub fn rule_sets(&self) -> impl Iterator<Item = &'static RuleSet> + use<> {
        let templates =
            self.templates.into_iter().flatten().map(|template| &template.get().rule_set);
        std::iter::once(&self.kind.get().rule_set).chain(templates)
    }

    pub fn stacks_with(&self, other: &Self) -> bool {
        let sort = |object: &Self| {
            // Only the top item of a pile of fuel burns, so a partly burnt one still stacks.
            let used = object.kind.fuel.is_none().then_some(object.used);
            (
                object.kind,
                object.templates,
                object.spell,
                object.monster,
                used,
                object.plus,
                object.temper,
                object.hidden_plus,
                object.extra_uses,
                object.tally,
            )
        };
        (self.kind.stacks || self.kind.currency.is_some())
            && self.fits == other.fits
            && sort(self) == sort(other)
    }
}

impl Item {
    /// The hand that a weapon is held in.
    pub fn hand(&self) -> Option<Hand> {
        self.damage.as_ref().map(|_| if self.range.is_some() { Hand::Ranged } else { Hand::Melee })
    }

    pub fn is_equipment(&self) -> bool {
        self.slot.is_some() || self.damage.is_some()
    }

    /// The use that throwing it sets off.
    pub fn use_on_breaking(&self) -> Option<&'static Action> {
        self.action.filter(|_| self.shatters)
    }

    /// Whether it is gone once its last use is spent.
    pub fn is_used_up(&self) -> bool {
        !self.is_equipment() && self.recharges.is_none()
    }

    /// Whether it must be identified.
    pub fn is_obscure(&self) -> bool {
        self.unknown.is_some() || self.looks.is_some() || self.looks_like.is_some()
    }

    /// Whether the two are equipped in the same place.
    pub fn displaces(&self, other: &Self) -> bool {
        self.is_equipment() && (self.slot, self.hand()) == (other.slot, other.hand())
    }

    /// Whether the two cannot be equipped together.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let blocks = |one: &Self, other: &Self| one.blocks.is_some() && one.blocks == other.slot;
        self.displaces(other) || blocks(self, other) || blocks(other, self)
    }
}
