//! Rule sets: the tags, modifiers and rules that most entries can have.

use super::{
    Ability, Amount, BarePercent, Blow, Color, Condition, Figure, Mark, Merit, Stat, Step, Tactic,
    Tag, Tone, Waivers, Wording,
};
use crate::diagnostic::Span;
use crate::schema::{Model, Pairs, Ref, Set};

/// The tags, modifiers and rules of a monster, item, terrain, status, band, trait, template or god. The
/// creature that they apply to is called their holder.
#[derive(Model, Clone, Debug)]
pub struct RuleSet {
    /// Labels that conditions and draws can ask for.
    pub tags: Vec<Ref<Tag>>,
    /// Traits, each with at most one number: `regeneration 10`. With `extends`, a new number replaces
    /// the inherited one.
    pub traits: Vec<TraitUse>,
    /// Changes to stats and behaviour.
    pub mods: Vec<Mod>,
    /// Reactions to events.
    pub rules: Vec<Rule>,
    /// Spells and abilities that the holder can use.
    pub grant: Vec<Ref<Ability>>,
    /// Statuses and damage types, by id or tag, that do nothing to the holder. On terrain, covers
    /// that cannot lie on it.
    pub immune: Vec<Mark>,
    /// How a monster that holds it fights, in order. Those of its statuses come first, then those of its
    /// templates, its phase and its kind. A trait's follow those of whatever has the trait.
    pub tactics: Vec<Tactic>,
    /// Further blows that follow each of the holder's melee attacks.
    pub blows: Vec<Blow>,
    /// The colour of the holder's light, or on terrain, of its `glow`.
    pub light_color: Option<Color>,
    /// Every trigger of its rules and its traits' rules.
    #[model(derived)]
    pub triggers: Set<Trigger>,
    /// A bit for the slot of each stat that its modifiers or its traits' change, so that the engine can skip
    /// it when it works out another stat.
    #[model(derived)]
    pub stat_slots: u64,
    /// Every flag that those modifiers set.
    #[model(derived)]
    pub flags: Set<Flag>,
    /// Whether any of those modifiers has `protect`.
    #[model(derived)]
    pub protects: bool,
    /// What all of this does, a line for each part.
    #[model(derived)]
    pub text: Vec<String>,
    /// The parts of that text which the game can work out for the hero.
    #[model(derived)]
    pub figures: Vec<Figure>,
    /// What all of this is worth, for the bot.
    #[model(derived)]
    pub merit: Merit,
}

/// A named bundle of tags, modifiers and rules, which reads its number as `power`. It holds no other traits.
#[derive(Model, Clone, Debug)]
pub struct Trait {
    /// The name that players see.
    pub name: String,
    /// Whether descriptions leave it out.
    pub hidden: bool,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// A trait's id, and its number if it takes one: `flying`, `misfire 10%`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct TraitUse {
    pub id: Ref<Trait>,
    pub power: i32,
    /// Whether the number is written, and not 0 by default.
    #[model(build_only)]
    pub has_number: bool,
    /// The number, if it is written with a `%`.
    #[model(build_only)]
    pub percent: Option<BarePercent>,
}

/// A temporary state of a creature, such as poison.
#[derive(Model, Clone, Debug)]
pub struct Status {
    /// The name under the map.
    pub name: String,
    /// What follows "You are" in the log. Without it, the log says nothing.
    pub state: Option<String>,
    /// A line of flavor text.
    pub flavor: Option<String>,
    /// Whether it is good or bad news, which decides its colour.
    #[model(default = "bad")]
    pub tone: Tone,
    /// Whether the player is never shown it.
    pub hidden: bool,
    /// Whether it ends when its holder leaves the floor.
    pub floor_only: bool,
    /// What happens when it is applied again. Each dose keeps its own `power` and time.
    #[model(default = "strongest")]
    pub stacks: Stacking,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// How several doses of one status count.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Stacking {
    /// Only the dose with the greatest `power` counts, for as long as it lasts.
    Strongest,
    /// They count as one, whose `power` is the sum of theirs.
    Sum,
    /// Each has its own modifiers and fires its own rules. Past 16 doses, two that end on the same turn count as one, whose `power` is their sum.
    Each,
    /// The newest `power` replaces the old one, and the longer time is kept.
    Latest,
}

/// A change to the holder's stats or behaviour. Only `protect` rolls dice.
#[derive(Model, Clone, Debug)]
pub struct Mod {
    pub span: Span,
    /// Amounts added to stats. `all_attributes` stands for each of the campaign's attributes.
    pub add: Pairs<Ref<Stat>, Amount>,
    /// Percentages added to stats: `-100%` leaves nothing.
    pub scale: Pairs<Ref<Stat>, Amount>,
    /// Amounts taken from stats, where only the largest `sap` of each stat counts.
    pub sap: Pairs<Ref<Stat>, Amount>,
    /// What positive stats are divided by, one divisor after another, once all else is counted.
    pub divide: Pairs<Ref<Stat>, Amount>,
    /// Dice that are rolled against each harm that armour can stop, and taken off it. An item's `temper` adds sides.
    pub protect: Option<Amount>,
    /// Behaviour switched on.
    pub flag: Set<Flag>,
    /// When it applies. In a fight, `other`, `item` and `damage` are known.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// Your own rule text, in place of the generated text.
    #[model(build_only)]
    pub describe: Option<Wording>,
    /// The slots of the stats that it changes.
    #[model(derived)]
    pub stat_slots: u64,
}

impl Mod {
    /// Each stat that it changes, with the amount.
    pub fn changes(&self) -> impl Iterator<Item = &(Ref<Stat>, Amount)> {
        [&self.add, &self.scale, &self.sap, &self.divide].into_iter().flat_map(|stats| stats.iter())
    }
}

/// Behaviour that the engine knows.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
#[model(flags)]
pub enum Flag {
    /// Is in the air. It avoids the terrain whose `spares` asks for this flag.
    Flying,
    /// Moves through solid terrain, and may stay in it.
    Burrowing,
    /// Crosses a wall up to 12 tiles thick in one step.
    Phasing,
    /// Cannot open doors.
    Handless,
    /// Cannot be seen unless adjacent.
    Invisible,
    /// Sees the invisible.
    SeesInvisible,
    /// Sees as far in the dark as in light.
    Darkvision,
    /// Senses every creature on the floor.
    Telepathic,
    /// Reads the exact numbers of the creatures that it sees.
    Scholarly,
    /// Loses its turns.
    Helpless,
    /// Cannot move.
    Rooted,
    /// Cannot use magic.
    Silenced,
    /// Cannot attack.
    Disarmed,
    /// Runs from its foes, and does not attack.
    Fleeing,
    /// Attacks anyone.
    Maddened,
    /// Fights for the hero.
    Charmed,
    /// Takes the player's commands, in the hero's place.
    Controlled,
    /// Is left alone by `other`, unless the hero has attacked that creature.
    Truce,
    /// Draws attacks meant for the hero.
    Lure,
    /// Always knows where the hero is.
    Hunting,
    /// Follows the hero to other floors, unless it is helpless or rooted.
    Following,
    /// Never wakes unless harmed or made to.
    Dormant,
    /// Shoots in a cone.
    Spread,
    /// Cannot be seen at all, even by its own player.
    Vanished,
    /// On a status: can only step away from whoever caused it.
    Terrified,
    /// On a status: attacks the foes of whoever caused it, or else stays near that creature.
    Enthralled,
    /// Slips away from the hero and from noise.
    Shy,
    /// Follows the tactic `follow leader` when it has nothing else to do.
    Escorting,
    /// On an item: cannot be taken off or dropped once equipped.
    Stuck,
    /// Is shown to the hero, though out of sight.
    Sensed,
}

/// When something happens to the holder, do something.
#[derive(Model, Clone, Debug)]
pub struct Rule {
    pub span: Span,
    /// The event.
    pub when: Trigger,
    /// With `when: turn`, the turns between firings.
    pub every: Option<Amount>,
    /// What must also hold.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// How often the event is ignored first: with `3 per 100 turns`, the rule fires from the fourth time.
    pub past: Option<Limit>,
    /// How often it can fire.
    pub limit: Option<Limit>,
    /// What happens, in order. A step without `to` acts on `self`.
    #[model(key = "do")]
    pub steps: Vec<Step>,
    /// Your own rule text, in place of the generated text.
    #[model(build_only)]
    pub describe: Option<Wording>,
    /// Identifies the rule in saves and in the coverage check.
    #[model(identity)]
    pub key: u64,
}

/// An event that a rule can wait for. `self`, `player`, `tile`, `bond` and `god` are always known.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
#[model(flags)]
pub enum Trigger {
    /// A turn passes.
    Turn,
    /// The rule begins to apply: a creature appears, a status begins, gear is equipped, a cover is laid
    /// over it, or a band, phase or threshold is reached.
    Start,
    /// The status, the cover, or the summoned creature's time runs out. A cure skips this.
    Expire,
    /// `self` has spent time on anything but the later turns of a wind-up.
    Act,
    /// `self` enters `tile`.
    Step,
    /// `self` hits `other` with `item`, for `amount`.
    Hit,
    /// `self` misses `other` with `item`.
    Miss,
    /// `other` hits `self` with `item`, for `amount`.
    Struck,
    /// `self` deals `amount` of `damage` to `other`.
    Harm,
    /// `self` takes `amount` of `damage`, and `other` is who dealt it, if anyone did.
    Hurt,
    /// `self` kills `other` with `damage`.
    Kill,
    /// `self` is about to die. The first rule that restores health saves it.
    Dying,
    /// `self` dies. `other` is the killer, if there is one.
    Die,
    /// `self`, the hero, sees `other` for the first time. It is number `amount` of its kind to be seen.
    Sight,
    /// `other`, the hero, sees `self` for the first time.
    Seen,
    /// `other`, a foe, steps next to `self`.
    Approach,
    /// `self` picks up `amount` of `item`.
    Take,
    /// `self` uses `item`.
    Use,
    /// `self` uses the spell or ability that `event` names.
    Cast,
    /// `self` destroys `item`, or the terrain that `event` names.
    /// Terrain that a `turn` or `start` rule changes does not count, unless the rule is a status's.
    Destroy,
    /// `self` enters a room for the first time.
    Discover,
    /// `self` learns what `item` is.
    Identify,
    /// `self` arrives on a floor.
    Arrive,
    /// `self` is about to leave a floor.
    Leave,
    /// The meter that `event` names changes by `amount`, other than by refilling.
    Change,
    /// `other` sends `self` the tag that `event` names.
    Signal,
    /// `self` is about to open `tile` or use one of its actions. The rules of that terrain fire too.
    Touch,
    /// `other` misses `self` with `item`, by `amount`.
    Dodge,
    /// `other`, a foe, is about to step away from beside `self`.
    Withdraw,
    /// `self` drops or throws `item`, which comes to rest on `tile`.
    Drop,
    /// `self`, the hero, reaches level `amount`. The event is `first` unless that level had been lost.
    Level,
}

/// How often: `once per floor`, `5 per floor`, `once per run`, `once per 10 turns`. For a
/// monster, `per run` means in its whole life. In an item's rules and uses it counts for that one item, unless the
/// item `stacks`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Limit {
    pub times: i32,
    pub per: Period,
}

/// The period that a limit counts over.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Period {
    Floor,
    Run,
    Turns(i32),
}
