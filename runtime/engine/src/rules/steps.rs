//! Finding each step's targets, and taking it on them.

use crate::content::*;
use crate::ops::*;
use crate::query::{ActiveRuleSet, EventContext, Origin, Scope, Stream, Target};
use crate::world::*;

/// A rule or action at work.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub scope: Scope<'a>,
    /// What its own effects are, as opposed to the event that it answers.
    pub doing: EventContext,
    pub key: u64,
    pub agent: Agent,
    /// Whom a step without `to` reaches in the aim's area, until an enclosing step has a target.
    pub hits: Option<Crowd>,
}

/// What is behind a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Agent {
    /// Something that `self` chose to do.
    Choice,
    /// A rule of `self`, which waits for this.
    Rule(Trigger),
    /// A status of `self`, and whoever caused it.
    Status(Option<ActorId>),
    Terrain,
}

/// Takes steps as if `scope.me` had a rule that asked for them.
pub fn run(sim: &mut Sim, scope: &Scope, steps: &'static [Step]) {
    let agent = Agent::Rule(Trigger::Signal);
    Context { scope: *scope, doing: scope.about, key: 0, agent, hits: None }.run(sim, steps);
}

impl<'a> Context<'a> {
    pub fn of_rule(world: &World, scope: &Scope<'a>, holding: &ActiveRuleSet, rule: &Rule) -> Self {
        let (mut doing, mut agent) = (EventContext::default(), Agent::Rule(rule.when));
        match holding.origin {
            Origin::Status(status, cause) => {
                doing.status = Some(status);
                agent = Agent::Status(cause.filter(|&id| world.floor.actors.get(id).is_some()));
            }
            Origin::Terrain(terrain) => (doing.terrain, agent) = (Some(terrain), Agent::Terrain),
            Origin::Gear(id) => doing.item = world.floor.objects.get(id).map(|object| object.kind),
            Origin::Nature | Origin::God(_) => {}
        }
        Self { scope: *scope, doing, key: rule.key, agent, hits: None }
    }

    /// Who is to blame for what befalls a creature.
    pub fn culprit(&self, world: &World, victim: ActorId) -> Option<ActorId> {
        let me = self.scope.me;
        let culprit = match self.agent {
            Agent::Terrain => None,
            Agent::Status(cause) if victim == me => cause,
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
            let first = sim.targets.len();
            self.aim_step(sim, step);
            let end = sim.targets.len();
            for place in first..end {
                let target = sim.targets[place];
                let inner = self.on(&sim.world, target);
                if inner.scope.allows(sim.rolling(), step.condition) {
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

    /// Changes the ground of the tiles that a `paint` has left on `sim.targets` from `first` on. Rock can
    /// only be opened from its face, so this goes round until nothing more gives.
    fn repaint(&self, sim: &mut Sim, ground: TerrainId, first: usize) {
        let mut ruined = arrayvec::ArrayVec::<TerrainId, 16>::new();
        // What happens by itself is nobody's doing.
        let is_deed =
            !matches!(self.agent, Agent::Terrain | Agent::Rule(Trigger::Turn | Trigger::Start));
        let mut changing = true;
        while std::mem::take(&mut changing) {
            for place in first..sim.targets.len() {
                let pos = sim.targets[place].pos(&sim.world);
                let Some(old) = terrain::paint(sim, pos, ground) else { continue };
                changing = ground.is_crossable();
                if is_deed && !ruined.contains(&old) && ruined.try_push(old).is_ok() {
                    let about = EventContext { terrain: Some(old), ..self.doing };
                    sim.queue(TriggerEvent {
                        tile: Some(pos),
                        about,
                        ..TriggerEvent::new(Trigger::Destroy, self.scope.me)
                    });
                }
            }
        }
    }
}
