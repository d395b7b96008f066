//! The state that belongs to the whole run and not to any floor, including what the hero has
//! learned.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{ActorId, Counters, Fallen, HERO, OpenScene, Templates, is_default};
use crate::base::ReservedVec;
use crate::content::{
    AbilityId, DamageTypeId, EndingId, GodId, Id, ItemId, MeterId, MonsterId, StatusId, TalentId,
    TemplateId, TerrainId, Threshold,
};

pub const MAX_GODS: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub progress: Progress,
    /// The hero's counters that outlast a floor.
    #[serde(rename = "ledger")]
    pub counters: Counters,
    /// The kinds of monster seen.
    #[serde(rename = "met")]
    pub monsters_seen: ReservedVec<MonsterId, 4096>,
    /// The kinds of item known, each with the spell that it holds.
    pub identified: ReservedVec<(ItemId, Option<AbilityId>), 4096>,
    /// The hidden templates that have been identified on some item.
    #[serde(default)]
    pub recognized: ReservedVec<TemplateId, 256>,
    /// The unique items that the hero has had.
    #[serde(default)]
    pub claimed: ReservedVec<ItemId, 256>,
    #[serde(default)]
    pub census: ReservedVec<Headcount, 4096>,
    #[serde(default, skip_serializing_if = "Fallen::is_empty")]
    pub fallen: Fallen,
}

/// How many of one kind of monster have been seen, and how many have died.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Headcount {
    pub monster: MonsterId,
    pub sighted: u16,
    pub slain: u16,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    /// Who takes the player's commands.
    pub controlled: ActorId,
    pub gods: ArrayVec<Regard, MAX_GODS>,
    /// For each meter with bands, the one that the hero is in.
    pub bands: ArrayVec<(MeterId, u8), 24>,
    /// Attribute points waiting to be spent.
    pub points: i32,
    pub kills: u32,
    pub last_kill: Option<MonsterId>,
    pub deepest: i32,
    /// How many floors have been made.
    pub floors_made: u32,
    /// How often the dungeon has been restocked.
    pub restocks: u32,
    pub outcome: Option<Outcome>,
    /// An ending that has been reached, though the run goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub triumph: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub talents: SmallVec<[TalentId; 128]>,
    /// The experience that skills and talents have cost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: i32,
    /// The scenes that wait for an answer. The first is the one shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenes: SmallVec<[OpenScene; 8]>,
    /// The highest level that the hero has had and lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_level: i32,
    /// The last serial number given to an item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub serials: u32,
}

impl Default for Player {
    fn default() -> Self {
        let progress = Progress {
            controlled: HERO,
            gods: ArrayVec::new(),
            bands: ArrayVec::new(),
            points: 0,
            kills: 0,
            last_kill: None,
            deepest: 0,
            floors_made: 0,
            restocks: 0,
            outcome: None,
            triumph: None,
            talents: SmallVec::new(),
            spent: 0,
            scenes: SmallVec::new(),
            lost_level: 0,
            serials: 0,
        };
        Self {
            progress,
            counters: Counters::default(),
            monsters_seen: ReservedVec::default(),
            identified: ReservedVec::default(),
            recognized: ReservedVec::default(),
            claimed: ReservedVec::default(),
            census: ReservedVec::default(),
            fallen: Fallen::default(),
        }
    }
}

impl Player {
    /// `clone_from` without allocating.
    pub fn copy_from(&mut self, source: &Self) {
        let Self {
            progress,
            counters,
            monsters_seen,
            identified,
            recognized,
            claimed,
            census,
            fallen,
        } = source;
        self.progress.clone_from(progress);
        self.counters.clone_from(counters);
        self.monsters_seen.clone_from(monsters_seen);
        self.identified.clone_from(identified);
        self.recognized.clone_from(recognized);
        self.claimed.clone_from(claimed);
        self.census.clone_from(census);
        self.fallen.copy_from(fallen);
    }

    pub fn headcount(&self, monster: MonsterId) -> Headcount {
        let counted = self.census.iter().find(|count| count.monster == monster);
        counted.copied().unwrap_or(Headcount { monster, sighted: 0, slain: 0 })
    }

    /// Adds one to a count of a kind of monster.
    pub fn count(&mut self, monster: MonsterId, which: fn(&mut Headcount) -> &mut u16) {
        if self.census.iter().all(|count| count.monster != monster) {
            self.census.push(self.headcount(monster));
        }
        for number in self.census.iter_mut().filter(|count| count.monster == monster).map(which) {
            *number = number.saturating_add(1);
        }
    }

    pub fn regard(&self, god: GodId) -> Option<&Regard> {
        self.progress.gods.iter().find(|regard| regard.god == god)
    }
}

/// What one god thinks of the hero.
#[derive(Clone, Serialize, Deserialize)]
pub struct Regard {
    pub god: GodId,
    pub favor: Gauge,
    pub anger: Gauge,
    /// The monster drawn from its pool for this run.
    pub hated: Option<MonsterId>,
    /// The keys of the rules by which the hero has changed its favor or anger.
    pub deeds: SmallVec<[u64; 48]>,
    /// Whether the hero has been rewarded for killing what it hates.
    pub hatred_known: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Gauge {
    pub value: i32,
    /// Thresholds up to here have fired and are not yet re-armed.
    pub spent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Favor,
    Anger,
}

impl Regard {
    pub fn new(god: GodId, hated: Option<MonsterId>) -> Self {
        Self {
            god,
            favor: Gauge::default(),
            anger: Gauge::default(),
            hated,
            deeds: SmallVec::new(),
            hatred_known: false,
        }
    }

    pub fn hates(&self, monster: MonsterId) -> bool {
        self.hated == Some(monster) || self.god.hates.always.contains(&monster)
    }

    /// The favor and anger thresholds that have been reached.
    pub fn thresholds(&self) -> impl Iterator<Item = &'static Threshold> + use<> {
        let reached = |all: &'static [(i32, Threshold)], value: i32| {
            all.iter().take_while(move |(at, _)| *at <= value).map(|(_, threshold)| threshold)
        };
        let god = self.god.get();
        reached(god.favor, self.favor.value).chain(reached(god.anger, self.anger.value))
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Died(Killer),
    /// An ending, and which of its variants' texts applies.
    Finished {
        ending: EndingId,
        variant: Option<u8>,
    },
    Resigned,
}

/// What took the hero's last health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Killer {
    pub monster: Option<MonsterId>,
    pub templates: Templates,
    pub title: u8,
    pub ability: Option<AbilityId>,
    pub status: Option<StatusId>,
    pub terrain: Option<TerrainId>,
    pub damage_type: Option<DamageTypeId>,
}
