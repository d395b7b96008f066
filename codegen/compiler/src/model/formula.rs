//! Amounts, conditions and selectors: the one-line phrases inside rules.

use super::{
    Ability, Class, DamageType, Flag, God, Item, Meter, Monster, Race, Stat, Status, Tag, Talent,
    Template, Terrain,
};
use crate::diagnostic::Span;
use crate::schema::{Link, Model, Ref};

/// A whole number or a formula for one: `12`, `2d6`, `40..80`, `25% of self.max_hp`,
/// `max(1, other.tier - 2)`, `count(foes within 1)`. Division rounds down.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Amount {
    pub span: Span,
    pub expr: Expr,
    /// Whether it has a `%` with no `of` after it.
    #[model(build_only)]
    pub bare_percent: bool,
}

/// Where a number has a `%` with no `of` after it.
#[derive(Model, Clone, Copy, Debug)]
#[model(phrase)]
pub struct BarePercent {
    pub span: Span,
}

impl Amount {
    pub fn percent(&self) -> Option<BarePercent> {
        self.bare_percent.then_some(BarePercent { span: self.span })
    }
}

/// A node of an amount.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Expr {
    Number(i32),
    /// So many dice of so many sides.
    Dice(i32, i32),
    /// Any number from the first to the second.
    Between(Box<Expr>, Box<Expr>),
    Stat(Role, Ref<Stat>),
    /// `natural con`: a stat with only its lasting parts, untouched by gear and statuses.
    Natural(Role, Ref<Stat>),
    Meter(Role, Ref<Meter>),
    Property(Role, Property),
    Variable(Variable),
    Count(Box<Selector>),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

/// Arithmetic.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

/// A number that comes from an entry, written after a role: `other.tier`.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Property {
    /// A fresh roll of a weapon's listed damage, or of a creature's blow.
    Damage,
    /// A monster's tier, or an item's lowest. The hero's is 0.
    Tier,
    /// A monster's `sanity` field.
    Horror,
    /// The cost of the spell that an item holds.
    Cost,
    /// How many dice an item lists for its damage, or a creature's blow has.
    Dice,
    /// The sides of an item's damage or protection dice, or of a creature's blow.
    Sides,
    /// What an item weighs, or the weapon that a creature is using, in tenths.
    Weight,
    /// The weight of all that a creature carries.
    Burden,
    /// The weight of the armor that a creature wears.
    Worn,
    /// An item's plus.
    Plus,
    /// What `tally` has counted on an item.
    Tally,
    /// How many uses an item has left.
    Uses,
    /// The sides that `temper` has added to an item.
    Temper,
    /// How many others of an item's kind are in the same pack.
    Spares,
    /// The light on a creature or tile, under the `brightness` system.
    Brightness,
    /// How near a monster is to noticing the hero, from -20 to 20.
    Wariness,
    /// The length of a sound's path from a monster to the hero, under the campaign's `stealth`.
    Earshot,
    /// How many steps in a row a creature has taken one way.
    Stride,
    /// How many of a monster's kind have died.
    Slain,
}

/// A number that depends on the event or the state of the run.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Variable {
    /// The event's number: damage dealt, a meter's change, items taken. In a campaign's or a vendor's
    /// formula, the number being worked on.
    Amount,
    /// What a check is made against.
    Difficulty,
    /// Tiles from `self` to `it`, or else to `other`, or else to `tile`.
    Distance,
    /// Tiles from `self` to `tile`: how far an aimed action has flown.
    Flight,
    /// The floor's number.
    Depth,
    /// Turns since the run began.
    Turn,
    /// How much of this floor's open ground has been seen, in percent.
    Explored,
    /// How many creatures the hero has killed on this floor.
    Kills,
    /// The number given with this trait, the strength of this status, this item's plus or the volume of this gas.
    Power,
    /// The favor of `god`.
    Favor,
    /// The anger of `god`.
    Anger,
}

/// Someone or something that takes part in a rule.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    /// Whoever holds the rule or uses the ability.
    #[model(key = "self")]
    Me,
    /// The other creature of the event, or the one aimed at. In a status's `turn`, `start` and
    /// `expire` rules, whoever caused the status.
    Other,
    /// The hero.
    Player,
    /// The weapon or item of the event.
    Item,
    /// The tile of the event or the aim, or else the one under `self`.
    Tile,
    /// What happened: its damage type, meter, terrain or signal, and the ability, weapon, status and
    /// tags behind it. Also written `damage`.
    Event,
    /// Each target in turn.
    It,
    /// Whoever summoned `self`, or leads its group.
    Bond,
    /// The god whose rule this is, or else the one whose temple is on this floor.
    God,
}

/// Something that is true or false: `other is undead`, `self has lockpick_set`, `chance 25%`,
/// `it fails dex vs 4`, `self.hp < self.max_hp / 2`. Join with `and`, `or` and `not`; a list means all.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Condition {
    pub span: Span,
    pub test: Test,
}

/// A node of a condition.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Test {
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
    Is(Role, Mark),
    /// `self is on water`: about the tile underneath.
    On(Role, Mark),
    /// `it is beside water`: about any of the eight tiles around.
    Beside(Role, Mark),
    /// Carries such an item.
    Has(Role, Mark),
    /// Has such an item equipped.
    Wears(Role, Mark),
    Compare(Expr, Comparison, Expr, #[model(build_only)] Option<BarePercent>),
    Chance(Expr),
    /// Who rolls, with what stat, against what difficulty.
    Passes(Role, Ref<Stat>, Expr),
}

/// How two amounts compare.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
}

/// What can follow `is` in a condition: an id, a tag, a flag or a state.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
#[model(phrase)]
pub enum Mark {
    Monster(Ref<Monster>),
    Race(Ref<Race>),
    Class(Ref<Class>),
    Talent(Ref<Talent>),
    Status(Ref<Status>),
    Template(Ref<Template>),
    Item(Ref<Item>),
    Terrain(Ref<Terrain>),
    Ability(Ref<Ability>),
    DamageType(Ref<DamageType>),
    Meter(Ref<Meter>),
    God(Ref<God>),
    Tag(Ref<Tag>),
    Flag(Flag),
    State(State),
}

impl Mark {
    /// The entry that it names, unless it is a flag or a state.
    pub fn link(self) -> Option<Link> {
        Some(match self {
            Self::Monster(it) => it.0,
            Self::Race(it) => it.0,
            Self::Class(it) => it.0,
            Self::Talent(it) => it.0,
            Self::Status(it) => it.0,
            Self::Template(it) => it.0,
            Self::Item(it) => it.0,
            Self::Terrain(it) => it.0,
            Self::Ability(it) => it.0,
            Self::DamageType(it) => it.0,
            Self::Meter(it) => it.0,
            Self::God(it) => it.0,
            Self::Tag(it) => it.0,
            Self::Flag(_) | Self::State(_) => return None,
        })
    }
}

/// A state that the engine keeps track of, and that a condition can ask about with `is`.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum State {
    /// A creature: the hero.
    Hero,
    /// A creature: still standing.
    Alive,
    /// A creature: hostile to `self`.
    Foe,
    /// A creature: on the side of `self`.
    Ally,
    /// A creature: asleep.
    Asleep,
    /// A creature: asleep, or not yet aware of a foe.
    Unaware,
    /// A creature: the only one of its kind.
    Unique,
    /// A creature: brought by a `spawn` that gives no reward.
    Summoned,
    /// A creature: has been damaged by the hero.
    Harmed,
    /// A creature: its last action was a step.
    Moving,
    /// A creature: its last action was to wait.
    Waiting,
    /// A creature: its last action was a blow or shot.
    Attacking,
    /// A creature: has been attacked since its last action.
    Assailed,
    /// A creature: has the same glyph as `self`.
    Kin,
    /// A creature: lies the way that `self` last stepped or struck.
    Ahead,
    /// A creature: stands on one of the three tiles across `other` from `self`.
    Opposite,
    /// A creature or tile: has a line of sight to the hero, lit or not.
    InLine,
    /// A creature: has a foe in view.
    Threatened,
    /// A creature: is winding up an ability.
    Winding,
    /// A creature: still passes for something else.
    Disguised,
    /// A creature: its leader or summoner is dead or gone.
    Leaderless,
    /// A creature: of a kind that `god` loves.
    Loved,
    /// A creature: of a kind that `god` hates in this run.
    Hated,
    /// A creature, item or tile: in the hero's view now.
    Visible,
    /// A creature or tile: seen by the hero before. An item: identified.
    Known,
    /// A tile, or whatever stands on it: unlit, whatever light is carried there.
    Dark,
    /// A tile, or whatever stands on it: in a corridor, a doorway or another gap one tile wide.
    Narrow,
    /// A tile, or whatever stands on it: marked by a wind-up or by terrain with `warning`.
    Marked,
    /// A tile: can be walked on, and no creature is on it.
    Open,
    /// A tile: cannot be walked on.
    Solid,
    /// A tile: bare floor, with no feature or cover.
    Bare,
    /// A tile, or whatever stands on it: inside a room.
    Indoors,
    /// An item: worn or wielded.
    Equipped,
    /// An item: a weapon. An event: a blow or shot with one.
    Weapon,
    /// An item: written under `armor`.
    Armor,
    /// An item: whatever it is.
    Any,
    /// An event: a blow.
    Melee,
    /// An event: a shot or throw.
    Ranged,
    /// An event: the work of a spell or other magic ability.
    Spell,
    /// An event: a critical hit.
    Critical,
    /// An event: the first sight of a kind of monster, the first arrival on a floor, the first
    /// taking of an item, the first identifying of its kind or template, a new level, or a kill by the first wound.
    First,
    /// An event: arriving or leaving on the way down.
    Deeper,
    /// A god: this floor's temple is its own.
    Patron,
    /// A god: this floor's temple is its rival's.
    Rival,
}

/// The targets of an effect: a role such as `other`, or a group such as `foes within 3`,
/// `1 random tiles on floor where it is open` or `2 nearest allies in view around other`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Selector {
    pub span: Span,
    pub who: Who,
    pub reach: Reach,
    /// The centre. By default the enclosing step's target, or else the aim, or else `self`.
    pub around: Option<Role>,
    /// `where`: what each must satisfy, as `it`.
    pub filter: Option<Test>,
    pub pick: Option<Pick>,
}

/// The kind of thing that a selector gathers.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Who {
    One(Role),
    Creatures(Crowd),
    Tiles,
    Items,
}

/// Which creatures count.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Crowd {
    /// Those hostile to `self`.
    Foes,
    /// Those on the side of `self`, but not `self`.
    Allies,
    /// Everyone but `self`.
    Others,
    /// Everyone but the hero.
    Monsters,
    /// Everyone.
    All,
}

/// Where a selector looks.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Reach {
    /// `in area`, the default: what the aim covers, or else the centre tile.
    Area,
    /// `within 3`: that near the centre, with no wall between.
    Within(Expr),
    /// `near 3`: that near the centre, through walls too.
    Near(Expr),
    /// `on floor`
    Floor,
    /// `in view` of `self`.
    View,
    /// `in room`: the centre's room, or within 3 in a corridor.
    Room,
    /// `in pool`: the connected tiles of the centre's liquid.
    Pool,
    /// `behind`: the tiles next to the centre, furthest from `self` first.
    Behind,
    /// `in pack`: carried by the creature at the centre.
    Pack,
}

/// How many of a group are chosen, and how.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Pick {
    Random(Expr),
    Nearest(Expr),
}
