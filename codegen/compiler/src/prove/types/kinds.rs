//! The types of the rule language: what a role, a selector or an event can be.

bitflags::bitflags! {
    /// Everything that something may turn out to be. A check fails only if none of the possibilities suits.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
    pub struct Kinds: u32 {
        const HERO = 1;
        const MONSTER = 1 << 1;
        /// An item that `self` carries.
        const OWN_ITEM = 1 << 2;
        const OTHERS_ITEM = 1 << 3;
        const LYING_ITEM = 1 << 4;
        const TILE = 1 << 5;
        const GOD = 1 << 6;

        /// It may be a creature other than `self`, or an item other than the one that has the rule.
        const APART = 1 << 7;
        /// It may be a creature that has not just died.
        const LIVING = 1 << 8;

        // What an event can tell of itself.
        const ATTACK = 1 << 9;
        const CRITICAL = 1 << 10;
        const DAMAGE = 1 << 11;
        const ABILITY = 1 << 12;
        const USED_ITEM = 1 << 13;
        const STATUS = 1 << 14;
        const TERRAIN = 1 << 15;
        const METER = 1 << 16;
        const SIGNAL = 1 << 17;
        const FIRST = 1 << 18;
        const DEEPER = 1 << 19;

        // What `cure` and `immune` can name, besides a status.
        const TEMPLATE = 1 << 20;
        const COVER = 1 << 21;
    }
}

impl Kinds {
    pub const NONE: Self = Self::empty();
    pub const CREATURE: Self = Self::HERO.union(Self::MONSTER);
    pub const ITEM: Self = Self::OWN_ITEM.union(Self::OTHERS_ITEM).union(Self::LYING_ITEM);
    /// Whatever has a place on the floor.
    pub const THING: Self = Self::CREATURE.union(Self::ITEM).union(Self::TILE);
    pub const ELSEWHERE: Self = Self::APART.union(Self::LIVING);
    pub const SOMEONE: Self = Self::CREATURE.union(Self::ELSEWHERE);
    pub const ANYTHING: Self = Self::THING.union(Self::ELSEWHERE);

    /// An attack before it has hit.
    pub const SWING: Self = Self::ATTACK.union(Self::USED_ITEM);
    pub const BLOW: Self = Self::SWING.union(Self::CRITICAL).union(Self::DAMAGE);
    /// Whatever a step can be the work of.
    pub const CAUSE: Self =
        Self::ABILITY.union(Self::USED_ITEM).union(Self::STATUS).union(Self::TERRAIN);
    pub const WOUND: Self = Self::BLOW.union(Self::CAUSE).union(Self::FIRST);
    pub const EVENT: Self = Self::WOUND.union(Self::METER).union(Self::SIGNAL).union(Self::DEEPER);

    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    /// Whether it can be anything at all.
    pub fn exists(self) -> bool {
        !(self - Self::ELSEWHERE).is_empty()
    }

    /// The same, without telling the hero from monsters.
    pub fn roughly(self) -> Self {
        self | Self::CREATURE.only_if(self.intersects(Self::CREATURE))
    }

    /// The creatures that someone of this kind can meet: there is only one hero.
    pub fn others(self) -> Self {
        Self::MONSTER | Self::HERO.only_if(self.contains(Self::MONSTER)) | Self::ELSEWHERE
    }

    /// "a creature or an item".
    pub fn noun(self) -> String {
        let nouns = [
            (Self::CREATURE, "a creature"),
            (Self::HERO, "the hero"),
            (Self::MONSTER, "a monster"),
            (Self::ITEM, "an item"),
            (Self::OWN_ITEM, "an item in the pack of `self`"),
            (Self::OTHERS_ITEM, "an item that another carries"),
            (Self::LYING_ITEM, "an item on the ground"),
            (Self::TILE, "a tile"),
            (Self::GOD, "a god"),
        ];
        let (mut left, mut found) = (self, Vec::new());
        for (kinds, noun) in nouns {
            if left.contains(kinds) {
                left -= kinds;
                found.push(noun);
            }
        }
        if found.is_empty() { "an event".into() } else { found.join(" or ") }
    }
}
