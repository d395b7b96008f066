//! How monsters fight: tactics, further blows, phases and disguises.

use super::{
    Ability, Amount, Condition, DamageType, Item, Limit, Mark, Message, Monster, RuleSet, Selector,
    Tag, Terrain, Wording,
};
use crate::diagnostic::Span;
use crate::schema::{Model, Ref};

/// One line of a monster's plan. On each of its turns it follows the first tactic that applies and gives it
/// something to do. If none does, it attacks or closes in. A maneuver by itself is a tactic too.
#[derive(Model, Clone, Debug)]
#[model(short = "do")]
pub struct Tactic {
    pub span: Span,
    /// What the monster does.
    #[model(key = "do")]
    pub maneuver: Maneuver,
    /// When it applies. `other` is the foe that the monster sees, if it sees one.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// How many turns it goes on applying once it is chosen, whatever its `if` then says. `shun`, `keep to` and `guard`
    /// take neither this nor a `limit`.
    #[model(key = "for", range = 1..=10_000)]
    pub turns: Option<Amount>,
    /// How often it can be chosen.
    pub limit: Option<Limit>,
    /// Your own rule text, in place of the generated text.
    #[model(build_only)]
    pub describe: Option<Wording>,
    /// Identifies the tactic in saves and in the coverage check.
    #[model(identity)]
    pub key: u64,
}

impl Tactic {
    /// Whether it is a `wait` that is always chosen, so that no tactic after it is.
    pub fn always_waits(&self) -> bool {
        matches!(self.maneuver, Maneuver::Wait) && self.condition.is_none() && self.limit.is_none()
    }
}

/// What a tactic has a monster do: `keep range 4`, `flee`, `surround`, `shun narrow`, `keep to water`,
/// `guard within 5`, `patrol`, `lurk within 2`, `follow leader`, `go home`, `seek 1 nearest ally on floor`,
/// `use mend on 1 nearest ally in view`, `wander`, `wait` or `attack`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Maneuver {
    /// Backs away from a nearer foe, attacking from afar between steps and when cornered.
    KeepRange(i32),
    /// Runs from its foe, unless it is cornered.
    Flee,
    /// Goes round its foe to a free side, and makes room for allies behind it.
    Surround,
    /// Stays off tiles that are this, or on which such an item lies.
    Shun(Vec<Mark>),
    /// Stays on tiles that are this.
    KeepTo(Vec<Mark>),
    /// Stays this near to where it was placed, and goes back there when it sees no foe.
    Guard(i32),
    /// Walks from room to room while it knows of no foe.
    Patrol,
    /// Keeps still until a foe comes this near, or it is attacked.
    Lurk(i32),
    /// Stays near its leader while it sees no foe.
    FollowLeader,
    /// Goes back to where it was placed.
    GoHome,
    /// Walks up to the first thing selected.
    Seek(Box<Selector>),
    /// Uses an ability whenever it can, on its foe or on the first thing selected.
    Use(Ref<Ability>, Option<Box<Selector>>),
    /// Takes a step at random.
    Wander,
    /// Does nothing.
    Wait,
    /// Attacks if it can from where it stands.
    Attack,
}

/// A further blow that follows each melee attack, with a roll to hit of its own. `{}` repeats the usual blow.
#[derive(Model, Clone, Debug)]
#[model(short = "damage")]
pub struct Blow {
    pub span: Span,
    /// Its damage, if it is not struck with the usual weapon.
    #[model(range = 0..=100_000)]
    pub damage: Option<Amount>,
    /// The type of that damage, if not the usual blow's.
    pub damage_type: Option<Ref<DamageType>>,
    /// A monster's verb for it in the log, such as `bites`.
    pub verb: Option<String>,
    /// Labels that a `hit` rule can ask for: `if: event is bite`.
    pub tags: Vec<Ref<Tag>>,
}

/// A stage of a fight. A monster starts in its first phase, and moves on for good once the `if` of the next
/// one holds. A phase's tactics, abilities, modifiers and rules apply only during it.
#[derive(Model, Clone, Debug)]
pub struct Phase {
    pub span: Span,
    /// The name that players see.
    pub name: String,
    /// When it begins. The first phase has none. It cannot roll dice.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    #[model(flatten)]
    pub rule_set: RuleSet,
}

/// What a monster is taken for until it attacks, or is attacked or touched.
#[derive(Model, Clone, Debug)]
#[model(short = "as")]
pub struct Disguise {
    /// An item or a terrain, as which it keeps still, or another monster.
    #[model(key = "as")]
    pub likeness: Likeness,
    /// What a close look says, in place of that thing's own flavor text.
    pub flavor: Option<String>,
    /// What the log says when it is found out.
    pub revealed: Option<Message>,
}

/// The id of an item, a terrain or a monster.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Likeness {
    Item(Ref<Item>),
    Terrain(Ref<Terrain>),
    Monster(Ref<Monster>),
}
