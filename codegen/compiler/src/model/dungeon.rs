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
    /// Whether no effect can change it. What an ending needs is changed only by its own rules and
    /// actions, and by those that name it.
    pub fixed: bool,
    /// Whether it forms pools with the liquid next to it.
    pub liquid: bool,
    /// Whether monsters and automatic moves avoid it, and the player is asked before entering.
    pub hazard: bool,
    /// Whether it is a hole, and so a `hazard`. Creatures and items on it fall to the floor below.
    pub falls: bool,
    /// Makes it a current, and so a `hazard`, which carries creatures and items one tile this way each
    /// turn. It turns with its vault, and in a river it follows the river.
    pub flows: Option<Heading>,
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
    /// another way round. In a vault that also holds the key, only that key opens it.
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
    /// Whether an ending depends on it.
    #[model(derived)]
    pub needed: bool,
    /// If it is needed, the keys of the rules and actions that may change it.
    #[model(derived)]
    pub changed_by: Vec<u64>,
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

/// A direction, clockwise from north.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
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

/// A range of floors that share their layout, monsters and items. Its numbers can be formulas of `depth`.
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
    pub width: Amount,
    /// Tiles down.
    #[model(range = 18..=80)]
    pub height: Amount,
    /// The terrain of its structure.
    pub built_of: RegionTerrain,
    /// The colour of solid terrain that names none.
    #[model(default = "silver")]
    pub wall_color: Color,
    /// The colour of other terrain that names none.
    #[model(default = "gray")]
    pub floor_color: Color,
    /// How its floors are laid out.
    #[model(default = "rooms")]
    pub layout: Layout,
    /// The least and greatest width of the plots that the floor is cut into, one for each room or cave.
    /// A grid takes the least.
    #[model(default = "14..30", range = 8..=80)]
    pub plots: Amount,
    /// The shapes of its rooms. List one twice to make it twice as common.
    #[model(default = "[plain]")]
    pub rooms: Vec<RoomShape>,
    /// Extra corridors, in percent of the rooms. In a maze, the percent of dead ends that are opened.
    #[model(default = "25", range = 0..=100)]
    pub loops: Amount,
    /// The percent of the plots that are left as solid rock, which makes the floor a shorter walk. At least four rooms
    /// remain, and all stay joined.
    #[model(default = "0", range = 0..=90)]
    pub rock: Amount,
    /// The percent of doorways that have a door.
    #[model(default = "60", range = 0..=100)]
    pub doors: Amount,
    /// The percent of rooms that are unlit. Corridors always are.
    #[model(default = "40", range = 0..=100)]
    pub dark: Amount,
    /// The percent of monster groups that start asleep.
    #[model(default = "60", range = 0..=100)]
    pub asleep: Amount,
    /// Bands of terrain that run from one edge of the floor to the other, through rooms and rock.
    pub rivers: Vec<Crossing>,
    /// Rounded bodies of terrain that spread over rooms and rock.
    pub lakes: Vec<Crossing>,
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

/// The plan of a floor.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Layout {
    /// Rooms of all sizes, joined by corridors.
    Rooms,
    /// Rooms of one size in rows and columns, joined by short passages.
    Grid,
    /// Winding caverns. They have no `rooms` or `doors`.
    Caves,
    /// A maze around a few small, plain rooms. It takes no `rooms`.
    Maze,
}

/// A river or a lake, of water, chasm or any other terrain. It spares vaults and stairs.
#[derive(Model, Clone, Debug)]
#[model(short = "terrain")]
pub struct Crossing {
    /// What it is made of.
    pub terrain: Ref<Terrain>,
    /// Other terrain for the tiles that are not on its banks.
    pub core: Option<Ref<Terrain>>,
    /// What carries corridors over it, and joins whatever it would cut off. The default is the region's floor.
    pub bridge: Option<Ref<Terrain>>,
    /// Tiles from bank to bank.
    #[model(default = "3", range = 1..=60)]
    pub width: Amount,
    /// How many a floor has.
    #[model(default = "1", range = 0..=20)]
    pub count: Amount,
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
    /// How many patches a floor has, at most 1,000.
    pub count: Amount,
    /// The tiles in each.
    pub size: Amount,
}

/// A room drawn by hand.
#[derive(Model, Clone, Debug)]
pub struct Vault {
    /// Its name in the codex and in reports. A player who enters it reads its `flavor`.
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
    /// Whether it is a whole floor, of its own size. Its map then has no door in its edge, and has `<`
    /// where the hero arrives and `>` for the stairs down.
    pub whole_floor: bool,
    /// Which ways round it can be placed.
    #[model(default = "mirrored")]
    pub facing: Facing,
    /// The drawing. `#` is the region's wall, `.` its floor, `+` a door and `@` where the monster whose
    /// lair this is waits. Its edge is `#`, with a `+` wherever a corridor may join.
    pub map: Drawing,
    /// What every other character in the map stands for. Where two signs that have been worked change
    /// the same tiles, the one that is listed later has its way.
    pub legend: Pairs<char, VaultSign>,
    /// Groups of signs that trade places at random: `[ab]`.
    pub shuffle: Vec<String>,
    /// Signs that become one of some others, all alike: `{"?": "#."}`.
    pub vary: Pairs<char, String>,
    /// Signs that become one of some others, tile by tile: `{",": "..~"}`.
    pub scatter: Pairs<char, String>,
    /// Whether it holds something that an ending depends on, so that it is never left out.
    #[model(derived)]
    pub needed: bool,
    /// The keys that it holds for its own doors.
    #[model(derived)]
    pub keys: Vec<Ref<Item>>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// The ways round that a vault can be placed.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Facing {
    /// Only as it is drawn.
    Fixed,
    /// Mirrored at random, each way.
    Mirrored,
    /// Mirrored, and also turned on its side where that fits.
    Turned,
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
    /// Whether it is left out of the map, and placed once in another room of the floor.
    pub elsewhere: bool,
    /// Whether its monster takes no side until the hero steps beside it. It then fires its `approach`
    /// rules and becomes an ally.
    pub captive: bool,
    /// What works it, once, so that it makes its `changes`.
    pub when: Option<Cue>,
    /// What the tiles of these signs then become, in this vault alone: `{G: floor}`.
    pub changes: Pairs<char, Ref<Terrain>>,
}

/// What works a sign of a vault.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cue {
    /// The hero steps on one of its tiles. If it only opens ways, an item that lands there does as well.
    Step,
    /// The hero uses one of its terrain's `actions`.
    Use,
    /// One of its items leaves its tile.
    Take,
    /// All of its monsters are dead or gone.
    Die,
}
