//! What the roles of a rule stand for.

use super::Area;
use crate::base::Pos;
use crate::content::{
    AbilityId, Blow, DamageTypeId, GodId, ItemId, MeterId, Role, StatusId, TagId, TerrainId,
};
use crate::world::{ActorId, HERO, ObjectId, Place, Regard, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Actor(ActorId),
    Tile(Pos),
    Object(ObjectId),
}

impl Target {
    pub fn actor(self) -> Option<ActorId> {
        if let Self::Actor(id) = self { Some(id) } else { None }
    }

    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(id) = self { Some(id) } else { None }
    }

    pub fn pos(self, world: &World) -> Pos {
        match self {
            Self::Actor(id) => world.actor(id).pos,
            Self::Tile(pos) => pos,
            Self::Object(id) => match world.object(id).place {
                Place::Ground(pos) | Place::Stock(pos) | Place::Inside(pos) => pos,
                Place::Pack { owner, .. } => world.actor(owner).pos,
                Place::Gone => world.hero().pos,
            },
        }
    }
}

bitflags::bitflags! {
    /// The states that an event can have.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct EventFlags: u8 {
        const MELEE = 1;
        const RANGED = 1 << 1;
        const WEAPON = 1 << 2;
        const SPELL = 1 << 3;
        const CRITICAL = 1 << 4;
        const FIRST = 1 << 5;
        const DEEPER = 1 << 6;
    }
}

impl EventFlags {
    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::empty() }
    }
}

/// What the role `event` stands for.
#[derive(Clone, Copy, Default)]
pub struct EventContext {
    pub flags: EventFlags,
    pub damage_type: Option<DamageTypeId>,
    pub meter: Option<MeterId>,
    pub ability: Option<AbilityId>,
    pub item: Option<ItemId>,
    pub status: Option<StatusId>,
    pub terrain: Option<TerrainId>,
    pub signal: Option<TagId>,
    pub tags: &'static [TagId],
}

impl EventContext {
    pub fn of_ability(ability: AbilityId) -> Self {
        Self { ability: Some(ability), ..Self::with_flag_if(EventFlags::SPELL, ability.magic) }
    }

    pub fn with_flag_if(flags: EventFlags, when: bool) -> Self {
        Self { flags: flags.only_if(when), ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub me: ActorId,
    pub other: Option<ActorId>,
    pub item: Option<ObjectId>,
    pub tile: Option<Pos>,
    pub it: Option<Target>,
    pub god: Option<GodId>,
    /// The creature that is dealing damage without a weapon, so that the weapon in its hand does
    /// not count.
    pub bare_handed: Option<ActorId>,
    /// The tile that selectors are centred on, if it is not that of `me`.
    pub focus: Option<Pos>,
    pub area: Option<&'a Area>,
    pub amount: i32,
    pub difficulty: i32,
    pub power: i32,
    pub context: EventContext,
    /// The serial number of the item whose rule or use this is, or 0.
    pub serial: u32,
    /// The further blow that `me` is striking.
    pub blow: Option<&'static Blow>,
    /// Whether conditions go by what the player can tell, as those that refuse a command must.
    pub by_sight: bool,
    /// How many stats are being worked out around this one.
    pub nesting: u8,
}

impl Scope<'_> {
    /// The scope of a creature outside any event.
    pub fn of(me: ActorId) -> Self {
        Self {
            me,
            other: None,
            item: None,
            tile: None,
            it: None,
            god: None,
            bare_handed: None,
            focus: None,
            area: None,
            amount: 0,
            difficulty: 0,
            power: 0,
            context: EventContext::default(),

            serial: 0,
            blow: None,
            by_sight: false,
            nesting: 0,
        }
    }

    /// The same scope from another creature's side: it becomes `me`, and the present `me` becomes
    /// `other`.
    pub fn for_actor(&self, id: ActorId) -> Self {
        if id == self.me {
            *self
        } else {
            Self { me: id, other: Some(self.me), blow: None, ..*self }
        }
    }

    pub fn with_it(&self, it: Target) -> Self {
        Self { it: Some(it), ..*self }
    }

    pub fn with_amount(&self, amount: i32) -> Self {
        Self { amount, ..*self }
    }

    /// What a role stands for, if it is a thing that still exists.
    #[inline]
    pub fn target(&self, world: &World, role: Role) -> Option<Target> {
        let actor = |id: Option<ActorId>| {
            id.filter(|&id| world.floor.actors.get(id).is_some()).map(Target::Actor)
        };
        match role {
            Role::Me => Some(Target::Actor(self.me)),
            Role::Other => actor(self.other),
            Role::Player => Some(Target::Actor(HERO)),
            Role::Bond => actor(world.actor(self.me).bond),
            Role::Item => {
                self.item.filter(|&id| world.floor.objects.get(id).is_some()).map(Target::Object)
            }
            Role::Tile => Some(Target::Tile(self.tile.unwrap_or(world.actor(self.me).pos))),
            Role::It => self.it,
            Role::Event | Role::God => None,
        }
    }

    pub fn actor(&self, world: &World, role: Role) -> Option<ActorId> {
        self.target(world, role)?.actor()
    }

    pub fn regard<'w>(&self, world: &'w World) -> Option<&'w Regard> {
        world.player.regard(self.god.or(world.floor.info.patron)?)
    }

    pub fn center(&self, world: &World) -> Pos {
        self.focus.unwrap_or(world.actor(self.me).pos)
    }
}
