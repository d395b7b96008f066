//! Terrain, vaults and the regions that floors are made from.

use super::{
    Ability, Amount, Color, Condition, ConditionalDraw, Draw, Item, Lock, RuleSet, Tag, Waivers,
};
use crate::diagnostic::Span;
use crate::schema::{Interval, Model, Pairs, Ref};

/// What a tile is made of, or what covers it. Its modifiers and rules apply to whoever is on it.
#[derive(Model, Clone, Debug)]
pub struct Terrain {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: String,
    /// Its character on the map.
    pub glyph: char,
    /// Its colour on the map, if not the region's for walls or floors.
    pub color: Option<Color>,
    /// Whether it cannot be walked on.
    pub solid: bool,
    /// Whether it cannot be seen through.
    pub opaque: bool,
    /// Whether no effect can change it.
    pub fixed: bool,
    /// Whether it forms pools with the liquid next to it.
    pub liquid: bool,
    /// Whether monsters and automatic moves avoid it, and the player is asked before entering.
    pub hazard: bool,
    /// How far it lights the tiles around it. A cover lights only its own.
    #[model(range = 0..=10)]
    pub glow: Option<i32>,
    /// The time that it takes to enter, in percent.
    #[model(default = "100", range = 1..=1000)]
    pub cost: i32,
    /// A creature, as `self`, that meets this condition ignores its cost, hazard, modifiers and rules. It
    /// cannot roll dice.
    pub spares: Option<Box<Condition>>,
    /// A creature, as `self`, that meets this condition cannot enter it. It cannot roll dice.
    pub bars: Option<Box<Condition>>,
    /// What it becomes when walked into.
    pub opens: Option<Ref<Terrain>>,
    /// The item that is used up to open it. As a feature, such a door is placed only where there is
    /// another way round.
    pub key: Option<Ref<Item>>,
    /// What it becomes when closed.
    pub closes: Option<Ref<Terrain>>,
    /// Which way it leads.
    pub stairs: Option<Way>,
    /// What must be true of the hero to take these stairs. It cannot roll dice.
    pub lock: Option<Lock>,
    /// What it looks like until it is found or its rules fire.
    pub disguise: Option<Ref<Terrain>>,
    /// Makes it a cover, which lies on other terrain for so many turns.
    pub lasts: Option<Amount>,
    /// Makes it a gas: a cover that flows out over open ground and thins until it is gone. Its rules and modifiers
    /// read the volume on their tile as `power`.
    pub gas: Option<Gas>,
    /// The layer that a cover lies in. It replaces only a cover of the same layer. A `gas` is always in that layer.
    #[model(default = "surface")]
    pub layer: Layer,
    /// The terrain that a cover leaves when it runs out.
    pub becomes: Option<Ref<Terrain>>,
    /// Whether its tiles are shown as marked, like those of a wind-up, to warn of what is about to happen there.
    pub warning: bool,
    /// How a cover spreads.
    pub spreads: Option<Spreading>,
    /// Abilities that the hero can use while on it or beside it. In them, `tile` is this tile.
    pub actions: Vec<Ref<Ability>>,
    /// Whether it belongs to the god whose temple is on the floor. Whoever sees it is told which.
    pub dedicated: bool,
    /// As a feature, whether it stands against a wall. One that `opens` takes the place of a door.
    pub by_wall: bool,
    /// As a feature, a second terrain that is placed in a straight line from it: in a wall within 5 tiles
    /// if that terrain is solid, and otherwise 2 tiles away.
    pub partner: Option<Ref<Terrain>>,
    /// How often a draw by tag yields it. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// The direction of stairs.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Way {
    Up,
    Down,
}

/// Where a cover lies. A tile holds one cover in each layer.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Layer {
    /// On the ground, as fire, webs and oil do.
    Surface,
    /// In the air.
    Gas,
    /// Nowhere that fire or wind can reach, as a magic zone does.
    Zone,
}

/// How much there is of a gas. Each turn a tile shares its volume evenly with the open tiles around it.
#[derive(Model, Clone, Debug)]
#[model(short = "volume")]
pub struct Gas {
    /// What `paint` puts on each tile. 100 fills a few tiles for about five turns, and 2000 a room for about twenty.
    #[model(range = 1..=60_000)]
    pub volume: Amount,
    /// The percent that a tile loses each turn. It loses at least 1.
    #[model(default = "5", range = 0..=100)]
    pub thins: i32,
}

/// How fire or gas reaches the tiles beside it.
#[derive(Model, Clone, Debug)]
pub struct Spreading {
    /// The percent chance for each neighbour, each turn.
    #[model(range = 1..=100)]
    pub chance: i32,
    /// The tag of what it spreads to. Without fuel it spreads over any open ground, and all of it ends together.
    pub fuel: Option<Ref<Tag>>,
    /// What its fuel becomes.
    pub leaves: Option<Ref<Terrain>>,
}

/// A range of floors that share their layout, monsters and items.
#[derive(Model, Clone, Debug)]
pub struct Region {
    /// The name that players see.
    pub name: String,
    /// What the log says on first arriving.
    pub flavor: String,
    /// Its floors.
    #[model(range = 1..=255)]
    pub depth: Interval,
    /// Tiles across.
    #[model(range = 30..=160)]
    pub width: i32,
    /// Tiles down.
    #[model(range = 18..=80)]
    pub height: i32,
    /// The terrain of its structure.
    pub built_of: RegionTerrain,
    /// The colour of solid terrain that names none.
    #[model(default = "silver")]
    pub wall_color: Color,
    /// The colour of other terrain that names none.
    #[model(default = "gray")]
    pub floor_color: Color,
    /// The least and greatest width of the plots that the floor is cut into, one for each room.
    #[model(default = "14..30", range = 8..=80)]
    pub plots: Interval,
    /// The shapes of its rooms. List one twice to make it twice as common.
    #[model(default = "[plain]")]
    pub rooms: Vec<RoomShape>,
    /// Extra corridors, in percent of the rooms.
    #[model(default = "25", range = 0..=100)]
    pub loops: i32,
    /// The percent of doorways that have a door.
    #[model(default = "60", range = 0..=100)]
    pub doors: i32,
    /// The percent of rooms that are unlit. Corridors always are.
    #[model(default = "40", range = 0..=100)]
    pub dark: i32,
    /// The percent of monster groups that start asleep.
    #[model(default = "60", range = 0..=100)]
    pub asleep: i32,
    /// Pools and other patches of terrain.
    pub patches: Vec<Patch>,
    /// Its special rooms.
    #[model(draws = "vaults")]
    pub vaults: Vec<ConditionalDraw>,
    /// Single tiles, such as traps and chests.
    #[model(draws = "terrain")]
    pub features: Vec<ConditionalDraw>,
    /// Its monsters. Each one drawn comes with its `group`.
    #[model(draws = "monsters")]
    pub monsters: Vec<ConditionalDraw>,
    /// The items lying about.
    #[model(draws = "items")]
    pub items: Vec<ConditionalDraw>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// The terrain that a region's structure is made of.
#[derive(Model, Clone, Debug)]
pub struct RegionTerrain {
    /// Walls and rock.
    pub wall: Ref<Terrain>,
    /// Rooms and corridors.
    pub floor: Ref<Terrain>,
    /// Doors.
    pub door: Ref<Terrain>,
    /// The stairs up.
    pub up: Ref<Terrain>,
    /// The stairs down.
    pub down: Ref<Terrain>,
}

/// The outline of a room.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum RoomShape {
    /// A rectangle.
    Plain,
    /// An oval.
    Round,
    /// Two rectangles that cross.
    Cross,
    /// A hall with rows of pillars.
    Pillared,
    /// A ragged cave.
    Cavern,
}

/// Patches of one terrain in a region's rooms.
#[derive(Model, Clone, Debug)]
pub struct Patch {
    /// The terrain, which can be walked on.
    pub terrain: Ref<Terrain>,
    /// Other terrain for the tiles that the patch wholly surrounds.
    pub core: Option<Ref<Terrain>>,
    /// How many patches a floor has.
    pub count: Amount,
    /// The tiles in each.
    pub size: Amount,
}

/// A room drawn by hand.
#[derive(Model, Clone, Debug)]
pub struct Vault {
    /// The name that players see.
    pub name: String,
    /// What the log says on first entering.
    pub flavor: String,
    /// The floors where it can be drawn.
    #[model(range = 1..=255)]
    pub depth: Interval,
    /// How often it is drawn, relative to the other vaults of its floor. 0 is never.
    #[model(default = "10", range = 0..=10_000)]
    pub frequency: i32,
    /// Labels that draws can ask for.
    pub tags: Vec<Ref<Tag>>,
    /// Whether it is unlit.
    pub dark: bool,
    /// Whether it is a temple. Its god is chosen at random for each floor.
    pub temple: bool,
    /// The drawing. `#` is the region's wall, `.` its floor, `+` a door and `@` where the monster whose
    /// lair this is waits. Its edge is `#`, with a `+` wherever a corridor may join.
    pub map: Drawing,
    /// What every other character in the map stands for.
    pub legend: Pairs<char, VaultSign>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Rows of characters, as a block of text.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Drawing {
    pub span: Span,
    pub rows: Vec<String>,
}

/// What a character in a vault's map stands for.
#[derive(Model, Clone, Debug)]
#[model(short = "terrain")]
pub struct VaultSign {
    /// The terrain, if not the region's floor.
    #[model(draws = "terrain")]
    pub terrain: Option<Draw>,
    /// The monster placed there.
    #[model(draws = "monsters")]
    pub monster: Option<ConditionalDraw>,
    /// The item placed there.
    #[model(draws = "items")]
    pub item: Option<ConditionalDraw>,
}
