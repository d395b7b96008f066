//! Things that a creature chooses to do: spells, abilities and the uses of items.

use super::{
    Amount, Color, Condition, Crowd, Figure, Hints, Limit, Message, Meter, Step, Tag, Waivers,
    Wording,
};
use crate::diagnostic::Span;
use crate::schema::{Model, Pairs, Ref};

/// A spell or an ability, whoever uses it.
#[derive(Model, Clone, Debug)]
pub struct Ability {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: Option<String>,
    /// A word shown in brackets beside its name in the list of spells and abilities.
    pub badge: Option<String>,
    /// Tags for it and for the damage that it deals.
    pub tags: Vec<Ref<Tag>>,
    /// Whether it is magic, so that the `silenced` flag prevents it and `spell_cost` changes its cost.
    pub magic: bool,
    /// The colour of its shot or blast.
    #[model(default = "white")]
    pub color: Color,
    /// What the log says when it is used, in place of "{self} casts" or "{self} uses" and its name.
    pub announce: Option<Message>,
    /// How likely a monster is to use it, on a turn when it would do something. A `use` tactic ignores this.
    #[model(default = "25%", range = 0..=100)]
    pub chance: Amount,
    /// How often an item holds it, relative to the other spells with its tag. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    /// The turns from beginning it to its landing. Its tiles are marked meanwhile, and it lands on just those,
    /// though a `gaze` or a `chain` follows its victim. Its user does nothing else. It is broken if the user is moved,
    /// made helpless or put to flight, or, if it is magic, silenced.
    #[model(range = 1..=50)]
    pub windup: Option<i32>,
    /// What the log says as its wind-up begins.
    pub warning: Option<Message>,
    /// What must hold for the hero to learn it.
    pub lock: Option<Box<Lock>>,
    #[model(flatten)]
    pub action: Action,
    /// Whether it is written under `spells`, and not `abilities`.
    #[model(derived)]
    pub is_spell: bool,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A requirement, with the words that explain a refusal.
#[derive(Model, Clone, Debug)]
pub struct Lock {
    /// What must hold.
    #[model(key = "if")]
    pub condition: Condition,
    /// What the player is told otherwise.
    pub refusal: String,
}

/// A cost, an aim and some effects. A list of steps by itself is an action too.
#[derive(Model, Clone, Debug)]
#[model(short = "do")]
pub struct Action {
    pub span: Span,
    /// What it is pointed at. Without an aim, a step without `to` acts on `self`.
    pub aim: Option<Box<Aim>>,
    /// What it takes from the user's meters.
    pub cost: Pairs<Ref<Meter>, Amount>,
    /// How long it takes. 100 is a turn.
    #[model(default = "100", range = 0..=100_000)]
    pub time: Amount,
    /// How often it can be used.
    pub limit: Option<Limit>,
    /// The turns after each use in which it cannot be used again.
    #[model(range = 1..=100_000)]
    pub cooldown: Option<Amount>,
    /// What must be true of `self` and `item` for it to be used. It cannot roll dice, since a refused
    /// attempt takes no time and could be repeated.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// What the player is told when `if` or the aim's `at` fails.
    pub refusal: Option<String>,
    /// A question that the player must first answer with yes.
    pub confirm: Option<String>,
    /// Whether it works normally even when its user is confused or terrified.
    pub steady: bool,
    /// What happens, in order.
    #[model(key = "do")]
    pub steps: Vec<Step>,
    /// Your own rule text, in place of the generated text. An heir that changes `do` or `if` does not inherit it.
    #[model(build_only)]
    pub describe: Option<Wording>,
    /// Identifies the action in saves and in the coverage check.
    #[model(identity)]
    pub key: u64,
    /// Its rule text.
    #[model(derived)]
    pub text: String,
    /// The parts of that text which the game can work out for the hero.
    #[model(derived)]
    pub figures: Vec<Figure>,
    /// An estimate of what it does, for the bot and for monsters.
    #[model(derived)]
    pub hints: Hints,
}

/// How an action finds its targets. A step without `to` acts on the creatures that the aim hits, or
/// for `paint`, on its tiles. `tile` is where it lands, and `other` is who stands there.
#[derive(Model, Clone, Debug)]
pub struct Aim {
    /// How far it reaches, which for a cone is at most 31. At 0 it is centred on the user, and needs no aiming.
    #[model(default = "0", range = 0..=40)]
    pub range: i32,
    /// How far it spreads from where it lands, or how far a chain can jump.
    #[model(default = "0", range = 0..=12)]
    pub radius: i32,
    /// The radius grows by 1 each time it has flown this many tiles.
    #[model(range = 1..=40)]
    pub grows: Option<i32>,
    /// How it travels.
    #[model(default = "bolt")]
    pub shape: Shape,
    /// How many more foes a chain reaches.
    #[model(default = "0", range = 0..=12)]
    pub jumps: i32,
    /// Who in the area is hit.
    #[model(default = "all")]
    pub hits: Crowd,
    /// What must be true of `it`, the thing aimed at: the creature if there is one, or else the tile or
    /// carried item. It cannot roll dice.
    pub at: Option<Box<Condition>>,
}

/// How an aimed action travels.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    /// Flies until it meets a creature, a wall or the tile aimed at.
    Bolt,
    /// Passes through every creature in a line.
    Line,
    /// Fans out from the user.
    Cone,
    /// A bolt that jumps on to nearby foes.
    Chain,
    /// Lands on any tile in view.
    Spot,
    /// Lands on any tile of the screen, seen or not, walls too.
    Anywhere,
    /// Lands on any creature in view.
    Gaze,
    /// Acts on an item that the user carries.
    Carried,
}
