//! The hero and the monsters.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{AppliedStatus, MAX_STATS, Meters, Plan, WindUp, is_default};
use crate::base::{Dir, Handle, Pos};
use crate::content::{
    AbilityId, CampaignId, ClassId, CoreMeter, Disguise, Id, Likeness, MonsterId, Phase, RaceId,
    StatId, TemplateId, TerrainId,
};

pub type ActorId = Handle<Actor>;

/// The hero has the same handle on every floor.
pub const HERO: ActorId = Handle::FIRST;

/// The templates on one creature or item.
pub type Templates = [Option<TemplateId>; 3];

#[derive(Clone, Serialize, Deserialize)]
pub struct Actor {
    pub body: Body,
    pub pos: Pos,
    pub side: Side,
    #[serde(rename = "notes", default, skip_serializing_if = "is_default")]
    pub flags: ActorFlags,
    /// It acts while this is above 0.
    pub energy: i32,
    /// The turn on which a summoned creature or an illusion leaves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaves: Option<u32>,
    /// What a morphed monster turns back into, and on which turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reverts: Option<(MonsterId, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mind: Mind,
    pub meters: Meters,
    /// Lasting additions to stats: rolled attributes, levels, a monster's health.
    pub gains: ArrayVec<(StatId, i32), MAX_STATS>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub templates: Templates,
    /// Picks its personal name from a template's titles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub statuses: SmallVec<[AppliedStatus; 32]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: SmallVec<[AbilityId; 64]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hand: Hand,
    /// The way that it last stepped or struck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Option<Dir>,
    /// How many steps in a row it has taken that way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stride: u8,
    /// Whoever summoned it, or leads its group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bond: Option<ActorId>,
    /// The terrain that an animated monster turns back into when it leaves.
    #[serde(rename = "guise", default, skip_serializing_if = "is_default")]
    pub animated_terrain: Option<TerrainId>,
    /// The maximum health that a morphed monster had rolled as its true kind, if the morph replaced it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub true_health: Option<i32>,
    /// The index of the phase that it is in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default, skip_serializing_if = "is_default")]
    pub windup: Option<WindUp>,
    /// The turn on which a `spawn` brought it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spawned: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Hero { race: Option<RaceId>, class: Option<ClassId> },
    Monster(MonsterId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The hero and allies.
    Hero,
    Foe,
    /// Against everyone.
    Wild,
    Neutral,
}

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Neutral, _) | (_, Self::Neutral) => false,
            (Self::Wild, _) | (_, Self::Wild) => true,
            (ours, theirs) => ours != theirs,
        }
    }
}

/// Which of its two weapons a creature holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    #[default]
    Melee,
    Ranged,
}

/// The state of a monster's AI.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub alertness: Alertness,
    /// Where it last saw a foe, or is wandering to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Pos>,
    /// Its next steps toward the goal, last first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub route: ArrayVec<Dir, 24>,
    /// Read it through `wariness()`, which clamps it to agree with `alertness`.
    #[serde(default, skip_serializing_if = "is_default")]
    wariness: i8,
    /// The length of a sound's path to the hero, when it last listened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earshot: u8,
}

impl Mind {
    const MOST_WARY: i32 = 20;
    /// The least wariness of a creature that is awake.
    pub const DROWSY: i32 = -10;

    pub fn wariness(&self) -> i32 {
        let wariness = i32::from(self.wariness);
        match self.alertness {
            Alertness::Asleep => wariness.min(Self::DROWSY - 1),
            Alertness::Unaware => wariness.clamp(Self::DROWSY, -1),
            Alertness::Alert => wariness.max(0),
        }
    }

    pub fn set_wariness(&mut self, wariness: i32) {
        self.wariness = wariness.clamp(-Self::MOST_WARY, Self::MOST_WARY) as i8;
        self.alertness = match wariness {
            ..Self::DROWSY => Alertness::Asleep,
            Self::DROWSY..0 => Alertness::Unaware,
            0.. => Alertness::Alert,
        };
        if wariness < 0 {
            self.goal = None;
            self.route.clear();
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alertness {
    Asleep,
    Unaware,
    #[default]
    Alert,
}

bitflags::bitflags! {
    /// What has happened to a creature. The engine sets these, unlike the `Flag`s that content
    /// gives.
    #[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct ActorFlags: u32 {
        /// It was summoned without a reward, so it leaves no experience, drops or corpse.
        const SUMMONED = 1;
        /// It exists only in the hero's mind, and takes up no tile.
        const ILLUSORY = 1 << 1;
        const SEEN = 1 << 2;
        const IN_VIEW = 1 << 3;
        const HARMED_BY_HERO = 1 << 4;
        const WOUNDED = 1 << 5;
        const MOVING = 1 << 6;
        /// It has just appeared, and waits until the hero has acted.
        const FRESH = 1 << 7;
        /// Its `dying` rules have had their chance in this cascade.
        const FALLING = 1 << 8;
        const DEAD = 1 << 9;
        /// It is fleeing because of its wounds.
        const AFRAID = 1 << 10;
        /// It has fled once, and will not flee again.
        const RALLIED = 1 << 11;
        const WAITING = 1 << 12;
        const ATTACKING = 1 << 13;
        /// It has been attacked since it last acted.
        const ASSAILED = 1 << 14;
        /// The hero has attacked it, whether or not that did any harm.
        const PROVOKED = 1 << 15;
        /// It still passes for what its `disguise` names.
        const DISGUISED = 1 << 16;
        /// It has stopped lurking.
        const SPRUNG = 1 << 17;
    }
}

impl Actor {
    pub fn new(campaign: CampaignId, body: Body, pos: Pos, side: Side) -> Self {
        Self {
            body,
            pos,
            side,
            energy: 0,
            meters: Meters::zeroed(campaign),
            gains: ArrayVec::new(),
            templates: Templates::default(),
            title: 0,
            statuses: SmallVec::new(),
            spells: SmallVec::new(),
            hand: Hand::default(),
            mind: Mind::default(),
            flags: ActorFlags::empty(),
            heading: None,
            stride: 0,
            bond: None,
            leaves: None,
            reverts: None,
            animated_terrain: None,
            true_health: None,
            phase: 0,
            plan: Plan::default(),
            windup: None,
            spawned: 0,
        }
    }

    pub fn monster(&self) -> Option<MonsterId> {
        match self.body {
            Body::Monster(kind) => Some(kind),
            Body::Hero { .. } => None,
        }
    }

    /// Its kind, or for a morphed monster the kind that it will turn back into.
    pub fn true_kind(&self) -> Option<MonsterId> {
        self.reverts.map(|(kind, _)| kind).or(self.monster())
    }

    /// Its kind's phases. A morphed monster has none until it turns back.
    pub fn phases(&self) -> &'static [Phase] {
        self.monster().filter(|_| self.reverts.is_none()).map_or(&[], |kind| kind.get().phases)
    }

    pub fn current_phase(&self) -> Option<&'static Phase> {
        self.phases().get(usize::from(self.phase))
    }

    /// The disguise that it has not yet dropped.
    pub fn disguise(&self) -> Option<&'static Disguise> {
        self.flags.contains(ActorFlags::DISGUISED).then(|| self.monster()?.get().disguise)?
    }

    /// Whether it passes for an item or terrain, and so is not seen as a creature at all.
    pub fn is_posing(&self) -> bool {
        self.disguise().is_some_and(|disguise| !matches!(disguise.likeness, Likeness::Monster(_)))
    }

    pub fn is_asleep(&self) -> bool {
        self.mind.alertness == Alertness::Asleep
    }

    pub fn hp(&self) -> i32 {
        self.meters.core(CoreMeter::Hp)
    }

    /// Whether it is real and has not died.
    pub fn is_present(&self) -> bool {
        !self.flags.intersects(ActorFlags::DEAD | ActorFlags::ILLUSORY)
    }

    pub fn spend_energy(&mut self, time: i32) {
        self.energy = self.energy.saturating_sub(time);
    }

    pub fn gain(&mut self, stat: StatId, amount: i32) {
        match self.gains.iter_mut().find(|(other, _)| *other == stat) {
            Some((_, gained)) => *gained = gained.saturating_add(amount),
            None => drop(self.gains.try_push((stat, amount))),
        }
    }
}
