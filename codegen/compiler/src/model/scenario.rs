//! Scenarios: tests written as content. The designers' tool runs them, and the game never holds one.

use super::*;

/// A test: a small map, who stands where, some commands, and what must then be true.
#[derive(Model, Clone, Debug)]
pub struct Scenario {
    /// The floor, which is walled in for you. `@` is the hero, `#` wall, `.` floor, `+` a door, and `<`
    /// and `>` are stairs. Without one, the hero stands in the middle of an empty 9 by 9 room.
    pub map: Option<Drawing>,
    /// A vault to use in place of a map, as it is drawn and with its machine in working order. The hero
    /// stands outside its first door, and what lies `elsewhere` is just behind. Each letter names its
    /// first tile, and `rig.choice` picks its variation.
    pub vault: Option<Ref<Vault>>,
    /// What every other sign stands for. A letter that stands once on the map is a name.
    pub legend: Pairs<char, LegendEntry>,
    /// Who the hero is.
    #[model(default = "{}")]
    pub hero: ScenarioHero,
    /// Stats, meters and regard to start with: `{str: 18, g.hp: 1}`.
    pub set: Pairs<Settable, Measure>,
    /// How chance falls.
    #[model(default = "{}")]
    pub rig: Rig,
    /// The floor's number.
    #[model(default = "1", range = 1..=255)]
    pub depth: i32,
    /// The run's seed.
    #[model(default = "1", range = 0..=1_000_000_000)]
    pub seed: i32,
    /// Whether the floor is unlit.
    pub dark: bool,
    /// The god whose temple is on this floor.
    pub temple: Option<Ref<God>>,
    /// Commands, changes and expectations, in order.
    pub steps: Vec<ScenarioStep>,
}

/// What a sign on a scenario's map stands for.
#[derive(Model, Clone, Debug)]
#[model(short = "is")]
pub struct LegendEntry {
    pub span: Span,
    /// A monster, terrain or item.
    pub is: Option<Thing>,
    /// The terrain, if not the region's floor. A cover lies on that floor.
    pub terrain: Option<Ref<Terrain>>,
    /// Who is there.
    #[model(draws = "monsters")]
    pub monster: Option<Box<Draw>>,
    /// What lies there, or is added to a vendor's stock.
    #[model(draws = "items")]
    pub items: Vec<Draw>,
    /// What the monster carries.
    #[model(draws = "items")]
    pub has: Vec<Draw>,
    /// Whose side the monster takes.
    #[model(default = "foe")]
    pub side: Allegiance,
    /// Whether the monster is asleep.
    pub asleep: bool,
    /// The name of the creature that the monster is bound to.
    pub bond: Option<Letter>,
    /// The vendor whose stall is there.
    pub vendor: Option<Ref<Vendor>>,
    /// Whether the tile is outside any room.
    pub corridor: bool,
    /// Whether the tile is unlit.
    pub dark: bool,
}

/// A terrain's id, or a draw of a monster or an item: `orc`, `shallow_water`, `5 gold`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Thing {
    Terrain(Ref<Terrain>),
    Monster(Box<Draw>),
    Item(Box<Draw>),
}

/// The hero of a scenario.
#[derive(Model, Clone, Debug)]
pub struct ScenarioHero {
    /// The race, if not the one that the campaign offers first.
    pub race: Option<Ref<Race>>,
    /// The class, if not the one that the campaign offers first.
    pub class: Option<Ref<Class>>,
    /// The experience level.
    #[model(default = "1", range = 1..=1000)]
    pub level: i32,
    /// Whether the hero has the health, kit and spells of a new run, in place of 1,000 health and nothing.
    pub fresh: bool,
    /// What is equipped.
    #[model(draws = "items")]
    pub wears: Vec<Draw>,
    /// What is in the pack.
    #[model(draws = "items")]
    pub has: Vec<Draw>,
    /// The spells known.
    pub knows: Vec<Ref<Ability>>,
    /// The talents known.
    pub talents: Vec<Ref<Talent>>,
}

/// How chance falls in a scenario. What is not given stays as it was.
#[derive(Model, Clone, Debug)]
pub struct Rig {
    /// `hit` (the default), `miss`, `crit`, `fair`, or the number that the attack die shows.
    pub attacks: Option<AttackLuck>,
    /// `never` (the default), `always`, `fair`, or the least percentage that comes up.
    pub chance: Option<ChanceLuck>,
    /// How checks go. By default they fail.
    pub checks: Option<CheckLuck>,
    /// How dice fall. By default they give their mean.
    pub dice: Option<DiceLuck>,
    /// Which step every `one_of` takes, from `1` (the default), or `fair`.
    pub choice: Option<ChoiceLuck>,
    /// Whether monsters act of their own accord. By default they are idle.
    pub monsters: Option<Initiative>,
    /// Whether meters recover by themselves. By default they do not.
    pub refill: Option<bool>,
    /// Whether scenes are shown. By default they are.
    pub scenes: Option<bool>,
}

/// `hit`, `miss`, `crit`, `fair`, or the number that the attack die shows.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum AttackLuck {
    Hit,
    Miss,
    Crit,
    Fair,
    Shows(i32),
}

/// `never`, `always`, `fair`, or the least percentage that comes up.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct ChanceLuck {
    pub least: Option<i32>,
}

/// The number of a step of `one_of`, or `fair`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct ChoiceLuck {
    pub place: Option<usize>,
}

/// How checks go in a scenario.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum CheckLuck {
    /// All fail.
    Fail,
    /// All pass.
    Pass,
    /// They are rolled.
    Fair,
}

/// How dice fall in a scenario.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum DiceLuck {
    /// Halfway, rounded down.
    Mean,
    /// The least.
    Low,
    /// The most.
    High,
    /// They are rolled.
    Fair,
}

/// What monsters do in a scenario.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Initiative {
    /// Nothing unless told to, though their rules fire.
    Idle,
    /// As in play.
    Act,
}

/// A letter of the map, one given by `name`, or `self` for the hero.
#[derive(Model, Clone, Copy, Debug)]
#[model(phrase)]
pub struct Letter {
    pub span: Span,
    /// `@` for the hero.
    pub sign: char,
}

/// The names and the god that one line of a scenario speaks of.
#[derive(Model, Clone, Copy, Debug, Default)]
#[model(phrase)]
pub struct Mentions {
    pub it: Option<Letter>,
    pub other: Option<Letter>,
    pub god: Option<Ref<God>>,
}

/// An amount in which names can stand for roles: `g.max_hp / 2`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Measure {
    pub mentions: Mentions,
    pub expr: Expr,
}

/// A stat, a meter or a god's regard: `str`, `g.hp`, `GOD.favor`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Settable {
    pub citation: Citation,
    pub measure: Measure,
}

/// Where something is written, for the report of a failure.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Citation {
    pub span: Span,
    /// These and the text are filled in when the scenario is loaded to be run.
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub text: String,
}

impl Citation {
    pub fn new(span: Span) -> Self {
        Self { span, file: String::new(), line: 0, column: 0, text: String::new() }
    }
}

/// A step of a scenario: a command such as `cast blink`, a monster's such as `g: hit`, any effect, or
/// one of `expect`, `set`, `give`, `rig` and `name`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct ScenarioStep {
    pub citation: Citation,
    pub action: ScenarioAction,
}

/// What a step of a scenario does.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum ScenarioAction {
    /// Who does what, and how many times.
    Order(Letter, Order, i32),
    Expect(Vec<Expectation>),
    Set(Pairs<Settable, Measure>),
    Give(Vec<Draw>),
    Rig(Rig),
    Name(Pairs<char, Selector>),
    /// Who `self` is, the names that `it` and `tile` stand for, and the effect.
    Effect(Option<Letter>, Option<Letter>, Option<Letter>, Box<Step>),
}

/// A command. An item is any that has one of the marks.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Order {
    Wait,
    Move(Heading),
    MoveTo(Letter),
    Hit(Option<Letter>),
    Shoot(Option<Letter>),
    Reload,
    Invoke(Ref<Ability>, Pointing),
    Use(Vec<Mark>, Pointing),
    Equip(Vec<Mark>),
    Unequip(Vec<Mark>),
    Drop(Vec<Mark>),
    Throw(Vec<Mark>, Letter),
    Take(Vec<Mark>),
    Buy(Vec<Mark>),
    Sell(Vec<Mark>),
    Go(Way),
    Close(Letter),
    Train(Ref<Stat>),
    Learn(Ref<Talent>),
    Sneak,
    /// The first answer to the scene that has these words, and the item that it acts on.
    Choose(String, Pointing),
    Resign,
}

/// What a command is aimed at.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Pointing {
    Nothing,
    At(Letter),
    On(Vec<Mark>),
}

/// Something that must be true: `g took 25 fire`, `mana fell by 12`, `log has "burns"`, or any condition.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Expectation {
    pub citation: Citation,
    pub mentions: Mentions,
    pub claim: Claim,
    /// Whether the claim must be false.
    pub denied: bool,
}

/// What an expectation says. Its subject is the `it` of the mentions, or else the hero.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Claim {
    Holds(Test),
    Dead,
    At(Letter),
    Rose(Expr, Bounds),
    Fell(Expr, Bounds),
    Unchanged(Expr),
    Took(Bounds, Option<Ref<DamageType>>),
    Used(Ref<Ability>),
    Log(String),
    Refused(String),
    ViewShows(Vec<Mark>),
    MinimapShows(Vec<Mark>),
    Stock(Vec<Mark>),
    /// How many such items a creature carries, or lie on a tile.
    Count(Bounds, Vec<Mark>),
    /// How many shots are in the magazine of such a weapon.
    Rounds(Bounds, Vec<Mark>),
    Over,
    /// Whether the run has ended in a win or, if false, in a loss.
    Won(bool),
    /// Without an ending, in death.
    EndedIn(Option<Ref<Ending>>),
    EndingSays(String),
    /// The scene that is shown has these words in its title, its text or an answer.
    SceneSays(String),
}

/// The least and the most that a number may be.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Bounds {
    pub low: Expr,
    pub high: Expr,
}
