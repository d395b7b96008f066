//! The type of every word of the rule language. Each table restates what the engine does with those words, and a
//! new word does not compile until it is here.

use super::{Has, Kinds};
use crate::model::{CoreStat, Effect, Flag, Property, State, Trigger};
use crate::schema::Record;

/// The creature on a tile stands in for that tile.
const OCCUPANT: Kinds = Kinds::CREATURE.union(Kinds::TILE);

macro_rules! effects {
    ($($($variant:ident)|+ => $kinds:expr, $words:literal;)*) => {
        /// What an effect can act on.
        pub fn acts_on(effect: &Effect) -> Kinds {
            match effect {
                $($(Effect::$variant { .. })|+ => $kinds,)*
            }
        }

        /// The same in words, for the effect whose variant has this name.
        pub fn acts_on_in_words(variant: &str) -> &'static str {
            match variant {
                $($(stringify!($variant))|+ => $words,)*
                _ => "",
            }
        }

        pub fn variant_name(effect: &Effect) -> &'static str {
            match effect {
                $($(Effect::$variant { .. } => stringify!($variant),)+)*
            }
        }
    };
}

effects! {
    Damage | Adjust | Raise | Apply | Drop | Spend | Slay | Strike | Learn | Advance | Signal
        | Travel => OCCUPANT, "a creature";
    Transfer | Push | Swap => OCCUPANT, "a creature other than `self`";
    Rouse | Morph => Kinds::MONSTER | Kinds::TILE, "a monster";
    Imbue | Improve | Tally | Temper => Kinds::ITEM, "an item";
    Recharge => Kinds::OWN_ITEM | Kinds::OTHERS_ITEM, "an item in a pack";
    Seize => Kinds::OTHERS_ITEM | Kinds::LYING_ITEM, "an item that `self` does not carry";
    Remove => Kinds::MONSTER | Kinds::ITEM, "a monster or an item";
    Teleport => OCCUPANT | Kinds::LYING_ITEM, "a creature, or an item on the ground";
    Cure => Kinds::THING, "a creature, an item or a tile";
    Paint | Tunnel | Spawn | Create | Mirage | Illuminate | Darken | Animate | Noise
        | Launch => Kinds::THING, "the target's tile";
    Cast | Reveal | Say | OneOf | Do => Kinds::THING, "anything";
    Regard | Gain | Scene | Illusion | Restock | Rewind | Finish => Kinds::THING, "the run, once for each target";
}

/// The key under which an effect is written.
pub fn effect_word(effect: &Effect) -> &'static str {
    let mut variants = Effect::TYPE.variants.iter();
    variants.find(|variant| variant.name == variant_name(effect)).map_or("", |variant| variant.key)
}

/// Whom an event happens to, and what it brings.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub me: Kinds,
    pub other: Kinds,
    pub item: Kinds,
    pub event: Kinds,
    pub has: Has,
}

const PLAIN: Occasion = Occasion {
    me: Kinds::CREATURE.union(Kinds::LIVING),
    other: Kinds::NONE,
    item: Kinds::NONE,
    event: Kinds::NONE,
    has: Has::empty(),
};
const HEROS: Occasion = Occasion { me: Kinds::HERO.union(Kinds::LIVING), ..PLAIN };
const OWN: Kinds = Kinds::OWN_ITEM.union(Kinds::APART);
const FOES: Kinds = Kinds::OTHERS_ITEM.union(Kinds::APART);
const ANY_ITEM: Kinds = Kinds::ITEM.union(Kinds::APART);

impl Occasion {
    pub fn of(trigger: Trigger) -> Self {
        let met = Self { other: Kinds::SOMEONE, ..PLAIN };
        let fight = |item, event| Self { item, event, has: Has::AMOUNT | Has::TILE, ..met };
        let death = Self { item: FOES, event: Kinds::WOUND | Kinds::METER, has: Has::TILE, ..met };
        let handled = |event| Self { item: ANY_ITEM, event: Kinds::USED_ITEM | event, ..PLAIN };
        match trigger {
            Trigger::Turn | Trigger::Start | Trigger::Expire | Trigger::Act => PLAIN,
            Trigger::Step | Trigger::Touch => Self { has: Has::TILE, ..PLAIN },
            Trigger::Hit => fight(OWN, Kinds::BLOW),
            Trigger::Struck => fight(FOES, Kinds::BLOW),
            Trigger::Miss => fight(OWN, Kinds::SWING),
            Trigger::Dodge => fight(FOES, Kinds::SWING),
            Trigger::Harm => fight(OWN, Kinds::WOUND - Kinds::TERRAIN),
            Trigger::Hurt => fight(FOES, Kinds::WOUND),
            Trigger::Kill => {
                Self { other: Kinds::SOMEONE - Kinds::LIVING, ..fight(OWN, Kinds::WOUND) }
            }
            Trigger::Dying => death,
            Trigger::Die => Self { me: Kinds::CREATURE, ..death },
            Trigger::Sight => {
                Self { other: Kinds::SOMEONE, event: Kinds::FIRST, has: Has::AMOUNT, ..HEROS }
            }
            Trigger::Seen => Self {
                me: Kinds::MONSTER | Kinds::LIVING,
                other: Kinds::HERO | Kinds::ELSEWHERE,
                event: Kinds::FIRST,
                ..PLAIN
            },
            Trigger::Approach | Trigger::Withdraw => met,
            Trigger::Take => Self { has: Has::AMOUNT, ..handled(Kinds::FIRST) },
            Trigger::Drop => Self { has: Has::AMOUNT | Has::TILE, ..handled(Kinds::ATTACK) },
            Trigger::Level => Self { event: Kinds::FIRST, has: Has::AMOUNT, ..HEROS },
            Trigger::Use => Self { me: HEROS.me, ..handled(Kinds::ABILITY) },
            Trigger::Identify => Self { me: HEROS.me, ..handled(Kinds::FIRST) },
            Trigger::Destroy => Self { has: Has::TILE, ..handled(Kinds::CAUSE) },
            Trigger::Cast => Self { event: Kinds::ABILITY | Kinds::USED_ITEM, ..met },
            Trigger::Discover => Self { has: Has::TILE, ..HEROS },
            Trigger::Arrive => Self { event: Kinds::FIRST | Kinds::DEEPER, ..HEROS },
            Trigger::Leave => Self { event: Kinds::DEEPER, ..HEROS },
            Trigger::Change => {
                Self { event: Kinds::WOUND | Kinds::METER, has: Has::AMOUNT, ..PLAIN }
            }
            Trigger::Signal => Self { event: Kinds::SIGNAL, has: Has::TILE, ..met },
        }
    }

    /// Whatever a formula that reads a stat or a flag may have at hand.
    pub const ANY: Self = Self {
        other: Kinds::SOMEONE,
        item: ANY_ITEM,
        event: Kinds::EVENT,
        has: Has::AMOUNT.union(Has::DIFFICULTY).union(Has::TILE),
        ..PLAIN
    };
    pub const OUTSIDE_EVENTS: Self = PLAIN;
    pub const WIELDING: Self = Self { item: OWN, event: Kinds::SWING, ..PLAIN };
    pub const ATTACKING: Self =
        Self { other: Kinds::SOMEONE, item: ANY_ITEM, has: Has::TILE, ..Self::WIELDING };
    pub const WOUNDING: Self =
        Self { event: Kinds::WOUND.difference(Kinds::FIRST), has: Has::AMOUNT, ..Self::ATTACKING };
    const INVOKING: Self = Self {
        other: Kinds::SOMEONE,
        item: OWN,
        event: Kinds::ABILITY.union(Kinds::USED_ITEM),
        ..PLAIN
    };

    /// When the engine reads one of its stats. It reads `armor` and `pierce` only through the campaign's formulas.
    pub fn of_stat(stat: CoreStat) -> Option<Self> {
        let counting = |occasion: Self| Self { has: occasion.has | Has::AMOUNT, ..occasion };
        Some(match stat {
            CoreStat::Armor | CoreStat::Pierce => return None,
            CoreStat::Level
            | CoreStat::MaxHp
            | CoreStat::Speed
            | CoreStat::MoveTime
            | CoreStat::Sight
            | CoreStat::Light
            | CoreStat::Radiance
            | CoreStat::Confusion => PLAIN,
            CoreStat::Stealth | CoreStat::Search => HEROS,
            CoreStat::Courage => Self { me: Kinds::MONSTER | Kinds::LIVING, ..PLAIN },
            CoreStat::AttackTime
            | CoreStat::ReloadTime
            | CoreStat::SwapTime
            | CoreStat::Misfire
            | CoreStat::Blast => Self::WIELDING,
            CoreStat::ShotRange => counting(Self::WIELDING),
            CoreStat::Accuracy | CoreStat::Defense | CoreStat::CritRange | CoreStat::Elusion => {
                Self::ATTACKING
            }
            CoreStat::DamageDice | CoreStat::DamageSides => {
                counting(Self { event: Kinds::BLOW, ..Self::ATTACKING })
            }
            CoreStat::DamageDealt | CoreStat::DamageTaken => Self::WOUNDING,
            CoreStat::SpellCost => counting(Self::INVOKING),
            CoreStat::Charges => counting(Self { event: Kinds::USED_ITEM, ..PLAIN }),
        })
    }

    /// When the engine reads a flag, and where it must be set for that.
    pub fn of_flag(flag: Flag) -> (Self, Has) {
        let monsters = Self { me: Kinds::MONSTER | Kinds::LIVING, ..PLAIN };
        let anywhere = Has::empty();
        match flag {
            Flag::Flying
            | Flag::Burrowing
            | Flag::Handless
            | Flag::SeesInvisible
            | Flag::Darkvision
            | Flag::Rooted
            | Flag::Lure
            | Flag::Vanished => (PLAIN, anywhere),
            Flag::Phasing | Flag::Telepathic | Flag::Scholarly => (HEROS, anywhere),
            Flag::Invisible | Flag::Truce => (Self { other: Kinds::SOMEONE, ..PLAIN }, anywhere),
            Flag::Helpless | Flag::Disarmed | Flag::Fleeing | Flag::Spread => {
                (Self::WIELDING, anywhere)
            }
            Flag::Silenced => (Self::INVOKING, anywhere),
            Flag::Hunting | Flag::Following | Flag::Dormant | Flag::Shy => (monsters, anywhere),
            Flag::Escorting => (monsters, Has::BOND),
            Flag::Maddened | Flag::Charmed | Flag::Controlled => (monsters, Has::LASTING),
            Flag::Sensed => (Self { other: Kinds::SOMEONE, ..monsters }, Has::LASTING),
            Flag::Terrified | Flag::Enthralled => (PLAIN, Has::IN_STATUS),
            Flag::Stuck => (PLAIN, Has::IN_EQUIPMENT),
        }
    }
}

/// What a state can be true of, and what else must be there.
pub fn state_type(state: State) -> (Kinds, Has) {
    let kinds = match state {
        State::Loved => return (Kinds::MONSTER, Has::LOVED),
        State::Hated => return (Kinds::MONSTER, Has::HATED),
        State::Rival => return (Kinds::GOD, Has::RIVAL),
        State::Patron => Kinds::GOD,
        State::Hero => Kinds::HERO,
        State::Alive
        | State::Foe
        | State::Ally
        | State::Moving
        | State::Waiting
        | State::Attacking
        | State::Assailed
        | State::Ahead
        | State::Opposite
        | State::Winding
        | State::Threatened => Kinds::CREATURE,
        State::Asleep
        | State::Unaware
        | State::Unique
        | State::Summoned
        | State::Harmed
        | State::Disguised
        | State::Leaderless
        | State::Kin => Kinds::MONSTER,
        State::InLine
        | State::Visible
        | State::Known
        | State::Dark
        | State::Narrow
        | State::Marked
        | State::Indoors => Kinds::THING,
        State::Open | State::Solid | State::Bare => Kinds::TILE,
        State::Equipped => Kinds::OWN_ITEM | Kinds::OTHERS_ITEM,
        State::Weapon => Kinds::ITEM | Kinds::ATTACK,
        State::Armor | State::Any => Kinds::ITEM,
        State::Melee | State::Ranged => Kinds::ATTACK,
        State::Spell => Kinds::ABILITY,
        State::Critical => Kinds::CRITICAL,
        State::First => Kinds::FIRST,
        State::Deeper => Kinds::DEEPER,
    };
    (kinds, Has::empty())
}

/// What has a property. For anything else it is 0.
pub fn property_type(property: Property) -> Kinds {
    match property {
        Property::Damage | Property::Dice | Property::Sides | Property::Weight | Property::Tier => {
            Kinds::CREATURE | Kinds::ITEM
        }
        Property::Burden | Property::Worn | Property::Stride => Kinds::CREATURE,
        Property::Horror | Property::Wariness | Property::Earshot | Property::Slain => {
            Kinds::MONSTER
        }
        Property::Cost
        | Property::Tally
        | Property::Uses
        | Property::Plus
        | Property::Temper
        | Property::Spares => Kinds::ITEM,
        Property::Brightness => Kinds::THING,
    }
}
