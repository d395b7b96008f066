//! What the hero perceives of a step. An event holds nothing that the hero could not know.

use super::{Letter, Templates, Track};
use crate::base::Pos;
use crate::content::{
    AbilityId, Action, Band, CampaignId, Color, DamageTypeId, Disguise, EndingId, GodId, Id,
    ItemId, Message, MeterId, MonsterId, RegionId, StatId, StatusId, TalentId, TerrainId,
    Threshold, Tone, VaultId,
};

/// A creature as the hero would name it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ActorView {
    You,
    Monster { kind: MonsterId, templates: Templates, title: u8 },
    Unseen,
}

/// An item as the hero knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemView {
    /// What it is, once identified.
    pub kind: Option<ItemId>,
    /// The kind's name, or its name while unknown. It may hold `{spell}` and `{monster}`.
    pub name: &'static str,
    pub glyph: char,
    pub color: Color,
    pub count: i32,
    /// The templates known to be on it.
    pub templates: Templates,
    pub spell: Option<AbilityId>,
    pub monster: Option<MonsterId>,
    pub uses_left: Option<i32>,
    pub loaded: i32,
    pub plus: i16,
    pub temper: i16,
    /// The word for using it, if it has a use.
    pub verb: Option<&'static str>,
    /// Whether it can be worn or wielded.
    pub equipment: bool,
    /// Whether it cannot be picked up.
    pub fixed: bool,
    /// Whether the hero has had it before.
    pub taken: bool,
    /// For a key that belongs to one vault, the floor of that vault.
    pub fits_on: Option<i32>,
    /// Whether taking it works a machine.
    pub prize: bool,
    /// Its key, if it is in the pack.
    pub letter: Option<Letter>,
    pub equipped: bool,
}

impl ItemView {
    /// What using it does, if that is known.
    pub fn action(&self) -> Option<&'static Action> {
        let item = self.kind?.get();
        let casts = item.casts || item.action.is_some_and(|own| own.hints.casts_held);
        self.spell.filter(|_| casts).map(|spell| &spell.get().action).or(item.action)
    }
}

/// Who and what the roles of a message stand for.
#[derive(Clone, Copy)]
pub struct MessageRoles {
    pub me: ActorView,
    pub other: ActorView,
    pub it: ActorView,
    pub item: Option<ItemView>,
    pub god: Option<GodId>,
    pub amount: i32,
}

/// The dice of one attack, in a campaign where both sides roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rolls {
    pub attacker: ActorView,
    pub target: ActorView,
    /// Each side's die, and what it adds.
    pub attack: (i32, i32),
    pub defense: (i32, i32),
    pub landed: Option<DamageRolls>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DamageRolls {
    /// The count and sides of the damage dice, critical ones included.
    pub dice: Option<(i32, i32)>,
    pub damage: i32,
    pub protection: i32,
}

#[derive(Clone, Copy)]
pub enum Event {
    Rolled(Rolls),
    /// `verb` is the monster's own word for its melee attack, such as "bites".
    Hit {
        attacker: ActorView,
        target: ActorView,
        verb: Option<&'static str>,
        ranged: bool,
        critical: bool,
        damage: i32,
        /// Whether the attack is one that never does damage.
        harmless: bool,
    },
    Missed {
        attacker: ActorView,
        target: ActorView,
        ranged: bool,
    },
    /// An attack that found nobody.
    HitNothing {
        attacker: ActorView,
        ranged: bool,
    },
    Misfired(ActorView),
    /// Damage other than a blow's or a shot's.
    Damaged {
        target: ActorView,
        amount: i32,
        kind: DamageTypeId,
        status: Option<StatusId>,
        terrain: Option<TerrainId>,
    },
    /// A monster loses health that is not dealt as damage.
    Drained {
        target: ActorView,
        amount: i32,
    },
    /// Immune to the damage or status just aimed at it.
    Unaffected(ActorView),
    /// Another creature, healed by the player's action.
    Healed(ActorView),
    Died {
        victim: ActorView,
        by_you: bool,
    },
    /// A change in one of the hero's shown meters, other than by damage or refilling.
    Meter {
        meter: MeterId,
        change: i32,
    },
    Band {
        meter: MeterId,
        band: &'static Band,
    },
    StatusBegan(ActorView, StatusId),
    StatusEnded(ActorView, StatusId),
    Said {
        message: &'static Message,
        tone: Tone,
        roles: MessageRoles,
    },
    /// The ability's `announce`, if it has one, replaces the usual words.
    Invoked {
        ability: AbilityId,
        roles: MessageRoles,
    },
    /// The item as it was known before it was used.
    Used(ActorView, ItemView),
    /// For animation: something flies between two tiles.
    Shot {
        from: Pos,
        to: Pos,
        color: Color,
    },
    /// For animation.
    Blast {
        center: Pos,
        radius: i32,
        color: Color,
    },
    /// A creature comes into view, for the first time if `first`.
    Spotted {
        who: ActorView,
        first: bool,
    },
    Appeared(ActorView),
    Vanished(ActorView),
    /// A monster turns back into the terrain that it came from.
    RevertedToTerrain(ActorView, TerrainId),
    /// An illusion has been touched.
    Dispelled(ActorView),
    MirageFaded(TerrainId),
    Woke(ActorView),
    Noticed(ActorView),
    Fled(ActorView),
    Teleported(ActorView),
    Pushed {
        who: ActorView,
        pulled: bool,
    },
    Morphed {
        from: ActorView,
        to: ActorView,
    },
    /// Confusion has replaced the chosen action.
    Stumbled(ActorView),
    Took(ItemView),
    Dropped(ActorView, ItemView),
    Threw(ActorView, ItemView),
    Stole {
        thief: ActorView,
        victim: ActorView,
        item: ItemView,
    },
    /// One of a carried item has gone into a lock, a sconce or the like.
    Spent(ItemView),
    /// Being terrified or enthralled has replaced the chosen action.
    Compelled {
        who: ActorView,
        terrified: bool,
    },
    Equipped(ItemView),
    Unequipped(ItemView),
    Reloaded(ItemView),
    /// An item is made within sight.
    Created(ItemView),
    Destroyed(ItemView),
    Identified(ItemView),
    /// A curse is removed from an item. The item is shown as it was before.
    CurseLifted(ItemView),
    Bought {
        item: ItemView,
        price: i32,
    },
    Sold {
        item: ItemView,
        price: i32,
    },
    Learned(AbilityId),
    TalentLearned(TalentId),
    /// An item is changed for better or worse. The item is shown as it is now.
    ItemChanged(ItemView),
    /// An ending is reached, and the run goes on.
    EndingReached(EndingId),
    /// The spell of an item just read was known already, or its `lock` does not hold.
    NotLearned {
        spell: AbilityId,
        known: bool,
    },
    Found(TerrainId),
    Entered(VaultId),
    /// A machine changes known terrain into other terrain or, with `None`, only what the hero has not seen.
    MachineWorked(Option<(TerrainId, TerrainId)>),
    /// A captive joins the hero.
    Freed(ActorView),
    /// A creature goes down a hole.
    Fell(ActorView, TerrainId),
    ItemFell(ItemView, TerrainId),
    /// A creature that cannot fall is put back beside a hole.
    CaughtEdge(ActorView, TerrainId),
    /// A current carries the hero.
    Swept(TerrainId),
    /// The hero had no way on, and has been moved or has had one opened.
    WayFound,
    /// A `paint` of the player's own has changed no tile.
    GroundHeld,
    /// A chain of rules or of changes of floor has reached the engine's limit.
    CutShort,
    /// `region` is given on first reaching one.
    Arrived {
        campaign: CampaignId,
        depth: i32,
        region: Option<RegionId>,
    },
    Regard {
        god: GodId,
        favor: i32,
        anger: i32,
        deed: &'static str,
        /// Whether this deed has moved this god before.
        known: bool,
    },
    Threshold {
        god: GodId,
        track: Track,
        threshold: &'static Threshold,
    },
    Level(i32),
    Raised {
        who: ActorView,
        stat: StatId,
        amount: i32,
    },
    MapRevealed,
    /// A step, or closing a door, was blocked by something that the hero cannot see.
    BlockedInDark,
    /// The `Sensed` and `SensedItem` events that follow list the whole floor, and are worth opening the log for.
    Report,
    Sensed {
        who: ActorView,
        hp: i32,
        from: Pos,
        pos: Pos,
    },
    SensedItem {
        item: ItemView,
        from: Pos,
        pos: Pos,
    },
    Rewound,
    /// The ability's `warning`, if it has one, replaces the usual words.
    WindUpBegan {
        ability: AbilityId,
        roles: MessageRoles,
    },
    WindUpBroken(ActorView, AbilityId),
    /// Magic from an item or a rule has failed, because its user is silenced.
    Silenced(ActorView),
    /// A monster is seen for what it is. The disguise's `revealed`, if it has one, replaces the usual words.
    Unmasked {
        disguise: &'static Disguise,
        roles: MessageRoles,
    },
    /// A scene has been answered with this option.
    Chose(crate::content::SceneId, &'static str),
    /// An item has as many templates as it can hold.
    ItemFull(ItemView),
    /// An item in the pack has all of its uses again.
    Recharged(ItemView),
    LevelLost(i32),
}
