//! The world in motion: what a step needs besides the world, none of which is saved.

use std::collections::VecDeque;

use crate::base::{Bounded, Pathfinder, Pos, Random};
use crate::content::*;
use crate::query::{self, ActiveRuleSet, Dice, Eval, EventContext, Scope, Stream, Targets};
use crate::world::*;

const MAX_FACTS: usize = 4096;

pub const MAX_FIRINGS: usize = 4096;

pub struct Sim {
    pub world: World,
    pub dice: Dice,
    /// What the hero has perceived in this step.
    pub events: Bounded<Event, 1024>,
    pub facts: VecDeque<TriggerEvent>,
    /// The rules fired in this cascade.
    pub firings: Bounded<Firing, MAX_FIRINGS>,
    /// The place in `firings` of the rule at work.
    pub cause: Option<u16>,
    /// Creatures at no health, to be saved or buried once the facts are drained.
    pub falls: Bounded<TriggerEvent, MAX_ACTORS>,
    /// Whether something dead or used up is waiting to be removed.
    pub litter: bool,
    /// Whether `dying` rules are at work, which cannot deal damage.
    pub pacified: bool,
    pub request: Option<Request>,

    pub targets: Targets,
    pub paths: Pathfinder,
    /// The tiles that monsters' searches have tried in this turn.
    pub searched: usize,
    pub(super) acoustics: super::sound::Acoustics,
    /// How many reactions a full queue or too deep a cascade has cost. Tests demand none.
    pub dropped: u32,
    /// What a scenario watches. A real run has none.
    pub trace: Option<Vec<TraceEntry>>,
}

/// Something that has happened to a creature, which its rules may answer.
#[derive(Clone, Copy)]
pub struct TriggerEvent {
    pub trigger: Trigger,
    pub me: ActorId,
    pub other: Option<ActorId>,
    pub item: Option<ObjectId>,
    pub tile: Option<Pos>,
    pub amount: i32,
    pub about: EventContext,
    /// The one carrier that it concerns, as when a status starts.
    pub only: Option<ActiveRuleSet>,
    pub cause: Option<u16>,
}

#[derive(Clone, Copy)]
pub struct Firing {
    pub account: Account,
    pub cause: Option<u16>,
    pub depth: u8,
}

/// What `game` does once a cascade is over.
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
            about: EventContext::default(),
            only: None,
            cause: None,
        }
    }

    /// The same event as the other creature has it.
    pub fn mirrored(self, trigger: Trigger) -> Option<Self> {
        Some(Self { trigger, me: self.other?, other: Some(self.me), ..self })
    }

    pub fn scope(&self) -> Scope<'static> {
        Scope {
            other: self.other,
            item: self.item,
            tile: self.tile,
            amount: self.amount,
            about: self.about,
            ..Scope::of(self.me)
        }
    }
}

impl Sim {
    pub fn new(world: World, dice: Dice) -> Box<Self> {
        Box::new(Self {
            world,
            dice,
            events: Bounded::default(),
            facts: VecDeque::with_capacity(MAX_FACTS),
            firings: Bounded::default(),
            cause: None,
            falls: Bounded::default(),
            litter: false,
            pacified: false,
            request: None,

            targets: Bounded::default(),
            paths: Pathfinder::default(),
            searched: 0,
            acoustics: Default::default(),
            dropped: 0,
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

    /// Whether any rule could answer that trigger for that creature, items aside.
    pub fn listens(&self, id: ActorId, trigger: Trigger) -> bool {
        let actor = self.world.actor(id);
        actor.sheet.triggers.contains(trigger.into())
            || self.world.floor.tiles[actor.pos]
                .layers()
                .any(|terrain| terrain.rule_set.reacts_to(trigger))
    }

    pub fn queue(&mut self, fact: TriggerEvent) {
        let heard = match fact.only {
            Some(holding) => holding.rule_set.reacts_to(fact.trigger),
            None => fact.item.is_some() || self.listens(fact.me, fact.trigger),
        };
        if heard && self.facts.len() < MAX_FACTS {
            self.facts.push_back(TriggerEvent { cause: self.cause, ..fact });
        } else if heard {
            self.dropped += 1;
        }
    }

    /// Queues a fact for its creature, and its mirror image for the other.
    pub fn queue_both(&mut self, fact: TriggerEvent, mirror: Trigger) {
        self.queue(fact);
        if let Some(mirrored) = fact.mirrored(mirror) {
            self.queue(mirrored);
        }
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of a creature, if the hero can see it.
    pub fn tell_of(&mut self, id: ActorId, event: impl FnOnce(ActorView) -> Event) {
        match query::actor_view(&self.world, id) {
            ActorView::Unseen => {}
            who => self.tell(event(who)),
        }
    }

    pub fn item_view(&self, id: ObjectId) -> ItemView {
        query::item_view(&self.world, self.world.object(id))
    }

    pub fn note(&mut self, traced: TraceEntry) {
        if let Some(trace) = &mut self.trace {
            trace.push(traced);
        }
    }

    pub fn is_over(&self) -> bool {
        self.world.player.progress.outcome.is_some()
    }
}
