//! The effects that need a living creature.

use super::steps::{Initiator, StepRunner};
use crate::content::{
    Amount, CoreMeter, CoreStat, Draw, DrawSource, Flag, Mark, MeterId, MorphHealth, Shown, StatId,
    Step, TagId, TimedStatus, Trigger, TypedDamage,
};
use crate::ops::{
    Request, Sim, TriggerEvent, actors, attack, damage, items, levels, meters, movement, statuses,
    wariness, ways,
};
use crate::query::{self, Damage, EventContext, EventFlags, Passage, Target};
use crate::world::{ActorId, AppliedStatus, Event, HERO, Hand, Templates, World};

/// The greatest `count` that `drop` can be given.
const MOST_DROPPED: i32 = 1000;
const MORPH_TRIES: usize = 8;

impl StepRunner<'_> {
    pub(super) fn damage(
        &self,
        sim: &mut Sim,
        id: ActorId,
        blow: &TypedDamage,
        tags: &'static [TagId],
        exact: bool,
        ignores_armor: bool,
    ) {
        let damage = Damage {
            source: self.culprit(&sim.world, id),
            target: id,
            item: None,
            context: EventContext { damage_type: Some(blow.kind), tags, ..self.effect_context },
            kind: blow.kind,
            listed: self.roll(sim, &blow.amount),
            scaled: self.initiator == Initiator::Choice && !exact,
            times: 1,
            soaked: !ignores_armor,
        };
        damage::deal(sim, &damage);
    }

    pub(super) fn adjust(&self, sim: &mut Sim, id: ActorId, meters: &[(MeterId, Amount)]) {
        for (meter, by) in meters {
            self.change_meter(sim, id, *meter, self.roll(sim, by));
        }
    }

    pub(super) fn transfer(&self, sim: &mut Sim, id: ActorId, meters: &[(MeterId, Amount)]) {
        for (meter, wanted) in meters {
            let taken = -self.change_meter(sim, id, *meter, -self.roll(sim, wanted).max(0));
            if !query::is_own_summon(&sim.world, self.scope.me, id) {
                self.change_meter(sim, self.scope.me, *meter, taken);
            }
        }
    }

    pub(super) fn raise(&self, sim: &mut Sim, id: ActorId, stats: &[(StatId, Amount)]) {
        for (stat, by) in stats {
            let amount = self.roll(sim, by);
            if id == HERO && *stat == query::core_stat(&sim.world, CoreStat::Level) {
                levels::change(sim, amount);
                continue;
            }
            meters::raise(sim, id, *stat, amount);
            sim.emit_if_seen(id, |who| Event::Raised { who, stat: *stat, amount });
        }
    }

    pub(super) fn give_status(
        &self,
        sim: &mut Sim,
        id: ActorId,
        lasting: &TimedStatus,
        power: &Option<Amount>,
    ) {
        let status = AppliedStatus {
            status: lasting.status,
            turns: self.roll_optional(sim, &lasting.turns),
            power: self.roll_optional(sim, power).unwrap_or(0),
            cause: self.culprit(&sim.world, id),
        };
        statuses::apply(sim, id, status);
    }

    pub(super) fn drop_items(
        &self,
        sim: &mut Sim,
        id: ActorId,
        mark: &Mark,
        count: &Option<Amount>,
    ) {
        let is_named = |world: &World, held| self.scope.is(world, Target::Object(held), mark);
        match self.roll_optional(sim, count) {
            Some(count) => {
                (0..count.min(MOST_DROPPED)).for_each(|_| items::drop_one(sim, id, is_named))
            }
            None => items::drop_matching(sim, id, is_named, true),
        }
    }

    pub(super) fn morph(
        &self,
        sim: &mut Sim,
        id: ActorId,
        draw: &Draw,
        health: Option<MorphHealth>,
        turns: &Option<Amount>,
    ) {
        let actor = sim.world.actor(id);
        if turns.is_none()
            && id != self.scope.me
            && actor.true_kind().is_some_and(|kind| kind.unique)
        {
            return sim.emit_if_seen(id, Event::Unaffected);
        }
        // A draw may yield the kind that it is already, which would look like no effect at all.
        let draws = (0..MORPH_TRIES)
            .filter_map(|_| self.scope.draw(sim.rolling(), draw).first()?.monster());
        let Some((into, templates)) =
            draws.into_iter().find(|&(kind, _)| Some(kind) != actor.monster())
        else {
            return;
        };
        let is_named = matches!(draw.source, DrawSource::Monster(_));
        let health =
            health.unwrap_or(if is_named { MorphHealth::Kept } else { MorphHealth::Share });
        let turns = self.roll_optional(sim, turns);
        // Templates would outlast a change that is only for a time.
        let templates = Some(templates).filter(|&it| turns.is_none() && it != Templates::default());
        actors::morph(sim, id, (into, templates), turns, health);
    }

    /// Attacks with the ranged weapon in answer to a shot, and otherwise with the melee weapon.
    pub(super) fn strike(&self, sim: &mut Sim, id: ActorId) {
        let (world, me) = (&sim.world, self.scope.me);
        let hand = if self.scope.context.flags.contains(EventFlags::RANGED) {
            Hand::Ranged
        } else {
            Hand::Melee
        };
        let wielding = query::attack_scope(world, me, hand);
        let distance = world.actor(id).pos.distance(world.actor(me).pos);
        if distance <= query::weapon_aim(world, &wielding).range
            && !wielding.flag(world, Flag::Helpless)
        {
            attack::attack(sim, &wielding, id);
        }
    }

    pub(super) fn push(
        &self,
        sim: &mut Sim,
        id: ActorId,
        tiles: &Amount,
        blocked: &'static [Step],
    ) {
        let (from, tiles) = (sim.world.actor(self.scope.me).pos, self.roll(sim, tiles));
        if id != self.scope.me && movement::push(sim, id, from, tiles) {
            self.run(sim, blocked);
        }
    }

    pub(super) fn swap(&self, sim: &mut Sim, id: ActorId) {
        let (world, me) = (&sim.world, self.scope.me);
        let fits = |one, other| {
            matches!(query::passage_at(world, one, world.actor(other).pos), Passage::Open { .. })
        };
        if id != me && world.actor(me).is_present() && fits(id, me) && fits(me, id) {
            let (here, there) = (world.actor(me).pos, world.actor(id).pos);
            if ways::creature_landing(sim, me, there) == there
                && ways::creature_landing(sim, id, here) == here
            {
                movement::swap(sim, me, id);
            }
        }
    }

    pub(super) fn rouse(&self, sim: &mut Sim, id: ActorId, by: &Amount) {
        if id != HERO {
            wariness::adjust(sim, id, self.roll(sim, by));
        }
    }

    pub(super) fn signal(&self, sim: &mut Sim, id: ActorId, tag: TagId) {
        sim.queue(TriggerEvent {
            other: Some(self.scope.me),
            tile: self.scope.tile,
            context: EventContext { signal: Some(tag), ..EventContext::default() },
            ..TriggerEvent::new(Trigger::Signal, id)
        });
    }

    /// The hero changes floor once the cascade is over. A monster that is sent to another floor is gone,
    /// unless it is needed.
    pub(super) fn travel(&self, sim: &mut Sim, id: ActorId, floors: &Amount) {
        let here = sim.world.floor.info.depth;
        let depth = here.saturating_add(self.roll(sim, floors)).clamp(1, sim.world.campaign.floors);
        if depth == here {
            return;
        }
        if id == HERO {
            sim.request = Some(Request::Travel { depth, by_stairs: false });
        } else if !self.must_spare(sim, id) {
            actors::banish(sim, id);
        }
    }

    /// Returns the change. A `dying` rule can take no health, and no other rule can give health to a
    /// creature that has none left.
    fn change_meter(&self, sim: &mut Sim, id: ActorId, meter: MeterId, by: i32) -> i32 {
        let is_health = meter.slot == CoreMeter::Hp as usize;
        let barred = if sim.in_dying_rule { by < 0 } else { sim.world.actor(id).hp() <= 0 };
        if is_health && barred {
            return 0;
        }
        let change = meters::adjust(sim, id, meter, by, self.effect_context);
        // Regeneration would otherwise fill the log.
        let gained_each_turn = change > 0 && self.initiator == Initiator::Rule(Trigger::Turn);
        if id == HERO
            && change != 0
            && meter.shown != Shown::Hidden
            && !meter.quiet
            && !gained_each_turn
        {
            sim.emit(Event::Meter { meter, change });
        }
        let is_players_action = self.initiator == Initiator::Choice
            && self.scope.me == sim.world.player.progress.controlled;
        if is_health && change > 0 && id != HERO && is_players_action {
            sim.emit_if_seen(id, Event::Healed);
        }
        if is_health
            && change < 0
            && let Some(culprit) = self.culprit(&sim.world, id)
        {
            damage::blame_for_drain(sim, id, culprit, -change, self.effect_context);
        }
        change
    }
}
