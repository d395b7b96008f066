//! Steps and their effects.

use super::{
    Ability, Amount, Color, Condition, DamageType, Draw, Ending, God, Item, Mark, Message, Meter,
    Monster, Scene, Selector, Stat, Status, Tag, Talent, Template, Terrain, Tone,
};
use crate::diagnostic::Span;
use crate::schema::{Model, Pairs, Ref};

/// One effect, with its targets and its condition.
#[derive(Model, Clone, Debug)]
pub struct Step {
    pub span: Span,
    #[model(flatten)]
    pub effect: Effect,
    /// The targets. Inside `do`, `one_of` or `else`, the default is the enclosing step's target.
    pub to: Option<Box<Selector>>,
    /// What must hold of each target, as `it`.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// What happens instead, to each target that fails `if`.
    #[model(key = "else")]
    pub otherwise: Vec<Step>,
}

/// What a step does to each target.
#[derive(Model, Clone, Debug)]
#[model(verbs, short = "to")]
pub enum Effect {
    /// Deals damage: `25 fire`. An ability's damage goes through the campaign's `damage` formula.
    Damage {
        blow: TypedDamage,
        /// More tags for this damage.
        tags: Vec<Ref<Tag>>,
        /// Skips the campaign's `damage` formula.
        exact: bool,
        /// Skips the campaign's `soak`.
        ignores_armor: bool,
    },
    /// Adds to meters, or takes from them.
    Adjust { meters: Pairs<Ref<Meter>, Amount> },
    /// Moves amounts from the target's meters to those of `self`.
    Transfer { meters: Pairs<Ref<Meter>, Amount> },
    /// Changes stats for good. A lost `level` takes the experience that it needed with it.
    Raise { stats: Pairs<Ref<Stat>, Amount> },
    /// Changes the favor or anger of `god`. The text names the reason, as it follows "for": `wading in water`.
    Regard {
        deed: String,
        /// The change in favor.
        favor: Option<Amount>,
        /// The change in anger.
        anger: Option<Amount>,
        /// The god who cares, if that is not the `god` of the rule. The player is told of this beforehand.
        god: Option<Ref<God>>,
    },
    /// Gives a status: `poisoned for 5`. Without `for`, it lasts until cured.
    Apply {
        lasting: TimedStatus,
        /// The status's strength, which its rules and modifiers read as `power`.
        power: Option<Amount>,
    },
    /// Ends a creature's statuses, removes an item's templates or clears a tile's cover, by id or tag.
    Cure { marks: Vec<Mark> },
    /// Changes terrain. It is refused on fixed terrain, wherever it would cut off part of the floor, and
    /// under a creature if it is solid. A wall pushes items aside, and a cage closes over them.
    Paint {
        terrain: Ref<Terrain>,
        /// How long a cover lasts, in place of its own `lasts`.
        #[model(key = "for")]
        turns: Option<Amount>,
        /// How much of a gas is put on each tile, in place of its own `volume`.
        #[model(range = 1..=60_000)]
        volume: Option<Amount>,
    },
    /// Digs a passage of this terrain from the target to the nearest other room.
    Tunnel { terrain: Ref<Terrain> },
    /// Brings monsters to the open tiles nearest the target. A side keeps 60 summons on a floor, and each one
    /// more sends its oldest away.
    Spawn {
        #[model(draws = "monsters")]
        draw: Box<Draw>,
        /// Whose side they take.
        #[model(default = "own")]
        side: Allegiance,
        /// How long they stay.
        #[model(key = "for")]
        turns: Option<Amount>,
        /// Whether killing them gives experience, drops and a corpse.
        reward: bool,
        /// The health that each starts with, in place of all of it. With less than 1, none comes.
        health: Option<Amount>,
    },
    /// Makes items on the ground at the target.
    Create {
        #[model(draws = "items")]
        draw: Box<Draw>,
    },
    /// Makes the target let go of the items that it carries, by id or tag, or `any`.
    Drop {
        mark: Mark,
        /// How many are dropped, one at a time and at random, in place of them all.
        #[model(range = 1..=1000)]
        count: Option<Amount>,
    },
    /// Uses up one of an item that the target carries.
    Spend { item: Ref<Item> },
    /// Moves items into the pack of `self`: `seize: 1 random item in pack around other`. From another's pack it
    /// takes one of a stack.
    Seize,
    /// Gives the target item a template, unless it has that one or three others already.
    Imbue { template: Ref<Template> },
    /// Changes the target item's `plus`, which its own modifiers read as `power`. It stays within 1000 of 0.
    Improve { plus: Amount },
    /// Adds to a count that the target item keeps, which rules read as `item.tally`.
    Tally { amount: Amount },
    /// Changes the sides of the target item's damage and protection dice. With no side left it is destroyed.
    Temper { sides: Amount },
    /// Uses up another of the target item's kind from the same pack, and gives the target this percent of its uses.
    Recharge { percent: Amount },
    /// Lights tiles for good: `illuminate: tiles within 3`.
    Illuminate,
    /// Takes the light from tiles: `darken: tiles on floor`.
    Darken,
    /// Makes `self` change places with the target: `swap: other`.
    Swap,
    /// Makes the target take one step toward the first thing that this selects.
    Advance { destination: Box<Selector> },
    /// Changes a monster's wariness. `rouse: -40` puts any to sleep.
    Rouse { wariness: Amount },
    /// Sends a missile up to 12 tiles toward the target, and takes these steps on the first creature in its way.
    Launch {
        steps: Vec<Step>,
        /// Where it starts: at the first thing that this selects.
        #[model(key = "from")]
        origin: Box<Selector>,
        /// Its colour.
        #[model(default = "white")]
        color: Color,
    },
    /// Turns the target tile's terrain into a monster, which later turns back into that terrain.
    Animate {
        monster: Ref<Monster>,
        /// How long it stays a monster.
        #[model(key = "for")]
        turns: Amount,
    },
    /// Takes creatures or items out of the world: `remove: items in area`.
    Remove,
    /// Kills outright: `slay: other`.
    Slay,
    /// Makes `self` attack a creature within reach, taking no time: `strike: other`. It shoots if the event was a shot,
    /// and otherwise strikes in melee.
    Strike,
    /// Makes `self` use a spell on the target, at no cost. A spell with a `windup` is begun and lands later, and a
    /// creature winds up only one at a time.
    Cast { spell: Casting },
    /// Teaches the target a spell.
    Learn { spell: Casting },
    /// Gives the hero a talent.
    Gain { talent: Ref<Talent> },
    /// Shows the player a scene, and waits for the answer.
    Scene { scene: Ref<Scene> },
    /// Shows the hero something.
    Reveal { what: Revelation },
    /// Moves the target so many tiles away from `self`, or toward it if negative.
    Push {
        tiles: Amount,
        /// What happens to a target that terrain stops.
        blocked: Vec<Step>,
    },
    /// Moves the target to the open tile nearest to the first thing that this selects. The hero passes a
    /// lock only by aiming there, and nothing that an ending needs does.
    Teleport { destination: Box<Selector> },
    /// Turns a monster into another: `toad`, or a draw such as `native`. One that dies before it has turned back dies
    /// as what it was. Only its own rules can turn a unique monster for good.
    Morph {
        #[model(draws = "monsters")]
        draw: Box<Draw>,
        /// What becomes of its health. The default is `kept` for a monster's id, and `share` for any other draw.
        health: Option<MorphHealth>,
        /// How long it lasts.
        #[model(key = "for")]
        turns: Option<Amount>,
    },
    /// Wakes the monsters within so many tiles of the target, and draws them there.
    Noise { radius: Amount },
    /// Shows the hero monsters that are not there, until they are touched.
    Illusion {
        #[model(draws = "monsters")]
        draw: Box<Draw>,
        /// How long they last at most.
        #[model(key = "for", default = "30")]
        turns: Amount,
    },
    /// Shows the hero this terrain at the target, until it is touched. A floor keeps the newest 64.
    Mirage { terrain: Ref<Terrain> },
    /// Writes in the log, if the hero is the target or can see it.
    Say {
        message: Message,
        /// Whether it is good or bad news, which decides its colour.
        #[model(default = "plain")]
        tone: Tone,
    },
    /// Fires the target's `signal` rules, with this tag as the event.
    Signal { tag: Ref<Tag> },
    /// Sends the hero so many floors down, or up if negative.
    Travel { floors: Amount },
    /// Fills every floor with monsters again, when the hero is next there: `restock: player`.
    Restock,
    /// Undoes the hero's last turn, but not the cost of this action: `rewind: player`.
    Rewind,
    /// Ends the run.
    Finish { ending: Ref<Ending> },
    /// Takes one of these steps, at random.
    OneOf { steps: Vec<Step> },
    /// Takes all of these steps, centred on the target.
    Do { steps: Vec<Step> },
}

/// An amount and a damage type: `25 fire`, `self.damage acid`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct TypedDamage {
    pub amount: Amount,
    pub kind: Ref<DamageType>,
}

/// A status and its turns: `poisoned for 5`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct TimedStatus {
    pub status: Ref<Status>,
    pub turns: Option<Amount>,
}

/// The side that a spawned monster takes.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Allegiance {
    /// That of `self`.
    Own,
    /// The hero's.
    Ally,
    /// Against the hero.
    Foe,
    /// Against everyone.
    Wild,
    /// Nobody's: it neither attacks nor is attacked.
    Neutral,
}

/// The health of a monster that is turned into another.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum MorphHealth {
    /// Its health and its maximum stay as they were.
    Kept,
    /// It has the new kind's maximum, and as large a share of it as before.
    Share,
}

/// A spell: an id, `held` for the one that `item` holds, or `known` for a random aimed one that `self` knows.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Casting {
    Spell(Ref<Ability>),
    Held,
    Known,
}

/// What `reveal` shows.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Revelation {
    /// The layout of the whole floor.
    Map,
    /// The ground of the target tile.
    Layout,
    /// What the target tile hides, and what the containers on it hold.
    Hidden,
    /// What the target item is.
    Identity,
    /// Every monster and item on the floor, listed in the log.
    Report,
}
