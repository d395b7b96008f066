//! [`Sim`]: the world, its dice, and the working memory of a step, which is never saved.

use std::collections::VecDeque;

use foldhash::{HashSet, HashSetExt};

use crate::base::{BoundedVec, Pathfinder, Pos, Random, ReservedVec, Size};
use crate::content::{AbilityId, DamageTypeId, TerrainId, Trigger};
use crate::query::{self, ActiveRuleSet, Dice, Eval, EventContext, Scope, Stream, Targets};
use crate::world::{ActorId, ActorView, CounterId, Event, ItemView, MAX_ACTORS, ObjectId, World};

/// The events and firings that a cascade has room for. A larger one allocates.
const RESERVED: usize = 4096;
/// Every cascade ends, but a great many rules that all set one another off could make one very long. It is cut
/// short at this many events or firings, so that the game cannot freeze.
const LONGEST_CASCADE: usize = 1 << 18;

pub struct Sim {
    pub world: World,
    pub dice: Dice,
    /// What the hero has perceived in this step.
    pub events: ReservedVec<Event, 2048>,
    pub queued: VecDeque<TriggerEvent>,
    /// The rules fired in this cascade.
    pub firings: BoundedVec<Firing, LONGEST_CASCADE, RESERVED>,
    /// The firings of this cascade that answered an event which an event of the same kind led to.
    pub chained_firings: HashSet<ChainedFiring>,
    /// The index in `firings` of the rule that is running.
    pub cause: Option<u32>,
    /// Creatures with no health left. Once the queue is empty, each is either saved by a `dying`
    /// rule or killed.
    pub pending_deaths: BoundedVec<TriggerEvent, MAX_ACTORS>,
    /// Whether something dead or used up is waiting to be removed.
    pub needs_cleanup: bool,
    /// Whether `dying` rules are running. They cannot deal damage.
    pub in_dying_rule: bool,
    pub request: Option<Request>,

    pub targets: Targets,
    pub paths: Pathfinder,
    /// The gas that is leaving each tile for each of its neighbours in this turn.
    pub gas_flows: ReservedVec<(Pos, TerrainId, u16), { Size::MAX.area() }>,
    /// The tiles that monsters' searches have tried in this turn.
    pub tiles_searched: usize,
    pub(super) sound_map: super::sound::SoundMap,
    /// How many rules or effects have been dropped, because a cascade was too long or a floor had no room at all.
    pub dropped_reactions: u32,
    pub misapplied: crate::world::Misapplied,
    /// The rules fired and damage dealt, for scenarios to check. It is `None` in a real run.
    pub trace: Option<Vec<TraceEntry>>,
}

/// Something that has happened to a creature, which may trigger its rules.
#[derive(Clone, Copy)]
pub struct TriggerEvent {
    pub trigger: Trigger,
    pub me: ActorId,
    pub other: Option<ActorId>,
    pub item: Option<ObjectId>,
    pub tile: Option<Pos>,
    pub amount: i32,
    pub context: EventContext,
    /// If set, only this rule set is triggered, as when a status starts.
    pub only: Option<ActiveRuleSet>,
    pub cause: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Firing {
    pub counter_id: CounterId,
    pub cause: Option<u32>,
    pub trigger: Trigger,
    /// The index of the firing that began its chain.
    pub root: u32,
}

/// Names a firing that may happen only once in its chain: the chain's root, the rule, `self` and `other`.
pub type ChainedFiring = (u32, CounterId, ActorId, Option<ActorId>);

/// A change that cannot be made in the middle of a cascade, and so waits for its end.
#[derive(Clone, Copy)]
pub enum Request {
    /// Go to this depth, by the stairs or else to a random tile.
    Travel { depth: i32, by_stairs: bool },
    /// Go back a turn, and pay again for the ability that asked.
    Rewind(Option<AbilityId>),
}

#[derive(Clone, Copy)]
pub enum TraceEntry {
    /// The rule or action with this key took effect.
    Fired(u64),
    Damage {
        target: ActorId,
        kind: DamageTypeId,
        listed: i32,
        dealt: i32,
    },
}

impl TriggerEvent {
    pub fn new(trigger: Trigger, me: ActorId) -> Self {
        Self {
            trigger,
            me,
            other: None,
            item: None,
            tile: None,
            amount: 0,
            context: EventContext::default(),
            only: None,
            cause: None,
        }
    }

    /// The same event from the other creature's side, as `struck` is to `hit`.
    pub fn mirrored(self, trigger: Trigger) -> Option<Self> {
        Some(Self { trigger, me: self.other?, other: Some(self.me), ..self })
    }

    pub fn scope(&self) -> Scope<'static> {
        Scope {
            other: self.other,
            item: self.item,
            tile: self.tile,
            amount: self.amount,
            context: self.context,
            ..Scope::of(self.me)
        }
    }
}

impl Sim {
    pub fn new(world: World, dice: Dice) -> Box<Self> {
        Box::new(Self {
            world,
            dice,
            events: BoundedVec::default(),
            queued: VecDeque::with_capacity(RESERVED),
            firings: BoundedVec::default(),
            chained_firings: HashSet::with_capacity(RESERVED),
            cause: None,
            pending_deaths: BoundedVec::default(),
            needs_cleanup: false,
            in_dying_rule: false,
            request: None,

            targets: BoundedVec::default(),
            paths: Pathfinder::default(),
            gas_flows: ReservedVec::default(),
            tiles_searched: 0,
            sound_map: Default::default(),
            dropped_reactions: 0,
            misapplied: Default::default(),
            trace: None,
        })
    }

    /// Reads the world with the dice of play.
    pub fn rolling(&self) -> Eval<'_> {
        self.rolling_on(Stream::Play)
    }

    pub fn rolling_on(&self, stream: Stream) -> Eval<'_> {
        self.dice.rolling(&self.world, stream)
    }

    /// The stream of play, for choices that no formula describes.
    pub fn random(&self) -> &Random {
        self.dice.random(Stream::Play)
    }

    /// Whether a creature or the terrain under it may have a rule for this trigger. An item that is only
    /// being handled does not count.
    pub fn has_rule_for(&self, id: ActorId, trigger: Trigger) -> bool {
        let (floor, pos) = (&self.world.floor, self.world.actor(id).pos);
        self.world.stat_cache(id).triggers.contains(trigger.into())
            || floor.tiles[pos].has_terrain(|terrain| terrain.rule_set.reacts_to(trigger))
            || floor.cache.grounded.contains(pos)
    }

    pub fn queue(&mut self, event: TriggerEvent) {
        let is_reward = matches!(event.trigger, Trigger::Hit | Trigger::Harm | Trigger::Kill);
        if is_reward
            && event.other.is_some_and(|other| query::is_own_summon(&self.world, event.me, other))
        {
            return;
        }
        let heard = match event.only {
            Some(active) => active.rule_set.reacts_to(event.trigger),
            None => event.item.is_some() || self.has_rule_for(event.me, event.trigger),
        };
        if heard && self.queued.len() < LONGEST_CASCADE {
            self.queued.push_back(TriggerEvent { cause: self.cause, ..event });
        } else if heard {
            self.dropped_reactions += 1;
        }
    }

    /// Queues an event for its creature, and its mirror image for the other creature.
    pub fn queue_both(&mut self, event: TriggerEvent, mirror: Trigger) {
        self.queue(event);
        if let Some(mirrored) = event.mirrored(mirror) {
            self.queue(mirrored);
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Gives the player an event about a creature, if the hero can see it.
    pub fn emit_if_seen(&mut self, id: ActorId, event: impl FnOnce(ActorView) -> Event) {
        match query::actor_view(&self.world, id) {
            ActorView::Unseen => {}
            who => self.emit(event(who)),
        }
    }

    pub fn item_view(&self, id: ObjectId) -> ItemView {
        query::item_view(&self.world, self.world.object(id))
    }

    pub fn record_trace(&mut self, traced: TraceEntry) {
        if let Some(trace) = &mut self.trace {
            trace.push(traced);
        }
    }

    pub fn is_over(&self) -> bool {
        self.world.player.progress.outcome.is_some()
    }
}
