//! What the roles and numbers of the rule language can be at one place. It mirrors the engine's `Scope`.

use super::Kinds;
use crate::model::{Role, Trigger};
use crate::schema::Words;

bitflags::bitflags! {
    /// What may be so at a place. Each is a possibility, so the union of two sets covers both places.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
    pub struct Has: u32 {
        const AMOUNT = 1;
        const DIFFICULTY = 1 << 1;
        const POWER = 1 << 2;
        /// `tile` is something other than the tile under `self`.
        const TILE = 1 << 3;
        const BOND = 1 << 4;
        /// Dice are really rolled.
        const DICE = 1 << 5;
        /// Damage can be dealt, as it cannot in a `dying` rule.
        const HARM = 1 << 6;
        /// A creature is to blame for what the steps do, as none is for terrain.
        const CULPRIT = 1 << 7;
        /// A selector's area is more than the tile of `self`.
        const AREA = 1 << 8;
        /// The game keeps the turn before this one.
        const UNDO = 1 << 9;

        const GOD = 1 << 10;
        const LOVED = 1 << 11;
        const HATED = 1 << 12;
        const RELIC = 1 << 13;
        const RIVAL = 1 << 14;

        /// A rule set's modifiers, grants and immunities reach a creature.
        const WORN = 1 << 15;
        /// It stays with its holder, unlike a weapon in the hand or terrain underfoot.
        const LASTING = 1 << 16;
        const IN_STATUS = 1 << 17;
        const IN_EQUIPMENT = 1 << 18;
        const IN_TERRAIN = 1 << 19;

        const CHOSEN_BY_HERO = 1 << 20;
        const CHOSEN_BY_MONSTER = 1 << 21;
        /// An ability's user can point it at a carried item.
        const PICKS_ITEM = 1 << 22;
        /// An ability is taught by `learn`.
        const TAUGHT = 1 << 23;
        /// An ability is among a creature's own spells.
        const KNOWN = 1 << 24;
        /// An aimed ability is pointed at something other than its user.
        const POINTED = 1 << 25;
        /// A tactic uses the ability, whatever its `chance`.
        const IN_TACTIC = 1 << 26;
    }
}

impl Has {
    pub const CHOSEN: Self = Self::CHOSEN_BY_HERO.union(Self::CHOSEN_BY_MONSTER);
    pub const ANY_GOD: Self =
        Self::GOD.union(Self::LOVED).union(Self::HATED).union(Self::RELIC).union(Self::RIVAL);

    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::empty() }
    }
}

/// A set of triggers, with a bit for each.
pub type Triggers = u64;

pub fn triggers(list: &[Trigger]) -> Triggers {
    list.iter().fold(0, |set, trigger| set | 1 << trigger.position())
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Scope {
    pub me: Kinds,
    pub other: Kinds,
    pub item: Kinds,
    pub it: Kinds,
    pub event: Kinds,
    /// What a step without `to` acts on.
    pub target: Kinds,
    pub has: Has,
    /// The triggers that reach a rule set here.
    pub hears: Triggers,
}

impl Scope {
    /// The scope in which everything is possible.
    pub const WIDEST: Self = Self {
        me: Kinds::CREATURE.union(Kinds::LIVING),
        other: Kinds::SOMEONE,
        item: Kinds::ITEM.union(Kinds::APART),
        it: Kinds::ANYTHING,
        event: Kinds::EVENT,
        target: Kinds::ANYTHING,
        has: Has::all(),
        hears: Triggers::MAX,
    };

    /// The scope that covers both.
    pub fn join(self, other: Self) -> Self {
        Self {
            me: self.me | other.me,
            other: self.other | other.other,
            item: self.item | other.item,
            it: self.it | other.it,
            event: self.event | other.event,
            target: self.target | other.target,
            has: self.has | other.has,
            hears: self.hears | other.hears,
        }
    }

    pub fn with(self, has: Has) -> Self {
        Self { has: self.has | has, ..self }
    }

    pub fn without(self, has: Has) -> Self {
        Self { has: self.has - has, ..self }
    }

    /// The scope inside a step or a filter, whose target is `it`.
    pub fn on(self, it: Kinds) -> Self {
        let is_elsewhere = it.intersects(Kinds::APART | Kinds::TILE);
        Self { it, target: it, ..self }.with(Has::AREA.only_if(is_elsewhere))
    }

    pub fn role(&self, role: Role) -> Kinds {
        let is_bound = self.has.contains(Has::BOND) && self.me.contains(Kinds::MONSTER);
        match role {
            Role::Me => self.me,
            Role::Other => self.other,
            Role::Player => {
                Kinds::HERO | Kinds::LIVING | Kinds::APART.only_if(self.me.contains(Kinds::MONSTER))
            }
            Role::Item => self.item,
            Role::Tile => Kinds::TILE | Kinds::ELSEWHERE,
            Role::Event => self.event,
            Role::It => self.it,
            Role::Bond => Kinds::SOMEONE.only_if(is_bound),
            Role::God => Kinds::GOD.only_if(self.has.contains(Has::GOD)),
        }
    }

    /// Takes it that a role is one of these kinds. Returns false if it cannot be.
    pub fn narrow(&mut self, role: Role, kinds: Kinds) -> bool {
        let narrowed = match role {
            Role::Me => &mut self.me,
            Role::Other => &mut self.other,
            Role::It => &mut self.it,
            Role::Player | Role::Item | Role::Tile | Role::Event | Role::Bond | Role::God => {
                return true;
            }
        };
        *narrowed &= kinds | Kinds::ELSEWHERE;
        narrowed.exists()
    }
}
