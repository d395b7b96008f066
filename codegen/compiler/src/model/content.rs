//! The list of tables, and all the content that they hold.

use super::scenario::Scenario;
use super::{
    Ability, Campaign, Class, CoreMeter, CoreStat, DamageType, Ending, GameInfo, God, Group, Item,
    Meter, Monster, Race, Region, Scene, Slot, Stat, Status, Table, Tag, Talent, Template, Terrain,
    Trait, Vault, Vendor,
};
use crate::diagnostic::Span;
use crate::schema::{Entry, Kind, Link, Model, Read, Record, Ref, Shape as AnyShape, Tabled, Walk};

/// Something done to each table in turn, whatever its type.
pub trait EachTable {
    fn table<T: Tabled + Read>(&mut self, entries: &mut Vec<Entry<T>>);
}

/// An entry of any table.
#[derive(Clone, Copy)]
pub struct AnyEntry<'a> {
    /// A link to the entry. Its span is where the entry's id is written.
    pub link: Link,
    pub id: &'a str,
    pub campaign: usize,
    pub value: &'a dyn Model,
}

/// An id that old saves may hold, and that the campaign has since renamed or retired.
#[derive(Debug)]
pub struct FormerId {
    pub kind: &'static Kind,
    pub campaign: usize,
    pub id: String,
    pub span: Span,
    /// The place of the entry that took over, unless it is retired.
    pub successor: Option<usize>,
}

macro_rules! tables {
    ($($table:ident: $type:ident, $noun:literal, $keys:expr;)*) => {
        enum Position {
            $($type,)*
        }

        $(impl Tabled for $type {
            const KIND: &'static Kind = &Kind {
                index: Position::$type as usize,
                table: stringify!($table),
                noun: $noun,
                keys: &$keys,
                entry: <$type as Record>::TYPE,
            };
        }

        impl std::ops::Index<Ref<$type>> for Content {
            type Output = Entry<$type>;

            fn index(&self, reference: Ref<$type>) -> &Entry<$type> {
                &self.$table[reference.index]
            }
        })*

        /// The tables of the game.
        pub const KINDS: &[&Kind] = &[$($type::KIND),*];

        /// All that a file can hold: the tables, and scenarios.
        pub const WRITTEN_KINDS: &[&Kind] = &[$($type::KIND,)* Scenario::KIND];

        /// The entries of every campaign, resolved.
        #[derive(Default, Debug)]
        pub struct Content {
            pub game: GameInfo,
            $(pub $table: Vec<Entry<$type>>,)*
            /// Scenarios are not compiled into the game, so `entries` leaves them out.
            pub scenarios: Vec<Entry<Scenario>>,
            /// In the order of campaigns, tables and ids.
            pub former: Vec<FormerId>,
        }

        impl Content {
            pub fn each_table(&mut self, each: &mut impl EachTable) {
                $(each.table(&mut self.$table);)*
                each.table(&mut self.scenarios);
            }

            /// The entry at a place in a table.
            pub fn entry(&self, kind: &'static Kind, index: usize) -> Option<AnyEntry<'_>> {
                $(if kind == $type::KIND {
                    let Entry { id, campaign, span, value } = self.$table.get(index)?;
                    return Some(AnyEntry { link: Link { kind, index, span: *span }, id, campaign: *campaign, value });
                })*
                None
            }

            /// Changes every outermost `T` of every entry.
            pub fn change_each<T: std::any::Any>(&mut self, mut change: impl FnMut(&mut T)) {
                $(self.$table.iter_mut().for_each(|entry| entry.value.change_each(&mut change));)*
            }
        }
    };
}

tables! {
    campaigns: Campaign, "campaign", [];
    stats: Stat, "stat", ["stats"];
    meters: Meter, "meter", ["meters"];
    tags: Tag, "tag", ["tags"];
    damage_types: DamageType, "damage type", ["damage_types"];
    slots: Slot, "slot", ["slots"];
    traits: Trait, "trait", ["traits"];
    statuses: Status, "status", ["statuses"];
    templates: Template, "template", ["templates"];
    races: Race, "race", ["races"];
    classes: Class, "class", ["classes"];
    talents: Talent, "talent", ["talents"];
    monsters: Monster, "monster", ["monsters"];
    items: Item, "item", ["items", "weapons", "armor"];
    abilities: Ability, "spell or ability", ["spells", "abilities"];
    terrain: Terrain, "terrain", ["terrain"];
    vaults: Vault, "vault", ["vaults"];
    regions: Region, "region", ["regions"];
    tables: Table, "table", ["tables"];
    vendors: Vendor, "vendor", ["vendors"];
    gods: God, "god", ["gods"];
    endings: Ending, "ending", ["endings"];
    groups: Group, "group", ["groups"];
    scenes: Scene, "scene", ["scenes"];
}

impl Tabled for Scenario {
    const KIND: &'static Kind = &Kind {
        index: KINDS.len(),
        table: "scenarios",
        noun: "scenario",
        keys: &["scenarios"],
        entry: Self::TYPE,
    };
}

/// The top-level keys under which entries of these kinds are written, each with its kind.
pub fn sections(
    kinds: &[&'static Kind],
) -> impl Iterator<Item = (&'static str, &'static Kind)> + Clone {
    kinds.iter().flat_map(|&kind| kind.keys.iter().map(move |&key| (key, kind)))
}

/// The types that the game needs though no entry holds them.
pub const ENGINE_TYPES: &[fn() -> AnyShape] = &[GameInfo::shape, CoreStat::shape, CoreMeter::shape];

impl Content {
    pub fn entries_of(&self, kind: &'static Kind) -> impl Iterator<Item = AnyEntry<'_>> {
        (0..).map_while(move |index| self.entry(kind, index))
    }

    /// Every entry, table by table.
    pub fn entries(&self) -> impl Iterator<Item = AnyEntry<'_>> {
        KINDS.iter().flat_map(|kind| self.entries_of(kind))
    }
}
