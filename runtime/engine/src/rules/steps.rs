//! Running a list of steps: finding each step's targets, and applying its effect to each of them.

use super::misapplied;
use crate::content::{Crowd, Effect, Role, Rule, Step, TerrainId, Trigger};
use crate::ops::{Sim, TriggerEvent, terrain};
use crate::query::{ActiveRuleSet, EventContext, Origin, Scope, Stream, Target};
use crate::world::{ActorId, Event, Side, World};

/// The state of a rule or action whose steps are running.
#[derive(Clone, Copy)]
pub(super) struct StepRunner<'a> {
    pub scope: Scope<'a>,
    /// Describes the events that its own effects cause. `scope.context` describes the event that
    /// triggered it.
    pub effect_context: EventContext,
    pub key: u64,
    pub initiator: Initiator,
    /// Who in the aim's area is reached by a step without `to`. It is `None` once an enclosing step
    /// has a target.
    pub hits: Option<Crowd>,
}

/// What started the steps. It decides who is blamed for their damage.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Initiator {
    /// Something that `self` chose to do.
    Choice,
    /// A rule of `self` with this trigger.
    Rule(Trigger),
    /// A status of `self`, and whoever caused it.
    Status(Option<ActorId>),
    Terrain,
}

/// Runs steps as if they belonged to a rule of `scope.me`.
pub fn run(sim: &mut Sim, scope: &Scope, steps: &'static [Step]) {
    let initiator = Initiator::Rule(Trigger::Signal);
    StepRunner { scope: *scope, effect_context: scope.context, key: 0, initiator, hits: None }
        .run(sim, steps);
}

impl<'a> StepRunner<'a> {
    pub fn of_rule(world: &World, scope: &Scope<'a>, active: &ActiveRuleSet, rule: &Rule) -> Self {
        let (mut effect_context, mut initiator) =
            (EventContext::default(), Initiator::Rule(rule.when));
        match active.origin {
            Origin::Status(status, cause) => {
                effect_context.status = Some(status);
                initiator =
                    Initiator::Status(cause.filter(|&id| world.floor.actors.get(id).is_some()));
            }
            Origin::Terrain(terrain) => {
                (effect_context.terrain, initiator) = (Some(terrain), Initiator::Terrain)
            }
            Origin::Gear(id) => {
                effect_context.item = world.floor.objects.get(id).map(|object| object.kind)
            }
            Origin::Nature | Origin::God(_) => {}
        }
        Self { scope: *scope, effect_context, key: rule.key, initiator, hits: None }
    }

    /// The creature that is blamed for what these steps do to a victim, if any.
    pub fn culprit(&self, world: &World, victim: ActorId) -> Option<ActorId> {
        let me = self.scope.me;
        let culprit = match self.initiator {
            Initiator::Terrain => None,
            Initiator::Status(cause) if victim == me => cause,
            _ if world.actor(me).side == Side::Neutral => {
                self.scope.actor(world, Role::Bond).or(Some(me))
            }
            _ => Some(me),
        };
        culprit.filter(|&culprit| culprit != victim)
    }

    pub fn run(&self, sim: &mut Sim, steps: &'static [Step]) {
        for step in steps {
            if sim.is_over() {
                return;
            }
            misapplied::check_selector(sim, &step.effect, step.to);
            let first = sim.targets.len();
            self.aim_step(sim, step);
            self.order_targets(sim, step, first);
            let end = sim.targets.len();
            for index in first..end {
                let target = sim.targets[index];
                let inner = self.on(&sim.world, target);
                if inner.scope.allows(sim.rolling(), step.condition) {
                    misapplied::check_target(sim, &step.effect, target);
                    inner.apply(sim, &step.effect, target);
                } else {
                    inner.run(sim, step.otherwise);
                }
            }
            if let Effect::Paint { terrain, .. } = step.effect {
                self.repaint(sim, terrain, end);
            }
            sim.targets.truncate(first);
        }
    }

    pub fn on(&self, world: &World, target: Target) -> Self {
        let scope = Scope { it: Some(target), focus: Some(target.pos(world)), ..self.scope };
        Self { scope, hits: None, ..*self }
    }

    /// Puts the targets of a push in an order that lets each move: those in front go first.
    fn order_targets(&self, sim: &mut Sim, step: &'static Step, first: usize) {
        if sim.targets.len() < first + 2 {
            return;
        }
        let mut sign = 0;
        Step::any(std::slice::from_ref(step), |inner| {
            if let (Effect::Push { tiles, .. }, true) =
                (&inner.effect, inner.to.is_none() || std::ptr::eq(inner, step))
            {
                sign = if self.scope.amount(sim.world.mean(), tiles) < 0 { 1 } else { -1 };
            }
            sign != 0
        });
        if sign != 0 {
            let Sim { world, targets, .. } = sim;
            let from = world.actor(self.scope.me).pos;
            targets[first..].sort_unstable_by_key(|target| {
                (sign * target.pos(world).squared_distance(from), target.pos(world))
            });
        }
    }

    /// Appends a step's targets to `sim.targets`.
    fn aim_step(&self, sim: &mut Sim, step: &Step) {
        let Sim { world, dice, targets, .. } = sim;
        match (step.to, self.hits.zip(self.scope.area)) {
            (Some(selector), _) => {
                self.scope.select(dice.rolling(world, Stream::Play), selector, targets)
            }
            (None, Some((_, area))) if matches!(step.effect, Effect::Paint { .. }) => {
                let tiles =
                    area.tiles.iter().filter(|&pos| world.floor.size().interior().contains(pos));
                tiles.for_each(|pos| _ = targets.push(Target::Tile(pos)));
            }
            (None, Some((crowd, area))) => {
                for (id, actor) in world.floor.present() {
                    if area.tiles.contains(actor.pos) && self.scope.is_among(world, crowd, id) {
                        targets.push(Target::Actor(id));
                    }
                }
            }
            (None, None) => _ = targets.push(self.scope.it.unwrap_or(Target::Actor(self.scope.me))),
        }
    }

    /// Changes the ground of the tiles that a `paint` has left on `sim.targets` from `first` on.
    /// Solid rock can be opened only next to an open tile, so this repeats until a pass opens
    /// nothing.
    fn repaint(&self, sim: &mut Sim, ground: TerrainId, first: usize) {
        let mut destroyed = smallvec::SmallVec::<[TerrainId; 16]>::new();
        // Changes that happen by themselves do not trigger `destroy` rules, since nobody chose
        // them.
        let is_deliberate = !matches!(
            self.initiator,
            Initiator::Terrain | Initiator::Rule(Trigger::Turn | Trigger::Start)
        );
        let (mut changing, mut has_changed) = (true, false);
        while std::mem::take(&mut changing) {
            for index in first..sim.targets.len() {
                let pos = sim.targets[index].pos(&sim.world);
                let Some(old) = terrain::paint_by(sim, pos, ground, Some(self.key)) else {
                    continue;
                };
                (changing, has_changed) = (ground.is_crossable(), true);
                if is_deliberate && !destroyed.contains(&old) {
                    destroyed.push(old);
                    let context = EventContext { terrain: Some(old), ..self.effect_context };
                    sim.queue(TriggerEvent {
                        tile: Some(pos),
                        context,
                        ..TriggerEvent::new(Trigger::Destroy, self.scope.me)
                    });
                }
            }
        }
        let is_players = self.initiator == Initiator::Choice
            && self.scope.me == sim.world.player.progress.controlled;
        // A nested step runs once for each tile, and the player need be told only once.
        let is_told = || sim.events.iter().any(|event| matches!(event, Event::GroundHeld));
        if is_players && !has_changed && first < sim.targets.len() && !is_told() {
            sim.emit(Event::GroundHeld);
        }
    }
}
