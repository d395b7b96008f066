//! Draws and tables: how monsters, items, terrain and vaults are chosen.

use super::{
    Ability, Amount, BarePercent, Condition, Expr, Group, Item, ItemKind, Monster, Tag, Template,
    Terrain, Vault, Waivers,
};
use crate::diagnostic::Span;
use crate::schema::{Model, Ref};

/// What to bring into the world, and how many: `goblin`, `2d4 rat`, `3d6 undead tier 1..3`,
/// `7 floor_loot`, `sword +1`, `spellbook of fireball`, `weapons tier 1..4 with cursed`. Each one is drawn separately.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Draw {
    pub span: Span,
    pub family: Family,
    pub count: Expr,
    /// Whether the count is written. If it is not, a stacking item comes as one `bundle`.
    pub counted: bool,
    /// The count, if it is written with a `%`.
    #[model(build_only)]
    pub percent: Option<BarePercent>,
    pub source: DrawSource,
    /// `+1`, `-2` or `+1..3`: the item's plus, in place of the one that it would roll.
    pub plus: Option<Box<Expr>>,
    /// `tier 1..3`: only those of these tiers.
    pub tiers: Option<Box<Tiers>>,
    /// `of fireball`: the spell that the item holds.
    pub spell: Option<Ref<Ability>>,
    /// `with cursed`: templates applied to it.
    pub templates: Vec<Ref<Template>>,
}

/// What a draw yields.
#[derive(Model, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Family {
    Monsters,
    Items,
    Terrain,
    Vaults,
}

/// The lowest and highest tier of a draw.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub struct Tiers {
    pub min: Expr,
    pub max: Expr,
}

/// What a draw chooses from. A tag, a kind, `any` and `native` choose in proportion to `frequency`.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum DrawSource {
    Monster(Ref<Monster>),
    Item(Ref<Item>),
    Terrain(Ref<Terrain>),
    Vault(Ref<Vault>),
    Group(Ref<Group>),
    Table(Ref<Table>),
    /// Any that has the tag. A vault must also suit the depth.
    Tagged(Ref<Tag>),
    /// `weapons`, `armor` or `items`.
    Kind(ItemKind),
    /// `any` of the family.
    Any,
    /// `native`: a monster, group or vault whose `depth` includes this floor.
    Native,
    /// `loved`: a monster that `god` loves.
    Loved,
    /// `champion`: the strongest monster that `god` loves and that lives on this floor or above, or
    /// else the weakest that it loves.
    Champion,
    /// `relic`: the item sacred to `god`.
    Relic,
    /// `last_kill`: the kind of monster that the hero last killed, unique ones aside.
    LastKill,
    /// `it`: the kind of the target, or the kind whose corpse the target is.
    It,
}

/// A draw that may depend on a condition. A draw by itself always happens.
#[derive(Model, Clone, Debug)]
#[model(short = "draw")]
pub struct ConditionalDraw {
    /// What is drawn.
    pub draw: Draw,
    /// What must be true for the draw to be made. `self` is the hero.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
}

/// One outcome of a table.
#[derive(Model, Clone, Debug)]
#[model(short = "draw")]
pub struct Row {
    pub span: Span,
    /// What is drawn.
    pub draw: Draw,
    /// How likely it is, relative to the table's other rows.
    #[model(default = "10", range = 0..=1_000_000)]
    pub weight: Amount,
    /// What must be true for the row to be chosen. `self` is the hero.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
}

/// A weighted choice among draws. Fill the one list that suits its use.
#[derive(Model, Clone, Debug)]
pub struct Table {
    /// A name for reports.
    pub name: Option<String>,
    /// Rows that yield monsters.
    #[model(draws = "monsters")]
    pub monsters: Vec<Row>,
    /// Rows that yield items.
    #[model(draws = "items")]
    pub items: Vec<Row>,
    /// Rows that yield terrain.
    #[model(draws = "terrain")]
    pub terrain: Vec<Row>,
    /// Rows that yield vaults.
    #[model(draws = "vaults")]
    pub vaults: Vec<Row>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}
