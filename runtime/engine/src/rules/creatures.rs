//! The effects that need a living creature.

use super::steps::{Agent, Context};
use crate::content::*;
use crate::ops::*;
use crate::query::{self, EventContext, Harm, How, Scope, Target};
use crate::world::*;

impl Context<'_> {
    pub(super) fn affect(&self, sim: &mut Sim, effect: &'static Effect, id: ActorId) {
        let (scope, world) = (&self.scope, &sim.world);
        let amount = |amount: &Amount| scope.amount(world, amount);
        match effect {
            Effect::Damage { blow, tags, exact, ignores_armor } => {
                let harm = Harm {
                    source: self.culprit(world, id),
                    target: id,
                    item: None,
                    about: EventContext { damage_type: Some(blow.kind), tags, ..self.doing },
                    kind: blow.kind,
                    listed: amount(&blow.amount),
                    scaled: self.agent == Agent::Choice && !exact,
                    times: 1,
                    soaked: !ignores_armor,
                };
                combat::damage(sim, &harm);
            }
            Effect::Adjust { meters } => {
                for (meter, by) in *meters {
                    let by = scope.amount(&sim.world, by);
                    self.adjust(sim, id, *meter, by);
                }
            }
            Effect::Transfer { meters } => {
                for (meter, wanted) in *meters {
                    let wanted = scope.amount(&sim.world, wanted);
                    let taken = -self.adjust(sim, id, *meter, -wanted.max(0));
                    self.adjust(sim, scope.me, *meter, taken);
                }
            }
            Effect::Raise { stats } => {
                for (stat, by) in *stats {
                    let amount = scope.amount(&sim.world, by);
                    meters::raise(sim, id, *stat, amount);
                    sim.tell_of(id, |who| Event::Raised { who, stat: *stat, amount });
                }
            }
            Effect::Apply { lasting, power } => {
                let (turns, power) =
                    (lasting.turns.as_ref().map(amount), power.as_ref().map_or(0, amount));
                let cause = self.culprit(world, id);
                statuses::apply(
                    sim,
                    id,
                    Affliction { status: lasting.status, turns, power, cause },
                );
            }
            Effect::Drop { mark } => items::spill(
                sim,
                id,
                |world, held| scope.is(world, Target::Object(held), mark),
                true,
            ),
            Effect::Spend { item } => items::spend(sim, id, *item),
            Effect::Slay => combat::slay(sim, id, &Scope { about: self.doing, ..*scope }),
            Effect::Strike => {
                let hand =
                    if scope.about.how.contains(How::RANGED) { Hand::Ranged } else { Hand::Melee };
                let wielding = query::wielding(world, scope.me, hand);
                let distance = world.actor(id).pos.distance(world.actor(scope.me).pos);
                if distance <= query::weapon_aim(world, &wielding).range
                    && !wielding.flag(world, Flag::Helpless)
                {
                    combat::attack(sim, &wielding, id);
                }
            }
            Effect::Learn { spell } => {
                if let Some(spell) = self.spell(world, *spell) {
                    actors::teach(sim, id, spell);
                }
            }
            Effect::Push { tiles, blocked } => {
                let (from, tiles) = (world.actor(scope.me).pos, amount(tiles));
                if id != scope.me && movement::push(sim, id, from, tiles) {
                    self.run(sim, blocked);
                }
            }
            Effect::Swap if id != scope.me && world.actor(scope.me).is_present() => {
                let fits = |one, other| {
                    matches!(
                        query::passage_at(world, one, world.actor(other).pos),
                        query::Passage::Open { .. }
                    )
                };
                if fits(id, scope.me) && fits(scope.me, id) {
                    movement::swap(sim, scope.me, id);
                }
            }
            Effect::Advance { destination } => {
                if let Some(goal) = self.first_place(sim, destination) {
                    movement::advance(sim, id, goal);
                }
            }
            Effect::Rouse { wariness } if id != HERO => {
                let by = amount(wariness);
                wariness::shift(sim, id, by);
            }
            Effect::Morph { monster, turns } => {
                let turns = turns.as_ref().map(amount);
                actors::morph(sim, id, *monster, turns);
            }
            Effect::Signal { tag } => {
                let about = EventContext { signal: Some(*tag), ..EventContext::default() };
                sim.queue(TriggerEvent {
                    other: Some(scope.me),
                    tile: scope.tile,
                    about,
                    ..TriggerEvent::new(Trigger::Signal, id)
                });
            }
            Effect::Travel { floors } => {
                let here = world.floor.plan.depth;
                let depth = here.saturating_add(amount(floors)).clamp(1, world.campaign.floors);
                match (depth == here, id == HERO) {
                    (true, _) => {}
                    (false, true) => {
                        sim.request = Some(Request::Travel { depth, by_stairs: false })
                    }
                    (false, false) => actors::banish(sim, id),
                }
            }
            _ => {}
        }
    }

    /// Returns the change. Only a `dying` rule can give health to the fallen, and it can take none.
    fn adjust(&self, sim: &mut Sim, id: ActorId, meter: MeterId, by: i32) -> i32 {
        let health = meter.slot == CoreMeter::Hp as usize;
        if health && if sim.pacified { by < 0 } else { sim.world.actor(id).hp() <= 0 } {
            return 0;
        }
        let change = meters::adjust(sim, id, meter, by, self.doing);
        let steady_gain = change > 0 && self.agent == Agent::Rule(Trigger::Turn);
        if id == HERO && change != 0 && meter.shown != Shown::Hidden && !meter.quiet && !steady_gain
        {
            sim.tell(Event::Meter { meter, change });
        }
        if health
            && change < 0
            && let Some(culprit) = self.culprit(&sim.world, id)
        {
            combat::drain(sim, id, culprit, -change, self.doing);
        }
        change
    }
}
